package review

import "slices"

// TurningPoint is the marked move that did a player the most harm. The move's
// verdict says what was played, what was better and why.
type TurningPoint struct {
	At            int     // its place in [Player.Moves]
	Before, After float64 // the [Option.Standing] of the best move, and of the one played
	MovesLeft     int     // how many more were played on that board
	// Decisive says that the board got stuck, at once or without its standing ever coming near Before again.
	Decisive bool
}

// TurningPoint returns the first decisive move or, if there is none, the marked move that gave
// away the most. It reports false if no move is marked, or if some are still to be judged.
func (p *Player) TurningPoint() (point TurningPoint, ok bool) {
	var (
		last int     // the place of the last move on this board; each round of a duel has its own
		peak float64 // the highest standing from this move to that one
	)
	for at, move := range slices.Backward(p.Moves) {
		verdict := move.Verdict()
		if verdict == nil {
			return TurningPoint{}, false
		}
		if at == len(p.Moves)-1 || p.Moves[at+1].Moves != move.Moves+1 {
			last = at
			peak = 0
		}
		before, after := verdict.Option(verdict.Best).Standing, verdict.Option(verdict.Played).Standing
		peak = max(peak, after)
		if !verdict.Grade.Marked() {
			continue
		}
		decisive := p.Moves[last].fatal && (at == last || before-peak >= mistakeStanding)
		bigger := !ok || before-after > point.Before-point.After
		if decisive || bigger && !point.Decisive {
			point = TurningPoint{At: at, Before: before, After: after, MovesLeft: last - at, Decisive: decisive}
			ok = true
		}
	}
	return point, ok
}
