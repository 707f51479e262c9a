package race

import (
	"time"

	"cellcade/game"
)

// logLength is more turns than any screen shows.
const logLength = 16

// Token is one player's piece.
type Token struct {
	At      int
	Resting bool // it sits out its next turn
}

// Turn says what happened in one turn. A Roll of 0 is a turn sat out.
type Turn struct {
	Seat, Roll       int
	From, Landed, To int
	Square           Square // Plain after a stomp
	Stomped          []int
}

// Actor implements [game.Event].
func (t Turn) Actor() int { return t.Seat }

// State is a race in progress.
type State struct {
	game.Reporter
	Settings Settings
	Track    []Square
	Tokens   []Token
	Next     int    // whose turn it is, or who won
	Log      []Turn // oldest first
	die      game.RNG
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	if in.Action != Roll || in.Seat != s.Next || s.over() {
		return game.Ignored
	}
	s.move(1 + s.die.Below(dieFaces))
	return game.Played
}

func (s *State) move(roll int) {
	turn := Turn{Seat: s.Next, Roll: roll, From: s.Tokens[s.Next].At}
	turn.Landed, turn.To = s.Settings.walk(s.Track, turn.From, roll)
	turn.Square = s.Track[turn.Landed]
	for seat, token := range s.Tokens {
		if token.At == turn.Landed {
			s.Tokens[seat] = Token{}
			turn.To, turn.Square, turn.Stomped = turn.Landed, Plain, append(turn.Stomped, seat)
		}
	}
	s.Tokens[s.Next] = Token{At: turn.To, Resting: turn.Square == Rest && s.Settings.Rest == Skip}
	s.Log = append(s.Log[max(len(s.Log)-logLength, 0):], turn)
	s.Report(turn)
	for !s.over() {
		s.Next = (s.Next + 1) % len(s.Tokens)
		if !s.Tokens[s.Next].Resting {
			break
		}
		s.Tokens[s.Next].Resting = false
		s.Log = append(s.Log, Turn{Seat: s.Next})
	}
}

func (s *State) over() bool { return s.Tokens[s.Next].At == len(s.Track)-1 }

// Status implements [game.State].
func (s *State) Status() game.Status {
	status, runnerUp := game.Status{Phase: game.Playing}, 0
	for seat, token := range s.Tokens {
		status.Scores[seat] = token.At
		if seat != s.Next {
			runnerUp = max(runnerUp, token.At)
		}
	}
	if s.over() {
		status.Phase, status.Wins[s.Next] = game.Over, 1
		status.Scores[s.Next] += len(s.Track) - 1 - runnerUp
	}
	return status
}

// Advise implements [game.Adviser].
func (s *State) Advise(seat int) game.PendingMove {
	if seat != s.Next {
		return game.PendingMove{}
	}
	return game.PendingMove{Decide: func() game.Action { return Roll }, Pace: 400 * time.Millisecond}
}
