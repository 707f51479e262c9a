// Package term is the event loop and the canvas. It knows no game.
package term

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// Abilities are what a terminal can show.
type Abilities struct {
	Colours int
	Unicode bool // it takes UTF-8, and draws lines and blocks one column wide
	Console bool // its font has only a few hundred glyphs
}

// Terminal is the screen and keyboard, taken over.
type Terminal struct {
	Abilities
	*Workers
	Canvas *Canvas

	screen  tcell.Screen
	tty     *tty
	signals chan os.Signal
}

// Open takes over the terminal. [Terminal.Run] gives it back.
func Open(mouse bool) (*Terminal, error) {
	name := os.Getenv("TERM")
	if name == "dumb" || name == "unknown" {
		return nil, fmt.Errorf("the games need a terminal that can move its cursor, but TERM is %s", name)
	}
	device, err := tcell.NewDevTty()
	if err != nil || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("the games need a terminal, and this is not one")
	}
	t := &Terminal{Workers: newWorkers()}
	entry := describe(name)
	t.tty = newTTY(device, entry.HideCursor, t.guard)
	if entry.HideCursor != "" {
		// tcell would hide it again twice in every frame. Given nothing, it would move it instead.
		entry.HideCursor = "$<0>"
	}
	// Without this, tcell refuses to start under Latin-1, KOI8-R or EUC locales.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	if t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.tty, entry); err != nil {
		return nil, err
	}
	t.signals = listen()
	if err := t.screen.Init(); err != nil {
		return nil, err
	}
	t.screen.EnablePaste()
	t.screen.EnableFocus()
	if mouse {
		t.screen.EnableMouse(tcell.MouseButtonEvents)
	}
	charset := strings.ToUpper(strings.ReplaceAll(t.screen.CharacterSet(), "-", ""))
	t.Abilities = Abilities{
		Colours: t.screen.Colors(),
		Unicode: charset == "UTF8" && uniseg.EastAsianAmbiguousWidth == 1 && !strings.HasPrefix(name, "vt1") && !strings.HasPrefix(name, "vt2"),
		Console: strings.Contains(name, "linux") || strings.HasPrefix(name, "cons"),
	}
	t.Canvas = NewCanvas(t.screen)
	return t, nil
}

// describe returns a private copy of a terminal's entry. A name that nobody
// knows is most likely a new emulator, and those all imitate xterm.
func describe(name string) *terminfo.Terminfo {
	known, err := tcell.LookupTerminfo(name)
	if err != nil || known.Colors > 256 {
		known, _ = terminfo.LookupTerminfo("xterm-256color")
	}
	entry := *known
	// tcell really sleeps for padding: 400 ms a frame on a vt100.
	entry.PadChar = ""
	// Only the palette is used, and COLORTERM would claim more even on the console.
	entry.SetFgRGB, entry.SetBgRGB, entry.SetFgBgRGB = "", "", ""
	// With no alternate character set to leave, each change of style is shorter.
	entry.AltChars = ""
	if strings.Contains(entry.AttrOff, "\x1b[m") {
		entry.AttrOff = "\x1b[m"
	}
	// The stock strings branch on the colour, and tcell interprets them anew for each use.
	if entry.Colors == 256 && strings.Contains(entry.SetFg, "38;5;") {
		entry.SetFg, entry.SetBg, entry.SetFgBg = "\x1b[38;5;%p1%dm", "\x1b[48;5;%p1%dm", "\x1b[38;5;%p1%d;48;5;%p2%dm"
	}
	return &entry
}

// release runs Fini or Suspend, which deadlock in tcell if input is backed up.
func (t *Terminal) release(leave func()) {
	left := make(chan struct{})
	go func() {
		for {
			select {
			case <-t.tty.events:
			case left <- struct{}{}:
				return
			}
		}
	}()
	t.tty.awaitAnswers()
	leave()
	<-left
	for len(t.tty.events) > 0 {
		<-t.tty.events
	}
}
