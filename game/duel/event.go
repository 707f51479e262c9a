package duel

import "cellcade/game"

// CellEvent is something that happened in one cell of a seat's board.
type CellEvent struct {
	game.By
	Cell int
}

// Besides these events, each board reports twenty48.Slid for a move, and twenty48.Replaced for an undo or a load.
type (
	// Blocked is a key that moved nothing. In a classic duel it lowers the rating.
	Blocked struct {
		game.By
		Direction game.Action
	}

	// StoneSent is a merge that sends the rival a stone. Its cell is that of the merged tile.
	StoneSent CellEvent
	// StoneLanded is a stone arriving on the seat's board.
	StoneLanded CellEvent
	// StoneCrumbled is a stone leaving the seat's board.
	StoneCrumbled CellEvent
	// Penalised is an extra tile, dealt for falling behind the pace.
	Penalised CellEvent

	// RoundEnded is a round being decided. Its seat is the winner's, or 0 in a draw.
	RoundEnded struct {
		game.By
		Verdict Verdict
	}
)
