package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"cellcade/game"
	"cellcade/game/duel"
)

// keyRun is some keys to press on a screen, with what was shown after each when they came one at a time.
type keyRun struct {
	from  entrance
	keys  []string
	shown []string
}

func rigAt(t *testing.T, from entrance) *rig {
	r := atMenu(t, t.TempDir(), twoNames)
	from.open(r)
	return r
}

// outcome returns the screen, and whether it is the same in every run. A game
// with a random seed is not, so that is known by its name and settings alone.
func (r *rig) outcome() (shown string, repeatable bool) {
	if r.quit {
		return "the app has ended", false
	}
	if match := r.game(); match != nil && match.Origin == game.Fresh {
		return fmt.Sprintln("a new game of", match.Game.Name, match.Settings), false
	}
	return r.snapshot(), true
}

// pressSingly presses keys one at a time, for as long as what they show can be repeated.
func pressSingly(t *testing.T, from entrance, keys []string) keyRun {
	run := keyRun{from: from}
	synctest.Test(t, func(t *testing.T) {
		r := rigAt(t, from)
		for _, key := range keys {
			r.press(key)
			shown, repeatable := r.outcome()
			run.keys = append(run.keys, key)
			run.shown = append(run.shown, shown)
			if !repeatable {
				return
			}
		}
	})
	return run
}

// checkInBatches presses the run's keys again in batches, and wants the same after each.
func (run keyRun) checkInBatches(t *testing.T, batchSize func() int) {
	synctest.Test(t, func(t *testing.T) {
		r := rigAt(t, run.from)
		var batches []string
		for sent := 0; sent < len(run.keys); {
			end := min(sent+batchSize(), len(run.keys))
			batch := strings.Join(run.keys[sent:end], " ")
			batches = append(batches, batch)
			r.pressTogether(batch)
			sent = end
			if got, _ := r.outcome(); got != run.shown[end-1] {
				t.Fatalf("the batches %q gave\n%s\nbut one key at a time gave\n%s", batches, got, run.shown[end-1])
			}
		}
	})
}

func TestKeysGiveTheSameScreenHoweverTheyAreBatched(t *testing.T) {
	const keysPerRun = 16
	onSnake := entrance{"menu on snake", func(r *rig) { r.goTo("Snake") }}
	inBattle := entrance{"battle", func(r *rig) {
		battle := slices.IndexFunc(duel.Game.Modes, func(mode game.Mode) bool { return mode.Name == "battle" })
		r.startMode(duel.Game, duel.Game.Modes[battle])
	}}
	for _, c := range []struct {
		from entrance
		keys string
	}{{onSnake, "right e enter"}, {inBattle, "p pgdn"}, {inBattle, "? up down"}} {
		t.Run(c.from.name+","+c.keys, func(t *testing.T) {
			keys := strings.Fields(c.keys)
			pressSingly(t, c.from, keys).checkInBatches(t, func() int { return len(keys) })
		})
	}
	for i, from := range entrances() {
		for seed := range uint64(*walkRounds) {
			t.Run(fmt.Sprintf("%s,seed=%d", from.name, seed), func(t *testing.T) {
				rng := game.NewRNG(seed, uint64(i))
				keys := make([]string, keysPerRun)
				for k := range keys {
					keys[k] = randomKeys[rng.Below(len(randomKeys))]
				}
				pressSingly(t, from, keys).checkInBatches(t, func() int { return 2 + rng.Below(4) })
			})
		}
	}
}
