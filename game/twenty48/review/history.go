package review

import (
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// history collects the moves of one seat that stayed in the game.
type history struct {
	earlier []*Move // on boards that have since been replaced, as by a new round
	current []*Move // on the present board; those that were undone stay until they cannot be redone
}

// follow takes note of an input, which may be another seat's, given this seat's position before and after it.
func (h *history) follow(in game.Input, index int, before, after twenty48.Position) {
	switch {
	case before == after || in.Action == game.Undo || in.Action == twenty48.Redo:
	case in.Action.IsDirection():
		if after.Moves > before.Moves { // a duel also records blocked moves
			h.current = append(h.upTo(before), &Move{Position: before, Played: in.Action, Input: index})
		}
	case in.Action == game.Load && h.passedThrough(after):
		// Loading an earlier save of the same board undoes the moves since.
	default:
		h.earlier = h.moves(before)
		h.current = nil
	}
}

func (h *history) passedThrough(position twenty48.Position) bool {
	return slices.ContainsFunc(h.current, func(m *Move) bool { return m.Position == position })
}

// upTo returns the moves on the present board that led to a position.
func (h *history) upTo(position twenty48.Position) []*Move {
	count := len(h.current)
	for count > 0 && h.current[count-1].Moves >= position.Moves {
		count--
	}
	return h.current[:count]
}

// moves returns every move that led to the last position on the present board.
func (h *history) moves(position twenty48.Position) []*Move {
	current := h.upTo(position)
	if len(current) > 0 {
		current[len(current)-1].fatal = position.Board.Stuck()
	}
	return slices.Concat(h.earlier, current)
}

// collectMoves plays a match on through its record, and returns each seat's moves.
func collectMoves(match *game.Match, record *game.Record) ([][]*Move, error) {
	table := match.State.(twenty48.Table)
	histories := make([]history, len(match.Seats))
	before := make([]twenty48.Position, len(match.Seats))
	for i, in := range record.Inputs {
		// The ticks come first and apart, since they change the boards of a battle too.
		if err := match.Follow(record, in.Tick+i); err != nil {
			return nil, err
		}
		for seat := range before {
			before[seat] = table.PlayAt(seat).Position
		}
		if err := match.Follow(record, in.Tick+i+1); err != nil {
			return nil, err
		}
		for seat := range histories {
			histories[seat].follow(in, i, before[seat], table.PlayAt(seat).Position)
		}
	}
	moves := make([][]*Move, len(histories))
	for seat := range histories {
		moves[seat] = histories[seat].moves(table.PlayAt(seat).Position)
	}
	return moves, nil
}
