package cup

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"cellcade/game/store"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Tallies fills a block with the cups that each pair has won. The pair who have played most stand beside the trophy.
func (cupView) Tallies(t *theme.Theme, tallies []store.Tally, size image.Point) widget.Block {
	s := &scene{Scene: &view.Scene{Theme: t}}
	tallies = slices.DeleteFunc(slices.Clone(tallies), func(tally store.Tally) bool { return len(tally.Players) != 2 })
	if len(tallies) == 0 {
		words := widget.Text(t.Faint, widget.Clip(noCupsText.String(), size.X))
		return widget.Column(1, s.trophy(size.Sub(image.Pt(0, 2))), words).Centred(size)
	}
	slices.SortStableFunc(tallies, func(a, b store.Tally) int { return cmp.Compare(cupsPlayed(b), cupsPlayed(a)) })
	rows := make([]widget.Block, min(len(tallies), max(size.Y-1, 1)))
	for i := range rows {
		rows[i] = s.tallyRow(tallies[i], size.X)
	}
	title := widget.Text(t.Faint, cupsTitleText.String())
	first := s.largeTally(tallies[0], title)
	trophy := s.trophy(image.Pt(size.X-first.Size.X-4, first.Size.Y))
	othersRoom := max(size.Y-first.Size.Y-1, 0)
	others := widget.Column(0, rows[1:min(len(rows), 1+othersRoom)]...)
	return widget.FirstFit(size,
		widget.Column(1, widget.Row(4, trophy, first), others),
		widget.Column(0, title, widget.Column(0, rows...)),
		rows[0],
	).Centred(size)
}

func cupsPlayed(tally store.Tally) int { return tally.Wins[0] + tally.Wins[1] }

func tallyName(tally store.Tally, seat, width int) string {
	return widget.Clip(text.Player(tally.Players[seat]), width)
}

// largeTally shows each player's cups in large digits, over a bar that is split in their proportion.
func (s *scene) largeTally(tally store.Tally, title widget.Block) widget.Block {
	const leastWidth = cupNameWidth + 4
	var digits, sides [2]widget.Block
	for seat := range digits {
		digits[seat] = view.LargeText(strconv.Itoa(tally.Wins[seat]), s.Grain.PixelHeight(), s.Names[seat].Fg)
	}
	width := max(leastWidth, digits[0].Size.X, digits[1].Size.X)
	for seat := range sides {
		side := widget.Column(0, digits[seat], widget.Text(s.Names[seat], tallyName(tally, seat, width)))
		sides[seat] = side.Centred(image.Pt(width, side.Size.Y))
	}
	score := widget.Row(1, sides[0], widget.Text(s.Faint, "–"), sides[1])
	left := score.Size.X * tally.Wins[0] / max(cupsPlayed(tally), 1)
	bar := widget.Line(
		widget.Styled(s.Names[0], strings.Repeat("━", left)),
		widget.Styled(s.Names[1], strings.Repeat("━", score.Size.X-left)))
	return widget.Column(0, title, widget.Space(1, 1), score, bar)
}

// tallyRow is one pair's cups on a line, with the dash in the middle of it.
func (s *scene) tallyRow(tally store.Tally, width int) widget.Block {
	const numberWidth = 3
	nameWidth := max((width-3)/2-numberWidth-1, 1)
	return widget.Line(
		widget.Styled(s.Names[0], widget.PadLeft(tallyName(tally, 0, nameWidth), nameWidth)+" "),
		widget.Styled(s.Text, widget.PadLeft(text.Number(tally.Wins[0]), numberWidth)),
		widget.Styled(s.Faint, " – "),
		widget.Styled(s.Text, widget.PadRight(text.Number(tally.Wins[1]), numberWidth)),
		widget.Styled(s.Names[1], " "+widget.PadRight(tallyName(tally, 1, nameWidth), nameWidth)))
}
