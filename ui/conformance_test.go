package ui

// These tests hold every mode of every game in games.All to the contract. Run them with -run Conformance.

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/language"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// reachable returns the values that a setting goes through as its last dial is turned one way.
func reachable(setting game.Setting, by int) (values []string) {
	seen := map[string]bool{setting.Value.String(): true}
	for {
		dials := setting.Value.Dials()
		dials[len(dials)-1].Turn(by)
		value := setting.Value.String()
		if seen[value] {
			return values
		}
		seen[value] = true
		values = append(values, value)
	}
}

// extremes returns no change, and then each setting at every value of a short range or at both ends of a long one.
func extremes(g *game.Game) []game.Choices {
	const shortRange = 7
	all := []game.Choices{nil}
	for i, setting := range g.New().Settings() {
		values := map[string]bool{}
		for _, by := range []int{-1, 1} {
			found := reachable(g.New().Settings()[i], by)
			if len(found) > shortRange {
				found = []string{found[0], found[len(found)-1]}
			}
			for _, value := range found {
				values[value] = true
			}
		}
		for _, value := range slices.Sorted(maps.Keys(values)) {
			all = append(all, game.Choices{setting.Name: value})
		}
	}
	return all
}

// scramble plays random inputs, legal or not, between ticks.
func scramble(match *game.Match, seed uint64, steps int) {
	rng := game.NewRNG(seed, 9)
	for range steps {
		if rng.Below(4) > 0 && match.Period() > 0 {
			match.Tick()
			continue
		}
		actions := []game.Action{game.Start, game.Continue, "nonsense"}
		for _, control := range match.Current().Game.Controls() {
			actions = append(actions, control.Action)
		}
		action := actions[rng.Below(len(actions))]
		if action != duel.Finish || rng.Below(20) == 0 {
			match.Apply(game.Input{Seat: rng.Below(len(match.Seats)), Action: action})
		}
	}
}

// eachExtreme runs a test on a new match of each mode, with each of its game's extremes.
func eachExtreme(t *testing.T, test func(t *testing.T, match *game.Match)) {
	for _, e := range games.All {
		for _, mode := range e.Modes {
			t.Run(e.Name+" "+mode.Name, func(t *testing.T) {
				for _, match := range extremeMatches(t, e.Game, mode) {
					test(t, match)
					if t.Failed() {
						t.Fatalf("with %v", match.Settings)
					}
				}
			})
		}
	}
}

// extremeMatches starts a mode at each extreme that leaves it in that mode. From the defaults, no
// single change may be refused. In other modes it may be, if the error is one that a screen can explain.
func extremeMatches(t *testing.T, g *game.Game, mode game.Mode) (matches []*game.Match) {
	for i, change := range extremes(g) {
		match, err := g.Start(game.Header{Seed: uint64(i), Settings: mode.Over(g.New()).With(change)})
		conflict, explained := errors.AsType[*game.SettingError](err)
		switch {
		case err == nil && g.ModeOf(match.Rules).Name == mode.Name:
			matches = append(matches, match)
		case err == nil:
		case !explained || mode.Name == g.Modes[0].Name || text.Glossary{}.Conflict(conflict) == "":
			t.Fatalf("%v is refused: %v", change, err)
		}
	}
	if len(matches) == 0 {
		t.Fatal("no settings give this mode")
	}
	return matches
}

func TestConformanceARecordGivesTheSameStateFromAnyStep(t *testing.T) {
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		scramble(match, match.Seed, 400)
		loaded, err := games.Library().Load(string(match.Text()))
		if err != nil || len(match.Inputs) == 0 || !reflect.DeepEqual(loaded.State, match.State) {
			t.Fatalf("the record of %d inputs gives another state: %v", len(match.Inputs), err)
		}
		for step := 0; step < match.Steps(); step += 1 + step {
			part, _ := match.Game.Replay(&match.Record, step)
			resumed, err := games.Library().Load(string(part.Text()))
			if err == nil {
				err = resumed.Follow(&match.Record, match.Steps())
			}
			if err != nil || !reflect.DeepEqual(resumed.State, match.State) {
				t.Fatalf("resuming at step %d differs from playing through: %v", step, err)
			}
		}
	})
}

func TestConformanceTheComputerCanPlayEverySeat(t *testing.T) {
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		for range 4 {
			moved := match.Autostep()
			if !moved && match.Status().Phase != game.Over {
				t.Fatalf("with %v, the computer has no move after %d steps", match.Settings, match.Steps())
			}
		}
	})
}

func TestConformanceDrawingStaysInItsBlockAndFitsWhereItSays(t *testing.T) {
	rigs := []*rig{newRig(t, xterm, ""), newRig(t, console, "")}
	largest := image.Pt(300, 88)
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		scramble(match, match.Seed, 60)
		for i, room := range []image.Point{{0, 0}, {1, 1}, {40, 14}, {61, 19}, {80, 22}, {133, 37}, largest} {
			r := rigs[(i+int(match.Seed))%len(rigs)]
			block := r.layOut(match, room)
			needs := image.Pt(max(block.Size.X, room.X), max(block.Size.Y, room.Y))
			if !r.layOut(match, needs).Fits(needs) {
				t.Errorf("in %v it asks for %v, and then does not fit that", room, needs)
			}
			if room == largest && !block.Fits(room) {
				t.Errorf("it needs %v", block.Size)
			}
			r.drawAlone(block)
			overflow := r.canvas.Overflow()
			if !overflow.Empty() {
				t.Fatalf("in %v it tries to draw over %v, past the size that it gave:\n%s", room, overflow, r.text())
			}
		}
	})
}

func TestConformanceColoursSuitTheTerminalAndTextCanBeRead(t *testing.T) {
	rigs := map[string]*rig{"eight colours": newRig(t, term.Abilities{Colour: term.OwnColours}, "")}
	for _, name := range []string{"dark", "light", "contrast", "terminal", "mono"} {
		rigs[name] = newRig(t, xterm, "", "ui.theme="+name)
	}
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		scramble(match, match.Seed, 60)
		for name, r := range rigs {
			r.drawAlone(r.layOut(match, image.Pt(80, 22)))
			if fault := r.colourFault(); fault != "" {
				t.Fatalf("in the theme %q, %s. Take colours from the scheme.\n%s", name, fault, r.text())
			}
		}
	})
}

// colourFault describes the first cell that has RGB where the terminal has none, or text too faint to read.
func (r *rig) colourFault() string {
	const leastContrast = 3 // what WCAG asks of large text
	width, height := r.canvas.Size()
	for i := range width * height {
		glyph, ink := r.canvas.At(i%width, i/width)
		isText := strings.ContainsFunc(glyph, unicode.IsLetter) || strings.ContainsFunc(glyph, unicode.IsDigit)
		isRGB := ink.Fg.IsRGB() && ink.Bg.IsRGB()
		switch {
		case !r.Theme.Colour.IsRGB() && (ink.Fg.IsRGB() || ink.Bg.IsRGB()):
			return fmt.Sprintf("%q at %d,%d has an RGB colour", glyph, i%width, i/width)
		case isText && (ink.Fg == ink.Bg || isRGB && ink.Fg.Contrast(ink.Bg) < leastContrast):
			return fmt.Sprintf("%q at %d,%d cannot be read", glyph, i%width, i/width)
		}
	}
	return ""
}

func (r *rig) layOut(match *game.Match, room image.Point) widget.Block {
	scene := r.scene(room)
	scene.Players = match.Players
	return games.Of(match.Game).Layout(match.State, scene)
}

// drawAlone draws a block in a window of its own size.
func (r *rig) drawAlone(block widget.Block) {
	r.window.size = block.Size
	r.canvas.Reset()
	r.canvas.Begin(r.Theme.Page)
	r.canvas.Painter(r.canvas.Bounds()).Place(block)
}

func TestConformanceEveryModeHasAPreviewThatFitsTheMenu(t *testing.T) {
	r := newRig(t, xterm, "")
	for _, e := range games.All {
		for _, mode := range e.Modes {
			block := e.PreviewMode(mode).Block(r.Theme, image.Pt(44, 15))
			if block.Primitive == nil {
				t.Errorf("%s %s is too large", e.Name, mode.Name)
			}
		}
	}
}

// inChinese returns what a name is called in Chinese, or nothing if it is left as it is.
func inChinese[T ~string](word func(T) string, name T) string {
	text.Use(language.SimplifiedChinese)
	defer text.Use(language.English)
	return strings.TrimPrefix(word(name), string(name))
}

func TestConformanceEveryGameHasItsPhrases(t *testing.T) {
	for _, g := range games.Library() {
		phrases := text.Of(g)
		needed := map[string]string{
			"Title": phrases.Title.String(), "Tagline": phrases.Tagline.String(), "About": phrases.About.String(),
		}
		for _, name := range g.ModeNames() {
			needed["Title for the mode "+name] = phrases.Modes[name].Title.String()
			needed["Line for the mode "+name] = phrases.Modes[name].Line.String()
		}
		for _, setting := range g.New().Settings() {
			needed["Label for the setting "+setting.Name] = phrases.Settings[setting.Name].Label.String()
			needed["Help for the setting "+setting.Name] = phrases.Settings[setting.Name].Help.String()
			for _, word := range setting.Value.Domain().Words {
				needed["word for the value "+word] = inChinese(text.Word, word)
			}
		}
		match, err := g.Start(game.Header{})
		if err != nil {
			t.Fatal(err)
		}
		for _, figure := range match.Figures(0) {
			needed["label for the measure "+string(figure.Measure)] = inChinese(text.Measure, figure.Measure)
		}
		for _, control := range g.Controls() {
			needed["name for the action "+string(control.Action)] = text.Action(control.Action)
		}
		for what, phrase := range needed {
			if phrase == "" {
				t.Errorf("%s has no %s in its phrases", g.Name, what)
			}
		}
	}
}

func TestConformanceEveryControlGetsTheKeysThatItDeclares(t *testing.T) {
	declared := map[game.Action]game.Control{}
	for _, g := range games.Library() {
		for _, control := range g.Controls() {
			if earlier, isShared := declared[control.Action]; isShared && earlier != control {
				t.Errorf("%s declares %+v, but an action has one set of keys, and another game has %+v",
					g.Name, control, earlier)
			}
			declared[control.Action] = control
		}
	}
	err := config.Default(games.Library(), text.Glossary{}).Finish(nil)
	if mistake, ok := errors.AsType[*config.Mistake](err); ok {
		clash := strings.TrimSuffix(mistake.Message, " at ") // a default is at no place in any file
		t.Errorf("give one of a game's Controls another default key: %s", clash)
	}
}

func TestConformanceEveryControlIsInTheHelpOrThePauseMenu(t *testing.T) {
	r := newRig(t, xterm, t.TempDir(), "ui.players=Ann,Bob")
	r.resize(80, 50)
	eachExtreme(t, func(t *testing.T, match *game.Match) {
		r.t = t
		r.screens = nil
		r.Play(screen.Request{Game: match.Game, Rules: match.Rules, New: true})
		r.frame()
		if len(r.game().People) == 0 {
			return
		}
		controls := r.game().Current().Rules.Controls()
		r.press("?")
		for _, binding := range r.Config.Keymap(controls, len(r.game().People)) {
			if !helpLists(r.text(), binding) {
				t.Errorf("the help does not give %v for %s:\n%s", binding.Keys, binding.Action, r.text())
			}
		}
		r.press("esc p")
		for _, control := range controls {
			if control.Solo == "" {
				r.want(text.Action(control.Action))
			}
		}
	})
}

// helpLists reports whether a line of the help starts with a binding's action and goes on to its first key.
func helpLists(help string, binding config.Binding) bool {
	key := strings.ToUpper(text.Key(binding.Keys[0]))
	for line := range strings.Lines(help) {
		keys, found := strings.CutPrefix(strings.TrimLeft(line, " │"), text.Action(binding.Action)+" ")
		if found && strings.Contains(strings.ToUpper(keys), key) {
			return true
		}
	}
	return false
}
