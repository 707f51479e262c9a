package ui

import (
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// turnPace is the time between two moves of a turn-based replay at normal speed.
const turnPace = 250 * time.Millisecond

// speeds are in quarters of normal speed.
var speeds = []int{1, 2, 4, 8, 16, 32, 64, 256}

// replay plays a record back.
type replay struct {
	stage
	app    *App
	record *game.Record // known to play through without error
	match  *game.Match
	speed  int // an index into speeds
	paused bool
	last   time.Time // when the latest step was due
}

// Watch opens a replay of a match so far.
func (a *App) Watch(match *game.Match) {
	r := &replay{app: a, record: new(match.Record), match: match, speed: slices.Index(speeds, 4)}
	r.seek(0)
	a.push(r)
}

// seek goes back by starting again, since rules only run forwards.
func (r *replay) seek(steps int) {
	if r.skip(); steps < r.match.Steps() || steps == 0 {
		r.match, _ = r.match.Game.Replay(r.record, max(steps, 0))
	} else {
		_ = r.match.Follow(r.record, steps)
	}
	r.last = time.Time{}
}

func (r *replay) ended() bool { return r.match.Steps() == r.record.Steps() }

func (r *replay) press(key string) {
	at, tenth := r.match.Steps(), max(r.record.Steps()/10, 1)
	switch action := r.app.menuAction(key); {
	case action == config.Back:
		r.app.pop()
	case action == config.Select && r.ended():
		r.paused = false
		r.seek(0)
	case action == config.Select || term.Latin(key) == "p":
		r.paused, r.last = !r.paused, time.Time{}
	case action == game.Left || action == game.Right:
		r.paused = true
		r.seek(at + step(action))
	case action == game.Up || action == game.Down:
		r.speed = min(max(r.speed-step(action), 0), len(speeds)-1)
	case digit(key) >= 0:
		r.seek(r.record.Steps() * digit(key) / 10)
	default:
		if to, ok := map[string]int{"home": 0, "end": r.record.Steps(), "pgup": at - tenth, "pgdn": at + tenth}[key]; ok {
			r.seek(to)
		}
	}
}

// due returns when the next step comes. While a clock runs, inputs take no time of their own.
func (r *replay) due() time.Time {
	wait := r.match.Period()
	if _, isInput := r.match.Upcoming(r.record); isInput && wait > 0 {
		wait = 0
	} else if isInput {
		wait = turnPace
	}
	return r.last.Add(wait * 4 / time.Duration(speeds[r.speed]))
}

func (r *replay) compose(now time.Time, room image.Point) page {
	if r.last.IsZero() || r.spectacle || r.cramped || now.Sub(r.due()) > time.Second/10 {
		r.last = now
	}
	for !r.paused && !r.ended() && !now.Before(r.due()) {
		r.last = r.due()
		if in, isInput := r.match.Upcoming(r.record); isInput {
			r.moved[in.Seat] = now
		}
		_ = r.match.Follow(r.record, r.match.Steps()+1)
	}
	a, scene := r.app, r.app.scene(room)
	scene.Beat = scene.Beat * 4 / time.Duration(speeds[r.speed])
	shown := r.show(r.match, scene, now)
	state, toggle := "Playing", "pause"
	switch {
	case r.ended():
		state, toggle = "The end", "again"
	case r.paused:
		state, toggle = "Paused", "play"
	case !r.spectacle && !r.cramped:
		// At high speed, several steps share a frame.
		shown.wake = term.Earliest(shown.wake, now.Add(max(r.due().Sub(now), view.Frame)))
	}
	shown.title, shown.status = "Replay", r.timeline(scene, fmt.Sprintf(" %s ×%g ", state, float64(speeds[r.speed])/4))
	shown.hints = slices.Concat(a.menuHint("step", game.Left, game.Right), a.menuHint("speed", game.Up, game.Down),
		[]view.Hint{{Keys: "0-9", Help: "seek"}}, a.menuHint(toggle, config.Select), a.menuHint("back", config.Back))
	return shown
}

// timeline shows how far the replay is, and seeks on a click.
func (r *replay) timeline(scene *view.Scene, state string) layout.Block {
	const stateWidth = 16
	width, steps := max(scene.Room.X-stateWidth-11, 2), r.record.Steps()
	bar := scene.Bar(width*r.match.Steps()/max(steps, 1), width, scene.Accent)
	return layout.Spread(width+stateWidth, layout.Picture(bar.Size, func(p term.Painter) {
		p.Place(bar)
		p.OnClick(func(at image.Point) { r.seek(steps * at.X / (width - 1)) })
	}), layout.Text(scene.Text, state))
}
