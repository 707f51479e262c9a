package race

import (
	"slices"

	"cellcade/game"
)

// Square is what happens to a token that lands somewhere alone.
type Square int

// The kinds of square.
const (
	Plain Square = iota
	Mine
	Rest
	Frisbee
)

const (
	classicLength = 100
	dieFaces      = 6
)

// feature is one kind of special square.
type feature struct {
	name            string
	square          Square
	chosen, classic []int
}

func (s *Settings) features() []feature {
	return []feature{
		{"mines", Mine, s.Mines, []int{3, 23, 35, 47, 52, 66, 79, 82, 93}},
		{"rests", Rest, s.Rests, []int{7, 26, 55, 69, 88}},
		{"frisbees", Frisbee, s.Frisbees, []int{9, 33, 59, 85}},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	owners := map[int]string{}
	for _, f := range s.features() {
		for _, at := range f.chosen {
			if at >= s.Length-1 {
				return game.Conflict([]string{f.name, "length"}, OffTrack, at, s.Length, s.Length-2)
			}
			if owner, taken := owners[at]; taken {
				return game.Conflict([]string{f.name, owner}, SquareTaken, at)
			}
			owners[at] = f.name
		}
	}
	if trap, trapped := s.trap(s.fixed()); trapped {
		return game.Conflict([]string{"mines", "rests", "mine_back"}, Impassable, trap)
	}
	return nil
}

// fixed returns the part of the track that does not depend on the seed.
// Chosen squares take the place of classic ones.
func (s *Settings) fixed() []Square {
	track := make([]Square, s.Length)
	for _, f := range s.features() {
		for _, at := range f.classic {
			if f.chosen == nil && s.Length == classicLength && track[at] == Plain {
				track[at] = f.square
			}
		}
		for _, at := range f.chosen {
			track[at] = f.square
		}
	}
	return track
}

// layOut scatters the auto squares as densely as on the classic track, and
// never side by side or so as to make a trap.
func (s *Settings) layOut(seed uint64) []Square {
	track, rng := s.fixed(), game.NewRNG(seed, 1)
	for _, f := range s.features() {
		if f.chosen != nil || s.Length == classicLength {
			continue
		}
		wanted := (len(f.classic)*s.Length + classicLength/2) / classicLength
		for tries := s.Length * 4; wanted > 0 && tries > 0; tries-- {
			at := 1 + rng.Below(s.Length-2)
			if max(track[at-1], track[at], track[at+1]) != Plain {
				continue
			}
			track[at] = f.square
			if _, trapped := s.trap(track); trapped {
				track[at] = Plain
			} else {
				wanted--
			}
		}
	}
	return track
}

// walk returns where a roll lands, and where that square then sends the token.
func (s *Settings) walk(track []Square, from, roll int) (landed, to int) {
	last := len(track) - 1
	landed = min(from+roll, last)
	anchor := landed
	if s.EffectsFrom == FromStart {
		anchor = from
	}
	switch square := track[landed]; {
	case square == Mine:
		return landed, max(anchor-s.MineBack, 0)
	case square == Frisbee:
		return landed, min(anchor+s.FrisbeeAhead, last)
	case square == Rest && s.Rest == Cancel:
		return landed, from
	}
	return landed, landed
}

// trap returns the furthest square that a token can reach but never finish from.
func (s *Settings) trap(track []Square) (square int, trapped bool) {
	forwards, backwards := make([][]int, len(track)), make([][]int, len(track))
	for from := range len(track) - 1 {
		for roll := 1; roll <= dieFaces; roll++ {
			_, to := s.walk(track, from, roll)
			forwards[from], backwards[to] = append(forwards[from], to), append(backwards[to], from)
		}
	}
	finishes := reach(backwards, len(track)-1)
	for square, reached := range slices.Backward(reach(forwards, 0)) {
		if reached && !finishes[square] {
			return square, true
		}
	}
	return 0, false
}

func reach(links [][]int, start int) []bool {
	reached := make([]bool, len(links))
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !reached[at] {
			reached[at] = true
			queue = append(queue, links[at]...)
		}
	}
	return reached
}
