// Package ui is the app: a stack of screens, with the header and the footer around them.
package ui

import (
	"errors"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
)

// Terminal is what the app needs of a [term.Terminal].
type Terminal interface {
	// Go runs work on another goroutine, and then done on the loop.
	Go(work, done func())
	Screen() tcell.Screen
	// Limit returns as much of a display as the link can carry just now.
	Limit(term.Display) term.Display
	Bell()
	Copy(text string)
}

// App implements [term.App] and [screen.Stack].
//
// Each frame has two halves. Update takes the time, moves the game and saves it.
// Draw reads the state and changes nothing, so it can be skipped.
type App struct {
	*screen.Env
	terminal Terminal
	display  term.Display // what the theme shows on a link that is fast
	canvas   *canvas.Canvas
	screens  []screen.Screen // the last is in front; the app ends when there are none
	notice   string          // shown until the next key
	updated  screen.Screen   // the one that was in front at the last update
	now      time.Time       // of the last update
}

// New returns an app with no screen yet.
func New(cfg *config.Config, files *store.Store, look *theme.Theme, terminal Terminal) *App {
	a := newApp(cfg, look, terminal)
	a.Files = store.NewBackground(files, terminal.Go, a.Report)
	return a
}

// newApp returns an app with no store, as a guest's is.
func newApp(cfg *config.Config, look *theme.Theme, terminal Terminal) *App {
	a := &App{terminal: terminal, canvas: canvas.New(terminal.Screen())}
	a.Env = &screen.Env{Stack: a, Config: cfg, Theme: look, Go: terminal.Go, Bell: terminal.Bell, Copy: terminal.Copy}
	a.SetTheme(look)
	return a
}

// Close saves what is open and waits for the disk. Call it after the loop has ended.
func (a *App) Close() error {
	a.SettingsError = nil // an earlier one has been shown
	a.closeScreens()
	a.StopHosting()
	return errors.Join(a.Files.Finish(), a.SettingsError)
}

func (a *App) closeScreens() {
	for len(a.screens) > 0 {
		a.Pop()
	}
}

func (a *App) top() screen.Screen { return a.screens[len(a.screens)-1] }

// Push implements [screen.Stack].
func (a *App) Push(s screen.Screen) {
	if len(a.screens) > 0 {
		a.top().Cover()
	}
	a.screens = append(a.screens, s)
}

// Pop implements [screen.Stack].
func (a *App) Pop() {
	closed := a.top()
	a.screens = a.screens[:len(a.screens)-1]
	closed.Close()
}

// SetTheme implements [screen.Stack]. It changes the theme in place, since widgets keep a pointer to it.
func (a *App) SetTheme(next *theme.Theme) {
	*a.Theme = *next
	a.display = next.Display
	a.Theme.Display = a.currentDisplay()
	a.canvas.SetLook(a.Theme.Look())
}

// currentDisplay returns what the link and the settings leave of the theme's display.
func (a *App) currentDisplay() term.Display {
	display := a.terminal.Limit(a.display)
	if a.Config.UI.AnimationMS == 0 {
		display.Motion = term.NoMotion
	}
	return display
}

// Depth implements [screen.Stack].
func (a *App) Depth() int { return len(a.screens) }

// Room implements [screen.Stack].
func (a *App) Room() image.Point { return room(a.canvas.Bounds().Size()) }

// Report implements [screen.Stack].
func (a *App) Report(err error) {
	if err != nil {
		a.notice = game.Printable(strings.ReplaceAll(text.Error(err), "\n", "; "))
	}
}

// Key implements [term.App] and [screen.Stack].
func (a *App) Key(key term.Key) {
	if len(a.screens) > 0 && a.top() != a.updated {
		a.Update(time.Now()) // an earlier key of the same batch has brought this screen to the front
	}
	if len(a.screens) > 0 {
		a.notice = ""
		a.top().Press(key, time.Now())
	}
}

// Paste implements [term.App].
func (a *App) Paste(pasted string) {
	if len(a.screens) > 0 {
		a.top().Paste(pasted)
	}
}

// Interrupt implements [term.App].
func (a *App) Interrupt() {
	if len(a.screens) > 0 {
		a.top().Interrupt()
	}
}

// Update implements [term.App].
func (a *App) Update(now time.Time) (wake time.Time, quit bool) {
	a.now = now
	a.Theme.Display = a.currentDisplay()
	a.canvas.SetDepth(a.Theme.Colour)
	// A screen may open another as it updates, and that one needs its own update before it is drawn.
	a.updated = nil
	for len(a.screens) > 0 && a.updated != a.top() {
		a.updated = a.top()
		wake = time.Time{}
		for _, s := range slices.Clone(a.screens) {
			wake = live.Earliest(wake, s.Update(a.frame(s)))
		}
	}
	if a.Files != nil {
		wake = live.Earliest(wake, a.Files.Update(now))
	}
	return wake, len(a.screens) == 0
}

func (a *App) frame(s screen.Screen) screen.Frame {
	return screen.Frame{Now: a.now, Room: a.Room(), InFront: s == a.top()}
}

// Draw implements [term.App].
func (a *App) Draw() {
	a.paint()
	a.canvas.Flush()
}

// Click implements [term.App]. It paints first, since a frame says what a click on it does.
func (a *App) Click(at image.Point) {
	a.paint()
	a.canvas.Click(at)
}

// Reset implements [term.App].
func (a *App) Reset() { a.canvas.Reset() }

func (a *App) paint() {
	front := a.top().Page(a.frame(a.top()))
	base := front
	for i := len(a.screens) - 2; i >= 0 && base.Floats; i-- {
		base = a.screens[i].Page(a.frame(a.screens[i]))
	}
	size := a.canvas.Bounds().Size()
	a.canvas.Begin(a.Theme.Page)
	window := withNotice(a.Theme, a.window(base, front, size), a.currentNotice())
	a.canvas.Painter(image.Rectangle{Max: size}).Place(window)
}

// currentNotice returns the notice, or else how far the cache has been rebuilt.
func (a *App) currentNotice() string {
	if a.notice != "" || a.Files == nil {
		return a.notice
	}
	if done, total := a.Files.Progress(); total > 0 {
		return text.ReadingGames.With(done, total)
	}
	return ""
}
