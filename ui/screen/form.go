package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// formScreen is embedded in each screen that is a form, and handles its keys.
type formScreen struct {
	base
	form *widget.Form
}

func (s formScreen) Update(Frame) time.Time {
	s.form.Reload()
	return time.Time{}
}

func (s formScreen) Paste(pasted string) {
	if !s.form.Typing() {
		return
	}
	for _, r := range game.Printable(pasted) {
		s.form.Type(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

func (s formScreen) Press(key term.Key, _ time.Time) {
	s.form.Reload()
	action := s.menuAction(key)
	if !s.form.Typing() && s.form.Current().Numeric && action == "" && digit(key) >= 0 {
		s.form.StartTyping("")
	}
	if s.form.Typing() && s.pressWhileTyping(key, action) {
		return
	}
	if by := sideways(action); by != 0 {
		s.form.Turn(by)
	} else {
		s.pressList(s.form.List, key)
	}
}

// pressWhileTyping reports whether the key was used up. A number is set by any
// menu key, which then does its usual job. In words, letters are only letters.
func (s formScreen) pressWhileTyping(key term.Key, action game.Action) (used bool) {
	numeric := s.form.Current().Numeric
	switch {
	case numeric && action == config.Back:
		s.form.FinishTyping()
		return false
	case numeric && action != "", key.Name == "up", key.Name == "down":
		return !s.form.Accept()
	case numeric && digit(key) >= 0:
		s.form.Type(tcell.NewEventKey(tcell.KeyRune, rune(key.Name[0]), tcell.ModNone)) // it may be full-width
	case key.Name == "enter":
		s.form.Accept()
	case key.Name == "esc":
		s.form.CancelTyping()
	case key.Event != nil:
		s.form.Type(key.Event)
	}
	return true
}

// settingFields returns the rows of one setting.
func settingFields(phrases *text.Game, setting game.Setting, choose func()) (fields []widget.Field) {
	domain := setting.Value.Domain()
	for _, dial := range setting.Value.Dials() {
		label := phrases.Label(setting.Name, dial.Item)
		fields = append(fields, widget.Field{
			Label:   label,
			Value:   text.Word(dial.Text),
			Help:    text.HelpWithRange.With(phrases.Settings[setting.Name].Help.String(), text.Allowed(domain)),
			Turn:    dial.Turn,
			Choose:  choose,
			Numeric: domain.Kind == game.NumberKind || domain.Kind == game.PowerOfTwoKind,
			Set: func(typed string) (problem string) {
				if typed == "" || setting.Value.Set(typed) {
					return ""
				}
				refusal := &game.SettingError{Names: []string{setting.Name}, Fault: game.NotAllowed, Domain: domain}
				return text.Conflict(refusal, func(string) string { return label })
			},
		})
	}
	return fields
}
