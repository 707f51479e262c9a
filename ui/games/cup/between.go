package cup

import (
	"image"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// This file has the cup's screens between two contests: the standings, and a contest's opening.

const (
	nameWidth = 12
	listWidth = 30
)

// previews holds a picture of each contest that has been under the cursor, by its place in [cup.Contests].
type previews struct {
	games    view.Entries
	contests map[int]*view.Preview
}

func (v cupView) NewObserver() view.Observer { return &previews{v.games, map[int]*view.Preview{}} }

func (p *previews) Follow(match *game.Match, _ func(work, done func())) {
	index := match.State.(*cup.State).Contest
	if p.contests[index] == nil {
		contest := cup.Contests[index]
		p.contests[index] = p.games.Of(contest.Game).PreviewMode(contest.Mode())
	}
}

// preview returns the picture of a contest, or nil if the scene has none.
func (s *scene) preview(contest int) *view.Preview {
	if made, ok := s.Observer.(*previews); ok {
		return made.contests[contest]
	}
	return nil
}

// score shows each player's name and wins, in large digits if asked.
func (s *scene) score(state *cup.State, largeDigits bool) widget.Block {
	wins := state.Status().Wins
	side := func(seat int) widget.Block {
		won := widget.Styled(s.Names[seat], strings.Repeat("● ", wins[seat]))
		toWin := widget.Styled(s.Faint, strings.Repeat("· ", state.Settings.Wins-wins[seat]))
		dots := widget.Line(widget.Styled(s.Text, " "), won, toWin)
		both := widget.Column(0, widget.Line(s.Name(seat, nameWidth)), dots)
		return both.Centred(image.Pt(nameWidth, both.Size.Y))
	}
	digit := func(seat int) widget.Block {
		number := strconv.Itoa(wins[seat])
		if !largeDigits {
			return widget.Text(s.Names[seat], number)
		}
		return view.LargeText(number, s.Grain.PixelHeight(), s.Names[seat].Fg)
	}
	gap := 1
	if largeDigits {
		gap = 3
	}
	return widget.Row(gap, side(0), digit(0), widget.Text(s.Faint, "–"), digit(1), side(1))
}

func (s *scene) winnerOf(result cup.Result) widget.Span {
	if result.Winner == cup.Drawn {
		return widget.Styled(s.Faint, drawnText.String())
	}
	return s.Name(result.Winner, nameWidth)
}

// picking shows the standings over the contests. Those that have been played name their winners.
func (s *scene) picking(state *cup.State) widget.Block {
	var table widget.Table
	for i := range cup.Contests {
		table.Rows = append(table.Rows, []widget.Span{widget.Styled(s.Text, "  "+titleOf(i))})
	}
	for _, result := range state.Results {
		if !state.Available(result.Contest) {
			title := widget.Styled(s.Faint, "  "+titleOf(result.Contest))
			table.Rows[result.Contest] = []widget.Span{title, s.winnerOf(result)}
		}
	}
	cursor := widget.Text(s.Selected, widget.PadRight("▸ "+titleOf(state.Contest), listWidth))
	rows := table.Block(s.Theme, listWidth).OverlayAtRow(cursor, state.Contest)
	prompt := widget.Text(s.Names[state.Picker], picksNextText.With(s.Name(state.Picker, nameWidth).Text))
	list := widget.Column(0, prompt, widget.Frame(s.Theme, "", rows))
	firstTo := widget.Text(s.Faint, firstToText.With(state.Settings.Wins))
	score := widget.FirstFit(s.Room.Sub(image.Pt(0, list.Size.Y+1)),
		widget.Column(0, s.score(state, true), firstTo),
		widget.Column(0, s.score(state, false), firstTo))
	room := s.Room.Sub(image.Pt(list.Size.X+4, score.Size.Y+1))
	preview := s.preview(state.Contest).Beside(s.Scene, room)
	return widget.Column(1, score, widget.Row(2, list, preview))
}

func (s *scene) opening(state *cup.State) widget.Block {
	shown := *s.Scene
	for seat, hints := range shown.SeatHints {
		if len(hints) > 0 && state.SharesKeys() {
			shown.SeatHints[seat] = []widget.Hint{{Keys: hints[0].Keys, Help: getReadyText.String()}}
		}
	}
	return view.Opening{
		Title:   eventTitleText.With(len(state.Results)+1, titleOf(state.Contest)),
		Goal:    s.games.Of(state.Match.Game).Goal(state.Match.Rules),
		Preview: s.preview(state.Contest),
		Ready:   state.Ready,
	}.Layout(&shown)
}

func titleOf(contest int) string { return contestTitles[cup.Contests[contest].Name].String() }
