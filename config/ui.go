package config

import "cellcade/game"

// UISection is the name of the table that [UI] is read from.
const UISection = "ui"

const (
	themeSetting   = UISection + ".theme"
	playersSetting = UISection + ".players"
)

// UI is the [ui] table.
type UI struct {
	Theme       string // one of [Themes], the name of a scheme, or a path as it was typed; see [Config.ThemePath]
	Glyphs      string
	AnimationMS int
	Bell        bool
	Mouse       bool
	FastLink    bool
	Language    Language
	Players     []string
}

// Language is the language of the screens.
type Language string

// The languages.
const (
	LocaleLanguage Language = "auto"
	English        Language = "en"
	Chinese        Language = "zh"
)

// DefaultUI returns the table of a fresh install.
func DefaultUI() UI {
	return UI{
		Theme: "auto", Glyphs: "auto", AnimationMS: 64, Mouse: true, Language: LocaleLanguage, Players: defaultNames(),
	}
}

// Settings declares every setting, each bound to a field of the receiver.
func (u *UI) Settings() []game.Setting {
	return []game.Setting{
		{Name: "theme", Value: themeValue{&u.Theme}},
		{Name: "glyphs", Value: game.Choice(&u.Glyphs, "auto", "unicode", "blocks", "console", "ascii")},
		{Name: "animation_ms", Value: game.Number(&u.AnimationMS, 0, 1000)},
		{Name: "bell", Value: game.Switch(&u.Bell)},
		{Name: "mouse", Value: game.Switch(&u.Mouse)},
		{Name: "fast_link", Value: game.Switch(&u.FastLink)},
		{Name: "language", Value: game.Choice(&u.Language, LocaleLanguage, English, Chinese)},
		{Name: "players", Value: namesValue{&u.Players}},
	}
}
