package snake

import (
	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

func (gameView) Goal(rules game.Rules) string {
	settings := rules.(*snake.Settings)
	if settings.RoundSeconds == 0 {
		return view.GoalOfRounds(outlastText.String(), settings.Rounds)
	}
	return view.GoalOfRounds(outgrowText.With(settings.RoundSeconds), settings.Rounds)
}

// CardTitle heads the cards between the tries of a tour.
func (gameView) CardTitle(current game.State, _ *view.Scene) string {
	state := current.(*snake.State)
	switch {
	case state.Tour == nil || state.Status().Phase != game.Break:
		return ""
	case state.Ending == snake.Exit:
		return levelClearedText.With(state.Tour.Number)
	case state.Tour.Lives == 1:
		return lastLifeText.String()
	}
	return livesLeftText.With(state.Tour.Lives)
}

func (gameView) CardLines(current game.State, s *view.Scene, figures []widget.Span) []widget.Span {
	state := current.(*snake.State)
	switch {
	case state.Ending == snake.NotEnded:
		return figures // the record is full
	case len(state.Snakes) > 1:
		return s.RoundLines(state.Rounds, figures, versusReasons(state, s)...)
	case state.Tour != nil && state.Status().Phase == game.Over && state.Ending == snake.Crash:
		figures = append(figures, widget.Styled(s.Text, reachedLevelText.With(state.Tour.Number)))
	}
	return append([]widget.Span{widget.Styled(s.Text, soloReason(state))}, figures...)
}

// soloReason says why a lone snake's round ended.
func soloReason(state *snake.State) string {
	switch {
	case state.Ending == snake.FullBoard:
		return boardFullText.String()
	case state.Ending == snake.Crash:
		return youHitText[state.Snakes[0].Hit].String()
	case state.Tour.Number == len(snake.Levels):
		return tourDoneText.String()
	}
	return nextLevelText.With(levelsText[snake.Levels[state.Tour.Number].Name].Name)
}

// versusReasons says why a round between two snakes ended as it did.
func versusReasons(state *snake.State, s *view.Scene) (reasons []string) {
	if state.Ending != snake.Crash {
		ending := timeUpText
		if state.Ending == snake.FullBoard {
			ending = boardFullText
		}
		winner, won := state.RoundWinner()
		longer, shorter := state.Snakes[winner].FullLength(), state.Snakes[1-winner].FullLength()
		if !won {
			return []string{equalText.With(ending, longer)}
		}
		return []string{longerText.With(ending, s.CardName(winner), longer, shorter)}
	}
	if state.Snakes[0].Hit == snake.RivalHead {
		return []string{headOnText.String()}
	}
	for seat := range state.Snakes {
		if hit := state.Snakes[seat].Hit; hit != snake.NoObstacle {
			reasons = append(reasons, playerHitText[hit].With(s.CardName(seat), s.CardName(1-seat)))
		}
	}
	return reasons
}
