package snake

import "image"

// tour steers a lone snake on an open board along a loop through every square.
// A body that lies in the loop's order can always follow its tail, so the snake
// may skip ahead as long as it passes neither its tail nor an apple.
func (v *sight) tour() (best image.Point, ok bool) {
	if v.rival.Body != nil || v.room < len(v.squares) {
		return best, false
	}
	body, lap, here := v.self.Body, v.lap(), v.place(v.self.Head())
	ahead := func(p image.Point) int { return wrap(v.place(p)-here-1, lap) + 1 }
	toTail, toApple := ahead(body[0]), lap
	for _, apple := range v.all(Apple) {
		toApple = min(toApple, ahead(apple))
	}
	// Skipped squares are no room to grow into, and once half the board is
	// covered the apples that fall on them cost more laps than skipping saves.
	maySkip := v.self.growth == 0 && len(body) <= lap/2
	farthest := 0
	for _, heading := range v.self.choices() {
		to := v.next(v.self.Head(), heading)
		if v.At(to) >= Wall && to != body[0] {
			continue
		}
		n := ahead(to)
		switch {
		case n > 1 && (!maySkip || n >= min(toTail, lap-1)): // one short of a lap would face backwards
		case n == toTail && to != body[0] && len(body) < v.room-1: // the tail's stand-in is only for the last apple
		case n == toApple && v.At(to) == Apple:
			return heading, true
		case n > farthest && (n < toApple || n == 1):
			best, farthest = heading, n
		}
	}
	return best, farthest > 0
}

// lap returns the length of the loop, which on a grid has to be even.
func (b *Board) lap() int { return len(b.squares) &^ 1 }

// place numbers the squares along the loop. It winds down the rows, ending
// rightwards, and returns up the last column. An odd height is made up by
// weaving the top two rows together. If the width is odd too, the corner is
// left over, and shares a place with the square that it can stand in for.
func (b *Board) place(p image.Point) int {
	if len(b.squares)%2 == 1 && p == (image.Point{}) {
		p = image.Pt(1, 1)
	}
	across := b.Width - 1
	fromRight, spare := across-1-p.X, len(b.squares)%2
	switch {
	case p.X == across:
		return b.lap() - 1 - p.Y
	case b.Height%2 == 1 && p.Y < 2:
		return 2*fromRight + (fromRight+p.Y)%2
	case (b.Height-p.Y)%2 == 0:
		return p.Y*across + fromRight - spare
	}
	return p.Y*across + p.X - spare
}
