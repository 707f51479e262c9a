package ui

// These tests keep golden frames from the middle of each animation, in testdata/frames.

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
	"cellcade/ui/screen"
	"cellcade/ui/term"
)

// beat is the default of ui.animation_ms, the unit in which animations are timed.
const beat = 64 * time.Millisecond

// display is a terminal, a window and a theme to show a clip in.
type display struct {
	name     string
	terminal term.Abilities
	size     image.Point
	set      []string
}

var (
	inTrueColour  = display{"true colour", trueColour, image.Pt(80, 24), nil}
	in256Colours  = display{"256 colours", xterm, image.Pt(80, 24), nil}
	onConsole     = display{"console", console, image.Pt(80, 25), nil}
	inMono        = display{"mono", xterm, image.Pt(80, 24), []string{"ui.theme=mono"}}
	inLargeWindow = display{"large window", trueColour, image.Pt(132, 42), nil}

	displays = []display{inTrueColour, in256Colours, onConsole, inMono, inLargeWindow}
)

// keepFrame keeps what is on the screen: always in true colour, and also on any other displays that are given.
type keepFrame func(moment string, also ...display)

// clip is a short piece of play, with a golden file of its own.
type clip struct {
	name string
	set  []string
	play func(r *rig, keep keepFrame)
}

var clips = []clip{
	{"2048", nil, playMerge},
	{"coach", []string{"2048.coach=true"}, playCoached},
	{"review", nil, playReview},
	{"duel", []string{"duel.mode=battle"}, playBattle},
	{"snake-eating", nil, playSnakeEating},
	{"snake-crash", []string{"snake.start_length=7"}, playSnakeCrash},
	{"flappy", nil, playFlappy},
	{"flappy-storm", []string{"flappy.storm=true"}, playStorm},
	{"race", []string{"race.seats=human,human"}, playRaceTurns},
	{"race-mine", []string{"race.seats=human,human", "race.mines=4"}, playRaceMine},
	{"race-stomp", []string{"race.seats=human,human", "race.mines=4", "race.mine_back=3"}, playRaceStomp},
	{"race-frisbee", []string{"race.seats=human,human", "race.frisbees=4"}, playRaceFrisbee},
	{"cup", []string{"cup.wins=2"}, playCup},
}

func TestGoldenFrames(t *testing.T) {
	for _, c := range clips {
		inBubble(t, c.name, func(t *testing.T) {
			var got strings.Builder
			for _, d := range displays {
				got.WriteString(c.frames(t, d))
			}
			wantGolden(t, filepath.Join("frames", c.name), got.String())
		})
	}
}

// frames plays the clip on one display, and returns the frames that it keeps there.
func (c clip) frames(t *testing.T, d display) string {
	var frames strings.Builder
	r := newRig(t, d.terminal, t.TempDir(), slices.Concat(c.set, d.set, []string{twoNames})...)
	r.resize(d.size.X, d.size.Y)
	c.play(r, func(moment string, also ...display) {
		isListed := slices.ContainsFunc(also, func(other display) bool { return other.name == d.name })
		if isListed || d.name == inTrueColour.name {
			frames.WriteString("=== " + moment + ", " + d.name + "\n" + r.snapshot())
		}
	})
	return frames.String()
}

// start opens a game with seed 1.
func (r *rig) start(request screen.Request) {
	request.Seed = new(uint64(1))
	r.Play(request)
	r.getReady()
}

func playMerge(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: twenty48.Game})
	setTiles(&r.game().State.(*twenty48.State).Play, 1, 0, 0, 0, 8, 0, 8, 0, 2, 2, 0, 0, 0, 0, 0, 5)
	r.frame()
	r.press("right")
	r.pass(beat / 4)
	keep("slide", in256Colours)
	r.pass(beat)
	keep("merge")
	r.pass(4 * beat)
	keep("sparks", onConsole, inMono, inLargeWindow)
}

func playCoached(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: twenty48.Game})
	r.press("left down right")
	r.pass(time.Second)
	r.press("up")
	r.pass(beat / 4)
	keep("slide")
	r.pass(time.Second)
	keep("verdict")
}

func playReview(r *rig, keep keepFrame) {
	r.Review(circling(r.t, twenty48.Game, nil, 24))
	r.frame()
	r.press("5 right")
	r.pass(beat / 4)
	keep("step forward")
	r.pass(time.Second)
	keep("verdict")
}

func playBattle(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: duel.Game})
	r.pass(3 * live.CountdownBeat)
	state := r.game().State.(*duel.State)
	setTiles(&state.Sides[0].Play, 5, 5)
	r.press("a")
	r.pass(4 * beat)
	keep("stone in flight", in256Colours)
	r.passUntil(func() bool { return len(state.Sides[1].Incoming) == 0 })
	r.pass(3 * beat)
	keep("stone landed")
}

func playSnakeEating(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: snake.Game, Autoplay: true})
	r.passUntil(func() bool { return r.game().Status().Scores[0] > 0 })
	r.pass(3 * beat)
	keep("eating", inLargeWindow)
}

func playSnakeCrash(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: snake.Game})
	r.press("up")
	r.pass(2*snakeStep + snakeStep/2)
	keep("gliding", in256Colours, inMono)
	r.passUntil(func() bool { return r.snakeState().Ending != snake.NotEnded })
	r.pass(4 * beat)
	keep("crashing", onConsole)
}

func playFlappy(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: flappy.Game})
	for range 3 {
		r.pass(time.Second / 2)
		r.press("space")
	}
	r.pass(2 * beat)
	keep("flying", in256Colours, onConsole, inMono)
	r.passUntil(func() bool { return r.game().Status().Phase == game.Over })
	r.pass(beat)
	keep("jolt")
	r.pass(4 * beat)
	keep("tumbling")
}

func playStorm(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: flappy.Game, Autoplay: true})
	for r.game().State.(*flappy.State).StormStrength() < 0.8 && r.game().Status().Phase != game.Over {
		r.game().Autostep()
	}
	r.pass(4 * beat)
	keep("storm", inLargeWindow)
}

// playRaceTurns shows the first two rolls of seed 1, which are 4 and 1.
func playRaceTurns(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: race.Game})
	r.press("space")
	r.pass(2 * beat)
	keep("die rolling")
	r.pass(6 * beat)
	keep("die landed on 4", onConsole)
	r.pass(4 * beat)
	keep("plane in mid-move", in256Colours, inLargeWindow)
	r.pass(3 * time.Second)
	r.press("space")
	r.pass(3 * time.Second)
	keep("at rest after a 1")
}

func playRaceMine(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: race.Game})
	r.press("space")
	r.pass(18 * beat)
	keep("mine going off", inMono)
}

// playRaceStomp has a mine throw the first plane back to square 1, where the second then lands.
func playRaceStomp(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: race.Game})
	r.press("space")
	r.pass(3 * time.Second)
	r.press("space")
	r.pass(15 * beat)
	keep("rival flattened")
	r.pass(7 * beat)
	keep("rival thrown", inLargeWindow)
}

func playRaceFrisbee(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: race.Game})
	r.press("space")
	r.pass(21 * beat)
	keep("riding the frisbee", onConsole)
}

func playCup(r *rig, keep keepFrame) {
	r.start(screen.Request{Game: cup.Game})
	keep("opening")
	r.playToCard()
	keep("event decided")
	r.press("enter")
	r.pass(2 * beat)
	keep("picking the next event", onConsole)
	match := r.game().Match
	for seed := uint64(0); match.Status().Phase != game.Over; seed++ {
		scramble(match, seed, 1)
	}
	r.frame()
	r.pass(8 * beat)
	keep("finale", in256Colours)
}
