package screen

import (
	"errors"
	"image"
	"slices"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// setup changes a game's settings. It works on a copy, which takes effect only if it is a game that can be played.
type setup struct {
	formScreen
	game  *game.Game
	rules game.Rules
}

func (e *Env) setUp(g *game.Game) {
	const valueWidth = 9
	rules, _ := g.With(game.Chosen(e.Config.Rules[g])) // they were checked when they were set
	if len(rules.Settings()) == 0 {
		return
	}
	s := &setup{game: g, rules: rules}
	s.formScreen = formScreen{base{e}, widget.NewForm(e.Theme, valueWidth, s.fields)}
	e.Push(s)
}

func (s *setup) fields() (fields []widget.Field) {
	for _, setting := range s.rules.Settings() {
		fields = append(fields, settingFields(text.Of(s.game), setting, s.play)...)
	}
	return fields
}

func (s *setup) play() {
	if s.rules.Check() == nil {
		s.Pop()
		s.Play(Request{Game: s.game})
	}
}

func (s *setup) Close() {
	s.form.FinishTyping()
	if s.rules.Check() == nil {
		s.Config.Rules[s.game] = s.rules
	}
}

// problem returns why the game cannot start, if it cannot.
func (s *setup) problem() string {
	conflict, ok := errors.AsType[*game.SettingError](s.rules.Check())
	if !ok {
		return ""
	}
	return text.Glossary{}.Conflict(conflict)
}

func (s *setup) Page(f Frame) Page {
	const width = 44
	form := s.form.Block(image.Pt(min(f.Room.X-4, width), f.Room.Y-2), s.problem())
	return Page{
		Title:  text.SetUp.String(),
		Status: status(s.Theme.Faint, text.LastsUntilQuit.String(), f.Room),
		Body:   widget.Frame(s.Theme, text.Of(s.game).Title.String(), form),
		Hints: slices.Concat(s.menuHint(text.HintChange, game.Left, game.Right), s.moveHint(),
			s.menuHint(text.HintPlay, config.Select), s.backHint()),
	}
}
