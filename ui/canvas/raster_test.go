package canvas

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"cellcade/ui/term"
)

func TestAnEdgeIsAsFineAsTheBlocksAllow(t *testing.T) {
	cases := []struct {
		blocks term.Grain
		box    image.Rectangle
		want   string
	}{
		{term.EighthBlocks, Box(3, 0, 14, 8), "▍ ▏"},
		{term.EighthBlocks, Box(0, 5, 16, 3), "▃▃"},
		{term.EighthBlocks, Box(0, 0, 8, 1), "▇"},
		{term.HalfBlocks, Box(3, 0, 14, 8), "▌"},
		{term.HalfBlocks, Box(0, 5, 16, 3), "▀▀"},
		{term.EighthBlocks, Box(0, 4, 16, 4), "▀▀"},
		{term.WholeCells, Box(3, 0, 14, 8), ""},
	}
	for _, c := range cases {
		canvas, _ := newTestCanvas(term.OwnColours, c.blocks)
		paint(canvas, func(p Painter) { p.Fine().Rect(c.box, testRed) })
		if got := topRow(canvas); got != c.want {
			t.Errorf("%v in steps of %d: got %q, want %q", c.box, c.blocks, got, c.want)
		}
	}
}

// sampleAt returns the colour that a frame shows at a point in eighths.
func sampleAt(canvas *Canvas, x, y int) Colour {
	shown := canvas.resolved(*canvas.cellAt(x/Eighths, y/Eighths))
	if shown.glyph.foreground()&rowMask(y%Eighths, y%Eighths+1)&columnMask(x%Eighths, x%Eighths+1) != 0 {
		return shown.ink.Fg
	}
	return shown.ink.Bg
}

func TestAnUprightBarIsExactAtAnyEighth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bar := Box(rapid.IntRange(-8, 64).Draw(t, "left"), 0, rapid.IntRange(Eighths, 40).Draw(t, "width"), 16)
		canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
		paint(canvas, func(p Painter) { p.Fine().Rect(bar, testRed) })
		for x := range 64 {
			if (sampleAt(canvas, x, 3) == testRed) != image.Pt(x, 3).In(bar) {
				t.Fatalf("eighth %d is wrong in %q", x, topRow(canvas))
			}
		}
	})
}

func TestShapesStayInTheirArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string) int { return rapid.IntRange(-20, 60).Draw(t, name) }
		area := Box(2, 0, 3, 1)
		canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
		paint(canvas, func(p Painter) {
			raster := p.Within(area).Fine()
			for i := range 4 {
				box := Box(number("x"), number("y"), number("width"), number("height"))
				raster.Disc(box, RGB(uint32(0x10+i)))
				raster.Rect(box.Add(image.Pt(3, 1)), RGB(uint32(0x1000+i)))
				raster.Sprite(box, Sprite{"0.", ".1"}, testRed, testBlue)
			}
		})
		for i, drawn := range canvas.frame {
			if !image.Pt(i%8, i/8).In(area) && drawn != blankCell(testBlack) {
				t.Fatalf("cell %d was drawn on", i)
			}
		}
	})
}

func TestWhatABlockCannotShowIsBlendedOnlyInTrueColour(t *testing.T) {
	for colours, want := range map[term.Depth]Colour{term.TrueColour: RGB(0xbf0000), term.Colours256: testRed} {
		canvas, _ := newTestCanvas(colours, term.WholeCells)
		paint(canvas, func(p Painter) { p.Fine().Rect(Box(0, 0, 6, 8), testRed) })
		if got := sampleAt(canvas, 0, 0); got != want {
			t.Errorf("in %d colours: got %x, want %x", colours, got, want)
		}
	}
}

func TestOverlayKeepsWhatIsBehindIt(t *testing.T) {
	canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
	paint(canvas, func(p Painter) {
		p.Clear(Box(1, 0, 1, 1), testBlue)
		p.Overlay(0, 0, "ab", testRed)
	})
	_, first := canvas.At(0, 0)
	_, second := canvas.At(1, 0)
	if topRow(canvas) != "ab" || first.Bg != testBlack || second.Bg != testBlue {
		t.Errorf("it shows %q on %x and %x", topRow(canvas), first.Bg, second.Bg)
	}
}

func TestBlend(t *testing.T) {
	cases := []struct {
		from, to Colour
		amount   float64
		want     Colour
	}{
		{testRed, testBlue, 0, testRed},
		{testRed, testBlue, 0.5, RGB(0x800080)},
		{testRed, testBlue, 7, testBlue},
		{Paper, Red, 0.4, Paper},
		{Paper, Red, 0.6, Red},
		{Red, testBlue, 1, Red},
		{testRed, Black, 0, testRed},
	}
	for _, c := range cases {
		if got := c.from.Blend(c.to, c.amount); got != c.want {
			t.Errorf("%+v: got %x", c, got)
		}
	}
}

func TestACoarseDiscIsRoundAndUsesOnlyHalfBlocks(t *testing.T) {
	canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
	paint(canvas, func(p Painter) { p.Coarse().Disc(Box(1, 1, 4*Eighths, 2*Eighths), testRed) })
	for y, row := range []string{".##.", "####", "####", ".##."} {
		for x := range len(row) * Eighths {
			for sample := range Eighths / 2 {
				if red := sampleAt(canvas, x, y*Eighths/2+sample) == testRed; red != (row[x/Eighths] == '#') {
					t.Fatalf("%d eighths across half row %d: red is %v", x, y, red)
				}
			}
		}
	}
}
