package cup

import (
	"image"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// This file has the cup's screens between two contests: the standings, and a contest's opening.

const (
	cupNameWidth = 12
	cupListWidth = 28
)

// previews holds a picture of each contest that has been under the cursor, by its place in [cup.Contests].
type previews struct {
	games    view.Entries
	contests map[int]*view.Preview
}

func (v cupView) NewObserver() view.Observer { return &previews{v.games, map[int]*view.Preview{}} }

func (p *previews) Follow(match *game.Match, _ func(work, done func())) {
	index := match.State.(*cup.State).Contest
	if p.contests[index] == nil {
		contest := cup.Contests[index]
		p.contests[index] = p.games.Of(contest.Game).PreviewMode(contest.Mode())
	}
}

// contestPreview returns a picture of a contest in the middle of some room, or no block if it does not fit.
func (s *scene) contestPreview(contest int, room image.Point) widget.Block {
	const leastWidth, leastHeight = 36, 10
	made, ok := s.Observer.(*previews)
	if !ok || made.contests[contest] == nil || room.X < leastWidth || room.Y < leastHeight {
		return widget.Block{}
	}
	return made.contests[contest].Block(s.Theme, room).Centred(room)
}

// cupScore shows each player's name and wins, in large digits if asked.
func (s *scene) cupScore(state *cup.State, largeDigits bool) widget.Block {
	wins := state.Status().Wins
	side := func(seat int) widget.Block {
		won := widget.Styled(s.Names[seat], strings.Repeat("● ", wins[seat]))
		toWin := widget.Styled(s.Faint, strings.Repeat("· ", state.Settings.Wins-wins[seat]))
		dots := widget.Line(widget.Styled(s.Text, " "), won, toWin)
		both := widget.Column(0, widget.Line(s.Name(seat, cupNameWidth)), dots)
		return both.Centred(image.Pt(cupNameWidth, both.Size.Y))
	}
	digit := func(seat int) widget.Block {
		number := strconv.Itoa(wins[seat])
		if !largeDigits {
			return widget.Text(s.Names[seat], number)
		}
		return view.LargeText(number, s.Grain.PixelHeight(), s.Names[seat].Fg)
	}
	gap := 1
	if largeDigits {
		gap = 3
	}
	return widget.Row(gap, side(0), digit(0), widget.Text(s.Faint, "–"), digit(1), side(1))
}

func (s *scene) winnerOf(result cup.Result) widget.Span {
	if result.Winner == cup.Drawn {
		return widget.Styled(s.Faint, drawnText.String())
	}
	return s.Name(result.Winner, cupNameWidth)
}

func (s *scene) contestRow(contest int, note widget.Span, ink canvas.Ink) widget.Block {
	title := contestTitles[cup.Contests[contest].Name].String()
	return widget.Spread(cupListWidth, widget.Text(ink, title), widget.Line(note))
}

// cupPicking shows the standings over the contests. Those that have been played name their winners.
func (s *scene) cupPicking(state *cup.State) widget.Block {
	rows := make([]widget.Block, len(cup.Contests))
	for i, contest := range cup.Contests {
		rows[i] = widget.Row(0, widget.Space(2, 1), s.contestRow(i, widget.Span{}, s.Text))
		if i == state.Contest {
			title := contestTitles[contest.Name].String()
			rows[i] = widget.Text(s.Selected, "▸ "+widget.PadRight(title, cupListWidth))
		}
	}
	for _, result := range state.Results {
		if !state.Available(result.Contest) {
			played := s.contestRow(result.Contest, s.winnerOf(result), s.Faint)
			rows[result.Contest] = widget.Row(0, widget.Space(2, 1), played)
		}
	}
	prompt := widget.Text(s.Names[state.Picker], picksNextText.With(s.Name(state.Picker, cupNameWidth).Text))
	list := widget.Column(0, prompt, widget.Frame(s.Theme, "", widget.Column(0, rows...)))
	firstTo := widget.Text(s.Faint, firstToText.With(state.Settings.Wins))
	score := widget.FirstFit(s.Room.Sub(image.Pt(0, list.Size.Y+1)),
		widget.Column(0, s.cupScore(state, true), firstTo),
		widget.Column(0, s.cupScore(state, false), firstTo))
	room := s.Room.Sub(image.Pt(list.Size.X+4, score.Size.Y+1))
	preview := s.contestPreview(state.Contest, image.Pt(min(room.X, 3*room.Y, 84), min(room.Y, 28)))
	return widget.Column(1, score, widget.Row(2, list, preview))
}

// cupOpening shows a contest's goal and each player's keys.
func (s *scene) cupOpening(state *cup.State) widget.Block {
	const leastWidth, goalWidth = 36, 70
	name := cup.Contests[state.Contest].Name
	title := widget.Line(
		widget.Styled(s.Faint, eventNumberText.With(len(state.Results)+1)+"  "),
		widget.Styled(s.Selected, " "+contestTitles[name].String()+" "))
	width := min(max(s.Room.X, leastWidth), goalWidth)
	goal := s.cupGoal(s.games.Of(state.Match.Game).Goal(state.Match.Rules), width)
	players := widget.Row(2, s.cupKeys(state, 0, width/2-1), s.cupKeys(state, 1, width/2-1))
	heading := widget.Column(0, title, goal)
	room := s.Room.Sub(image.Pt(0, heading.Size.Y+players.Size.Y))
	gap := min(max(room.Y-14, 0)/2, 1)
	preview := s.contestPreview(state.Contest, image.Pt(min(room.X, 4*room.Y, 100), min(room.Y-2*gap, 28)))
	if preview.Size.Y == 0 {
		gap = min(max(room.Y, 0), 1)
	}
	return widget.Column(gap, heading, preview, players)
}

// cupGoal wraps a sentence in the fewest lines, and makes them even so that no word is left alone on the last.
func (s *scene) cupGoal(goal string, width int) widget.Block {
	lines := len(widget.Wrap(goal, width))
	for width > canvas.Width(goal)/lines && len(widget.Wrap(goal, width-1)) == lines {
		width--
	}
	return widget.Paragraph(s.Text, goal, width)
}

// cupKeys frames one player's keys, and whether they have pressed one.
func (s *scene) cupKeys(state *cup.State, seat, width int) widget.Block {
	const frameWidth, mostWidth = 4, 30
	width = min(width, mostWidth) - frameWidth
	var hints []widget.Block
	for _, hint := range s.SeatHints[seat] {
		hints = append(hints, widget.Line(widget.Styled(s.Accent, hint.Keys), widget.Styled(s.Text, " "+hint.Help)))
	}
	keys := widget.Space(1, 1)
	if len(hints) > 0 {
		keys = widget.Flow(width, 2, hints)
	}
	status := widget.Text(s.Faint, text.PressAnyKey.String())
	if state.Ready[seat] {
		status = widget.Text(s.Good, text.IsReady.String())
	}
	inner := widget.Column(0, widget.Line(s.Name(seat, width)), keys, status)
	return widget.Frame(s.Theme, "", inner.Centred(image.Pt(max(width, inner.Size.X), inner.Size.Y)))
}
