package ui

import (
	"fmt"
	"hash/crc32"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

var (
	trueColour = term.Abilities{Colour: term.TrueColour, Unicode: true}
	xterm      = term.Abilities{Colour: term.Colours256, Unicode: true}
	console    = term.Abilities{Colour: term.OwnColours, Unicode: true, Console: true}
	vt100      = term.Abilities{}
)

// fakeScreen is as much of a screen as a canvas needs if it is never flushed.
type fakeScreen struct {
	tcell.Screen
	size image.Point
}

func (*fakeScreen) ShowCursor(int, int) {}
func (*fakeScreen) HideCursor()         {}

func (w *fakeScreen) Size() (int, int) { return w.size.X, w.size.Y }

// rig runs an app on a fake clock, with its background work done on the spot.
type rig struct {
	*App
	t      *testing.T
	window fakeScreen
	done   []func()
	wake   time.Time
	quit   bool
	party  *screen.Party // nil unless it is listening
	bells  int
	slow   bool // what it says of the link
}

// inBubble runs a test whose sleeps take no time.
func inBubble(t *testing.T, name string, test func(t *testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func newRig(t *testing.T, terminal term.Abilities, dir string, set ...string) *rig {
	cfg := config.Default(games.Library(), text.Glossary{})
	if err := cfg.Finish(set); err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, window: fakeScreen{size: image.Pt(80, 24)}}
	look, err := theme.Load(cfg.UI.Theme, cfg.UI.Glyphs, terminal)
	if err != nil {
		t.Fatal(err)
	}
	r.App = New(cfg, &store.Store{Dir: dir, Games: games.Library()}, look, r)
	r.Listen = r.listen
	return r
}

// twoNames is a setting that names two friends.
const twoNames = "ui.players=Ann,Bob"

// atMenu returns a rig with the menu open.
func atMenu(t *testing.T, dir string, set ...string) *rig {
	r := newRig(t, xterm, dir, set...)
	r.Menu()
	r.frame()
	return r
}

// menuKey returns the digit that starts a game from the menu.
func menuKey(g *game.Game) string { return strconv.Itoa(slices.Index(games.Library(), g) + 1) }

// playing returns a rig with a seeded game open.
func playing(t *testing.T, name string, set ...string) *rig {
	r := newRig(t, xterm, t.TempDir(), set...)
	r.Play(screen.Request{Game: games.Library().Find(name), Seed: new(uint64(1))})
	r.getReady()
	return r
}

// getReady has each person press a key, if the game opens with a card that waits for them.
func (r *rig) getReady() {
	r.frame()
	match := r.game()
	if !match.Status().AwaitsStart || len(match.People) == 0 {
		return
	}
	r.press([]string{"w", "w i"}[len(match.People)-1])
}

func (r *rig) Go(work, done func()) {
	work()
	r.done = append(r.done, done)
}

func (r *rig) Screen() tcell.Screen { return &r.window }

func (r *rig) Limit(display term.Display) term.Display {
	if r.slow {
		display.Colour = min(display.Colour, term.Colours256)
		display.Motion = term.NoMotion
	}
	return display
}

func (r *rig) Copy(string) {}

func (r *rig) Bell() { r.bells++ }

// frame does what the loop does after an event.
func (r *rig) frame() {
	for again := true; again; {
		r.wake, r.quit = r.Update(time.Now())
		again = len(r.done) > 0
		for ; len(r.done) > 0; r.done = r.done[1:] {
			r.done[0]()
		}
	}
	if len(r.screens) > 0 {
		r.paint()
	}
}

// press takes key names separated by spaces.
func (r *rig) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		r.Key(keyNamed(key))
		r.frame()
	}
}

// pressTogether sends keys in one batch, as a slow link does: one update and one draw follow them all.
func (r *rig) pressTogether(keys string) {
	for key := range strings.FieldsSeq(keys) {
		r.Key(keyNamed(key))
	}
	r.frame()
}

// keyNamed returns a key with its event too, if it is one that edits text.
func keyNamed(name string) term.Key {
	key := term.Key{Name: name}
	letters := []rune(name)
	if len(letters) == 1 {
		key.Typed = letters[0]
	}
	return key
}

// pass lets time go by, waking the app whenever it asks. It returns how often that was.
func (r *rig) pass(d time.Duration) (wakes int) {
	end := time.Now().Add(d)
	for !r.wake.IsZero() && r.wake.Before(end) && !r.quit {
		time.Sleep(max(time.Until(r.wake), time.Microsecond))
		r.frame()
		wakes++
	}
	time.Sleep(time.Until(end))
	r.frame()
	return wakes
}

// passUntil lets time go by, a frame at a time, until something is true.
func (r *rig) passUntil(happened func() bool) {
	r.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !happened() {
		if time.Now().After(deadline) {
			r.t.Fatalf("it did not happen in a minute:\n%s", r.text())
		}
		r.pass(live.Frame)
	}
}

func (r *rig) resize(width, height int) {
	r.window.size = image.Pt(width, height)
	r.canvas.Reset()
	r.Interrupt()
	r.frame()
}

func (r *rig) text() string {
	var text strings.Builder
	for y := range r.window.size.Y {
		var line strings.Builder
		for x := 0; x < r.window.size.X; {
			glyph, _ := r.canvas.At(x, y)
			line.WriteString(glyph)
			x += canvas.Width(glyph)
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return text.String()
}

// picture returns the text beside a map of the backgrounds, with one sign for each colour.
func (r *rig) picture() string {
	const signs = " .:+=oxO#%@&abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNPQRSTUVWXYZ0123456789"
	var colours []canvas.Colour
	var picture strings.Builder
	for y, line := range slices.Collect(strings.Lines(r.text())) {
		line = strings.TrimSuffix(line, "\n")
		picture.WriteString(line + strings.Repeat(" ", r.window.size.X-canvas.Width(line)) + "|")
		for x := range r.window.size.X {
			_, ink := r.canvas.At(x, y)
			if !slices.Contains(colours, ink.Bg) {
				colours = append(colours, ink.Bg)
			}
			picture.WriteByte(signs[slices.Index(colours, ink.Bg)%len(signs)])
		}
		picture.WriteString("|\n")
	}
	return picture.String()
}

// snapshot returns the text with a digest of each row's inks before it, so that any change of colour shows.
func (r *rig) snapshot() string {
	var snapshot strings.Builder
	for y, line := range slices.Collect(strings.Lines(r.text())) {
		fmt.Fprintf(&snapshot, "%08x|%s", r.inkDigest(y), line)
	}
	return snapshot.String()
}

func (r *rig) inkDigest(y int) uint32 {
	var inks []byte
	for x := range r.window.size.X {
		glyph, ink := r.canvas.At(x, y)
		if glyph == " " {
			ink = canvas.Ink{Bg: ink.Bg} // nothing else of it can be seen
		}
		inks = fmt.Appendln(inks, uint32(ink.Fg), uint32(ink.Bg), ink.Bold)
	}
	return crc32.ChecksumIEEE(inks)
}

func (r *rig) want(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(r.text()), " "), part) {
			r.t.Fatalf("no %q on the screen:\n%s", part, r.text())
		}
	}
}

func (r *rig) wantNone(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if strings.Contains(r.text(), part) {
			r.t.Fatalf("%q is on the screen:\n%s", part, r.text())
		}
	}
}

func (r *rig) click(text string) {
	r.t.Helper()
	for y, line := range strings.Split(r.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			r.canvas.Click(image.Pt(canvas.Width(before), y))
			r.frame()
			return
		}
	}
	r.t.Fatalf("no %q to click:\n%s", text, r.text())
}

// choose goes to the row that has a label, and presses Enter.
func (r *rig) choose(label string) {
	r.t.Helper()
	r.goTo(label)
	r.press("enter")
}

// goTo moves down a list until the selected row has a label.
func (r *rig) goTo(label string) {
	r.t.Helper()
	selected := regexp.MustCompile(`[▸>] +(\d )?` + regexp.QuoteMeta(label))
	for range 40 {
		if selected.MatchString(r.text()) {
			return
		}
		r.press("down")
	}
	r.t.Fatalf("no row %q:\n%s", label, r.text())
}

// game returns the game that is open.
func (r *rig) game() *live.Match {
	for _, s := range r.screens {
		if play, ok := s.(interface{ Match() *live.Match }); ok {
			return play.Match()
		}
	}
	return nil
}

// scene returns a still scene for calling a view directly.
func (r *rig) scene(room image.Point) *view.Scene { return &view.Scene{Theme: r.Theme, Room: room} }
