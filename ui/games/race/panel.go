package race

import (
	"image"
	"math"
	"slices"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

const nameWidth = 10

// panel shows the die and whose turn it is, over the choices or else each player's latest turn.
// Its size does not change during a race, so that the board stays where it is.
func (s *scene) panel(width int) widget.Block {
	const tableWidth, gap, roomyRows = 52, 1, 21
	hasRoomForDie := width >= dieSize.X+gap+tableWidth
	width = min(width, tableWidth)
	heading, table := widget.Line(s.prompt()), s.players(width == tableWidth)
	if !hasRoomForDie {
		face, _, _ := s.dieFaces()
		heading = widget.Row(1, widget.Text(s.Die, " "+string("?123456"[face])+" "), heading)
	}
	if seats := s.state.Seats(); s.Room.Y < roomyRows && seats > 2 {
		// The board needs the rows more, so list only this player and the one before.
		table.Rows = [][]widget.Span{table.Rows[(s.seat+seats-1)%seats], table.Rows[s.seat]}
	}
	rows := 1 + max(len(table.Rows), s.state.Settings.Planes)
	if s.Room.Y >= roomyRows {
		rows = max(rows, dieSize.Y+1) // for a gap above the legend
	}
	if s.choices != nil {
		table = s.choiceTable()
	}
	words := widget.Picture(image.Pt(width, rows), func(p canvas.Painter) {
		p.Within(canvas.Box(0, 0, heading.Size.X, 1)).Place(heading)
		p.Within(canvas.Box(0, 1, width, len(table.Rows))).Place(table.Block(s.Theme, width))
		for i, move := range s.choices {
			s.onChoiceClick(p.Within(canvas.Box(0, 1+i, width, 1)), move)
		}
	})
	if !hasRoomForDie {
		return words
	}
	return widget.Row(gap, s.die(), words)
}

func (s *scene) prompt() widget.Span {
	phrase := toRollText
	switch {
	case s.tumble < 1:
		phrase = rollsText
	case s.turn != nil:
		phrase = movesText
	case s.choices != nil:
		phrase = toChooseText
	case s.state.Over():
		phrase = text.Wins
	}
	return widget.Styled(s.Names[s.seat], phrase.With(widget.Clip(s.Players[s.seat], nameWidth)))
}

// players has a row for each player: their letter, their name and their latest turn.
func (s *scene) players(withRolls bool) widget.Table {
	latest := make([]string, s.state.Seats())
	for _, move := range s.log {
		switch {
		case move.Roll == 0:
			latest[move.Seat] = missesTurnText.String()
		case withRolls:
			latest[move.Seat] = rolledText.With(move.Roll, outcome(move))
		default:
			latest[move.Seat] = outcome(move)
		}
	}
	table := widget.Table{Wide: 1}
	for seat, words := range latest {
		name := s.Name(seat, nameWidth)
		if letter := s.letter(seat); letter != "" {
			name.Text = letter + ": " + name.Text
		}
		table.Rows = append(table.Rows, []widget.Span{name, widget.Styled(s.Text, words)})
	}
	return table
}

// choiceTable says what the roll would do for each plane.
func (s *scene) choiceTable() widget.Table {
	table := widget.Table{Wide: 1}
	for _, move := range s.choices {
		ink := s.Text
		if move.Square == race.Mine || move.Square == race.Rest {
			ink = s.Alert
		} else if move.Home || len(move.Victims) > 0 || move.Square == race.Frisbee {
			ink = s.Good
		}
		tag := widget.Styled(s.Names[move.Seat], planeMarkText.With(move.Plane+1))
		table.Rows = append(table.Rows, []widget.Span{tag, widget.Styled(ink, outcome(move))})
	}
	return table
}

// legend explains the signs that are on this board, in one row. If that is short of room, it only names them.
func (s *scene) legend(g grid, width int) widget.Block {
	var explained, named []widget.Block
	add := func(sign widget.Span, name, effect string) {
		size := image.Pt(min(g.lane.X, canvas.Width(sign.Text)+2), 1)
		sample := widget.Picture(size, func(p canvas.Painter) { label(p, p.Bounds(), sign) })
		explained = append(explained, widget.Row(1, sample, widget.Text(s.Faint, name+effect)))
		named = append(named, widget.Row(1, sample, widget.Text(s.Faint, name)))
	}
	for _, kind := range []race.Square{race.Mine, race.Frisbee, race.Rest} {
		if slices.Contains(s.state.Track, kind) {
			add(s.sign(kind, g.lane.X), squareNames[kind].String(), effectOf(kind, s.state.Settings))
		}
	}
	if s.Ghost != nil {
		add(widget.Styled(s.Ghostly, ghostMark), ghostText.String(), "")
	}
	size := image.Pt(width, 1)
	row := widget.FirstFit(size,
		widget.Row(3, explained...), widget.Row(1, explained...), widget.Row(2, named...), widget.Row(1, named...))
	return widget.Picture(size, func(p canvas.Painter) { p.Cropped().Place(row) })
}

// pips has the pips of each face, as three rows of three.
var pips = [race.DieFaces + 1]canvas.Sprite{
	1: {"...", ".0.", "..."},
	2: {"..0", "...", "0.."},
	3: {"..0", ".0.", "0.."},
	4: {"0.0", "...", "0.0"},
	5: {"0.0", ".0.", "0.0"},
	6: {"0.0", "0.0", "0.0"},
}

// dieFaces returns the face that is turning away, the one that is coming into view, and how far the die
// is from the first to the second. It slows down through a few quarter turns and stops on the roll.
func (s *scene) dieFaces() (leaving, coming int, turned float64) {
	const quarterTurns = 4
	if s.tumble == 1 {
		return s.state.Face, s.state.Face, 0
	}
	slowing := 1 - math.Pow(1-view.Phase(s.tumble, 0, 0.9), 2)
	done, turned := math.Modf(quarterTurns * slowing)
	face := func(turnsToGo int) int { return 1 + (s.state.Face-1+5*max(turnsToGo, 0))%race.DieFaces }
	return face(quarterTurns - int(done)), face(quarterTurns - int(done) - 1), turned
}

// dieSize has room for the die to stand on its edge, which makes it wider. At rest it is whole cells.
var dieSize = image.Pt(11, 3)

// die returns a cube that rolls from left to right, showing two faces at a time.
func (s *scene) die() widget.Block {
	const side = 7 * canvas.Eighths
	return widget.Picture(dieSize, func(p canvas.Painter) {
		leaving, coming, turned := s.dieFaces()
		sin, cos := math.Sincos(turned * math.Pi / 2)
		comingWidth, leavingWidth := int(sin*side), int(cos*side)
		area := p.Fine().Bounds()
		left := (area.Dx() - comingWidth - leavingWidth) / 2
		s.paintDieFace(p, canvas.Box(left, 0, comingWidth, area.Dy()), coming, sin)
		s.paintDieFace(p, canvas.Box(left+comingWidth, 0, leavingWidth, area.Dy()), leaving, cos)
	})
}

// paintDieFace draws a face in a box of eighths. Facing is 1 when it is seen head on, and 0 from its edge.
func (s *scene) paintDieFace(p canvas.Painter, box image.Rectangle, face int, facing float64) {
	const leastForPips = 0.45
	ink := s.Die
	if s.Colour.CanBlend() {
		ink.Bg = s.Page.Blend(ink.Bg, 0.45+0.55*facing)
	}
	p.Fine().Rect(box, ink.Bg)
	if facing < leastForPips {
		return
	}
	if face == 0 {
		p.Centre(p.Bounds(), "?", ink)
	}
	if (face == 1 || face == 4) && s.Colour != term.Mono {
		ink.Fg = s.Mine.Bg // as on the dice of flying chess
	}
	middle := view.MiddleOf(box)
	for y, row := range pips[face] {
		for x, pip := range row {
			if pip != '.' {
				p.Text((middle.X+(x-1)*box.Dx()*2/7)/canvas.Eighths, y, "●", ink)
			}
		}
	}
}
