package screen

import (
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// modePicker is the part of the menu that chooses how one game is played.
type modePicker struct {
	*Env
	entry    view.Entry
	lineups  []lineup
	selected int
	level    game.Level
	previews map[string]*view.Preview // by mode, made when first shown

	// These are set by refresh.
	start       selection  // what the config's settings select
	rules       game.Rules // the settings with the selection laid over them
	best        int
	canContinue bool
}

// selection is a lineup and a level, in a form that can be compared.
type selection struct {
	mode  string
	rival game.Seat
	level game.Level
}

func newModePicker(e *Env, entry view.Entry) *modePicker {
	p := &modePicker{Env: e, entry: entry, lineups: lineups(entry.Game), previews: map[string]*view.Preview{}}
	p.refresh()
	if !p.canContinue && entry.IsSeries {
		p.selectUnfinished()
	}
	return p
}

// selectUnfinished selects the rival and the level of the latest unfinished game, if there is one. It is for
// a series, which is long enough to be left for another day. The other games keep to the config's settings.
func (p *modePicker) selectUnfinished() {
	g := p.entry.Game
	for _, save := range p.Files.Saves() {
		if save.Err != nil || save.Game != g.Name {
			continue
		}
		rules, err := g.With(save.Settings)
		if err != nil {
			continue
		}
		p.choose(g.ModeOf(rules), rivalIn(rules))
		p.level = p.lineup().levelIn(rules)
		p.refresh()
		return
	}
}

func (p *modePicker) lineup() lineup { return p.lineups[p.selected] }

// refresh reads the config, the scores and the saves again.
func (p *modePicker) refresh() {
	g := p.entry.Game
	own := p.Config.Rules[g]
	// A change of some other setting leaves the selection where it is.
	configured := lineup{g, g.ModeOf(own), rivalIn(own)}
	start := selection{configured.mode.Name, configured.rival, configured.levelIn(own)}
	if start != p.start {
		p.start = start
		p.choose(configured.mode, configured.rival)
		p.level = start.level
	}
	rules, err := p.lineup().over(own, p.level)
	if err != nil {
		rules = own // starting the game says what is wrong
	}
	p.rules = rules
	p.best = p.Files.Scoreboard(g).Best(store.Class{Settings: store.Difficulty(rules)}, "")
	wanted := p.header(Request{Game: g, Rules: rules}, time.Now())
	p.canContinue = slices.ContainsFunc(p.Files.Saves(), func(save store.Save) bool { return save.Continues(wanted) })
}

// choose selects a mode, with that rival if it can have one.
func (p *modePicker) choose(mode game.Mode, rival game.Seat) {
	for i, l := range slices.Backward(p.lineups) {
		if l.mode.Name != mode.Name {
			continue
		}
		p.selected = i
		if l.rival == rival {
			return
		}
	}
}

func (p *modePicker) step(by int) { p.selected = (p.selected + by + len(p.lineups)) % len(p.lineups) }

func (p *modePicker) play() { p.playLineup(p.lineup(), p.level, func() {}) }

func (p *modePicker) askAndPlay() {
	p.askLevel(p.lineup(), p.level, func(level game.Level) {
		p.level = level
		p.play()
	})
}

func (p *modePicker) preparePreview() {
	mode := p.lineup().mode
	if p.previews[mode.Name] == nil {
		p.previews[mode.Name] = p.entry.PreviewMode(mode)
	}
}

// pane returns a heading over the selected mode's preview.
func (p *modePicker) pane(heading widget.Block, size image.Point) widget.Block {
	const roomy = 24
	gap := min(size.Y/roomy, 1)
	room := size.Sub(image.Pt(0, heading.Size.Y+gap))
	board := widget.Space(room.X, room.Y)
	demo := p.previews[p.lineup().mode.Name]
	if demo != nil {
		board = demo.Block(p.Theme, room).Centred(room)
	}
	return widget.Column(gap, heading, board.Clickable(p.askAndPlay))
}

// choices returns the modes, and the line and the rivals of the selected one.
func (p *modePicker) choices(width int) widget.Block {
	return widget.Column(0, p.tabs(), p.line(width), p.rivals())
}

func (p *modePicker) tabs() widget.Block {
	t, current := p.Theme, p.lineup()
	if len(p.entry.Modes) == 1 {
		return widget.Tab(t, text.Of(current.game).Title.String(), true)
	}
	blocks := []widget.Block{widget.Text(t.Accent, "‹").Clickable(func() { p.step(-1) })}
	for _, mode := range p.entry.Modes {
		title := lineup{game: current.game, mode: mode}.title()
		tab := widget.Tab(t, title, mode.Name == current.mode.Name)
		blocks = append(blocks, tab.Clickable(func() { p.choose(mode, current.rival) }))
	}
	return widget.Row(1, append(blocks, widget.Text(t.Accent, "›").Clickable(func() { p.step(1) }))...)
}

func (p *modePicker) line(width int) widget.Block {
	line := text.Of(p.entry.Game).Modes[p.lineup().mode.Name].Line.String()
	return widget.Text(p.Theme.Text, widget.Clip(line, width))
}

// rivals offers a friend or the computer. A mode with one seat shows its best score there.
func (p *modePicker) rivals() widget.Block {
	t, current := p.Theme, p.lineup()
	if current.rival == "" && p.best == 0 {
		return widget.Space(1, 1)
	}
	if current.rival == "" {
		return widget.Text(t.Faint, text.BestScore.With(p.best))
	}
	choice := func(label text.Phrase, rival game.Seat) widget.Block {
		radio := widget.Radio(t, label.String(), rival == current.rival)
		return radio.Clickable(func() { p.choose(current.mode, rival) })
	}
	return widget.Row(3, choice(text.AFriend, game.Human), choice(text.TheComputer, game.Computer))
}
