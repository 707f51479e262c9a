package canvas

import (
	"strings"

	"github.com/rivo/uniseg"
)

// glyphID is a position in a [glyphTable]. That of an ASCII character is its code.
type glyphID uint16

// The glyphs that the canvas draws by itself follow ASCII, in the order of builtInGlyphs.
const (
	blank       glyphID = ' '
	lowerEighth glyphID = 0x7f // and the six taller blocks
	lowerHalf           = lowerEighth + 3
	leftEighth          = lowerEighth + 7 // and the six wider blocks
	leftHalf            = leftEighth + 3
	fullBlock           = leftEighth + 7
	upperHalf           = fullBlock + 1
	rightHalf           = fullBlock + 2
	lightShade          = fullBlock + 3
	mediumShade         = fullBlock + 4
	// unresolved marks a cell that a [Raster] has drawn on, and whose glyph is still to be chosen.
	unresolved = fullBlock + 5
)

const builtInGlyphs = "▁▂▃▄▅▆▇▏▎▍▌▋▊▉█▀▐░▒\x00"

// isBlock reports whether the glyph is a solid shape rather than text or a texture.
func (id glyphID) isBlock() bool { return id >= lowerEighth && id <= rightHalf }

func (id glyphID) isWideBlock() bool { return id >= lowerEighth && id < leftEighth || id == upperHalf }

type glyph struct {
	text  string
	width int
}

// glyphTable numbers the grapheme clusters that have been drawn, so that a cell need not hold a string.
type glyphTable struct {
	substitute func(text string) string
	glyphs     []glyph
	ids        map[string]glyphID // by the text as it was drawn, before any substitution
}

func newGlyphTable(substitute func(text string) string) glyphTable {
	table := glyphTable{substitute: substitute, ids: map[string]glyphID{}}
	for r := range rune(lowerEighth) {
		table.glyphs = append(table.glyphs, glyph{string(max(r, ' ')), 1})
	}
	for _, r := range builtInGlyphs {
		table.glyphs = append(table.glyphs, glyph{string(r), 1})
	}
	return table
}

// id is the only way in for text. What has no width, such as a control character, becomes a blank.
func (t *glyphTable) id(text string) glyphID {
	if len(text) == 1 && glyphID(text[0]) < lowerEighth {
		return max(glyphID(text[0]), blank)
	}
	id, known := t.ids[text]
	if !known {
		// Keeping a copy lets the caller's string stay on its stack.
		kept := strings.Clone(text)
		id = t.add(t.substitute(kept))
		t.ids[kept] = id
	}
	return id
}

func (t *glyphTable) add(text string) glyphID {
	width := uniseg.StringWidth(text)
	if width == 0 {
		return blank
	}
	for id := blank; id < unresolved; id++ {
		if t.glyphs[id].text == text {
			return id
		}
	}
	t.glyphs = append(t.glyphs, glyph{text, width})
	return glyphID(len(t.glyphs) - 1)
}

// has reports whether the glyph set shows a built-in glyph as it is.
func (t *glyphTable) has(id glyphID) bool { return t.id(t.glyphs[id].text) == id }
