package screen

import (
	"fmt"
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// tablePicker chooses a game and one of its score tables. The scores and the statistics share one.
type tablePicker struct {
	*Env
	game       *game.Game
	tableIndex int
	changed    func()
}

func (p *tablePicker) board() *store.Scoreboard { return p.Files.Scoreboard(p.game) }

// tables returns the game's tables, those for the current settings first. There is always one.
func (p *tablePicker) tables() []store.Table {
	current := store.Difficulty(p.Config.Rules[p.game])
	board := p.board()
	tables := board.Sorted(current)
	// A series has no scores, so each of its tallies needs an empty table to be shown with.
	for _, tally := range board.Tallies {
		hasTable := slices.ContainsFunc(tables, func(t store.Table) bool { return t.Settings == tally.Settings })
		empty := store.Table{Class: store.Class{Settings: tally.Settings}}
		switch {
		case hasTable:
		case tally.Settings == current:
			tables = slices.Insert(tables, 0, empty)
		default:
			tables = append(tables, empty)
		}
	}
	if len(tables) == 0 {
		return []store.Table{{Class: store.Class{Settings: current}}}
	}
	return tables
}

// position returns the index of the table that is shown, which may have moved up since a table was emptied.
func (p *tablePicker) position() int { return min(p.tableIndex, len(p.tables())-1) }

func (p *tablePicker) table() store.Table {
	tables := p.tables()
	return tables[min(p.tableIndex, len(tables)-1)]
}

func (p *tablePicker) tallies() []store.Tally { return p.board().TalliesFor(p.table().Settings) }

// tallier returns the view of a game that shows its tallies in place of a table.
func (p *tablePicker) tallier() (view.Tallier, bool) {
	tallier, ok := games.Of(p.game).View.(view.Tallier)
	return tallier, ok
}

func (p *tablePicker) show(g *game.Game, tableIndex int) {
	p.game = g
	p.tableIndex = tableIndex
	p.changed()
}

// turn goes to the next table or the previous one, and past the last on to another game.
func (p *tablePicker) turn(by int) {
	next := p.position() + by
	if next >= 0 && next < len(p.tables()) {
		p.show(p.game, next)
		return
	}
	p.show(game.Cycle(games.Library(), p.game, by), 0)
	if by < 0 {
		p.tableIndex = len(p.tables()) - 1
	}
}

// press reports whether the key has chosen another table.
func (p *tablePicker) press(key term.Key) bool {
	if gameIndex, ok := p.numberKey(key, len(games.All)); ok {
		p.show(games.All[gameIndex].Game, 0)
		return true
	}
	by := sideways(p.menuAction(key))
	if by != 0 {
		p.turn(by)
	}
	return by != 0
}

// page puts the games and the table's title above some content, and the totals under it.
// The content is given the room that is left, which it must fill.
func (p *tablePicker) page(room, most image.Point, content func(size image.Point) widget.Block) widget.Block {
	const tabRows, frameRows, headingRows, gaps = 1, 2, 1, 3
	gap := min(room.Y/20, 1)
	totals := p.totals(room)
	height := room.Y - tabRows - frameRows - headingRows - totals.Size.Y - gaps*gap
	size := image.Pt(min(room.X-4, most.X), max(min(height, most.Y), 1))
	if tallier, ok := p.tallier(); ok {
		content = func(size image.Point) widget.Block { return tallier.Tallies(p.Theme, p.tallies(), size) }
	}
	framed := widget.Frame(p.Theme, "", widget.Column(gap, p.heading(size.X), content(size)))
	return widget.Column(gap, p.tabs(room.X), framed, totals)
}

// tabs lists the games, as widely spaced as there is room for, or else only the one that is shown.
func (p *tablePicker) tabs(width int) widget.Block {
	shown := widget.Tab(p.Theme, text.Of(p.game).Title.String(), true)
	return widget.FirstFit(image.Pt(width, 1), p.spacedTabs(" ", 1), p.spacedTabs(" ", 0), p.spacedTabs("", 0), shown)
}

func (p *tablePicker) spacedTabs(padding string, gap int) widget.Block {
	var tabs []widget.Block
	for _, g := range games.Library() {
		tab := widget.MarkedTab(p.Theme, text.Of(g).Title.String()+padding, g == p.game)
		tabs = append(tabs, tab.Clickable(func() { p.show(g, 0) }))
	}
	return widget.Row(gap, tabs...)
}

func (p *tablePicker) heading(width int) widget.Block {
	t := p.Theme
	pager := widget.Row(0,
		widget.Text(t.Text, " ‹ ").Clickable(func() { p.turn(-1) }),
		widget.Text(t.Faint, fmt.Sprintf("%d/%d", p.position()+1, len(p.tables()))),
		widget.Text(t.Text, " › ").Clickable(func() { p.turn(1) }),
	)
	title := text.TableTitle(p.game, p.table().Class)
	return widget.Spread(width, widget.Text(t.Accent, clipMiddle(title, width-pager.Size.X-1)), pager)
}

// clipMiddle cuts a title to a width but keeps its end, which is often all that tells two tables apart.
func clipMiddle(title string, width int) string {
	if canvas.Width(title) <= width {
		return title
	}
	end := []rune(title)
	for canvas.Width(string(end)) > max(width/2, 0) {
		end = end[1:]
	}
	return widget.Clip(title, width-canvas.Width(string(end))) + string(end)
}

// totals returns the game's totals, and as many of the table's tallies as there is room for.
func (p *tablePicker) totals(room image.Point) widget.Block {
	t, board := p.Theme, p.board()
	if _, ok := p.tallier(); ok {
		return widget.Text(t.Faint, widget.Clip(text.SeriesTotals(board.Totals), room.X)) // the tallies are the page
	}
	lines := []widget.Block{widget.FirstFit(room,
		widget.Text(t.Faint, text.InAllModes.With(text.Totals(board.Totals))),
		widget.Text(t.Faint, widget.Clip(text.ShortTotals(board.Totals), room.X)),
	)}
	for _, tally := range p.tallies() {
		if len(lines) <= room.Y/8 {
			lines = append(lines, widget.Text(t.Text, widget.Clip(text.WinsTally.With(text.Tally(tally)), room.X)))
		}
	}
	return widget.Column(0, lines...)
}

// placeholder returns a block of some size with a sentence in its middle.
func (e *Env) placeholder(phrase text.Phrase, size image.Point) widget.Block {
	return widget.Text(e.Theme.Faint, widget.Clip(phrase.String(), size.X)).Centred(size)
}
