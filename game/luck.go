package game

import (
	"math/bits"
	"math/rand/v2"
)

// Luck is a seeded generator. It is a plain value, so a copy is a snapshot.
type Luck struct{ pcg rand.PCG }

// NewLuck returns one of a seed's independent streams.
func NewLuck(seed, stream uint64) Luck { return Luck{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1. It always takes one draw, whatever n
// is, so two players on one stream stay in step.
func (l *Luck) Below(n int) int {
	high, _ := bits.Mul64(l.pcg.Uint64(), uint64(n))
	return int(high)
}
