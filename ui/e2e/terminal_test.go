//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Patterns of output that a terminal cannot take.
const (
	beyondASCII   = `[^\x00-\x7f]`
	beyondConsole = `[^\x00-\x7f█░▒─│┌┐└┘■•·←↑→↓]`
	brokenUTF8    = `\x{fffd}`

	anyColour   = `\x1b\[[34][0-8][;m]`
	beyondEight = `[34]8[;:][25]`
	rgbColour   = `[34]8;2;`
	userColour  = `[34]8;5;(1?\d|2[01])[;m]` // 0 to 21, which users redefine
	beyondFixed = rgbColour + `|` + userColour
	beyond16    = rgbColour + `|[34]8;5;(1[6-9]|[2-9]\d|\d{3})`
	indexColour = `[34]8;5;`

	padding        = `\$<`
	consolePalette = `\x1b\][PR]` // only a real console takes it, and no pty is one
	keypadMode     = `\x1b=`      // after it, the keypad sends what tcell cannot read
)

// tourGames opens and leaves each game from the menu, and then quits.
func tourGames(s *session) {
	s.Helper()
	s.see("Daily")
	for i, shown := range []string{"Moves", "Rating", "Length", "to start", "to roll"} {
		s.send(fmt.Sprint(i + 1)).see(shown).send("qy").see("Daily")
	}
	s.quit("q")
}

func checkNotSent(s *session, patterns ...string) {
	s.Helper()
	for _, pattern := range patterns {
		found := regexp.MustCompile(pattern).FindString(s.output())
		if found != "" {
			s.Errorf("it sent %q", found)
		}
	}
}

func TestEachTerminalIsSentOnlyWhatItCanTake(t *testing.T) {
	cases := []struct{ env, badGlyphs, badColours string }{
		{"TERM=linux LANG= COLORTERM=truecolor", beyondConsole, beyondEight},
		{"TERM=vt100 COLORTERM=truecolor", beyondASCII, anyColour},
		{"TERM=vt220 LANG=C", beyondASCII, anyColour},
		{"TERM=xterm", brokenUTF8, beyondEight},
		{"TERM=screen", brokenUTF8, beyondEight},
		{"TERM=screen-256color STY=1.pts COLORTERM=truecolor", brokenUTF8, beyondFixed},
		{"TERM=tmux-256color", brokenUTF8, beyondFixed},
		{"TERM=foo-256color", brokenUTF8, beyondFixed},
		{"TERM=", brokenUTF8, beyondFixed},
		{"COLORTERM=truecolor", brokenUTF8, userColour},
		{"COLORTERM=truecolor NO_COLOR=1", brokenUTF8, anyColour},
		{"LANG=C", beyondASCII, beyondFixed},
		{"LANG=en_IN", brokenUTF8, beyondFixed},
		{"LANG=de_DE.ISO-8859-1", beyondASCII, beyondFixed},
		{"LANG=ja_JP.eucJP", beyondASCII, beyondFixed},
		{"LANG=ja_JP.UTF-8", brokenUTF8, beyondFixed},
		{"RUNEWIDTH_EASTASIAN=1", beyondASCII, beyondFixed},
	}
	for _, c := range cases {
		t.Run(c.env, func(t *testing.T) {
			t.Parallel()
			s := newUser(t, strings.Fields(c.env)...).play("")
			tourGames(s)
			checkNotSent(s, c.badGlyphs, c.badColours, padding, consolePalette, keypadMode)
		})
	}
}

func TestABase16FileGivesThePageInTrueColour(t *testing.T) {
	path, err := filepath.Abs("../theme/testdata/green.yaml")
	u := newUser(t, "COLORTERM=truecolor")
	u.check(err)
	s := u.play("--set ui.theme=" + path)
	tourGames(s)
	if !strings.Contains(s.output(), "48;2;0;14;0m") {
		t.Error("base00 is never a background")
	}
}

func TestABadThemeFileIsRefusedBeforeTheScreenIsTouched(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(u.home, "bad.yaml")
	u.check(os.WriteFile(path, []byte("base00: red\n"), 0o600))
	s := u.play("--set ui.theme=" + path)
	if s.ended() != 2 || !strings.Contains(s.output(), "line 1: base00 must be six hex digits") {
		t.Errorf("got %q", s.output())
	}
	checkNotSent(s, `\x1b\[`)
}

func TestTheTerminalThemeUsesOnlyTheTerminalsSixteenColours(t *testing.T) {
	s := newUser(t, "COLORTERM=truecolor").play("--set ui.theme=terminal")
	tourGames(s)
	checkNotSent(s, beyond16)
}

// urxvt forgets a hide that came before the switch to the alternate screen.
func TestTheCursorIsHiddenOnTheAlternateScreen(t *testing.T) {
	s := newUser(t, "TERM=rxvt-unicode-256color").play("").see("Daily")
	_, after, _ := strings.Cut(s.output(), "\x1b[?1049h")
	if !strings.Contains(after, "\x1b[?25l") {
		t.Errorf("it starts with %.100q", s.output())
	}
}

func TestAStalledTerminalGetsNoBacklogAndCanStillQuit(t *testing.T) {
	t.Parallel()
	const stalledTicks = 90 // unchecked, these would send over 300 KB
	u := newUser(t)
	s := u.play("flappy --autoplay --set flappy.speed=90").see("Score 1")
	ticks := func() int {
		match, err := u.store().Read(u.records()[0])
		u.check(err)
		return match.Ticks
	}
	var sentBefore int
	func() {
		s.stall.Lock()
		defer s.stall.Unlock()
		sentBefore = len(s.output())
		goal := ticks() + stalledTicks
		s.until("the game to go on", func() bool { return ticks() >= goal })
		s.send(ctrlC)
	}()
	s.quit("")
	backlog := len(s.output()) - sentBefore
	if backlog > 60_000 {
		t.Errorf("%d bytes piled up", backlog)
	}
}

func TestASlowLinkStepsDownTo256Colours(t *testing.T) {
	t.Parallel()
	u := newUser(t, "COLORTERM=truecolor")
	u.link = slowLink
	s := u.play("flappy --autoplay")
	stepDown := regexp.MustCompile(indexColour)
	s.until("fewer colours", func() bool { return stepDown.MatchString(s.output()) })
	s.send("p").see("Paused").quit(ctrlC)
}

func TestFootIsAskedToShowEachFrameAtOnce(t *testing.T) {
	s := newUser(t, "TERM=foot").play("")
	s.until("the end of a frame", func() bool { return strings.Contains(s.output(), frameEnd) })
}

// An input method shows its candidates at the cursor.
func TestTheCursorIsInTheNameField(t *testing.T) {
	isShown := func(s *session) bool {
		output := s.output()
		return strings.LastIndex(output, "\x1b[?25h") > strings.LastIndex(output, "\x1b[?25l")
	}
	s := newUser(t).play("").see("Daily").send("\x1b[F\x1b[A\r").see("Glyphs")
	s.send("jjjjj\r\x15Zed")
	column, row := s.find("Zed")
	s.until("the cursor", func() bool {
		return isShown(s) && strings.Contains(s.output(), fmt.Sprintf("\x1b[%d;%dH\x1b[?12l\x1b[?25h", row, column+3))
	})
	s.send("\r").until("the cursor to go", func() bool { return !isShown(s) })
	s.quit(ctrlC)
}

func TestBlocksHasNoEdgeFinerThanHalfACell(t *testing.T) {
	for _, s := range []*session{
		newUser(t, "TERM_PROGRAM=Apple_Terminal").play(""),
		newUser(t).play("--set ui.glyphs=blocks"),
	} {
		tourGames(s)
		checkNotSent(s, `[▁▂▃▅▆▇▏▎▍▋▊▉]`)
		if !strings.Contains(s.output(), "▀") {
			t.Error("it sent no half blocks")
		}
	}
}
