package widget

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
)

// input is one line of text that is being typed. tview's InputField is not used, because
// it panics on some runs of editing keys and remembers every edit, and a guest can type here.
type input struct {
	text   []rune
	cursor int // how many characters come before it
	limit  int // the most characters that it takes
}

// press edits the text.
func (in *input) press(key term.Key) {
	switch key.Name {
	case "left":
		in.cursor = max(in.cursor-1, 0)
	case "right":
		in.cursor = min(in.cursor+1, len(in.text))
	case "home", "ctrl-a":
		in.cursor = 0
	case "end", "ctrl-e":
		in.cursor = len(in.text)
	case "backspace":
		in.remove(max(in.cursor-1, 0), in.cursor)
	case "delete":
		in.remove(in.cursor, min(in.cursor+1, len(in.text)))
	case "ctrl-u":
		in.remove(0, in.cursor)
	case "ctrl-k":
		in.remove(in.cursor, len(in.text))
	case "ctrl-w":
		before := strings.TrimRight(string(in.text[:in.cursor]), " ")
		wordStart := strings.LastIndex(before, " ") + 1
		in.remove(utf8.RuneCountInString(before[:wordStart]), in.cursor)
	}
	if key.Typed != 0 && !unicode.IsControl(key.Typed) && len(in.text) < in.limit {
		in.text = slices.Insert(in.text, in.cursor, key.Typed)
		in.cursor++
	}
}

func (in *input) remove(from, to int) {
	in.text = slices.Delete(in.text, from, to)
	in.cursor = from
}

// draw scrolls the text so that the cursor is in view. That is the
// terminal's own cursor, since an input method puts its candidates there.
func (in *input) draw(p canvas.Painter, ink canvas.Ink) {
	before := in.text[:in.cursor]
	for len(before) > 0 && canvas.Width(string(before)) >= p.Bounds().Dx() {
		before = before[1:]
	}
	x := p.Text(0, 0, string(before), ink)
	p.Cropped().Text(x, 0, string(in.text[in.cursor:]), ink)
	p.ShowCursor(image.Pt(x, 0))
}
