package screen

import (
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// This file lays a game out. What both a host and a guest may see takes their keyboard.

// sceneAt returns the game as a terminal shows it, without a result card.
func (p *play) sceneAt(keys keyboard, f Frame) *view.Scene {
	scene := keys.scene(p.match.Match, p.match.Moment(f.Now), f.Room)
	scene.Observer = p.observer
	scene.Paused = p.match.Stage() == live.Paused
	// Only a hand-made file gives a series a ghost, which may be in the middle of another game altogether.
	if p.match.Ghost != nil && !p.match.Game.IsSeries {
		scene.Ghost = p.match.Ghost.State()
		scene.GhostSeat = p.match.Ghost.Seat()
	}
	if f.InFront && !p.isHeld() {
		scene.Message = p.message(f.Now, keys.hints)
		scene.Count = p.match.Count(f.Now)
	}
	if p.card == nil {
		scene.SeatHints = keys.hints.bySeat
		scene.Act = func(action game.Action) {
			p.trigger(keys, config.Binding{Control: game.Control{Action: action}, Player: game.Anyone}, time.Now())
		}
	}
	for _, seat := range keys.seats(p.match) {
		scene.IsYou[seat] = p.seatsGuest()
	}
	return scene
}

// scene adds what only the host sees: the best score, and a card with choices.
func (p *play) scene(keys keyboard, f Frame) *view.Scene {
	scene := p.sceneAt(keys, f)
	scene.Best = p.match.Result().Best
	if p.card != nil {
		scene.Card = p.card.widget(scene, f.Now)
	}
	return scene
}

// message returns the prompt or the tip that goes with the board, if there is one.
func (p *play) message(now time.Time, keys playKeys) string {
	switch {
	case p.match.Stage() == live.CountingDown:
		return text.GetReady.With(p.match.Count(now))
	case p.match.Status().Phase == game.Ready && len(p.match.People) > 0:
		return text.PressToStart.With(text.JoinOr(keys.startKeys()))
	case p.match.Tip != "":
		return text.Tip.With(text.Key(string(p.match.Tip)), text.Binding(p.match.Tip))
	}
	return ""
}

// pageAt lays a scene out for a terminal.
func (p *play) pageAt(keys keyboard, scene *view.Scene, f Frame) Page {
	page := matchPage(p.match.Match, scene)
	isOpening := len(p.waiting) > 0 && !page.TooSmall
	if isOpening {
		page.Body = p.opening(scene)
	}
	page.Body = page.Body.Centred(f.Room).Clickable(func() { p.click(keys) })
	page.Status = p.sharedStatus(keys, scene)
	switch {
	case p.card != nil:
		page.Body = p.card.celebrate(page.Body, keys.Env, f.Now)
		page.Hints = keys.hintsFor(keys.hints.Keymap, config.Help, config.Leave)
	case isOpening || games.Of(p.match.Game).ShowsKeys(p.match.State):
		page.Hints = keys.hints.shared
	default:
		page.Hints = keys.hints.all
	}
	return page
}

func (p *play) Page(f Frame) Page {
	keys := p.keyboard()
	keys = keys.withHints(keys.seats(p.match))
	page := p.pageAt(keys, p.scene(keys, f), f)
	page.Status = p.status(page.Status, f.Room)
	switch {
	case p.card != nil:
		page.Hints = slices.Concat(p.chooseHint(), p.hintsFor(keys.hints.Keymap, game.Undo), page.Hints)
	case !f.InFront || page.TooSmall || !p.seatsGuest() || p.party.absence() == "":
	case p.party.visit == nil:
		line := breakBeforeCode(p.party.Lines()[0], f.Room.X-widget.FrameSize.X)
		page.Body = p.withMessage(page.Body, p.party.absence(), text.RejoinAdvice.String(), line)
	default:
		page.Body = p.withMessage(page.Body, p.party.absence())
	}
	return page
}

// withMessage lays a headline and any details over the middle of a page's body.
func (e *Env) withMessage(body widget.Block, headline string, details ...string) widget.Block {
	width := body.Size.X - widget.FrameSize.X
	lines := []widget.Block{widget.Paragraph(e.Theme.Accent, headline, width)}
	for _, detail := range details {
		lines = append(lines, widget.Paragraph(e.Theme.Text, detail, width))
	}
	dialog := widget.Dialog(e.Theme, "", widget.Column(0, lines...))
	return body.Overlay(dialog.Centred(body.Size), image.Point{})
}

func (p *play) opening(scene *view.Scene) widget.Block {
	entry := games.Of(p.match.Game)
	title := text.GameAndMode(entry.Game, entry.ModeOf(p.match.Rules))
	opening := view.Opening{Title: title, Goal: entry.Goal(p.match.Rules), Preview: p.preview}
	for seat := range opening.Ready {
		opening.Ready[seat] = !slices.Contains(p.waiting, seat)
	}
	return opening.Layout(scene)
}

// sharedStatus returns what every terminal has in its header: the game's own
// words and, with a guest, who plays here and the delay. It may be the zero Block.
func (p *play) sharedStatus(keys keyboard, scene *view.Scene) widget.Block {
	own := games.Of(p.match.Game).Header(p.match.State, scene)
	standing := status(scene.Text, own, scene.Room)
	if !p.seatsGuest() || p.party.visit == nil {
		return standing
	}
	seat := keys.seats(p.match)[0]
	you := widget.Text(scene.Tokens[seat].Ink, " "+text.YouAre.With(shortName(p.match.Players[seat]))+" ")
	delay := status(scene.Faint, text.Delay.With(p.party.delay().Milliseconds()), scene.Room)
	room := image.Pt(scene.Room.X-titleWidth, 1)
	return widget.FirstFit(room, widget.Row(0, standing, delay, you), widget.Row(0, delay, you), you)
}

func (p *play) status(shared widget.Block, room image.Point) widget.Block {
	if p.match.SaveError != nil {
		return status(p.Theme.Notice, text.NotSaving.With(text.Error(store.Cause(p.match.SaveError))), room)
	}
	if shared.Primitive != nil {
		return shared
	}
	if p.match.Ghost != nil {
		return p.ghostStatus(room.X - titleWidth)
	}
	if p.match.Origin == game.Daily && !p.match.Assisted {
		return status(p.Theme.Faint, p.seedLine(), room)
	}
	g, class := p.match.Game, p.match.Result().Class
	title := text.TableTitle(g, class)
	if canvas.Width(title) > room.X-titleWidth || class.Autoplay {
		title = text.BriefTitle(g, g.ModeOf(p.match.Rules), class)
	}
	return status(p.Theme.Faint, title, room)
}
