package ui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

var (
	walkRounds = flag.Int("rounds", 1, "how often to repeat the random walks, each time with new seeds")
	walkSteps  = flag.Int("steps", 40, "the length of each random walk")
)

// twoPlayersKey is the digit after those of the games.
var twoPlayersKey = fmt.Sprint(len(games.All) + 1)

// entrance is a way from the menu to one screen, where a random walk starts.
type entrance struct {
	name string
	open func(r *rig)
}

func entrances() []entrance {
	// The keys of a route are pressed with a game of 2048 among the saves and the scores.
	route := func(name, keys string) entrance {
		return entrance{name, func(r *rig) {
			r.Play(screen.Request{Game: twenty48.Game, Seed: new(uint64(4))})
			r.press("a s d w a s d w q " + keys)
		}}
	}
	const toDaily, toSaves, toScores = "end up up up up enter", "end up up up enter", "end up up enter"
	const toSettings, toKeys = "end up enter", "end up enter end up enter"
	all := []entrance{
		route("menu", ""),
		route("help", "?"),
		route("two players", twoPlayersKey),
		route("opening", twoPlayersKey+" 2"),
		route("invitation", "down enter end enter"),
		route("who plays", "down enter"),
		route("names", "down enter down enter"),
		route("pause", "1 a s p"),
		route("prompt", "1 a s d w r"),
		route("daily", toDaily),
		route("daily retry", toDaily+" 1 a s d w r y"),
		route("saves", toSaves),
		route("scores", toScores),
		route("key summary", toScores+" ?"),
		route("statistics", toScores+" t"),
		route("replay", toScores+" enter"),
		route("challenge", toScores+" c"),
		route("review", toScores+" v"),
		route("play from here", toScores+" v right right enter"),
		route("settings", toSettings),
		route("keys", toKeys),
		route("new key", toKeys+" down enter"),
	}
	for i, g := range games.Library() {
		all = append(all, route(g.Name+" set-up", strings.Repeat("down ", i)+"e"))
		for _, mode := range g.Modes {
			name := g.Name + " " + mode.Name
			all = append(all,
				entrance{name, func(r *rig) { r.startMode(g, mode) }},
				entrance{name + " card", func(r *rig) { r.startMode(g, mode); r.playToCard() }},
			)
		}
	}
	return all
}

func (r *rig) startMode(g *game.Game, mode game.Mode) {
	rules, err := g.With(mode.Preset)
	if err != nil {
		r.t.Fatal(err)
	}
	r.Play(screen.Request{Game: g, Rules: rules, Seed: new(uint64(3))})
	r.getReady()
}

// playToCard plays at random until the game or its first round is decided.
func (r *rig) playToCard() {
	match := r.game().Match
	for seed := uint64(0); !match.Status().Phase.Decided(); seed++ {
		scramble(match, seed, 1)
	}
	r.frame()
	r.pass(3 * time.Second)
}

// inputKind is a kind of thing that a player does to a screen.
type inputKind string

const (
	keyInput    inputKind = "key"
	clickInput  inputKind = "click"
	resizeInput inputKind = "resize"
	pasteInput  inputKind = "paste"
	waitInput   inputKind = "wait"
)

// requiredInputs are those that every screen has to get, in each language.
var requiredInputs = []inputKind{keyInput, clickInput, resizeInput}

func randomKind(rng *game.RNG) inputKind {
	n := rng.Below(100)
	switch {
	case n < 8:
		return resizeInput
	case n < 20:
		return clickInput
	case n < 28:
		return waitInput
	case n < 29:
		return pasteInput
	}
	return keyInput
}

var randomKeys = strings.Fields(`up down left right up down left right enter enter space esc q w a s d i j k l p r y n
	? e x z t c v b tab 1 2 3 4 5 6 7 8 9 0 backspace home end pgup pgdn wheel-up ц 雷`)

func (r *rig) randomInput(kind inputKind, rng *game.RNG) {
	switch kind {
	case keyInput:
		r.press(randomKeys[rng.Below(len(randomKeys))])
	case clickInput:
		r.canvas.Click(image.Pt(rng.Below(r.window.size.X), rng.Below(r.window.size.Y)))
		r.frame()
	case resizeInput:
		if rng.Below(3) == 0 {
			r.resize(1+rng.Below(50), 1+rng.Below(18))
		} else {
			r.resize(40+rng.Below(90), 16+rng.Below(24))
		}
	case pasteInput:
		r.Paste("[red]李\n雷 7")
		r.frame()
	case waitInput:
		r.pass(time.Duration(rng.Below(700)) * time.Millisecond)
	}
}

// visit is one kind of input given to one type of screen, in the language that it was shown in.
type visit struct {
	screen  string
	chinese bool
	input   inputKind
}

// walk is one run of random input.
type walk struct {
	from    entrance
	chinese bool
	first   inputKind
	seed    uint64
}

func (w walk) newRig(t *testing.T) *rig {
	// The last terminal cannot show Chinese.
	terminals := []term.Abilities{xterm, trueColour, console, vt100}
	set := []string{`ui.players=["[red]李雷 with a very long name indeed"]`, "ui.language=en"}
	if w.chinese {
		terminals = terminals[:len(terminals)-1]
		set[1] = "ui.language=zh"
	}
	r := newRig(t, terminals[w.seed%uint64(len(terminals))], t.TempDir(), set...)
	r.Config.Path = filepath.Join(t.TempDir(), "config.toml")
	r.UseLanguage()
	t.Cleanup(func() { text.Use(language.English) })
	return r
}

func (w walk) run(t *testing.T, visited map[visit]bool) {
	r, rng := w.newRig(t), game.NewRNG(w.seed, 0)
	r.Menu()
	r.frame()
	w.from.open(r)
	kind := w.first
	for range *walkSteps {
		if len(r.screens) == 0 {
			r.Menu()
			r.frame()
		}
		inChinese := text.Quit.String() != "Quit"
		visited[visit{reflect.TypeOf(r.top()).Elem().Name(), inChinese, kind}] = true
		r.randomInput(kind, &rng)
		if r.notice != "" && !isAboutSettings(r.notice) {
			t.Fatalf("a notice came up: %s", r.notice)
		}
		kind = randomKind(&rng)
	}
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}

// isAboutSettings reports whether a notice refuses settings that do not go together, which random input can choose.
func isAboutSettings(notice string) bool {
	before, after, _ := strings.Cut(text.NothingChanged.String(), "%s")
	return strings.HasPrefix(notice, before) && strings.HasSuffix(notice, after)
}

// screenTypes reads the names of the screens from their source, so that a new one cannot be left out.
func screenTypes(t *testing.T) (names []string) {
	pageMethod := regexp.MustCompile(`func \(\w* ?\*(\w+)\) Page\(`)
	paths, _ := filepath.Glob("screen/*.go") // the pattern is valid
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range pageMethod.FindAllSubmatch(source, -1) {
			names = append(names, string(found[1]))
		}
	}
	if len(names) == 0 {
		t.Fatal("no screens were found in the source")
	}
	return names
}

func allWalks() (walks []walk) {
	for range *walkRounds {
		for _, from := range entrances() {
			for _, first := range requiredInputs {
				seed := uint64(len(walks) / 2)
				walks = append(walks, walk{from, false, first, seed}, walk{from, true, first, seed})
			}
		}
	}
	return walks
}

func TestRandomKeysClicksAndResizesBreakNoScreen(t *testing.T) {
	visited := map[visit]bool{}
	walks, walked := allWalks(), 0
	for _, w := range walks {
		inBubble(t, fmt.Sprintf("%s,chinese=%t,seed=%d", w.from.name, w.chinese, w.seed), func(t *testing.T) {
			walked++
			w.run(t, visited)
		})
	}
	if walked < len(walks) {
		return // -run has picked some
	}
	for _, name := range screenTypes(t) {
		if name == "visit" || name == "guestName" {
			continue // a guest's screens are walked in guest_test.go
		}
		for _, input := range requiredInputs {
			if !visited[visit{name, false, input}] || !visited[visit{name, true, input}] {
				t.Errorf("the screen %s did not get a %s in both languages: give it an entrance", name, input)
			}
		}
	}
}
