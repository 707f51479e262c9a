package text

import (
	"strconv"
	"strings"

	"cellcade/config"
	"cellcade/game"
)

// Move is the name that the four directions share.
var Move = Phrase{"move", "移动"}

// UI describes the [ui] table, and holds the words that all games share.
var UI = Register("ui", Game{
	Tagline: Phrase{"How everything looks", "外观"},
	Settings: map[string]Setting{
		"theme": {
			Phrase{"Theme", "主题"},
			Phrase{"Colours; contrast is safe for colour-blind players", "配色；高对比度适合色觉障碍玩家"},
		},
		"bell": {Phrase{"Bell", "提示音"}, Phrase{"Whether the terminal rings for big moments", "重要时刻是否响铃"}},
		"language": {
			Phrase{"Language", "语言"},
			Phrase{"The language of the screens; auto follows the locale", "界面语言；自动即跟随系统设置"},
		},
		"glyphs": {Phrase{"Glyphs", "字符集"}, Phrase{"Which characters may be drawn", "画面可以使用哪些字符"}},
		"animation_ms": {
			Phrase{"Animation", "动画"},
			Phrase{"One slide or hop; 0 turns animation off", "一次滑动或跳跃的毫秒数；0 为关闭动画"},
		},
		"mouse": {Phrase{"Mouse", "鼠标"}, Phrase{"Whether clicks work", "是否响应鼠标点击"}},
		"fast_link": {
			Phrase{"Fast link", "高速连接"},
			Phrase{
				"Whether an SSH link that tmux or screen hides is known to be fast",
				"是否确知 tmux 或 screen 之外的 SSH 连接足够快",
			},
		},
		"players": {
			Phrase{"Player %d", "玩家 %d"},
			Phrase{"The people at the keyboard, from the left", "键盘前的玩家，从左数起"},
		},
	},
	Actions: map[game.Action]Phrase{
		game.Undo:      {"undo", "撤销"},
		game.Tip:       {"tip", "提示"},
		game.Save:      {"save", "存档"},
		game.Load:      {"load", "读档"},
		config.Pause:   HintPause,
		config.Restart: {"restart", "重来"},
		config.Help:    HintHelp,
		config.Leave:   {"leave", "离开"},
		config.Select:  HintChoose,
		config.Back:    HintBack,
		config.SetUp:   HintSetUp,
		config.Delete:  HintDelete,

		config.Challenge:  HintChallenge,
		config.Review:     HintReview,
		config.Statistics: HintStatistics,
		config.Copy:       HintCopy,
	},
	Words: map[string]Phrase{
		"auto":     {"auto", "自动"},
		"none":     {"none", "无"},
		"true":     {"on", "开"},
		"false":    {"off", "关"},
		"classic":  {"classic", "经典"},
		"human":    {"human", "真人"},
		"computer": {"computer", "电脑"},
		"easy":     {"easy", "简单"},
		"normal":   {"normal", "普通"},
		"expert":   {"expert", "高手"},
		"dark":     {"dark", "深色"},
		"light":    {"light", "浅色"},
		"contrast": {"high contrast", "高对比度"},
		"terminal": {"terminal's own", "终端配色"},
		"mono":     {"no colour", "单色"},
		"unicode":  {"Unicode", "Unicode"},
		"blocks":   {"half blocks", "半格方块"},
		"console":  {"console", "控制台"},
		"ascii":    {"ASCII", "ASCII"},
		"en":       {"English", "English"},
		"zh":       {"中文", "中文"},
	},
	Measures: map[game.Measure]Phrase{game.Moves: {"Moves", "步数"}, game.Seconds: {"Time", "用时"}},
	Kinds: map[game.Kind]Kind{
		game.NumberKind:     func(d game.Domain) string { return wholeNumbers.With(limits(d)) },
		game.PowerOfTwoKind: func(d game.Domain) string { return powersOfTwo.With(limits(d)) },
		game.SwitchKind:     func(d game.Domain) string { return JoinOr(d.Words) },
		game.ChoiceKind:     func(d game.Domain) string { return JoinOr(d.Words) },
		config.KeysKind:     func(d game.Domain) string { return keyLists.With(d.Most, strings.Join(d.Words, ", ")) },
		config.ThemeKind:    func(d game.Domain) string { return themes.With(strings.Join(d.Words, ", ")) },
		config.NamesKind:    func(d game.Domain) string { return nameLists.With(game.MaxSeats, d.Most) },
	},
})

var (
	wholeNumbers = Phrase{"a whole number from %s to %s", "%s 到 %s 之间的整数"}
	powersOfTwo  = Phrase{"auto or a power of two from %s to %s", "自动，或 %s 到 %s 之间 2 的幂"}
	keyLists     = Phrase{
		"a list of up to %d keys, each one character or %s or f1 to f12",
		"最多 %d 个按键，每个是单个字符、%s 或 f1 到 f12",
	}
	nameLists = Phrase{
		"a list of up to %d names of up to %d characters, with no control characters",
		"最多 %d 个名字，每个不超过 %d 个字符，不含控制字符",
	}
	themes = Phrase{"%s, or the name or path of a base16 file", "%s，或 base16 文件的名称或路径"}
	mustBe = Phrase{"%s must be %s", "%s必须是%s"}
)

// keyTableHelp describes each of the [keys.*] tables in the example file.
var keyTableHelp = map[config.KeyTable]Phrase{
	config.SoloKeys:  {"One person at the keyboard", "单人游戏"},
	config.LeftKeys:  {"The first of two people", "双人游戏：左边的玩家"},
	config.RightKeys: {"The second of two people", "双人游戏：右边的玩家"},
	config.GameKeys:  {"Every game", "所有游戏"},
	config.MenuKeys:  {"Menus, which also follow the directions in [keys.solo]", "菜单，也沿用单人游戏的方向键"},
}

// limits returns a domain's limits as they would be typed, with no separators.
func limits(d game.Domain) (least, most string) { return strconv.Itoa(d.Least), strconv.Itoa(d.Most) }

// allowed says what a domain holds, to follow "must be".
func allowed(domain game.Domain) string { return vocabulary.Kinds[domain.Kind](domain) }

// Conflict explains what is wrong with some settings, each called what name returns for it.
func Conflict(err *game.SettingError, name func(setting string) string) string {
	if err.Fault == game.NotAllowed {
		return mustBe.With(name(err.Names[0]), allowed(err.Domain))
	}
	args := []any{name(err.Names[0])}
	for _, n := range err.Numbers {
		args = append(args, strconv.Itoa(n))
	}
	for _, other := range err.Names[1:] {
		args = append(args, name(other))
	}
	return vocabulary.Faults[err.Fault].With(args...)
}

// Glossary implements [config.Glossary].
type Glossary struct{}

// SectionHelp implements [config.Glossary].
func (Glossary) SectionHelp(section string) string {
	if phrases, ok := sections[section]; ok {
		return phrases.Tagline.String()
	}
	return keyTableHelp[config.KeyTable(section)].String()
}

// SettingHelp implements [config.Glossary].
func (Glossary) SettingHelp(section, setting string) string {
	if phrases, ok := sections[section]; ok {
		return phrases.Settings[setting].Help.String()
	}
	return ""
}

// Allowed implements [config.Glossary].
func (Glossary) Allowed(domain game.Domain) string { return allowed(domain) }

// Conflict implements [config.Glossary].
func (Glossary) Conflict(err *game.SettingError) string {
	return Conflict(err, func(setting string) string { return setting })
}
