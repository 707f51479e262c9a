package cup

import (
	"slices"
	"time"

	"cellcade/game"
)

// ContestStage is how far the latest contest has got. Each goes through the stages in this order.
type ContestStage int

// The stages.
const (
	Picking  ContestStage = iota // the standings are shown, and the last loser picks a contest
	Opening                      // its goal and keys are shown, until both players have pressed one
	Playing                      // its match is under way
	Finished                     // it has a result
)

// Drawn is the winner of a contest that nobody won.
const Drawn = -1

// roundBreak is how long the end of a round within a contest is shown.
const roundBreak = 2 * time.Second

// Result is how one contest ended. It is also the event of its ending.
type Result struct {
	game.By     // the winner, if there is one
	Contest int // an index into [Contests]
	Winner  int // a seat, or [Drawn]
}

// State is a cup in progress.
type State struct {
	game.Reporter
	Settings Settings
	Stage    ContestStage
	Results  []Result
	Contest  int         // the one being played, or the one under the cursor
	Match    *game.Match // of the latest contest to be opened
	Picker   int         // the seat that picks, or that picked last
	Ready    [2]bool     // who has pressed a key at the opening

	rng       game.RNG
	favourite int // the contest that a computer would pick
}

// Inner implements [game.Series].
func (s *State) Inner() *game.Match {
	if s.Stage == Picking {
		return nil
	}
	return s.Match
}

// Controls implements [game.Series].
func (s *State) Controls() []game.Control {
	switch {
	case s.Stage == Picking:
		return s.Settings.Controls()
	case s.Stage == Opening && s.SharesKeys():
		return game.Steering()
	}
	return s.Match.Rules.Controls()
}

// SharesKeys reports whether two friends play the contest in turn with the same keys. Those
// could not tell who is ready, so at its opening each presses one of their own directions instead.
func (s *State) SharesKeys() bool {
	return s.Match.Game.TakesTurns && s.Settings.Opponent == game.Human
}

// Available reports whether a contest can be picked. None comes again until all have been played.
func (s *State) Available(contest int) bool {
	sinceAllPlayed := len(s.Results) % len(Contests)
	recent := s.Results[len(s.Results)-sinceAllPlayed:]
	return !slices.ContainsFunc(recent, func(r Result) bool { return r.Contest == contest })
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	switch s.Stage {
	case Picking:
		return s.pick(in)
	case Opening:
		return s.getReady(in)
	case Playing:
		return s.play(in)
	case Finished:
	}
	if in.Action != game.Continue || s.Status().Phase == game.Over {
		return game.Ignored
	}
	s.startPicking()
	return game.Played
}

// startPicking draws the computer's favourite by lot, and puts the cursor on the first contest that is available.
func (s *State) startPicking() {
	s.Stage = Picking
	s.favourite = s.Contest
	for range 1 + s.rng.Below(len(Contests)) {
		s.favourite = s.nextAvailable(s.favourite, 1)
	}
	s.Contest = s.nextAvailable(-1, 1)
}

// nextAvailable returns the first contest after another that can be picked, going by 1 or -1 and wrapping around.
func (s *State) nextAvailable(contest, by int) int {
	for {
		contest = (contest + by + len(Contests)) % len(Contests)
		if s.Available(contest) {
			return contest
		}
	}
}

// pick takes the keys of either friend, since the one who picks may well reach for the arrows.
func (s *State) pick(in game.Input) game.Effect {
	if in.Seat != s.Picker && s.Settings.Opponent == game.Computer {
		return game.Ignored
	}
	switch in.Action {
	case game.Up, game.Left:
		s.Contest = s.nextAvailable(s.Contest, -1)
	case game.Down, game.Right:
		s.Contest = s.nextAvailable(s.Contest, 1)
	case Pick:
		s.open(s.Contest)
	default:
		return game.Ignored
	}
	return game.Played
}

func (s *State) open(contest int) {
	const maxSeed = 1e9
	s.Stage = Opening
	s.Contest = contest
	s.Match = Contests[contest].start(s.Settings, uint64(s.rng.Below(maxSeed)), s.Picker)
	s.Ready = [2]bool{false, s.Settings.Opponent == game.Computer}
}

// getReady takes any of the contest's controls, so that each player has found their keys before it starts.
func (s *State) getReady(in game.Input) game.Effect {
	isControl := game.HasAction(s.Match.Rules.Controls(), in.Action)
	standsIn := s.SharesKeys() && in.Action.IsDirection()
	if s.Ready[in.Seat] || !isControl && !standsIn {
		return game.Ignored
	}
	s.Ready[in.Seat] = true
	if s.Ready[0] && s.Ready[1] {
		s.Stage = Playing
	}
	return game.Played
}

func (s *State) play(in game.Input) game.Effect {
	applied := s.Match.Apply(in)
	if !applied {
		return game.Ignored
	}
	s.followMatch()
	return game.Played
}

// followMatch passes the match's events on, and takes its result once it has one.
func (s *State) followMatch() {
	for _, event := range s.Match.Events {
		s.Report(event)
	}
	status := s.Match.Status()
	if status.Phase != game.Over {
		return
	}
	result := Result{Contest: s.Contest, Winner: Drawn}
	s.Picker = 1 - s.Picker // after a draw, the other player picks
	if winner, ok := status.Winner(); ok {
		result.Seat = winner
		result.Winner = winner
		s.Picker = 1 - winner
	}
	s.Stage = Finished
	s.Results = append(s.Results, result)
	s.Report(result)
}

// BetweenRounds reports whether the contest is showing the end of one of its own rounds.
func (s *State) BetweenRounds() bool {
	return s.Stage == Playing && s.Match.Status().Phase == game.Break
}

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	switch {
	case s.Stage != Playing:
		return 0
	case s.BetweenRounds():
		return roundBreak
	}
	return s.Match.Period()
}

// Tick implements [game.Ticker]. Rounds follow by themselves, so that only whole contests stop for a card.
func (s *State) Tick() {
	if s.BetweenRounds() {
		s.Match.Apply(game.Input{Action: game.Continue})
	} else {
		s.Match.Tick()
	}
	s.followMatch()
}

// Figures implements [game.State]. A cup has none.
func (s *State) Figures(int) []game.Figure { return nil }

// Status implements [game.State]. A cup has wins and no scores.
func (s *State) Status() game.Status {
	status := game.Status{Phase: game.Playing}
	for _, result := range s.Results {
		if result.Winner != Drawn {
			status.Wins[result.Winner]++
		}
	}
	switch {
	case max(status.Wins[0], status.Wins[1]) == s.Settings.Wins:
		status.Phase = game.Over
	case s.Stage == Finished:
		status.Phase = game.Break
	case s.Stage == Opening:
		status.Phase = game.Ready
	case s.Stage == Playing && !s.BetweenRounds():
		inner := s.Match.Status()
		status.Phase = inner.Phase
		status.AwaitsStart = inner.AwaitsStart
		status.SpeedMatters = inner.SpeedMatters
	}
	return status
}

// The times that a computer leaves for people to read the screen.
const (
	cursorPace  = 700 * time.Millisecond
	readingPace = 3 * time.Second
)

// Advise implements [game.State].
func (s *State) Advise(seat int) game.PendingMove {
	switch {
	case s.Stage == Playing && !s.BetweenRounds():
		return s.Match.Advise(seat)
	case s.Stage == Opening && !s.Ready[seat]:
		return game.After(readingPace, s.Match.Rules.Controls()[0].Action)
	case s.Stage != Picking || seat != s.Picker:
		return game.PendingMove{}
	case s.Contest != s.favourite:
		return game.After(cursorPace, game.Down)
	}
	return game.After(2*cursorPace, Pick)
}
