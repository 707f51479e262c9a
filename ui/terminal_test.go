package ui

import (
	"strings"
	"testing"
	"time"

	"cellcade/game/snake"
	"cellcade/ui/games"
	"cellcade/ui/theme"
)

func TestASlowLinkStopsEffects(t *testing.T) {
	for name, slow := range map[string]bool{"fast": false, "slow": true} {
		inBubble(t, name, func(t *testing.T) {
			r := playing(t, "2048")
			r.slow = slow
			r.press("a s")
			pictureAtOnce := r.picture()
			r.pass(2 * time.Second)
			animated := r.picture() != pictureAtOnce
			if animated == slow {
				t.Errorf("animated is %v", animated)
			}
		})
	}
}

func TestTheSnakeGlidesOnlyOnAFastLink(t *testing.T) {
	cases := map[string]struct {
		slow        bool
		least, most int // frames in 16 steps
	}{"fast": {false, 120, 130}, "slow": {true, 15, 20}}
	for name, c := range cases {
		inBubble(t, name, func(t *testing.T) {
			r := playing(t, snake.Game.Name, "snake.walls=false", "snake.speed=8")
			r.slow = c.slow
			r.press("d")
			frames := r.pass(2 * time.Second)
			if frames < c.least || frames > c.most {
				t.Errorf("%d frames", frames)
			}
		})
	}
}

func TestALinkMayTurnSlowInTheMiddleOfAnEffect(t *testing.T) {
	for _, entry := range games.All {
		inBubble(t, entry.Name, func(t *testing.T) {
			r := playing(t, entry.Name)
			for key := range strings.FieldsSeq(strings.Repeat("space a s d j k ", 4)) {
				r.slow = false
				r.press(key)
				r.pass(30 * time.Millisecond)
				r.slow = true
				r.pass(300 * time.Millisecond)
			}
			if r.notice != "" || r.game().Steps() == 0 {
				t.Errorf("nothing was played, or a notice came up:\n%s", r.text())
			}
		})
	}
}

func TestAThemeSetWhileRunningLooksAsIfItWasThereFromTheStart(t *testing.T) {
	inBubble(t, "2048", func(t *testing.T) {
		switched := playing(t, "2048")
		next, err := theme.Load("light", "ascii", switched.Theme.Terminal)
		if err != nil {
			t.Fatal(err)
		}
		switched.SetTheme(next)
		switched.frame()
		want := playing(t, "2048", "ui.theme=light", "ui.glyphs=ascii")
		_, ink := switched.canvas.At(0, 1)
		if switched.picture() != want.picture() || ink.Bg != want.Theme.Page {
			t.Errorf("got\n%swant\n%s", switched.picture(), want.picture())
		}
	})
}
