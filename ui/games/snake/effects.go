package snake

import (
	"image"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

func (snakeView) Timing(event game.Event, beat time.Duration) live.Timing {
	lasting := func(length time.Duration, timing live.Timing) live.Timing {
		if beat > 0 {
			timing.Length = length
		}
		return timing
	}
	switch event.(type) {
	case snake.Ate:
		return lasting(550*time.Millisecond, live.Timing{})
	case snake.ExitOpened:
		return lasting(800*time.Millisecond, live.Timing{Big: true})
	case snake.Crashed, snake.Exited, snake.TimeRanOut:
		return lasting(900*time.Millisecond, live.Timing{Blocks: true, Big: true})
	case snake.Filled:
		return lasting(1500*time.Millisecond, live.Timing{Blocks: true, Big: true})
	}
	return live.Timing{}
}

func (f snakeField) paintEffects(p canvas.Painter) {
	for _, effect := range f.Effects {
		progress := effect.Progress()
		switch event := effect.Event.(type) {
		case snake.Ate:
			f.paintMeal(p, event, progress)
		case snake.ExitOpened:
			view.Sparks(p, f.centre(event.At), 6*f.square.X, progress, f.Exit.Bg, f.Exit.Light)
		case snake.Exited:
			view.Sparks(p, f.centre(event.At), 7*f.square.X, progress, f.Confetti...)
			view.FloatText(p, f.box(event.At).Min, 3, pointsText.With(event.Points), f.Good.Fg, progress)
		case snake.Crashed:
			s := &f.state.Snakes[event.Seat]
			impact := f.centre(s.Head()).Add(f.across(s.Heading, 0.5))
			view.Sparks(p, impact, 5*f.square.X, progress, f.Danger, f.Tokens[event.Seat].Bg, f.Flash.Bg)
		}
	}
}

func (f snakeField) paintMeal(p canvas.Painter, meal snake.Ate, progress float64) {
	// The head takes a moment to glide onto its food.
	const bite = 0.1
	if progress < bite {
		return
	}
	progress = view.Phase(progress, bite, 1)
	if meal.Food == grid.Fruit {
		view.Sparks(p, f.centre(meal.At), 5*f.square.X, progress, f.Bonus.Bg, f.Bonus.Light, f.Accent.Fg)
	} else {
		view.Sparks(p, f.centre(meal.At), 3*f.square.X, progress, f.Apple.Bg, f.Apple.Light, f.Leaf)
	}
}

// paintPoints floats each meal's points up. It comes before the pieces, so that it hides none of them.
func (f snakeField) paintPoints(p canvas.Painter) {
	for _, effect := range f.Effects {
		if meal, ok := effect.Event.(snake.Ate); ok {
			above := f.centre(meal.At).Sub(image.Pt(0, f.square.Y))
			view.FloatText(p, above, 2, pointsText.With(meal.Points), f.Accent.Fg, effect.Progress())
		}
	}
}

// recolouring returns what the end of a round does to the colour of each link of a snake.
func (f snakeField) recolouring(seat int) func(snakeLink, canvas.Colour) canvas.Colour {
	s := &f.state.Snakes[seat]
	if !s.Alive() {
		return f.dying(seat)
	}
	_, effect, filled := view.Latest[snake.Filled](f.Scene, 0)
	return func(link snakeLink, colour canvas.Colour) canvas.Colour {
		if !filled {
			return colour
		}
		// A rainbow runs down a snake that has filled the board.
		const bandLength, shifts = 3, 4
		band := (link.behindHead/bandLength + int((1-effect.Progress())*shifts)) % len(f.Confetti)
		return colour.Blend(f.Confetti[band], view.Pulse(effect.Progress()))
	}
}

// dying sends a flash from the head to the tail, which leaves the head red and the body dull.
func (f snakeField) dying(seat int) func(snakeLink, canvas.Colour) canvas.Colour {
	const flashLength = 4 // links
	progress := 1.0
	if _, effect, ok := view.Latest[snake.Crashed](f.Scene, seat); ok {
		progress = view.Phase(effect.Progress(), 0, 0.85)
	}
	front := progress * float64(len(f.state.Snakes[seat].Body)+flashLength)
	return func(link snakeLink, colour canvas.Colour) canvas.Colour {
		passed := (front - float64(link.behindHead)) / flashLength
		after := colour
		if link.behindHead == 0 {
			after = f.Danger
		} else if f.Colour.CanBlend() {
			after = colour.Blend(f.Wall, 0.6)
		}
		if passed < 0 {
			return colour
		}
		return f.Flash.Bg.Blend(after, passed)
	}
}

// swallowedByExit returns the links that have yet to follow the head down the exit.
func (f snakeField) swallowedByExit(links []snakeLink) []snakeLink {
	if f.state.Ending != snake.Exit {
		return links
	}
	_, effect, ok := view.Latest[snake.Exited](f.Scene, 0)
	gone := view.Phase(effect.Progress(), 0.12, 0.9) * float64(len(links))
	if !ok || int(gone) >= len(links) {
		return nil
	}
	links = links[int(gone):]
	links[0].start = max(links[0].start*(1-min(gone, 1)), gone-float64(int(gone)))
	return links
}
