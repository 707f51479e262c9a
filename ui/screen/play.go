package screen

import (
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// play is a game being played. It turns keys into actions and lays the game out; its match does the rest.
type play struct {
	base
	session
	match      *live.Match
	observer   view.Observer
	waiting    []int         // the seats of the people who have yet to press a key at the opening card
	preview    *view.Preview // for that card
	card       *card         // nil until there is a result
	late       []lateAction  // the host's keys that are waiting as long as the guest's take
	hostIsAway bool          // whether another screen or a lack of room stopped the game at the last update

	guestKeyRate term.RateLimit

	listedNames []string // those in the settings when the screen opened
	givenUp     bool     // whether closing the screen ends the game for good
}

type lateAction struct {
	action game.Action
	people []int
	due    time.Time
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

// seatsGuest reports whether one of the game's people is on another machine.
func (p *play) seatsGuest() bool { return p.hasGuest() && len(p.match.People) > guestPerson }

// keyboard returns this terminal's own, which has the keys of everyone but a guest.
func (p *play) keyboard() keyboard {
	keys := keyboard{Env: p.Env, controls: p.controls()}
	for person := range p.match.People {
		if person != guestPerson || !p.seatsGuest() {
			keys.people = append(keys.people, person)
		}
	}
	return keys
}

func (p *play) Press(key term.Key, now time.Time) {
	keys := p.keyboard()
	binding := lookup(keys.keymap(), key)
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
		p.trigger(keys, binding, now)
	}
}

func (p *play) help() { p.showHelpOn(p.keyboard()) }

// showHelpOn describes the game that is being played, which in a cup is the event, on a keyboard's terminal.
func (p *play) showHelpOn(keys keyboard) {
	current := p.match.Current()
	if len(keys.people) > 0 {
		keys.controls = current.Rules.Controls()
	}
	keys.showHelpWith(current.Game, current.Rules, keys.keymap())
}

// isHeld reports whether the game has to wait for someone who cannot see it.
func (p *play) isHeld() bool { return p.hostIsAway || p.seatsGuest() && p.party.absence() != "" }

// trigger plays a key or a click, unless it is needed to skip an animation or to get ready.
func (p *play) trigger(keys keyboard, binding config.Binding, now time.Time) {
	// A pause lasts until the next update, although whoever caused it may have come back in the same batch of keys.
	isPaused := p.isHeld() || p.match.Stage() == live.Paused && len(p.waiting) == 0
	if isPaused || keys.isGuest && !p.admitsGuestsKey(now) {
		return
	}
	skipped := p.match.Skip()
	if skipped || binding.Action == "" {
		return
	}
	people := keys.owners(binding)
	isHostInARace := !keys.isGuest && p.seatsGuest() && p.match.Status().SpeedMatters
	switch {
	case len(p.waiting) > 0:
		p.waiting = slices.DeleteFunc(p.waiting, func(seat int) bool { return seat == p.match.People[people[0]] })
	case isHostInARace:
		p.late = append(p.late, lateAction{binding.Action, people, now.Add(p.party.delay())})
	default:
		p.act(binding.Action, people, now)
	}
}

// admitsGuestsKey leaves what follows a result to the host, and drops keys that come faster than anyone can play.
// A duel records even a key that moves nothing, so a flood would otherwise fill the host's memory.
func (p *play) admitsGuestsKey(now time.Time) bool {
	const timeAKey, burst = 25 * time.Millisecond, time.Second
	if p.match.Status().Phase.Decided() || p.guestKeyRate.IsExceeded(now) {
		return false
	}
	p.guestKeyRate.Charge(now, timeAKey, burst)
	return true
}

// act plays an action for the first of some people whom the rules allow it.
func (p *play) act(action game.Action, people []int, now time.Time) {
	inputs := len(p.match.Inputs)
	for _, person := range people {
		mayAct := !p.seatsGuest() || games.Of(p.match.Game).MayAct(p.match.State, p.match.People[person])
		if mayAct && len(p.match.Inputs) == inputs {
			p.match.Act(action, person, now)
		}
	}
	if !p.match.Status().Phase.Decided() {
		p.card = nil
	}
}

// actOnLateKeys plays those that have waited long enough, and returns when the next has.
func (p *play) actOnLateKeys(now time.Time) (wake time.Time) {
	for len(p.late) > 0 {
		next := p.late[0]
		if now.Before(next.due) {
			return next.due
		}
		p.late = p.late[1:]
		p.act(next.action, next.people, now)
	}
	return time.Time{}
}

func (p *play) click(keys keyboard) {
	if p.card != nil {
		return
	}
	for _, binding := range keys.keymap() {
		if binding.Click {
			p.trigger(keys, binding, time.Now())
			return
		}
	}
}

func (p *play) Cover() {
	p.hostIsAway = true
	p.match.Pause()
}

func (p *play) Interrupt() {
	if p.match.NeedsAttention() {
		p.showPauseMenu()
	}
}

func (p *play) Close() {
	if p.seatsGuest() {
		p.party.game = nil
	}
	p.match.Close(p.givenUp)
}

func (p *play) Update(f Frame) time.Time {
	if p.seatsGuest() {
		p.party.game = p
	}
	p.hostIsAway = !f.InFront || !fits(p.match.Match, p.scene(keyboard{Env: p.Env}, f))
	if !p.isHeld() && len(p.waiting) == 0 {
		p.match.Resume(f.Now)
	} else if p.match.Stage() != live.Paused {
		p.match.Pause()
	}
	nextKey := p.actOnLateKeys(f.Now)
	// The observer sees a person's move before a tick replaces its events, and then whatever is about to be drawn.
	p.observer.Follow(p.match.Match, p.Go)
	wake := p.match.Update(f.Now, p.Animated() && games.Of(p.match.Game).Glides(p.match.State))
	p.observer.Follow(p.match.Match, p.Go)
	if !p.match.Status().Phase.Decided() {
		p.card = nil
	} else if p.card == nil && p.match.Stage() == live.Decided {
		p.card = p.newCard(f.Now)
	}
	if p.card != nil {
		wake = live.Earliest(wake, p.card.update(f.Now))
	}
	return live.Earliest(wake, nextKey)
}
