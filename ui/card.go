package ui

import (
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// cardGuard is how long a card ignores keys, so that a last flap cannot dismiss it.
const cardGuard = 500 * time.Millisecond

// card is the result of a game or of a round.
type card struct {
	view.Card
	play  *play
	opens time.Time
}

// newCard also enters the score, which has to beat best to be a record.
func (p *play) newCard(now time.Time, best int) *card {
	a, t, status := p.app, p.app.theme, p.Status()
	c := &card{play: p, opens: now.Add(cardGuard)}
	c.Title, c.Lines = verdict(p.Match), []layout.Span{layout.In(t.Text, scoreLine(p.Match))}
	button := func(label string, press func()) {
		c.Buttons = append(c.Buttons, view.Button{Label: label, Press: func() {
			if !time.Now().Before(c.opens) {
				press()
			}
		}})
	}
	if len(p.Seats) > 1 {
		rounds := p.roundsSoFar()
		c.Lines = append(c.Lines, layout.In(t.Faint, "Rounds "+joinNumbers(rounds[:len(p.Seats)], "-")))
	}
	if status.Phase == game.Break {
		button("Next round", func() { p.act(game.Continue, config.Anyone, time.Now()) })
		button("Menu", p.toMenu)
		return c
	}
	record := ""
	for _, seat := range p.people {
		if status.Scores[seat] > best {
			best, record = status.Scores[seat], "★ New best!"
			if len(p.Seats) > 1 {
				record = "★ New best: " + layout.Clip(p.Players[seat], 10)
			}
		}
	}
	if record != "" {
		c.Lines = append(c.Lines, layout.In(t.Good, record))
	}
	button("Again", p.restart)
	button("Watch", func() { a.Watch(p.Match) })
	button("Menu", p.toMenu)
	result := p.Result()
	a.disk.later(func() error { return a.disk.Post(result) })
	return c
}

func verdict(match *game.Match) string {
	status := match.Status()
	winner, won := status.Winner()
	switch {
	case status.Phase == game.Break && won:
		return match.Players[winner] + " leads"
	case status.Phase == game.Break:
		return "All square"
	case len(match.Seats) == 1 && won:
		return "You win!"
	case len(match.Seats) == 1:
		return "Game over"
	case won:
		return match.Players[winner] + " wins!"
	}
	return "A draw"
}

func scoreLine(match *game.Match) string {
	scores := match.Status().Scores
	if len(match.Seats) > 2 {
		return "Scores " + joinNumbers(scores[:len(match.Seats)], " · ")
	}
	return "Score " + joinNumbers(scores[:len(match.Seats)], " to ")
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = layout.Number(n)
	}
	return strings.Join(texts, separator)
}

// view returns a copy, which the game's own view may add to.
func (c *card) view() *view.Card {
	shown := c.Card
	shown.Lines = slices.Clone(c.Lines)
	return &shown
}

// press reports whether the card has taken the key. The rest are the game's, so undo still works.
func (c *card) press(key string, inGame game.Action, now time.Time) bool {
	action := c.play.app.menuAction(key)
	switch {
	case now.Before(c.opens):
	case inGame == game.Undo || inGame == config.Leave || inGame == config.Restart:
		return false
	case action == config.Back:
		c.play.toMenu()
	case action == config.Select:
		c.Buttons[c.Selected].Press()
	case step(action) != 0:
		c.Selected = (c.Selected + step(action) + len(c.Buttons)) % len(c.Buttons)
	default:
		return false
	}
	return true
}

func (c *card) hints() []view.Hint {
	a := c.play.app
	hints := a.menuHint("choose", config.Select)
	for _, binding := range c.play.keys {
		if binding.Action == game.Undo || binding.Action == config.Help || binding.Action == config.Leave {
			hints = append(hints, a.hint([]config.Binding{binding}, text.Action(binding.Action))...)
		}
	}
	return hints
}
