package snake

import (
	"cmp"
	"image"
	"slices"

	"cellcade/game/snake/grid"
)

// shortestLane holds a head and two steps in which to turn.
const shortestLane = 3

// lane is a straight run of empty squares.
type lane struct {
	from, heading image.Point
	length        int
}

func (l lane) at(n int) image.Point { return l.from.Add(l.heading.Mul(n)) }

func (l lane) area() image.Rectangle {
	ends := image.Rectangle{l.from, l.at(l.length - 1)}.Canon()
	return image.Rectangle{ends.Min, ends.Max.Add(image.Pt(1, 1))}
}

// startingLanes returns a lane for each seat, or fewer if there is no room.
// A rival's lane is the first one turned about the centre, if the walls allow.
func startingLanes(b *grid.Board, seats int) []lane {
	if seats == 1 {
		// This row is near the middle, and a cycle through every square can run rightwards along it.
		row := b.Height - 1 - b.Height/4*2
		lanes := rankedLanes(b, image.Pt(0, row), grid.Right, grid.Down)
		return lanes[:min(len(lanes), 1)]
	}
	corner := image.Pt(b.Width-1, b.Height-1)
	for _, first := range rankedLanes(b, image.Pt(0, b.Height/4), grid.Right, grid.Down) {
		twin := lane{corner.Sub(first.from), first.heading.Mul(-1), first.length}
		rivals := rankedLanes(b, twin.from, grid.Left, grid.Up)
		rivals = slices.DeleteFunc(rivals, func(l lane) bool { return l.area().Overlaps(first.area()) })
		if slices.Contains(rivals, twin) {
			return []lane{first, twin}
		}
		if len(rivals) > 0 {
			return []lane{first, rivals[0]}
		}
	}
	return nil
}

// rankedLanes returns the lanes with two headings, longest first, counting any as long as the board
// is wide as equal. Among equals, rows come before columns, and then the nearest to a square.
func rankedLanes(b *grid.Board, near, alongRows, alongColumns image.Point) []lane {
	distance := func(l lane) int {
		d := l.from.Sub(near)
		return d.X*d.X + d.Y*d.Y
	}
	nearestFirst := func(x, y lane) int { return cmp.Compare(distance(x), distance(y)) }
	longestFirst := func(x, y lane) int { return cmp.Compare(min(y.length, b.Width), min(x.length, b.Width)) }
	rows, columns := findLanes(b, alongRows), findLanes(b, alongColumns)
	slices.SortStableFunc(rows, nearestFirst)
	slices.SortStableFunc(columns, nearestFirst)
	lanes := slices.Concat(rows, columns)
	slices.SortStableFunc(lanes, longestFirst)
	return lanes
}

// findLanes returns the runs from wall to wall that a snake could start in.
func findLanes(b *grid.Board, heading image.Point) (lanes []lane) {
	for _, p := range b.All(grid.Empty) {
		if b.At(p.Sub(heading)) != grid.Wall {
			continue
		}
		l := lane{from: p, heading: heading}
		for b.At(l.at(l.length)) == grid.Empty {
			l.length++
		}
		if l.length >= shortestLane {
			lanes = append(lanes, l)
		}
	}
	return lanes
}
