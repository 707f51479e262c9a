package term

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// fakeTty is a terminal at the end of a link. It needs the clock of synctest.
type fakeTty struct {
	keys      chan string // what each read returns; the empty string closes the link
	drained   chan struct{}
	closed    chan struct{}
	roundTrip time.Duration

	mutex    sync.Mutex
	size     tcell.WindowSize
	onResize func()
	shown    []byte
	stall    chan struct{} // unless it is nil, writes wait for it to close
}

func newFakeTty(columns, rows int) *fakeTty {
	return &fakeTty{
		keys:    make(chan string),
		drained: make(chan struct{}),
		closed:  make(chan struct{}),
		size:    tcell.WindowSize{Width: columns, Height: rows},
	}
}

func (f *fakeTty) Start() error { return nil }
func (f *fakeTty) Stop() error  { return nil }

func (f *fakeTty) Drain() error {
	close(f.drained)
	return nil
}

func (f *fakeTty) Read(data []byte) (int, error) {
	select {
	case keys := <-f.keys:
		if keys != "" {
			return copy(data, keys), nil
		}
	case <-f.drained:
	}
	return 0, io.EOF
}

func (f *fakeTty) Close() error {
	close(f.closed)
	return nil
}

func (f *fakeTty) locked(do func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	do()
}

func (f *fakeTty) NotifyResize(callback func()) { f.locked(func() { f.onResize = callback }) }

func (f *fakeTty) WindowSize() (size tcell.WindowSize, err error) {
	f.locked(func() { size = f.size })
	return size, nil
}

func (f *fakeTty) Write(data []byte) (int, error) {
	var stall chan struct{}
	f.locked(func() { stall = f.stall })
	if stall != nil {
		select {
		case <-stall:
		case <-f.closed:
			return 0, io.ErrClosedPipe
		}
	}
	f.locked(func() {
		f.shown = append(f.shown, data...)
		if bytes.Contains(data, []byte(probeRequest)) {
			time.AfterFunc(f.roundTrip, func() { f.send("\x1b[0n") })
		}
	})
	return len(data), nil
}

func (f *fakeTty) send(keys string) {
	select {
	case f.keys <- keys:
	case <-f.drained:
	}
}

func (f *fakeTty) stopReading() (resume func()) {
	stall := make(chan struct{})
	f.locked(func() { f.stall = stall })
	return func() { close(stall) }
}

func (f *fakeTty) has(text string) (found bool) {
	f.locked(func() { found = bytes.Contains(f.shown, []byte(text)) })
	return found
}

// player is an app that shows a count of its frames, and its terminal.
type player struct {
	*fakeTty
	terminal *Terminal
	name     string
	calls    *[]string // the updates and draws of all players
	animated bool
	events   []string
	frames   int
	ended    bool
}

func (p *player) Key(key Key)       { p.events = append(p.events, key.Name) }
func (p *player) Paste(text string) { p.events = append(p.events, text) }
func (p *player) Interrupt()        { p.events = append(p.events, "interrupt") }
func (p *player) Click(image.Point) {}
func (p *player) Reset()            {}

func (p *player) Update(now time.Time) (wake time.Time, quit bool) {
	*p.calls = append(*p.calls, "update "+p.name)
	if p.animated {
		wake = now.Truncate(framePeriod).Add(framePeriod)
	}
	return wake, slices.Contains(p.events, "q")
}

func (p *player) Draw() {
	*p.calls = append(*p.calls, "draw "+p.name)
	p.frames++
	screen := p.terminal.Screen()
	screen.PutStrStyled(0, 0, fmt.Sprint("é", p.frames), tcell.StyleDefault.Foreground(tcell.NewRGBColor(255, 0, 0)))
	screen.Show()
}

func environment(variables string) Environment {
	return func(name string) string {
		for variable := range strings.FieldsSeq(variables) {
			if value, found := strings.CutPrefix(variable, name+"="); found {
				return value
			}
		}
		return ""
	}
}

// pair is a host and a guest on one running loop.
type pair struct {
	loop        *Loop
	host, guest *player
	calls       []string
}

// after lets some time pass, and then runs check on the loop.
func (p *pair) after(wait time.Duration, check func()) {
	time.Sleep(wait)
	synctest.Wait()
	p.loop.Post(check)
	synctest.Wait()
}

// quit ends the loop as the host's Ctrl-C does, unless it has ended, and waits for that.
func (p *pair) quit() {
	p.host.send("\x03")
	<-p.loop.closed
}

func withPair(t *testing.T, test func(t *testing.T, p *pair)) {
	synctest.Test(t, func(t *testing.T) {
		p := &pair{loop: NewLoop()}
		p.host = &player{fakeTty: newFakeTty(80, 24), name: "host", calls: &p.calls}
		p.guest = &player{fakeTty: newFakeTty(140, 40), name: "guest", calls: &p.calls}
		p.guest.roundTrip = 40 * time.Millisecond
		connect := func(who *player, variables string) {
			var err error
			who.terminal, err = p.loop.NewTerminal(who.fakeTty, "xterm-256color", environment(variables), Options{})
			if err != nil {
				t.Error(err)
			}
		}
		connect(p.host, "COLORTERM=truecolor")
		go p.loop.Run(p.host.terminal, p.host, func() {})
		p.after(time.Second, func() {
			connect(p.guest, "LANG=C")
			p.loop.Attach(p.guest.terminal, p.guest, func() { p.guest.ended = true })
		})
		test(t, p)
		p.quit()
		<-p.guest.closed
		time.Sleep(time.Minute) // for the last timers
	})
}

func TestEachTerminalHasItsOwnSizeColoursAndKeys(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("COLORTERM", "truecolor")
	t.Setenv("LC_ALL", "ja_JP.eucJP")
	t.Setenv("COLUMNS", "33")
	withPair(t, func(t *testing.T, p *pair) {
		p.host.send("a")
		p.guest.send("b\x1a")
		p.after(0, func() {
			got := fmt.Sprint(p.host.events, image.Pt(p.host.terminal.Screen().Size()),
				p.guest.events, image.Pt(p.guest.terminal.Screen().Size()))
			if got != "[a] (80,24) [b interrupt] (140,40)" {
				t.Error(got)
			}
		})
		if !p.host.has("38;2;255;0;0mé") || !p.guest.has("38;5;9m?") {
			t.Errorf("the host got %.300q and the guest %.300q", p.host.shown, p.guest.shown)
		}
	})
}

func TestAPasteIsTextUntilItsClosingMarkOrASilence(t *testing.T) {
	const start, end = "\x1b[200~", "\x1b[201~"
	withPair(t, func(t *testing.T, p *pair) {
		p.host.send(start + "Zë\r\t\x1a" + end + "A" + start + "B")
		p.after(pasteTimeout/2, func() {})
		p.host.send("C")
		p.after(pasteTimeout, func() {})
		p.host.send("D")
		p.after(0, func() {
			// The name of a key is in lower case, and pasted text is as it was.
			if got := fmt.Sprint(p.host.events); got != "[Z ë a B C d]" {
				t.Error(got)
			}
		})
	})
}

func TestAllAppsUpdateBeforeAnyDraws(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		p.after(time.Second+time.Millisecond, func() {})
		p.calls = nil
		p.guest.send("a")
		synctest.Wait()
		if got := strings.Join(p.calls, ", "); got != "update host, update guest, draw host, draw guest" {
			t.Error(got)
		}
	})
}

func TestAGuestEndsOnlyItsOwnApp(t *testing.T) {
	ways := map[string]func(p *pair){
		"Ctrl-C":        func(p *pair) { p.guest.send("\x03") },
		"its app quits": func(p *pair) { p.guest.send("q") },
		"a closed link": func(p *pair) { p.guest.send("") },
		"Detach":        func(p *pair) { p.loop.Post(p.guest.terminal.Detach) },
	}
	for name, end := range ways {
		withPair(t, func(t *testing.T, p *pair) {
			end(p)
			<-p.guest.closed
			p.host.send("a")
			synctest.Wait()
			if !p.guest.ended || !p.guest.has("\x1b[?1049l") || len(p.host.events) != 1 {
				t.Errorf("%s: ended is %v, and the host got %q", name, p.guest.ended, p.host.events)
			}
		})
	}
}

func TestTheLoopEndsOnlyOnceALiveGuestsTerminalIsRestored(t *testing.T) {
	farAway := func(p *pair) {
		p.guest.locked(func() { p.guest.roundTrip = 900 * time.Millisecond })
		time.Sleep(heartbeat + 50*time.Millisecond) // until a probe is on its way
	}
	ways := map[string]func(p *pair){
		"far away": farAway,
		"far away, and just detached": func(p *pair) {
			farAway(p)
			p.after(0, p.guest.terminal.Detach)
		},
		"behind their own keys": func(p *pair) {
			for range 100 {
				go p.guest.send(strings.Repeat("w", 100))
			}
			time.Sleep(heartbeat)
		},
	}
	for name, prepare := range ways {
		withPair(t, func(t *testing.T, p *pair) {
			time.Sleep(time.Second)
			prepare(p)
			p.quit()
			if !p.guest.has("\x1b[?1049l") {
				t.Errorf("%s: the guest is left on the alternate screen", name)
			}
		})
	}
}

func TestADeadLinkHardlyDelaysTheEndOfTheLoop(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		p.guest.stopReading()
		time.Sleep(2 * time.Second)
		began := time.Now()
		p.quit()
		if took := time.Since(began); took >= time.Second {
			t.Errorf("it took %v on the simulated clock", took)
		}
	})
}

func TestAGuestWhoStopsReadingCostsNoFramesOrMemory(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		p.after(time.Second, func() {
			p.host.animated = true
			p.host.frames = 0
			p.guest.frames = 0
			p.guest.stopReading()
		})
		p.after(10*time.Second, func() {
			if p.host.frames < 600 || p.guest.frames > 1 || !p.guest.terminal.Stalled() {
				t.Errorf("the host has had %d frames and the guest %d", p.host.frames, p.guest.frames)
			}
			p.host.frames = 0
			p.guest.terminal.Detach()
		})
		p.after(time.Second, func() {
			if p.host.frames < 60 || !p.guest.ended {
				t.Errorf("the host has had %d frames since the guest was detached", p.host.frames)
			}
		})
	})
}

func TestAGuestsFloodIsReadSlowly(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		go func() {
			for range 10_000 {
				p.guest.send(strings.Repeat("w", 100))
			}
		}()
		p.host.send("a")
		p.after(time.Second, func() {
			keys := len(p.guest.events)
			if keys < guestInputRate/2 || keys > 2*guestInputRate || len(p.host.events) != 1 {
				t.Errorf("%d keys from the guest, and %q from the host", keys, p.host.events)
			}
		})
	})
}

func TestAGuestsSizeIsClipped(t *testing.T) {
	sizes := map[image.Point]image.Point{
		{1 << 30, 50}: {maxGuestColumns, 50},
		{90, 9999}:    {90, maxGuestRows},
		{0, -1}:       {80, 24},
	}
	withPair(t, func(t *testing.T, p *pair) {
		for claimed, want := range sizes {
			p.guest.locked(func() {
				p.guest.size = tcell.WindowSize{Width: claimed.X, Height: claimed.Y}
				p.guest.onResize()
			})
			p.after(0, func() {
				if got := image.Pt(p.guest.terminal.Screen().Size()); got != want {
					t.Errorf("%v became %v", claimed, got)
				}
			})
		}
	})
}

func TestAnIdleGuestsLinkIsWatched(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		expect := func(stalled bool) func() {
			return func() {
				terminal := p.guest.terminal
				motion := terminal.Limit(Display{Motion: FullMotion}).Motion
				if terminal.Stalled() != stalled || motion != FullMotion {
					t.Errorf("stalled is %v, and the motion %v", terminal.Stalled(), motion)
				}
			}
		}
		p.after(time.Minute, expect(false))
		if got := p.guest.terminal.RoundTrip(); got != p.guest.roundTrip {
			t.Errorf("the round trip is %v", got)
		}
		resume := p.guest.stopReading()
		p.after(1500*time.Millisecond, expect(true))
		resume()
		p.after(100*time.Millisecond, expect(false))
	})
}

func TestAnArrowThatTheNetworkSplitsIsOneKey(t *testing.T) {
	withPair(t, func(t *testing.T, p *pair) {
		time.Sleep(time.Second + 50*time.Millisecond) // just after an answer
		p.guest.send("\x1b")
		time.Sleep(80 * time.Millisecond)
		p.guest.send("[B")
		p.after(time.Second, func() {
			if !slices.Equal(p.guest.events, []string{"down"}) {
				t.Errorf("got %q", p.guest.events)
			}
		})
	})
}
