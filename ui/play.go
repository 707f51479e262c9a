package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// countdownBeat is one count of the three before a real-time game goes on.
const countdownBeat = 450 * time.Millisecond

// play is a game being played.
type play struct {
	runner
	app     *App
	request Request // what this sitting asked for
	people  []int   // their seats
	keys    config.Keymap
	hints   []view.Hint
	class   store.Class
	label   string // of the class

	held      bool      // the game was stopped at the last frame
	countdown time.Time // when it goes on
	tip       string
	card      *card
	rounds    [game.MaxSeats]int // won in the earlier matches of this sitting
}

func (a *App) newPlay(journal *store.Journal) *play {
	p := &play{request: Request{Game: journal.Game}, runner: runner{Journal: journal, workers: a.workers}, app: a, people: people(journal.Seats)}
	controls := journal.Rules.Controls()
	if len(p.people) == 0 {
		controls = nil
	}
	p.keys = a.config.Keymap(controls, len(p.people))
	for _, group := range grouped(p.keys) {
		// A lone player's keys belong by their board, if a computer has another.
		if group[0].Player == config.Anyone && group[0].Left != "" {
			group[0].Player = p.people[0]
		}
		p.hints = append(p.hints, a.hint(group, text.Action(group[0].Action))...)
	}
	return p
}

func (p *play) press(key string) {
	now := time.Now()
	binding := lookup(p.keys, key)
	if p.card != nil && p.card.press(key, binding.Action, now) {
		return
	}
	switch binding.Action {
	case config.Pause:
		p.pause()
	case config.Restart:
		p.confirmRestart()
	case config.Help:
		p.app.showHelp(p.Game, p.Rules)
	case config.Leave:
		p.confirmLeave()
	default:
		p.trigger(binding, now)
	}
}

// trigger plays a key or a click, unless it is needed to skip an animation.
func (p *play) trigger(binding config.Binding, now time.Time) {
	if p.spectacle {
		p.skip()
	} else if binding.Action != "" && !p.cramped {
		p.act(binding.Action, binding.Player, now)
	}
}

// act plays an action for one person, or for the first of them that may take it.
func (p *play) act(action game.Action, player int, now time.Time) {
	for i, seat := range p.people {
		if player != config.Anyone && player != i {
			continue
		}
		if p.send(game.Input{Seat: seat, Action: action}, now) {
			// A move ends the countdown, or it would be free time in a battle.
			p.tip, p.countdown = "", time.Time{}
			if action == game.Tip {
				p.askTip(seat)
			}
			if !p.Status().Phase.Decided() {
				p.card = nil
			}
			return
		}
	}
}

// send does the disk's half of saving and loading a slot, around the input.
func (p *play) send(in game.Input, now time.Time) bool {
	keeper, keeps := p.State.(game.SlotSaver)
	if !keeps || in.Action != game.Save && in.Action != game.Load {
		return p.apply(in, now)
	}
	disk := p.app.disk
	slot, data := keeper.Slot(in.Seat)
	if slot != "" && in.Action == game.Load {
		if !disk.settled() {
			return false
		}
		var err error
		in.Data, err = disk.Slot(slot)
		p.app.report(err)
	}
	applied := p.apply(in, now)
	switch {
	case applied && slot != "" && in.Action == game.Save:
		disk.later(func() error { return disk.SetSlot(slot, data) })
	case !applied && in.Data != "" && p.card == nil:
		p.app.report(disk.BadSlot(slot))
	}
	return applied
}

func (p *play) askTip(seat int) {
	thought, asked := p.Advise(seat), len(p.Inputs)
	var action game.Action
	p.workers.Go(func() { action = thought.Decide() }, func() {
		if len(p.Inputs) == asked {
			p.tip = fmt.Sprintf("Tip: %s %s", keyLabel(string(action)), action)
		}
	})
}

func (p *play) click() {
	for _, binding := range p.keys {
		if binding.Click && p.card == nil {
			p.trigger(binding, time.Now())
			return
		}
	}
}

// interrupt pauses a game that would go on by itself while the player is away.
func (p *play) interrupt() {
	if (p.Period() > 0 || p.thinking()) && len(p.people) > 0 {
		p.pause()
	}
	p.hold()
}

// hold stops the game where it is. There may be no frame of it for a while, so it saves now.
func (p *play) hold() {
	p.stop()
	p.held = true
	_ = p.Flush(false) // the next frame reports any error
}

func (p *play) compose(now time.Time, room image.Point) page {
	inFront := p.app.top() == screen(p)
	if p.held && inFront && p.Period() > 0 && len(p.people) > 0 {
		p.countdown = now.Add(3 * countdownBeat)
	}
	running := inFront && !p.cramped && !now.Before(p.countdown)
	if running {
		p.advance(now)
	} else {
		p.stop()
	}
	// Nothing is shown that a crash could still take back.
	saveErr := p.Flush(running && p.Period() > 0)

	wasCramped := p.cramped
	shown := p.perform(now, room, inFront)
	p.held = !inFront || p.cramped
	switch {
	case p.cramped:
	case wasCramped:
		shown.wake, p.held = now, true
	case now.Before(p.countdown):
		shown.wake = now.Add((p.countdown.Sub(now)-1)%countdownBeat + 1)
	case running && !p.spectacle:
		shown.wake = term.Earliest(shown.wake, p.plan(now))
	}
	if saveErr != nil {
		shown.status = status(p.app.theme.Notice, "Not saving: "+store.Cause(saveErr).Error(), room)
	}
	return shown
}

// perform lays the game out, with its card once the last move has been seen.
func (p *play) perform(now time.Time, room image.Point, inFront bool) page {
	if p.label == "" || p.class.Assisted != p.Assisted {
		p.class = p.Result().Class
		p.label = p.class.Title(p.Game)
	}
	scene := p.app.scene(room)
	scene.Best, scene.Hints = p.app.disk.book(p.Game).Best(p.class, p.ID), slices.Clone(p.hints)
	phase := p.Status().Phase
	switch {
	case !inFront:
	case now.Before(p.countdown):
		scene.Message = fmt.Sprint("Get ready: ", int((p.countdown.Sub(now)-1)/countdownBeat)+1)
	case phase == game.Ready && len(p.people) > 0:
		scene.Message = p.invitation()
	default:
		scene.Message = p.tip
	}
	if !phase.Decided() {
		p.card = nil
	} else if p.card != nil {
		scene.Card, scene.Hints = p.card.view(), p.card.hints()
	}
	shown := p.show(p.Match, scene, now)
	if phase.Decided() && p.card == nil && !p.spectacle {
		p.card = p.newCard(now, scene.Best)
		return p.perform(now, room, inFront)
	}
	shown.status = status(scene.Faint, strings.TrimPrefix(p.label, "standard"), room)
	shown.body = shown.body.In(room).Clickable(p.click)
	return shown
}

// invitation names the keys that start a game.
func (p *play) invitation() string {
	var keys []string
	for _, hint := range p.hints {
		if hint.Help == p.hints[0].Help {
			keys = append(keys, hint.Keys)
		}
	}
	return "Press " + game.JoinOr(keys) + " to start"
}
