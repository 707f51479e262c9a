package screen

import (
	"strings"

	"golang.org/x/text/language"

	"cellcade/config"
	"cellcade/ui/text"
	"cellcade/ui/theme"
)

// UseLanguage puts every screen in the language that the settings, the locale and the terminal call for.
func (e *Env) UseLanguage() {
	tag := language.English
	if e.usesChinese() {
		tag = language.SimplifiedChinese
	}
	text.Use(tag)
}

// usesChinese follows the locale only where Chinese is likely to show, but a player's own choice wherever it may.
func (e *Env) usesChinese() bool {
	switch e.Config.UI.Language {
	case config.Chinese:
		return e.MayShowChinese()
	case config.LocaleLanguage:
		poorFont := e.Theme.Terminal.Console || e.Config.UI.Glyphs == string(theme.ASCII) ||
			e.Config.UI.Glyphs == string(theme.Console)
		return prefersChinese(e.Theme.Terminal.Languages) && e.MayShowChinese() && !poorFont
	}
	return false
}

// MayShowChinese is false without UTF-8, and on the kernel's own console, whose fonts have at most 512 glyphs.
func (e *Env) MayShowChinese() bool {
	terminal := e.Theme.Terminal
	return (terminal.Unicode || terminal.WideLines) && terminal.Font == nil
}

// prefersChinese reports whether Chinese comes before English in a list such as "fr:zh_CN".
func prefersChinese(languages string) bool {
	for name := range strings.SplitSeq(languages, ":") {
		if strings.HasPrefix(name, "zh") || strings.HasPrefix(name, "en") {
			return strings.HasPrefix(name, "zh")
		}
	}
	return false
}
