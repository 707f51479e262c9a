// Package theme is the palettes and the glyph sets.
//
// A scheme is ten RGB colours, built in or read from a base16 file, and the shared
// colours and each game's own are derived from it. Terminals that cannot show RGB get a flat palette instead.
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
	rgb     *Scheme        // nil if the theme uses only the terminal's own colours
	flat    func() Palette // for that case, and for a terminal that cannot show RGB; nil for no colour
	onLight *Source        // unless it is nil, it stands in on a terminal that says that it is light
}

// Read returns a built-in theme, or else the one in the base16 file at that path. Any error is a [*FileError].
func Read(nameOrPath string) (Source, error) {
	switch nameOrPath {
	case "mono":
		return Source{}, nil
	case "terminal":
		return Source{flat: terminalPalette}, nil
	case "auto":
		// Either theme paints its own page, so a wrong guess is harmless.
		auto := builtInSource("dark")
		auto.onLight = new(builtInSource("light"))
		return auto, nil
	}
	if _, ok := schemes[nameOrPath]; ok {
		return builtInSource(nameOrPath), nil
	}
	fromFile, err := readBase16(nameOrPath)
	if err != nil {
		return Source{}, err
	}
	standIn := flatSchemes["dark"]
	if fromFile.IsLight() {
		standIn = flatSchemes["light"]
	}
	return Source{rgb: &fromFile, flat: standIn.palette}, nil
}

func builtInSource(name string) Source {
	return Source{rgb: new(schemes[name]), flat: flatSchemes[name].palette}
}

// Fit returns the theme as a terminal can show it. The glyphs are "auto" or the name of a set.
func (s Source) Fit(glyphs string, terminal term.Abilities) *Theme {
	if terminal.IsLight && s.onLight != nil {
		s = *s.onLight
	}
	t := &Theme{Glyphs: chooseGlyphs(glyphs, terminal), Terminal: terminal}
	t.Display = term.Display{Colour: s.depth(terminal), Grain: t.Glyphs.grain(terminal), Motion: term.FullMotion}
	switch t.Colour {
	case term.Mono:
		t.Palette = monoPalette()
	case term.OwnColours:
		t.Palette = s.flat()
	default:
		t.Palette = derive(*s.rgb)
	}
	return t
}

// depth returns the most colours that both the theme and a terminal have.
func (s Source) depth(terminal term.Abilities) term.Depth {
	switch {
	case s.flat == nil:
		return term.Mono
	case s.rgb == nil:
		return min(terminal.Colour, term.OwnColours)
	}
	return terminal.Colour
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
