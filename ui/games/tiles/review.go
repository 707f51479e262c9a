package tiles

import (
	"context"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/twenty48/review"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// progressPeriod is how often a review is redrawn while it fills in.
const progressPeriod = 100 * time.Millisecond

// gameReview implements [view.Review].
type gameReview struct {
	match    *game.Match
	review   *review.Review
	playFrom func(inputs int, observer view.Observer)
	sides    []reviewSide // one for each player
	seat     int          // of the side that is shown

	judged, total int         // moves, as of the last update
	stepped       time.Time   // when the player stepped forward to the move that is shown, if they did
	moment        live.Moment // the slide of that step, for as long as it lasts
}

func (boardsView) NewReview(match *game.Match, playFrom func(inputs int, observer view.Observer)) (view.Review, error) {
	moves, err := review.New(match)
	if err != nil {
		return nil, err
	}
	r := &gameReview{match: match, review: moves, playFrom: playFrom}
	for _, player := range moves.Players {
		r.sides = append(r.sides, reviewSide{
			Moves: player.Moves, Milestones: player.Milestones(), Seek: r.Seek, NextOfGrade: r.nextOfGrade,
		})
	}
	return r, nil
}

func (r *gameReview) Run(ctx context.Context) { r.review.Run(ctx) }

func (r *gameReview) Position() (at, length int) { return r.side().At, len(r.side().Moves) }

func (r *gameReview) Commands(width int) []view.Command {
	const roomy = 60
	do := func(f func()) func(game.Action, time.Time) { return func(game.Action, time.Time) { f() } }
	next := hintMarkedText
	if width < roomy {
		next = hintNextText
	}
	commands := []view.Command{
		{Actions: []game.Action{game.Up}, Do: do(r.previousMarked)},
		{Actions: []game.Action{game.Down}, Help: next, Do: do(func() { r.seekNext(review.Grade.Marked) })},
	}
	if len(r.sides) > 1 {
		otherSide := func() { r.showSide((r.seat + 1) % len(r.sides)) }
		commands = append(commands, view.Command{Key: "tab", Help: hintOtherPlayerText, Do: do(otherSide)})
	}
	return append(commands,
		view.Command{Actions: []game.Action{game.Left, game.Right}, Help: text.HintStep, Do: r.stepSideways},
		view.Command{Actions: []game.Action{config.Select}, Help: hintPlayFromText, Do: do(r.playFromHere)},
		view.Command{Key: "b", Help: hintBlunderText, Do: do(func() { r.nextOfGrade(review.Blunder) })},
	)
}

func (r *gameReview) stepSideways(direction game.Action, now time.Time) {
	if direction == game.Right {
		r.step(now)
	} else {
		r.Seek(r.side().At - 1)
	}
}

func (r *gameReview) Update(now time.Time, beat time.Duration) time.Time {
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
	r.moment = r.slide(now, beat)
	switch {
	case len(r.moment.Effects) > 0:
		return now.Add(live.Frame)
	case !done:
		return now.Add(progressPeriod)
	}
	return time.Time{}
}

func (r *gameReview) slide(now time.Time, beat time.Duration) live.Moment {
	if r.stepped.IsZero() {
		return live.Moment{}
	}
	slid := r.side().Moves[r.side().At-1].Slid()
	effect := live.Effect{Event: slid, Age: now.Sub(r.stepped), Length: tileTiming(slid, beat).Length}
	if effect.Age >= effect.Length {
		return live.Moment{}
	}
	return live.Moment{Effects: []live.Effect{effect}}
}

func (r *gameReview) Layout(s *view.Scene) (body, status widget.Block) {
	side := *r.side()
	if len(side.Moves) == 0 {
		return widget.Paragraph(s.Faint, nothingToReviewText.String(), s.Room.X-2), r.status(s)
	}
	moving := *s
	moving.Moment = r.moment
	side.scene = newScene(&moving)
	return side.layout(), r.status(s)
}

func (r *gameReview) side() *reviewSide { return &r.sides[r.seat] }

func (r *gameReview) Seek(at int) {
	side := r.side()
	side.At = max(min(at, len(side.Moves)-1), 0)
	r.stepped = time.Time{}
}

func (r *gameReview) showSide(seat int) {
	r.seat = seat
	r.stepped = time.Time{}
}

// step goes on by one move, which is seen to be played.
func (r *gameReview) step(now time.Time) {
	from := r.side().At
	r.Seek(from + 1)
	if r.side().At > from {
		r.stepped = now
	}
}

// seekNext goes to the next marked move whose grade is wanted, and after the last round to the first.
func (r *gameReview) seekNext(wanted func(review.Grade) bool) {
	side := r.side()
	next, _ := slices.BinarySearch(side.Marked, side.At+1)
	for _, at := range slices.Concat(side.Marked[next:], side.Marked[:next]) {
		if wanted(side.Moves[at].Verdict().Grade) {
			r.Seek(at)
			return
		}
	}
}

func (r *gameReview) nextOfGrade(grade review.Grade) {
	r.seekNext(func(other review.Grade) bool { return other == grade })
}

func (r *gameReview) previousMarked() {
	marked := r.side().Marked
	if len(marked) > 0 {
		next, _ := slices.BinarySearch(marked, r.side().At)
		r.Seek(marked[(next+len(marked)-1)%len(marked)])
	}
}

func (r *gameReview) playFromHere() {
	side := r.side()
	if len(side.Moves) > 0 {
		r.playFrom(side.Moves[side.At].Input, &review.Coach{Retry: side.Moves[side.At]})
	}
}

// status is a progress bar, and after that the players, with the one whose moves are shown selected.
func (r *gameReview) status(s *view.Scene) widget.Block {
	const titleWidth, maxBarWidth = 10, 30
	t, room := s.Theme, s.Room
	if r.judged < r.total {
		label := widget.Text(t.Faint, " "+judgingText.String()+" ")
		width := max(min(room.X-titleWidth-label.Size.X, maxBarWidth), 0)
		return widget.Row(0, widget.Bar(t, float64(r.judged)/float64(r.total), width, t.Accent), label)
	}
	if len(r.sides) == 1 {
		return widget.Text(t.Faint, " "+view.ScoreLine(r.match)+" ")
	}
	var tabs []widget.Block
	for seat, player := range r.review.Players {
		name := widget.Clip(text.Player(player.Name), (room.X-titleWidth)/len(r.sides)-2)
		tab := widget.MarkedTab(t, name+" ", seat == r.seat)
		tabs = append(tabs, tab.Clickable(func() { r.showSide(seat) }))
	}
	return widget.Row(0, tabs...)
}
