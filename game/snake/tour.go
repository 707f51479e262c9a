package snake

import (
	"image"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// Lives is how many crashes end a tour.
const Lives = 3

const (
	tourStartLength  = 3
	tourAppleGrowth  = 2
	levelsPerSpeedUp = 4

	tourApplePoints = 10
	fruitPoints     = 50
	exitPoints      = 100
	spareLifePoints = 250 // for each life left after the last level

	applesPerFruit = 4
	// fruitSpareSteps is how much longer a fruit stays than the shortest way to it takes.
	fruitSpareSteps = 16
)

// Tour is how far a player has got through the [Levels].
type Tour struct {
	Number  int // of the level, from 1
	Lives   int
	Eaten   int // apples in this level, which a crash does not take back
	Sliders []Slider
	Fruit   Fruit
}

// Fruit is the timed bonus. It is on the board while it has steps left.
type Fruit struct {
	At                  image.Point
	StepsLeft, Lifetime int
}

// ExitOpened is reported when the last apple of a level is eaten.
type ExitOpened struct {
	game.By
	At image.Point
}

// Exited is reported when the snake leaves a level.
type Exited struct {
	game.By
	At     image.Point
	Points int
}

// Level returns the level being played.
func (t *Tour) Level() *Level { return &Levels[t.Number-1] }

// ApplesLeft returns how many more open the exit.
func (t *Tour) ApplesLeft() int { return t.Level().Apples - t.Eaten }

// layLevel builds the next level, or this one again after a crash. It returns how many apples to drop.
func (s *State) layLevel() (apples int) {
	t := s.Tour
	if s.Ending == Exit {
		t.Number++
		t.Eaten = 0
	}
	level := t.Level()
	s.Board = level.board()
	t.Sliders = level.sliders()
	t.Fruit = Fruit{}
	tail := level.find(startMark).Sub(grid.Right.Mul(tourStartLength - 1))
	s.Snakes = []Snake{laySnake(lane{tail, grid.Right, tourStartLength}, 0)}
	if t.ApplesLeft() == 0 {
		s.Set(level.Exit(), grid.OpenExit)
		return 0
	}
	return 1
}

// tickTour moves everything but the snake.
func (s *State) tickTour(ateApple bool) {
	if s.Ending != NotEnded {
		return
	}
	t := s.Tour
	if t.Fruit.StepsLeft == 1 {
		s.Set(t.Fruit.At, grid.Empty)
	}
	t.Fruit.StepsLeft = max(t.Fruit.StepsLeft-1, 0)
	for i := range t.Sliders {
		t.Sliders[i].tick(&s.Board, t.Level())
	}
	if ateApple {
		s.countApple()
	}
}

// countApple brings on what follows an apple: another or the exit, and now and then a fruit.
func (s *State) countApple() {
	t := s.Tour
	t.Eaten++
	if t.ApplesLeft() > 0 {
		s.dropApple()
	} else {
		s.Set(t.Level().Exit(), grid.OpenExit)
		s.Report(ExitOpened{At: t.Level().Exit()})
	}
	if t.Eaten%applesPerFruit == 0 && t.Fruit.StepsLeft == 0 {
		s.dropFruit()
	}
}

func (s *State) dropFruit() {
	at, ok := s.randomEmptySquare()
	if !ok {
		return
	}
	for p, distance := range s.Reachable(s.Snakes[0].Head(), grid.Anywhere) {
		if p == at {
			lifetime := distance + fruitSpareSteps
			s.Tour.Fruit = Fruit{At: at, StepsLeft: lifetime, Lifetime: lifetime}
			s.Set(at, grid.Fruit)
			return
		}
	}
}

func (s *State) eatFruit(at image.Point) {
	s.Tour.Fruit = Fruit{}
	s.score(Ate{At: at, Food: grid.Fruit, Points: fruitPoints})
}

// endTry takes a life for a crash or pays for the exit, and ends the game after the last of either.
func (s *State) endTry() {
	t := s.Tour
	s.Rounds.Phase = game.Break
	if s.Ending != Exit {
		t.Lives--
		if t.Lives == 0 {
			s.Rounds.Phase = game.Over
		}
		return
	}
	points := exitPoints
	if t.Number == len(Levels) {
		points += t.Lives * spareLifePoints
		s.Rounds.Wins[0] = 1
		s.Rounds.Phase = game.Over
	}
	s.scores[0] += points
	s.Report(Exited{At: t.Level().Exit(), Points: points})
}
