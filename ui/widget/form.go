package widget

import (
	"cmp"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/rivo/tview"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// Field is one row of a [Form]. One with no label is a gap.
type Field struct {
	Label, Value string
	Help         string
	Warning      string       // takes the place of the help
	Dimmed       bool         // whether the value makes no difference at present
	Turn         func(by int) // for left and right, if the value can be stepped through
	Choose       func()
	Reset        func() // goes back to the default, if the field can
	// Set takes a typed value, if the field has one. It returns why it refuses it, or nothing.
	Set     func(typed string) (problem string)
	Numeric bool // a digit starts typing, and only digits can be typed
}

// Form is a [List] of fields. A typed value changes only once it is accepted.
type Form struct {
	*List
	fields     func() []Field
	valueWidth int
	input      *input // nil unless the selected field is being typed
	typedOn    Field
	problem    string // why the typed value was refused
}

// The columns of a form's list.
const (
	labelColumn = iota
	lessColumn
	valueColumn
	moreColumn
)

// NewForm returns a form whose fields come from a function.
func NewForm(t *theme.Theme, valueWidth int, source func() []Field) *Form {
	f := &Form{fields: source, valueWidth: valueWidth}
	f.List = NewList(t, labelColumn, func() (items []Item) {
		for _, field := range source() {
			items = append(items, f.item(field))
		}
		return items
	})
	return f
}

func (f *Form) item(field Field) Item {
	if field.Label == "" {
		return Item{}
	}
	value := padBothSides(Clip(field.Value, f.valueWidth), f.valueWidth)
	item := Item{Cells: []string{field.Label, " ", value, "  "}, Choose: field.Choose}
	item.Inks = []canvas.Ink{f.theme.Text, f.theme.Faint, f.theme.Text, f.theme.Faint}
	if field.Dimmed {
		item.Inks[labelColumn] = f.theme.Faint
		item.Inks[valueColumn] = f.theme.Faint
	}
	if field.Turn != nil {
		item.Cells[lessColumn] = "‹"
		item.Cells[moreColumn] = "› "
	}
	item.Click = func(column int) {
		f.FinishTyping()
		switch {
		case field.Turn == nil:
			f.Choose()
		case column == lessColumn:
			f.Turn(-1)
		case column > lessColumn:
			f.Turn(1)
		}
	}
	return item
}

func padBothSides(text string, width int) string {
	return PadRight(PadLeft(text, (width+canvas.Width(text))/2), width)
}

// Current returns the selected field.
func (f *Form) Current() Field {
	fields := f.fields()
	return fields[f.Selected(len(fields))]
}

// Turn steps the selected field's value by 1 or -1.
func (f *Form) Turn(by int) {
	turn := f.Current().Turn
	if turn != nil {
		turn(by)
	}
}

// Typing reports whether a value is being typed.
func (f *Form) Typing() bool { return f.input != nil }

// StartTyping opens an input on the selected field, holding some text.
func (f *Form) StartTyping(text string) {
	const maxDigits, maxLetters = 6, 200
	f.typedOn = f.Current()
	f.input = &input{text: []rune(text), cursor: utf8.RuneCountInString(text), limit: maxLetters}
	if f.typedOn.Numeric {
		f.input.limit = maxDigits
	}
}

// Type gives a key to the open input.
func (f *Form) Type(key term.Key) {
	f.problem = ""
	isDigit := key.Typed >= '0' && key.Typed <= '9'
	if !f.typedOn.Numeric || isDigit || key.Typed == 0 {
		f.input.press(key)
	}
}

// Accept sets the typed value, if any. If the field refuses it, typing goes on and Accept reports false.
func (f *Form) Accept() bool {
	if f.Typing() {
		f.problem = f.typedOn.Set(string(f.input.text))
	}
	if f.problem == "" {
		f.input = nil
	}
	return !f.Typing()
}

// CancelTyping drops the typed value.
func (f *Form) CancelTyping() {
	f.input = nil
	f.problem = ""
}

// FinishTyping sets the typed value if the field allows it, and otherwise drops it.
func (f *Form) FinishTyping() {
	f.Accept()
	f.CancelTyping()
}

// Block returns the fields that fit in a size, above the selected one's help.
// A problem, if there is one, takes the place of the help.
func (f *Form) Block(size image.Point, problem string) Block {
	const helpRows = 3
	current := f.Current()
	help := Paragraph(f.theme.Faint, current.Help, size.X)
	problem = cmp.Or(f.problem, problem, current.Warning)
	if problem != "" {
		help = Paragraph(f.theme.Alert, problem, size.X)
	}
	fields := f.block(size.Sub(image.Pt(0, helpRows+1)), nil, f.drawInput)
	rule := Text(canvas.Ink{Fg: f.theme.Border, Bg: f.theme.Page}, strings.Repeat("─", max(size.X, 0)))
	return Column(0, fields, rule, Space(size.X, helpRows).OverlayAtRow(help, 0))
}

// drawInput draws the open input, if there is one, over the selected row's value.
func (f *Form) drawInput(p canvas.Painter, table *tview.Table) {
	if !f.Typing() {
		return
	}
	row, _ := table.GetSelection()
	x, y, width := table.GetCell(row, 1+valueColumn).GetLastPosition()
	left, top, _, _ := table.GetRect()
	// The selection's bar ends where the input begins.
	p.Clear(image.Rect(x-left-1, y-top, p.Bounds().Dx(), y-top+1), f.theme.Page)
	f.input.draw(p.Within(canvas.Box(x-left, y-top, width, 1)), f.theme.Accent)
}
