package config

import (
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

	Challenge  game.Action = "challenge"
	Review     game.Action = "review"
	Statistics game.Action = "statistics"
	Copy       game.Action = "copy"
)

// KeyTable is the name of one of the [keys.*] tables.
type KeyTable string

// The tables of keys.
const (
	SoloKeys  KeyTable = "keys.solo"
	LeftKeys  KeyTable = "keys.left"
	RightKeys KeyTable = "keys.right"
	GameKeys  KeyTable = "keys.game"
	MenuKeys  KeyTable = "keys.menu"
)

// KeyTables lists the tables in the order of the example file.
var KeyTables = []KeyTable{SoloKeys, LeftKeys, RightKeys, GameKeys, MenuKeys}

// KeySetting names the keys of one action in one table.
type KeySetting struct {
	Table  KeyTable
	Action game.Action
}

// String returns the setting's full name.
func (s KeySetting) String() string { return string(s.Table) + "." + string(s.Action) }

// defaultBindings gathers the controls of all games, so that an action is bound once for them all.
func defaultBindings(games game.Library) map[KeyTable][]*binding {
	tables := map[KeyTable][]*binding{}
	declare := func(table KeyTable, control game.Control, keys string) {
		if keys != "" && findBinding(tables[table], control.Action) == nil {
			b := &binding{table: table, control: control, defaults: strings.Fields(keys)}
			b.setKeys(b.defaults)
			tables[table] = append(tables[table], b)
		}
	}
	for _, g := range games {
		for _, control := range g.Controls() {
			declare(SoloKeys, control, control.Solo)
			declare(LeftKeys, control, control.Left)
			declare(RightKeys, control, control.Right)
		}
	}
	help := game.Control{Action: Help, Solo: "?"}
	inEveryGame := []game.Control{
		{Action: Pause, Solo: "p esc"},
		{Action: Restart, Solo: "r"},
		help,
		{Action: Leave, Solo: "q"},
	}
	for _, control := range inEveryGame {
		declare(GameKeys, control, control.Solo)
	}
	inMenus := game.Steering(
		game.Control{Action: Select, Solo: "enter space"},
		game.Control{Action: Back, Solo: "esc q"},
		game.Control{Action: SetUp, Solo: "e"},
		game.Control{Action: Delete, Solo: "x delete"},
		// Each of these has a spare key, so that it can give way to someone who steers with the first.
		game.Control{Action: Challenge, Solo: "c g"},
		game.Control{Action: Review, Solo: "v n"},
		game.Control{Action: Statistics, Solo: "t i"},
		game.Control{Action: Copy, Solo: "y o"},
		help,
	)
	for _, control := range inMenus {
		declare(MenuKeys, control, control.Solo)
	}
	return tables
}

// findBinding returns nil if the table does not have the action.
func findBinding(table []*binding, action game.Action) *binding {
	for _, b := range table {
		if b.control.Action == action {
			return b
		}
	}
	return nil
}

// binding is the [game.Value] of one action's keys.
type binding struct {
	table          KeyTable
	control        game.Control
	keys, defaults []string
	chosen         bool // whether the user chose these keys, so that a default list has to give them up
}

func (b *binding) setting() KeySetting { return KeySetting{b.table, b.control.Action} }

// setKeys counts any list but the default as chosen. One that was copied from the
// example file has to stay a default, or rebinding one action there would clash with the rest.
func (b *binding) setKeys(keys []string) {
	b.keys = keys
	b.chosen = !slices.Equal(keys, b.defaults)
}

func (b *binding) Set(text string) bool {
	if utf8.RuneCountInString(text) == 1 {
		return b.SetList([]string{text})
	}
	return b.SetList(splitKeys(text))
}

// splitKeys splits a list at commas and spaces. A comma where a key is due is the comma key, as in ",,up".
func splitKeys(text string) (keys []string) {
	keyIsDue := true
	for token := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " , ")) {
		isSeparator := token == "," && !keyIsDue
		if !isSeparator {
			keys = append(keys, token)
		}
		keyIsDue = isSeparator
	}
	return keys
}

func (b *binding) SetList(items []string) bool {
	keys := []string{}
	for _, item := range items {
		key, ok := KeyName(item)
		if !ok || len(keys) == maxKeys {
			return false
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	b.setKeys(keys)
	return true
}

// KeysKind is the kind of a list of keys. The Most of its domain is their number.
const KeysKind game.Kind = "keys"

const maxKeys = 200

// TOML writes default keys that were chosen in another order, since a file has no other way to say so.
func (b *binding) TOML() string {
	keys := slices.Clone(b.keys)
	if b.chosen && slices.Equal(keys, b.defaults) {
		slices.Reverse(keys)
	}
	return tomlList(keys)
}

func (b *binding) String() string { return strings.Join(b.keys, " ") }
func (b *binding) Domain() game.Domain {
	return game.Domain{Kind: KeysKind, Most: maxKeys, Words: namedKeys}
}
func (b *binding) Dials() []game.Dial { return nil }

var (
	namedKeys    = strings.Fields("up down left right space enter esc tab backspace insert delete home end pgup pgdn")
	functionKeys = strings.Fields("f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12")
	keyAliases   = map[string]string{
		" ": "space", "spacebar": "space", "escape": "esc", "return": "enter", "pageup": "pgup", "pagedown": "pgdn",
	}
)

// KeyName returns the name under which the terminal reports a key, and whether that key can be bound.
func KeyName(text string) (string, bool) {
	name := strings.ToLower(width.Fold.String(text))
	if usual, ok := keyAliases[name]; ok {
		name = usual
	}
	runes := []rune(name)
	if len(runes) == 1 {
		return name, unicode.IsPrint(runes[0])
	}
	return name, slices.Contains(namedKeys, name) || slices.Contains(functionKeys, name)
}
