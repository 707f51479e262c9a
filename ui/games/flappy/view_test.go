package flappy

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// fakeScreen is as much of a screen as a canvas needs if it is never flushed.
type fakeScreen struct {
	tcell.Screen
	size image.Point
}

func (s fakeScreen) Size() (int, int) { return s.size.X, s.size.Y }

// rig paints parts of the playfield on an empty page.
type rig struct {
	scene  *view.Scene
	canvas *canvas.Canvas
	zoom   int
}

var trueColourTerminal = term.Abilities{Colour: term.TrueColour, Unicode: true}

func newRig(t *testing.T, terminal term.Abilities, zoom int) rig {
	t.Helper()
	look, err := theme.Load("dark", "auto", terminal)
	if err != nil {
		t.Fatal(err)
	}
	canvas := canvas.New(fakeScreen{size: sizeAt(zoom)})
	canvas.SetLook(look.Look())
	shared := &view.Scene{Theme: look, Beat: 64 * time.Millisecond, Players: []string{"Ada", "Bo"}}
	return rig{shared, canvas, zoom}
}

func (r rig) draw(state *flappy.State, paint func(*picture)) {
	r.canvas.Begin(r.scene.Page)
	paint(newPicture(state, r.scene, r.canvas.Painter(r.canvas.Bounds()), r.zoom))
}

// colourAt returns what the terminal shows at a place in eighths. Text counts as filling its cell.
func (r rig) colourAt(at image.Point) canvas.Colour {
	glyph, ink := r.canvas.At(at.X/canvas.Eighths, at.Y/canvas.Eighths)
	letter := []rune(glyph)[0]
	lower := slices.Index([]rune("▁▂▃▄▅▆▇"), letter) + 1
	left := slices.Index([]rune("▏▎▍▌▋▊▉"), letter) + 1
	switch {
	case lower > 0 && at.Y%canvas.Eighths >= canvas.Eighths-lower, left > 0 && at.X%canvas.Eighths < left,
		letter == '▀' && at.Y%canvas.Eighths < canvas.Eighths/2:
		return ink.Fg
	case lower > 0, left > 0, letter == '▀', glyph == " ", ink.Bg != r.scene.Page:
		return ink.Bg
	}
	return ink.Fg
}

// painted returns the places in eighths, within an area, that clearly differ from the page.
func (r rig) painted(area image.Rectangle) map[image.Point]bool {
	places := map[image.Point]bool{}
	area = area.Intersect(image.Rectangle{Max: r.canvas.Bounds().Max.Mul(canvas.Eighths)})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			colour, page := r.colourAt(image.Pt(x, y)), r.scene.Page
			if colour != page && (!colour.IsRGB() || colour.Contrast(page) > 2) {
				places[image.Pt(x, y)] = true
			}
		}
	}
	return places
}

func start(t *testing.T, seed uint64, settings game.Choices, ticks int) (*game.Match, *flappy.State) {
	t.Helper()
	match, err := flappy.Game.Start(game.Header{Seed: seed, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	for match.Ticks < ticks && match.Autostep() {
	}
	return match, match.State.(*flappy.State)
}

// narrowCrashes returns flights that ended in every way, most of them narrowly, by a slip of the autopilot.
func narrowCrashes(t *testing.T) (crashes []*flappy.State) {
	seen := map[flappy.Obstacle]bool{}
	for seed := range uint64(40) {
		settings := game.Choices{"storm": []string{"false", "true"}[seed%2]}
		match, state := start(t, seed, settings, min(1+int(seed)*300, 1500))
		rng := game.NewRNG(seed, 5)
		for state.Birds[0].Alive() {
			slip := rng.Below(100)
			switch {
			case slip < 50 || seed == 0:
				match.Tick()
			case slip < 52:
				match.Apply(game.Input{Action: flappy.Flap})
			default:
				match.Autostep()
			}
		}
		crashes = append(crashes, state)
		seen[state.Birds[0].Hit] = true
	}
	if len(seen) != 3 {
		t.Fatalf("the flights ended only in %v", seen)
	}
	return crashes
}

// drawnAsAHit reports whether the bird meets a pipe or the ground, in the first frame of its crash.
func (r rig) drawnAsAHit(state *flappy.State) bool {
	row := state.Birds[0].Y / flappy.Unit
	around := canvas.Box((birdCentre-4)*r.zoom, (row-3)*r.zoom, 8*r.zoom, 8*r.zoom)
	r.draw(state, func(f *picture) { f.paintBird(0) })
	bird := r.painted(around)
	r.draw(state, func(f *picture) {
		if state.Birds[0].Hit == flappy.Ground {
			f.paintGround()
			return
		}
		for _, pipe := range state.Pipes() {
			f.paintPipe(pipe)
		}
	})
	for at := range r.painted(around) {
		if bird[at] || state.Birds[0].Hit == flappy.Ground && bird[at.Sub(image.Pt(0, 1))] {
			return true
		}
	}
	return false
}

func TestABirdNeverDiesOnWhatIsDrawnAsAMiss(t *testing.T) {
	font := &term.ConsoleFont{HalfBlocks: true}
	halfBlocks := term.Abilities{Colour: term.ConsoleColours, Unicode: true, Console: true, Font: font}
	mono := term.Abilities{Unicode: true}
	crashes := narrowCrashes(t)
	for _, terminal := range []term.Abilities{trueColourTerminal, halfBlocks, {Colour: term.OwnColours}, mono} {
		for _, zoom := range []int{4, 6, 7, 8, 12} {
			r := newRig(t, terminal, zoom)
			r.scene.Effects = []live.Effect{{Event: flappy.Crashed{}, Length: time.Second}}
			for _, beat := range []time.Duration{0, time.Millisecond} {
				r.scene.Beat = beat
				if beat == 0 {
					r.scene.Motion = term.NoMotion
				}
				miss := slices.IndexFunc(crashes, func(s *flappy.State) bool { return !r.drawnAsAHit(s) })
				if miss >= 0 {
					t.Errorf("%+v, zoom %d, beat %v: %+v is drawn clear", terminal, zoom, beat, crashes[miss].Birds[0])
				}
			}
		}
	}
}

func TestPipesMoveInEveryFrameUnlessAnimationIsOff(t *testing.T) {
	for beat, want := range map[time.Duration]int{time.Millisecond: 60, 0: 18} {
		r := newRig(t, trueColourTerminal, canvas.Eighths)
		r.scene.Beat = beat
		if beat == 0 {
			r.scene.Motion = term.NoMotion
		}
		match, state := start(t, 1, nil, 1)
		edges := map[int]bool{}
		for range flappy.TickRate {
			match.Autostep()
			r.draw(state, func(f *picture) { f.paintPipe(state.Pipes()[0]) })
			edge := 0
			for r.colourAt(image.Pt(edge, 0)) == r.scene.Page {
				edge++
			}
			edges[edge] = true
		}
		if len(edges) < want || len(edges) > want+1 {
			t.Errorf("with a beat of %v, a pipe stood in %d places in a second, want %d", beat, len(edges), want)
		}
	}
}

// counter returns the colour at each place of the score and the plate around it.
func (r rig) counter(state *flappy.State) map[image.Point]canvas.Colour {
	r.draw(state, (*picture).paintCounter)
	colours := map[image.Point]canvas.Colour{}
	for y := range 5 * canvas.Eighths {
		for x := range flappy.Width * canvas.Eighths {
			if colour := r.colourAt(image.Pt(x, y)); colour != r.scene.Page {
				colours[image.Pt(x, y)] = colour
			}
		}
	}
	return colours
}

func TestPipesNeverHideTheScore(t *testing.T) {
	r := newRig(t, trueColourTerminal, canvas.Eighths)
	r.scene.Page = canvas.RGB(0x123456) // unlike the plate
	match, state := start(t, 1, nil, 200)
	counter := r.counter(state)
	if len(counter) == 0 {
		t.Fatal("there is no score")
	}
	for at, colour := range counter {
		beside, isCovered := counter[at.Add(image.Pt(canvas.Eighths, 0))]
		if colour == ColoursOf(r.scene.Theme).Eye && (!isCovered || beside != colour && beside.Contrast(colour) < 4.5) {
			t.Fatalf("the digit at %v is not set off from what passes behind it", at)
		}
	}
	for score := state.Cleared; state.Cleared == score; match.Autostep() {
		r.draw(state, (*picture).paint)
		for at, colour := range counter {
			if r.colourAt(at) != colour {
				t.Fatalf("the score is covered at tick %d", match.Ticks)
			}
		}
	}
}

func TestAStormsPipesHaveOnlyTheirOwnColoursAmong256(t *testing.T) {
	r := newRig(t, term.Abilities{Colour: term.Colours256, Unicode: true}, canvas.Eighths)
	match, state := start(t, 1, game.Choices{"storm": "true"}, 1500)
	pipe := ColoursOf(r.scene.Theme).Pipe
	own := []canvas.Colour{r.scene.Page, pipe.Bg, pipe.Light, pipe.Shade}
	for range flappy.TickRate {
		match.Autostep()
		r.draw(state, func(f *picture) { f.paintPipe(state.Pipes()[1]) })
		for at := range r.painted(canvas.Box(0, 0, flappy.Width*r.zoom, flappy.Height*r.zoom)) {
			isIt := func(colour canvas.Colour) bool { return colour.In256() == r.colourAt(at).In256() }
			if !slices.Contains(own, r.colourAt(at)) && !slices.ContainsFunc(own, isIt) {
				t.Fatalf("at tick %d there is a blotch at %v", match.Ticks, at)
			}
		}
	}
}

func TestAGhostIsFainterThanABird(t *testing.T) {
	r := newRig(t, trueColourTerminal, canvas.Eighths)
	_, state := start(t, 1, nil, 5)
	_, ghost := start(t, 1, nil, 5)
	// The score to beat is that of a second bird, so that is the one to show.
	ghost.Birds = append(ghost.Birds, ghost.Birds[0])
	ghost.Birds[1].Y = 3 * flappy.Unit
	r.scene.GhostSeat = 1
	stands := func(bird flappy.Bird) float64 {
		at := image.Pt(birdCentre*canvas.Eighths, bird.Y*canvas.Eighths/flappy.Unit)
		r.draw(state, (*picture).paintBackdrop)
		sky := r.colourAt(at)
		r.draw(state, (*picture).paint)
		return r.colourAt(at).Oklab().Distance(sky.Oklab())
	}
	r.scene.Ghost = ghost
	faint, solid := stands(ghost.Birds[1]), stands(state.Birds[0])
	if faint < 0.05 || faint > solid*0.75 {
		t.Errorf("the ghost stands out by %.2f, and the bird by %.2f", faint, solid)
	}
}
