// Package snake is how snake looks: its field, its snakes, its colours and its phrases.
package snake

import (
	"image"
	"math"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: snake.Game, View: snakeView{}}

type snakeView struct{ view.Defaults }

// scene adds the game's colours to what every view knows.
type scene struct {
	*view.Scene
	*colours
}

func newScene(s *view.Scene) *scene { return &scene{s, coloursOf(s.Theme)} }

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

func (snakeView) Demo(mode string) view.Demo { return demos[mode] }

func (snakeView) Glides(game.State) bool { return true }

func (snakeView) Goal(rules game.Rules) string {
	settings := rules.(*snake.Settings)
	return goalText.With(settings.Rounds, settings.RoundSeconds)
}

func (snakeView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*snake.State), newScene(shared)
	if s.Preview && state.Tour != nil {
		return snakeCloseUp(state, s)
	}
	return s.Arrange(snakeStats(state, s), func(room image.Point) widget.Block {
		f := largestSnakeField(s, state, room)
		return s.Banner(widget.Picture(f.size(), f.paint), f.bannerRow())
	})
}

// snakeCloseUp returns as much of a level's top left as fits at full size, which shows more of
// what it is like than the whole of it would at half size.
func snakeCloseUp(state *snake.State, s *scene) widget.Block {
	f := largestSnakeField(s, state, s.Room)
	if f.columns() == 1 {
		f.square = image.Pt(2*canvas.Eighths, canvas.Eighths)
	}
	whole := image.Rectangle{Max: f.size()}
	shown := whole.Intersect(image.Rectangle{Max: s.Room})
	return widget.Picture(shown.Size(), func(p canvas.Painter) { f.paint(p.Cropped().Within(whole)) })
}

// snakeStats returns the panel's figures, with those that a narrow strip must not drop first.
func snakeStats(state *snake.State, s *scene) []widget.Stat {
	status := state.Status()
	scores, best := s.Scores(status.Scores[:len(state.Snakes)]...)
	speed := s.Stat(text.SpeedLabel.String(), strconv.Itoa(state.Speed()))
	switch {
	case state.Tour != nil:
		return append(append(scores, snakeTourStats(state.Tour, s)...), best, speed)
	case state.Rounds.Limit > 1:
		return append(snakeClockStats(state, s), snakeMatchStats(state, s)...)
	case len(state.Snakes) > 1:
		return append(append(scores, snakeClockStats(state, s)...), best, speed)
	}
	return append(scores, best, s.Stat(text.Measure(game.Length), text.Number(len(state.Snakes[0].Body))), speed)
}

func snakeTourStats(tour *snake.Tour, s *scene) []widget.Stat {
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
		fruit.Value = widget.Styled(s.Accent, strings.Repeat("━", 1+(left-1)*gaugeWidth/tour.Fruit.Lifetime))
	}
	level := s.Stat(text.Measure(game.TourLevel), text.OutOf.With(tour.Number, len(snake.Levels)))
	return []widget.Stat{lives, apples, level, fruit}
}

// snakeMatchStats returns the rounds won and the round being played. A narrow strip has no room for the names.
func snakeMatchStats(state *snake.State, s *scene) []widget.Stat {
	const widthForNames = 56
	status := state.Status()
	round := s.RoundStat(state.Rounds)
	if s.Room.X < widthForNames {
		return []widget.Stat{s.Stat("★", tallyText.With(status.Wins[0], status.Wins[1])), round}
	}
	return append(s.RoundsWon(state.Rounds), round)
}

// snakeClockStats returns the time that is left and the lengths that decide the round then, if there is a limit.
func snakeClockStats(state *snake.State, s *scene) []widget.Stat {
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
	return []widget.Stat{clock, s.Stat(text.Measure(game.Length), lengths)}
}

// CardTitle heads the cards between the tries of a tour.
func (snakeView) CardTitle(current game.State, _ *view.Scene) string {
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

func (snakeView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*snake.State)
	var reasons []widget.Span
	for _, reason := range snakeReasons(state, s.Players) {
		reasons = append(reasons, widget.Styled(s.Text, reason))
	}
	if state.Tour != nil && state.Status().Phase == game.Over && state.Ending == snake.Crash {
		lines = append(lines, widget.Styled(s.Text, reachedLevelText.With(state.Tour.Number)))
	}
	return append(reasons, lines...)
}

// snakeReasons says why a round ended.
func snakeReasons(state *snake.State, players []string) []string {
	const nameWidth = 16
	name := func(seat int) string { return widget.Clip(players[seat], nameWidth) }
	winner, won := state.RoundWinner()
	switch {
	case state.Ending == snake.FullBoard:
		return []string{boardFullText.String()}
	case state.Ending == snake.TimeUp && won:
		return []string{longerInTimeText.With(name(winner))}
	case state.Ending == snake.TimeUp:
		return []string{equalInTimeText.String()}
	case state.Ending == snake.Exit && state.Tour.Number == len(snake.Levels):
		return []string{tourDoneText.String()}
	case state.Ending == snake.Exit:
		return []string{nextLevelText.With(levelsText[snake.Levels[state.Tour.Number].Name].Name)}
	case state.Ending == snake.NotEnded:
		return nil // the record is full
	case len(state.Snakes) == 1:
		return []string{youHitText[state.Snakes[0].Hit].String()}
	case state.Snakes[0].Hit == snake.RivalHead:
		return []string{headOnText.String()}
	}
	var reasons []string
	for seat := range state.Snakes {
		hit := state.Snakes[seat].Hit
		if hit != snake.NoObstacle {
			reasons = append(reasons, playerHitText[hit].With(name(seat), name(1-seat)))
		}
	}
	return reasons
}
