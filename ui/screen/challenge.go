package screen

import (
	"image"
	"time"

	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Challenge plays a game's seed and settings against its ghost, or resumes an unfinished try at that.
func (e *Env) Challenge(rival *game.Match) { e.Play(Request{Game: rival.Game, Rival: rival}) }

// PlayFrom starts an assisted game where a match stood after its first inputs, and leaves that match alone.
func (e *Env) PlayFrom(match *game.Match, inputs int, observer view.Observer) {
	players := e.names(match.Rules.Seats())
	branch, err := match.Game.Branch(&match.Record, inputs, players, time.Now().Truncate(time.Second))
	if err != nil {
		e.Report(err)
		return
	}
	p := e.openPlay(e.Files.Begin(branch), session{request: Request{Game: match.Game}})
	p.observer = observer
}

// ghostName returns what the match's ghost is called. A player's own ghost goes without their name.
func (p *play) ghostName() string {
	switch {
	case p.match.Origin.IsDaily():
		return text.FirstTry.String()
	case p.match.Ghost.Name == p.match.Players[0]:
		return text.OwnGhost.String()
	}
	return shortName(p.match.Ghost.Name)
}

// ghostStatus returns the score to beat and how far ahead of it the player is, for the header.
func (p *play) ghostStatus(width int) widget.Block {
	t, lead := p.Theme, p.match.Lead()
	gap := widget.Styled(t.Text, text.LevelWithGhost.String()+" ")
	if lead > 0 {
		gap = widget.Styled(t.Good, text.Ahead.With(lead)+" ")
	} else if lead < 0 {
		gap = widget.Styled(t.Alert, text.Behind.With(-lead)+" ")
	}
	target := widget.Styled(t.Faint, " "+text.GhostScored.With(p.ghostName(), p.match.Ghost.Final)+" · ")
	brief := widget.Styled(t.Faint, " "+text.GhostBrief.String()+" · ")
	return widget.FirstFit(image.Pt(width, 1), widget.Line(target, gap), widget.Line(brief, gap), widget.Line(gap))
}

// ghostVerdict says who won, for the card.
func (p *play) ghostVerdict() widget.Span {
	lead := p.match.Lead()
	switch {
	case lead > 0:
		return widget.Styled(p.Theme.Good, text.BeatGhost.With(p.ghostName(), lead))
	case lead < 0:
		return widget.Styled(p.Theme.Alert, text.LostToGhost.With(p.ghostName(), -lead))
	}
	return widget.Styled(p.Theme.Text, text.TiedWithGhost.With(p.ghostName()))
}
