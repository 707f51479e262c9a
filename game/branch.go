package game

import "time"

// Branch starts an assisted game where a record stood after its first inputs, just before the next one.
// It plays under the record's revision of the rules, and leaves the record alone.
func (g *Game) Branch(record *Record, inputs int, players []string, started time.Time) (*Match, error) {
	steps := record.Steps()
	if inputs < len(record.Inputs) {
		steps = inputs + record.Inputs[inputs].Tick
	}
	branch := *record
	branch.Origin = Branched
	branch.Players = players
	branch.Started = started
	return g.Replay(&branch, steps)
}
