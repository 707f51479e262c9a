package text

import "cellcade/game"

// Game is the phrases that describe one game.
type Game struct {
	Title    Phrase
	Tagline  Phrase
	About    Phrase // the rules in a paragraph, for the help screen
	Modes    map[string]Mode
	Settings map[string]Setting
	Actions  map[game.Action]Phrase // a word or two for each action that is the game's own
	Words    map[string]Phrase      // the values of its settings
	Kinds    map[game.Kind]Kind     // for each kind of value that is the game's own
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

// Register makes the phrases of a game, or of another table of the config file, known by its name.
func Register(section string, phrases Game) *Game {
	sections[section] = &phrases
	return &phrases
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

// find looks for a key in one of the tables that every section has. Only one section may have that key.
func find[K comparable, V Phrase | Kind](key K, table func(*Game) map[K]V) (value V, ok bool) {
	for _, section := range sections {
		if value, ok := table(section)[key]; ok {
			return value, true
		}
	}
	return value, false
}

// Action names an action in a hint or in the help. The four directions share one name.
func Action(action game.Action) string {
	if action.IsDirection() {
		return Move.String()
	}
	phrase, _ := find(action, func(g *Game) map[game.Action]Phrase { return g.Actions })
	return phrase.String()
}

// Word returns a setting's value as a screen shows it. Numbers and the like are left as they are.
func Word(value string) string {
	if phrase, ok := find(value, func(g *Game) map[string]Phrase { return g.Words }); ok {
		return phrase.String()
	}
	return value
}
