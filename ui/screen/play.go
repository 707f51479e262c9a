package screen

import (
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// play is a game being played. It turns keys into actions and lays the game out; its match does the rest.
type play struct {
	base
	session
	match    *live.Match
	observer view.Observer
	waiting  []int         // the seats of the people who have yet to press a key at the opening card
	preview  *view.Preview // for that card
	card     *card         // nil until there is a result
	tooSmall bool          // whether the game lacked room at the last update

	listedNames []string // those in the settings when the screen opened
	givenUp     bool     // whether closing the screen ends the game for good
}

// session is what lasts from one match to its rematch.
type session struct {
	request   Request
	isRematch bool
	wins      [game.MaxSeats]int // of the earlier matches
}

func (e *Env) openPlay(journal *store.Journal, s session) *play {
	// Another go at a resumed daily game or challenge is again of that kind.
	s.request.Daily = s.request.Daily || journal.Origin.IsDaily()
	if journal.Origin == game.Challenge {
		s.request.Rival = journal.Rival
	}
	p := &play{base: base{e}, session: s, match: live.New(journal, e.host(journal.Game))}
	p.observer = games.Of(journal.Game).NewObserver()
	p.listedNames = e.Config.UI.Players
	if p.match.Status().AwaitsStart && p.match.Steps() == 0 && !s.isRematch {
		p.waiting = slices.Clone(p.match.People)
		p.preview = games.Of(journal.Game).PreviewMode(journal.Game.ModeOf(journal.Rules))
	}
	e.Push(p)
	if p.match.Period() > 0 {
		p.showPauseMenu()
	}
	return p
}

// Match returns the game that is being played.
func (p *play) Match() *live.Match { return p.match }

// controls returns what people can do just now, which changes from one event of a cup to the next.
func (p *play) controls() []game.Control {
	if len(p.match.People) == 0 {
		return nil
	}
	return p.match.Controls()
}

func (p *play) keymap() config.Keymap { return p.Config.Keymap(p.controls(), len(p.match.People)) }

func (p *play) Press(key term.Key, now time.Time) {
	binding := lookup(p.keymap(), key)
	if p.card != nil {
		taken := p.card.press(key, binding, now)
		if taken {
			return
		}
	}
	switch binding.Action {
	case config.Pause:
		p.showPauseMenu()
	case config.Restart:
		p.confirmRestart()
	case config.Help:
		p.help()
	case config.Leave:
		p.confirmLeave()
	default:
		p.trigger(binding, now)
	}
}

func (p *play) help() { p.showHelp(p.match.Current().Game, p.match.Current().Rules) }

// trigger plays a key or a click, unless it is needed to skip an animation or to get ready.
func (p *play) trigger(binding config.Binding, now time.Time) {
	skipped := p.match.Skip()
	switch {
	case skipped || binding.Action == "" || p.tooSmall:
	case len(p.waiting) > 0:
		seat := p.match.People[max(binding.Player, 0)]
		p.waiting = slices.DeleteFunc(p.waiting, func(other int) bool { return other == seat })
	default:
		p.act(binding.Action, binding.Player, now)
	}
}

func (p *play) act(action game.Action, person int, now time.Time) {
	p.match.Act(action, person, now)
	if !p.match.Status().Phase.Decided() {
		p.card = nil
	}
}

func (p *play) click() {
	if p.card != nil {
		return
	}
	for _, binding := range p.keymap() {
		if binding.Click {
			p.trigger(binding, time.Now())
			return
		}
	}
}

func (p *play) Cover() { p.match.Pause() }

func (p *play) Interrupt() {
	if p.match.NeedsAttention() {
		p.showPauseMenu()
	}
}

func (p *play) Close() { p.match.Close(p.givenUp) }

func (p *play) Update(f Frame) time.Time {
	p.tooSmall = !fits(p.match.Match, p.scene(f, playKeys{}))
	if f.InFront && !p.tooSmall && len(p.waiting) == 0 {
		p.match.Resume(f.Now)
	} else if p.match.Stage() != live.Paused {
		p.match.Pause()
	}
	p.observer.Follow(p.match.Match, p.Go)
	wake := p.match.Update(f.Now, p.Animated() && games.Of(p.match.Game).Glides(p.match.State))
	if !p.match.Status().Phase.Decided() {
		p.card = nil
	} else if p.card == nil && p.match.Stage() == live.Decided {
		p.card = p.newCard(f.Now)
	}
	if p.card != nil {
		wake = live.Earliest(wake, p.card.update(f.Now))
	}
	return wake
}

func (p *play) scene(f Frame, keys playKeys) *view.Scene {
	scene := p.Env.scene(p.match.Match, p.match.Moment(f.Now), f.Room)
	scene.Observer = p.observer
	scene.Best = p.match.Result().Best
	// Only a hand-made file gives a series a ghost, which may be in the middle of another game altogether.
	if p.match.Ghost != nil && !p.match.Game.IsSeries {
		scene.Ghost = p.match.Ghost.State()
		scene.GhostSeat = p.match.Ghost.Seat()
	}
	if f.InFront {
		scene.Message = p.message(f.Now, keys)
		scene.Count = p.match.Count(f.Now)
	}
	if p.card != nil {
		scene.Card = p.card.widget(scene, f.Now)
	} else {
		scene.SeatHints = keys.bySeat
		scene.Act = func(action game.Action) { p.act(action, game.Anyone, time.Now()) }
	}
	return scene
}

// message returns the prompt or the tip that goes with the board, if there is one.
func (p *play) message(now time.Time, keys playKeys) string {
	switch {
	case p.match.Stage() == live.CountingDown:
		return text.GetReady.With(p.match.Count(now))
	case p.match.Status().Phase == game.Ready && len(p.match.People) > 0:
		return text.PressToStart.With(text.JoinOr(keys.startKeys()))
	case p.match.Tip != "":
		return text.Tip.With(text.Key(string(p.match.Tip)), text.Binding(p.match.Tip))
	}
	return ""
}

func (p *play) Page(f Frame) Page {
	keys := p.playKeys(p.controls(), p.match.People)
	scene := p.scene(f, keys)
	page := matchPage(p.match.Match, scene)
	isOpening := len(p.waiting) > 0 && !page.TooSmall
	if isOpening {
		page.Body = p.opening(scene)
	}
	page.Body = page.Body.Centred(f.Room).Clickable(p.click)
	page.Status = p.status(scene)
	switch {
	case p.card != nil:
		page.Body = p.card.celebrate(page.Body, f.Now)
		page.Hints = p.card.hints(keys.Keymap)
	case isOpening || games.Of(p.match.Game).ShowsKeys(p.match.State):
		page.Hints = keys.shared
	default:
		page.Hints = keys.all
	}
	return page
}

func (p *play) opening(scene *view.Scene) widget.Block {
	entry := games.Of(p.match.Game)
	opening := view.Opening{
		Title: text.GameAndMode(entry.Game, entry.ModeOf(p.match.Rules)), Goal: entry.Goal(p.match.Rules), Preview: p.preview,
	}
	for seat := range opening.Ready {
		opening.Ready[seat] = !slices.Contains(p.waiting, seat)
	}
	return opening.Layout(scene)
}

func (p *play) status(scene *view.Scene) widget.Block {
	room := scene.Room
	if p.match.SaveError != nil {
		return status(p.Theme.Notice, text.NotSaving.With(text.Error(store.Cause(p.match.SaveError))), room)
	}
	if own := games.Of(p.match.Game).Header(p.match.State, scene); own != "" {
		return status(p.Theme.Text, own, room)
	}
	if p.match.Ghost != nil {
		return p.ghostStatus(room.X - titleWidth)
	}
	if p.match.Origin == game.Daily && !p.match.Assisted {
		return status(p.Theme.Faint, p.seedLine(), room)
	}
	g, class := p.match.Game, p.match.Result().Class
	variant := text.Variant(g, class)
	if canvas.Width(variant) > room.X-titleWidth {
		variant = text.BriefVariant(g, g.ModeOf(p.match.Rules), class)
	}
	return status(p.Theme.Faint, variant, room)
}
