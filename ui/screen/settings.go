package screen

import (
	"errors"
	"image"
	"slices"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// settings changes the look, the language, the names and the keys.
// Each change shows at once, and they are saved when the screen closes.
type settings struct {
	formScreen
	before  *config.Snapshot
	preview *view.Preview

	// Left and right go through these. They include whatever the settings file had.
	themes []string
	speeds []int

	shownTheme string // differs from the theme in force while it names a file that cannot be used
	themeError *theme.FileError
}

// showSettings opens the Settings screen, which previews the theme on one of a game's modes.
func (e *Env) showSettings(g *game.Game, mode game.Mode) {
	const valueWidth = 17
	s := &settings{before: e.Config.Snapshot(), preview: games.Of(g).PreviewMode(mode), shownTheme: e.Config.UI.Theme}
	s.themes = including(slices.Concat(config.Themes, e.Config.ThemeFiles()), e.Config.UI.Theme)
	for _, speed := range text.AnimationSpeeds {
		s.speeds = append(s.speeds, speed.MS)
	}
	s.speeds = including(s.speeds, e.Config.UI.AnimationMS)
	s.Env = e
	s.form = widget.NewForm(e.Theme, valueWidth, s.fields)
	e.Push(s)
}

// including returns options that have a value among them.
func including[T comparable](options []T, value T) []T {
	if slices.Contains(options, value) {
		return options
	}
	return append(slices.Clone(options), value)
}

func (s *settings) fields() []widget.Field {
	ui := &s.Config.UI
	animation := s.dial("animation_ms", text.AnimationSpeed(ui.AnimationMS), func(by int) {
		ui.AnimationMS = game.Cycle(s.speeds, ui.AnimationMS, by)
	})
	animation.Help = text.AnimationHelp.String()
	themes := s.dial("theme", text.ThemeTitle(s.shownTheme), s.turnTheme)
	themes.Help = s.themeHelp()
	fields := []widget.Field{
		themes,
		s.word("glyphs", s.apply),
		animation,
		s.word("bell", s.ring),
		s.languageField(),
		{},
	}
	for person := range game.MaxSeats {
		fields = append(fields, s.nameField(person))
	}
	return append(fields,
		widget.Field{},
		button(text.Keys, text.Change, text.KeysHelp, s.showKeys),
		button(text.Defaults, text.Restore, text.RestoreSettingsHelp, func() {
			s.ask(text.AskRestoreSettings.String(), s.restoreDefaults)
		}),
	)
}

// themeHelp names the folder of themes, if there is one and its path fits on a line.
func (s *settings) themeHelp() string {
	folder := game.Printable(s.Config.ThemesFolder())
	if s.Config.Path == "" || canvas.Width(folder) > formWidth {
		return text.ThemeHelp.String()
	}
	return text.ThemeFolderHelp.With(folder)
}

// dial returns the row of a setting that left and right step through.
func (s *settings) dial(name, value string, turn func(by int)) widget.Field {
	return widget.Field{
		Label:  text.UI.Label(name, 0),
		Value:  value,
		Help:   text.UI.Settings[name].Help.String(),
		Turn:   turn,
		Choose: func() { turn(1) },
	}
}

// word returns the row of a setting that is one of a few words.
func (s *settings) word(name string, changed func()) widget.Field {
	setting, _ := s.Config.Find(config.UISection + "." + name)
	dial := setting.Value.Dials()[0]
	return s.dial(name, text.Word(dial.Text), func(by int) {
		dial.Turn(by)
		changed()
	})
}

// languageField names Chinese in English where its own name could not be read.
func (s *settings) languageField() widget.Field {
	field := s.word("language", s.UseLanguage)
	if s.Config.UI.Language == config.Chinese && !s.MayShowChinese() {
		field.Warning = text.NoChineseHere.String()
		field.Value = text.ChineseInName.String()
	}
	return field
}

func (s *settings) turnTheme(by int) { s.useTheme(game.Cycle(s.themes, s.shownTheme, by)) }

// useTheme puts a theme and the glyphs into effect. If its file cannot be used, the row says why.
func (s *settings) useTheme(name string) {
	s.shownTheme = name
	next, err := theme.Load(s.Config.ThemePath(name), s.Config.UI.Glyphs, s.Theme.Terminal)
	s.themeError, _ = errors.AsType[*theme.FileError](err)
	if s.themeError != nil {
		s.themeError.Path = name // the whole path would leave no room for the reason
		return
	}
	s.Config.UI.Theme = name
	s.SetTheme(next)
}

// apply puts the theme, the glyphs and the language into effect.
func (s *settings) apply() {
	s.useTheme(s.Config.UI.Theme)
	s.UseLanguage()
}

// restoreDefaults leaves ui.mouse and ui.fast_link alone, since this screen does not show them.
func (s *settings) restoreDefaults() {
	defaults := config.DefaultUI()
	defaults.Mouse = s.Config.UI.Mouse
	defaults.FastLink = s.Config.UI.FastLink
	s.Config.UI = defaults
	s.before.Forget(config.UISection, "theme", "glyphs", "animation_ms", "bell", "language", "players")
	s.changeKeys(config.ResetAllKeys)
	s.apply()
}

func (s *settings) save() {
	s.saveSettings(s.before)
	s.before = s.Config.Snapshot()
}

func (s *settings) Close() {
	s.form.FinishTyping()
	s.save()
}

func (s *settings) Page(f Frame) Page {
	problem := ""
	if s.themeError != nil && s.form.Selected(len(s.fields())) == 0 {
		problem = text.ThemeError(s.themeError)
	}
	form := s.framed("", f.Room, problem)
	return Page{
		Title:  text.Settings.String(),
		Status: status(s.Theme.Faint, text.SavedOnLeaving.String(), f.Room),
		Body:   besidePreview(form, f.Room, s.themePreview),
		Hints:  s.hints(text.HintChoose),
	}
}

// themePreview returns a game over a row of the theme's colours.
func (s *settings) themePreview(room image.Point) widget.Block {
	if !s.Theme.Colour.CanBlend() {
		return s.preview.Block(s.Theme, room) // the console has too few colours for both at once
	}
	var swatches []widget.Span
	for _, colour := range s.Theme.Logo {
		swatches = append(swatches, widget.Styled(canvas.Ink{Fg: s.Theme.Page, Bg: colour}, "  "))
	}
	return widget.Column(1, s.preview.Block(s.Theme, room.Sub(image.Pt(0, 2))), widget.Line(swatches...))
}
