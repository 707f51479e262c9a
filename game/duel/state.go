package duel

import (
	"math"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// State is a match of one or more rounds.
type State struct {
	game.Reporter
	Settings Settings
	Sides    [2]Side
	Rounds   game.Rounds
	Ticks    int // of this round

	beforeEnd     game.Rounds        // as they stood just before this round ended, for an undo to go back to
	finished      bool               // whether a person has chosen [Finish] in this round
	earlierScores [game.MaxSeats]int // the totals of the earlier rounds
	seeds         game.RNG           // gives each round its seed
	loadedKeys    int                // how many keys have been replayed to load boards
}

// CellEvent is something that happened in one cell of a seat's board.
type CellEvent struct {
	game.By
	Cell int
}

// Besides these events, each board reports twenty48.Slid for a move, and twenty48.Replaced for an undo or a load.
type (
	// Blocked is a key that moved nothing. In a classic duel it lowers the rating.
	Blocked struct {
		game.By
		Direction game.Action
	}

	// StoneSent is a merge that sends the rival a stone. Its cell is that of the merged tile.
	StoneSent CellEvent
	// StoneLanded is a stone arriving on the seat's board.
	StoneLanded CellEvent
	// StoneCrumbled is a stone leaving the seat's board.
	StoneCrumbled CellEvent
	// Penalised is an extra tile, dealt for falling behind the pace.
	Penalised CellEvent

	// RoundEnded is a round being decided. Its seat is the winner's, or 0 in a draw.
	RoundEnded struct {
		game.By
		Verdict Verdict
	}
)

func (s *State) dealRound() {
	seed := uint64(s.seeds.Below(math.MaxInt32))
	board := s.Settings.Board
	if s.Settings.Mode != Classic {
		board.Undo = 0
	}
	s.earlierScores = s.Status().Scores
	s.Sides = [2]Side{newSide(board, seed), newSide(board, seed)}
	s.Rounds.Begin()
	s.Ticks = 0
	s.finished = false
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	if s.Rounds.Phase.Decided() && in.Action == game.Undo && s.Sides[in.Seat].Undos() > 0 {
		return s.undoAfterEnd(in.Seat)
	}
	effect := s.Rounds.Apply(in, s.dealRound, s.play)
	s.checkEnding()
	return effect
}

// undoAfterEnd takes back a move, and with it the round's result unless that still stands.
func (s *State) undoAfterEnd(seat int) game.Effect {
	effect := s.undo(seat)
	s.Rounds = s.beforeEnd
	if verdict := s.Verdict(); verdict.Decided() {
		s.Rounds.End(verdict.winner())
	}
	return effect
}

func (s *State) play(in game.Input) game.Effect {
	switch {
	case in.Action.IsDirection():
		return s.move(in.Seat, in.Action)
	case s.Settings.Mode != Classic:
		return game.Ignored
	}
	switch in.Action {
	case game.Undo:
		return s.undo(in.Seat)
	case Hold:
		s.Sides[in.Seat].togglePause()
		return game.Played
	case game.Save:
		return s.save(in.Seat)
	case game.Load:
		return s.load(in.Seat, in.Data)
	case Finish:
		return s.finish()
	}
	return game.Ignored
}

func (s *State) move(seat int, direction game.Action) game.Effect {
	side := &s.Sides[seat]
	if side.Paused || s.Out(seat) {
		return game.Ignored
	}
	s.Rounds.Phase = game.Playing
	slid, moved := side.move(direction)
	if !moved {
		s.Report(Blocked{game.By{Seat: seat}, direction})
		return game.Played
	}
	slid.Seat = seat
	s.Report(slid)
	if s.Settings.Mode == Battle {
		s.afterBattleMove(seat, &slid.Slide)
	}
	return game.Played
}

func (s *State) undo(seat int) game.Effect {
	side := &s.Sides[seat]
	undone := side.undo()
	if !undone {
		side.Note = NoUndo
		return game.Played
	}
	s.finished = false
	s.Report(twenty48.Replaced{By: game.By{Seat: seat}})
	return game.Helped
}

func (s *State) finish() game.Effect {
	if s.finished {
		return game.Ignored
	}
	s.finished = true
	if s.computerPlaysOn() {
		s.Rounds.Phase = game.Playing // a computer does not move in a round that is only ready
	}
	return game.Played
}

// computerPlaysOn reports whether [Finish] stops only the person's board.
func (s *State) computerPlaysOn() bool {
	return s.Settings.Opponent != game.Friend && s.Settings.revision >= fairRevision
}

// Out reports whether a seat can make no more moves in this round.
func (s *State) Out(seat int) bool {
	side := &s.Sides[seat]
	if s.finished && (seat == 0 || !s.computerPlaysOn()) {
		return true
	}
	return side.overflowed || side.Board.Stuck()
}

// checkEnding ends the round if the latest input or tick has decided it.
func (s *State) checkEnding() {
	verdict := s.Verdict()
	if !verdict.Decided() || s.Rounds.Phase.Decided() {
		return
	}
	s.beforeEnd = s.Rounds
	s.Rounds.End(verdict.winner())
	s.Report(RoundEnded{game.By{Seat: max(verdict.Winner, 0)}, verdict})
}

// Status implements [game.State].
func (s *State) Status() game.Status {
	scores := s.earlierScores
	for seat := range s.Sides {
		scores[seat] += s.Sides[seat].Score
	}
	return s.Rounds.Status(scores)
}

// Period implements [game.Ticker]. A battle has a clock, and so has a sprint with a time limit.
func (s *State) Period() time.Duration {
	switch {
	case s.Rounds.Phase != game.Playing:
		return 0
	case s.Settings.Mode == Battle:
		return time.Second / ticksPerSecond
	case s.Timed():
		return time.Second
	}
	return 0
}

// Tick implements [game.Ticker].
func (s *State) Tick() {
	s.Ticks++
	if s.Settings.Mode == Battle {
		for seat := range s.Sides {
			s.enforcePace(seat)
			s.landStones(seat)
		}
	}
	s.checkEnding()
}

// Timed reports whether the round is a sprint with a time limit.
func (s *State) Timed() bool { return s.Settings.Mode == Sprint && s.Settings.SprintSeconds > 0 }

// SecondsLeft returns the time that a [State.Timed] round has left.
func (s *State) SecondsLeft() int { return s.Settings.SprintSeconds - s.Ticks }

// Figures implements [game.State], for the latest round.
func (s *State) Figures(seat int) []game.Figure { return s.Sides[seat].Figures() }

// PlayAt implements [twenty48.Table].
func (s *State) PlayAt(seat int) *twenty48.Play { return &s.Sides[seat].Play }
