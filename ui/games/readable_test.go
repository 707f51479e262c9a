package games

import (
	"fmt"
	"reflect"
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// checkColours checks that every colour in a struct suits the terminal, and that every ink can be read.
func checkColours[T any](t *testing.T, coloursOf func(*theme.Theme) *T) {
	check := func(t *testing.T, loaded *theme.Theme) {
		walk("colours", reflect.ValueOf(*coloursOf(loaded)), func(path string, v reflect.Value) {
			switch v.Type() {
			case reflect.TypeFor[canvas.Colour]():
				if colour := canvas.Colour(v.Uint()); !suits(colour, loaded) {
					t.Errorf("%s is %x, which is unset or is not for this terminal", path, colour)
				}
			case reflect.TypeFor[canvas.Ink]():
				fg, bg := canvas.Colour(v.FieldByName("Fg").Uint()), canvas.Colour(v.FieldByName("Bg").Uint())
				if !isReadable(canvas.Ink{Fg: fg, Bg: bg, Bold: v.FieldByName("Bold").Bool()}, loaded) {
					t.Errorf("%s is %x on %x, which cannot be read", path, fg, bg)
				}
			}
		})
	}
	t.Run("RGB", func(t *testing.T) { inEachScheme(t, check) })
	t.Run("eight colours", func(t *testing.T) { runOn(t, builtIn, term.Abilities{Colour: term.OwnColours}, check) })
	runOn(t, []string{"terminal", "mono"}, term.Abilities{Colour: term.TrueColour}, check)
}

// walk visits a value and all that is in it, so that a new entry cannot go unchecked.
func walk(path string, v reflect.Value, visit func(string, reflect.Value)) {
	visit(path, v)
	switch {
	case v.Type() == reflect.TypeFor[canvas.ConsolePalette]():
		// These only repeat the other entries.
	case v.Kind() == reflect.Struct:
		for field, inner := range v.Fields() {
			walk(path+"."+field.Name, inner, visit)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i), visit)
		}
	}
}

func suits(colour canvas.Colour, t *theme.Theme) bool {
	isDefault := colour == canvas.Paper || colour == canvas.Pen
	switch {
	case t.Colour.IsRGB():
		return colour.IsRGB()
	case t.Colour == term.Mono:
		return isDefault
	case t.Page == canvas.Paper:
		return isDefault || colour <= canvas.Bright+canvas.White
	}
	return colour <= canvas.White
}

// eightColours is how the terminal's own colours look on a VGA console and in xterm.
var eightColours = [][8]uint32{
	{0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa},
	{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5},
}

func isReadable(ink canvas.Ink, t *theme.Theme) bool {
	if t.Colour.IsRGB() {
		least := 4.5
		if t.Scheme.HighContrast {
			least = 7
		}
		return ink.Fg.Contrast(ink.Bg) >= least && ink.Fg.In256().Contrast(ink.Bg.In256()) >= least
	}
	if t.Page == canvas.Paper {
		return ink.Fg != ink.Bg // the user has chosen how these look
	}
	// Bold turns black to grey. It gets no credit for brightening, which some console fonts do not show.
	if max(ink.Fg, ink.Bg) > canvas.White || (ink.Bold && ink.Fg == canvas.Black) {
		return false
	}
	for _, looks := range eightColours {
		if canvas.RGB(looks[ink.Fg]).Contrast(canvas.RGB(looks[ink.Bg])) < 3 {
			return false
		}
	}
	return true
}

// checkApart checks that any two of some RGB colours are a distance apart in Oklab, and half of that in 256 colours.
func checkApart(t *testing.T, gap float64, colours ...canvas.Colour) {
	t.Helper()
	for i, a := range colours {
		for j, b := range colours[:i] {
			exact := a.Oklab().Distance(b.Oklab())
			in256 := a.In256().Oklab().Distance(b.In256().Oklab())
			if exact < gap || in256 < gap/2 {
				t.Errorf("colours %d and %d, %x and %x, are %.3f apart, and %.3f in 256", j, i, b, a, exact, in256)
			}
		}
	}
}
