package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/theme"
)

// Input is a [tview.InputField] that shows its cursor as a cell in other colours.
type Input struct {
	*tview.InputField
	theme *theme.Theme
}

// NewInput returns a field that holds some text, and takes only what accept allows.
func NewInput(t *theme.Theme, text string, accept func(text string, last rune) bool) *Input {
	field := tview.NewInputField().SetText(text).SetAcceptanceFunc(accept).SetFieldStyle(t.Accent.Style())
	field.SetBackgroundColor(t.Page.Token())
	field.Focus(func(tview.Primitive) {})
	return &Input{field, t}
}

// Press edits the text.
func (in *Input) Press(event *tcell.EventKey) { sendKey(in.InputField, event) }

// Block returns the field at a width.
func (in *Input) Block(width int) Block { return Block{in, image.Pt(width, 1)} }

// Draw implements [tview.Primitive].
func (in *Input) Draw(screen tcell.Screen) {
	in.InputField.Draw(paintedCursor{screen, in.theme.Selected.Style()})
}

// paintedCursor leaves the terminal's own cursor hidden, since it would trail every frame's drawing.
type paintedCursor struct {
	tcell.Screen
	style tcell.Style
}

func (s paintedCursor) HideCursor() {}

func (s paintedCursor) ShowCursor(x, y int) {
	primary, combining, _, _ := s.GetContent(x, y) //nolint:staticcheck // the canvas serves tview through this method
	s.SetContent(x, y, primary, combining, s.style)
}

// sendKey gives a key to a primitive, as tview.Application would.
func sendKey(primitive tview.Primitive, event *tcell.EventKey) {
	primitive.InputHandler()(event, func(tview.Primitive) {})
}
