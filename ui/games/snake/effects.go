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

func (gameView) Timing(event game.Event, beat time.Duration) (timing live.Timing) {
	switch event.(type) {
	case snake.Ate:
		timing = live.Timing{Length: 550 * time.Millisecond}
	case snake.ExitOpened:
		timing = live.Timing{Length: 800 * time.Millisecond, Big: true}
	case snake.Crashed, snake.Exited, snake.TimeRanOut, snake.Filled:
		timing = live.Timing{Length: 900 * time.Millisecond, Blocks: true, Big: true}
	}
	if beat == 0 {
		timing.Length = 0
	}
	return timing
}

func (f field) paintEffects(p canvas.Painter) {
	for _, effect := range f.Effects {
		progress := effect.Progress()
		switch event := effect.Event.(type) {
		case snake.Ate:
			look, radius := f.Apple, 3*f.square.X
			if event.Food == grid.Fruit {
				look, radius = f.Bonus, 5*f.square.X
			}
			const bite = 0.1 // the head takes a moment to glide onto its food
			view.Sparks(p, f.centre(event.At), radius, view.Phase(progress, bite, 1), look.Bg, look.Light, f.Leaf)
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

// paintPoints floats each meal's points up. It comes before the food and the snakes, so that it hides none of them.
func (f field) paintPoints(p canvas.Painter) {
	for _, effect := range f.Effects {
		if meal, ok := effect.Event.(snake.Ate); ok {
			above := f.centre(meal.At).Sub(image.Pt(0, f.square.Y))
			view.FloatText(p, above, 2, pointsText.With(meal.Points), f.Accent.Fg, effect.Progress())
		}
	}
}

// colourCrash sends a flash from the head to the tail, which leaves the head red and the body dull.
func (f field) colourCrash(links []link, seat int) {
	const flashLength = 4 // links
	front := float64(len(links) + flashLength)
	if _, effect, ok := view.Latest[snake.Crashed](f.Scene, seat); ok {
		front *= view.Phase(effect.Progress(), 0, 0.85)
	}
	for i, l := range links {
		after := l.colour
		if l.behindHead == 0 {
			after = f.Danger
		} else if f.Colour.CanBlend() {
			after = l.colour.Blend(f.Wall, 0.6)
		}
		if passed := (front - float64(l.behindHead)) / flashLength; passed >= 0 {
			links[i].colour = f.Flash.Bg.Blend(after, passed)
		}
	}
}

// swallowedByExit returns the links that have yet to follow the head down the exit.
func (f field) swallowedByExit(links []link) []link {
	if f.state.Ending != snake.Exit {
		return links
	}
	_, effect, ok := view.Latest[snake.Exited](f.Scene, 0)
	if !ok {
		return nil
	}
	return shortened(links, view.Phase(effect.Progress(), 0.12, 0.9)*float64(len(links)))
}
