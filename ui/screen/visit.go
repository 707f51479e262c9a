package screen

import (
	"image"
	"strings"
	"time"
	"unicode"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// visit is the guest's screen: the game that they have a seat in, or a wait for the next.
//
// All of a guest's keys arrive here or in a dialog that this file opens. Their [Env] has default settings
// and no store, and the only way from it to anything of the host's is [play.trigger] for the guest's own seat.
type visit struct {
	base
	hosts    *Party
	link     Link
	tooSmall bool // whether the game lacked room at the last update
}

// Join opens a guest's screens. It replaces any earlier connection, and asks for a name if the party has none.
func (e *Env) Join(party *Party, link Link) {
	const valueWidth = 18
	v := &visit{base: base{e}, hosts: party, link: link}
	party.visit = v
	e.Push(v)
	if party.name == "" {
		form := &guestName{hosts: party}
		form.Env = e
		form.form = widget.NewForm(e.Theme, valueWidth, form.fields)
		form.form.Choose()
		e.Push(form)
	}
}

func (v *visit) keyboard(p *play) keyboard {
	return keyboard{Env: v.Env, people: []int{guestPerson}, controls: p.controls(), isGuest: true}
}

func (v *visit) Press(key term.Key, now time.Time) {
	p := v.hosts.game
	if p == nil {
		if v.menuAction(key) == config.Back {
			v.confirmLeave()
		}
		return
	}
	keys := v.keyboard(p)
	switch binding := lookup(keys.keymap(), key); binding.Action {
	case config.Pause:
		v.showPauseMenu()
	case config.Help:
		v.help()
	case config.Leave:
		v.confirmLeave()
	default:
		p.trigger(keys, binding, now)
	}
}

func (v *visit) showPauseMenu() {
	v.offer(text.Paused, func() []option {
		keys := v.Config.Keymap(nil, 1).Keys
		return []option{
			{text.Resume.String(), func() {}, keys(config.Pause)},
			{text.Help.String(), v.help, keys(config.Help)},
			{text.Disconnect.String(), v.confirmLeave, keys(config.Leave)},
		}
	})
}

func (v *visit) help() {
	if p := v.hosts.game; p != nil {
		p.showHelpOn(v.keyboard(p))
	}
}

func (v *visit) confirmLeave() { v.ask(text.AskQuitVisit.String(), v.Pop) }

func (v *visit) Interrupt() {
	if p := v.hosts.game; p != nil && p.match.NeedsAttention() {
		v.showPauseMenu()
	}
}

func (v *visit) Close() {
	if v.hosts.visit == v {
		v.hosts.visit = nil
	}
}

func (v *visit) Update(f Frame) time.Time {
	v.Config.UI.AnimationMS = v.hosts.host.Config.UI.AnimationMS // the host's match times the animations
	p := v.hosts.game
	v.tooSmall = p != nil && !fits(p.match.Match, v.scene(p, v.keyboard(p), f))
	return time.Time{}
}

// scene has the result without the host's choices and records.
func (v *visit) scene(p *play, keys keyboard, f Frame) *view.Scene {
	scene := p.sceneAt(keys, f)
	if p.card != nil {
		scene.Card = outcome(p.match.Match, scene)
		next := widget.Styled(v.Theme.Faint, text.HostDecides.With(v.hosts.hostName()))
		scene.Card.Lines = append(scene.Card.Lines, next)
	}
	return scene
}

func (v *visit) Page(f Frame) Page {
	p := v.hosts.game
	if p == nil {
		logo := view.Logo(v.Theme, image.Pt(f.Room.X-2, f.Room.Y/3))
		wait := widget.Paragraph(v.Theme.Text, text.HostChooses.With(v.hosts.hostName()), f.Room.X-2)
		return Page{Body: widget.Column(2, logo, wait), Hints: v.menuHint(text.HintQuit, config.Back)}
	}
	keys := v.keyboard(p)
	keys = keys.withHints(keys.seats(p.match))
	page := p.pageAt(keys, v.scene(p, keys, f), f)
	if p.hostIsAway && p.card == nil && f.InFront {
		page.Body = v.withMessage(page.Body, text.PausedBy.With(v.hosts.hostName()))
	}
	return page
}

// guestName asks a guest what to call them.
type guestName struct {
	formScreen
	hosts *Party
}

func (s *guestName) fields() []widget.Field {
	field := s.nameField(guestPerson)
	field.Label = text.YourName.String()
	field.Help = text.GuestName.String()
	setName := field.Set
	field.Set = func(typed string) (problem string) {
		name := visibleName(typed)
		hostsName := s.hosts.host.names([]game.Seat{game.Human})[0]
		if strings.EqualFold(name, hostsName) || strings.HasPrefix(strings.ToLower(name), "computer") {
			return text.NameTaken.String()
		}
		return setName(name)
	}
	return []widget.Field{field}
}

// visibleName drops the characters that show nothing, with which one name could pass for another or be blank.
func visibleName(typed string) string {
	keepVisible := func(r rune) rune {
		isIgnorable := unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
		if isIgnorable || !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}
	cannotBegin := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) }
	return strings.TrimSpace(strings.TrimLeftFunc(strings.Map(keepVisible, typed), cannotBegin))
}

func (s *guestName) Press(key term.Key, now time.Time) {
	s.formScreen.Press(key, now)
	if !s.form.Typing() {
		s.hosts.name = s.names([]game.Seat{game.Human, game.Human})[guestPerson]
		s.Pop()
	}
}

func (s *guestName) Page(f Frame) Page {
	form := widget.Dialog(s.Theme, text.AskName.With(s.hosts.hostName()), s.block(f.Room, ""))
	logo := view.Logo(s.Theme, image.Pt(f.Room.X-2, (f.Room.Y-form.Size.Y)/2))
	return Page{Body: widget.Column(1, logo, form), Hints: s.keyHint("enter", text.HintDone)}
}
