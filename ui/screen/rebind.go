package screen

import (
	"errors"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// keyList shows one table of keys at a time, and rebinds its actions.
type keyList struct {
	formScreen
	table config.KeyTable
	save  func() // that of the Settings screen
}

func (s *settings) showKeys() {
	const valueWidth = 15
	k := &keyList{table: config.SoloKeys, save: s.save}
	k.Env = s.Env
	k.form = widget.NewForm(s.Theme, valueWidth, k.fields)
	s.Push(k)
}

func (k *keyList) fields() []widget.Field {
	fields := []widget.Field{{
		Label:  text.KeysFor.String(),
		Value:  text.KeyTableTitles[k.table].String(),
		Help:   text.KeysHelp.String(),
		Turn:   k.turnTable,
		Choose: func() { k.turnTable(1) },
	}, {}}
	for _, row := range k.Config.KeysOf(k.table) {
		fields = append(fields, k.actionField(row))
	}
	restore := func() { k.ask(text.AskRestoreKeys.String(), func() { k.changeKeys(config.ResetAllKeys) }) }
	return append(fields, widget.Field{}, button(text.Defaults, text.Restore, text.RestoreKeysHelp, restore))
}

func (k *keyList) actionField(row config.ActionKeys) widget.Field {
	var labels, losses []string
	for _, key := range row.Keys {
		labels = append(labels, text.Key(key))
	}
	if labels == nil {
		labels = []string{text.NoKey.String()}
	}
	for _, lost := range row.Lost {
		losses = append(losses, text.KeyWentTo.With(text.Key(lost.Key), text.KeySetting(lost.First)))
	}
	return widget.Field{
		Label:   text.Binding(row.Action),
		Value:   strings.Join(labels, " "),
		Help:    actionHelp(row.KeySetting),
		Warning: strings.Join(losses, " "),
		Choose:  func() { k.Push(&keyCapture{base: k.base, action: row.KeySetting}) },
		Reset:   func() { k.changeKeys(config.ResetKeys(row.KeySetting)) },
	}
}

// actionHelp names the games that have an action, unless it is common to most.
func actionHelp(s config.KeySetting) string {
	if s.Action.IsDirection() || s.Table == config.GameKeys || s.Table == config.MenuKeys {
		return text.RebindHelp.String()
	}
	var titles []string
	for _, g := range games.Library() {
		if game.HasAction(g.Controls(), s.Action) {
			titles = append(titles, text.Of(g).Title.String())
		}
	}
	return text.UsedIn.With(text.List(titles))
}

func (k *keyList) turnTable(by int) {
	k.table = game.Cycle(config.KeyTables, k.table, by)
	k.form.Select(0)
}

func (k *keyList) Press(key term.Key, now time.Time) {
	action := k.menuAction(key)
	switch {
	case sideways(action) != 0:
		k.turnTable(sideways(action))
	case action == config.Delete && k.form.Current().Reset != nil:
		k.form.Current().Reset()
	default:
		k.formScreen.Press(key, now)
	}
}

func (k *keyList) Close() { k.save() }

func (k *keyList) Page(f Frame) Page {
	hints := k.hints(text.HintChoose)
	if k.form.Current().Reset != nil {
		hints = slices.Concat(k.menuHint(text.HintDefault, config.Delete), k.hints(text.HintRebind))
	}
	return Page{
		Title:  text.Settings.String(),
		Status: status(k.Theme.Faint, text.SavedOnLeaving.String(), f.Room),
		Body:   k.framed(text.Keys.String(), f.Room, ""),
		Hints:  hints,
	}
}

// changeKeys makes a change of bindings, or says why it is refused.
func (e *Env) changeKeys(change config.KeyChange) {
	if refusal := e.Config.ChangeKeys(change); refusal != nil {
		e.Report(errors.New(menusNeedKey(refusal)))
	}
}

func menusNeedKey(refusal *config.LastKeyError) string {
	return text.MenusNeedKey.With(text.Key(refusal.Key), text.KeySetting(refusal.Action))
}

// keyCapture waits for an action's new key. Esc cancels, so it cannot be chosen here.
type keyCapture struct {
	base
	action  config.KeySetting
	problem string // why the last key was refused
}

func (c *keyCapture) Press(pressed term.Key, _ time.Time) {
	key, canBind := config.KeyName(pressed.Name)
	if key == "esc" {
		c.Pop()
		return
	}
	if !canBind {
		c.problem = text.CannotBind.String()
		return
	}
	change := config.Rebind(c.action, key)
	if refusal := c.Config.CheckKeys(change); refusal != nil {
		c.problem = menusNeedKey(refusal)
		return
	}
	c.Pop()
	holders := c.Config.Holders(c.action, key)
	rebind := func() { c.changeKeys(change) }
	if len(holders) == 0 {
		rebind()
		return
	}
	c.ask(takeKeyQuestion(key, holders, c.action), rebind)
}

func takeKeyQuestion(key string, holders []config.Holder, taker config.KeySetting) string {
	question := text.AskTakeLastKey
	var names []string
	for _, holder := range holders {
		names = append(names, text.KeySetting(holder.KeySetting))
		if !holder.IsLast {
			question = text.AskTakeKey
		}
	}
	return question.With(text.Key(key), text.List(names), text.Binding(taker.Action))
}

func (c *keyCapture) Page(f Frame) Page {
	width := min(f.Room.X-4, 32)
	cancel := []widget.Hint{{Keys: text.Key("esc"), Help: text.HintCancel.String(), Click: c.Pop}}
	request := text.PressNewKey.With(text.Binding(c.action.Action))
	blocks := []widget.Block{widget.Paragraph(c.Theme.Accent, request, width)}
	if c.problem != "" {
		blocks = append(blocks, widget.Paragraph(c.Theme.Alert, c.problem, width))
	}
	body := widget.Column(1, append(blocks, widget.HintLine(c.Theme, cancel, width))...)
	return Page{Floats: true, AlwaysShown: true, Hints: cancel, Body: widget.Dialog(c.Theme, "", body)}
}
