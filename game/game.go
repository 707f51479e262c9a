// Package game is the contract between the rules of a game and everything else.
//
// A game is its settings, a seed and a list of inputs. Rules read nothing
// more, so the same [Record] always gives the same [State].
package game

import (
	"fmt"
	"time"
)

// MaxSeats is the most players that any game has.
const MaxSeats = 4

// Game names a game and makes its rules. Its title and other phrases are in ui/text.
type Game struct {
	Name  string // on the command line, in the config and in file names
	Modes []Mode // the first is the game at its default settings
	// Revision counts the changes to how the game plays. Raise it, and keep the
	// old behaviour for lower revisions, whenever a record would play differently.
	Revision int
	// Rules returns one revision of the rules, with default settings. Each call must return a new value.
	Rules func(revision int) Rules
	// MoreControls are those that only settings other than the defaults have.
	MoreControls []Control
	// IsSeries is set if its states are a [Series]. Such a game has wins but no scores, and so no daily game.
	IsSeries bool
	// TakesTurns is set if its players move in turn, so that it matters who starts.
	TakesTurns bool
}

// Controls lists what a player can do under any settings.
func (g *Game) Controls() []Control { return append(g.New().Controls(), g.MoreControls...) }

// New returns the latest rules with default settings.
func (g *Game) New() Rules { return g.Rules(g.Revision) }

// Library is every game that there is.
type Library []*Game

// Find returns the game of that name, or nil.
func (l Library) Find(name string) *Game {
	for _, g := range l {
		if g.Name == name {
			return g
		}
	}
	return nil
}

// GameOf returns the game that a stored header names.
func (l Library) GameOf(header Header) (*Game, error) {
	g := l.Find(header.Game)
	if g == nil {
		return nil, fmt.Errorf("there is no game called %q", header.Game)
	}
	return g, nil
}

// Names lists the games.
func (l Library) Names() (names []string) {
	for _, g := range l {
		names = append(names, g.Name)
	}
	return names
}

// Rules is a game with its settings chosen.
type Rules interface {
	// Settings declares every setting, each bound to a field of the receiver.
	Settings() []Setting
	// Check reports settings that are impossible together, as a [*SettingError].
	Check() error
	// Seats says who plays.
	Seats() []Seat
	// Controls lists what a player can do under these settings.
	Controls() []Control
	// Start returns the opening position. It must copy the settings it keeps.
	// The seat that moves first matters only if the game [Game.TakesTurns].
	Start(seed uint64, first int) State
}

// Seat is the kind of player in one place at the table.
type Seat string

// The kinds of player.
const (
	Human    Seat = "human"
	Computer Seat = "computer"
)

// State is a game in progress.
type State interface {
	// Apply finishes an input at once. Its seat is always one of the game's.
	Apply(Input) Effect
	// Status is called after every input and tick, so it has to be cheap.
	Status() Status
	// TakeEvents returns what has happened since it was last called. Embed a [Reporter] for it.
	TakeEvents() []Event
	// Figures says how a player did, besides their score. The one that matters most comes first.
	Figures(seat int) []Figure
	// Advise returns the computer's move for a seat, or the zero PendingMove if the seat has
	// nothing to do. It is not called while a round awaits its start, or once it is decided.
	Advise(seat int) PendingMove
}

// Input is one thing that one player did.
type Input struct {
	Tick   int // how many ticks came before it
	Seat   int
	Action Action
	Data   string // only [Load] has any
}

// Effect is what came of an input.
type Effect int

// The effects of an input.
const (
	Ignored Effect = iota // nothing changed, so it is not recorded
	Played
	Helped // played, and the game now counts as assisted
)

// Phase is how far along a game is.
type Phase int

// The phases. Computers leave it to a person, if there is one, to end Ready and Break.
const (
	Ready Phase = iota // waiting for the first move
	Playing
	Break // between rounds, waiting for [Continue]
	Over
)

// Decided reports whether there is a result to show.
func (p Phase) Decided() bool { return p == Break || p == Over }

// Status is all that menus, cards and score tables know of a game.
type Status struct {
	Phase  Phase
	Scores [MaxSeats]int
	Wins   [MaxSeats]int // rounds won; a lone player's win counts as one
	// AwaitsStart is set while a round in which speed matters to both players is Ready.
	// The screen then counts down and applies [Start] in seat 0, so that nobody has a head start.
	AwaitsStart bool
	// SpeedMatters is set for all of such a round, so that a player on a slow link can be given a fair game.
	SpeedMatters bool
}

// Winner returns the seat with more wins than any other, if there is one.
func (s Status) Winner() (seat int, ok bool) {
	most := 0
	for i, wins := range s.Wins {
		if wins > most {
			seat, ok = i, true
			most = wins
		} else if wins == most {
			ok = false
		}
	}
	return seat, ok
}

// Ticker is a [State] that moves by itself.
type Ticker interface {
	// Period is the time to the next tick, or 0 while the clock is stopped.
	Period() time.Duration
	// Tick is called once a period, and never while Period is 0.
	Tick()
}

// PendingMove is a move that is yet to be worked out.
type PendingMove struct {
	// Decide may run on another goroutine, so it holds its own copy of what a
	// person could see, and never the generator. It may return no action, and
	// it may leave notes for the next PendingMove, but no rule may read them.
	Decide func() Action
	// Pace is how long to wait before moving, so that people can follow.
	// At 0 the move is a reflex, made just before the next tick.
	Pace time.Duration
}

// After returns a move that is already known, to be made after a wait.
func After(pace time.Duration, action Action) PendingMove {
	return PendingMove{Decide: func() Action { return action }, Pace: pace}
}

// SlotSaver is a [State] whose players can each put their own side away with
// [Save] and bring it back, in another game too, with [Load].
type SlotSaver interface {
	// Slot returns a name for the seat's slot and one line to store there,
	// or no name if the seat may not save or load just now.
	Slot(seat int) (slot, data string)
}

// Series is a [State] that is played as a run of other games' matches, as the cup is.
type Series interface {
	// Inner returns the match that the help is about just now, or nil between two.
	Inner() *Match
	// Controls lists what a person can do just now.
	Controls() []Control
}
