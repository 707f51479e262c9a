package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/theme"
)

// Input is a [tview.InputField] in the colours of a theme. It shows the terminal's own cursor,
// since that is where an input method puts its candidates.
type Input struct {
	*tview.InputField
}

// NewInput returns a field that holds some text, and takes only what accept allows.
func NewInput(t *theme.Theme, text string, accept func(text string, last rune) bool) *Input {
	field := tview.NewInputField().SetText(text).SetAcceptanceFunc(accept).SetFieldStyle(t.Accent.Style())
	field.SetBackgroundColor(t.Page.Token())
	field.Focus(func(tview.Primitive) {})
	return &Input{field}
}

// Press edits the text.
func (in *Input) Press(event *tcell.EventKey) { sendKey(in.InputField, event) }

// Block returns the field at a width.
func (in *Input) Block(width int) Block { return Block{in, image.Pt(width, 1)} }

// sendKey gives a key to a primitive, as tview.Application would.
func sendKey(primitive tview.Primitive, event *tcell.EventKey) {
	primitive.InputHandler()(event, func(tview.Primitive) {})
}
