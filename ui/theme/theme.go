// Package theme is the palettes and the glyph sets.
//
// A scheme is ten RGB colours, built in or read from a base16 file, and the shared colours and each
// game's own are derived from it. Terminals that cannot show RGB get a flat palette instead.
// A game makes its colours with the methods of [Scheme], inside [Cached].
package theme

import (
	"cellcade/ui/canvas"
	"cellcade/ui/term"
)

// Theme is a palette and a glyph set that suit a terminal.
type Theme struct {
	Palette
	term.Display
	Glyphs   Glyphs
	Terminal term.Abilities
}

// Load is [Read] and then [Source.Fit].
func Load(nameOrPath, glyphs string, terminal term.Abilities) (*Theme, error) {
	source, err := Read(nameOrPath)
	if err != nil {
		return nil, err
	}
	return source.Fit(glyphs, terminal), nil
}

// Source is a theme that has been read, and has still to be fitted to a terminal.
type Source struct {
	name   string // of a built-in theme; for a file, the one that stands in for it in eight colours
	scheme Scheme
}

// Read returns a built-in theme, or else the one in the base16 file at that path. Any error is a [*FileError].
func Read(nameOrPath string) (Source, error) {
	switch nameOrPath {
	case "auto", "dark", "light", "contrast", "terminal", "mono":
		return Source{nameOrPath, schemes[nameOrPath]}, nil
	}
	scheme, err := readBase16(nameOrPath)
	return Source{darkOrLight(scheme.IsLight()), scheme}, err
}

func darkOrLight(isLight bool) string {
	if isLight {
		return "light"
	}
	return "dark"
}

// Fit returns the theme as a terminal can show it. The glyphs are "auto" or the name of a set.
func (s Source) Fit(glyphs string, terminal term.Abilities) *Theme {
	if s.name == "auto" {
		// Either theme paints its own page, so a wrong guess is harmless.
		s.name = darkOrLight(terminal.IsLight)
		s.scheme = schemes[s.name]
	}
	t := &Theme{Glyphs: chooseGlyphs(glyphs, terminal), Terminal: terminal}
	t.Display = term.Display{Colour: terminal.Colour, Grain: t.Glyphs.grain(terminal), Motion: term.FullMotion}
	switch {
	case s.name == "mono" || terminal.Colour == term.Mono:
		t.Colour = term.Mono
		t.Palette = monoPalette()
	case s.name == "terminal" || terminal.Colour == term.OwnColours:
		t.Colour = term.OwnColours
		t.Palette = flatSchemes[s.name].palette()
	default:
		t.Palette = derive(s.scheme)
	}
	return t
}

// Look returns what a canvas needs to show the theme. Pass it to [canvas.Canvas.SetLook], at the start or on a change.
func (t *Theme) Look() canvas.Look {
	return canvas.Look{
		Display:    t.Display,
		HasBright:  t.Terminal.HasBright,
		Font:       t.Terminal.Font,
		Substitute: t.Glyphs.Substitute,
		Palette:    t.Console,
	}
}
