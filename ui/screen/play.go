package screen

import (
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
	fit      fit
	observer view.Observer
	card     *card // nil until there is a result

	keys    playKeys
	keysFor *game.Match // nil while another screen is in front, since that may change the keys or the language

	listedNames []string // those in the settings when the screen opened
	givenUp     bool     // whether closing the screen ends the game for good
}

// session is what lasts from one match to its rematch.
type session struct {
	request Request
	rounds  [game.MaxSeats]int // won in the earlier matches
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
	p.bindKeys()
	e.Push(p)
	if p.match.Period() > 0 {
		p.showPauseMenu()
	}
	return p
}

// Match returns the game that is being played.
func (p *play) Match() *live.Match { return p.match }

// bindKeys works the keys out again if they may have changed, as they do from one event of a cup to the next.
func (p *play) bindKeys() {
	if p.keysFor != p.match.Current() {
		p.keysFor = p.match.Current()
		p.keys = p.playKeys(p.keysFor.Rules, p.match.People)
	}
}

func (p *play) Press(key term.Key, now time.Time) {
	p.bindKeys()
	binding := lookup(p.keys.Keymap, key)
	if p.card != nil {
		taken := p.card.press(key, binding.Action, now)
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

// trigger plays a key or a click, unless it is needed to skip an animation.
func (p *play) trigger(binding config.Binding, now time.Time) {
	skipped := p.match.Skip()
	if !skipped && binding.Action != "" && !p.fit.tooSmall() {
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
	for _, binding := range p.keys.Keymap {
		if binding.Click {
			p.trigger(binding, time.Now())
			return
		}
	}
}

func (p *play) Cover() {
	p.keysFor = nil
	p.match.Pause()
}

func (p *play) Interrupt() {
	if p.match.NeedsAttention() {
		p.showPauseMenu()
	}
}

func (p *play) Close() { p.match.Close(p.givenUp) }

func (p *play) Update(f Frame) time.Time {
	p.bindKeys()
	if !f.InFront {
		p.keysFor = nil
	}
	p.fit.measure(p.match.Match, p.scene(f))
	if f.InFront && !p.fit.tooSmall() {
		p.match.Resume(f.Now)
	} else if p.match.Stage() != live.Paused {
		p.match.Pause()
	}
	p.observer.Follow(p.match.Match, p.Go)
	wake := p.match.Update(f.Now, p.Animated() && games.Of(p.match.Game).Glides(p.match.State))
	if f.InFront {
		p.bindKeys() // a computer's move may have opened the next event
	}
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

func (p *play) scene(f Frame) *view.Scene {
	scene := p.Env.scene(p.match.Match, p.match.Moment(f.Now), f.Room)
	scene.Observer = p.observer
	scene.Best = p.match.Result().Best
	// Only a hand-made file gives a series a ghost, which may be in the middle of another game altogether.
	if p.match.Ghost != nil && !p.match.Game.IsSeries {
		scene.Ghost = p.match.Ghost.State()
		scene.GhostSeat = p.match.Ghost.Seat()
	}
	if f.InFront {
		scene.Message = p.message(f.Now)
		scene.Count = p.match.Count(f.Now)
	}
	if p.card != nil {
		scene.Card = p.card.widget(scene)
	} else {
		scene.SeatHints = p.keys.bySeat
		scene.Act = func(action game.Action) { p.act(action, game.Anyone, time.Now()) }
	}
	return scene
}

// message returns the prompt or the tip that goes with the board, if there is one.
func (p *play) message(now time.Time) string {
	switch {
	case p.match.Stage() == live.CountingDown:
		return text.GetReady.With(p.match.Count(now))
	case p.match.Status().Phase == game.Ready && len(p.match.People) > 0:
		return text.PressToStart.With(text.JoinOr(p.keys.startKeys()))
	case p.match.Tip != "":
		return text.Tip.With(text.Key(string(p.match.Tip)), text.Binding(p.match.Tip))
	}
	return ""
}

func (p *play) Page(f Frame) Page {
	scene := p.scene(f)
	page := p.fit.page(p.match.Match, scene)
	page.Body = page.Body.Centred(f.Room).Clickable(p.click)
	page.Status = p.status(scene)
	switch {
	case p.card != nil:
		page.Body = p.card.celebrate(page.Body, f.Now)
		page.Hints = p.card.hints()
	case games.Of(p.match.Game).ShowsKeys(p.match.State):
		page.Hints = p.keys.shared
	default:
		page.Hints = p.keys.all
	}
	return page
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
