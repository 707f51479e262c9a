package screen

import (
	"context"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/twenty48/review"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// The keys that only a review has.
const (
	blunderKey   = "b"
	otherSideKey = "tab"
)

// progressPeriod is how often a review is redrawn while it fills in.
const progressPeriod = 100 * time.Millisecond

// reviewScreen steps through the moves of a game, while they are judged in the background.
type reviewScreen struct {
	base
	match  *game.Match
	review *review.Review
	cancel context.CancelFunc
	sides  []view.Review // one for each player
	seat   int           // of the side that is shown

	judged, total int       // moves, as of the last update
	stepped       time.Time // when the player stepped forward to the move that is shown, if that is how they came to it
}

// Review opens a review of a match so far.
func (e *Env) Review(match *game.Match) {
	moves, err := review.New(match)
	if err != nil {
		e.Report(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	r := &reviewScreen{base: base{e}, match: match, review: moves, cancel: cancel}
	for _, player := range moves.Players {
		r.sides = append(r.sides, view.Review{
			Moves: player.Moves, Milestones: player.Milestones(), Seek: r.seek, NextOfGrade: r.nextOfGrade,
		})
	}
	e.Push(r)
	e.Go(func() { moves.Run(ctx) }, func() {})
}

// opensReview reports whether a key asks for a review of a game that can have one.
func (e *Env) opensReview(key term.Key, g *game.Game) bool {
	return e.menuAction(key) == config.Review && review.Possible(g)
}

// reviewHint is empty for a game that cannot be reviewed.
func (e *Env) reviewHint(g *game.Game) []widget.Hint {
	if !review.Possible(g) {
		return nil
	}
	return e.menuHint(text.HintReview, config.Review)
}

func (r *reviewScreen) Close() { r.cancel() }

func (r *reviewScreen) side() *view.Review { return &r.sides[r.seat] }

func (r *reviewScreen) Press(key term.Key, now time.Time) {
	switch r.menuAction(key) {
	case config.Back:
		r.Pop()
	case config.Select:
		r.playFromHere()
	case config.Help:
		r.showKeySummary(r.hints(text.HintMarked))
	case game.Left:
		r.seek(r.side().At - 1)
	case game.Right:
		r.step(now)
	case game.Up:
		r.previousMarked()
	case game.Down:
		r.seekNext(review.Grade.Marked)
	default:
		r.jump(key)
	}
}

// jump takes the keys that go a long way.
func (r *reviewScreen) jump(key term.Key) {
	switch term.Latin(key.Name) {
	case blunderKey:
		r.nextOfGrade(review.Blunder)
	case otherSideKey:
		r.showSide((r.seat + 1) % len(r.sides))
	}
	if at, ok := seekKey(key, r.side().At, len(r.side().Moves)); ok {
		r.seek(at)
	}
}

func (r *reviewScreen) seek(at int) {
	side := r.side()
	side.At = max(min(at, len(side.Moves)-1), 0)
	r.stepped = time.Time{}
}

func (r *reviewScreen) showSide(seat int) {
	r.seat = seat
	r.stepped = time.Time{}
}

// step goes on by one move, which is seen to be played.
func (r *reviewScreen) step(now time.Time) {
	from := r.side().At
	r.seek(from + 1)
	if r.side().At > from {
		r.stepped = now
	}
}

// moment returns the slide of the last step, for as long as that lasts.
func (r *reviewScreen) moment(now time.Time) live.Moment {
	if r.stepped.IsZero() {
		return live.Moment{}
	}
	slid := r.side().Moves[r.side().At-1].Slid()
	timing := view.Of(r.match.Game).Timing(slid, r.beat())
	effect := live.Effect{Event: slid, Age: now.Sub(r.stepped), Length: timing.Length}
	if effect.Age >= effect.Length {
		return live.Moment{}
	}
	return live.Moment{Effects: []live.Effect{effect}}
}

// seekNext goes to the next marked move whose grade is wanted, and after the last round to the first.
func (r *reviewScreen) seekNext(wanted func(review.Grade) bool) {
	side := r.side()
	next, _ := slices.BinarySearch(side.Marked, side.At+1)
	for _, at := range slices.Concat(side.Marked[next:], side.Marked[:next]) {
		if wanted(side.Moves[at].Verdict().Grade) {
			r.seek(at)
			return
		}
	}
}

func (r *reviewScreen) nextOfGrade(grade review.Grade) {
	r.seekNext(func(other review.Grade) bool { return other == grade })
}

func (r *reviewScreen) previousMarked() {
	marked := r.side().Marked
	if len(marked) > 0 {
		next, _ := slices.BinarySearch(marked, r.side().At)
		r.seek(marked[(next+len(marked)-1)%len(marked)])
	}
}

func (r *reviewScreen) playFromHere() {
	side := r.side()
	if len(side.Moves) > 0 {
		r.PlayFrom(r.match, side.Moves[side.At].Input)
	}
}

func (r *reviewScreen) Update(f Frame) time.Time {
	judgedBefore := r.judged
	r.judged, r.total = r.review.Progress()
	done := r.judged == r.total
	if r.judged != judgedBefore {
		for seat, player := range r.review.Players {
			r.sides[seat].Summary = player.Summary()
			r.sides[seat].Marked = player.Marked()
			r.sides[seat].Done = done
		}
	}
	switch {
	case len(r.moment(f.Now).Effects) > 0:
		return f.Now.Add(live.Frame)
	case !done && f.InFront:
		return f.Now.Add(progressPeriod)
	}
	return time.Time{}
}

func (r *reviewScreen) Page(f Frame) Page {
	const roomy = 60
	next := text.HintMarked
	if f.Room.X < roomy {
		next = text.HintNext
	}
	page := Page{Title: text.Review.String(), Status: r.status(f.Room), Hints: r.footer(r.hints(next), f.Room.X)}
	side := *r.side()
	if len(side.Moves) == 0 {
		page.Body = widget.Paragraph(r.Theme.Faint, text.NothingToReview.String(), f.Room.X-2)
		return page
	}
	side.Scene = r.scene(r.match, r.moment(f.Now), f.Room)
	page.Body = side.Layout()
	if !page.Body.Fits(f.Room) {
		needed := page.Body.Size
		advice := text.ReviewTooSmall.With(max(needed.X, f.Room.X), max(needed.Y, f.Room.Y)+ChromeRows)
		page.Body = widget.Paragraph(r.Theme.Text, advice, f.Room.X-2)
	}
	return page
}

// status is a progress bar, and after that the players, with the one whose moves are shown selected.
func (r *reviewScreen) status(room image.Point) widget.Block {
	const titleWidth, maxBarWidth = 10, 30
	t := r.Theme
	if r.judged < r.total {
		label := widget.Text(t.Faint, " "+text.Judging.String()+" ")
		width := max(min(room.X-titleWidth-label.Size.X, maxBarWidth), 0)
		return widget.Row(0, widget.Bar(t, width*r.judged/r.total, width, t.Accent), label)
	}
	if len(r.sides) == 1 {
		return status(t.Faint, text.ScoreOfOne.With(r.match.Status().Scores[0]), room)
	}
	var tabs []widget.Block
	for seat, player := range r.review.Players {
		name := widget.Clip(text.Player(player.Name), (room.X-titleWidth)/len(r.sides)-2)
		tab := widget.MarkedTab(t, name+" ", seat == r.seat)
		tabs = append(tabs, tab.Clickable(func() { r.showSide(seat) }))
	}
	return widget.Row(0, tabs...)
}

// hints takes the words for going to the next marked move.
func (r *reviewScreen) hints(next text.Phrase) []widget.Hint {
	hints := r.menuHint(next, game.Down)
	if len(r.sides) > 1 {
		hints = append(hints, r.keyHint(otherSideKey, text.HintOtherPlayer)...)
	}
	return slices.Concat(hints,
		r.menuHint(text.HintStep, game.Left, game.Right),
		r.menuHint(text.HintPlayFrom, config.Select),
		r.keyHint(blunderKey, text.HintBlunder),
		r.backHint(),
	)
}
