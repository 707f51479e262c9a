package screen

import (
	"errors"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// formWidth is the most that a form takes inside its frame. It fits the smallest window.
const formWidth = 36

// formScreen is embedded in each screen that is a form, and handles its keys.
type formScreen struct {
	base
	form *widget.Form
}

func (s *formScreen) Paste(pasted string) {
	if !s.form.Typing() {
		return
	}
	for _, r := range game.Printable(pasted) {
		s.form.Type(term.Key{Typed: r})
	}
}

func (s *formScreen) Press(key term.Key, _ time.Time) {
	action := s.menuAction(key)
	if !s.form.Typing() && s.form.Current().Numeric && action == "" && digit(key) >= 0 {
		s.form.StartTyping("")
	}
	if s.form.Typing() {
		used := s.pressWhileTyping(key, action)
		if used {
			return
		}
	}
	by := sideways(action)
	if by != 0 {
		s.form.Turn(by)
	} else {
		s.pressList(s.form.List, key)
	}
}

// pressWhileTyping reports whether the key was used up. A number is set by any
// menu key, which then does its usual job. In words, letters are only letters.
func (s *formScreen) pressWhileTyping(key term.Key, action game.Action) (used bool) {
	numeric := s.form.Current().Numeric
	switch {
	case numeric && action == config.Back:
		s.form.FinishTyping()
		return false
	case numeric && action != "", key.Name == "up", key.Name == "down":
		return !s.form.Accept()
	case numeric && digit(key) >= 0:
		s.form.Type(term.Key{Typed: rune(key.Name[0])}) // it may be full-width
	case key.Name == "enter":
		s.form.Accept()
	case key.Name == "esc":
		s.form.CancelTyping()
	default:
		s.form.Type(key)
	}
	return true
}

// hints describes the keys for the selected row, on which the Select key does something.
func (s *formScreen) hints(choose text.Phrase) []widget.Hint {
	field := s.form.Current()
	switch {
	case s.form.Typing() && !field.Numeric:
		return []widget.Hint{
			{Keys: text.Key("enter"), Help: text.HintDone.String(), Click: func() { s.form.Accept() }},
			{Keys: text.Key("esc"), Help: text.HintCancel.String(), Click: s.form.CancelTyping},
		}
	case field.Turn != nil:
		change := s.menuHint(text.HintChange, game.Left, game.Right)
		return slices.Concat(change, s.moveHint(), s.menuHint(choose, config.Select), s.backHint())
	case field.Set != nil:
		choose = text.HintType
	}
	return slices.Concat(s.moveHint(), s.menuHint(choose, config.Select), s.backHint())
}

// block returns the form at the size that leaves room for a frame.
func (s *formScreen) block(room image.Point, problem string) widget.Block {
	return s.form.Block(image.Pt(min(room.X-4, formWidth), room.Y-2), problem)
}

// framed returns the form in a frame. A problem, if there is one, takes the place of the help.
func (s *formScreen) framed(title string, room image.Point, problem string) widget.Block {
	return widget.Frame(s.Theme, title, s.block(room, problem))
}

// button returns a row that does something when it is chosen.
func button(label, verb, help text.Phrase, choose func()) widget.Field {
	return widget.Field{Label: label.String(), Value: verb.String(), Help: help.String(), Choose: choose}
}

// besidePreview puts a preview to the right of a form, if there is room and it is not the zero Block.
func besidePreview(form widget.Block, room image.Point, preview func(room image.Point) widget.Block) widget.Block {
	const gap, leastWidth, mostHeight = 2, 30, 32
	height := min(room.Y, mostHeight)
	pane := image.Pt(min(room.X-form.Size.X-gap-2, 2*height+8), height)
	if pane.X < leastWidth {
		return form
	}
	picture := preview(pane)
	if picture.Primitive == nil {
		return form
	}
	return widget.Row(gap, form, picture.Centred(pane))
}

// saveSettings writes what has changed since a snapshot to the settings file, or says why it cannot.
func (e *Env) saveSettings(before *config.Snapshot) {
	e.SettingsError = e.Config.SaveChanges(before)
	if failure, ok := errors.AsType[*config.SaveError](e.SettingsError); ok {
		e.Report(errors.New(text.SettingsNotSaved(failure)))
	}
}

// nameField returns the row for the name of the nth person at the keyboard, counting from 0.
func (s *formScreen) nameField(person int) widget.Field {
	ui := &s.Config.UI
	return widget.Field{
		Label:  text.UI.Label("players", person+1),
		Value:  orDash(ui.OwnName(person)),
		Help:   text.NameHelp.String(),
		Choose: func() { s.form.StartTyping(ui.OwnName(person)) },
		Set: func(typed string) (problem string) {
			if !ui.SetName(person, game.Printable(typed)) {
				return text.NameTooLong.With(config.MaxName)
			}
			return ""
		},
	}
}

func orDash(name string) string {
	if name == "" {
		return "–"
	}
	return name
}
