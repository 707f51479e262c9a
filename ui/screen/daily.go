package screen

import (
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
	games  game.Library
	list   *widget.List
	today  time.Time
	fixed  bool // whether the page stays on an earlier day, whose game has just ended
	copied bool // whether the last key copied the line
}

func (e *Env) showDaily() { e.Push(e.newDaily()) }

func (e *Env) newDaily() *daily {
	d := &daily{base: base{e}, today: time.Now()}
	d.games = slices.DeleteFunc(games.Library(), func(g *game.Game) bool { return g.IsSeries })
	d.list = widget.NewList(e.Theme, 0, d.items)
	return d
}

// shareDaily goes from the card of a daily game to that day's page, and copies the game's line.
func (p *play) shareDaily() {
	p.toMenu()
	d := p.newDaily()
	d.today, _ = game.DailyDate(p.match.Seed)
	d.fixed = d.seed() != game.DailySeed(time.Now())
	d.list.Select(max(slices.Index(d.games, p.match.Game), 0))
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

func (d *daily) seed() uint64 { return game.DailySeed(d.today) }

func (d *daily) selected() *game.Game { return d.games[d.list.Selected(len(d.games))] }

func (d *daily) items() (items []widget.Item) {
	t := d.Theme
	for i, g := range d.games {
		board := d.Files.Scoreboard(g)
		result, resultInk := text.NotPlayed.String(), t.Faint
		if first, played := board.FirstTry(d.seed()); played {
			result, resultInk = text.Number(first.Score), t.Accent
			if first.Unfinished {
				result = text.StillPlaying.With(result)
			}
		}
		items = append(items, widget.Item{
			Cells:  []string{fmt.Sprint(i+1, " ", text.Of(g).Title), result + " "},
			Inks:   []canvas.Ink{t.Text, resultInk},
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
}

func (d *daily) Press(key term.Key, _ time.Time) {
	d.copied = false
	index, isNumber := d.numberKey(key, len(d.games))
	switch {
	case isNumber:
		d.play(d.games[index])
	case d.menuAction(key) == config.Copy:
		d.copyLine()
	default:
		d.pressList(d.list, key)
	}
}

func (d *daily) Update(f Frame) time.Time {
	if !d.fixed {
		d.today = f.Now
	}
	return time.Time{}
}

// week marks the last seven days on which the selected game was played.
func (d *daily) week() widget.Block {
	const days, dayWidth = 7, 3
	t, played := d.Theme, d.Files.Scoreboard(d.selected()).Days
	var columns []widget.Block
	for back := days - 1; back >= 0; back-- {
		date := d.today.AddDate(0, 0, -back)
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
	t, date := d.Theme, text.LongDate(d.today)
	list := d.list.Block(image.Pt(min(mostWidth, f.Room.X-4), len(d.games)))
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
