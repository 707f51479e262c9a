package game

// Action names something that a player can do. It appears in records and in
// the [keys] tables, so it is one lower-case word.
type Action string

// Actions that mean the same in every game that has them.
const (
	Up       Action = "up"
	Down     Action = "down"
	Left     Action = "left"
	Right    Action = "right"
	Undo     Action = "undo"
	Tip      Action = "tip" // the screen then shows what the [Adviser] would do
	Save     Action = "save"
	Load     Action = "load"
	Continue Action = "continue"
)

// Control declares an action and its default keys, separated by spaces.
// Games that share an action share its Control. One with no keys is offered
// in the pause menu, and one with only Solo keys is passed around the table.
type Control struct {
	Action Action
	Help   string // a word or two; controls with the same Help are listed together
	Solo   string // for one person
	Left   string // for the first of two
	Right  string // for the second of two
	Click  bool   // whether a mouse click does it too
}

// Steering returns the four directions followed by more.
func Steering(more ...Control) []Control {
	return append([]Control{
		{Action: Up, Help: "move", Solo: "up w k", Left: "w", Right: "i up"},
		{Action: Left, Help: "move", Solo: "left a h", Left: "a", Right: "j left"},
		{Action: Down, Help: "move", Solo: "down s j", Left: "s", Right: "k down"},
		{Action: Right, Help: "move", Solo: "right d l", Left: "d", Right: "l right"},
	}, more...)
}
