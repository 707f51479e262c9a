package theme

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"cellcade/ui/term"
)

// The eight basic colours as the Linux console and xterm show them.
var (
	vga   = [8]int32{0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa}
	xterm = [8]int32{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}
)

// ratio is the contrast ratio of WCAG 2.
func ratio(a, b term.Colour, basic [8]int32) float64 {
	luminance := func(c term.Colour) (sum float64) {
		rgb := c.Token().Hex()
		if c < 8 {
			rgb = basic[c]
		}
		for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
			v := float64(rgb>>(8*i)&0xff) / 255
			if v <= 0.04045 {
				sum += weight * v / 12.92
			} else {
				sum += weight * math.Pow((v+0.055)/1.055, 2.4)
			}
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// inks finds every ink in a palette, so that a new one cannot go unchecked.
func inks(name string, v reflect.Value, found map[string]term.Ink) {
	switch ink, isInk := reflect.TypeAssert[term.Ink](v); {
	case isInk:
		found[name] = ink
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			inks(name+"."+field.Name, value, found)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			inks(fmt.Sprint(name, i), v.Index(i), found)
		}
	}
}

func TestEveryPairOfTextAndBackgroundContrasts(t *testing.T) {
	for _, c := range []struct {
		name    string
		colours int
		least   float64
	}{
		{"dark", 256, 4.5}, {"light", 256, 4.5}, {"contrast", 256, 7},
		// Without help from bold, which some console fonts do not show.
		{"dark", 8, 3}, {"light", 8, 3}, {"contrast", 8, 3},
	} {
		theme, found := Choose(c.name, "auto", term.Abilities{Colours: c.colours}), map[string]term.Ink{}
		inks(c.name, reflect.ValueOf(theme.Palette), found)
		for name, ink := range found {
			if got := min(ratio(ink.Fg, ink.Bg, vga), ratio(ink.Fg, ink.Bg, xterm)); got < c.least {
				t.Errorf("%s in %d colours: %.1f", name, c.colours, got)
			}
			if int(max(ink.Fg, ink.Bg)) >= c.colours || ink.Bold && ink.Fg == black {
				t.Errorf("%s cannot be shown in %d colours", name, c.colours)
			}
		}
		for exponent := 1; exponent < 40; exponent++ {
			if tile := theme.Tile(exponent); tile.Bg == theme.Tile(exponent+1).Bg || tile.Bg == theme.Well.Bg {
				t.Errorf("%s in %d colours: tile %d is not distinct", c.name, c.colours, 1<<exponent)
			}
		}
	}
}

func TestWithoutColoursOnlyTheDefaultsAreUsed(t *testing.T) {
	found := map[string]term.Ink{}
	inks("", reflect.ValueOf(Choose("dark", "auto", term.Abilities{}).Palette), found)
	for name, ink := range found {
		if min(ink.Fg, ink.Bg) != term.Paper || max(ink.Fg, ink.Bg) != term.Pen {
			t.Errorf("%s is %+v", name, ink)
		}
	}
}
