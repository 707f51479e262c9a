package race

import (
	"image"
	"slices"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// raceArt is one thing on the board, in each form that a terminal or a window may call for.
// In a sprite, 0 is the body, 1 its lit side, 2 its shaded side, 3 a mark on it, 4 black and 5 a flame.
type raceArt struct {
	glyph   string           // for a square of one row, and for the legend
	letters [2]string        // for a terminal that cannot draw its pixels
	sprites [3]canvas.Sprite // for squares of 4, 6 and 8 pixels, each of which is half a cell
	slender canvas.Sprite    // if set, it replaces the smallest where a row can be an eighth of a cell
}

var racePlaneArt = raceArt{
	letters: [2]string{`|\_ `, `|__>`},
	slender: canvas.Sprite{
		"..1..", "..1..", "..1..", "..1..", "1.1..", "1.1..", "1.11.", "11111",
		"22222", "2.22.", "2.2..", "2.2..", "..2..", "..2..", "..2..", "..2..",
	},
	sprites: [3]canvas.Sprite{
		{"..1..", "1.1..", "00000", "2.2..", "..2.."},
		{"..1...", "1.11..", "000000", "2.22..", "..2..."},
		{"..11....", "...11...", "1..111..", "00000000", "2..222..", "...22...", "..22...."},
	},
}

var racePlaneLettersLeft = [2]string{` _/|`, `<__|`}

var raceSquareArt = map[race.Square]raceArt{
	race.Mine: {
		glyph:   "✸",
		letters: [2]string{` _/*`, `(_) `},
		slender: canvas.Sprite{
			"...5", "...5", "...5", ".4.5", ".4..", "444.", "444.", "444.",
			"444.", "444.", "444.", "444.", "444.", ".4..", ".4..", "....",
		},
		sprites: [3]canvas.Sprite{
			{"...5", ".44.", ".44.", "...."},
			{"....5.", "..44..", ".4344.", ".4444.", "..44..", "......"},
			{"......5.", "....33..", "..444...", ".43444..", ".44444..", ".44444..", "..444...", "........"},
		},
	},
	race.Rest: {
		glyph:   "☾",
		letters: [2]string{`  Z `, ` z  `},
		sprites: [3]canvas.Sprite{
			{".33.", "33..", "33..", ".333"},
			{"......", "..33..", ".33...", ".33...", "..333.", "......"},
			{"........", "..333...", ".333..5.", ".33.....", ".33.....", ".333..3.", "..3333..", "........"},
		},
	},
	race.Frisbee: {
		glyph:   "◎",
		letters: [2]string{`.--.`, `'--'`},
		slender: canvas.Sprite{
			".33.", ".33.", "3333", "1111", ".11.", ".11.",
		},
		sprites: [3]canvas.Sprite{
			{".33.", "3333"},
			{".3333.", "331133", ".3333."},
			{"........", "....333.", "..33113.", ".311113.", ".31133..", ".333....", "........", "........"},
		},
	},
}

const raceGoalGlyph, raceGhostGlyph = "★", "◇"

// racePose is how a picture is turned and squeezed.
type racePose struct {
	facesLeft    bool
	quarterTurns int     // clockwise
	squash       float64 // the share of its height that it has lost
}

// raceMirrored returns a sprite that faces the other way.
func raceMirrored(sprite canvas.Sprite) canvas.Sprite {
	mirrored := make(canvas.Sprite, len(sprite))
	for y, row := range sprite {
		pixels := []byte(row)
		slices.Reverse(pixels)
		mirrored[y] = string(pixels)
	}
	return mirrored
}

// raceRotated returns a sprite turned a quarter clockwise.
func raceRotated(sprite canvas.Sprite) canvas.Sprite {
	rotated := make(canvas.Sprite, len(sprite[0]))
	for x := range rotated {
		for _, row := range slices.Backward(sprite) {
			rotated[x] += row[x : x+1]
		}
	}
	return rotated
}

// pixelScale returns the width of a sprite's pixel in cells. Without half blocks it has to be a whole row high.
func (b *raceBoard) pixelScale() int {
	if b.grid.square.Y >= 6 || b.Grain == term.WholeCells {
		return 2
	}
	return 1
}

// hasSprites reports whether pictures are drawn in pixels and not in letters.
func (b *raceBoard) hasSprites() bool {
	return b.grid.square.Y/b.pixelScale() > 1 && b.Colour != term.Mono
}

// raceOneColour returns the look of a thing with no shading.
func raceOneColour(colour canvas.Colour) theme.Shaded {
	return theme.Shaded{Ink: canvas.Ink{Fg: colour, Bg: colour}, Light: colour, Shade: colour}
}

// sprite draws the most detailed form of a picture that fits a square.
func (b *raceBoard) sprite(art raceArt, centre image.Point, pose racePose, look theme.Shaded) {
	scale := b.pixelScale()
	pixel := image.Pt(canvas.Eighths, canvas.Eighths/2).Mul(scale)
	sprite := art.sprites[min(b.grid.square.Y/scale-2, len(art.sprites)-1)]
	upright := pose.quarterTurns%2 == 0
	if art.slender != nil && b.grid.square.Y == 2 && b.Grain == term.EighthBlocks && upright {
		sprite = art.slender
		pixel.Y = 1
	}
	if pose.facesLeft {
		sprite = raceMirrored(sprite)
	}
	for range pose.quarterTurns % 4 {
		sprite = raceRotated(sprite)
	}
	size := image.Pt(len(sprite[0])*pixel.X, len(sprite)*pixel.Y)
	box := image.Rectangle{Max: size}.Add(b.snap(centre.Sub(size.Div(2))))
	box.Min.Y += int(pose.squash * float64(size.Y))
	b.p.Fine().Sprite(box, sprite, look.Bg, look.Light, look.Shade, look.Fg, b.Flash.Fg, b.Tokens[0].Bg)
}

// snap rounds a point to a whole cell across, and down to half a cell if there are half blocks, to keep sprites sharp.
func (b *raceBoard) snap(at image.Point) image.Point {
	width, height := canvas.Eighths, max(canvas.Eighths/2, int(b.Grain))
	return image.Pt((at.X+width/2)&^(width-1), (at.Y+height/2)&^(height-1))
}

// letters draws the form of a picture that needs only text.
func (b *raceBoard) letters(lines [2]string, centre image.Point, ink canvas.Ink) {
	corner := view.CellOf(centre).Sub(image.Pt(len(lines[0])/2, 1))
	for y, line := range lines {
		b.p.Text(corner.X, corner.Y+y, line, ink)
	}
}
