package snake

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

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
