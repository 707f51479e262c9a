package screen

import (
	"image"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// help shows some paragraphs, such as a game's rules, and the keys that are really bound.
type help struct {
	base
	title text.Phrase
	about []text.Phrase
	keys  []keyLine
	notes []string
	top   int // the first line in view
}

func (e *Env) showHelp(g *game.Game, rules game.Rules) {
	e.showHelpWith(g, rules, e.Config.Keymap(rules.Controls(), len(live.People(rules.Seats()))))
}

func (e *Env) showHelpWith(g *game.Game, rules game.Rules, keys config.Keymap) {
	phrases := text.Of(g)
	about := []text.Phrase{phrases.Modes[g.ModeOf(rules).Name].About, phrases.About}
	e.Push(&help{base: base{e}, title: phrases.Title, about: about, keys: keyLines(keys), notes: displaced(keys)})
}

// explain shows what a screen is for, and all of its keys, which a narrow footer cannot.
func (e *Env) explain(title text.Phrase, hints []widget.Hint, about ...text.Phrase) {
	var keys []keyLine
	for _, hint := range hints {
		keys = append(keys, keyLine{hint.Help, hint.Keys})
	}
	e.Push(&help{base: base{e}, title: title, about: about, keys: keys})
}

func (h *help) Press(key term.Key, _ time.Time) {
	size := helpSize(h.Room())
	h.top = max(min(h.top+h.rowsMoved(key), len(h.lines(size.X))-size.Y), 0)
	switch h.menuAction(key) {
	case config.Back, config.Select, config.Help:
		h.Pop()
	}
}

// keyLine is an action and its keys.
type keyLine struct{ action, keys string }

// distinctName names an action that is shown among a game's own, which may include another pause.
func distinctName(action game.Action) string {
	if action == config.Pause {
		return text.PauseMenu.String()
	}
	return text.Action(action)
}

func keyLines(keys config.Keymap) (lines []keyLine) {
	for _, group := range groups(keys) {
		line := keyLine{distinctName(group[0].Action), strings.Join(group.labels(), "  ")}
		if line.keys == "" {
			line.keys = text.NoKey.String()
		}
		if group[0].Player == 1 {
			left := &lines[len(lines)-1]
			left.keys = text.BothPlayersKeys.With(widget.PadRight(left.keys, 5), line.keys)
		} else {
			lines = append(lines, line)
		}
	}
	return append(lines,
		keyLine{text.HintQuit.String(), "Ctrl-C"},
		keyLine{text.Suspend.String(), "Ctrl-Z"},
		keyLine{text.Repaint.String(), "Ctrl-L"},
	)
}

// displaced says which default keys the player has given to something else.
func displaced(keys config.Keymap) (notes []string) {
	for _, binding := range keys {
		for _, key := range binding.Lost {
			taker, _ := keys.Lookup(key)
			note := text.KeyTaken.With(text.Key(key), text.Binding(taker.Action), text.Binding(binding.Action))
			notes = append(notes, note)
		}
	}
	return notes
}

func (h *help) lines(width int) (lines []widget.Block) {
	const actionWidth = 15
	t := h.Theme
	for _, paragraph := range h.about {
		if paragraph.String() == "" {
			continue
		}
		for _, line := range widget.Wrap(paragraph.String(), width) {
			lines = append(lines, widget.Text(t.Text, line))
		}
		lines = append(lines, widget.Space(1, 1))
	}
	for _, line := range h.keys {
		action := line.action
		for _, keys := range widget.Wrap(line.keys, width-actionWidth) {
			label := widget.Styled(t.Faint, widget.PadRight(action, actionWidth))
			lines = append(lines, widget.Line(label, widget.Styled(t.Accent, keys)))
			action = ""
		}
	}
	for _, note := range h.notes {
		lines = append(lines, widget.Text(t.Text, widget.Clip(note, width)))
	}
	return lines
}

// helpSize returns the most that the help takes inside its frame.
func helpSize(room image.Point) image.Point {
	const maxWidth = 68
	inside := room.Sub(widget.FrameSize)
	return image.Pt(min(inside.X, maxWidth), max(inside.Y, 0))
}

func (h *help) Page(f Frame) Page {
	size := helpSize(f.Room)
	lines := h.lines(size.X)
	page := Page{Title: text.Help.String(), Hints: h.backHint(), AlwaysShown: true}
	if len(lines) > size.Y {
		top := min(h.top, len(lines)-size.Y)
		lines = lines[top : top+size.Y]
		page.Hints = slices.Concat(h.menuHint(text.HintScroll, game.Up, game.Down), page.Hints)
	}
	page.Body = widget.Dialog(h.Theme, h.title.String(), widget.Lines(size.X, lines...))
	// In a large window the game stays in view around it.
	page.Floats = page.Body.Size.Mul(2).In(image.Rectangle{Max: f.Room})
	return page
}
