//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"cellcade/ui/term"
)

func TestTerminalsAndLocales(t *testing.T) {
	const ascii, console, anything = `[^\x00-\x7f]`, `[^\x00-\x7f█░▒─│┌┐└┘■•·←↑→↓]`, `\x{fffd}`
	const mono, eight, rich = `\x1b\[[34][0-8][;m]`, `[34]8[;:][25]`, `[34]8;2;`
	for env, forbidden := range map[string][2]string{
		"TERM=linux LANG= COLORTERM=truecolor": {console, eight},
		"TERM=vt100":                           {ascii, mono},
		"TERM=vt220 LANG=C":                    {ascii, mono},
		"TERM=xterm":                           {anything, eight},
		"TERM=xterm-256color NO_COLOR=1":       {anything, mono},
		"TERM=screen":                          {anything, eight},
		"TERM=tmux-256color":                   {anything, rich},
		"TERM=foo-256color":                    {anything, rich},
		"TERM=":                                {anything, rich},
		"LANG=C":                               {ascii, rich},
		"LANG=de_DE.ISO-8859-1":                {ascii, rich},
		"LANG=ja_JP.eucJP":                     {ascii, rich},
		"LANG=zh_CN.UTF-8":                     {anything, rich},
		"RUNEWIDTH_EASTASIAN=1":                {ascii, rich},
	} {
		t.Run(env, func(t *testing.T) {
			s := newUser(t, strings.Fields(env)...).play("").see("Daily game")
			s.until("a marker", func() bool { return s.shows("> 1 2048") || s.shows("▸ 1 2048") })
			for i, shown := range []string{"Moves", "Rating", "Length", "to start", "frisbee"} {
				s.send(fmt.Sprint(i + 1)).see(shown).send("qy").see("Daily game")
			}
			s.quit("q")
			if found := regexp.MustCompile(forbidden[0] + "|" + forbidden[1] + `|\$<`).FindString(s.output()); found != "" {
				t.Errorf("it sent %q", found)
			}
		})
	}
}

func TestEveryWayOutRestoresTheShellAndSaves(t *testing.T) {
	for name, leave := range map[string]func(*session){
		"q":           func(s *session) { s.send("q") },
		"Ctrl-C":      func(s *session) { s.send(ctrlC) },
		"SIGTERM":     func(s *session) { s.check(s.cmd.Process.Signal(syscall.SIGTERM)) },
		"SIGHUP":      func(s *session) { s.check(s.cmd.Process.Signal(syscall.SIGHUP)) },
		"queued keys": func(s *session) { go s.master.WriteString("q" + strings.Repeat("w", 5000)) }, //nolint:errcheck // it may exit first
	} {
		t.Run(name, func(t *testing.T) {
			s := newUser(t).play("snake --set snake.walls=false").see("to start").send("d")
			s.until("a save", func() bool { return len(s.saved()) == 1 })
			leave(s)
			s.quit("")
		})
	}
	t.Run("a closed pty", func(t *testing.T) {
		s := newUser(t).play("2048 --seed 1").see("Moves 0").send("asd").see("Moves 3")
		s.check(s.master.Close())
		if s.until("the program to exit", s.over); s.cmd.ProcessState.ExitCode() != 0 || len(s.saved()[0].Inputs) != 3 {
			t.Error(s.cmd.ProcessState)
		}
	})
}

const panicVariable = "CELLCADE_TEST_PANIC"

type idle struct{}

func (idle) Paste(string)                       {}
func (idle) Key(term.Key)                       {}
func (idle) Interrupt()                         {}
func (idle) Update(time.Time) (time.Time, bool) { return time.Time{}, false }
func (idle) Draw(*term.Canvas)                  {}

// panicIn is the test binary playing the part of a program with a bug.
func panicIn(where string) {
	terminal, err := term.Open(true)
	if err != nil {
		os.Exit(1)
	}
	bug := func() { panic("a bug") }
	terminal.Run(idle{}, map[string]func(){
		"loop":   bug,
		"worker": func() { terminal.Go(bug, nil) },
	}[where])
}

func TestAPanicAnywhereRestoresTheShell(t *testing.T) {
	for _, where := range []string{"loop", "worker"} {
		s := newUser(t, panicVariable+"="+where).start(os.Args[0])
		if s.ended() != 2 || !strings.Contains(s.output(), "a bug") {
			t.Errorf("in the %s: %q", where, s.output())
		}
		s.restored()
	}
}

func TestSuspendAndResume(t *testing.T) {
	// The second has a parent that only waits, as "go run" does.
	for _, command := range []string{"%s", "sh -c '%s; exit'"} {
		s := newUser(t, "PS1=ready> ").start("bash", "--norc", "--noediting").see("ready>")
		s.send(fmt.Sprintf(command, binary+" snake --set snake.walls=false") + "\n").see("to start").send("d\x1a").see("Stopped")
		s.restored()
		s.send("fg\n").see("Paused").send("\r").see("Get ready").send(ctrlC).see("Stopped").quit("exit\n")
	}
	newUser(t).play("snake").see("to start").send("d\x1a").see("Paused").quit(ctrlC) // with no shell to return to
}

func TestOddInputStillPlays(t *testing.T) {
	for name, keys := range map[string]string{
		"invalid UTF-8":   "\xffa\xc3sd",
		"Esc and a sign":  "\x1b]\x1b^asd",
		"two Escs":        "\x1b\x1basd",
		"a paste":         "a\x1b[200~wasd qry\r\x1b[201~sd",
		"Caps Lock":       "ASD",
		"a Russian board": "фыв",
		"full width":      "ａｓＤ",
		"Ctrl-L":          "as\x0cd",
	} {
		t.Run(name, func(t *testing.T) {
			s := newUser(t).play("2048 --seed 1").see("Moves 0").send(keys + "?").see("Ctrl-Z")
			if s.send("\x1b").see("Moves 3").quit("q"); len(s.saved()[0].Inputs) != 3 {
				t.Error("other keys played")
			}
		})
	}
}

func TestLookingAwayPauses(t *testing.T) {
	s := newUser(t).play("snake --set snake.walls=false").see("to start").send("d\x1b[O").see("Paused").send("\r").see("Get ready")
	s.resize(1, 1)
	s.resize(20, 9)
	s.see("needs")
	s.resize(100, 30)
	s.see("Resume").send("\r").see("Get ready").quit(ctrlC)
}

func TestAStalledLinkDropsFramesAndStillTakesCtrlC(t *testing.T) {
	u := newUser(t)
	s := u.play("flappy --autoplay --set flappy.speed=90").see("Score 1")
	ticks := func() int {
		saves, _ := os.ReadDir(u.store().Dir + "/saves")
		match, err := u.store().Replay(strings.TrimSuffix(saves[0].Name(), ".lock"))
		u.check(err)
		return match.Ticks
	}
	s.line.Lock()
	before, stalled := len(s.output()), ticks()
	for deadline := time.Now().Add(patience); ticks() < stalled+90 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	went := ticks() - stalled
	s.send(ctrlC).line.Unlock()
	// Unchecked, those ticks would send 300 KB.
	if s.quit(""); went < 90 || len(s.output())-before > 30_000 {
		t.Errorf("%d ticks went by, and %d bytes piled up", went, len(s.output())-before)
	}
}

func TestRandomInputFindsNoPanicOrHang(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	keys := append(strings.Split("wasdijklwasd12345pry?extz \r\r\x0c\xff", ""), "\x1b[A", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[O", "\x1b[27u", "q")
	u := newUser(t)
	s := u.play("").see("Daily game")
	for range 1500 {
		switch n := random.IntN(100); {
		case s.over():
			s.quit("")
			s.close()
			s = u.play("").see("Daily game")
		case n < 2:
			s.resize(1+random.IntN(120), 1+random.IntN(40))
		case n < 12:
			s.send(fmt.Sprintf("\x1b[<0;%d;%dM", 1+random.IntN(80), 1+random.IntN(24)))
		default:
			s.send(keys[random.IntN(len(keys))])
		}
		time.Sleep(500 * time.Microsecond) // lets frames fall between the keys; nothing waits on it
	}
	s.quit(ctrlC)
}
