package term

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// Abilities are what a terminal can show.
type Abilities struct {
	Colour    Depth
	HasBright bool // it has sixteen colours of its own, not eight
	Unicode   bool // it takes UTF-8, and draws lines and blocks one column wide
	Console   bool // its font has only a few hundred glyphs
	// WideLines is set if it takes UTF-8 but draws lines two columns wide, as some East Asian terminals do.
	WideLines bool
	// Font is nil except on a real Linux console, whose palette can be chosen.
	Font *ConsoleFont
}

func abilitiesOf(name string, screen tcell.Screen) Abilities {
	predatesUnicode := strings.HasPrefix(name, "vt1") || strings.HasPrefix(name, "vt2")
	font := readConsoleFont(os.Stdout)
	return Abilities{
		Colour:    depthOf(screen.Colors(), font),
		HasBright: screen.Colors() >= 16,
		Unicode:   localeIsUTF8() && uniseg.EastAsianAmbiguousWidth == 1 && !predatesUnicode,
		WideLines: localeIsUTF8() && uniseg.EastAsianAmbiguousWidth != 1,
		Console:   isConsole(name) || font != nil,
		Font:      font,
	}
}

func depthOf(colours int, font *ConsoleFont) Depth {
	switch {
	case colours < 8:
		return Mono
	case font != nil:
		return ConsoleColours
	case colours < 256:
		return OwnColours
	case colours == 256:
		return Colours256
	}
	return TrueColour
}

func isConsole(name string) bool {
	return strings.Contains(name, "linux") || strings.HasPrefix(name, "cons")
}

// hasTrueColour reports whether to believe an entry that takes RGB. tcell adds that to any entry if COLORTERM
// says so, but the variable is also inherited by the console and by GNU screen, which garble such colours.
func hasTrueColour(name string, entry *terminfo.Terminfo) bool {
	claimed := entry.SetFgRGB != "" || entry.Colors > 256 || runtime.GOOS == "windows"
	insideGNUScreen := os.Getenv("STY") != ""
	return claimed && entry.Colors > 0 && !isConsole(name) && !insideGNUScreen
}

// localeIsUTF8 reports whether the locale names UTF-8, or is not set at all.
// tcell also takes a name with no character set for UTF-8, but en_US is Latin-1.
func localeIsUTF8() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	return locale == "" || strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
}

// describe returns a private copy of a terminal's terminfo entry, adjusted for games.
// A name that nobody knows is most likely a new emulator, and those all imitate xterm.
func describe(name string) *terminfo.Terminfo {
	xterm, _ := terminfo.LookupTerminfo("xterm-256color")
	known, err := tcell.LookupTerminfo(name)
	if err != nil {
		known = xterm
	}
	trueColour := hasTrueColour(name, known)
	if known.Colors > 256 || (trueColour && known.Colors < 256) {
		known = xterm // the canvas may step down to 256 colours at any time
	}
	entry := *known
	setTrueColour(&entry, trueColour)
	// tcell really sleeps for padding: 400 ms a frame on a vt100.
	entry.PadChar = ""
	// In application mode the keypad sends sequences that tcell drops, or takes for function keys.
	entry.EnterKeypad = ""
	entry.ExitKeypad = ""
	// tcell asks for a frame to be shown all at once only if the entry is marked so, and these two are not.
	if strings.HasPrefix(name, "foot") || name == "ms-terminal" {
		entry.XTermLike = true
	}
	hideCursorOnce(&entry)
	shortenStyles(&entry)
	return &entry
}

func setTrueColour(entry *terminfo.Terminfo, on bool) {
	entry.SetFgRGB = ""
	entry.SetBgRGB = ""
	entry.SetFgBgRGB = ""
	if on {
		entry.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
		entry.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		entry.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	}
}

// hideCursorOnce hides the cursor when the screen is taken over, instead of twice in every frame.
func hideCursorOnce(entry *terminfo.Terminfo) {
	if entry.HideCursor == "" {
		return
	}
	// tcell sends EnterKeypad right after it switches to the alternate screen. urxvt forgets an earlier hide.
	entry.EnterKeypad += entry.HideCursor
	// This is padding of no length. Given an empty string, tcell would move the cursor to a corner instead.
	entry.HideCursor = "$<0>"
}

// shortenStyles makes each change of style cheaper to build and to send.
func shortenStyles(entry *terminfo.Terminfo) {
	// With no alternate character set to leave, a reset of the attributes is three bytes.
	entry.AltChars = ""
	if strings.Contains(entry.AttrOff, "\x1b[m") {
		entry.AttrOff = "\x1b[m"
	}
	// The stock strings branch on the colour, and tcell interprets them anew for each use.
	if entry.Colors == 256 && strings.Contains(entry.SetFg, "38;5;") {
		entry.SetFg = "\x1b[38;5;%p1%dm"
		entry.SetBg = "\x1b[48;5;%p1%dm"
		entry.SetFgBg = "\x1b[38;5;%p1%d;48;5;%p2%dm"
	}
}
