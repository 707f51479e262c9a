package snake

import (
	"image"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// Ate is reported when a snake eats.
type Ate struct {
	game.By
	At     image.Point
	Food   grid.Square // [grid.Apple] or [grid.Fruit]
	Points int
}

// Crashed is reported when a snake dies. Its head stays on the square before the obstacle.
type Crashed struct{ game.By }

// move is the step that a snake is about to take.
type move struct {
	to    image.Point
	grows bool
}

// Tick implements [game.Ticker]. Each stage is done for both snakes before
// the next begins, so that neither seat has an edge.
func (s *State) Tick() {
	s.elapsed += s.Period()
	s.steps++
	s.hunger++
	moves := s.chooseMoves()
	for seat := range s.Snakes {
		s.crashOrLiftTail(seat, moves)
	}
	eatenBefore := s.eaten
	for seat := range s.Snakes {
		if s.Snakes[seat].Alive() {
			s.advance(seat, moves[seat].to)
		}
	}
	if s.Tour != nil {
		s.tickTour(s.eaten > eatenBefore)
	} else {
		for range s.eaten - eatenBefore {
			s.dropApple()
		}
	}
	s.checkEnding()
}

func (s *State) chooseMoves() (moves [2]move) {
	for seat := range s.Snakes {
		snake := &s.Snakes[seat]
		snake.takeTurn()
		to := s.Next(snake.Head(), snake.Heading)
		moves[seat] = move{to: to, grows: snake.growth > 0 || s.At(to) == grid.Apple}
	}
	return moves
}

func (s *State) crashOrLiftTail(seat int, moves [2]move) {
	snake := &s.Snakes[seat]
	snake.Hit = s.obstacle(seat, moves)
	if !snake.Alive() {
		s.Ending = Crash
		s.Report(Crashed{game.By{Seat: seat}})
	} else if !moves[seat].grows {
		s.Set(snake.Body[0], grid.Empty)
	}
}

// obstacle returns what a snake's move runs into.
func (s *State) obstacle(seat int, moves [2]move) Obstacle {
	to := moves[seat].to
	switch s.At(to) {
	case grid.Wall:
		return Wall
	case grid.MovingWall:
		return MovingWall
	case grid.ClosedExit:
		return ClosedExit
	}
	rival := s.rival(seat)
	if rival != nil {
		rivalTo := moves[1-seat].to
		swapPlaces := to == rival.Head() && rivalTo == s.Snakes[seat].Head()
		if to == rivalTo || swapPlaces {
			return RivalHead
		}
	}
	owner, isBody := s.At(to).Seat()
	switch {
	case !isBody:
		return NoObstacle
	case to == s.Snakes[owner].Body[0] && !moves[owner].grows:
		return NoObstacle // the tail is leaving
	case owner == seat:
		return OwnBody
	}
	return RivalBody
}

// advance moves a snake's head to a square, and takes what is there.
func (s *State) advance(seat int, to image.Point) {
	switch s.At(to) {
	case grid.Apple:
		s.eatApple(seat, to)
	case grid.Fruit:
		s.eatFruit(to)
	case grid.OpenExit:
		s.Ending = Exit
	}
	s.Snakes[seat].moveTo(to)
	s.Set(to, grid.Body(seat))
}

// appleWorth returns the points and the squares of growth that an apple gives.
func (s *State) appleWorth() (points, growth int) {
	if s.Tour != nil {
		return tourApplePoints, tourAppleGrowth
	}
	return 1, 1
}

func (s *State) eatApple(seat int, at image.Point) {
	points, growth := s.appleWorth()
	s.Snakes[seat].growth += growth
	s.eaten++
	s.score(Ate{game.By{Seat: seat}, at, grid.Apple, points})
}

func (s *State) score(meal Ate) {
	s.scores[meal.Seat] += meal.Points
	s.hunger = 0
	s.Report(meal)
}

// dropApple puts an apple on a random empty square, if there is one.
func (s *State) dropApple() {
	if p, ok := s.randomEmptySquare(); ok {
		s.Set(p, grid.Apple)
	}
}

// randomEmptySquare picks a place for food. Blind tries are quick while the board is
// open, and choosing from a list bounds the time when it is not.
func (s *State) randomEmptySquare() (p image.Point, ok bool) {
	if s.Tour != nil {
		return s.pick(s.Tour.Level().foodSquares(&s.Board))
	}
	if !s.Has(grid.Empty) {
		return p, false
	}
	const blindTries = 32
	for range blindTries {
		p = image.Pt(s.rng.Below(s.Width), s.rng.Below(s.Height))
		if s.At(p) == grid.Empty {
			return p, true
		}
	}
	return s.pick(s.All(grid.Empty))
}

func (s *State) pick(squares []image.Point) (p image.Point, ok bool) {
	if len(squares) == 0 {
		return p, false
	}
	return squares[s.rng.Below(len(squares))], true
}
