package ui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// wantGolden compares some pictures with a file in testdata, after rewriting it if -update is given.
func wantGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(path) // a missing file differs
	diff := cmp.Diff(string(want), got)
	if diff != "" {
		t.Errorf("if this is meant, run the test with -update:\n%s", diff)
	}
}

// tour visits every screen, and calls look at each.
func tour(r *rig, look func(name string)) {
	// The daily game follows the local date, so the tour starts on the same one in every time zone.
	time.Sleep(time.Until(time.Date(2000, time.January, 2, 12, 0, 0, 0, time.Local)))
	r.Menu()
	r.frame()
	look("menu")
	r.press("e")
	look("set-up")
	r.press("esc end up enter")
	look("settings")
	r.press("end up enter down enter")
	look("new key")
	r.press("esc")
	look("keys")
	r.press("esc esc home down enter")
	look("who plays")
	r.press("esc " + twoPlayersKey + " 3")
	look("opening")
	r.press("q y 1 q")
	for _, e := range games.All {
		r.Play(screen.Request{Game: e.Game, Seed: new(uint64(3))})
		r.frame()
		r.press("a s d j k space")
		r.pass(time.Second / 2)
		look(e.Name)
		match := r.game().Match
		for seed := uint64(0); match.Status().Phase != game.Over; seed++ {
			scramble(match, seed, 1)
			if e.Name == "flappy" {
				match.Tick()
			}
		}
		r.frame()
		r.pass(3 * time.Second)
		look(e.Name + " card")
		r.press("q")
	}
	r.Play(screen.Request{Game: twenty48.Game, Seed: new(uint64(4))})
	r.press("a s p")
	r.pass(time.Second)
	look("pause")
	r.press("r")
	look("prompt")
	r.press("n ?")
	look("help")
	r.press("esc q")
	r.choose(text.Scores.String())
	look("scores")
	r.press("t")
	look("statistics")
	r.press("esc enter 5")
	look("replay")
	r.press("c a s d")
	r.pass(time.Second)
	look("challenge")
	r.press("q esc")
	r.choose(text.Daily.String())
	r.press("1 a s d q")
	r.choose(text.Daily.String())
	look("daily")
	r.press("esc")
	look("menu on the daily row")
}

func TestGoldenScreens(t *testing.T) {
	for name, c := range map[string]struct {
		terminal term.Abilities
		size     image.Point
	}{"xterm": {xterm, image.Pt(80, 24)}, "console": {console, image.Pt(80, 25)}, "phone": {xterm, image.Pt(40, 16)}} {
		inBubble(t, name, func(t *testing.T) {
			r, got := newRig(t, c.terminal, t.TempDir()), ""
			if name == "console" {
				r.Config.UI.Players = []string{"Ann", "Bob"}
			}
			r.window.size = c.size
			r.canvas.Reset()
			tour(r, func(name string) { got += "=== " + name + "\n" + r.picture() })
			got = strings.ReplaceAll(got, time.Now().Local().Format(time.DateOnly), "YYYY-MM-DD")
			wantGolden(t, name, got)
		})
	}
}

func TestPoorerTerminalsGetOnlyWhatTheyCanShow(t *testing.T) {
	for safe, terminal := range map[string]term.Abilities{"█░▒─│┌┐└┘├┤┬┴┼■♦•·←↑→↓": console, "": vt100} {
		for _, size := range []image.Point{{80, 25}, {200, 60}} {
			inBubble(t, fmt.Sprint(terminal, size), func(t *testing.T) {
				r := newRig(t, terminal, t.TempDir(),
					"snake.opponent=computer", "snake.maze=box", "flappy.players=2", "duel.mode=battle")
				r.window.size = size
				r.canvas.Reset()
				tour(r, func(name string) { r.checkEveryCell(name, safe) })
			})
		}
	}
}

// checkEveryCell fails for a glyph that is neither ASCII nor safe, a colour that the terminal lacks, or unseen text.
func (r *rig) checkEveryCell(screenName, safe string) {
	for y := range r.window.size.Y {
		for x := range r.window.size.X {
			glyph, ink := r.canvas.At(x, y)
			badGlyph := len(glyph) > 1 && !strings.Contains(safe, glyph)
			badColour := ink.Bg < canvas.Paper && (ink.Bg > canvas.White || r.Theme.Colour == term.Mono)
			unseen := ink.Fg == ink.Bg && glyph != " " && glyph != "█"
			if badGlyph || badColour || unseen {
				r.t.Fatalf("%s has %q in %+v at %d,%d:\n%s", screenName, glyph, ink, x, y, r.text())
			}
		}
	}
}

func TestBigTilesKeepTheirColumnsAndCanBeToldApart(t *testing.T) {
	for side, want := range map[string]string{"4": "131072 262144 524288", "8": "131072 262144 524288 1024k"} {
		r := playing(t, "2048", "2048.width="+side, "2048.height="+side)
		r.game().State.(*twenty48.State).Board.Cells = [64]grid.Tile{17, 18, 19, 20}
		r.frame()
		r.want(want)
	}
}
