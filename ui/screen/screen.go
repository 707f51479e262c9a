// Package screen has one file for each screen: the menu, play, replays, scores and so on.
package screen

import (
	"image"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// ChromeRows is the height of the header and the footer together.
const ChromeRows = 2

// Screen is one thing that fills the window or floats over it.
type Screen interface {
	// Press takes a key. Only the screen in front gets any.
	Press(key term.Key, now time.Time)
	// Paste takes pasted text, likewise.
	Paste(text string)
	// Update is called on every open screen before each frame. It returns when to
	// be called again, or the zero time if only input can change anything.
	Update(Frame) (wake time.Time)
	// Page lays the screen out as it stands, and changes nothing.
	Page(Frame) Page
	// Cover says that another screen has opened in front of this one.
	Cover()
	// Interrupt says that the player has looked away while this screen was in front.
	Interrupt()
	// Close says that the screen has left the stack, or that the program is ending.
	Close()
}

// Frame is the circumstances of one update or drawing.
type Frame struct {
	Now     time.Time
	Room    image.Point // between the header and the footer
	InFront bool
}

// Page is a screen as it stands, for the app to put between the header and the footer.
type Page struct {
	Title  string
	Status widget.Block // the right of the header
	Body   widget.Block
	Hints  []widget.Hint
	Floats bool // whether the screen below stays in view
	// TooSmall is set if the body only says that the window is too small. A page that floats
	// over it is then not drawn, unless that page has AlwaysShown.
	TooSmall    bool
	AlwaysShown bool
}

// Stack is the open screens.
type Stack interface {
	Push(Screen)
	// Pop closes the screen in front. The program ends if none is left by the next update.
	Pop()
	Depth() int
	// Room returns the size of the window between the header and the footer.
	Room() image.Point
	// SetTheme changes the theme of every screen, from the next frame on.
	SetTheme(*theme.Theme)
	// Report shows an error until the next key. It ignores nil.
	Report(error)
	// Key presses a key, as a click on its hint does.
	Key(term.Key)
}

// Env is what all screens share. Methods such as [Env.Menu] and [Env.Play] open them.
type Env struct {
	Stack
	Config *config.Config
	Theme  *theme.Theme
	Files  *store.Background
	Go     func(work, done func())
	Bell   func()
	Copy   func(line string) // to the clipboard
	// Listen starts to wait for a guest. Nothing uses the network before it is called.
	Listen func(*Party) (Invitation, error)

	// Copied is the lines to print after the app has ended, since many terminals keep programs from the clipboard.
	Copied        []string
	SettingsError error // why the last change to the settings was not saved, if it was not

	party     *Party // nil unless a friend has been invited
	lastRival map[*game.Game]game.Opponent
}

// base is embedded in each screen, for the environment and for the methods that most screens do not need.
type base struct{ *Env }

func (base) Paste(string)           {}
func (base) Update(Frame) time.Time { return time.Time{} }
func (base) Cover()                 {}
func (base) Interrupt()             {}
func (base) Close()                 {}

// beat returns the time of one slide or hop, or 0 if animation is off or the link is too slow for it.
func (e *Env) beat() time.Duration {
	if e.Theme.Motion == term.NoMotion {
		return 0
	}
	return time.Duration(e.Config.UI.AnimationMS) * time.Millisecond
}

// Animated reports whether animation is on, and the link fast enough for it.
func (e *Env) Animated() bool { return e.beat() > 0 }

// host returns what a match or a replay of a game needs from the program.
func (e *Env) host(g *game.Game) live.Host {
	timing := func(event game.Event) live.Timing { return games.Of(g).Timing(event, e.beat()) }
	return live.Host{Files: e.Files, Go: e.Go, Report: e.Report, Bell: e.ring, Timing: timing}
}

// scene returns what a view needs in order to draw a match, whether it is played or watched.
func (e *Env) scene(match *game.Match, moment live.Moment, room image.Point) *view.Scene {
	scene := &view.Scene{Theme: e.Theme, Room: room, Beat: e.beat()}
	if scene.Beat > 0 {
		scene.Moment = moment
	}
	for _, name := range match.Players {
		scene.Players = append(scene.Players, text.Player(name))
	}
	return scene
}

func (e *Env) ring() {
	if e.Config.UI.Bell {
		e.Bell()
	}
}

// shortName returns a stored name as a header or a card has room for it.
func shortName(name string) string { return widget.Clip(text.Player(name), 10) }

// titleWidth is the room that the header keeps for its title.
const titleWidth = 12

// status returns text for the right of the header, clear of any title.
func status(ink canvas.Ink, words string, room image.Point) widget.Block {
	if words == "" {
		return widget.Block{}
	}
	return widget.Text(ink, " "+widget.Clip(strings.TrimSpace(words), room.X-titleWidth)+" ")
}
