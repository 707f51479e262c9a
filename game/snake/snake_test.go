package snake

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func with(choices string) (game.Rules, error) {
	chosen := game.Choices{}
	for choice := range strings.FieldsSeq(choices) {
		name, value, _ := strings.Cut(choice, "=")
		chosen[name] = strings.ReplaceAll(value, "/", "\n")
	}
	return Game.With(chosen)
}

// start begins a game from choices such as "width=5 maze=#../..#".
func start(t testing.TB, choices string) *State {
	t.Helper()
	rules, err := with(choices)
	if err != nil {
		t.Fatalf("%s: %v", choices, err)
	}
	return rules.Start(1).(*State)
}

// arrange clears the board, then lays an apple and a body, tail first, for each seat.
func arrange(s *State, apple image.Point, bodies ...[]image.Point) {
	clear(s.squares)
	s.empty, s.phase = s.room, game.Playing
	s.put(apple, Apple)
	for seat, body := range bodies {
		snake := &s.Snakes[seat]
		if snake.Body = slices.Clone(body); len(body) > 1 {
			snake.Heading = snake.Head().Sub(body[len(body)-2])
		}
		for _, p := range body {
			s.put(p, Body+Square(seat))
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
	var rows []string
	for row := range slices.Chunk(s.squares, s.Width) {
		text := make([]byte, len(row))
		for x, square := range row {
			text[x] = ".*#ab"[square]
		}
		rows = append(rows, string(text))
	}
	return strings.Join(rows, "/")
}

func anySettings(t *rapid.T, longestSide int) Settings {
	drawing := rapid.Map(rapid.StringMatching(`#[#.a-c]{0,9}(\n[#.a-c]{0,9}){0,9}`), func(text string) Maze {
		maze, _ := parseDrawing(text)
		return maze
	})
	return Settings{
		Width:       rapid.IntRange(5, longestSide).Draw(t, "width"),
		Height:      rapid.IntRange(5, longestSide).Draw(t, "height"),
		Speed:       8,
		Walls:       rapid.Bool().Draw(t, "walls"),
		StartLength: rapid.IntRange(1, 40).Draw(t, "start_length"),
		Apples:      rapid.IntRange(1, 100).Draw(t, "apples"),
		Maze:        rapid.OneOf(rapid.SampledFrom(mazeNames), drawing).Draw(t, "maze"),
		Opponent:    rapid.SampledFrom([]game.Seat{alone, game.Human}).Draw(t, "opponent"),
	}
}

func anyGame(t *rapid.T, settings Settings) *State {
	if settings.Check() != nil {
		t.Skip("impossible settings")
	}
	return newState(settings, rapid.Uint64().Draw(t, "seed"))
}

func TestMoves(t *testing.T) {
	row := []image.Point{{0, 2}, {1, 2}, {2, 2}}
	ring := []image.Point{{1, 1}, {2, 1}, {2, 2}, {1, 2}}
	for _, test := range []struct {
		name, choices string
		body          []image.Point
		script, want  string
		alive         bool
	}{
		{"a step", "", row, ".", "....*/...../.aaa./...../.....", true},
		{"a fast double turn", "", row, "up left . .", "....*/.aa../..a../...../.....", true},
		{"a reversal is dropped", "", row, "left .", "....*/...../.aaa./...../.....", true},
		{"a queued reversal is dropped", "", row, "up down . .", "..a.*/..a../..a../...../.....", true},
		{"a repeat takes no place in the queue", "", row, "up up left . .", "....*/.aa../..a../...../.....", true},
		{"a third turn is dropped", "", row, "up left down . . .", "....*/aaa../...../...../.....", true},
		{"the edge kills", "", row, ". . .", "....*/...../..aaa/...../.....", false},
		{"the edge wraps", "walls=false", row, ". . .", "....*/...../a..aa/...../.....", true},
		{"chasing the tail", "", ring, "up . right . down . left . up .", "....*/.aa../.aa../...../.....", true},
		{"a body kills", "", append([]image.Point{{0, 1}}, ring...), "up .", "....*/aaa../.aa../...../.....", false},
	} {
		s := start(t, "width=5 height=5 "+test.choices)
		arrange(s, image.Pt(4, 0), test.body)
		if play(s, test.script); picture(s) != test.want || s.Snakes[0].Alive != test.alive {
			t.Errorf("%s: got %s, alive %t", test.name, picture(s), s.Snakes[0].Alive)
		}
	}
}

func TestAnyDirectionStartsTheGameSafely(t *testing.T) {
	for _, action := range actions {
		s := start(t, "width=5 height=5")
		if s.Period() != 0 || s.Apply(game.Input{Action: game.Undo}) != game.Ignored || s.Status().Phase != game.Ready {
			t.Fatal("it did not wait for a direction")
		}
		if play(s, string(action)+" . ."); s.Status().Phase != game.Playing {
			t.Errorf("%s: the game is not under way: %s", action, picture(s))
		}
	}
}

func TestTheLastAppleWins(t *testing.T) {
	s := start(t, "width=6 height=5")
	loop := slices.Concat(s.all(Empty), s.all(Apple), s.all(Body))
	slices.SortFunc(loop, func(p, q image.Point) int { return s.place(p) - s.place(q) })
	arrange(s, loop[28], loop[:28])
	if play(s, "."); s.At(loop[29]) != Apple {
		t.Fatalf("the free square has no apple: %s", picture(s))
	}
	play(s, ".")
	want := game.Status{Phase: game.Over, Scores: [game.MaxSeats]int{2}, Wins: [game.MaxSeats]int{1}}
	if s.Status() != want || !s.Filled() || s.Period() != 0 {
		t.Errorf("got %+v, want %+v", s.Status(), want)
	}
}

func TestTwoSnakes(t *testing.T) {
	for _, test := range []struct {
		name          string
		first, second []image.Point
		alive, wins   [2]bool
	}{
		{"into one square", []image.Point{{0, 2}, {1, 2}}, []image.Point{{4, 2}, {3, 2}}, [2]bool{}, [2]bool{}},
		{"through each other", []image.Point{{1, 2}}, []image.Point{{2, 2}}, [2]bool{}, [2]bool{}},
		{"into a body", []image.Point{{0, 2}, {1, 2}}, []image.Point{{2, 1}, {2, 2}, {2, 3}}, [2]bool{false, true}, [2]bool{false, true}},
		{"into a leaving tail", []image.Point{{0, 2}, {1, 2}}, []image.Point{{2, 2}, {2, 3}}, [2]bool{true, true}, [2]bool{}},
		{"into the tail of one that eats", []image.Point{{0, 2}, {1, 2}}, []image.Point{{2, 2}, {2, 1}}, [2]bool{false, true}, [2]bool{false, true}},
	} {
		for first := range 2 {
			s := start(t, "width=5 height=5 opponent=human")
			s.Snakes[first].Heading, s.Snakes[1-first].Heading = right, left
			bodies := make([][]image.Point, 2)
			bodies[first], bodies[1-first] = test.first, test.second
			arrange(s, image.Pt(2, 0), bodies...)
			s.Tick()
			for i, seat := range []int{first, 1 - first} {
				if s.Snakes[seat].Alive != test.alive[i] || (s.Status().Wins[seat] == 1) != test.wins[i] {
					t.Errorf("%s: seat %d has alive %t and wins %v", test.name, seat, s.Snakes[seat].Alive, s.Status().Wins)
				}
			}
		}
	}
}

func TestSpeed(t *testing.T) {
	for _, test := range []struct {
		choices     string
		eaten, want int
	}{{"", 9, 8}, {"", 10, 9}, {"speed=59", 500, 60}, {"speed_up=false", 500, 8}} {
		s := start(t, test.choices)
		s.eaten = test.eaten
		if play(s, "up"); s.Period() != time.Second/time.Duration(test.want) {
			t.Errorf("%+v: a step takes %v", test, s.Period())
		}
	}
}

func TestEverySettingWorksAtItsLimits(t *testing.T) {
	for choice := range strings.FieldsSeq("width=5 width=140 height=5 height=80 speed=1 speed=60 start_length=1 start_length=100 apples=100") {
		s := start(t, choice)
		if play(s, "right . ."); s.Status().Phase != game.Playing {
			t.Errorf("%s: the game is not under way", choice)
		}
	}
}

func TestRefusals(t *testing.T) {
	for choices, want := range map[string]string{
		"width=5 height=5 start_length=25":                "start_length",
		"width=5 height=5 start_length=13 opponent=human": "start_length",
		"maze=piilars": "maze",
		"maze=":        "maze",
		"maze=" + strings.Repeat("#", maxWidth+1):              "maze",
		"maze=" + strings.Repeat("#/", maxHeight+1):            "maze",
		"width=5 height=5 maze=" + strings.Repeat("#####/", 5): "maze",
	} {
		_, err := with(choices)
		if blame, ok := errors.AsType[*game.SettingError](err); !ok || blame.Names[0] != want {
			t.Errorf("%s: got %v, want %s refused", choices, err, want)
		}
	}
}

func TestInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyGame(t, anySettings(t, 12))
		recorded := newState(s.settings, 0)
		recorded.squares, recorded.rng = slices.Clone(s.squares), s.rng
		for _, turn := range rapid.SliceOfN(rapid.IntRange(0, 11), 20, 100).Draw(t, "turns") {
			in := game.Input{Seat: turn / 4 % len(s.Snakes), Action: actions[turn%4]}
			if s.Apply(in) != game.Ignored {
				recorded.Apply(in)
			}
			if turn < 8 || s.Period() == 0 {
				continue
			}
			s.Tick()
			recorded.Tick()
			if s.phase == game.Playing {
				checkBoard(t, s)
			}
		}
		if diff := cmp.Diff(picture(s), picture(recorded)); diff != "" {
			t.Fatalf("an ignored input left a trace:\n%s", diff)
		}
	})
}

func checkBoard(t *rapid.T, s *State) {
	free := s.room
	for seat, snake := range s.Snakes {
		free -= len(snake.Body)
		if len(snake.Body)+snake.growth != s.settings.StartLength+snake.Score || len(s.all(Body+Square(seat))) != len(snake.Body) {
			t.Fatalf("snake %d is the wrong length: %s", seat, picture(s))
		}
	}
	if len(s.all(Apple)) != min(s.settings.Apples, free) || len(s.all(Empty)) != s.empty {
		t.Fatalf("the apples or the empty squares are miscounted: %s", picture(s))
	}
}

func TestTickDoesNotAllocate(t *testing.T) {
	s := start(t, "walls=false")
	play(s, "right")
	if allocs := testing.AllocsPerRun(1, func() {
		for range 5000 {
			s.Tick()
			s.Status()
		}
	}); allocs != 0 {
		t.Errorf("it allocated %v times", allocs)
	}
}

func BenchmarkTick(b *testing.B) {
	s := start(b, "walls=false")
	play(s, "right")
	for b.Loop() {
		s.Tick()
	}
}
