package race

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// racePanelSize is one layout of what is under the board.
type racePanelSize struct {
	rows      int
	dieRows   int // or 0 for a digit
	nameWidth int
	barWidth  int // of a player's progress
}

var (
	raceSmallPanel  = racePanelSize{rows: 3, nameWidth: 10}
	raceMediumPanel = racePanelSize{rows: 6, dieRows: 5, nameWidth: 10, barWidth: 8}
	raceLargePanel  = racePanelSize{rows: 9, dieRows: 7, nameWidth: 14, barWidth: 20}
)

// panel shows the die, where everyone stands, whose turn it is, and the choices or else the latest turns.
func (r *raceScene) panel(size racePanelSize) widget.Block {
	const gap, widestLog = 2, 52
	if size.dieRows == 0 {
		return r.smallPanel()
	}
	var players []widget.Block
	for seat := range r.state.Seats() {
		players = append(players, r.playerRow(seat, size.nameWidth, size.barWidth))
	}
	die := r.die(size.dieRows)
	width := min(r.Room.X-die.Size.X-players[0].Size.X-2*gap, widestLog)
	details := r.lastTurns(width)
	if r.choices != nil {
		details = r.choiceLines(width)
	}
	// The prompt heads the details, and each player's row is level with their last turn.
	rows := 1 + max(len(players), r.state.Settings.Planes)
	left := raceList(image.Pt(players[0].Size.X, rows), slices.Insert(players, 0, widget.Space(1, 1)))
	right := raceList(image.Pt(width, rows), slices.Insert(details, 0, r.prompt(width)))
	whole := widget.Column(0, widget.Row(gap, die, left, right), r.legend())
	return widget.Space(whole.Size.X, size.rows).OverlayAtRow(whole, size.rows-whole.Size.Y)
}

// smallPanel has the players on one line. Under them is the prompt, and then the choices or the latest turn.
func (r *raceScene) smallPanel() widget.Block {
	const widest = 60
	width := min(max(r.Room.X, raceLeastWidth), widest)
	seats := r.state.Seats()
	nameRoom := width/seats - raceRowExtra
	nameWidth := min(nameRoom, raceSmallPanel.nameWidth)
	gap := min(nameRoom-nameWidth, 3)
	var players []widget.Block
	for seat := range seats {
		players = append(players, r.playerRow(seat, nameWidth, 0))
	}
	die := r.dieDigit()
	lines := []widget.Block{widget.Row(gap, players...), widget.Row(1, die, r.prompt(width-die.Size.X-1))}
	if r.choices != nil {
		lines = append(lines, widget.Row(0, r.choiceLines(width/len(r.choices))...))
	} else if len(r.log) > 0 {
		lines = append(lines, r.story(r.log[len(r.log)-1], width))
	}
	return raceList(image.Pt(width, raceSmallPanel.rows), lines)
}

// raceList returns as many lines as fit, against the left edge.
func raceList(size image.Point, lines []widget.Block) widget.Block {
	return widget.Picture(size, func(p canvas.Painter) {
		for y, line := range lines[:min(len(lines), size.Y)] {
			p.Within(canvas.Box(0, y, line.Size.X, 1)).Place(line)
		}
	})
}

// raceRowExtra is the width of a player's row without its name and its bar.
const raceRowExtra = 7

// playerRow shows whether it is a player's turn, their colour and name, and the squares that they have covered.
func (r *raceScene) playerRow(seat, nameWidth, barWidth int) widget.Block {
	covered := 0
	for plane := range r.state.Settings.Planes {
		covered += r.square(race.PlaneID{Seat: seat, Plane: plane})
	}
	marker := " "
	if seat == r.seat {
		marker = "▸"
	}
	name := r.Name(seat, nameWidth)
	name.Text = " " + widget.PadRight(name.Text, nameWidth)
	share := float64(covered) / float64(r.state.Settings.Planes*r.state.Goal())
	return widget.Row(0,
		widget.Line(widget.Styled(r.Accent, marker), r.badge(seat), name),
		r.progressBar(seat, barWidth, share),
		widget.Text(r.Text, widget.PadLeft(strconv.Itoa(covered), 4)),
	)
}

// badge returns one cell that matches the tags of a player's planes.
func (r *raceScene) badge(seat int) widget.Span {
	badge := r.tag(race.PlaneID{Seat: seat})
	badge.Text = badge.Text[:1]
	if r.state.Settings.Planes > 1 && r.Colour != term.Mono {
		badge.Text = " "
	}
	return badge
}

func (r *raceScene) progressBar(seat, width int, share float64) widget.Block {
	return widget.Picture(image.Pt(width, 1), func(p canvas.Painter) {
		bar := canvas.Box(1, 0, width-1, 1)
		p.Fill(bar, "─", canvas.Ink{Fg: r.Border, Bg: r.Page})
		bar.Max.X = bar.Min.X + int(share*float64(bar.Dx())+0.5)
		p.Fill(bar, "━", r.Names[seat])
	})
}

// sentence fills a phrase in with a player's name, which is cut as short as it takes for the whole to fit.
func (r *raceScene) sentence(width int, phrase text.Phrase, seat int, args ...any) string {
	const shortestName = 4
	rest := canvas.Width(phrase.With(append([]any{""}, args...)...))
	name := widget.Clip(r.Players[seat], max(width-rest, shortestName))
	return widget.Clip(phrase.With(append([]any{name}, args...)...), width)
}

func (r *raceScene) prompt(width int) widget.Block {
	phrase := toRollText
	switch {
	case r.tumble < 1:
		phrase = rollsText
	case r.turn != nil:
		phrase = movesText
	case r.choices != nil:
		phrase = toChooseText
	case r.state.Over():
		phrase = text.Wins
	}
	ink := r.Names[r.seat]
	return widget.Text(ink, r.sentence(width, phrase, r.seat))
}

// lastTurns tells each player's latest turn, on a line of their own, so that nothing has to scroll.
func (r *raceScene) lastTurns(width int) []widget.Block {
	lines := slices.Repeat([]widget.Block{widget.Space(1, 1)}, r.state.Seats())
	for _, move := range r.log {
		lines[move.Seat] = r.story(move, width)
	}
	return lines
}

func (r *raceScene) story(move race.Move, width int) widget.Block {
	if move.Roll == 0 {
		return widget.Text(r.Text, r.sentence(width, sitsOutText, move.Seat))
	}
	return widget.Text(r.Text, r.sentence(width, outcomeOf(move).Done, move.Seat, move.Roll, move.To))
}

// choiceLines says what the roll would do for each plane.
func (r *raceScene) choiceLines(width int) (lines []widget.Block) {
	for _, move := range r.choices {
		ink := r.Text
		if move.To <= move.From || move.Square == race.Mine || move.Square == race.Rest {
			ink = r.Alert
		} else if move.Home || len(move.Victims) > 0 || move.Square == race.Frisbee {
			ink = r.Good
		}
		tag := r.tag(move.PlaneID)
		tag.Text = " " + tag.Text + " "
		outcome := outcomeOf(move)
		room := width - canvas.Width(tag.Text) - 1
		words := outcome.Offered.With(move.From, move.To)
		if canvas.Width(words) > room {
			words = widget.Clip(outcome.Brief.With(move.To), room)
		}
		line := widget.Line(tag, widget.Styled(ink, " "+widget.PadRight(words, room)))
		lines = append(lines, widget.Picture(line.Size, func(p canvas.Painter) {
			p.Place(line)
			r.onChoiceClick(p, move)
		}))
	}
	return lines
}

func (r *raceScene) legend() widget.Block {
	item := func(ink canvas.Ink, glyph, meaning string) widget.Block {
		return widget.Line(widget.Styled(ink, " "+glyph+" "), widget.Styled(r.Faint, " "+meaning))
	}
	square := func(kind race.Square, meaning string) widget.Block {
		return item(r.kindInk(kind), raceSquareArt[kind].glyph, meaning)
	}
	items := []widget.Block{
		square(race.Mine, mineLegendText.With(r.state.Settings.MineBack)),
		square(race.Frisbee, frisbeeLegendText.With(r.state.Settings.FrisbeeAhead)),
		square(race.Rest, restLegendText.String()),
	}
	if r.Ghost != nil {
		items = append(items, item(r.Faint, raceGhostGlyph, ghostLegendText.String()))
	}
	return widget.Row(3, items...)
}
