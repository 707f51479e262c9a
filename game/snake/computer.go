package snake

import (
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/snake/autopilot"
	"cellcade/game/snake/grid"
)

// Advise implements [game.State].
func (s *State) Advise(seat int) game.PendingMove {
	if len(s.Snakes[seat].turns) > 0 {
		return game.PendingMove{}
	}
	moving := s.Rounds.Phase == game.Playing
	position := s.position(seat)
	return game.PendingMove{Decide: func() game.Action {
		heading := s.decide(position)
		if moving && heading == position.Self.Heading {
			return ""
		}
		return steering[slices.Index(grid.Headings[:], heading)]
	}}
}

// decide may run beside the game, so it reads only the settings and the plan.
func (s *State) decide(position *autopilot.Position) image.Point {
	if position.Rival != nil {
		return position.Versus(s.settings.Skill)
	}
	last := s.plan.Load()
	heading, plan := position.Solo(last)
	s.plan.CompareAndSwap(last, plan)
	return heading
}

// position returns a copy of what the player in a seat can see.
func (s *State) position(seat int) *autopilot.Position {
	_, growth := s.appleWorth()
	position := &autopilot.Position{
		Board:          s.Clone(),
		Self:           s.Snakes[seat].visible(),
		Goal:           s.goal(),
		GrowthPerApple: growth,
		Room:           s.room,
		Steps:          s.steps,
		Hunger:         s.hunger,
	}
	rival := s.rival(seat)
	if rival != nil {
		position.Rival = new(rival.visible())
	}
	return position
}

// goal returns what is most worth heading for.
func (s *State) goal() grid.Square {
	switch {
	case s.Tour == nil:
		return grid.Apple
	case s.Tour.Fruit.StepsLeft > 0:
		return grid.Fruit
	case s.Tour.ApplesLeft() == 0:
		return grid.OpenExit
	}
	return grid.Apple
}

// visible returns a copy of the snake without the turns that it has queued.
func (s *Snake) visible() autopilot.Snake {
	return autopilot.Snake{Body: slices.Clone(s.Body), Heading: s.Heading, Growth: s.growth}
}
