package game_test

import (
	"fmt"
	"strings"
	"testing"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
)

// choices reads settings such as "mode=sprint rounds=3".
func choices(text string) game.Choices {
	choices := game.Choices{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		choices[name] = value
	}
	return choices
}

// playAtRandom presses the same random keys under any settings, and returns all that came of them.
func playAtRandom(t *testing.T, g *game.Game, settings game.Choices) string {
	match, err := g.Start(game.Header{Seed: 3, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	controls := append(g.Controls(), game.Control{Action: game.Start}, game.Control{Action: game.Continue})
	rng := game.NewRNG(1, 0)
	var log strings.Builder
	for range 1000 {
		match.Apply(game.Input{Seat: rng.Below(len(match.Seats)), Action: controls[rng.Below(len(controls))].Action})
		match.Tick()
		fmt.Fprintln(&log, match.Status(), match.Events, match.Period())
	}
	return log.String()
}

func TestSettingsThatHaveNoEffectSaySo(t *testing.T) {
	for _, c := range []struct {
		game               *game.Game
		base, unused, used string
	}{
		{duel.Game, "mode=classic", "sprint_target=8 sprint_seconds=1", "undo=0"},
		{duel.Game, "mode=sprint", "undo=0", "sprint_target=8 sprint_seconds=1"},
		{duel.Game, "mode=battle", "sprint_target=8 sprint_seconds=1 undo=0", "rounds=3"},
		{snake.Game, "", "skill=easy rounds=3 round_seconds=1 start_level=5", "speed_up=false width=9"},
		{snake.Game, "speed=60", "speed_up=false", ""},
		{snake.Game, "opponent=human", "skill=easy", "rounds=3 round_seconds=1"},
		{snake.Game, "opponent=computer", "start_level=5", "skill=easy"},
		{snake.Game, "tour=true", "width=9 height=9 walls=false start_length=9 apples=9 maze=box", "start_level=5"},
		{flappy.Game, "", "opponent=easy rounds=3", "gap=9"},
		{flappy.Game, "players=2", "", "opponent=easy rounds=3"},
		{race.Game, "", "level=easy", "mine_back=1 frisbee_ahead=1 rest=skip effects_from=start"},
		{race.Game, "planes=2 seats=human,human", "level=easy", ""},
		{race.Game, "planes=2 mines=none rests=none", "mine_back=1 rest=skip", "level=easy effects_from=start"},
		{race.Game, "mines=none frisbees=none", "frisbee_ahead=1 effects_from=start", "rest=skip"},
		{cup.Game, "", "level=easy", "wins=1"},
	} {
		base := choices(c.base)
		unused := choices(c.unused)
		if playAtRandom(t, c.game, base) != playAtRandom(t, c.game, base.With(unused)) {
			t.Errorf("%s %s: %s made a difference", c.game.Name, c.base, c.unused)
		}
		rules, _ := c.game.With(base) // it has just been played
		for _, s := range rules.Settings() {
			_, wantUnused := unused[s.Name]
			_, wantUsed := choices(c.used)[s.Name]
			if (wantUnused || wantUsed) && (s.Role == game.Unused) != wantUnused {
				t.Errorf("%s %s: %s has the role %d", c.game.Name, c.base, s.Name, s.Role)
			}
		}
	}
}
