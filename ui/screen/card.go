package screen

import (
	"cmp"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// CardHold is how long a new card takes no keys, so that a player who is still flapping does not dismiss it unread.
const CardHold = 900 * time.Millisecond

// card is the result of a game or of a round, shown on the play screen.
type card struct {
	play    *play
	buttons *widget.List
	shown   time.Time
	cheers  bool // whether there is confetti
}

func (p *play) newCard(now time.Time) *card {
	c := &card{play: p, shown: now, cheers: p.match.Result().Triumph}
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
func (c *card) celebrate(body widget.Block, on *Env, now time.Time) widget.Block {
	progress, falling := c.confetti(now)
	if !falling || !on.Animated() {
		return body
	}
	return widget.Picture(body.Size, func(p canvas.Painter) {
		p.Place(body)
		view.Confetti(p, on.Theme.Confetti, progress)
	})
}

// hold returns the share of [CardHold] that is still to come.
func (c *card) hold(now time.Time) float64 {
	return max(1-float64(now.Sub(c.shown))/float64(CardHold), 0)
}

// update returns when the card next changes by itself.
func (c *card) update(now time.Time) (wake time.Time) {
	_, falling := c.confetti(now)
	switch {
	case falling || c.hold(now) > 0 && c.play.Animated():
		return now.Add(2 * live.Frame) // both move a cell at a time, so they need only every other frame
	case c.hold(now) > 0:
		return c.shown.Add(CardHold)
	}
	return time.Time{}
}

func (c *card) items() []widget.Item {
	p, g := c.play, c.play.match.Game
	menu := c.button(text.Menu.String(), p.toMenu)
	if p.match.Status().Phase == game.Break {
		next := func() { p.act(game.Continue, p.keyboard().people, time.Now()) }
		return []widget.Item{c.button(games.Of(g).NextLabel(p.match.Match).String(), next), menu}
	}
	items := []widget.Item{c.button(text.Again.String(), p.restart)}
	if canReview(g) {
		items = append(items, c.button(text.Review.String(), func() { p.Review(p.match.Match) }))
	}
	items = append(items, c.button(text.Watch.String(), func() { p.Watch(p.match.Match) }))
	switch others := c.otherModes(); {
	case p.match.Origin.IsDaily():
		items = append(items, c.button(text.Share.String(), p.shareDaily))
	case len(others) == 1:
		items = append(items, c.button(text.TryMode.With(others[0].label), others[0].do))
	case len(others) > 1:
		items = append(items, c.button(text.OtherMode.String(), func() { p.offer(text.OtherMode, c.otherModes) }))
	}
	return append(items, menu)
}

func (c *card) otherModes() (options []option) {
	p, g := c.play, c.play.match.Game
	for _, mode := range g.Modes {
		if mode.Name != g.ModeOf(p.match.Rules).Name {
			choose := func() { p.chooseRivalAndPlay(p.lineup(g, mode), p.Pop) }
			options = append(options, option{label: text.Of(g).Modes[mode.Name].Title.String(), do: choose})
		}
	}
	return numbered(options)
}

func (c *card) button(label string, press func()) widget.Item {
	return widget.Item{Cells: []string{label}, Choose: func() {
		if c.hold(time.Now()) == 0 {
			press()
		}
	}}
}

// press reports whether the card has taken the key. The rest are the game's, so undo still works.
func (c *card) press(key term.Key, inGame config.Binding, now time.Time) (taken bool) {
	action := c.play.menuAction(key)
	switch {
	case c.hold(now) > 0:
	case inGame.Action == game.Undo || inGame.Action == config.Leave || inGame.Action == config.Restart:
		return false
	case action == config.Back:
		c.play.toMenu()
	// In a game that is played with one button, a tap of it plays again.
	case action == config.Select, inGame.Click && c.buttons.Selected(len(c.items())) == 0:
		c.buttons.Choose()
	case action == game.Up, action == game.Left:
		c.buttons.Move(-1)
	case action == game.Down, action == game.Right:
		c.buttons.Move(1)
	default:
		return false
	}
	return true
}

// outcome returns a card with the headline, the reason and the figures that decided a match or a round.
func outcome(match *game.Match, scene *view.Scene) *widget.Card {
	entry, status := games.Of(match.Game), match.Status()
	usual := &widget.Card{Title: usualTitle(status, scene.Players), Lines: view.Figures(match, scene)}
	if match.State.Status().Phase != status.Phase {
		return usual // the record is full, so the game has no ending of its own to tell
	}
	title := cmp.Or(entry.CardTitle(match.State, scene), usual.Title)
	return &widget.Card{Title: title, Lines: entry.CardLines(match.State, scene, usual.Lines)}
}

func (c *card) widget(scene *view.Scene, now time.Time) *widget.Card {
	t, p := scene.Theme, c.play
	result := outcome(p.match.Match, scene)
	result.Buttons = c.buttons
	result.Hold = c.hold(now)
	if p.match.Status().Phase != game.Over {
		return result
	}
	if p.wins != [game.MaxSeats]int{} && len(p.match.Seats) > 1 {
		wins := p.winsSoFar()
		line := text.MatchesSoFar.With(text.JoinNumbers(wins[:len(p.match.Seats)], "–"))
		result.Lines = append(result.Lines, widget.Styled(t.Faint, line))
	}
	if p.match.Ghost != nil {
		result.Lines = append(result.Lines, p.ghostVerdict())
	}
	if p.match.Result().IsRecord {
		result.Lines = append(result.Lines, widget.Styled(t.Good, text.NewBest.String()))
	}
	result.Lines = append(result.Lines, widget.Styled(t.Faint, p.seedLine()))
	return result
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
