package theme

import "cellcade/ui/term"

// Glyphs is a set of characters that a terminal can be trusted to show.
type Glyphs string

// The glyph sets.
const (
	Unicode Glyphs = "unicode"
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
	}
	return Unicode
}

// standIns has every glyph that the screens use, then what the console and ASCII show for it.
var standIns = [...][3]string{
	{"─", "─", "-"}, {"│", "│", "|"},
	{"╭", "┌", "+"}, {"╮", "┐", "+"}, {"╰", "└", "+"}, {"╯", "┘", "+"},
	{"←", "←", "<"}, {"→", "→", ">"}, {"↑", "↑", "^"}, {"↓", "↓", "v"},
	{"▸", ">", ">"}, {"‹", "<", "<"}, {"›", ">", ">"},
	{"█", "█", "#"}, {"▒", "▒", "%"}, {"░", "░", ":"}, {"━", "■", "="},
	{"·", "·", "."}, {"•", "•", "o"}, {"●", "■", "O"}, {"■", "■", "#"},
	{"★", "*", "*"}, {"×", "x", "x"}, {"…", "~", "~"},
}

// Substitute returns what the set shows for a glyph. Screens are written in
// Unicode and pass through here, so none can forget a poorer terminal.
func (g Glyphs) Substitute(glyph string) string {
	for _, standIn := range standIns {
		if standIn[0] == glyph && g == Console {
			return standIn[1]
		} else if standIn[0] == glyph && g == ASCII {
			return standIn[2]
		}
	}
	return glyph
}
