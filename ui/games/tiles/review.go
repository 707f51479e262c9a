package tiles

import (
	"context"
	"encoding/json"
	"math"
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

var markedGrades = []review.Grade{review.Inaccuracy, review.Mistake, review.Blunder}

// gameReview implements [view.Review].
type gameReview struct {
	match    *game.Match
	review   *review.Review
	playFrom func(inputs int, observer view.Observer)
	sides    []*side // one for each player
	*side            // the one that is shown

	judged, total int           // moves, as of the last update
	stepped       time.Time     // when the player stepped forward to the move that is shown, if they did
	effects       []live.Effect // the slide of that step, for as long as it lasts
}

// side is one player's review, as of the last update. Moves are known by their places in Moves.
type side struct {
	review.Player
	seat      int
	summary   review.Summary
	turning   *review.TurningPoint // nil until every move is judged, and if none is marked
	at        int                  // the move that is shown
	isSteered bool                 // whether the player has chosen that move
}

func (boardsView) NewReview(match *game.Match, playFrom func(inputs int, observer view.Observer)) (view.Review, error) {
	moves, err := review.New(match)
	if err != nil {
		return nil, err
	}
	r := &gameReview{match: match, review: moves, playFrom: playFrom}
	for seat, player := range moves.Players {
		last := max(len(player.Moves)-1, 0)
		r.sides = append(r.sides, &side{Player: player, seat: seat, at: last})
	}
	r.side = r.sides[0]
	return r, nil
}

func (r *gameReview) Run(ctx context.Context) { r.review.Run(ctx) }

func (r *gameReview) Position() (at, length int) { return r.at, len(r.Moves) }

func (r *gameReview) Help() []text.Phrase { return reviewHelp }

func (r *gameReview) Commands() []view.Command {
	do := func(f func()) func(game.Action, time.Time) { return func(game.Action, time.Time) { f() } }
	commands := []view.Command{
		{Actions: []game.Action{config.Select}, Help: playFromHint, Do: do(r.playFromHere)},
		{Actions: []game.Action{game.Up}, Do: do(func() { r.seekGrade(-1, markedGrades...) })},
		{Actions: []game.Action{game.Down}, Help: nextMarkedHint, Do: do(func() { r.seekGrade(1, markedGrades...) })},
	}
	if len(r.sides) > 1 {
		otherSide := func() { r.show(r.sides[1-r.seat]) }
		commands = append(commands, view.Command{Key: "tab", Help: otherSideHint, Do: do(otherSide)})
	}
	return append(commands,
		view.Command{Actions: []game.Action{game.Left, game.Right}, Help: text.HintStep, Do: r.step},
		view.Command{Key: "b", Help: blunderHint, Do: do(func() { r.seekGrade(1, review.Blunder) })},
	)
}

func (r *gameReview) Update(now time.Time, beat time.Duration) time.Time {
	judgedBefore := r.judged
	r.judged, r.total = r.review.Progress()
	if r.judged != judgedBefore {
		for _, side := range r.sides {
			side.update()
		}
	}
	r.effects = nil
	if !r.stepped.IsZero() {
		slid := r.Moves[r.at-1].Slid()
		slide := live.Effect{Event: slid, Age: now.Sub(r.stepped), Length: boardsView{}.Timing(slid, beat).Length}
		if slide.Age < slide.Length {
			r.effects = []live.Effect{slide}
			return now.Add(live.Frame)
		}
	}
	if r.judged < r.total {
		return now.Add(progressPeriod)
	}
	return time.Time{}
}

// update takes in new verdicts. Once the turning point is known it goes there, unless the player has gone elsewhere.
func (s *side) update() {
	s.summary = s.Summary()
	if point, ok := s.TurningPoint(); ok {
		s.turning = &point
	}
	if s.turning != nil && !s.isSteered {
		s.at = s.turning.At
	}
}

func (r *gameReview) Layout(s *view.Scene) (body, status widget.Block) {
	if len(r.Moves) == 0 {
		return widget.Paragraph(s.Faint, nothingToReview.String(), s.Room.X-2), r.status(s)
	}
	moving := *s
	moving.Effects = r.effects
	page := reviewPage{newScene(&moving), r}
	if wide := page.wide(); wide.Fits(s.Room) {
		return wide, r.status(s)
	}
	return page.narrow(), r.status(s)
}

func (r *gameReview) Seek(at int) {
	r.at = max(min(at, len(r.Moves)-1), 0)
	r.isSteered = true
	r.stepped = time.Time{}
}

func (r *gameReview) show(side *side) {
	r.side = side
	r.stepped = time.Time{}
}

// step goes back by one move, or on by one, which is then seen to be played.
func (r *gameReview) step(direction game.Action, now time.Time) {
	if direction == game.Left {
		r.Seek(r.at - 1)
	} else if r.at+1 < len(r.Moves) {
		r.Seek(r.at + 1)
		r.stepped = now
	}
}

// seekGrade goes on (by 1) or back (by -1) to the nearest move that has one of some grades. It wraps round the ends.
func (r *gameReview) seekGrade(by int, wanted ...review.Grade) {
	count := len(r.Moves)
	for distance := 1; distance <= count; distance++ {
		at := (r.at + by*distance + count) % count
		if verdict := r.Moves[at].Verdict(); verdict != nil && slices.Contains(wanted, verdict.Grade) {
			r.Seek(at)
			return
		}
	}
}

func (r *gameReview) playFromHere() {
	if len(r.Moves) == 0 {
		return
	}
	move := r.Moves[r.at]
	var observer view.Observer = &review.Coach{} // a computer's second try is not the player's to be judged on
	if r.match.Seats[r.seat] == game.Human {
		observer = &retry{review.Coach{Retry: move}, r.seat}
	}
	r.playFrom(move.Input, observer)
}

// status is a progress bar, and after that the score, or the players with the one who is shown selected.
func (r *gameReview) status(s *view.Scene) widget.Block {
	const titleWidth, barWidth = 10, 16
	if r.judged < r.total {
		bar := widget.Bar(s.Theme, float64(r.judged)/float64(r.total), barWidth, s.Accent)
		return widget.Row(0, bar, widget.Text(s.Faint, " "+judging.String()+" "))
	}
	if len(r.sides) == 1 {
		return widget.Text(s.Faint, " "+view.ScoreLine(r.match)+" ")
	}
	var tabs []widget.Block
	for _, side := range r.sides {
		name := widget.Clip(text.Player(side.Name), (s.Room.X-titleWidth)/len(r.sides)-2)
		tabs = append(tabs, widget.MarkedTab(s.Theme, name+" ", side == r.side).Clickable(func() { r.show(side) }))
	}
	return widget.Row(0, tabs...)
}

// reviewListing is what "review --json" prints. Its lists are never null.
type reviewListing struct {
	Players []playerListing `json:"players"`
}

type playerListing struct {
	Name     string           `json:"name"`
	Moves    int              `json:"moves"`
	Accuracy float64          `json:"accuracy"`
	Mistakes []mistakeListing `json:"mistakes"`
}

type mistakeListing struct {
	Move   int         `json:"move"` // from 1
	Played game.Action `json:"played"`
	Best   game.Action `json:"best"`
	Grade  string      `json:"grade"`
}

func (r *gameReview) MarshalJSON() ([]byte, error) {
	var listing reviewListing
	for _, player := range r.review.Players {
		mistakes := []mistakeListing{}
		for _, at := range player.Marked() {
			verdict := player.Moves[at].Verdict()
			mistakes = append(mistakes, mistakeListing{at + 1, verdict.Played, verdict.Best, verdict.Grade.String()})
		}
		summary := player.Summary()
		accuracy := math.Round(10*summary.Accuracy()) / 10
		listing.Players = append(listing.Players, playerListing{player.Name, len(player.Moves), accuracy, mistakes})
	}
	return json.Marshal(listing)
}
