// Package flappy is the rules of Flappy, and the computers that play it.
//
// The birds stay in one column while the course scrolls past them. All arithmetic is in
// whole numbers, so a record plays the same on every machine.
package flappy

import "cellcade/game"

// Game is Flappy for one or two players.
var Game = &game.Game{
	Name: "flappy",
	Modes: []game.Mode{
		{Name: "classic", Preset: game.Choices{"players": "1", "storm": "false"}},
		{Name: "storm", Preset: game.Choices{"players": "1", "storm": "true"}},
		{Name: "versus", Seating: seating},
	},
	Revision: countdownRevision,
	Rules:    defaults,
}

// countdownRevision is the first in which two birds wait for [game.Start]. Before it, either one's flap began the game.
const countdownRevision = 1

func seating(rival game.Opponent) game.Choices {
	return game.Choices{"players": "2", "opponent": string(rival)}
}

// FlapTooStrong is the fault of a flap that no gap has room for. It quotes the gravity and the rows climbed.
const FlapTooStrong game.Fault = "flap too strong"

// Flap is the only action of a player.
const Flap game.Action = "flap"

// Flaps is how often a bird has flapped.
const Flaps game.Measure = "flaps"

// The playfield, in columns from the left and rows from the top.
const (
	Width      = 80
	Height     = 20
	BirdColumn = 16 // the left of the hit box, which is one row high
	BirdWidth  = 4
	PipeWidth  = 6
)

const (
	// TickRate is the ticks in a second.
	TickRate = 60
	// Unit is one row or column in fixed point. At this scale a setting in
	// rows/s² is also in Units a tick², so nothing is ever rounded.
	Unit = TickRate * TickRate
)

// MatchPipes is the length of a match of several rounds. Each round takes the course up where the last one
// stopped, so a storm goes on building until it tells good players apart. The finish ends the match.
const MatchPipes = 100

// ShortMatch is the settings of a versus match that gives beginners several tries and cannot last four minutes.
var ShortMatch = game.Choices{"storm": "true", "rounds": "9", "speed": "21"}

// Settings are the rules of one game.
type Settings struct {
	Speed    int // columns a second
	Gravity  int // rows a second²
	Flap     int // rows a second
	Gap      int // rows
	Spacing  int // columns
	Storm    bool
	Players  int
	Opponent game.Opponent // who flies the second bird
	Rounds   int           // the most that two birds fly

	revision int
}

// defaults have the proportions of the original game.
func defaults(revision int) game.Rules {
	return &Settings{
		Speed: 18, Gravity: 45, Flap: 13, Gap: 7, Spacing: 26, Players: 1, Opponent: game.Friend, Rounds: 1,
		revision: revision,
	}
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	versusRole := game.RoleIf(s.Players == 2, game.Difficulty)
	opponent := game.Choice(&s.Opponent, game.Opponents...)
	return []game.Setting{
		{Name: "speed", Value: game.Number(&s.Speed, 2, 90)},
		{Name: "gravity", Value: game.Number(&s.Gravity, 10, 150)},
		{Name: "flap", Value: game.Number(&s.Flap, 5, 30)},
		{Name: "gap", Value: game.Number(&s.Gap, 3, widestGap)},
		{Name: "spacing", Value: game.Number(&s.Spacing, 12, Width)},
		{Name: "storm", Value: game.Switch(&s.Storm), Absent: "false"},
		{Name: "players", Value: game.Number(&s.Players, 1, 2)},
		{Name: "opponent", Value: opponent, Role: versusRole, Absent: string(game.Friend)},
		{Name: "rounds", Value: game.Number(&s.Rounds, 1, 15), Role: versusRole, Absent: "1"},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	if s.firstGap() > widestGap {
		return game.Conflict([]string{"flap", "gravity", "speed"}, FlapTooStrong, s.Gravity, s.rise()/Unit)
	}
	return nil
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat {
	if s.Players == 1 {
		return []game.Seat{game.Human}
	}
	return []game.Seat{game.Human, s.Opponent.Seat()}
}

// HasRounds reports whether the game is a match of several rounds.
func (s *Settings) HasRounds() bool { return s.Players == 2 && s.Rounds > 1 }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	return []game.Control{{Action: Flap, Solo: "space up w k", Left: "w", Right: "i up", Click: true}}
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64, _ int) game.State {
	state := &State{Settings: *s, Birds: make([]Bird, s.Players), seed: seed}
	state.Rounds.Limit = 1
	if s.Players == 2 {
		state.Rounds = game.Rounds{Limit: s.Rounds, Countdown: s.revision >= countdownRevision}
	}
	state.beginRound()
	return state
}
