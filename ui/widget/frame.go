package widget

import (
	"image"

	"github.com/rivo/tview"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// FrameSize is what a frame adds to the size of the block in it.
var FrameSize = image.Pt(4, 2)

// Border returns an empty box with a line around it.
func Border(line, page canvas.Colour) *tview.Box {
	style := canvas.Ink{Fg: line, Bg: page}.Style()
	return tview.NewBox().SetBackgroundColor(page.Token()).SetBorder(true).SetBorderStyle(style)
}

// Frame returns a block inside a quiet border. The title may be empty.
func Frame(t *theme.Theme, title string, inner Block) Block { return frame(t, t.Border, title, inner) }

// Dialog returns a block inside a border that stands out from the screen under it.
func Dialog(t *theme.Theme, title string, inner Block) Block {
	return frame(t, t.Accent.Fg, title, inner)
}

func frame(t *theme.Theme, line canvas.Colour, title string, inner Block) Block {
	return Picture(inner.Size.Add(FrameSize), func(p canvas.Painter) {
		p.Place(Border(line, t.Page))
		p.KeepClear()
		p.OnClick(func(image.Point) {}) // a click must not reach what the frame hides
		if title != "" {
			p.Centre(canvas.Box(0, 0, p.Bounds().Dx(), 1), " "+Clip(title, inner.Size.X)+" ", t.Accent)
		}
		p.Place(inner)
	})
}
