// Package ui is the screens: the menu, the forms, play, replays and scores.
package ui

import (
	"errors"
	"image"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// standardRows is the height that the default boards are made for.
const standardRows = 24

// Workers runs work off the loop, as [term.Workers] does.
type Workers interface {
	Go(work, done func())
}

// App is a stack of screens. It implements [term.App].
type App struct {
	config   *config.Config
	theme    *theme.Theme
	canvas   *term.Canvas
	disk     *disk
	workers  Workers
	menuKeys config.Keymap

	screens []screen
	quit    bool
	notice  string       // shown until the next key
	picture layout.Block // the next frame
}

// screen is one thing that fills the window or floats over it. Only the top one gets keys.
type screen interface {
	press(key string)
	// compose is called before every frame, and moves on whatever runs by the clock.
	compose(now time.Time, room image.Point) page
}

// page is a screen as it stands, for the app to put between the header and the footer.
type page struct {
	title  string
	status layout.Block // the right of the header
	body   layout.Block
	hints  []view.Hint
	floats bool // over the screen below
	polite bool // but not over one that is urgent
	urgent bool
	wake   time.Time
}

// New returns an app with no screen yet.
func New(cfg *config.Config, files *store.Store, abilities term.Abilities, canvas *term.Canvas, workers Workers) *App {
	a := &App{config: cfg, theme: theme.Choose(cfg.UI.Theme, cfg.UI.Glyphs, abilities), canvas: canvas, workers: workers, menuKeys: cfg.MenuKeymap()}
	a.disk = newDisk(files, workers, a.report)
	canvas.Substitute = a.theme.Glyphs.Substitute
	return a
}

// Recover enters, in the background, the scores of games that a crash left open.
func (a *App) Recover() { a.disk.later(a.disk.Recover) }

// Close saves what is open and waits for the disk. Call it after the loop has ended.
func (a *App) Close() (err error) {
	err = a.disk.finish()
	for _, s := range a.screens {
		if p, ok := s.(*play); ok {
			err = errors.Join(err, p.Close(false))
		}
	}
	return err
}

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

func (a *App) push(s screen) {
	if len(a.screens) > 0 {
		if p, ok := a.top().(*play); ok {
			p.hold()
		}
	}
	a.screens = append(a.screens, s)
}

// pop closes the top screen. The last one stays for Close to find.
func (a *App) pop() {
	if a.quit = len(a.screens) == 1; !a.quit {
		a.drop()
	}
}

func (a *App) drop() { a.screens = a.screens[:len(a.screens)-1] }

// ensureMenu gives a game that was named on the command line a menu to go back to.
func (a *App) ensureMenu() {
	if _, ok := a.screens[0].(*menu); !ok {
		a.screens = slices.Insert(a.screens, 0, screen(a.newMenu()))
	}
}

func (a *App) report(err error) {
	if err != nil {
		a.notice = game.Printable(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
}

// Key implements [term.App].
func (a *App) Key(key term.Key) { a.pressKey(key.Name) }

// Paste implements [term.App]. No screen takes text.
func (a *App) Paste(string) {}

func (a *App) pressKey(name string) {
	if !a.quit {
		a.notice = ""
		a.top().press(name)
	}
}

// Interrupt implements [term.App].
func (a *App) Interrupt() {
	if p, ok := a.top().(*play); ok {
		p.interrupt()
	}
}

// Update implements [term.App].
func (a *App) Update(now time.Time) (wake time.Time, quit bool) {
	if a.quit {
		return wake, true
	}
	size := a.canvas.Bounds().Size()
	room := image.Pt(size.X, max(size.Y-2, 0))
	if size.Y == standardRows-1 {
		room.Y++ // under tmux's status line, the title gives way so that the boards need not shrink
	}
	var pages []page // from the top down to the first that fills the window
	for _, s := range slices.Backward(a.screens) {
		if pages = append(pages, s.compose(now, room)); !pages[len(pages)-1].floats {
			break
		}
	}
	a.picture = a.assemble(pages, room)
	return pages[0].wake, false
}

// Draw implements [term.App].
func (a *App) Draw(canvas *term.Canvas) {
	canvas.Begin(a.theme.Page)
	canvas.Painter(canvas.Bounds()).Place(a.picture)
}

func (a *App) scene(room image.Point) *view.Scene {
	return &view.Scene{Theme: a.theme, Room: room, Beat: time.Duration(a.config.UI.AnimationMS) * time.Millisecond}
}

// status returns text for the right of the header, clear of any title.
func status(ink term.Ink, text string, room image.Point) layout.Block {
	if text == "" {
		return layout.Block{}
	}
	return layout.Text(ink, " "+layout.Clip(strings.TrimSpace(text), room.X-12)+" ")
}

func (a *App) assemble(pages []page, room image.Point) layout.Block {
	t, base := a.theme, pages[len(pages)-1]
	body := base.body.In(room)
	if pages[0].floats && (!pages[0].polite || !base.urgent) {
		// Clicks beside a dialog must not reach what is under it.
		body = body.Over(pages[0].body.In(room).Clickable(func() {}), image.Point{})
	}
	title := layout.Space(1, 1)
	if base.title != "" {
		title = layout.Line(layout.In(t.Text, " "), layout.In(t.Selected, " "+base.title+" "))
	}
	footer := layout.Space(room.X, 1).Across(a.scene(room).HintLine(pages[0].hints, room.X), 0)
	frame := layout.Column(0, layout.Spread(room.X, title, base.status), body, footer)
	if frame.Size.Y > a.canvas.Bounds().Dy() {
		frame = layout.Column(0, body, footer).Over(layout.Row(0, base.status), image.Pt(room.X-base.status.Size.X, 0))
	}
	if a.notice == "" {
		return frame
	}
	lines := layout.Wrap(a.notice, room.X-2)
	return frame.Over(layout.Picture(image.Pt(room.X, min(len(lines), 4)), func(p term.Painter) {
		p.Clear(p.Bounds(), t.Notice.Bg)
		for y, line := range lines {
			p.Text(1, y, line, t.Notice)
		}
	}), image.Point{})
}
