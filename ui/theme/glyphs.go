package theme

import (
	"cellcade/ui/term"
)

// Glyphs is a set of characters that a terminal can be trusted to show.
type Glyphs string

// The glyph sets.
const (
	Unicode Glyphs = "unicode"
	Blocks  Glyphs = "blocks"  // Unicode, with no edge finer than half a cell
	Console Glyphs = "console" // what the kernel's font and Debian's all have
	ASCII   Glyphs = "ascii"
)

func chooseGlyphs(name string, terminal term.Abilities) Glyphs {
	switch {
	case name != "auto":
		return Glyphs(name)
	case !terminal.Unicode:
		return ASCII
	case terminal.Console:
		return Console
	case terminal.NoEighths:
		return Blocks
	}
	return Unicode
}

func (g Glyphs) grain(terminal term.Abilities) term.Grain {
	switch {
	case g == Unicode:
		return term.EighthBlocks
	case g == Blocks, g == Console && terminal.Font != nil && terminal.Font.HalfBlocks:
		return term.HalfBlocks
	}
	return term.WholeCells
}

// standIns has every glyph that the screens write, and what the poorer sets show for it.
// Blocks other than the full one are left to [canvas.Raster], which uses only those that the set has.
var standIns = []struct{ unicode, console, ascii string }{
	{"─", "─", "-"}, {"│", "│", "|"},
	{"┌", "┌", "+"}, {"┐", "┐", "+"}, {"└", "└", "+"}, {"┘", "┘", "+"},
	{"←", "←", "<"}, {"→", "→", ">"}, {"↑", "↑", "^"}, {"↓", "↓", "v"},
	{"▸", ">", ">"}, {"‹", "<", "<"}, {"›", ">", ">"},
	{"█", "█", "#"}, {"▒", "▒", "%"}, {"░", "░", ":"}, {"━", "■", "="},
	{"·", "·", "."}, {"•", "•", "o"}, {"●", "■", "O"}, {"■", "■", "#"},
	{"◓", "^", "^"}, {"◐", "<", "<"}, {"◒", "v", "v"}, {"◑", ">", ">"}, {"♥", "*", "*"},
	{"♦", "♦", "*"}, {"–", "-", "-"}, {"★", "*", "*"}, {"×", "x", "x"}, {"…", "~", "~"},
	{"☼", "*", "*"}, {"○", "o", "o"}, {"►", ">", ">"}, {"◄", "<", "<"},
}

// Substitute returns what the set shows for a glyph. Screens are written in
// Unicode and pass through here, so none can forget a poorer terminal.
func (g Glyphs) Substitute(glyph string) string {
	for _, standIn := range standIns {
		if standIn.unicode == glyph && g == Console {
			return standIn.console
		}
		if standIn.unicode == glyph && g == ASCII {
			return standIn.ascii
		}
	}
	return glyph
}
