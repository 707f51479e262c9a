package store

import (
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// model is what the store should hold. It keeps every game for ever, and sorts them all to make a table.
type model struct{ games []*modelGame }

// stage is where a game is.
type stage int

const (
	playing  stage = iota
	left           // the player has left it, and it waits for the disk
	saved          // it can be resumed
	finished       // it never changes again
)

type modelGame struct {
	id      string
	header  game.Header
	stage   stage
	givenUp bool
	inputs  []game.Input // as the running program knows them
	onDisk  []game.Input // what a kill would leave; nil if nothing
	behind  bool         // whether the save has to be written

	replayed *game.Match // the latest result of replay
}

func (g *modelGame) replay(inputs []game.Input) *game.Match {
	if g.replayed == nil || !slices.Equal(g.replayed.Inputs, inputs) {
		g.replayed = must(twenty48.Game.Replay(&game.Record{Header: g.header, Inputs: inputs}, len(inputs)))
	}
	return g.replayed
}

func (g *modelGame) isInMemory() bool { return g.stage == playing || g.stage == left }

// shown returns the inputs that the tables go by.
func (g *modelGame) shown() []game.Input {
	if g.stage == playing {
		return g.onDisk
	}
	return g.inputs
}

// putAway moves a game on once its save is up to date.
func (g *modelGame) putAway() {
	g.stage = saved
	if g.givenUp || g.replay(g.inputs).Status().Phase == game.Over {
		g.stage = finished
	}
}

// write does what the program does whenever it can.
func (m *model) write(diskFull bool) {
	for _, g := range m.games {
		if g.isInMemory() && !diskFull {
			g.onDisk = g.inputs
			g.behind = false
		}
		if g.stage == left && !g.behind {
			g.putAway()
		}
	}
}

// kill loses whatever is not on disk.
func (m *model) kill() {
	for _, g := range m.games {
		if g.isInMemory() {
			*g = modelGame{id: g.id, header: g.header, inputs: g.onDisk, onDisk: g.onDisk}
			g.putAway()
		}
	}
	m.games = slices.DeleteFunc(m.games, func(g *modelGame) bool { return g.inputs == nil })
}

// restore puts an earlier save back.
func (g *modelGame) restore(inputs []game.Input) {
	switch {
	case g.stage == saved:
		g.inputs = inputs
		g.onDisk = inputs
	case g.isInMemory():
		g.behind = true
		g.onDisk = nil // a save that is no beginning of the open game is set aside
		if len(inputs) <= len(g.inputs) && slices.Equal(inputs, g.inputs[:len(inputs)]) {
			g.onDisk = inputs
		}
	}
}

// scoreIn returns a game's score for the assisted table, or for the other.
func scoreIn(match *game.Match, assisted bool) int {
	switch {
	case match.Assisted == assisted:
		return match.Status().Scores[0]
	case match.Assisted:
		return match.Unaided[0]
	}
	return 0
}

func (m *model) tenBest(assisted bool) (scores []int) {
	for _, g := range m.games {
		score := scoreIn(g.replay(g.shown()), assisted)
		if score > 0 {
			scores = append(scores, score)
		}
	}
	slices.Sort(scores)
	slices.Reverse(scores)
	return scores[:min(len(scores), TableLength)]
}

// bestFinished returns the finished games that fewer than ten others equal or beat, in either table.
func (m *model) bestFinished() (best []*modelGame) {
	games := slices.DeleteFunc(slices.Clone(m.games), func(g *modelGame) bool { return g.stage != finished })
	for _, assisted := range []bool{false, true} {
		score := func(g *modelGame) int { return scoreIn(g.replay(g.inputs), assisted) }
		slices.SortFunc(games, func(a, b *modelGame) int { return score(b) - score(a) })
		runnerUp := 0
		if len(games) > TableLength {
			runnerUp = score(games[TableLength])
		}
		for _, g := range games {
			if score(g) > runnerUp {
				best = append(best, g)
			}
		}
	}
	return best
}

func (m *model) played() (count int) {
	for _, g := range m.games {
		if len(g.shown()) > 0 {
			count++
		}
	}
	return count
}
