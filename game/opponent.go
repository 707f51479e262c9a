package game

// Level is how well a computer plays against a person.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Expert Level = "expert"
)

// Levels lists the levels, weakest first.
var Levels = []Level{Easy, Normal, Expert}

// Opponent is who is in the second seat, for a game that has one setting for that: [Friend], or a computer's [Level].
type Opponent string

// Friend is the opponent that is a person.
const Friend = Opponent(Human)

// Opponents lists the values of such a setting.
var Opponents = []Opponent{Friend, Opponent(Easy), Opponent(Normal), Opponent(Expert)}

// OpponentFor returns the opponent that the arguments of [Mode.Seating] stand for.
func OpponentFor(rival Seat, level Level) Opponent {
	if rival == Human {
		return Friend
	}
	return Opponent(level)
}

// Seat returns the kind of player that the opponent is.
func (o Opponent) Seat() Seat {
	if o == Friend {
		return Human
	}
	return Computer
}

// Level returns how well the opponent plays, if it is a computer.
func (o Opponent) Level() (level Level, isComputer bool) { return Level(o), o != Friend }
