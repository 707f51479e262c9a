package screen

import (
	"context"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// review shows a game's own [view.Review] of a match, and gives it its keys.
type review struct {
	base
	match  *game.Match
	review view.Review
	cancel context.CancelFunc
}

// canReview reports whether a game's moves can be judged.
func canReview(g *game.Game) bool {
	_, ok := games.Of(g).View.(view.Reviewer)
	return ok
}

// Review opens a review of a match so far. Its game must have a [view.Reviewer].
func (e *Env) Review(match *game.Match) {
	playFrom := func(inputs int, observer view.Observer) { e.PlayFrom(match, inputs, observer) }
	moves, err := games.Of(match.Game).View.(view.Reviewer).NewReview(match, playFrom)
	if err != nil {
		e.Report(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	e.Push(&review{base: base{e}, match: match, review: moves, cancel: cancel})
	e.Go(func() { moves.Run(ctx) }, func() {})
}

// reviewHint is empty for a game that cannot be reviewed.
func (e *Env) reviewHint(g *game.Game) []widget.Hint {
	if !canReview(g) {
		return nil
	}
	return e.menuHint(text.HintReview, config.Review)
}

func (r *review) Close() { r.cancel() }

func (r *review) Press(key term.Key, now time.Time) {
	action := r.menuAction(key)
	for _, command := range r.review.Commands() {
		if slices.Contains(command.Actions, action) || action == "" && command.Key == term.Latin(key.Name) {
			command.Do(action, now)
			return
		}
	}
	at, length := r.review.Position()
	to, seeks := seekKey(key, at, length)
	switch {
	case action == config.Back:
		r.Pop()
	case action == config.Help:
		r.explain(text.Review, r.hints(), r.review.Help()...)
	case seeks:
		r.review.Seek(to)
	}
}

func (r *review) Update(f Frame) time.Time {
	if !f.InFront {
		return time.Time{}
	}
	return r.review.Update(f.Now, r.beat())
}

func (r *review) Page(f Frame) Page {
	page := Page{Title: text.Review.String(), Hints: r.footer(r.hints())}
	page.Body, page.Status = r.review.Layout(r.scene(r.match, live.Moment{}, f.Room))
	if !page.Body.Fits(f.Room) {
		needed := page.Body.Size
		advice := text.ReviewTooSmall.With(max(needed.X, f.Room.X), max(needed.Y, f.Room.Y)+ChromeRows)
		page.Body = widget.Paragraph(r.Theme.Text, advice, f.Room.X-2)
	}
	return page
}

func (r *review) hints() (hints []widget.Hint) {
	for _, command := range r.review.Commands() {
		switch {
		case command.Help == text.Phrase{}:
		case command.Key != "":
			hints = append(hints, r.keyHint(command.Key, command.Help)...)
		default:
			hints = append(hints, r.menuHint(command.Help, command.Actions...)...)
		}
	}
	return hints
}
