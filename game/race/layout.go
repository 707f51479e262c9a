package race

import "cellcade/game"

// The faults of a track that cannot be laid out.
const (
	OffTrack    game.Fault = "square off the track" // quotes the square, the length and the last square allowed
	SquareTaken game.Fault = "square taken"         // quotes the square
	Impassable  game.Fault = "track impassable"     // quotes the square that no roll leads on from
)

const classicLength = 100

// feature is one kind of special square.
type feature struct {
	setting string
	square  Square
	chosen  []int // nil for auto
	classic []int // where it is on the classic track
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
				return game.Conflict([]string{f.setting, "length"}, OffTrack, at, s.Length, s.Length-2)
			}
			if owner, taken := owners[at]; taken {
				return game.Conflict([]string{f.setting, owner}, SquareTaken, at)
			}
			owners[at] = f.setting
		}
	}
	if trap, ok := s.fixedCourse().findTrap(); ok {
		return game.Conflict([]string{"mines", "rests", "mine_back"}, Impassable, trap)
	}
	return nil
}

// fixedCourse returns the part of the course that does not depend on the seed.
// Chosen squares take the place of classic ones.
func (s *Settings) fixedCourse() *Course {
	track := make([]Square, s.Length)
	for _, f := range s.features() {
		isClassic := f.chosen == nil && s.Length == classicLength
		for _, at := range f.classic {
			if isClassic && track[at] == Plain {
				track[at] = f.square
			}
		}
		for _, at := range f.chosen {
			track[at] = f.square
		}
	}
	return &Course{Settings: *s, Track: track}
}

// layOut returns the whole course. On any length but the classic one, the seed places the auto squares.
func (s *Settings) layOut(seed uint64) *Course {
	course := s.fixedCourse()
	rng := game.NewRNG(seed, trackStream)
	for _, f := range s.features() {
		if f.chosen == nil && s.Length != classicLength {
			course.scatter(f, &rng)
		}
	}
	return course
}

// scatter places a feature as densely as on the classic track, never beside
// another special square or so as to make a trap. It places fewer if there is no room.
func (c *Course) scatter(f feature, rng *game.RNG) {
	length := len(c.Track)
	wanted := (len(f.classic)*length + classicLength/2) / classicLength
	for tries := 4 * length; wanted > 0 && tries > 0; tries-- {
		at := 1 + rng.Below(length-2)
		if c.Track[at-1] != Plain || c.Track[at] != Plain || c.Track[at+1] != Plain {
			continue
		}
		c.Track[at] = f.square
		if _, ok := c.findTrap(); ok {
			c.Track[at] = Plain
		} else {
			wanted--
		}
	}
}
