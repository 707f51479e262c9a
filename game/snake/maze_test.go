package snake

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/snake/grid"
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
		err := toml.Unmarshal([]byte("maze = "+maze.TOML()), &file)
		if err != nil || !again.Set(file.Maze) || again != maze {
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
		{"an arena is the game", "#####/#...#/#...#/#...#/#####", "#######/##...##/##...##/##...##/#######"},
		{"the larger room is kept", strings.Repeat("..#..../", 5), "###..../###..../###..../###..../###...."},
	} {
		s := start(t, "width=7 height=5 maze="+test.drawing)
		got := strings.NewReplacer("a", ".", "*", ".").Replace(picture(s))
		if got != test.want {
			t.Errorf("%s: got %s", test.name, got)
		}
	}
}

func TestTwoHollowBoxesAreObstacles(t *testing.T) {
	boxes := "########..########/" + strings.Repeat("#......#..#......#/", 3) + "########..########"
	s := start(t, "maze="+boxes)
	want := 28*20 - 2*8*5
	if s.room != want {
		t.Errorf("it has %d squares to play in, want %d: %s", s.room, want, picture(s))
	}
	s.settings.revision = 0
	old := newState(s.settings, 1)
	if old.room != 6*3 {
		t.Errorf("an old record would now play in %d squares", old.room)
	}
}

func TestAPastedLevelFileGivesItsDrawing(t *testing.T) {
	const drawing = "#####\n# @ #\n## ##\n"
	for _, file := range []string{
		"; walls are marked with '#'\nname = Cave #2\nauthor=Someone\n\nstart\n" + drawing + "end\nSee you # later",
		"name=Cave\r\ncomment=A line that is wider than the drawing\r\n" + drawing,
		"# Any heading\r\nstart\r\n" + drawing + "end\r\n",
	} {
		var maze Maze
		if !maze.Set(file) || maze != "#####\n#...#\n##.##" {
			t.Errorf("%q: got %q", file, maze)
		}
	}
}

func TestBuiltInMazesSuitEveryBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := defaultSettings()
		settings.Width = rapid.IntRange(5, maxWidth).Draw(t, "width")
		settings.Height = rapid.IntRange(5, maxHeight).Draw(t, "height")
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
	corner := image.Pt(s.Width-1, s.Height-1)
	if first.Head().Add(second.Head()) != corner || first.Heading != second.Heading.Mul(-1) {
		return fmt.Errorf("the starts are not symmetric: %s", picture(s))
	}
	for _, p := range s.All(grid.Empty) {
		if waysOut(s, p) < 2 {
			return fmt.Errorf("%v is a dead end: %s", p, picture(s))
		}
	}
	play(s, "start . .")
	if s.Ending == Crash {
		return fmt.Errorf("a snake has no room ahead: %s", picture(s))
	}
	return nil
}
