package screen

import (
	"slices"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// whoPlays asks who takes the second seat of a mode, and lets two friends change their names.
type whoPlays struct {
	formScreen
	lineup lineup // with the rival who is offered first
	leave  func() // called just before the game opens
	before *config.Snapshot
}

// chooseRivalAndPlay starts a lineup, after asking who plays if it has a second seat.
func (e *Env) chooseRivalAndPlay(l lineup, leave func()) {
	const valueWidth = 12
	if l.rival == "" {
		e.playLineup(l, leave)
		return
	}
	w := &whoPlays{lineup: l, leave: leave, before: e.Config.Snapshot()}
	w.Env = e
	w.form = widget.NewForm(e.Theme, valueWidth, w.fields)
	last := w.rivalField(l.rival).Label
	w.form.Select(slices.IndexFunc(w.fields(), func(field widget.Field) bool { return field.Label == last }))
	e.Push(w)
}

func (w *whoPlays) fields() []widget.Field {
	friend := w.rivalField(game.Friend)
	fields := []widget.Field{friend, w.friendsName(0, text.LeftName), w.friendsName(1, text.RightName)}
	remote := widget.Field{Label: text.OverSSH.String(), Help: text.OverSSHHelp.String(), Choose: w.inviteFriend}
	if w.hasGuest() {
		fields = []widget.Field{friend, w.friendsName(0, text.YourName)}
		remote = widget.Field{Label: text.StopHosting.String(), Help: text.StopHelp.String(), Choose: w.StopHosting}
	}
	fields = append(fields, widget.Field{})
	for _, computer := range rivalsIn(w.lineup.mode)[1:] {
		fields = append(fields, w.rivalField(computer))
	}
	return append(fields, widget.Field{}, remote)
}

func (w *whoPlays) inviteFriend() {
	l := w.lineup
	l.rival = game.Friend
	w.Pop()
	w.Report(w.invite(func() { w.playLineup(l, w.leave) }))
}

func (w *whoPlays) phrases(rival game.Opponent) text.Setting {
	if rival != game.Friend && !w.lineup.mode.HasLevels() {
		return text.OnlyComputer
	}
	return text.Rivals[rival]
}

func (w *whoPlays) rivalField(rival game.Opponent) widget.Field {
	l := w.lineup
	l.rival = rival
	phrases := w.phrases(rival)
	field := widget.Field{Label: phrases.Label.String(), Help: phrases.Help.String()}
	if rival == game.Friend && w.hasGuest() {
		field.Label = shortName(w.party.name)
		field.Help = text.GuestHelp.String()
	}
	if w.canContinue(l.game, w.nearestRules(l)) {
		field.Value = text.CanContinue.String()
		field.Help = text.ContinuesHelp.String()
	}
	field.Choose = func() {
		w.Pop()
		w.playLineup(l, w.leave)
	}
	return field
}

func (w *whoPlays) friendsName(person int, label text.Phrase) widget.Field {
	field := w.nameField(person)
	field.Label = "  " + label.String()
	field.Value = text.Player(w.Config.UI.Names([]game.Seat{game.Human, game.Human})[person])
	return field
}

func (w *whoPlays) Close() {
	w.form.FinishTyping()
	w.saveSettings(w.before)
}

func (w *whoPlays) Page(f Frame) Page {
	title := text.WhoPlays.With(text.GameAndMode(w.lineup.game, w.lineup.mode))
	body := widget.Dialog(w.Theme, title, w.block(f.Room, ""))
	return Page{Floats: true, AlwaysShown: true, Hints: w.hints(text.HintPlay), Body: body}
}
