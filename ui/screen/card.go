package screen

import (
	"cmp"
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

// CardGuard is the pause in the keys that a new card waits for, so that a player
// who is still flapping or rolling does not dismiss it unread.
const CardGuard = 500 * time.Millisecond

// card is the result of a game or of a round, shown on the play screen.
type card struct {
	play    *play
	buttons *widget.List
	opens   time.Time // when it starts to take keys
	shown   time.Time
	cheers  bool // whether there is confetti
}

func (p *play) newCard(now time.Time) *card {
	c := &card{play: p, opens: now.Add(CardGuard), shown: now, cheers: p.match.Result().Triumph}
	c.buttons = widget.NewList(p.Theme, 0, c.items)
	if c.cheers {
		p.ring()
	}
	if p.match.Status().Phase == game.Over {
		p.Files.Refresh()
	}
	return c
}

// confetti returns the progress of the confetti, and whether any is falling.
func (c *card) confetti(now time.Time) (progress float64, falling bool) {
	const length = 2500 * time.Millisecond
	progress = float64(now.Sub(c.shown)) / float64(length)
	return progress, c.cheers && c.play.Animated() && progress < 1
}

// celebrate returns a page's body with the confetti over it.
func (c *card) celebrate(body widget.Block, now time.Time) widget.Block {
	progress, falling := c.confetti(now)
	if !falling {
		return body
	}
	return widget.Picture(body.Size, func(p canvas.Painter) {
		p.Place(body)
		view.Confetti(p, c.play.Theme.Confetti, progress)
	})
}

// update returns when the card next changes by itself.
func (c *card) update(now time.Time) (wake time.Time) {
	if _, falling := c.confetti(now); falling {
		return now.Add(2 * live.Frame) // it moves a cell at a time, so it needs only every other frame
	}
	return time.Time{}
}

func (c *card) items() []widget.Item {
	p := c.play
	if p.match.Status().Phase == game.Break {
		next := func() { p.act(game.Continue, game.Anyone, time.Now()) }
		label := games.Of(p.match.Game).NextLabel(p.match.Match)
		return []widget.Item{c.button(label, next), c.button(text.Menu, p.toMenu)}
	}
	watch := func() { p.Watch(p.match.Match) }
	items := []widget.Item{c.button(text.Again, p.restart), c.button(text.Watch, watch)}
	if canReview(p.match.Game) {
		items = slices.Insert(items, 1, c.button(text.Review, func() { p.Review(p.match.Match) }))
	}
	if p.match.Origin.IsDaily() {
		items = append(items, c.button(text.Share, p.shareDaily))
	} else if len(lineups(p.match.Game)) > 1 {
		items = append(items, c.button(text.OtherMode, func() { p.offerOtherModes(p.match.Match, p.Pop) }))
	}
	return append(items, c.button(text.Menu, p.toMenu))
}

func (c *card) button(label text.Phrase, press func()) widget.Item {
	return widget.Item{Cells: []string{label.String()}, Choose: func() {
		tooSoon := c.guard(time.Now())
		if !tooSoon {
			press()
		}
	}}
}

// guard reports whether a press has come too soon, and if so starts the wait again.
func (c *card) guard(now time.Time) bool {
	tooSoon := now.Before(c.opens)
	if tooSoon {
		c.opens = now.Add(CardGuard)
	}
	return tooSoon
}

// press reports whether the card has taken the key. The rest are the game's, so undo still works.
func (c *card) press(key term.Key, inGame game.Action, now time.Time) (taken bool) {
	if inGame == game.Undo || inGame == config.Leave || inGame == config.Restart {
		// Pressing one of these is never a leftover of play, so it does not start the wait again.
		return now.Before(c.opens)
	}
	tooSoon := c.guard(now)
	if tooSoon {
		return true
	}
	switch c.play.menuAction(key) {
	case config.Back:
		c.play.toMenu()
	case config.Select:
		c.buttons.Choose()
	case game.Up, game.Left:
		c.buttons.Move(-1)
	case game.Down, game.Right:
		c.buttons.Move(1)
	default:
		return false
	}
	return true
}

func (c *card) widget(scene *view.Scene) *widget.Card {
	t, match := scene.Theme, c.play.match
	lines := []widget.Span{widget.Styled(t.Text, view.ScoreLine(match.Match))}
	if len(match.Seats) > 1 {
		rounds := c.play.roundsSoFar()
		lines = append(lines, widget.Styled(t.Faint, text.Rounds.With(text.JoinNumbers(rounds[:len(match.Seats)], "-"))))
	}
	scene.Tally = c.tally()
	lines = games.Of(match.Game).CardLines(match.State, scene, lines)
	over := match.Status().Phase == game.Over
	if over && match.Ghost != nil {
		lines = append(lines, c.play.ghostVerdict())
	}
	record := c.recordLine()
	if record != "" {
		lines = append(lines, widget.Styled(t.Good, record))
	}
	if over {
		lines = append(lines, widget.Styled(t.Faint, c.play.seedLine()))
	}
	title := cmp.Or(games.Of(match.Game).CardTitle(match.State, scene), usualTitle(match.Status(), scene.Players))
	return &widget.Card{Title: title, Lines: lines, Buttons: c.buttons}
}

// tally returns how many matches each of these players has won, once the store has counted any.
func (c *card) tally() *store.Tally {
	match := c.play.match
	for _, tally := range c.play.Files.Scoreboard(match.Game).TalliesFor(store.Difficulty(match.Rules)) {
		if slices.Equal(tally.Players, match.Players) {
			return &tally
		}
	}
	return nil
}

func (c *card) recordLine() string {
	result, players := c.play.match.Result(), c.play.match.Players
	switch {
	case result.Phase != game.Over || result.RecordSeat < 0:
		return ""
	case len(players) == 1:
		return text.NewBest.String()
	}
	return text.NewBestBy.With(shortName(players[result.RecordSeat]))
}

func (c *card) hints() []widget.Hint {
	hints := c.play.chooseHint()
	for _, binding := range c.play.keys.Keymap {
		if binding.Action == game.Undo || binding.Action == config.Help || binding.Action == config.Leave {
			hints = append(hints, c.play.hint(keyGroup{binding}, text.Action(binding.Action))...)
		}
	}
	return hints
}

// usualTitle heads the card of a game whose view has no title of its own for it.
func usualTitle(status game.Status, players []string) string {
	winner, won := status.Winner()
	switch {
	case status.Phase == game.Break && won:
		return text.Leads.With(players[winner])
	case status.Phase == game.Break:
		return text.AllSquare.String()
	case len(players) == 1 && won:
		return text.YouWin.String()
	case len(players) == 1:
		return text.GameOver.String()
	case won:
		return text.Wins.With(players[winner])
	}
	return text.Draw.String()
}
