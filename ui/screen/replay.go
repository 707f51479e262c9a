package screen

import (
	"image"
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

// replay plays a record back.
type replay struct {
	base
	match    *game.Match // the whole of it
	playback *live.Playback
	observer view.Observer
}

// Watch opens a replay of a match so far.
func (e *Env) Watch(match *game.Match) {
	r := &replay{base: base{e}, match: match, observer: games.Of(match.Game).NewObserver()}
	r.playback = live.NewPlayback(match, e.host(match.Game))
	e.Push(r)
}

func (r *replay) Press(key term.Key, _ time.Time) {
	p := r.playback
	action := r.menuAction(key)
	switch {
	case action == config.Back:
		r.Pop()
	case action == config.Help:
		r.explain(text.Replay, r.hints(), text.ReplayHelp)
	case action == config.Review && canReview(r.match.Game):
		r.Review(r.match)
	case action == config.Challenge && !r.match.Game.IsSeries:
		r.Pop()
		r.Challenge(r.match)
	case action == config.Select && p.Ended():
		p.Paused = false
		p.Seek(0)
	case action == config.Select || term.Latin(key.Name) == "p":
		p.Paused = !p.Paused
	case sideways(action) != 0:
		p.Paused = true
		p.Seek(p.Position() + sideways(action))
	case action == game.Up:
		p.ChangeSpeed(1)
	case action == game.Down:
		p.ChangeSpeed(-1)
	default:
		if step, ok := seekKey(key, p.Position(), p.Record().Steps()); ok {
			p.Seek(step)
		}
	}
}

func (r *replay) scene(f Frame) *view.Scene {
	scene := r.Env.scene(r.playback.Match, r.playback.Moment(f.Now), f.Room)
	scene.Best = r.Files.Scoreboard(r.match.Game).Best(store.ClassOf(r.match), "")
	scene.Observer = r.observer
	scene.Paused = r.playback.Paused
	return scene
}

func (r *replay) Update(f Frame) time.Time {
	match := r.playback.Match
	if !f.InFront || !fits(match, r.scene(f)) {
		return time.Time{}
	}
	wake := r.playback.Update(f.Now, r.Animated() && games.Of(match.Game).Glides(match.State))
	r.observer.Follow(r.playback.Match, r.Go)
	return wake
}

// state returns what the replay is doing, and what the Select key would do.
func (r *replay) state() (state, toggle text.Phrase) {
	switch {
	case r.playback.Ended():
		return text.TheEnd, text.HintAgain
	case r.playback.Paused:
		return text.Paused, text.HintPlay
	}
	return text.Playing, text.HintPause
}

func (r *replay) hints() []widget.Hint {
	_, toggle := r.state()
	return slices.Concat(
		r.menuHint(toggle, config.Select),
		r.menuHint(text.HintStep, game.Left, game.Right),
		r.challengeHint(),
		r.reviewHint(r.match.Game),
		r.menuHint(text.HintSpeed, game.Up, game.Down),
		[]widget.Hint{{Keys: "0-9", Help: text.HintSeek.String()}},
	)
}

func (r *replay) Page(f Frame) Page {
	state, _ := r.state()
	page := matchPage(r.playback.Match, r.scene(f))
	page.Title = text.Replay.String()
	page.Status = r.seekBar(text.AtSpeed.With(state.String(), r.playback.Speed()), f.Room.X)
	page.Hints = r.footer(r.hints())
	return page
}

// challengeHint is empty for a series, which has no score to beat.
func (r *replay) challengeHint() []widget.Hint {
	if r.match.Game.IsSeries {
		return nil
	}
	return r.menuHint(text.HintChallenge, config.Challenge)
}

// seekBar shows how far the replay is, and seeks on a click.
func (r *replay) seekBar(state string, windowWidth int) widget.Block {
	const titleWidth, stateWidth = 11, 16
	width := max(windowWidth-titleWidth-stateWidth, 2)
	steps := r.playback.Record().Steps()
	bar := widget.Bar(r.Theme, float64(r.playback.Position())/float64(max(steps, 1)), width, r.Theme.Accent)
	clickable := widget.Picture(bar.Size, func(p canvas.Painter) {
		p.Place(bar)
		p.OnClick(func(at image.Point) { r.playback.Seek(steps * at.X / (width - 1)) })
	})
	return widget.Spread(width+stateWidth, clickable, widget.Text(r.Theme.Text, " "+state+" "))
}
