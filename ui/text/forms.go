package text

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"cellcade/config"
	"cellcade/game"
)

// The Settings screen and the set-up form.
var (
	Settings       = Phrase{"Settings", "设置"}
	SavedOnLeaving = Phrase{"saved when you leave", "离开时保存"}
	Defaults       = Phrase{"Defaults", "默认设置"}
	Restore        = Phrase{"restore", "恢复"}
	Change         = Phrase{"change", "更改"}

	RestoreSettingsHelp = Phrase{"Puts all of these back as they first were", "把以上各项全部恢复成初始的样子"}
	AskRestoreSettings  = Phrase{
		"Go back to the default look, language, names and keys?",
		"把外观、语言、名字和按键都恢复成默认？",
	}
	TooLargeToPlay = Phrase{"Too large to play in this window", "太大了，这个窗口里玩不了"}
	NoPreview      = Phrase{"Too large to preview here", "太大了，这里显示不下"}
	AskRestoreGame = Phrase{"Go back to the default settings of %s?", "把%s恢复成默认设置？"}
	UnusedHere     = Phrase{"Not used here. %s", "当前不起作用。%s"}
	NothingChanged = Phrase{"Nothing was changed. %s", "没有做任何更改。%s"}
	ReplacesOwn    = Phrase{
		"This replaces the one that you wrote in the settings file. Turn back to keep yours.",
		"这会替换你写在设置文件里的内容。调回去就能保留。",
	}

	ThemeFolderHelp = Phrase{"For more themes, put base16 files in %s", "想要更多主题，可把 base16 文件放进 %s"}

	ThemeHelp = Phrase{
		"Add base16 files to a themes folder beside the settings file for more",
		"想要更多主题，可把 base16 文件放进设置文件旁的 themes 文件夹",
	}
	AnimationHelp = Phrase{"How fast things slide and hop", "滑动和跳跃的快慢"}
	NameHelp      = Phrase{"A name in any script, for the games that you start", "任何文字都可以，用于之后开始的对局"}
	NameTooLong   = Phrase{"A name can have up to %d characters", "名字最多 %d 个字符"}
	NoChineseHere = Phrase{"This terminal cannot show Chinese", "这个终端无法显示中文"}
	ChineseInName = Phrase{"Chinese", "中文"}

	HintDone   = Phrase{"done", "完成"}
	HintCancel = Phrase{"cancel", "取消"}
	HintType   = Phrase{"type", "输入"}

	numberRange  = Phrase{"%s (%s to %s)", "%s（%s 到 %s）"}
	milliseconds = Phrase{"%d ms", "%d 毫秒"}
)

// Rebinding keys.
var (
	Keys       = Phrase{"Keys", "按键"}
	KeysHelp   = Phrase{"Choose an action and press its new key", "选一个操作，再按下新的按键"}
	KeysFor    = Phrase{"Keys for", "按键分组"}
	RebindHelp = Phrase{
		"A letter replaces only the letters, so the arrows keep working",
		"字母键只替换字母键，方向键照常可用",
	}
	UsedIn          = Phrase{"Used in: %s", "用于：%s"}
	PressNewKey     = Phrase{`Press the new key for "%s"`, "请按下“%s”的新按键"}
	CannotBind      = Phrase{"That key cannot be used. Try another.", "这个按键不能用，请换一个。"}
	AskTakeKey      = Phrase{`%s is a key for %s. Use it for "%s" instead?`, "%s 是%s的按键。改用于“%s”？"}
	AskTakeLastKey  = Phrase{`%s is the only key for %s. Use it for "%s" instead?`, "%s 是%s唯一的按键。改用于“%s”？"}
	MenusNeedKey    = Phrase{"%s is the only key for %s, and menus need one.", "%s 是%s唯一的按键，菜单离不开它。"}
	KeyWentTo       = Phrase{"%s has gone to %s.", "%s 已改用于%s。"}
	RestoreKeysHelp = Phrase{"Puts every key back as it first was", "把所有按键恢复成初始的样子"}
	AskRestoreKeys  = Phrase{"Go back to the default keys?", "把所有按键恢复成默认？"}
	HintRebind      = Phrase{"new key", "改键"}
	HintDefault     = Phrase{"default", "默认"}

	actionIn = Phrase{`"%s" (%s)`, "“%s”（%s）"}
)

// KeyTableTitles names each of the [keys.*] tables on a screen.
var KeyTableTitles = map[config.KeyTable]Phrase{
	config.SoloKeys:  {"one player", "单人"},
	config.LeftKeys:  {"left player", "左边玩家"},
	config.RightKeys: {"right player", "右边玩家"},
	config.GameKeys:  {"every game", "所有游戏"},
	config.MenuKeys:  {"menus", "菜单"},
}

// KeySetting names an action together with its table of keys.
func KeySetting(s config.KeySetting) string {
	return actionIn.With(Binding(s.Action), KeyTableTitles[s.Table])
}

// AnimationSpeeds names the values of ui.animation_ms that the Settings screen goes through, in order.
var AnimationSpeeds = []struct {
	MS   int
	Name Phrase
}{
	{0, Phrase{"off", "关"}},
	{128, Phrase{"slow", "慢"}},
	{64, Phrase{"normal", "正常"}},
	{32, Phrase{"fast", "快"}},
}

// AnimationSpeed names a value of ui.animation_ms.
func AnimationSpeed(ms int) string {
	for _, speed := range AnimationSpeeds {
		if speed.MS == ms {
			return speed.Name.String()
		}
	}
	return milliseconds.With(ms)
}

// ThemeTitle names a built-in theme, or a base16 file without its folder and extension.
func ThemeTitle(theme string) string {
	if phrase, ok := UI.Words[theme]; ok {
		return phrase.String()
	}
	return strings.TrimSuffix(filepath.Base(theme), filepath.Ext(theme))
}

// FieldHelp describes a setting in a form, with its limits if it is a number.
func (g *Game) FieldHelp(setting game.Setting) string {
	help, domain := g.Settings[setting.Name].Help.String(), setting.Value.Domain()
	if domain.Kind != game.NumberKind {
		return help
	}
	least, most := limits(domain)
	return numberRange.With(help, least, most)
}

var (
	notSaved       = Phrase{"Not saved, so the change lasts until you quit. %s", "没能保存，这次更改只在退出前有效。%s"}
	fileHasMistake = Phrase{"%s has a mistake on line %s.", "%s 第 %s 行有错误。"}
	fileUnwritable = Phrase{"%s cannot be written: %s.", "无法写入 %s：%s。"}
)

// SettingsNotSaved says that a change could not be written to the settings file, and why.
func SettingsNotSaved(err *config.SaveError) string {
	file := filepath.Base(err.Path)
	if mistake, ok := errors.AsType[*config.Mistake](err); ok {
		return notSaved.With(fileHasMistake.With(file, strconv.Itoa(mistake.Line)))
	}
	return notSaved.With(fileUnwritable.With(file, Error(err.Cause)))
}

var (
	inPercent = Phrase{"%s%%", "%s%%"}
	inSeconds = Phrase{"%s s", "%s 秒"}
	noLimit   = Phrase{"no limit", "不限"}
)

// FieldValue words a setting's value for its row. A number's unit follows from the end of the setting's name.
func FieldValue(setting, value string) string {
	isTime := strings.HasSuffix(setting, "_seconds")
	switch {
	case strings.HasSuffix(setting, "_percent"):
		return inPercent.With(value)
	case isTime && value == "0":
		return noLimit.String()
	case isTime:
		return inSeconds.With(value)
	}
	return Word(value)
}
