// Package cup is how the cup looks between its events, which their own games draw.
package cup

import (
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/live"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// NewEntry returns the cup, given the games of its events.
func NewEntry(games view.Entries) view.Entry {
	return view.Entry{Game: cup.Game, View: cupView{games: games, previews: map[int]*view.Preview{}}}
}

type cupView struct {
	view.Defaults
	games    view.Entries
	previews map[int]*view.Preview // by contest
}

func (v cupView) NewObserver() view.Observer { return v }

// Follow plays the demo of a contest when a cup first comes to it.
func (v cupView) Follow(match *game.Match, _ func(work, done func())) {
	index := match.State.(*cup.State).Contest
	if v.previews[index] == nil {
		contest := cup.Contests[index]
		v.previews[index] = v.games.Of(contest.Game).PreviewMode(contest.Mode())
	}
}

// scene has the cup's own screens as its methods.
type scene struct {
	*view.Scene
	cupView
}

func (v cupView) Glides(current game.State) bool {
	state := current.(*cup.State)
	return state.Stage == cup.Playing && !state.BetweenRounds() && v.contestView(state).Glides(state.Match.State)
}

func (v cupView) ShowsKeys(current game.State) bool {
	state := current.(*cup.State)
	if state.Stage == cup.Playing {
		return v.contestView(state).ShowsKeys(state.Match.State)
	}
	return state.Stage == cup.Opening
}

func (cupView) MayAct(current game.State, seat int) bool {
	state := current.(*cup.State)
	return state.Stage != cup.Picking || seat == state.Picker
}

func (cupView) Header(state game.State, s *view.Scene) string {
	wins := state.Status().Wins
	first, second := widget.Clip(s.Players[0], nameWidth), widget.Clip(s.Players[1], nameWidth)
	return headToHeadText.With(first, wins[0], wins[1], second)
}

func (cupView) Standing(match *game.Match) string { return standing(match.Status()) }

func standing(status game.Status) string { return cupStandingText.With(status.Wins[0], status.Wins[1]) }

func (cupView) NextLabel(*game.Match) text.Phrase { return nextEventText }

func (v cupView) contestView(state *cup.State) view.Entry { return v.games.Of(state.Match.Game) }

func (v cupView) Timing(event game.Event, beat time.Duration) live.Timing {
	if _, ok := event.(cup.Result); ok {
		const beats = 16 // long enough to see how the last contest ended, before the finale replaces it
		return live.Timing{Length: beats * beat, Blocks: true, Big: true}
	}
	for _, contest := range cup.Contests {
		timing := v.games.Of(contest.Game).Timing(event, beat)
		if timing != (live.Timing{}) {
			return timing
		}
	}
	return live.Timing{}
}

func (v cupView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*cup.State), &scene{shared, v}
	ending := slices.ContainsFunc(s.Effects, func(effect live.Effect) bool {
		_, ok := effect.Event.(cup.Result)
		return ok
	})
	switch {
	case s.Preview:
		return s.menuPreview()
	case state.Status().Phase == game.Over && !ending:
		return s.finale(state)
	case state.Stage == cup.Picking:
		return s.picking(state)
	case state.Stage == cup.Opening:
		return s.opening(state)
	case state.BetweenRounds():
		shared = s.WithMessage(v.whyTheRoundEnded(state, shared))
	case state.Stage == cup.Finished && s.Card == nil:
		shared = s.WithMessage(v.CardTitle(state, shared)) // a replay has no cards
	}
	return v.contestView(state).Layout(state.Match.State, shared)
}

// whyTheRoundEnded returns the first line of the card that the round would have outside a cup.
func (v cupView) whyTheRoundEnded(state *cup.State, s *view.Scene) string {
	lines := v.contestView(state).CardLines(state.Match.State, s, nil)
	if len(lines) == 0 {
		return ""
	}
	return lines[0].Text
}

// CardTitle says who took the contest, or the cup if that has decided it.
func (cupView) CardTitle(current game.State, s *view.Scene) string {
	state := current.(*cup.State)
	winner := state.Results[len(state.Results)-1].Winner
	switch {
	case winner == cup.Drawn:
		return eventDrawnText.String()
	case state.Status().Phase == game.Over:
		return winsTheCupText.With(s.Name(winner, nameWidth).Text)
	}
	return takesEventText.With(s.Name(winner, nameWidth).Text)
}

// CardLines says how the contest ended and how the cup stands. At the end only the latter matters.
func (v cupView) CardLines(current game.State, s *view.Scene, _ []widget.Span) []widget.Span {
	state := current.(*cup.State)
	if state.Status().Phase == game.Over {
		return []widget.Span{widget.Styled(s.Text, standing(state.Status()))}
	}
	lines := v.contestView(state).CardLines(state.Match.State, s, view.Figures(state.Match, s))
	return append(lines, widget.Styled(s.Faint, standing(state.Status())))
}
