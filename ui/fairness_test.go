package ui

import (
	"flag"
	"fmt"
	"math"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/game/twenty48/search"
	"cellcade/ui/screen"
)

var fairGames = flag.Int("games", 8, "how many games to play at each round trip, to see that they are fair")

// simulatedPlayer looks at the game, and presses a key after a random reaction time.
type simulatedPlayer struct {
	press func(key string)
	lag   time.Duration // from a change in the game until a key that answers it can reach the host

	key     string // the one that is on its way, if any
	arrives time.Time
	looks   time.Time // when the result of the last key can be seen
}

func chooseKey(match *live.Match, seat int) string {
	if state, ok := match.State.(*duel.State); ok {
		return string(search.Best(state.Sides[seat].Board, state.Sides[seat].Settings.FourPercent, search.OnePly))
	}
	move := match.Advise(seat)
	if move.Decide == nil {
		return ""
	}
	switch action := move.Decide(); {
	case action == "" || action.IsDirection():
		return string(action)
	default:
		return "space"
	}
}

// playOverLink plays the open game to its end, without drawing it, and returns the winner if there is one.
func (p *pair) playOverLink(rng *game.RNG, roundTrip time.Duration) (winner int, ok bool) {
	const step, mostReactionMS = 10 * time.Millisecond, 100
	match := p.host.game()
	players := [2]simulatedPlayer{
		{press: func(key string) { p.host.Key(keyNamed(key)) }},
		{press: func(key string) { p.guest.app.Key(keyNamed(key)) }, lag: roundTrip},
	}
	for match.Status().Phase != game.Over {
		now := time.Now()
		for seat := range players {
			player := &players[seat]
			switch {
			case player.key != "" && !now.Before(player.arrives):
				player.press(player.key)
				player.key = ""
				// The host cannot see what a key did until it has waited.
				player.looks = now.Add(p.guest.roundTrip*time.Duration(1-seat) + step)
			case player.key == "" && !now.Before(player.looks) && match.Status().Phase == game.Playing:
				player.key = chooseKey(match, seat)
				player.arrives = now.Add(player.lag + time.Duration(rng.Below(mostReactionMS))*time.Millisecond)
			}
		}
		p.host.Update(now)
		time.Sleep(step)
	}
	return match.Status().Winner()
}

// hostsShare returns the share of the decided games that the host wins, and how many those were.
func hostsShare(
	t *testing.T, name string, set []string, roundTrip, reported time.Duration,
) (share float64, decided int) {
	p := hosting(t, name, append(set, "ui.animation_ms=0")...)
	p.guest.roundTrip = reported
	g := p.host.game().Game
	rng := game.NewRNG(uint64(roundTrip), 0)
	wins := 0
	for seed := range uint64(*fairGames) {
		p.host.Pop()
		p.host.Play(screen.Request{Game: g, Seed: &seed, New: true})
		p.frame()
		p.start()
		winner, ok := p.playOverLink(&rng, roundTrip)
		if ok {
			decided++
			wins += 1 - winner
		}
	}
	return float64(wins) / float64(decided), decided
}

var fairSprint = []string{"duel.mode=sprint", "duel.sprint_target=64"}

func TestEqualPlayersWinEquallyOverALink(t *testing.T) {
	for name, set := range map[string][]string{
		"duel":   fairSprint,
		"snake":  {"snake.opponent=human", "snake.rounds=1", "snake.round_seconds=10", "snake.speed=12"},
		"flappy": {"flappy.players=2", "flappy.opponent=human", "flappy.storm=true"},
	} {
		for _, ms := range []time.Duration{0, 30, 80} {
			inBubble(t, fmt.Sprint(name, " ", ms*time.Millisecond), func(t *testing.T) {
				share, decided := hostsShare(t, name, set, ms*time.Millisecond, ms*time.Millisecond)
				t.Logf("the host won %.1f%% of %d", 100*share, decided)
				const deviations = 3
				if luck := deviations * 0.5 / math.Sqrt(float64(decided)); !(math.Abs(share-0.5) <= luck) {
					t.Error("that is more than luck would explain")
				}
			})
		}
	}
}

func TestAHostWhoseKeysDidNotWaitWouldWin(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		if share, decided := hostsShare(t, "duel", fairSprint, 80*time.Millisecond, 0); share < 0.9 {
			t.Errorf("the host won only %.1f%% of %d", 100*share, decided)
		}
	})
}
