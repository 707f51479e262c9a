package view

import (
	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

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
