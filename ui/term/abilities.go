package term

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// Abilities are what a terminal can show, and what its user prefers.
type Abilities struct {
	Colour    Depth
	HasBright bool // it has sixteen colours of its own, not eight
	IsLight   bool // it says that its background is light
	Unicode   bool // it takes UTF-8, and draws lines and blocks one column wide
	Console   bool // its font has only a few hundred glyphs
	NoEighths bool // its font is known to lack the blocks that are finer than half a cell
	// WideLines is set if it takes UTF-8 but draws lines two columns wide, as some East Asian terminals do.
	WideLines bool
	// Font is nil except on a real Linux console, whose palette can be chosen.
	Font *ConsoleFont
	// Languages are the user's, best first, in the form "zh_CN.UTF-8:fr".
	Languages string
}

// Environment returns the value of one of a terminal's environment variables, as [os.Getenv] does.
type Environment func(name string) string

// isUTF8 is false only for the C locale, and for one that names another character set.
// Many that name none, such as en_IN, are UTF-8.
func (env Environment) isUTF8() bool {
	locale := cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG"))
	locale, _, _ = strings.Cut(locale, "@")
	_, charset, _ := strings.Cut(strings.ToLower(locale), ".")
	return !isCLocale(locale) && slices.Contains([]string{"", "utf-8", "utf8"}, charset)
}

// languages reads the variables in the order that gettext does.
func (env Environment) languages() string {
	locale := cmp.Or(env("LC_ALL"), env("LC_MESSAGES"), env("LANG"), "C")
	if isCLocale(locale) {
		return ""
	}
	return strings.TrimPrefix(env("LANGUAGE")+":"+locale, ":")
}

func isCLocale(locale string) bool { return locale == "C" || locale == "POSIX" }

// identity is all that is known of a terminal before anything is sent to it.
type identity struct {
	name      string // its TERM
	env       Environment
	outerName string // inside tmux, the TERM of the terminal that shows it, if that limits the colours
	font      *ConsoleFont
	onWindows bool
	isRemote  bool
	isGuest   bool
}

func (id identity) abilities(entry *terminfo.Terminfo) Abilities {
	predatesUnicode := strings.HasPrefix(id.name, "vt1") || strings.HasPrefix(id.name, "vt2")
	// uniseg measures text for the whole process, so if the host's lines are wide then no terminal gets any.
	wideLines := uniseg.EastAsianAmbiguousWidth != 1
	colourHint := id.env("COLORFGBG")
	return Abilities{
		Colour:    id.depth(entry),
		HasBright: entry.Colors >= 16,
		IsLight:   strings.HasSuffix(colourHint, ";15") || strings.HasSuffix(colourHint, ";7"),
		Unicode:   id.env.isUTF8() && !wideLines && !predatesUnicode,
		WideLines: id.env.isUTF8() && wideLines,
		Console:   id.isConsole(),
		NoEighths: id.lacksEighths(),
		Font:      id.font,
		Languages: id.env.languages(),
	}
}

func (id identity) depth(entry *terminfo.Terminfo) Depth {
	switch {
	case entry.Colors < 8:
		return Mono
	case id.font != nil:
		return ConsoleColours
	case entry.Colors < 256:
		return OwnColours
	case entry.TrueColor:
		return TrueColour
	}
	return Colours256
}

func (id identity) isConsole() bool {
	name := cmp.Or(id.outerName, id.name)
	return id.font != nil || strings.Contains(name, "linux") || strings.HasPrefix(name, "cons")
}

// lacksEighths is true of Windows' own console, whose Consolas has only half blocks, and of Apple's Terminal,
// which leaves gaps between the finer ones. Every other terminal on Windows names itself in some variable.
func (id identity) lacksEighths() bool {
	program := id.env("TERM_PROGRAM")
	isWindowsConsole := id.onWindows && cmp.Or(id.env("WT_SESSION"), program, id.name) == ""
	return isWindowsConsole || program == "Apple_Terminal"
}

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

// Display is what a terminal can show. It is all that a view knows of one.
type Display struct {
	Colour Depth
	Grain  Grain
	Motion Motion
}

// Depth is which colours can be shown. Each depth can show more than the one before.
type Depth int

// The depths.
const (
	Mono           Depth = iota // only the default foreground and background
	OwnColours                  // the terminal's eight or sixteen, whose looks are unknown
	ConsoleColours              // sixteen RGB colours at a time, loaded into a Linux console
	Colours256                  // slight shades vanish, or turn to stripes
	TrueColour
)

// CanBlend reports whether a mixture of two colours shows as one, so that fades look well.
func (d Depth) CanBlend() bool { return d >= Colours256 }

// IsRGB reports whether the look of each colour is known. If not, things may share
// a colour, and a view tells them apart with a glyph or a texture.
func (d Depth) IsRGB() bool { return d >= ConsoleColours }

// Grain is the smallest step by which an edge can be placed, in eighths of a cell.
type Grain int

// The grains, by the block characters that the font has.
const (
	EighthBlocks Grain = 1
	HalfBlocks   Grain = 4
	WholeCells   Grain = 8
)

// PixelHeight returns the height, in half rows, of the smallest pixel that can be drawn.
func (g Grain) PixelHeight() int {
	if g == WholeCells {
		return 2
	}
	return 1
}

// Motion is how much of the picture may move.
type Motion int

// The amounts of motion.
const (
	NoMotion     Motion = iota // nothing is animated, and a frame should change few cells
	LittleMotion               // pieces are animated, but scenery stands still
	FullMotion
)

// ConsoleFont is what the kernel says of the font of a real Linux console.
type ConsoleFont struct {
	HalfBlocks bool
	// Bright is false for a font of 512 glyphs, which takes over the bit that brightens the foreground.
	Bright bool
}
