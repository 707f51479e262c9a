package game

import "slices"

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
	Tip      Action = "tip" // the screen then shows what the computer would do
	Save     Action = "save"
	Load     Action = "load"
	Start    Action = "start"    // begins a round whose [Status] has AwaitsStart
	Continue Action = "continue" // ends a [Break]
	// Rehearsed marks where a daily game became assisted, because its seed was played or watched
	// elsewhere. The [Match] takes it, and no rules see it.
	Rehearsed Action = "rehearsed"
)

// IsDirection reports whether the action is Up, Down, Left or Right.
func (a Action) IsDirection() bool { return a == Up || a == Down || a == Left || a == Right }

// Anyone stands for the person who pressed a key that is not one player's own.
const Anyone = -1

// Control declares an action and its default keys, separated by spaces.
// Games that share an action share its Control. A control with no keys is
// offered in the pause menu. One with only Solo keys acts for whoever's turn it is.
type Control struct {
	Action Action
	Solo   string // for one person
	Left   string // for the first of two
	Right  string // for the second of two
	Click  bool   // whether a mouse click does it too
}

// HasAction reports whether one of some controls is for an action.
func HasAction(controls []Control, action Action) bool {
	return slices.ContainsFunc(controls, func(control Control) bool { return control.Action == action })
}

var directions = []Control{
	{Action: Up, Solo: "up w k", Left: "w", Right: "i up"},
	{Action: Left, Solo: "left a h", Left: "a", Right: "j left"},
	{Action: Down, Solo: "down s j", Left: "s", Right: "k down"},
	{Action: Right, Solo: "right d l", Left: "d", Right: "l right"},
}

// Steering returns the four directions followed by more.
func Steering(more ...Control) []Control { return slices.Concat(directions, more) }
