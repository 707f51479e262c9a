package screen

import (
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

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

// namesOffer floats over the first game that two friends start. It costs them no key
// press, because any key but its own closes it and then goes to the game.
type namesOffer struct {
	base
	people  int
	restart func()
}

// offerNames opens the offer over a game that has just been opened, if it has never been
// made and someone has no name. If names are typed, restart has to start the game again under them.
func (e *Env) offerNames(seats []game.Seat, restart func()) {
	people := len(live.People(seats))
	anonymous := e.Config.UI.OwnName(0) == "" || e.Config.UI.OwnName(1) == ""
	canBeSaved := e.Config.Path != ""
	if people < 2 || !anonymous || !canBeSaved {
		return
	}
	isFirstOffer := e.Files.FirstTime("names-offered")
	if isFirstOffer {
		e.Push(&namesOffer{base{e}, people, restart})
	}
}

func (o *namesOffer) Press(key term.Key, _ time.Time) {
	switch term.Latin(key.Name) {
	case "n":
		o.accept()
	case "enter", "esc":
		o.Pop()
	default:
		o.Pop()
		o.Key(key)
	}
}

func (o *namesOffer) accept() {
	const valueWidth = 18
	o.Pop()
	f := &namesForm{before: o.Config.Snapshot(), people: o.people, restart: o.restart}
	f.oldNames = o.Config.UI.Players
	f.Env = o.Env
	f.form = widget.NewForm(o.Theme, valueWidth, f.fields)
	o.Push(f)
	f.form.Choose()
}

func (o *namesOffer) Page(f Frame) Page {
	const width = 34
	answers := []widget.Hint{
		{Keys: "n", Help: text.HintNames.String(), Click: o.accept},
		{Keys: text.Key("enter"), Help: text.HintJustPlay.String(), Click: o.Pop},
	}
	body := o.question(text.NamesOffer.String(), width, answers, f.Room)
	return Page{Floats: true, Hints: answers, Body: widget.Dialog(o.Theme, text.WhoIsPlaying.String(), body)}
}

// namesForm takes one name after another, and then goes back to the game.
type namesForm struct {
	formScreen
	before   *config.Snapshot
	oldNames []string
	people   int
	restart  func()
}

func (f *namesForm) fields() (fields []widget.Field) {
	for person := range f.people {
		fields = append(fields, f.nameField(person))
	}
	return fields
}

func (f *namesForm) Press(key term.Key, now time.Time) {
	if key.Name == "esc" {
		f.finish()
		return
	}
	if key.Name == "tab" {
		key = term.Key{Name: "enter"}
	}
	f.formScreen.Press(key, now)
	if f.form.Typing() {
		return
	}
	if key.Name == "enter" {
		if f.form.Selected(f.people) == f.people-1 {
			f.finish()
			return
		}
		f.form.Select(f.form.Selected(f.people) + 1)
	}
	f.form.Choose()
}

func (f *namesForm) finish() {
	f.Pop()
	if !slices.Equal(f.Config.UI.Players, f.oldNames) {
		f.restart()
	}
}

func (f *namesForm) Close() {
	f.form.FinishTyping()
	f.saveSettings(f.before)
}

func (f *namesForm) Page(frame Frame) Page {
	hints := []widget.Hint{
		{Keys: text.Key("enter"), Help: text.HintDone.String(), Click: func() { f.Key(term.Key{Name: "enter"}) }},
		{Keys: text.Key("esc"), Help: text.HintPlay.String(), Click: f.finish},
	}
	body := widget.Dialog(f.Theme, text.WhoIsPlaying.String(), f.block(frame.Room, ""))
	return Page{Floats: true, AlwaysShown: true, Hints: hints, Body: body}
}
