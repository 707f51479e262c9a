// Package snake is how snake looks: its field, its snakes, its colours and its phrases.
package snake

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: snake.Game, View: gameView{}, Demos: demos}

type gameView struct{ view.Defaults }

var demos = map[string]view.Demo{
	"classic": {
		Settings: game.Choices{"width": "19", "height": "12", "apples": "3", "start_length": "26"},
		Seed:     9, Steps: 30,
	},
	"tour": {Settings: game.Choices{"start_level": "12"}, Seed: 6, Steps: 31},
	"versus": {
		Settings: game.Choices{"width": "19", "height": "12", "start_length": "16", "skill": "expert"},
		Seed:     3, Steps: 30,
	},
}

func (gameView) Glides(game.State) bool { return true }

func (gameView) Layout(current game.State, s *view.Scene) widget.Block {
	state := current.(*snake.State)
	if s.Preview {
		return preview(state, s)
	}
	return s.Arrange(stats(state, s), func(room image.Point) widget.Block {
		f := largestField(s, state, room)
		return s.Banner(widget.Picture(f.size(), f.paint), f.size().Y-1) // on the border, where it hides nothing
	})
}

// preview returns the board or, if that does not fit, the part of it around the snake.
// A part of a level at full size shows more of what it is like than the whole of it would at half size.
func preview(state *snake.State, s *view.Scene) widget.Block {
	f := largestField(s, state, s.Room)
	if state.Tour != nil && f.columns() == 1 {
		f.square = view.Pixel.Mul(2)
	}
	return view.CloseUp(f.size(), s.Room, f.middleCell(state.Snakes[0].Head()), f.paint)
}

// stats returns the panel's figures, with those that a narrow strip must not drop first.
func stats(state *snake.State, s *view.Scene) []widget.Stat {
	status := state.Status()
	scores, best := s.Scores(status.Scores[:len(state.Snakes)]...)
	speed := s.Stat(text.SpeedLabel.String(), strconv.Itoa(state.Speed()))
	switch {
	case state.Tour != nil:
		return slices.Concat(scores, tourStats(state.Tour, s), []widget.Stat{best, speed})
	case state.Rounds.Limit > 1:
		return slices.Concat(s.RoundsWon(state.Rounds), clockStats(state, s), []widget.Stat{s.RoundStat(state.Rounds)})
	case len(state.Snakes) > 1:
		return slices.Concat(scores, clockStats(state, s), []widget.Stat{best, speed})
	}
	return append(scores, best, s.Stat(text.Measure(snake.Length), text.Number(len(state.Snakes[0].Body))), speed)
}

func tourStats(tour *snake.Tour, s *view.Scene) []widget.Stat {
	const gaugeWidth = 8
	hearts := strings.Repeat("♥", tour.Lives) + strings.Repeat("·", snake.Lives-tour.Lives)
	lives := s.Stat(livesText.String(), hearts)
	lives.Value.Ink = s.Alert

	apples := s.Stat(applesText.String(), text.OutOf.With(tour.Eaten, tour.Level().Apples))
	if tour.ApplesLeft() == 0 {
		apples = s.Stat(exitText.String(), exitOpenText.String())
		apples.Value.Ink = s.Good
	}

	fruit := s.Stat(fruitText.String(), "–")
	left := tour.Fruit.StepsLeft
	if left > 0 {
		fruit.Value = widget.Styled(s.Accent, strings.Repeat("■", 1+(left-1)*gaugeWidth/tour.Fruit.Lifetime))
	}
	level := s.Stat(text.Measure(snake.TourLevel), text.OutOf.With(tour.Number, len(snake.Levels)))
	return []widget.Stat{lives, apples, level, fruit}
}

// clockStats returns the time that is left and the lengths that decide the round then, if there is a limit.
func clockStats(state *snake.State, s *view.Scene) []widget.Stat {
	const hurry = 5 // seconds
	left, limited := state.TimeLeft()
	if !limited {
		return nil
	}
	seconds := int(math.Ceil(left.Seconds()))
	clock := s.Stat(timeText.String(), strconv.Itoa(seconds))
	if seconds <= hurry {
		clock.Value.Ink = s.Alert
	}
	lengths := tallyText.With(state.Snakes[0].FullLength(), state.Snakes[1].FullLength())
	return []widget.Stat{clock, s.Stat(text.Measure(snake.Length), lengths)}
}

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
