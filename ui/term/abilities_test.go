package term

import (
	"testing"

	"github.com/gdamore/tcell/v2/terminfo"
)

func abilitiesOf(id identity, variables string) Abilities {
	id.env = environment(variables)
	return id.abilities(id.entry())
}

func TestColoursComeFromTheNameAndTheEnvironmentGiven(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor")
	t.Setenv("NO_COLOR", "1")
	t.Setenv("STY", "1.pts")
	cases := []struct {
		name, variables string
		want            Depth
	}{
		{"xterm-256color", "", Colours256},
		{"xterm-256color", "COLORTERM=truecolor", TrueColour},
		{"xterm", "COLORTERM=24bit", TrueColour},
		{"xterm-kitty", "", TrueColour},
		{"xterm-direct", "", TrueColour},
		{"xterm-kitty", "NO_COLOR=1", Mono},
		{"screen-256color", "COLORTERM=truecolor STY=1.pts", Colours256},
		{"linux", "COLORTERM=truecolor", OwnColours},
		{"vt100", "COLORTERM=truecolor", Mono},
		{"", "", Colours256},
	}
	for _, c := range cases {
		if got := abilitiesOf(identity{name: c.name}, c.variables).Colour; got != c.want {
			t.Errorf("%s with %q has depth %v, want %v", c.name, c.variables, got, c.want)
		}
	}
}

func TestAGuestsNameOnlyReachesTheBuiltInEntries(t *testing.T) {
	known := len(terminfo.TerminfoNames())
	// The system's database has the first, and tcell would edit its entry for xterm-88color to suit the second.
	for _, name := range []string{"vt52", "xterm-88color-truecolor", "../../etc/passwd", "-x"} {
		got := identity{name: name, env: environment("")}.entry().Name
		if got != "xterm-256color" || len(terminfo.TerminfoNames()) != known {
			t.Errorf("%q got the entry %q", name, got)
		}
	}
}

func TestOnlyCAndOtherCharacterSetsAreASCII(t *testing.T) {
	for variables, want := range map[string]bool{
		"": true, "LANG=en_IN": true, "LANG=C.UTF-8": true, "LANG=sr_RS.utf8@latin": true, "LANG=sr_RS@latin": true,
		"LC_CTYPE=UTF-8": true, "LANG=C": false, "LANG=en_IN LC_ALL=POSIX": false, "LANG=de_DE.ISO-8859-1": false,
	} {
		if abilitiesOf(identity{}, variables).Unicode != want {
			t.Errorf("%q: Unicode is not %v", variables, want)
		}
	}
}

func TestALightBackgroundIsKnownByCOLORFGBG(t *testing.T) {
	for hint, want := range map[string]bool{"0;15": true, "0;default;7": true, "15;0": false, "": false} {
		if abilitiesOf(identity{}, "COLORFGBG="+hint).IsLight != want {
			t.Errorf("%q: light is not %v", hint, want)
		}
	}
}

func TestWhereEighthsAreMissing(t *testing.T) {
	cases := []struct {
		onWindows bool
		variables string
		want      bool
	}{
		{true, "", true},
		{true, "WT_SESSION=1", false},
		{true, "TERM_PROGRAM=vscode", false},
		{false, "TERM_PROGRAM=Apple_Terminal", true},
		{false, "", false},
	}
	for _, c := range cases {
		if abilitiesOf(identity{onWindows: c.onWindows}, c.variables).NoEighths != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestTmuxShowsNoMoreThanTheTerminalAroundIt(t *testing.T) {
	cases := []struct {
		answer          string
		colour          Depth
		console, remote bool
	}{
		{"linux||\n", OwnColours, true, false},
		{"linux|256|\n", OwnColours, true, false},
		{"xterm|bpaste,focus|\n", OwnColours, false, false},
		{"xterm|256,RGB|\n", TrueColour, false, false},
		{"xterm-256color||::1 5 ::1 22\n", TrueColour, false, true},
		{"||\n", TrueColour, false, true},
		{"", TrueColour, false, true},
	}
	for _, c := range cases {
		id := identity{name: "tmux-256color", isRemote: true}
		id.takeTmuxAnswer(c.answer)
		got := abilitiesOf(id, "COLORTERM=truecolor")
		if got.Colour != c.colour || got.Console != c.console || id.isRemote != c.remote {
			t.Errorf("%q gives %+v, and remote is %v", c.answer, got, id.isRemote)
		}
	}
}
