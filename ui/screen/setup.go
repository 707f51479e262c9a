package screen

import (
	"cmp"
	"errors"
	"image"
	"maps"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// setup changes a game's settings. It works on a copy of the rules that the menu would
// start, which may have a mode laid over them, so only what is changed here reaches the config.
type setup struct {
	formScreen
	game     *game.Game
	mode     game.Mode
	rules    game.Rules
	original game.Choices // as the screen opened
	restored bool         // whether the player has gone back to the defaults

	preview      *view.Preview // the opening position of the last settings that could be played
	firstPreview *view.Preview
}

func (e *Env) setUp(g *game.Game, rules game.Rules) {
	const valueWidth = 11
	s := &setup{game: g, mode: g.ModeOf(rules), original: game.Chosen(rules)}
	s.rules, _ = g.With(s.original) // they were checked when they were set
	s.Env = e
	s.form = widget.NewForm(e.Theme, valueWidth, s.fields)
	e.Push(s)
}

func (s *setup) fields() (fields []widget.Field) {
	for _, setting := range s.rules.Settings() {
		if s.isChosenByMode(setting) {
			continue
		}
		for _, dial := range setting.Value.Dials() {
			fields = append(fields, s.field(setting, dial))
		}
	}
	restore := func() { s.ask(text.AskRestoreGame.With(text.Of(s.game).Title), s.restoreDefaults) }
	return append(fields, button(text.Defaults, text.Restore, text.RestoreSettingsHelp, restore))
}

// isChosenByMode reports whether the mode fixes a setting, and all its other values belong to other modes.
func (s *setup) isChosenByMode(setting game.Setting) bool {
	if _, isFixed := s.mode.Preset[setting.Name]; !isFixed {
		return false
	}
	inModes := map[string]bool{}
	for _, mode := range s.game.Modes {
		inModes[mode.Preset[setting.Name]] = true
		for _, rival := range rivalsIn(mode) {
			inModes[mode.Seating(rival)[setting.Name]] = true
		}
	}
	delete(inModes, "")
	domain := setting.Value.Domain()
	if domain.Kind == game.NumberKind {
		return len(inModes) == domain.Most-domain.Least+1
	}
	return len(inModes) == len(domain.Words)
}

func (s *setup) field(setting game.Setting, dial game.Dial) widget.Field {
	phrases, domain := text.Of(s.game), setting.Value.Domain()
	field := widget.Field{
		Label:   phrases.Label(setting.Name, dial.Item),
		Value:   text.FieldValue(setting.Name, dial.Text),
		Help:    phrases.FieldHelp(setting),
		Turn:    dial.Turn,
		Choose:  s.play,
		Numeric: domain.Kind == game.NumberKind || domain.Kind == game.PowerOfTwoKind,
		Set: func(typed string) (problem string) {
			if typed == "" || setting.Value.Set(typed) {
				return ""
			}
			return s.explain(&game.SettingError{Names: []string{setting.Name}, Fault: game.NotAllowed, Domain: domain})
		},
	}
	if setting.Role == game.Unused {
		field.Dimmed = true
		field.Help = text.UnusedHere.With(field.Help)
	}
	// A drawn maze or a list of squares is not among the words, so it gets a turn of its own.
	original := s.original[setting.Name]
	if !field.Numeric && dial.Item == 0 && !slices.Contains(domain.Words, original) {
		options := including(domain.Words, original)
		field.Turn = func(by int) { setting.Value.Set(game.Cycle(options, setting.Value.String(), by)) }
		if setting.Value.String() != original {
			field.Warning = text.ReplacesOwn.String()
		}
	}
	return field
}

func (s *setup) restoreDefaults() {
	s.rules = s.game.New()
	s.restored = true
}

func (s *setup) play() {
	if s.rules.Check() == nil {
		s.Pop()
		s.Play(Request{Game: s.game, Rules: s.rules})
	}
}

// changes returns the settings that the player has chosen here.
func (s *setup) changes() game.Choices {
	changes := game.Chosen(s.rules)
	if !s.restored {
		maps.DeleteFunc(changes, func(name, value string) bool { return value == s.original[name] })
	}
	return changes
}

func (s *setup) Close() {
	s.form.FinishTyping()
	changes := s.changes()
	rules, err := s.game.With(game.Chosen(s.Config.Rules[s.game]).With(changes))
	problem := s.explain(errors.Join(s.rules.Check(), err))
	if problem != "" {
		s.Report(errors.New(text.NothingChanged.With(problem)))
		return
	}
	before := s.Config.Snapshot()
	before.Forget(s.game.Name, slices.Collect(maps.Keys(changes))...)
	s.Config.Rules[s.game] = rules
	s.noteRival(s.game, s.rules)
	s.saveSettings(before)
}

// explain words what is wrong with some settings, by their labels. It returns nothing for no error.
func (s *setup) explain(err error) string {
	conflict, ok := errors.AsType[*game.SettingError](err)
	if !ok {
		return ""
	}
	return text.Conflict(conflict, func(setting string) string { return text.Of(s.game).Label(setting, 0) })
}

func (s *setup) Update(Frame) time.Time {
	chosen := game.Chosen(s.rules)
	if s.preview == nil || !maps.Equal(s.preview.Match.Settings, chosen) {
		if match, err := s.game.Start(game.Header{Seed: 1, Settings: chosen}); err == nil {
			s.preview = games.Of(s.game).Preview(match)
		}
	}
	s.firstPreview = cmp.Or(s.firstPreview, s.preview)
	return time.Time{}
}

// board returns the preview. If the form opened beside one, it keeps its place when a later one is too large.
func (s *setup) board(window, room image.Point) widget.Block {
	if !fits(s.preview.Match, s.scene(s.preview.Match, live.Moment{}, window)) {
		return widget.Paragraph(s.Theme.Alert, text.TooLargeToPlay.String(), room.X)
	}
	board := s.preview.Block(s.Theme, room)
	if board.Primitive == nil && s.firstPreview.Block(s.Theme, room).Primitive != nil {
		return widget.Paragraph(s.Theme.Faint, text.NoPreview.String(), room.X)
	}
	return board
}

func (s *setup) Page(f Frame) Page {
	form := s.framed(text.GameAndMode(s.game, s.game.ModeOf(s.rules)), f.Room, s.explain(s.rules.Check()))
	choose := text.HintPlay
	if s.form.Current().Turn == nil {
		choose = text.HintChoose
	}
	return Page{
		Title:  text.SetUp.String(),
		Status: status(s.Theme.Faint, text.SavedOnLeaving.String(), f.Room),
		Body:   besidePreview(form, f.Room, func(room image.Point) widget.Block { return s.board(f.Room, room) }),
		Hints:  s.hints(choose),
	}
}
