package race

import (
	"math"
	"time"

	"cellcade/game"
)

// The computer waits this long so that people can follow, and see the choices that it has.
const (
	rollPace   = 400 * time.Millisecond
	choicePace = 1100 * time.Millisecond
)

// skill is how well a computer chooses. It errs in the two ways that people do:
// by not looking far enough ahead, and by moving a plane without looking at all.
type skill struct {
	rollsAhead      int // at 0 it takes the biggest gain, and sees no danger
	carelessPercent int
}

var skills = map[game.Level]skill{
	game.Easy:   {rollsAhead: 0, carelessPercent: 85},
	game.Normal: {rollsAhead: 1, carelessPercent: 20},
	game.Expert: {rollsAhead: 3, carelessPercent: 0},
}

// Advise implements [game.State].
func (s *State) Advise(seat int) game.PendingMove {
	switch {
	case seat != s.Next:
		return game.PendingMove{}
	case s.Choices == nil:
		return game.After(rollPace, Roll)
	}
	return game.PendingMove{Decide: skills[s.Settings.Level].decider(s), Pace: choicePace}
}

// decider returns a function that chooses a plane, from its own copy of the position.
func (k skill) decider(s *State) func() game.Action {
	position, choices := s.Position, s.Choices
	// Carelessness is seeded by what is on the screen, so a game repeats and the die is left alone.
	rng := game.NewRNG(uint64(s.Covered(s.Next)*DieFaces+s.Face), uint64(s.Counts[s.Next].Moves))
	return func() game.Action {
		if rng.Below(100) < k.carelessPercent {
			return Choose(choices[rng.Below(len(choices))].Plane)
		}
		best, _ := bestMove(position, choices, k.rollsAhead)
		return Choose(best.Plane)
	}
}

// outlook is the number of squares that each player can expect to have covered.
type outlook [game.MaxSeats]float64

// advantage returns how far a player is ahead of the mean of their rivals.
func (o outlook) advantage(seat, seats int) float64 {
	rivals := -o[seat]
	for _, squares := range o {
		rivals += squares
	}
	return o[seat] - rivals/float64(seats-1)
}

// bestMove and expect are an expectimax search, in its max-n form for more than two players: every
// face of the die is equally likely, and each player makes the move that is best for themselves.
// Of equal moves, the first is taken.
func bestMove(p Position, moves []Move, rollsAhead int) (best Move, result outlook) {
	highest := math.Inf(-1)
	for _, move := range moves {
		after := p
		after.play(move)
		expected := expect(after, rollsAhead)
		advantage := expected.advantage(move.Seat, p.Seats())
		if advantage > highest {
			best, result, highest = move, expected, advantage
		}
	}
	return best, result
}

// expect returns the mean outlook after some more rolls.
func expect(p Position, rolls int) (mean outlook) {
	if rolls == 0 || p.Over() {
		return evaluate(&p)
	}
	for face := 1; face <= DieFaces; face++ {
		_, result := bestMove(p, p.moves(face), rolls-1)
		for seat := range mean {
			mean[seat] += result[seat] / DieFaces
		}
	}
	return mean
}

// evaluate counts the squares covered. A turn to be sat out costs a mean roll, and a win is worth another lap.
func evaluate(p *Position) (o outlook) {
	const meanRoll = (1 + DieFaces) / 2.0
	for seat := range p.Seats() {
		for _, plane := range p.Planes(seat) {
			o[seat] += float64(plane.At)
			if plane.Resting {
				o[seat] -= meanRoll
			}
		}
	}
	if p.Over() {
		o[p.Next] += float64(p.Goal())
	}
	return o
}
