package race

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// planeSprites shows a plane in square pixels, largest first. 0 is its body, 1 its wings
// and 2 its window. The top two rows are clear above the nose, which is where its label goes.
var planeSprites = []canvas.Sprite{
	{"...11.....", "0..111....", "00..111...", "000000022.", ".000000000", "....111...", "...111....", "...11....."},
	{"..1....", "0.11...", "000002.", "0000000", "..11...", "..1...."},
	{"..1...", "0.11..", "000000", "..11..", "..1...", "......"},
	{"....", "0...", "0000", ".11."},
}

// pose is how a plane is turned and squeezed.
type pose struct {
	facesLeft    bool
	quarterTurns int     // clockwise
	squash       float64 // the share of its height that it has lost
}

// turn returns a sprite mirrored and rotated as the pose says.
func (p pose) turn(sprite canvas.Sprite) canvas.Sprite {
	quarterTurns := p.quarterTurns
	if p.facesLeft {
		// Upside down and then half a turn round is a mirror image.
		sprite = slices.Clone(sprite)
		slices.Reverse(sprite)
		quarterTurns += 2
	}
	for range quarterTurns % 4 {
		rotated := make(canvas.Sprite, len(sprite[0]))
		for x := range rotated {
			for _, row := range slices.Backward(sprite) {
				rotated[x] += row[x : x+1]
			}
		}
		sprite = rotated
	}
	return sprite
}

func (b *board) facing(square int) pose { return pose{facesLeft: b.grid.runsLeft(square)} }

// letter returns the letter that stands for a player. It gives way to the planes' numbers, if colour can do its job.
func (s *scene) letter(seat int) string {
	if s.state.Settings.Planes > 1 && s.Colour != term.Mono {
		return ""
	}
	return string(rune('A' + seat))
}

// planeLabel names one player's planes that are in one place: by the number that chooses it, or by how many they are.
func (s *scene) planeLabel(planes []race.PlaneID) string {
	letter := s.letter(planes[0].Seat)
	switch {
	case len(planes) > 1:
		return letter + "×" + strconv.Itoa(len(planes))
	case s.state.Settings.Planes > 1:
		return letter + strconv.Itoa(planes[0].Plane+1)
	}
	return letter
}

// paintStandingPlanes shares the air above each square among the players who are on it.
func (b *board) paintStandingPlanes() {
	for square, planes := range b.standing {
		var byPlayer [][]race.PlaneID
		for i, id := range planes {
			if i == 0 || id.Seat != planes[i-1].Seat {
				byPlayer = append(byPlayer, nil)
			}
			byPlayer[len(byPlayer)-1] = append(byPlayer[len(byPlayer)-1], id)
		}
		for i, slot := range share(b.grid.air(square), len(byPlayer)) {
			b.paintPlanes(byPlayer[i], view.InEighths(slot), b.facing(square))
		}
	}
}

// share cuts some cells into two rows, if they are tall enough, and then into columns.
// It returns as many parts as were asked for, or as there is room for.
func share(cells image.Rectangle, count int) (parts []image.Rectangle) {
	if count == 0 {
		return nil
	}
	rows := min(count, cells.Dy(), 2)
	columns := min((count+rows-1)/rows, cells.Dx())
	width, height := cells.Dx()/columns, cells.Dy()/rows
	for i := range min(count, rows*columns) {
		parts = append(parts, canvas.Box(cells.Min.X+i/rows*width, cells.Max.Y-(rows-i%rows)*height, width, height))
	}
	return parts
}

// paintFlying draws a plane that has left its square, around a point in eighths.
func (b *board) paintFlying(id race.PlaneID, centre image.Point, p pose) {
	slot := view.InEighths(b.grid.air(0))
	centre.Y = max(centre.Y, slot.Dy()/2) // so that it stays in sight
	b.paintPlanes([]race.PlaneID{id}, slot.Add(centre.Sub(view.MiddleOf(slot))), p)
}

// paintPlanes draws one player's planes as the largest sprite that fits a slot, which is in eighths, or else as a tag.
func (b *board) paintPlanes(planes []race.PlaneID, slot image.Rectangle, p pose) {
	seat, name := planes[0].Seat, b.planeLabel(planes)
	pixel := view.Pixel.Mul(b.Grain.PixelHeight())
	sizeOf := func(sprite canvas.Sprite) image.Point { return image.Pt(len(sprite[0])*pixel.X, len(sprite)*pixel.Y) }
	largest := slices.IndexFunc(planeSprites, func(sprite canvas.Sprite) bool {
		return sizeOf(sprite).X <= slot.Dx() && sizeOf(sprite).Y <= slot.Dy()
	})
	if largest < 0 {
		b.paintTag(planes, slot, p)
		return
	}
	sprite := p.turn(planeSprites[largest])
	size := sizeOf(sprite)
	corner := image.Pt(slot.Min.X+(slot.Dx()-size.X)/2, slot.Max.Y-size.Y)
	box := image.Rectangle{Max: size}.Add(canvas.Snap(corner, b.p.Coarse().Step()))
	box.Min.Y += int(p.squash * float64(size.Y))
	look := b.Tokens[seat]
	if !b.Colour.CanBlend() {
		look.Shade = look.Bg
	}
	b.p.Coarse().Sprite(box, sprite, look.Bg, look.Shade, b.Text.Fg)
	if p.quarterTurns%4 == 0 && p.squash == 0 {
		cells := canvas.CellsTouched(box)
		if !p.facesLeft {
			cells.Min.X = cells.Max.X - canvas.Width(name)
		}
		b.p.Overlay(cells.Min.X, cells.Min.Y, name, b.Names[seat].Fg)
	}
}

// paintTag draws planes as their label and an arrowhead, in the bottom row of a slot.
// One cell never gets a number, or neighbours would read as a longer one.
func (b *board) paintTag(planes []race.PlaneID, slot image.Rectangle, p pose) {
	seat, name, width := planes[0].Seat, b.planeLabel(planes), slot.Dx()/canvas.Eighths
	arrow, text := "►", name+"►"
	if p.facesLeft {
		arrow, text = "◄", "◄"+name
	}
	briefest := cmp.Or(b.letter(seat), arrow)
	if width == 1 {
		text = briefest
	}
	corner := view.CellOf(image.Pt(slot.Min.X+canvas.Eighths/2, slot.Max.Y-canvas.Eighths/2))
	tag := widget.Styled(b.Tokens[seat].Ink, firstToFit(width, text, name, briefest))
	label(b.p, canvas.Box(corner.X, corner.Y, width, 1), tag)
}
