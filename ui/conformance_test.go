package ui

import (
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// extremes returns the defaults, and then each setting at every value of a short
// range or at both ends of a long one. The form's dials find the values.
func extremes(g *game.Game) []game.Choices {
	all := []game.Choices{nil}
	for i := range g.New().Settings() {
		values := map[string]bool{}
		for _, by := range []int{-1, 1} {
			setting := g.New().Settings()[i]
			var seen []string
			for met := map[string]bool{}; !met[setting.Value.String()]; {
				seen, met[setting.Value.String()] = append(seen, setting.Value.String()), true
				dials := setting.Value.Dials()
				dials[len(dials)-1].Turn(by)
			}
			if len(seen) > 8 {
				seen = []string{seen[1], seen[len(seen)-1]}
			} else {
				seen = seen[1:]
			}
			for _, value := range seen {
				values[value] = true
			}
		}
		for _, value := range slices.Sorted(maps.Keys(values)) {
			all = append(all, game.Choices{g.New().Settings()[i].Name: value})
		}
	}
	return all
}

// scramble plays random inputs, legal or not, between ticks.
func scramble(match *game.Match, seed uint64, steps int) {
	rng, controls := game.NewRNG(seed, 9), match.Game.New().Controls()
	controls = append(controls, game.Control{Action: game.Continue}, game.Control{Action: "nonsense"})
	for range steps {
		if rng.Below(4) == 0 || !match.Tick() {
			action := controls[rng.Below(len(controls))].Action
			if action != "finish" || rng.Below(20) == 0 {
				match.Apply(game.Input{Seat: rng.Below(len(match.Seats)), Action: action})
			}
		}
	}
}

func eachExtreme(t *testing.T, test func(t *testing.T, match *game.Match)) {
	for _, e := range view.Games {
		t.Run(e.Name, func(t *testing.T) {
			for i, choices := range extremes(e.Game) {
				match, err := e.Start(game.Header{Seed: uint64(i), Settings: choices})
				if err != nil {
					t.Fatalf("%v needs a second edit: %v", choices, err)
				}
				if test(t, match); t.Failed() {
					t.Fatalf("with %v", choices)
				}
			}
		})
	}
}

func TestARecordGivesTheSameStateFromAnyStep(t *testing.T) {
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		scramble(match, match.Seed, 400)
		loaded, err := view.Library().Load(string(match.Text()))
		if err != nil || len(match.Inputs) == 0 || !reflect.DeepEqual(loaded.State, match.State) {
			t.Fatalf("the record of %d inputs gives another state: %v", len(match.Inputs), err)
		}
		for step := 0; step < match.Steps(); step += 1 + step/4 {
			part, _ := match.Game.Replay(&match.Record, step)
			resumed, err := view.Library().Load(string(part.Text()))
			if err != nil || resumed.Follow(&match.Record, match.Steps()) != nil || !reflect.DeepEqual(resumed.State, match.State) {
				t.Fatalf("resuming at step %d differs from playing through: %v", step, err)
			}
		}
	})
}

func TestTheComputerCanPlayEverySeat(t *testing.T) {
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		for range 4 {
			if !match.Autostep() && match.Status().Phase != game.Over {
				t.Errorf("it stalled after %d steps", match.Steps())
			}
		}
	})
}

func TestDrawingStaysInItsBlockAndFitsWhereItSays(t *testing.T) {
	const outside term.Colour = 13
	rigs := []*rig{newRig(t, xterm, ""), newRig(t, console, "")}
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		scramble(match, match.Seed, 60)
		for i, room := range []image.Point{{0, 0}, {1, 1}, {40, 14}, {61, 19}, {80, 22}, {133, 37}, {300, 88}} {
			r := rigs[(i+int(match.Seed))%2]
			lay := func(room image.Point) widget.Block {
				scene := r.scene(room)
				scene.Players = match.Players
				return view.Of(match.Game).Layout(match.State, scene)
			}
			block := lay(room)
			if needs := image.Pt(max(block.Size.X, room.X), max(block.Size.Y, room.Y)); !lay(needs).Fits(needs) {
				t.Errorf("in %v it asks for %v, and then does not fit that", room, needs)
			}
			if room == image.Pt(300, 88) && !block.Fits(room) {
				t.Errorf("it needs %v", block.Size)
			}
			r.window.size = block.Size.Add(image.Pt(4, 4))
			r.canvas.Reset()
			r.canvas.Begin(outside)
			area := r.canvas.Bounds().Inset(2)
			block.SetRect(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
			block.Draw(r.canvas)
			if overflow := r.canvas.Overflow(); !overflow.Empty() {
				t.Fatalf("in %v it tries to draw over %v, past the size that it gave:\n%s", room, overflow, r.text())
			}
			for y := range r.window.size.Y {
				for x := range r.window.size.X {
					if glyph, ink := r.canvas.At(x, y); !image.Pt(x, y).In(area) && (ink.Bg != outside || glyph != " ") {
						t.Fatalf("in %v it draws at %d,%d, outside %v", room, x, y, area)
					}
				}
			}
		}
	})
}

func TestEveryControlIsInTheHelpOrThePauseMenu(t *testing.T) {
	r := newRig(t, xterm, t.TempDir())
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		r.t, r.screens = t, nil
		r.Config.Rules[match.Game] = match.Rules
		r.Play(screen.Request{Game: match.Game})
		r.resize(80, 40)
		r.press("?")
		help := r.text()
		r.press("esc p")
		for _, binding := range r.Config.Keymap(match.Rules.Controls(), len(live.People(match.Seats))) {
			if len(r.game().People) > 0 && len(binding.Keys) > 0 && !helpLists(help, binding) {
				t.Errorf("the help does not give %v for %s:\n%s", binding.Keys, binding.Action, help)
			}
		}
		for _, control := range match.Rules.Controls() {
			if control.Solo == "" && len(r.game().People) > 0 {
				r.want(text.Action(control.Action))
			}
		}
	})
}

// helpLists reports whether a line of the help starts with a binding's action and goes on to its first key.
func helpLists(help string, binding config.Binding) bool {
	action, key := text.Action(binding.Action), strings.ToUpper(text.Key(binding.Keys[0]))
	for line := range strings.Lines(help) {
		keys, found := strings.CutPrefix(strings.TrimLeft(line, " │"), action+" ")
		if found && strings.Contains(strings.ToUpper(keys), key) {
			return true
		}
	}
	return false
}
