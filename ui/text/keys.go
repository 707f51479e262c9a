package text

import (
	"strings"
	"unicode/utf8"

	"cellcade/game"
)

// What keys do, for the footer.
var (
	HintAgain    = Phrase{"again", "重播"}
	HintBack     = Phrase{"back", "返回"}
	HintChange   = Phrase{"change", "更改"}
	HintChoose   = Phrase{"choose", "选择"}
	HintContinue = Phrase{"continue", "继续"}
	HintDelete   = Phrase{"delete", "删除"}
	HintHelp     = Phrase{"help", "帮助"}
	HintNo       = Phrase{"no", "否"}
	HintPause    = Phrase{"pause", "暂停"}
	HintPlay     = Phrase{"play", "开始"}
	HintQuit     = Phrase{"quit", "退出"}
	HintReview   = Phrase{"review", "复盘"}
	HintScroll   = Phrase{"scroll", "滚动"}
	HintSeek     = Phrase{"seek", "跳转"}
	HintSetUp    = Phrase{"set up", "调整"}
	HintSpeed    = Phrase{"speed", "速度"}
	HintStep     = Phrase{"step", "逐步"}
	HintTable    = Phrase{"table", "榜单"}
	HintWatch    = Phrase{"watch", "回放"}
	HintYes      = Phrase{"yes", "是"}
)

// The help screen.
var (
	Help            = Phrase{"Help", "帮助"}
	NoKey           = Phrase{"no key", "未绑定"}
	PauseMenu       = Phrase{"pause menu", "暂停菜单"}
	Suspend         = Phrase{"suspend", "挂起"}
	Repaint         = Phrase{"repaint", "重绘"}
	BothPlayersKeys = Phrase{"left %s right %s", "左 %s，右 %s"}
	KeyTaken        = Phrase{"You bound %s to %s, not %s.", "你把 %s 绑定到了“%s”，而不是“%s”。"}
)

var directions = map[game.Action]Phrase{
	game.Up:    {"up", "上"},
	game.Down:  {"down", "下"},
	game.Left:  {"left", "左"},
	game.Right: {"right", "右"},
}

// Binding names one action. Unlike [Action], it tells the directions apart.
func Binding(action game.Action) string {
	if action.IsDirection() {
		return directions[action].String()
	}
	return Action(action)
}

var keyLabels = map[string]Phrase{
	"up": {"↑", "↑"}, "down": {"↓", "↓"}, "left": {"←", "←"}, "right": {"→", "→"},
	"space": {"Space", "空格"}, "enter": {"Enter", "回车"},
}

// Key returns what a key is called on screen.
func Key(name string) string {
	if label, ok := keyLabels[name]; ok {
		return label.String()
	}
	if utf8.RuneCountInString(name) > 1 && name[0] < utf8.RuneSelf {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}
