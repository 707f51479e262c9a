package snake

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cellcade/game"
)

// Maze is a built-in name, or a drawing in equal lines of '#' and '.'.
// It implements [game.Value].
type Maze string

const noMaze Maze = "none"

var mazeNames = []Maze{noMaze, "box", "bars", "corners", "cross", "pillars", "rooms"}

// layout returns the size of the maze on a board, and a test for its walls.
func (m Maze) layout(board image.Point) (size image.Point, isWall func(image.Point) bool) {
	if !m.drawn() {
		return board, func(p image.Point) bool { return m.builtIn(p, board.X, board.Y) }
	}
	lines := strings.Split(string(m), "\n")
	return image.Pt(len(lines[0]), len(lines)), func(p image.Point) bool { return lines[p.Y][p.X] == '#' }
}

// builtIn reports whether a named maze has a wall at p. It measures from the
// nearest corner, so every maze is symmetric and fair to two snakes.
func (m Maze) builtIn(p image.Point, width, height int) bool {
	x, y := min(p.X, width-1-p.X), min(p.Y, height-1-p.Y)
	fromMiddle := image.Pt((width-1)/2-x, (height-1)/2-y)
	inset := image.Pt(max(width/5, 2), max(height/5, 2))
	inside := x >= inset.X && y >= inset.Y
	switch m {
	case "box":
		return x == 0 || y == 0
	case "bars":
		return inside && y == max(height/4, 2)
	case "corners":
		return inside && (x == inset.X || y == inset.Y) && fromMiddle.X > width/10 && fromMiddle.Y > height/10
	case "cross":
		return inside && (fromMiddle.X == 0 || fromMiddle.Y == 0)
	case "pillars":
		return min(x, y) >= 2 && (fromMiddle.X+4)%6 < 2 && (fromMiddle.Y+4)%6 < 2
	case "rooms":
		return fromMiddle.X == 0 && !door(y, height) || fromMiddle.Y == 0 && !door(x, width)
	}
	return false
}

// door reports whether a wall that runs in from the edge has an opening at some distance along it.
func door(along, side int) bool { return along >= side/7 && along <= side/3 }

func (m Maze) drawn() bool { return strings.Contains(string(m), "#") }

// Set implements [game.Value].
func (m *Maze) Set(text string) bool {
	maze := Maze(game.Word(text))
	ok := slices.Contains(mazeNames, maze)
	if maze.drawn() {
		maze, ok = parseDrawing(text)
	}
	if ok {
		*m = maze
	}
	return ok
}

// String implements [game.Value].
func (m *Maze) String() string { return string(*m) }

// TOML implements [game.Value].
func (m *Maze) TOML() string {
	if m.drawn() {
		return "'''\n" + m.String() + "\n'''"
	}
	return strconv.Quote(m.String())
}

// MazeKind is the kind of a [Maze]. The Least and Most of its domain are the greatest height and width.
const MazeKind game.Kind = "maze"

// Domain implements [game.Value].
func (m *Maze) Domain() game.Domain {
	words := game.Choice(m, mazeNames...).Domain().Words
	return game.Domain{Kind: MazeKind, Least: maxHeight, Most: maxWidth, Words: words}
}

// Dials implements [game.Value].
func (m *Maze) Dials() []game.Dial {
	text := m.String()
	if m.drawn() {
		text = "drawing"
	}
	return []game.Dial{{Text: text, Turn: func(by int) { *m = game.Cycle(mazeNames, *m, by) }}}
}

// parseDrawing reads a maze that a person drew or pasted. It drops the blank margins, and takes all but '#' for floor.
func parseDrawing(text string) (Maze, bool) {
	var walls []image.Point
	var drawn image.Rectangle
	for y, line := range drawingLines(text) {
		for x, r := range []rune(line) {
			if !unicode.IsSpace(r) {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
			if r == '#' {
				walls = append(walls, image.Pt(x, y))
			}
		}
	}
	if len(walls) == 0 || drawn.Dx() > maxWidth || drawn.Dy() > maxHeight {
		return "", false
	}
	row := strings.Repeat(".", drawn.Dx()) + "\n"
	drawing := []byte(strings.Repeat(row, drawn.Dy()))
	for _, p := range walls {
		p = p.Sub(drawn.Min)
		drawing[p.Y*len(row)+p.X] = '#'
	}
	return Maze(drawing[:len(drawing)-1]), true
}

// drawingLines returns the lines of text without what other snake games put around a level in their
// files: anything outside the lines "start" and "end", and lines such as "name=Cave" or "; a comment".
func drawingLines(text string) []string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	find := func(word string) int {
		return slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == word })
	}
	lines = lines[find("start")+1:]
	end := find("end")
	if end >= 0 {
		lines = lines[:end]
	}
	settingOrComment := regexp.MustCompile(`^\s*(\pL[\pL\d_]+\s*=|;.*\pL\pL)`)
	return slices.DeleteFunc(lines, settingOrComment.MatchString)
}
