package term

import (
	"errors"
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
)

// Terminal is the screen and keyboard, taken over. Except for Go, its methods are for the loop's goroutine.
type Terminal struct {
	Abilities
	*Workers

	screen      tcell.Screen
	tty         *tty
	signals     chan os.Signal
	bellPending bool
}

// Open takes over the terminal. [Terminal.Run] gives it back.
func Open(mouse bool) (*Terminal, error) {
	name := os.Getenv("TERM")
	if name == "dumb" || name == "unknown" {
		return nil, fmt.Errorf("the games need a terminal that can move its cursor, but TERM is %s", name)
	}
	// tcell opens /dev/tty, so it would start even with the output redirected.
	device, err := openDevice()
	if err != nil || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("the games need a terminal, and this is not one")
	}

	t := &Terminal{Workers: newWorkers(), signals: listenForSignals()}
	entry := describe(name)
	t.tty = newTTY(device, t.Workers)
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.tty, entry)
	if err != nil {
		return nil, err
	}
	if err := initScreen(t.screen); err != nil {
		return nil, err
	}
	t.screen.EnablePaste()
	t.screen.EnableFocus()
	if mouse {
		t.screen.EnableMouse(tcell.MouseButtonEvents)
	}
	// Sent apart from the first picture, these few bytes show how quick the link is when it is empty.
	t.tty.output.flush()
	t.Abilities = abilitiesOf(name, t.screen)
	return t, nil
}

// initScreen starts a screen, in ASCII unless the locale is UTF-8. tcell reads the character set from
// the environment, and offers no other way to choose it.
func initScreen(screen tcell.Screen) error {
	if localeIsUTF8() {
		return screen.Init()
	}
	defer os.Setenv("LC_ALL", os.Getenv("LC_ALL"))
	return errors.Join(os.Setenv("LC_ALL", "C"), screen.Init())
}

// Screen returns the screen that an app draws on.
func (t *Terminal) Screen() tcell.Screen { return t.screen }

// Limit returns as much of a display as the link can carry just now. A link that is too slow for
// animation is noticed within about a second, and counts as slow until it has shown itself to be fast.
func (t *Terminal) Limit(display Display) Display {
	if t.tty.output.speed.isSlow() {
		display.Colour = min(display.Colour, Colours256) // these take half the bytes of true colour
		display.Motion = NoMotion
	}
	return display
}

// Bell rings the terminal's bell with the next frame, once however often it was called.
func (t *Terminal) Bell() { t.bellPending = true }

// Copy offers text to the clipboard. A terminal may ignore it, and does not say so.
func (t *Terminal) Copy(text string) { t.screen.SetClipboard([]byte(text)) }

// release gives the terminal back by calling leave, which is the screen's Fini or Suspend.
// Both wait for the goroutine that reads input, so events are discarded meanwhile to keep it from blocking.
func (t *Terminal) release(leave func()) {
	left := make(chan struct{})
	go func() {
		for {
			select {
			case <-t.tty.input.events:
			case <-left:
				return
			}
		}
	}()
	t.tty.output.awaitAnswers()
	leave()
	left <- struct{}{}
	for len(t.tty.input.events) > 0 {
		<-t.tty.input.events
	}
}
