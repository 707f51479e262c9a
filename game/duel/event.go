package duel

import "cellcade/game"

// Besides these events, each board reports twenty48.Slid for a move, and twenty48.Replaced for an undo or a load.
type (
	// Blocked is a key that moved nothing. In a classic duel it lowers the rating.
	Blocked struct {
		game.By
		Direction game.Action
	}

	// StoneSent is a merge that sends the rival a stone.
	StoneSent struct {
		game.By
		Cell int // of the merged tile
	}

	// StoneLanded is a stone arriving on the seat's board.
	StoneLanded struct {
		game.By
		Cell int
	}

	// StoneCrumbled is a stone leaving the seat's board.
	StoneCrumbled struct {
		game.By
		Cell int
	}

	// Penalised is an extra tile, dealt for falling behind the pace.
	Penalised struct {
		game.By
		Cell int
	}

	// RoundEnded is a round being decided. Its seat is the winner's, or 0 in a draw.
	RoundEnded struct {
		game.By
		Verdict Verdict
	}
)
