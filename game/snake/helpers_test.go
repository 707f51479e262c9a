package snake

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// with returns the rules for choices such as "width=5 maze=#../..#", where a slash starts a new line.
func with(choices string) (game.Rules, error) {
	chosen := game.Choices{}
	for choice := range strings.FieldsSeq(choices) {
		name, value, _ := strings.Cut(choice, "=")
		chosen[name] = strings.ReplaceAll(value, "/", "\n")
	}
	return Game.With(chosen)
}

func startSeeded(t testing.TB, choices string, seed uint64) *State {
	t.Helper()
	rules, err := with(choices)
	if err != nil {
		t.Fatalf("%s: %v", choices, err)
	}
	return rules.Start(seed, 0).(*State)
}

func start(t testing.TB, choices string) *State {
	t.Helper()
	return startSeeded(t, choices, 1)
}

// arrange removes the snakes and the apples, lays a body for each seat, tail first, and starts the clock.
func arrange(s *State, bodies ...[]image.Point) {
	for _, p := range slices.Concat(s.All(grid.Apple), s.All(grid.Body(0)), s.All(grid.Body(1))) {
		s.Set(p, grid.Empty)
	}
	s.Rounds.Phase = game.Playing
	for seat, body := range bodies {
		snake := &s.Snakes[seat]
		snake.Body = slices.Clone(body)
		if len(body) > 1 {
			snake.Heading = snake.Head().Sub(body[len(body)-2])
		}
		for _, p := range body {
			s.Set(p, grid.Body(seat))
		}
	}
}

// play takes the first seat's actions, with a dot for a tick.
func play(s *State, script string) {
	for word := range strings.FieldsSeq(script) {
		if word == "." {
			s.Tick()
		} else {
			s.Apply(game.Input{Action: game.Action(word)})
		}
	}
}

// picture draws the board with a slash between rows.
func picture(s *State) string {
	var text strings.Builder
	for i := range s.Area() {
		if i > 0 && i%s.Width == 0 {
			text.WriteByte('/')
		}
		text.WriteByte(".*%Ee#=Oab"[s.At(s.Point(i))])
	}
	return text.String()
}

func anySettings(t *rapid.T, longestSide int) Settings {
	drawing := rapid.Map(rapid.StringMatching(`#[#.a-c]{0,9}(\n[#.a-c]{0,9}){0,9}`), func(text string) Maze {
		maze, _ := parseDrawing(text)
		return maze
	})
	settings := defaultSettings()
	settings.Width = rapid.IntRange(5, longestSide).Draw(t, "width")
	settings.Height = rapid.IntRange(5, longestSide).Draw(t, "height")
	settings.Walls = rapid.Bool().Draw(t, "walls")
	settings.StartLength = rapid.IntRange(1, 40).Draw(t, "start_length")
	settings.Apples = rapid.IntRange(1, 100).Draw(t, "apples")
	settings.Maze = rapid.OneOf(rapid.SampledFrom(mazeNames), drawing).Draw(t, "maze")
	settings.Opponent = rapid.SampledFrom([]game.Seat{alone, game.Human}).Draw(t, "opponent")
	settings.Skill = rapid.SampledFrom(game.Levels).Draw(t, "skill")
	return settings
}

func anyGame(t *rapid.T, settings Settings) *State {
	if settings.Check() != nil {
		t.Skip("impossible settings")
	}
	return newState(settings, rapid.Uint64().Draw(t, "seed"))
}

func defaultSettings() Settings { return *Game.New().(*Settings) }
