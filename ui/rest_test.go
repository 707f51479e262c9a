package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"cellcade/ui/games"
	"cellcade/ui/screen"
)

// wantCleanInAnyFont fails if the screen has a glyph that common fonts lack, or draw with a gap.
func (r *rig) wantCleanInAnyFont(when string) {
	r.t.Helper()
	if strings.ContainsAny(r.text(), "▁▂▃▄▅▆▇▏▎▍▌▋▊▉▐◐◑◒◓") {
		r.t.Fatalf("%s, the picture is not clean:\n%s", when, r.text())
	}
}

func TestSnakeAndFlappyAreCleanAtRest(t *testing.T) {
	cases := [][]string{
		{"snake"}, {"snake", "snake.width=12", "snake.height=8"}, {"snake", "snake.tour=true", "snake.start_level=12"},
		{"flappy"}, {"flappy", "flappy.storm=true"},
	}
	for _, c := range cases {
		for _, size := range []image.Point{{40, 16}, {80, 23}, {80, 24}, {132, 46}} {
			inBubble(t, fmt.Sprint(c, size), func(t *testing.T) {
				r := newRig(t, trueColour, t.TempDir(), c[1:]...)
				r.resize(size.X, size.Y)
				r.start(screen.Request{Game: games.Library().Find(c[0])})
				r.wantCleanInAnyFont("before the start")
				r.press("up")
				r.pass(170 * time.Millisecond)
				r.press("p")
				r.wantCleanInAnyFont("in a pause")
				r.press("p")
				r.passUntil(func() bool { return r.game().Status().Phase.Decided() })
				r.pass(2 * time.Second)
				r.wantCleanInAnyFont("after a crash")
			})
		}
	}
}
