package term

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
)

// lookUp returns a private copy of a terminfo entry. A name that nobody knows is most likely a new emulator,
// and those all imitate xterm. It never reaches tcell, which would run infocmp or edit a shared entry to suit it.
func lookUp(name string) terminfo.Terminfo {
	if !slices.Contains(terminfo.TerminfoNames(), name) {
		name = "xterm-256color"
	}
	entry, _ := terminfo.LookupTerminfo(name)
	return *entry
}

// entry returns the terminal's terminfo entry, adjusted for games.
func (id identity) entry() *terminfo.Terminfo {
	entry := lookUp(id.name)
	trueColour := id.hasTrueColour(entry)
	if entry.Colors > 256 || (trueColour && entry.Colors < 256) {
		entry = lookUp("xterm-256color") // the canvas may step down to 256 colours at any time
	}
	if id.outerName != "" {
		entry.Colors = min(entry.Colors, lookUp(id.outerName).Colors)
	}
	if id.env("NO_COLOR") != "" {
		entry.Colors = 0
	}
	setTrueColour(&entry, trueColour && entry.Colors == 256)
	// tcell really sleeps for padding: 400 ms a frame on a vt100.
	entry.PadChar = ""
	// In application mode the keypad sends sequences that tcell drops, or takes for function keys.
	entry.EnterKeypad = ""
	entry.ExitKeypad = ""
	// tcell asks for a frame to be shown all at once only if the entry is marked so, and these two are not.
	if strings.HasPrefix(id.name, "foot") || id.name == "ms-terminal" {
		entry.XTermLike = true
	}
	shortenStyles(&entry)
	return &entry
}

// hasTrueColour doubts COLORTERM on the console and in GNU screen, which inherit it but garble such colours.
func (id identity) hasTrueColour(entry terminfo.Terminfo) bool {
	claimed := entry.TrueColor || entry.Colors > 256 || id.onWindows || strings.HasSuffix(id.name, "-truecolor") ||
		slices.Contains([]string{"truecolor", "24bit", "24-bit"}, id.env("COLORTERM"))
	insideGNUScreen := id.env("STY") != ""
	return claimed && entry.Colors > 0 && !id.isConsole() && !insideGNUScreen
}

func setTrueColour(entry *terminfo.Terminfo, on bool) {
	entry.TrueColor = on
	entry.SetFgRGB = ""
	entry.SetBgRGB = ""
	entry.SetFgBgRGB = ""
	if on {
		entry.SetFgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm"
		entry.SetBgRGB = "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
		entry.SetFgBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%d;48;2;%p4%d;%p5%d;%p6%dm"
	}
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
