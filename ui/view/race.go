package view

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/ui/term"
	"cellcade/ui/widget"
)

var raceView = View[*race.State]{
	Layout: drawRace,
	Timing: raceTiming,
	Demos:  map[string]Demo{"classic": {game.Choices{"length": "64", "seats": "human,human,human"}, 12, 11}},
}

// The parts of a turn, in beats.
const tumble, settle, wait = 5, 3, 5

func raceTiming(event game.Event, beat time.Duration) live.Timing {
	turn, ok := event.(race.Moved)
	if !ok || turn.Roll == 0 {
		return live.Timing{}
	}
	beats := tumble + settle + turn.Landed - turn.From
	if flight := turn.To - turn.Landed; flight != 0 || turn.Victims != nil {
		beats += wait + max(flight, -flight)
	}
	return live.Timing{Length: time.Duration(beats) * beat, Blocks: true}
}

// raceMoment is the race as it is shown, which lags the rules while a token walks.
type raceMoment struct {
	places  []int
	face    int // of the die, or 0 before the first roll
	seat    int // whose turn it is
	log     []race.Move
	rolling bool
}

// replayTurn tumbles the die, walks the token, waits, and then lets the square act.
func replayTurn(state *race.State, s *Scene) raceMoment {
	m := raceMoment{seat: state.Next, log: state.Log}
	for seat := range state.Seats() {
		m.places = append(m.places, state.Planes(seat)[0].At)
	}
	last := len(m.log) - 1
	for last >= 0 && m.log[last].Roll == 0 {
		last--
	}
	if last < 0 {
		return m
	}
	turn := m.log[last]
	m.face = turn.Roll
	_, effect, moving := latest[race.Moved](s, turn.Seat)
	if !moving {
		return m
	}
	walk, flight := turn.Landed-turn.From, turn.To-turn.Landed
	beat := int(s.beats(effect))
	m.rolling, m.seat, m.log = true, turn.Seat, m.log[:last]
	for _, victim := range turn.Victims {
		m.places[victim.Seat] = turn.Landed
	}
	if beat < tumble {
		m.face = (turn.From+beat*5)%6 + 1
	}
	flown := max(beat-tumble-settle-walk-wait, 0)
	m.places[turn.Seat] = turn.From + min(max(beat-tumble-settle+1, 0), walk) + max(min(flight, flown), -flown)
	return m
}

func drawRace(state *race.State, s *Scene) widget.Block {
	m := replayTurn(state, s)
	if s.Preview {
		return s.track(state.Track, m.places, s.Room)
	}
	below := s.racePanel(state, m)
	track := s.track(state.Track, m.places, s.Room.Sub(image.Pt(0, below.Size.Y)))
	if s.Card == nil {
		return widget.Column(0, track, below)
	}
	card := s.wideCard()
	return s.withCard(track, widget.Space(card.Size.X, max(below.Size.Y, card.Size.Y)).OverlayAtRow(card, max(below.Size.Y-card.Size.Y, 0)/2))
}

func (s *Scene) racePanel(state *race.State, m raceMoment) widget.Block {
	roomy := s.Room.X >= 78 && s.Room.Y >= 22
	nameWidth, logWidth, logRows := 10, min(s.Room.X, 60)-4, 1
	if roomy {
		nameWidth, logWidth, logRows = 12, min(s.Room.X-42, 56), min(5+(s.Room.Y-22)/6, 7)
	}
	players := make([]widget.Block, len(m.places))
	for seat, at := range m.places {
		marker, token := " ", s.tokenMark(seat)
		if seat == m.seat {
			marker = "▸"
		}
		name := widget.Line(widget.Styled(s.Accent, marker), widget.Styled(token.ink, token.text), widget.Styled(s.Text, " "), s.name(seat, nameWidth))
		players[seat] = widget.Spread(nameWidth+8, name, widget.Text(s.Text, strconv.Itoa(at)))
	}
	log := s.raceLog(state, m, logWidth, logRows)
	if roomy {
		return widget.Column(1, s.legend(5), widget.Row(3, s.die(m.face), widget.Column(0, players...), log))
	}
	return widget.Column(0, s.legend(3), widget.Row(2, players[:2]...), widget.Row(2, players[2:]...),
		widget.Row(1, widget.Text(s.Die, " "+"?123456"[m.face:][:1]+" "), log))
}

func (s *Scene) legend(count int) widget.Block {
	marks := s.squareMarks()
	var items []widget.Block
	for _, m := range []mark{marks[race.Mine], marks[race.Rest], marks[race.Frisbee], s.sharedMark(), s.goalMark()}[:count] {
		items = append(items, widget.Line(widget.Styled(m.ink, m.text), widget.Styled(s.Faint, " "+m.name)))
	}
	return widget.Row(3, items...)
}

func (s *Scene) die(face int) widget.Block {
	pips := [...]int{0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555}[face]
	return widget.Picture(image.Pt(9, 5), func(p term.Painter) {
		p.Pixels(image.Rect(0, s.Grain(), 9, 10-s.Grain()), s.Die.Bg)
		for pip := range 9 {
			if pips>>pip&1 == 1 {
				p.Text(2+pip%3*2, 1+pip/3, "●", s.Die)
			}
		}
		if face == 0 {
			p.Centre(p.Bounds(), "?", s.Die)
		}
	})
}

// raceLog shows the latest turn first, under whose turn it is if there is room.
func (s *Scene) raceLog(state *race.State, m raceMoment, width, rows int) widget.Block {
	var lines [][2]widget.Span
	if rows > 1 || len(m.log) == 0 {
		doing := " to roll"
		if m.rolling {
			doing = " rolls…"
		} else if state.Status().Phase == game.Over {
			doing = " wins"
		}
		lines = append(lines, [2]widget.Span{s.name(m.seat, width-10), widget.Styled(s.Accent, doing)})
	}
	for i, turn := range slices.Backward(m.log) {
		ink := s.Faint
		if i == len(m.log)-1 {
			ink = s.Text
		}
		story := narrate(turn)
		lines = append(lines, [2]widget.Span{s.name(turn.Seat, max(width-len(story), 4)), widget.Styled(ink, story)})
	}
	return widget.Picture(image.Pt(width, rows), func(p term.Painter) {
		for y, line := range lines[:min(len(lines), rows)] {
			p.Text(p.Text(0, y, line[0].Text, line[0].Ink), y, line[1].Text, line[1].Ink)
		}
	})
}

func narrate(turn race.Move) string {
	what := fmt.Sprint("on to ", turn.To)
	switch {
	case turn.Roll == 0:
		return " sits this turn out"
	case turn.Victims != nil:
		what = "stomps"
		for _, victim := range turn.Victims {
			what += fmt.Sprint(" P", victim.Seat+1)
		}
		what += "!"
	case turn.Square == race.Mine:
		what = fmt.Sprint("mine! Back to ", turn.To)
	case turn.Square == race.Frisbee:
		what = fmt.Sprint("frisbee! On to ", turn.To)
	case turn.Square == race.Rest:
		what = fmt.Sprint("rests on ", turn.To)
	}
	return fmt.Sprintf(" rolled %d: %s", turn.Roll, what)
}
