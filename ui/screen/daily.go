package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// daily lists today's games, each with its first try, its streak and a line to send to friends.
type daily struct {
	base
	list       *widget.List
	earlierDay time.Time // set if the page is about a day that ended while its game was being played
	copied     bool      // whether the last key copied the line
}

func (e *Env) showDaily() { e.Push(e.newDaily()) }

func (e *Env) newDaily() *daily {
	d := &daily{base: base{e}}
	d.list = widget.NewList(e.Theme, 0, d.items)
	return d
}

// dailyGames returns those that have a score to compare.
func dailyGames() game.Library {
	return slices.DeleteFunc(games.Library(), func(g *game.Game) bool { return g.IsSeries })
}

func nextMidnight(now time.Time) time.Time {
	year, month, day := now.Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
}

// longestStreak returns the most days running that any daily game has been played, and whether that includes today.
func (e *Env) longestStreak(today time.Time) (days int, isPlayed bool) {
	seed := game.DailySeed(today)
	for _, g := range dailyGames() {
		board := e.Files.Scoreboard(g)
		streak := board.Streak(seed)
		if streak > days || streak == days && !isPlayed {
			days = streak
			isPlayed = slices.Contains(board.Days, seed)
		}
	}
	return days, isPlayed
}

// dailyResult returns the score of the first try at a day's game, or says that there is none.
func (e *Env) dailyResult(g *game.Game, day time.Time) widget.Span {
	first, isPlayed := e.Files.Scoreboard(g).FirstTry(game.DailySeed(day))
	switch {
	case !isPlayed:
		return widget.Styled(e.Theme.Faint, text.NotPlayed.String())
	case first.Unfinished:
		return widget.Styled(e.Theme.Accent, text.StillPlaying.With(text.Number(first.Score)))
	}
	return widget.Styled(e.Theme.Accent, text.Number(first.Score))
}

func (d *daily) day() time.Time { return cmp.Or(d.earlierDay, time.Now()) }

// shareDaily goes from the card of a daily game to that day's page, and copies the game's line.
func (p *play) shareDaily() {
	p.toMenu()
	d := p.newDaily()
	if p.match.Seed != d.seed() {
		d.earlierDay, _ = game.DailyDate(p.match.Seed)
	}
	d.list.Select(max(slices.Index(dailyGames(), p.match.Game), 0))
	p.Push(d)
	d.copyLine()
}

// seedLine returns what a friend needs to play the same game, for the card.
func (p *play) seedLine() string {
	date, isDate := game.DailyDate(p.match.Seed)
	if !isDate || !p.match.Origin.IsDaily() {
		return text.SeedIs.With(fmt.Sprint(p.match.Seed))
	}
	return text.DailyOn.With(date.Format(time.DateOnly))
}

func (d *daily) seed() uint64 { return game.DailySeed(d.day()) }

func (d *daily) selected() *game.Game { return dailyGames()[d.list.Selected(len(dailyGames()))] }

func (d *daily) items() (items []widget.Item) {
	for i, g := range dailyGames() {
		result := d.dailyResult(g, d.day())
		items = append(items, widget.Item{
			Cells:  []string{fmt.Sprint(i+1, " ", text.Of(g).Title), result.Text},
			Inks:   []canvas.Ink{d.Theme.Text, result.Ink},
			Choose: func() { d.play(g) },
		})
	}
	return items
}

func (d *daily) play(g *game.Game) {
	d.Pop()
	d.Play(Request{Game: g, Daily: true})
}

// line returns the selected game's line for friends, or nothing if it has not been played.
func (d *daily) line() string {
	board := d.Files.Scoreboard(d.selected())
	first, played := board.FirstTry(d.seed())
	if !played {
		return ""
	}
	return text.DailyLine(d.selected(), first, board.Streak(d.seed()))
}

func (d *daily) copyLine() {
	line := d.line()
	if line != "" {
		d.Copy(line)
		d.copied = true
	}
	if line != "" && !slices.Contains(d.Copied, line) {
		d.Copied = append(d.Copied, line)
	}
}

func (d *daily) Press(key term.Key, _ time.Time) {
	d.copied = false
	index, isNumber := d.numberKey(key, len(dailyGames()))
	switch {
	case isNumber:
		d.play(dailyGames()[index])
	case d.menuAction(key) == config.Copy:
		d.copyLine()
	default:
		d.pressList(d.list, key)
	}
}

func (d *daily) Update(f Frame) time.Time { return nextMidnight(f.Now) }

// week marks the last seven days on which the selected game was played.
func (d *daily) week() widget.Block {
	const days, dayWidth = 7, 3
	t, played := d.Theme, d.Files.Scoreboard(d.selected()).Days
	var columns []widget.Block
	for back := days - 1; back >= 0; back-- {
		date := d.day().AddDate(0, 0, -back)
		mark := widget.Text(t.Faint, " · ")
		if slices.Contains(played, game.DailySeed(date)) {
			mark = widget.Text(t.Good, " ● ")
		}
		nameInk := t.Faint
		if back == 0 {
			nameInk = t.Accent
		}
		name := widget.Text(nameInk, widget.PadLeft(text.Weekday(date), dayWidth))
		columns = append(columns, widget.Column(0, name, mark))
	}
	return widget.Row(1, columns...)
}

func (d *daily) streak() widget.Block {
	days := d.Files.Scoreboard(d.selected()).Streak(d.seed())
	if days == 0 {
		return widget.Text(d.Theme.Faint, text.NoStreak.String())
	}
	return widget.Text(d.Theme.Good, "★ "+text.Streak.With(days))
}

// footnote returns the line for friends, outside the frame so that it is easy to select, or else the day's rule.
func (d *daily) footnote(width int) widget.Block {
	const rows = 4
	t, line := d.Theme, d.line()
	words := widget.Paragraph(t.Faint, text.DailyRule.String(), width)
	if line != "" {
		remark := widget.Paragraph(t.Faint, text.RetryRule.String(), width)
		if d.copied {
			remark = widget.Paragraph(t.Good, text.Copied.String(), width)
		}
		words = widget.Column(0, widget.Paragraph(t.Text, line, width), remark)
	}
	return widget.Space(width, max(rows, words.Size.Y)).OverlayAtRow(words, 0)
}

func (d *daily) Page(f Frame) Page {
	const mostWidth = 36
	t, date := d.Theme, text.LongDate(d.day())
	list := d.list.Block(image.Pt(min(mostWidth, f.Room.X-4), len(dailyGames())))
	footnote := d.footnote(f.Room.X - 2)
	full := widget.Column(1, list, d.week(), d.streak())
	compact := widget.Frame(t, date, widget.Column(0, list, d.streak()))
	hints := d.moveHint()
	if d.line() != "" {
		hints = slices.Concat(d.menuHint(text.HintCopy, config.Copy), hints)
	}
	return Page{
		Title: text.DailyGame.String(),
		Body: widget.FirstFit(f.Room,
			widget.Column(1, widget.Text(t.Accent, date), widget.Frame(t, "", full), footnote),
			widget.Column(0, compact, footnote),
			compact,
		),
		Hints: slices.Concat(hints, d.menuHint(text.HintPlay, config.Select), d.backHint()),
	}
}
