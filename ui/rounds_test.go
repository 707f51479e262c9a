package ui

import (
	"image"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/game/snake"
	"cellcade/ui/games"
	"cellcade/ui/view"
)

func TestSnakeAndFlappyStateAGoalThatIsTrueOfTheirSettings(t *testing.T) {
	cases := []struct {
		game     string
		settings game.Choices
		want     string
	}{
		{"snake", nil, "Outlast the other snake to win."},
		{"snake", game.Choices{"rounds": "3"}, "Outlast the other snake to take a round, in the best of 3."},
		{"snake", game.Choices{"round_seconds": "30"}, "Outlast the other snake, or be longer after 30 s, to win."},
		{"flappy", nil, "Fly further than the other bird to win."},
		{"flappy", game.Choices{"rounds": "5"}, "Fly further than the other bird to take a round, in the best of 5."},
	}
	for _, c := range cases {
		g := games.Library().Find(c.game)
		rules, err := g.With(c.settings)
		if err != nil {
			t.Fatal(err)
		}
		if got := games.Of(g).Goal(rules); got != c.want {
			t.Errorf("%s with %v: got %q, want %q", c.game, c.settings, got, c.want)
		}
	}
}

// cardLines returns the lines of a match's card, for two players.
func cardLines(t *testing.T, match *game.Match) (lines []string) {
	scene := newRig(t, xterm, t.TempDir()).scene(image.Pt(80, 22))
	scene.Players = []string{"Ada", "Bo"}
	for _, line := range games.Of(match.Game).CardLines(match.State, scene, view.Figures(match, scene)) {
		lines = append(lines, line.Text)
	}
	return lines
}

func TestACardGivesTheReasonAndOnlyTheFiguresThatDecided(t *testing.T) {
	birds := func(rounds string) game.Choices { return game.Choices{"players": "2", "rounds": rounds} }
	snakes := game.Choices{"opponent": "human", "round_seconds": "1"}
	cases := []struct {
		name     string
		game     *game.Game
		settings game.Choices
		arrange  func(game.State)
		want     []string
	}{
		{"one round", flappy.Game, birds("1"), nil, []string{"Both crashed at the same moment"}},
		{"between rounds", flappy.Game, birds("3"), nil, []string{"Both crashed at the same moment", "Rounds won 0–0"}},
		{"a match whose last round is drawn", flappy.Game, birds("3"), func(state game.State) {
			state.(*flappy.State).Rounds.Number = 2
			state.(*flappy.State).Rounds.Wins[1] = 2
		}, []string{"Bo won more rounds, 2 to 0"}},
		{"a drawn match", flappy.Game, birds("3"), func(state game.State) {
			state.(*flappy.State).Rounds.Number = 9
		}, []string{"Level on rounds, at 0 each"}},
		{"equal lengths", snake.Game, snakes, nil, []string{"Time is up, and both are 3 long"}},
		{"a longer snake", snake.Game, snakes, func(state game.State) {
			first := &state.(*snake.State).Snakes[0]
			first.Body = first.Body[1:]
		}, []string{"Time is up, and Bo is longer, 3 to 2"}},
	}
	for _, c := range cases {
		inBubble(t, c.name, func(t *testing.T) {
			match, err := c.game.Start(game.Header{Seed: 1, Settings: c.settings})
			if err != nil {
				t.Fatal(err)
			}
			if c.arrange != nil {
				c.arrange(match.State)
			}
			match.Apply(game.Input{Action: game.Start})
			for match.Status().Phase == game.Playing {
				match.Tick()
			}
			if got := cardLines(t, match); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestTwoBirdsThatFillTheRecordHaveNotCrashed(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "flappy", twoNames, "flappy.players=2")
		r.game().Ticks = game.MaxTicks - 1
		r.pass(10 * time.Second)
		r.want("Menu")
		r.wantNone("crashed")
	})
}
