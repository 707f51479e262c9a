package game

import (
	"math/bits"
	"math/rand/v2"
)

// RNG is a seeded generator. It is a plain value, so a copy is a snapshot.
type RNG struct{ pcg rand.PCG }

// NewRNG returns one of a seed's independent streams.
func NewRNG(seed, stream uint64) RNG { return RNG{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1. It always takes one draw, whatever n
// is, so two players on one stream stay in step.
func (r *RNG) Below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}
