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

// Opponent is who is in the second seat: [Friend], or a computer's [Level].
type Opponent string

// Friend is the opponent that is a person.
const Friend = Opponent(Human)

// Opponents lists a friend and then the levels.
var Opponents = []Opponent{Friend, Opponent(Easy), Opponent(Normal), Opponent(Expert)}

// Seat returns the kind of player that the opponent is.
func (o Opponent) Seat() Seat {
	if o == Friend {
		return Human
	}
	return Computer
}

// Choices returns the opponent for a game that has two settings for it: one of a [Seat], and one of a [Level].
// A friend leaves the level as it is.
func (o Opponent) Choices(seatSetting, levelSetting string) Choices {
	if o == Friend {
		return Choices{seatSetting: string(Human)}
	}
	return Choices{seatSetting: string(Computer), levelSetting: string(o)}
}
