// Package gridtest lets tests write boards as text.
package gridtest

import (
	"math/bits"
	"strconv"
	"strings"

	"cellcade/game/twenty48/grid"
)

// Parse reads rows separated by slashes, such as "2 4 _/_ #3 8", with _ for an empty cell and #n for a stone.
func Parse(text string) grid.Board {
	rows := strings.Split(text, "/")
	board := grid.Board{Width: len(strings.Fields(rows[0])), Height: len(rows)}
	for i, word := range strings.Fields(strings.Join(rows, " ")) {
		board.Cells[i] = parseTile(word)
	}
	return board
}

func parseTile(word string) grid.Tile {
	if word == "_" {
		return grid.Empty
	}
	digits, isStone := strings.CutPrefix(word, "#")
	n, err := strconv.Atoi(digits)
	if err != nil {
		panic(err)
	}
	if isStone {
		return grid.Stone(n)
	}
	return grid.Tile(bits.TrailingZeros(uint(n)))
}
