package view

import (
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// cupView shows each contest with its own game's view, and has screens of its own between them.
var cupView = View[*cup.State]{
	Layout:    drawCup,
	Timing:    cupTiming,
	CardTitle: cupCardTitle,
	CardLines: cupCardLines,
	Glides: func(state *cup.State) bool {
		return state.Stage == cup.Playing && !state.BetweenRounds() && contestView(state).Glides(state.Match.State)
	},
	ShowsKeys: func(state *cup.State) bool {
		if state.Stage == cup.Playing {
			return contestView(state).ShowsKeys(state.Match.State)
		}
		return state.Stage == cup.Opening
	},
}

func contestView(state *cup.State) Entry { return find(singleGames, state.Match.Game) }

func cupTiming(event game.Event, beat time.Duration) live.Timing {
	if _, ok := event.(cup.Result); ok {
		const beats = 16 // long enough to see how the last contest ended, before the finale replaces it
		return live.Timing{Length: beats * beat, Blocks: true, Big: true}
	}
	for _, contest := range cup.Contests {
		timing := find(singleGames, contest.Game).Timing(event, beat)
		if timing != (live.Timing{}) {
			return timing
		}
	}
	return live.Timing{}
}

func drawCup(state *cup.State, s *Scene) widget.Block {
	ending := slices.ContainsFunc(s.Effects, func(effect live.Effect) bool {
		_, ok := effect.Event.(cup.Result)
		return ok
	})
	switch {
	case s.Preview:
		return s.cupPreview()
	case state.Status().Phase == game.Over && !ending:
		return s.cupFinale(state)
	case state.Stage == cup.Picking:
		return s.cupPicking(state)
	case state.Stage == cup.Opening:
		return s.cupOpening(state)
	case state.BetweenRounds():
		s = s.withMessage(whyTheRoundEnded(state, s))
	case state.Stage == cup.Finished && s.Card == nil:
		s = s.withMessage(cupCardTitle(state, s)) // a replay has no cards
	}
	return contestView(state).Layout(state.Match.State, s)
}

// whyTheRoundEnded returns the first line of the card that the round would have outside a cup.
func whyTheRoundEnded(state *cup.State, s *Scene) string {
	lines := contestView(state).CardLines(state.Match.State, s, nil)
	if len(lines) == 0 {
		return ""
	}
	return lines[0].Text
}

// cupCardTitle says who took the contest.
func cupCardTitle(state *cup.State, s *Scene) string {
	winner := state.Results[len(state.Results)-1].Winner
	if winner == cup.Drawn {
		return text.EventDrawn.String()
	}
	return text.TakesEvent.With(s.name(winner, cupNameWidth).Text)
}

// cupCardLines says how the contest ended, since the cup has no score of its own.
func cupCardLines(state *cup.State, s *Scene, _ []widget.Span) []widget.Span {
	var lines []widget.Span
	wins := state.Match.Status().Wins
	duelState, isDuel := state.Match.State.(*duel.State)
	if wins[0]+wins[1] > 1 {
		lines = append(lines, widget.Styled(s.Text, text.RoundsSoFar.With(wins[0], wins[1])))
	} else if isDuel && duelState.Settings.Mode == duel.Sprint { // in no other contest can the score decide
		lines = append(lines, widget.Styled(s.Text, ScoreLine(state.Match)))
	}
	return contestView(state).CardLines(state.Match.State, s, lines)
}

func (s *Scene) cupPreview() widget.Block {
	var titles []widget.Block
	for _, contest := range cup.Contests {
		titles = append(titles, widget.Text(s.Text, text.Contests[contest.Name].Title.String()))
	}
	list := widget.FirstFit(s.Room, widget.Column(1, titles...), widget.Column(0, titles...))
	return widget.Row(2, s.trophy(s.Room.Sub(image.Pt(list.Size.X+2, 0))), list)
}

// cupFinale shows the trophy and how each contest went, over the card.
func (s *Scene) cupFinale(state *cup.State) widget.Block {
	winner, _ := state.Status().Winner()
	headline := widget.Text(s.Names[winner], text.WinsTheCup.With(s.name(winner, cupNameWidth).Text))
	var card widget.Block
	if s.Card != nil {
		card = s.wideCard()
	}
	room := s.Room.Sub(image.Pt(0, card.Size.Y))
	var rows []widget.Block
	for _, result := range state.Results[max(len(state.Results)-len(cup.Contests), 0):] {
		rows = append(rows, s.contestRow(result.Contest, s.winnerOf(result), s.Text))
	}
	results := widget.Column(1, headline, s.cupScore(state, false), widget.Column(0, rows...))
	trophy := s.trophy(room.Sub(image.Pt(results.Size.X+8, 1)))
	top := widget.FirstFit(room, widget.Row(4, trophy, results), widget.Column(0, headline, s.cupScore(state, false)))
	return widget.FirstFit(s.Room, widget.Column(1, top, card), widget.Column(0, top, card), card)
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

// trophy returns the largest trophy that fits, or no block if none does.
func (s *Scene) trophy(room image.Point) widget.Block {
	const goldTile = 11
	gold := s.Tile(goldTile)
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
