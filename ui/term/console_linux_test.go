package term

import (
	"testing"

	"github.com/creack/pty"
)

func TestDescribeFont(t *testing.T) {
	cases := map[ConsoleFont][]unicodePair{
		{HalfBlocks: true, Bright: true}: {{'▀', 223}, {'▄', 220}, {'▌', 221}, {'▐', 222}},
		{Bright: true}:                   {{'█', 219}, {'▄', 220}},
		{}:                               {{'█', 219}, {'ж', 300}},
	}
	for want, pairs := range cases {
		if got := *describeFont(pairs); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAPtyIsNotAConsole(t *testing.T) {
	master, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer master.Close()
	defer terminal.Close()
	font := readConsoleFont(terminal)
	if font != nil {
		t.Errorf("got %+v", font)
	}
}
