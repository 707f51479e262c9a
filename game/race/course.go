package race

// Square is what happens to a plane that lands somewhere with no rival on it.
type Square int

// The kinds of square.
const (
	Plain Square = iota
	Mine
	Rest
	Frisbee
)

// DieFaces is the highest roll.
const DieFaces = 6

// Course is a track and the rules for moving along it. It does not change during a race.
type Course struct {
	Settings Settings
	Track    []Square
}

// Goal returns the last square.
func (c *Course) Goal() int { return len(c.Track) - 1 }

// walk returns where a roll lands, and where that square then sends the plane.
func (c *Course) walk(from, roll int) (landed, to int) {
	landed = min(from+roll, c.Goal())
	anchor := landed
	if c.Settings.EffectsFrom == FromStart {
		anchor = from
	}
	square := c.Track[landed]
	switch {
	case square == Mine:
		return landed, max(anchor-c.Settings.MineBack, 0)
	case square == Frisbee:
		return landed, min(anchor+c.Settings.FrisbeeAhead, c.Goal())
	case square == Rest && c.Settings.Rest == Cancel:
		return landed, from
	}
	return landed, landed
}

// findTrap returns the furthest square that a plane can reach but never finish from.
func (c *Course) findTrap() (square int, found bool) {
	forwards := make([][]int, len(c.Track))
	backwards := make([][]int, len(c.Track))
	for from := range c.Goal() {
		for roll := 1; roll <= DieFaces; roll++ {
			_, to := c.walk(from, roll)
			forwards[from] = append(forwards[from], to)
			backwards[to] = append(backwards[to], from)
		}
	}
	canReach := reachable(forwards, 0)
	canFinish := reachable(backwards, c.Goal())
	for square := c.Goal(); square >= 0; square-- {
		if canReach[square] && !canFinish[square] {
			return square, true
		}
	}
	return 0, false
}

// reachable marks the squares that a breadth-first search along the links finds.
func reachable(links [][]int, start int) []bool {
	reached := make([]bool, len(links))
	queue := []int{start}
	for len(queue) > 0 {
		square := queue[0]
		queue = queue[1:]
		if !reached[square] {
			reached[square] = true
			queue = append(queue, links[square]...)
		}
	}
	return reached
}
