package ui

import (
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/screen"
	"cellcade/ui/text"
)

func (r *rig) wantTicks(ticks int) {
	r.t.Helper()
	if r.game().Ticks != ticks {
		r.t.Fatalf("at tick %d, want %d", r.game().Ticks, ticks)
	}
}

func TestRealTime(t *testing.T) {
	const step = time.Second / 8
	inBubble(t, "a flood of keys does not hurry the snake", func(t *testing.T) {
		r := playing(t, "snake")
		for range 1001 {
			r.press("right")
			r.pass(time.Millisecond)
		}
		r.wantTicks(8)
	})
	inBubble(t, "a stall is not caught up", func(t *testing.T) {
		r := playing(t, "snake")
		r.press("right")
		time.Sleep(time.Minute)
		r.frame()
		r.pass(step - time.Millisecond)
		r.wantTicks(1)
	})
	inBubble(t, "keys do not steer while paused, and a countdown follows", func(t *testing.T) {
		r := playing(t, "snake")
		r.press("right p up")
		r.pass(time.Minute)
		r.press("p")
		r.want("Get ready: 3")
		r.pass(2*live.CountdownBeat + time.Millisecond)
		r.want("Get ready: 1")
		r.pass(live.CountdownBeat + step)
		r.wantTicks(1)
		if r.game().State.(*snake.State).Snakes[0].Heading.X != 1 {
			t.Error("the snake turned")
		}
	})
	inBubble(t, "help stops the clock, and a move ends the countdown", func(t *testing.T) {
		r := playing(t, "snake")
		r.press("right ?")
		r.pass(time.Minute)
		r.press("esc")
		r.want("Get ready: 3")
		r.press("up")
		r.pass(step + time.Millisecond)
		r.wantTicks(1)
	})
	inBubble(t, "a window too small pauses and says so", func(t *testing.T) {
		r := playing(t, "snake", "snake.width=100")
		r.want("a window of 102x1", "lower Width")
		r.press("right")
		r.resize(102, 24)
		r.press("right")
		r.resize(1, 1)
		r.pass(time.Minute)
		r.resize(102, 24)
		r.want("Paused")
		r.press("enter")
		r.pass(3*live.CountdownBeat + step + time.Millisecond)
		r.wantTicks(1)
	})
	inBubble(t, "a status line under 80x24 does not shrink the boards", func(t *testing.T) {
		for _, name := range []string{"duel", "snake", "flappy", "race"} {
			r := playing(t, name)
			below := func(rows int) string { return strings.SplitN(r.text(), "\n", rows+1)[rows] }
			want := below(2)
			r.resize(80, 23)
			if below(1) != want {
				t.Errorf("got\n%s\nwant\n%s", below(1), want)
			}
		}
	})
	inBubble(t, "the card holds, shows that it does, and then a tap plays again", func(t *testing.T) {
		for _, tap := range []string{"space", "w"} {
			r := playing(t, "flappy")
			r.click("Press")
			r.passUntil(func() bool { return strings.Contains(r.text(), "Game over") })
			for range 2 {
				r.pass(400 * time.Millisecond)
				r.press(tap + " r q")
				r.click("Again")
				r.want("Game over", "━")
				r.wantNone("▸")
			}
			r.pass(400 * time.Millisecond)
			r.want("▸ Again")
			r.press(tap)
			r.want("to start")
		}
	})
	inBubble(t, "a versus game first shows its goal and keys, but its rematch does not", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir(), twoNames, "snake.opponent=human", "snake.rounds=1")
		r.Play(screen.Request{Game: snake.Game})
		r.frame()
		r.press("w w")
		r.pass(time.Minute)
		r.want("Snake · Versus", "WASD", "IJKL", "Ready!", "Press to start")
		r.wantTicks(0)
		r.press("i")
		r.pass(time.Minute)
		r.choose("Again")
		r.want("Get ready: 3")
	})
	inBubble(t, "autoplay starts at once", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Play(screen.Request{Game: snake.Game, Autoplay: true})
		r.frame()
		r.pass(time.Minute)
		status := r.game().Status()
		if status.Phase != game.Playing || status.Scores[0] < 5 {
			t.Errorf("%+v", status)
		}
	})
}

func TestTurns(t *testing.T) {
	inBubble(t, "nothing wakes a game at rest", func(t *testing.T) {
		for _, name := range []string{"2048", "duel", "race"} {
			r := playing(t, name)
			r.press("a s space")
			r.pass(time.Minute)
			if !r.wake.IsZero() {
				t.Errorf("%s wants to wake", name)
			}
		}
	})
	inBubble(t, "restart asks, and the figures agree", func(t *testing.T) {
		r := playing(t, "2048")
		r.press("a s d w a s d r w space q")
		r.want("Give up")
		r.press("n")
		for r.game().Status().Phase != game.Over {
			r.press("a s d w")
		}
		score := text.Number(r.game().Status().Scores[0])
		r.pass(time.Second)
		r.want("Score "+score, "New best")
		r.press("z")
		r.want("Moves")
		r.press("y")
		r.pass(time.Second)
		r.click("Menu")
		r.click("Scores")
		r.want("Player 1 " + score)
	})
	inBubble(t, "a win is announced and play goes on", func(t *testing.T) {
		r := playing(t, "2048", "2048.target=8")
		r.press(strings.Repeat("a s d ", 6))
		r.want("Next goal", "Best")
	})
	inBubble(t, "a tip names a move and marks the game", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Play(screen.Request{Game: twenty48.Game})
		r.press("t")
		r.want("Next, try", "assisted")
	})
	inBubble(t, "a key skips the walk and does not roll", func(t *testing.T) {
		r := playing(t, "race", "race.seats=human,human")
		r.press("space")
		r.want("Player 1 rolls")
		r.press("space")
		if len(r.game().State.(*race.State).Log) != 1 {
			t.Error("it rolled")
		}
		r.want("Player 2 to roll")
	})
	inBubble(t, "wins are tallied across rematches", func(t *testing.T) {
		r := playing(t, "duel")
		for _, tally := range []string{"Again", "Wins so far: 2–0"} {
			r.press("a s d p")
			r.click("Finish now")
			r.pass(time.Second)
			r.want("Player 1 wins", tally)
			r.press("enter")
		}
	})
	inBubble(t, "a computer waits for the first move, then keeps a human pace", func(t *testing.T) {
		r := playing(t, "duel", "duel.opponent=normal")
		r.pass(time.Minute)
		r.press("left down")
		r.pass(11 * time.Second)
		moves := r.game().State.(*duel.State).Sides[1].Moves
		if moves < 16 || moves > 28 {
			t.Errorf("%d moves", moves)
		}
	})
}

func TestAComputerRivalWaitsWhileThePlayerIsAway(t *testing.T) {
	inBubble(t, "sprint", func(t *testing.T) {
		r := playing(t, "duel", "duel.mode=sprint", "duel.opponent=normal")
		r.press("a s")
		r.pass(2 * time.Second)
		before := len(r.game().Inputs)
		r.Interrupt()
		r.frame()
		r.pass(time.Minute)
		r.want("Paused")
		if len(r.game().Inputs) != before {
			t.Errorf("it made %d moves", len(r.game().Inputs)-before)
		}
	})
}

func TestHelpFloatsOverALargeWindow(t *testing.T) {
	r := playing(t, "2048")
	r.resize(200, 60)
	r.press("?")
	r.want("Ctrl-Z", "Moves 0")
}

func TestADuelSaveOutlivesTheProgram(t *testing.T) {
	dir := t.TempDir()
	first, second := newRig(t, xterm, dir), newRig(t, xterm, dir)
	first.Play(screen.Request{Game: duel.Game})
	first.press("j k l k 8")
	first.want("pause first")
	first.press("6 8")
	first.want("Board saved")
	second.Play(screen.Request{Game: duel.Game})
	second.press("1 4")
	second.want("No save to load")
	second.press("6 9")
	second.want("Board loaded")
	a, b := first.game().State.(*duel.State), second.game().State.(*duel.State)
	if a.Sides[1].Position != b.Sides[1].Position {
		t.Error("the boards differ")
	}
}

func TestReplayControls(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "2048")
		for i := 0; len(r.game().Inputs) < 20; i++ {
			r.press(string(grid.Directions[i%4]))
		}
		r.Watch(r.game().Match)
		r.frame()
		for _, step := range []struct {
			keys  string
			wait  time.Duration
			shows string
		}{
			{"", 4*live.TurnPace + time.Millisecond, "Moves 4 "},
			{"space", time.Minute, "Moves 4 "},
			{"right right left", time.Minute, "Moves 5 "},
			{"5", 0, "Moves 10 "},
			{"up space", 2*live.TurnPace + time.Millisecond, "Moves 14 "},
			{"end", 0, "The end"},
		} {
			r.press(step.keys)
			r.pass(step.wait)
			r.want(step.shows)
		}
	})
}
