package live

import (
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/store"
	"cellcade/game/twenty48"
)

// rig runs a match on a clock that the test moves, with background work done on the spot.
type rig struct {
	*Match
	now, wake time.Time
	finished  []func()
}

func newRig(t *testing.T, g *game.Game, settings game.Choices, timing Timing) *rig {
	t.Helper()
	match, err := g.Start(game.Header{Seed: 1, Origin: game.Fresh, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{now: time.Unix(1e9, 0)}
	host := Host{Timing: func(game.Event) Timing { return timing }}
	host.Go = func(work, done func()) {
		work()
		r.finished = append(r.finished, done)
	}
	host.Report = func(err error) {
		if err != nil {
			t.Error(err)
		}
	}
	host.Files = store.NewBackground(&store.Store{Dir: t.TempDir(), Games: game.Library{g}}, host.Go, host.Report)
	r.Match = New(host.Files.Begin(match), host)
	t.Cleanup(func() { r.Close(false) }) // Windows cannot remove the folder while the save is open
	r.update()
	return r
}

func (r *rig) update() {
	r.wake = r.Update(r.now, false)
	for len(r.finished) > 0 {
		done := r.finished[0]
		r.finished = r.finished[1:]
		done()
		r.wake = r.Update(r.now, false)
	}
}

func (r *rig) act(action game.Action) {
	r.Act(action, game.Anyone, r.now)
	r.update()
}

// pass lets time go by, updating the match whenever it asks.
func (r *rig) pass(d time.Duration) {
	end := r.now.Add(d)
	for !r.wake.IsZero() && !r.wake.After(end) {
		r.now = r.wake
		r.update()
	}
	r.now = end
	r.update()
}

func (r *rig) want(t *testing.T, stage Stage, ticks int) {
	t.Helper()
	if r.Stage() != stage || r.Ticks != ticks {
		t.Fatalf("at stage %d and tick %d, want stage %d and tick %d", r.Stage(), r.Ticks, stage, ticks)
	}
}

const snakeStep = time.Second / 8

func TestTheClockKeepsTimeAndTellsHowFarIntoAStepItIs(t *testing.T) {
	r := newRig(t, snake.Game, nil, Timing{})
	r.pass(time.Minute)
	r.want(t, Running, 0)
	r.act(game.Right)
	r.pass(4*snakeStep + snakeStep/4)
	r.want(t, Running, 4)
	step := r.Moment(r.now).Step
	if step != 0.25 {
		t.Errorf("the step is %v of the way", step)
	}
}

func TestAStallIsNotCaughtUp(t *testing.T) {
	r := newRig(t, snake.Game, nil, Timing{})
	r.act(game.Right)
	r.now = r.now.Add(time.Minute)
	r.update()
	r.pass(snakeStep - time.Millisecond)
	r.want(t, Running, 1)
}

func TestAPauseKeepsThePlaceAndEndsWithACountdown(t *testing.T) {
	r := newRig(t, snake.Game, nil, Timing{})
	r.act(game.Right)
	r.pass(snakeStep / 2)
	r.Pause()
	r.pass(time.Hour)
	r.want(t, Paused, 0)
	r.Resume(r.now)
	r.update()
	for count := 3; count > 0; count-- {
		if got := r.Count(r.now); got != count {
			t.Fatalf("the count is %d, want %d", got, count)
		}
		r.pass(CountdownBeat)
	}
	r.pass(snakeStep / 2)
	r.want(t, Running, 1)
}

func TestNoKeyStartsAVersusGameEarly(t *testing.T) {
	r := newRig(t, duel.Game, game.Choices{"mode": "sprint"}, Timing{})
	r.act(game.Left)
	r.act(game.Down)
	if r.Stage() != CountingDown || len(r.Inputs) != 0 {
		t.Fatalf("at stage %d with %v", r.Stage(), r.Inputs)
	}
	r.pass(3 * CountdownBeat)
	if r.Stage() != Running || r.Status().Phase != game.Playing {
		t.Errorf("at stage %d in %+v", r.Stage(), r.Status())
	}
}

func TestTheResultWaitsForTheCrashToPlayOut(t *testing.T) {
	r := newRig(t, snake.Game, nil, Timing{Length: time.Second, Blocks: true})
	r.act(game.Up)
	for r.Status().Phase != game.Over {
		r.pass(snakeStep)
	}
	if r.Skip() || r.Stage() != Animating {
		t.Fatalf("a key skipped the crash, to stage %d", r.Stage())
	}
	r.pass(time.Second)
	if r.Stage() != Decided || !r.wake.IsZero() {
		t.Errorf("at stage %d, waking at %v", r.Stage(), r.wake)
	}
}

func TestAComputerWaitsForAnAnimationThatAKeyCanSkip(t *testing.T) {
	r := newRig(t, race.Game, nil, Timing{Length: time.Hour, Blocks: true})
	r.act(race.Roll)
	r.pass(2 * time.Second)
	if len(r.Inputs) != 1 || !r.Skip() {
		t.Fatalf("the inputs are %v", r.Inputs)
	}
	r.update()
	r.pass(2 * time.Second)
	if len(r.Inputs) != 2 {
		t.Errorf("the inputs are %v", r.Inputs)
	}
}

func TestATipLastsUntilTheNextMove(t *testing.T) {
	r := newRig(t, twenty48.Game, nil, Timing{})
	r.act(game.Tip)
	if !r.Tip.IsDirection() {
		t.Fatalf("the tip is %q", r.Tip)
	}
	r.act(r.Tip)
	if r.Tip != "" {
		t.Errorf("the tip is still %q", r.Tip)
	}
}

func TestEffectsAgeAndExpire(t *testing.T) {
	r := newRig(t, twenty48.Game, nil, Timing{Length: time.Second})
	r.act(game.Tip)
	r.act(r.Tip)
	r.pass(time.Second / 4)
	if effects := r.Moment(r.now).Effects; len(effects) == 0 || effects[0].Progress() != 0.25 {
		t.Fatalf("the effects are %+v", effects)
	}
	r.pass(time.Second)
	effects := r.Moment(r.now).Effects
	if len(effects) != 0 || !r.wake.IsZero() {
		t.Errorf("it wakes at %v for %+v", r.wake, effects)
	}
}
