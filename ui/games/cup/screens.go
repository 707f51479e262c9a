package cup

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"cellcade/game/cup"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// This file has the cup's own screens: the standings, a contest's opening, the finale and the tally of cups won.

const (
	nameWidth = 12
	listWidth = 30
)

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
	if largeDigits {
		return widget.Row(3, side(0), s.largeWins(wins[0], wins[1]), side(1))
	}
	left, right := widget.Text(s.Names[0], strconv.Itoa(wins[0])), widget.Text(s.Names[1], strconv.Itoa(wins[1]))
	return widget.Row(1, side(0), left, widget.Text(s.Faint, "–"), right, side(1))
}

// largeWins returns two players' wins in large digits of their colours.
func (s *scene) largeWins(first, second int) widget.Block {
	scale := image.Pt(1, 1).Mul(s.Grain.PixelHeight())
	left := view.LargeText(strconv.Itoa(first), scale, s.Names[0].Fg)
	right := view.LargeText(strconv.Itoa(second), scale, s.Names[1].Fg)
	return widget.Row(3, left, widget.Text(s.Faint, "–"), right)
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
	preview, most := s.previews[state.Contest].Beside(s.Scene, room)
	return widget.Column(1, score, widget.Row(2, list, preview.Centred(most)))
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
		Goal:    s.contestView(state).Goal(state.Match.Rules),
		Preview: s.previews[state.Contest],
		Ready:   state.Ready,
	}.Layout(&shown)
}

func titleOf(contest int) string { return contestTitles[cup.Contests[contest].Name].String() }

func (s *scene) menuPreview() widget.Block {
	var titles []widget.Block
	for contest := range cup.Contests {
		titles = append(titles, widget.Text(s.Text, titleOf(contest)))
	}
	list := widget.FirstFit(s.Room, widget.Column(1, titles...), widget.Column(0, titles...))
	return widget.Row(2, s.trophy(s.Room.Sub(image.Pt(list.Size.X+2, 0))), list)
}

// finale shows the trophy and how each contest went, over the card. A replay has no card, so it gets the headline.
func (s *scene) finale(state *cup.State) widget.Block {
	winner, _ := state.Status().Winner()
	foot := widget.Text(s.Names[winner], winsTheCupText.With(s.Name(winner, nameWidth).Text))
	if s.Card != nil {
		foot = s.WideCard()
	}
	var table widget.Table
	for _, result := range state.Results[max(len(state.Results)-len(cup.Contests), 0):] {
		title := widget.Styled(s.Text, titleOf(result.Contest))
		table.Rows = append(table.Rows, []widget.Span{title, s.winnerOf(result)})
	}
	score := s.score(state, false)
	results := widget.Frame(s.Theme, "", widget.Column(1, score, table.Block(s.Theme, listWidth)))
	room := s.Room.Sub(image.Pt(0, foot.Size.Y+1))
	trophy := s.trophy(room.Sub(image.Pt(results.Size.X+8, 0)))
	top := widget.FirstFit(room, widget.Row(4, trophy, results), score)
	return widget.FirstFit(s.Room, widget.Column(1, top, foot), foot)
}

// The trophy's colours are its gold, its lit side, its shaded side and its plinth.
var trophySprite = canvas.Sprite{
	"..11000000022..",
	"000100000002000",
	"0..100000002..2",
	"0..100000002..2",
	".0.100000002.2.",
	"..00100000222..",
	"....1000022....",
	".....10022.....",
	"......102......",
	"......102......",
	"....1000022....",
	"...333333333...",
}

var goldOf = theme.Cached(func(t *theme.Theme) theme.Shaded { return t.Scheme.Solid(t.Scheme.Yellow) })

// trophy returns the largest trophy that fits, or no block if none does.
func (s *scene) trophy(room image.Point) widget.Block {
	gold := goldOf(s.Theme)
	pixels := image.Pt(len(trophySprite[0]), len(trophySprite))
	scale := min(room.X/pixels.X, 2*room.Y/pixels.Y, 4)
	scale -= scale % s.Grain.PixelHeight()
	if scale <= 0 {
		return widget.Block{}
	}
	return widget.Picture(image.Pt(scale*pixels.X, scale*pixels.Y/2), func(p canvas.Painter) {
		p.Fine().Sprite(p.Fine().Bounds(), trophySprite, gold.Bg, gold.Light, gold.Shade, s.Faint.Fg)
	})
}

// Tallies lists the cups that each pair has won, beside the trophy. The pair who have played most come first,
// and have their score in large digits too if there is room.
func (cupView) Tallies(t *theme.Theme, tallies []store.Tally, size image.Point) widget.Block {
	s := &scene{Scene: &view.Scene{Theme: t}}
	tallies = slices.DeleteFunc(slices.Clone(tallies), func(tally store.Tally) bool { return len(tally.Players) != 2 })
	if len(tallies) == 0 {
		words := widget.Text(t.Faint, widget.Clip(noCupsText.String(), size.X))
		return widget.Column(1, s.trophy(size.Sub(image.Pt(0, 2))), words).Centred(size)
	}
	played := func(tally store.Tally) int { return tally.Wins[0] + tally.Wins[1] }
	slices.SortStableFunc(tallies, func(a, b store.Tally) int { return cmp.Compare(played(b), played(a)) })
	var table widget.Table
	for _, tally := range tallies[:min(len(tallies), max(size.Y-1, 0))] {
		table.Rows = append(table.Rows, []widget.Span{
			widget.Styled(t.Names[0], widget.Clip(text.Player(tally.Players[0]), nameWidth)),
			widget.Styled(t.Text, text.JoinNumbers(tally.Wins[:2], " – ")),
			widget.Styled(t.Names[1], widget.Clip(text.Player(tally.Players[1]), nameWidth)),
		})
	}
	title, pairs := widget.Text(t.Faint, cupsTitleText.String()), table.Block(t, min(table.Width(), size.X))
	large := widget.Column(1, title, s.largeWins(tallies[0].Wins[0], tallies[0].Wins[1]), pairs)
	list := widget.FirstFit(size, large, widget.Column(0, title, pairs))
	return widget.Row(4, s.trophy(size.Sub(image.Pt(list.Size.X+4, 0))), list).Centred(size)
}
