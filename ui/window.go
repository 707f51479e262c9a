package ui

import (
	"image"

	"cellcade/ui/canvas"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// tmuxRows is the height of a standard window under tmux's status line. At that
// height the title gives way, so that the default boards need not shrink.
const tmuxRows = 23

// room returns the part of a window that is left for a screen's body.
func room(size image.Point) image.Point {
	if size.Y == tmuxRows {
		return size.Sub(image.Pt(0, 1))
	}
	return image.Pt(size.X, max(size.Y-screen.ChromeRows, 0))
}

// window puts a page between the header and the footer, with the front page over it if that floats.
func (a *App) window(base, front screen.Page, size image.Point) widget.Block {
	t := a.Theme
	body := base.Body.Centred(room(size))
	if front.Floats && (front.AlwaysShown || !base.TooSmall) {
		// Clicks beside a dialog must not reach what is under it.
		body = a.dimmed(body).Overlay(front.Body.Centred(room(size)).Clickable(func() {}), image.Point{})
	}
	footer := widget.Space(size.X, 1).OverlayAtRow(widget.HintLine(t, front.Hints, size.X), 0)
	if size.Y == tmuxRows {
		corner := image.Pt(size.X-base.Status.Size.X, 0)
		return widget.Column(0, body, footer).Overlay(widget.Row(0, base.Status), corner)
	}
	title := widget.Space(1, 1)
	if base.Title != "" {
		title = widget.Line(widget.Styled(t.Text, " "), widget.Styled(t.Selected, " "+base.Title+" "))
	}
	return widget.Column(0, widget.Spread(size.X, title, base.Status), body, footer)
}

// dimmed fades a block towards the page, where the colours allow, so that a dialog stands out over it.
// That sends the whole block again, so it is left out where it would hold the dialog up.
func (a *App) dimmed(block widget.Block) widget.Block {
	const mostCells = 200 * 60
	t := a.Theme
	if t.Colour != term.TrueColour || !a.Animated() || block.Size.X*block.Size.Y > mostCells {
		return block
	}
	return widget.Picture(block.Size, func(p canvas.Painter) {
		p.Place(block)
		p.Tint(p.Bounds(), t.Page, 0.55)
	})
}

// withNotice lays an error over the top rows of a window.
func withNotice(t *theme.Theme, window widget.Block, notice string) widget.Block {
	const maxRows = 4
	if notice == "" {
		return window
	}
	lines := widget.Wrap(notice, window.Size.X-2)
	lines = lines[:min(len(lines), maxRows)]
	band := widget.Picture(image.Pt(window.Size.X, len(lines)), func(p canvas.Painter) {
		p.Clear(p.Bounds(), t.Notice.Bg)
		for y, line := range lines {
			p.Text(1, y, line, t.Notice)
		}
	})
	return window.Overlay(band, image.Point{})
}
