package live

import (
	"slices"
	"sort"

	"cellcade/game"
)

// Ghost is an earlier run of the same seed, played back beside a match. It keeps to the
// same tick in a real-time game, and to the same move number in a turn-based one.
type Ghost struct {
	Name  string
	Final int // the score to beat

	run   *game.Match // at its end
	seat  int
	shown *game.Match
	// stepAt has, for each move number, the step of the run at which it last had made that
	// many moves, so that moves which were undone are passed over. It is nil in real time.
	stepAt []int
}

func newGhost(run *game.Match) *Ghost {
	seat := leadingSeat(run)
	g := &Ghost{Name: run.Players[seat], Final: run.Status().Scores[seat], run: run, seat: seat}
	g.shown = replayTo(run.Game, &run.Record, 0)
	if run.Ticks > 0 {
		return g
	}
	g.stepAt = []int{0}
	probe := replayTo(run.Game, &run.Record, 0)
	for step := 1; step <= run.Steps(); step++ {
		_ = probe.Follow(&run.Record, step) // the record has been played through before
		g.stepAt = append(g.stepAt[:min(moveNumber(probe), len(g.stepAt))], step)
	}
	return g
}

// leadingSeat returns the seat of the person with the highest score, or the first seat if only computers play.
func leadingSeat(match *game.Match) int {
	people, scores := People(match.Seats), match.Status().Scores
	if len(people) == 0 {
		return 0
	}
	return slices.MaxFunc(people, func(a, b int) int { return scores[a] - scores[b] })
}

// moveNumber returns the moves made by a lone player, which fall on undo, or by players
// who take turns, whose moves may take several inputs. Otherwise it counts the inputs.
func moveNumber(match *game.Match) int {
	if len(match.Seats) > 1 && !match.Game.TakesTurns {
		return len(match.Inputs)
	}
	total := 0
	for seat := range match.Seats {
		figures := match.Figures(seat)
		i := slices.IndexFunc(figures, func(figure game.Figure) bool { return figure.Measure == game.Moves })
		if i < 0 {
			return len(match.Inputs)
		}
		total += figures[i].Value
	}
	return total
}

// keepUp brings the ghost to the point that a match is at, or to its own end.
func (g *Ghost) keepUp(match *game.Match) {
	step := g.stepFor(match)
	if step < g.shown.Steps() {
		g.shown = replayTo(g.run.Game, &g.run.Record, 0)
	}
	_ = g.shown.Follow(&g.run.Record, step) // the record has been played through before
}

func (g *Ghost) stepFor(match *game.Match) int {
	switch {
	case len(match.Inputs) == 0:
		return 0
	case g.stepAt != nil:
		return g.stepAt[min(moveNumber(match), len(g.stepAt)-1)]
	}
	inputs := sort.Search(len(g.run.Inputs), func(i int) bool { return g.run.Inputs[i].Tick > match.Ticks })
	return inputs + min(match.Ticks, g.run.Ticks)
}

// State returns the ghost's game at the same point as the match.
func (g *Ghost) State() game.State { return g.shown.State }

// Seat returns the seat whose score is the one to beat.
func (g *Ghost) Seat() int { return g.seat }

// Lead returns how many points the best person in a match with a ghost is ahead of it.
// Once the match is over, that is against the ghost's whole run.
func (m *Match) Lead() int {
	status := m.Status()
	score := status.Scores[leadingSeat(m.Match)]
	if status.Phase == game.Over {
		return score - m.Ghost.Final
	}
	return score - m.Ghost.shown.Status().Scores[m.Ghost.seat]
}
