package snake

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"cellcade/game"
	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"
)

func TestMazeSpellings(t *testing.T) {
	for text, want := range map[string]Maze{
		" Box ":                     "box",
		"#":                         "#",
		"\r\n  # #\r\n  ##\r\n\r\n": "#.#\n##.",
		"\t#\n\n\t\t#":              "#....\n.....\n....#",
		"..é\n.#'''\x1b":            "......\n.#....",
	} {
		var maze, again Maze
		if !maze.Set(text) || maze != want {
			t.Errorf("%q: got %q, want %q", text, maze, want)
		}
		var file struct{ Maze string }
		if err := toml.Unmarshal([]byte("maze = "+maze.TOML()), &file); err != nil || !again.Set(file.Maze) || again != maze {
			t.Errorf("%q came back from TOML as %q, %v", maze, again, err)
		}
		if !again.Set(maze.String()) || again != maze {
			t.Errorf("%q came back from a record as %q", maze, again)
		}
	}
}

func TestMazeDialCyclesTheNames(t *testing.T) {
	maze := Maze("#")
	for range mazeNames {
		maze.Dials()[0].Turn(1)
	}
	if maze != noMaze {
		t.Errorf("got %q, want %q", maze, noMaze)
	}
}

func TestDrawings(t *testing.T) {
	for _, test := range []struct{ name, drawing, want string }{
		{"a small one is centred", "#.#", "......./......./..#.#../......./......."},
		{"a large one grows the board", "#.......#", "........./........./#.......#/........./........."},
		{"a sealed hole is filled", "###/#.#/###", "......./..###../..###../..###../......."},
		{"a closed room is the whole game", "#####/#...#/#...#/#...#/#####", "#######/##...##/##...##/##...##/#######"},
		{"the larger room is kept", "..#..../..#..../..#..../..#..../..#....", "###..../###..../###..../###..../###...."},
	} {
		s := start(t, "width=7 height=5 maze="+test.drawing)
		if got := strings.NewReplacer("a", ".", "*", ".").Replace(picture(s)); got != test.want {
			t.Errorf("%s: got %s", test.name, got)
		}
	}
}

func TestBuiltInMazesSuitEveryBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := Defaults
		settings.Width, settings.Height = rapid.IntRange(5, maxWidth).Draw(t, "width"), rapid.IntRange(5, maxHeight).Draw(t, "height")
		settings.Maze, settings.Opponent = rapid.SampledFrom(mazeNames).Draw(t, "maze"), game.Human
		if err := checkMaze(settings); err != nil {
			t.Fatal(err)
		}
	})
}

func checkMaze(settings Settings) error {
	if err := settings.Check(); err != nil {
		return err
	}
	s := newState(settings, 0)
	first, second := s.Snakes[0], s.Snakes[1]
	if first.Head().Add(second.Head()) != image.Pt(s.Width-1, s.Height-1) || first.Heading != second.Heading.Mul(-1) {
		return fmt.Errorf("the starts are not symmetric: %s", picture(s))
	}
	for _, p := range s.all(Empty) {
		exits := 0
		for _, heading := range headings {
			if s.At(p.Add(heading)) != Wall {
				exits++
			}
		}
		if exits < 2 {
			return fmt.Errorf("%v is a dead end: %s", p, picture(s))
		}
	}
	if play(s, ". ."); !s.Snakes[0].Alive || !s.Snakes[1].Alive {
		return fmt.Errorf("a snake has no room ahead: %s", picture(s))
	}
	return nil
}
