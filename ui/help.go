package ui

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/text"
)

// help shows a game's rules and the keys that are really bound.
type help struct {
	app    *App
	game   *game.Game
	keys   config.Keymap
	offset int
}

func (a *App) showHelp(g *game.Game, rules game.Rules) {
	a.push(&help{app: a, game: g, keys: a.config.Keymap(rules.Controls(), len(people(rules.Seats())))})
}

func (h *help) press(key string) {
	action := h.app.menuAction(key)
	if h.offset += step(action); action == config.Back || action == config.Select || action == config.Help {
		h.app.pop()
	}
}

// keyLines returns what each action is called, and its keys.
func (h *help) keyLines() (lines [][2]string, notes []string) {
	for _, group := range grouped(h.keys) {
		action, keys := text.Action(group[0].Action), cmp.Or(strings.Join(keyLabels(group), "  "), "no key")
		if group[0].Action == config.Pause {
			action = "pause menu" // a game may have a pause of its own
		}
		if group[0].Player == 1 {
			lines[len(lines)-1][1] = fmt.Sprintf("left %-5s right %s", lines[len(lines)-1][1], keys)
		} else {
			lines = append(lines, [2]string{action, keys})
		}
		for _, binding := range group {
			for _, key := range binding.Lost {
				taker, _ := h.keys.Lookup(key)
				notes = append(notes, fmt.Sprintf("You bound %s to %s, not %s.", keyLabel(key), taker.Action, binding.Action))
			}
		}
	}
	return append(lines, [2]string{"quit", "Ctrl-C"}, [2]string{"suspend", "Ctrl-Z"}, [2]string{"repaint", "Ctrl-L"}), notes
}

func (h *help) compose(_ time.Time, room image.Point) page {
	a, t, width := h.app, h.app.theme, min(room.X-4, 68)
	var lines []layout.Block
	add := func(spans ...layout.Span) {
		lines = append(lines, layout.Spread(width, layout.Line(spans...), layout.Space(0, 1)))
	}
	for _, line := range layout.Wrap(text.Of(h.game).About.String(), width) {
		add(layout.In(t.Text, line))
	}
	add()
	keys, notes := h.keyLines()
	for _, line := range keys {
		add(layout.In(t.Faint, fmt.Sprintf("%-12s", line[0])), layout.In(t.Accent, layout.Clip(line[1], width-12)))
	}
	for _, note := range notes {
		add(layout.In(t.Text, layout.Clip(note, width)))
	}
	height := max(min(len(lines), room.Y-2), 0)
	h.offset = max(min(h.offset, len(lines)-height), 0)
	hints := a.menuHint("back", config.Back)
	if height < len(lines) {
		hints = slices.Concat(a.menuHint("scroll", game.Up, game.Down), hints)
	}
	body := a.framed(text.Of(h.game).Title.String(), layout.Column(0, lines[h.offset:][:height]...))
	// In a large window the game stays in view around it.
	return page{title: "Help", hints: hints, body: body, floats: body.Size.Mul(2).In(image.Rectangle{Max: room})}
}
