package text

import (
	"cmp"
	"fmt"

	"cellcade/game"
)

// Game is the phrases that describe one game.
type Game struct {
	Title    Phrase
	Tagline  Phrase
	About    Phrase // the rules in a paragraph, for the help screen
	Modes    map[string]Mode
	Settings map[string]Setting

	// The rest are a vocabulary that all games share, so a game lists only what no other has.
	Actions  map[game.Action]Phrase  // a word or two for each
	Words    map[string]Phrase       // the values of settings
	Measures map[game.Measure]Phrase // the labels of figures
	Kinds    map[game.Kind]Kind
	// Faults take the blamed setting, then the error's numbers as strings, then the other settings.
	Faults map[game.Fault]Phrase
}

// Mode is the phrases of one mode.
type Mode struct {
	Title Phrase
	Line  Phrase // at most 36 columns, for the menu
	About Phrase // its rules, if the game's own paragraph does not cover them
}

// Setting is the phrases of one setting.
type Setting struct {
	Label Phrase // with a %d if the setting has a row for each item of a list
	Help  Phrase
}

// Kind says what a domain holds, to follow "must be".
type Kind func(game.Domain) string

// The titles and labels that several games share.
var (
	Classic       = Phrase{"Classic", "经典"}
	Versus        = Phrase{"Versus", "对战"}
	WidthLabel    = Phrase{"Width", "宽度"}
	HeightLabel   = Phrase{"Height", "高度"}
	OpponentLabel = Phrase{"Opponent", "对手"}
	RoundsLabel   = Phrase{"Rounds", "局数"}
	SpeedLabel    = Phrase{"Speed", "速度"}
)

// sections has the phrases of each game, and of the other tables of the config file.
var sections = map[string]*Game{}

// vocabulary has the shared tables of all the sections.
var vocabulary Game

// Register makes the phrases of a game, or of another table of the config file, known by its name.
func Register(section string, phrases Game) *Game {
	sections[section] = &phrases
	share(&vocabulary.Actions, phrases.Actions)
	share(&vocabulary.Words, phrases.Words)
	share(&vocabulary.Measures, phrases.Measures)
	share(&vocabulary.Kinds, phrases.Kinds)
	share(&vocabulary.Faults, phrases.Faults)
	return &phrases
}

func share[K ~string, V Phrase | Kind](all *map[K]V, own map[K]V) {
	if *all == nil {
		*all = map[K]V{}
	}
	for key, value := range own {
		if _, isTaken := (*all)[key]; isTaken {
			panic(fmt.Sprintf("the phrase for %q is registered twice: games share it, so leave one out", key))
		}
		(*all)[key] = value
	}
}

// Of returns a game's phrases.
func Of(g *game.Game) *Game {
	phrases, ok := sections[g.Name]
	if !ok {
		panic("nothing registers the phrases of " + g.Name)
	}
	return phrases
}

// Label names a setting's row in a form. The item is that of its [game.Dial].
func (g *Game) Label(setting string, item int) string {
	if item > 0 {
		return g.Settings[setting].Label.With(item)
	}
	return g.Settings[setting].Label.String()
}

// Action names an action in a hint or in the help. The four directions share one name.
func Action(action game.Action) string {
	if action.IsDirection() {
		return Move.String()
	}
	return vocabulary.Actions[action].String()
}

// Word returns a setting's value as a screen shows it. Numbers and the like are left as they are.
func Word(value string) string { return cmp.Or(vocabulary.Words[value].String(), value) }
