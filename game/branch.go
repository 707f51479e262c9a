package game

import (
	"hash/crc32"
	"time"
)

// Branch starts an assisted game where a record stood after its first inputs, just before the next one.
// It plays under the record's revision of the rules, and leaves the record alone.
func (g *Game) Branch(record *Record, inputs int, players []string, started time.Time) (*Match, error) {
	steps := record.Steps()
	if inputs < len(record.Inputs) {
		steps = inputs + record.Inputs[inputs].Tick
	}
	branch := *record
	branch.Origin = Branched
	branch.RivalSum = 0
	branch.Players = players
	branch.Started = started
	return g.Replay(&branch, steps)
}

// ChallengeHeader returns the header of a game against the record's ghost, for [Game.StartRevision].
func (r *Record) ChallengeHeader(players []string, started time.Time) Header {
	header := r.Header
	header.Origin = Challenge
	header.RivalSum = crc32.ChecksumIEEE(r.Text())
	header.Players = players
	header.Started = started
	return header
}
