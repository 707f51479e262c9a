package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"cellcade/game"
)

// The actions of [keys.game], which work in every game.
const (
	Pause   game.Action = "pause"
	Restart game.Action = "restart"
	Help    game.Action = "help"
	Leave   game.Action = "leave"
)

// The actions of [keys.menu], besides the four directions and Help.
const (
	Select game.Action = "select"
	Back   game.Action = "back"
	SetUp  game.Action = "set_up"
	Delete game.Action = "delete"
)

// keyTable is the name of one of the [keys.*] tables.
type keyTable string

const (
	menuKeys  keyTable = "keys.menu"
	gameKeys  keyTable = "keys.game"
	soloKeys  keyTable = "keys.solo"
	leftKeys  keyTable = "keys.left"
	rightKeys keyTable = "keys.right"
)

// declareKeys gathers the controls of all games, so that an action is bound once for them all.
func (c *Config) declareKeys() {
	help := game.Control{Action: Help, Solo: "?"}
	menu := game.Steering(
		game.Control{Action: Select, Solo: "enter space"},
		game.Control{Action: Back, Solo: "esc q"},
		game.Control{Action: SetUp, Solo: "e"},
		game.Control{Action: Delete, Solo: "x delete"},
		help,
	)
	everyGame := []game.Control{
		{Action: Pause, Solo: "p esc"},
		{Action: Restart, Solo: "r"},
		help,
		{Action: Leave, Solo: "q"},
	}
	var play []game.Control
	for _, g := range c.games {
		play = append(play, g.Controls()...)
	}
	solo := func(c game.Control) string { return c.Solo }
	c.bindings = map[keyTable][]*binding{}
	c.declareTable(soloKeys, play, solo)
	c.declareTable(leftKeys, play, func(c game.Control) string { return c.Left })
	c.declareTable(rightKeys, play, func(c game.Control) string { return c.Right })
	c.declareTable(gameKeys, everyGame, solo)
	c.declareTable(menuKeys, menu, solo)
}

func (c *Config) declareTable(table keyTable, controls []game.Control, defaults func(game.Control) string) {
	section := Section{Name: string(table)}
	for _, control := range controls {
		if keys := strings.Fields(defaults(control)); len(keys) > 0 && c.binding(table, control.Action) == nil {
			b := &binding{table: table, control: control, keys: keys, defaults: keys}
			c.bindings[table] = append(c.bindings[table], b)
			section.Settings = append(section.Settings, game.Setting{Name: string(control.Action), Value: b})
		}
	}
	c.sections = append(c.sections, section)
}

func (c *Config) binding(table keyTable, action game.Action) *binding {
	for _, b := range c.bindings[table] {
		if b.control.Action == action {
			return b
		}
	}
	return nil
}

// binding is the [game.Value] of one action's keys.
type binding struct {
	table          keyTable
	control        game.Control
	keys, defaults []string
}

func (b *binding) name() string { return string(b.table) + "." + string(b.control.Action) }

// own reports whether the user chose these keys. A list copied from the example
// file is still a default, or rebinding one action there would clash with the rest.
func (b *binding) own() bool { return !slices.Equal(b.keys, b.defaults) }

func (b *binding) Set(text string) bool {
	if utf8.RuneCountInString(text) == 1 {
		return b.SetList([]string{text})
	}
	return b.SetList(game.Items(text))
}

func (b *binding) SetList(items []string) bool {
	keys := []string{}
	for _, item := range items {
		key, ok := keyName(item)
		if !ok {
			return false
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	b.keys = keys
	return true
}

func (b *binding) String() string     { return strings.Join(b.keys, " ") }
func (b *binding) TOML() string       { return tomlList(b.keys) }
func (b *binding) Dials() []game.Dial { return nil }

// KeysKind is the kind of a list of keys.
const KeysKind game.Kind = "keys"

func (b *binding) Domain() game.Domain {
	return game.Domain{Kind: KeysKind, Words: game.Items(namedKeys)}
}

const (
	namedKeys = "up, down, left, right, space, enter, esc, tab, backspace, insert, delete, home, end, pgup, pgdn"
)

// keyName returns the name under which the terminal reports a key.
func keyName(text string) (string, bool) {
	name := strings.ToLower(width.Fold.String(text))
	switch name {
	case " ", "spacebar":
		name = "space"
	case "escape":
		name = "esc"
	case "return":
		name = "enter"
	case "pageup":
		name = "pgup"
	case "pagedown":
		name = "pgdn"
	}
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return name, size > 0 && unicode.IsPrint(r)
	}
	n, isFunction := game.Whole(name[1:], 1, 12)
	return name, isFunction && name == fmt.Sprint("f", n) || slices.Contains(game.Items(namedKeys), name)
}
