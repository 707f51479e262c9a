package view

import (
	"image"

	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// panelWidth leaves room for the default snake beside it in 80 columns.
const panelWidth = 21

// Stat returns a figure for a panel.
func (s *Scene) Stat(label, value string) widget.Stat {
	return widget.Stat{Label: widget.Styled(s.Faint, label), Value: widget.Styled(s.Text, value)}
}

// Scores returns the figures for each player's score, and for the best.
func (s *Scene) Scores(scores ...int) (players []widget.Stat, best widget.Stat) {
	const nameWidth = 11
	highest := s.Best
	for seat, score := range scores {
		label := widget.Styled(s.Faint, text.ScoreLabel.String())
		if len(scores) > 1 {
			label = s.Name(seat, nameWidth)
			label.Text += ":"
		}
		players = append(players, widget.Stat{Label: label, Value: widget.Styled(s.Accent, text.Number(score))})
		highest = max(highest, score)
	}
	return players, s.Stat(text.BestLabel.String(), text.Number(highest))
}

// RoundsWon returns each player's rounds out of those needed, for a match in which scores decide nothing.
func (s *Scene) RoundsWon(rounds game.Rounds) (stats []widget.Stat) {
	const nameWidth = 10
	for seat, wins := range rounds.Wins[:2] {
		won := widget.Styled(s.Accent, text.RoundsWon.With(wins, rounds.WinsNeeded()))
		stats = append(stats, widget.Stat{Label: s.Name(seat, nameWidth), Value: won})
	}
	return stats
}

// RoundStat returns which round of a match is being played.
func (s *Scene) RoundStat(rounds game.Rounds) widget.Stat {
	if rounds.Number > rounds.Limit {
		return s.Stat(text.RoundLabel.String(), text.Decider.String())
	}
	return s.Stat(text.RoundLabel.String(), text.OutOf.With(rounds.Number, rounds.Limit))
}

// TallCard returns the result card in the shape of a side panel.
func (s *Scene) TallCard() widget.Block { return s.Card.Tall(s.Theme, panelWidth) }

// WideCard returns the result card in the shape of a band.
func (s *Scene) WideCard() widget.Block { return s.Card.Wide(s.Theme, s.Room.X) }

// ScoreLine returns each player's score in words.
func ScoreLine(match *game.Match) string {
	scores := match.Status().Scores
	switch len(match.Seats) {
	case 1:
		return text.ScoreOfOne.With(scores[0])
	case 2:
		return text.ScoresOfTwo.With(scores[0], scores[1])
	}
	return text.ScoresOfMany.With(text.JoinNumbers(scores[:len(match.Seats)], " · "))
}

// Arrange puts a panel beside the largest board that leaves room for it, or
// else a strip under it. The card takes their place, so the board stays visible.
func (s *Scene) Arrange(stats []widget.Stat, board func(room image.Point) widget.Block) widget.Block {
	if s.Preview {
		return board(s.Room)
	}
	gap := min(max(s.Room.X-78, 2)/2, 3)
	sideRoom := s.Room.Sub(image.Pt(panelWidth+gap, 0))
	beside := board(sideRoom)
	above := board(s.Room.Sub(image.Pt(0, 1)))
	panel := widget.Panel(s.Theme, stats, image.Pt(panelWidth, s.Room.Y))
	if beside.Fits(sideRoom) && beside.Size.Y >= min(above.Size.Y, s.Room.Y) && panel.Fits(s.Room) {
		if s.Card != nil {
			panel = s.TallCard()
		}
		if panel.Fits(s.Room) {
			return widget.Row(gap, beside, panel)
		}
	}
	if s.Card == nil {
		return widget.Column(0, above, widget.Strip(s.Theme, stats, s.Room.X))
	}
	card := s.WideCard()
	return s.WithCard(board(s.Room.Sub(image.Pt(0, card.Size.Y))), card)
}

// WithCard puts a wide card under a board, or over its foot if there is no room.
func (s *Scene) WithCard(board, card widget.Block) widget.Block {
	both := widget.Column(0, board, card)
	if both.Size.Y <= s.Room.Y {
		return both
	}
	size := image.Pt(both.Size.X, max(board.Size.Y, s.Room.Y))
	return widget.Space(size.X, size.Y).OverlayAtRow(board, 0).OverlayAtRow(card, size.Y-card.Size.Y)
}

// Banner returns the board with the scene's message across one row.
func (s *Scene) Banner(board widget.Block, row int) widget.Block {
	// A small board keeps room for it at all times, or it would jump when one appears.
	const width = 30
	board = board.Centred(image.Pt(max(board.Size.X, min(width, s.Room.X)), board.Size.Y))
	if s.Message == "" {
		return board
	}
	return board.OverlayAtRow(widget.Text(s.Selected, " "+widget.Clip(s.Message, board.Size.X-2)+" "), row)
}

// Figures returns the line that a result card starts with: the rounds won, if there is more than one, or the score.
// Of two players, the one whom the headline names comes first.
func Figures(match *game.Match, s *Scene) []widget.Span {
	status, line := match.Status(), ScoreLine(match)
	first, _ := status.Winner()
	hasRounds := status.Phase == game.Break || status.Wins[0]+status.Wins[1] > 1
	switch {
	case len(match.Seats) != 2:
	case hasRounds:
		line = text.RoundsOfTwo.With(status.Wins[first], status.Wins[1-first])
	default:
		line = text.ScoresOfTwo.With(status.Scores[first], status.Scores[1-first])
	}
	return []widget.Span{widget.Styled(s.Text, line)}
}

// GoalOfRounds makes the sentence for [View.Goal] from how one round is won, which has no full stop.
func GoalOfRounds(round string, rounds int) string {
	if rounds == 1 {
		return text.GoalOfOneRound.With(round)
	}
	return text.GoalOfRounds.With(round, rounds)
}

// CardName returns a player's name, short enough for a line of a card.
func (s *Scene) CardName(seat int) string {
	const width = 16
	return widget.Clip(s.Players[seat], width)
}

// RoundLines returns the card's lines for two players whose scores decide nothing, given why the round ended.
// The standing is shown only between rounds. A match of several is won by the count of them, however the last ended.
func (s *Scene) RoundLines(rounds game.Rounds, standing []widget.Span, reasons ...string) (lines []widget.Span) {
	if rounds.Phase == game.Over && rounds.Limit > 1 {
		winner, won := game.Status{Wins: rounds.Wins}.Winner()
		reasons = []string{text.LevelOnRounds.With(rounds.Wins[0])}
		if won {
			reasons = []string{text.WonMoreRounds.With(s.CardName(winner), rounds.Wins[winner], rounds.Wins[1-winner])}
		}
	}
	for _, reason := range reasons {
		lines = append(lines, widget.Styled(s.Text, reason))
	}
	if rounds.Phase == game.Break {
		lines = append(lines, standing...)
	}
	return lines
}
