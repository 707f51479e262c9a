// Package search chooses and rates moves in 2048.
//
// The algorithm is expectimax. Where the player moves, a board is worth the best of its
// moves. Where a tile spawns, it is worth the mean over every cell and tile, weighted by
// their chances. At the horizon it is worth what a heuristic says (evaluate.go). Worth is
// counted as a [Cost], so the best move is the one that costs least.
//
// Iterative deepening repeats the search one move deeper each time, until a budget is spent.
// The budget grows with the share of dead ends that the last pass met, so that the time goes
// where the game can be lost. It counts nodes and not time, so every machine gives the same answer.
//
// A transposition table (table.go) saves searching one board twice. A board of up to 4x4 is
// held as a bitboard (bitboard.go), and any other as it is (model.go).
package search

import (
	"math"
	"math/bits"
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// Effort is how far ahead the search looks.
type Effort int

// The efforts, from weakest to strongest.
const (
	OnePly Effort = iota // judges the board after each move, before the spawn
	TwoPly               // looks past one spawn, to the next move
	Brief                // deeper, for up to about a millisecond
	Full                 // deeper, and deeper still when in danger
)

// Costs holds the expected cost of each of [grid.Directions].
type Costs [4]Cost

// Blocked is the cost of a move that changes nothing.
const Blocked Cost = math.MaxInt64

// Least returns the cost of the best move, or [Blocked] if there is none.
func (c *Costs) Least() Cost { return min(c[0], c[1], c[2], c[3]) }

// Best returns the best move, or no action if there is none.
func (c *Costs) Best() game.Action {
	if c.Least() == Blocked {
		return ""
	}
	return grid.Directions[slices.Index(c[:], c.Least())]
}

// Best returns the best move, or no action if the board is stuck.
// Like [Rate], it depends on nothing but its arguments, and is safe for concurrent use.
func Best(board grid.Board, fourPercent int, effort Effort) game.Action {
	costs := run(&board, fourPercent, effort, false)
	return costs.Best()
}

// Rate returns the cost of every move. Below [Full], each is searched as deep as the others.
// At Full it is the very search that [Best] makes, which spends little on a move that is far behind.
func Rate(board grid.Board, fourPercent int, effort Effort) Costs {
	return run(&board, fourPercent, effort, effort < Full)
}

func run(board *grid.Board, fourPercent int, effort Effort, rateAll bool) Costs {
	// The bitboard's tables take milliseconds to build, which a search of four boards would never repay.
	useBitboard := effort > OnePly && fitsBitboard(board)
	p := plan{
		budget:      budgetFor(board, effort, useBitboard),
		fourPercent: Cost(fourPercent),
		stuckCost:   Evaluate(board) + LossCost(board.Top()),
		rateAll:     rateAll,
	}
	if useBitboard {
		return deepen(newBitboardModel(board), pack(board), p)
	}
	return deepen(plainModel{}, *board, p)
}

// plan is what is settled before a search, however its boards are stored.
type plan struct {
	budget
	fourPercent Cost
	stuckCost   Cost
	rateAll     bool // whether the costs of the worse moves matter too
}

// budget limits a search by its nodes, which are the boards whose moves it tries.
type budget struct {
	calm     int // no deeper pass starts after this many, if the last pass met no dead end
	inDanger int // nor after this many, however many it met
	limit    int // a pass is abandoned after this many
}

// The sizes of budgets, in nodes of a bitboard.
const (
	easyNodes    = 300 // doubled for each size of tile from 8 up
	maxFullNodes = 75_000
	briefNodes   = 12_000
	dangerFactor = 10 // how many times more a search in danger may take
	passGrowth   = 4  // about how many times more nodes each pass takes than the last
	// A node of the plain model takes this many times longer than one of a bitboard, for each cell.
	plainSlowdown = 3
)

// dangerousShare is the share of dead ends among the nodes that earns the whole budget.
const dangerousShare = 0.05

func budgetFor(board *grid.Board, effort Effort, useBitboard bool) budget {
	slowdown := 1
	// A board under 4x4 has so few spawns to try that the smaller budget takes it deep enough.
	if !useBitboard || len(board.Tiles()) < bitboardSide*bitboardSide {
		slowdown = plainSlowdown * len(board.Tiles())
	}
	enough := easyNodes << difficulty(board)
	switch effort {
	case OnePly:
		return budget{calm: 1, inDanger: 1, limit: math.MaxInt}
	case TwoPly: // the first pass takes one node, so 2 allows just one more pass
		return budget{calm: 2, inDanger: 2, limit: math.MaxInt}
	case Brief:
		nodes := min(enough, briefNodes/slowdown)
		twoPlyNodes := 1 + len(grid.Directions)*2*len(board.Tiles()) // always allowed, however large the board
		return budget{calm: nodes, inDanger: nodes, limit: max(nodes*passGrowth, twoPlyNodes)}
	}
	nodes := min(enough, maxFullNodes/slowdown)
	return budget{calm: nodes, inDanger: nodes * dangerFactor, limit: nodes * dangerFactor * passGrowth}
}

// difficulty counts the sizes of tile from 8 up. Tiles that differ cannot merge, so each size takes up room.
func difficulty(board *grid.Board) int {
	var sizes uint64 // one bit for each exponent; a stone's is shifted out
	for _, tile := range board.Tiles() {
		sizes |= 1 << tile
	}
	return min(bits.OnesCount64(sizes>>3), 16)
}

// allowance returns the nodes after which no deeper pass starts, given the last pass's share of dead ends.
func (b budget) allowance(deadShare float64) int {
	danger := min(deadShare/dangerousShare, 1)
	return b.calm + int(danger*float64(b.inDanger-b.calm))
}
