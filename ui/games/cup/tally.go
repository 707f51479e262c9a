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
	title := widget.Text(t.Faint, cupsTitleText.String())
	first := s.largeTally(tallies[0], title)
	trophy := s.trophy(image.Pt(size.X-first.Size.X-4, first.Size.Y))
	others := s.tallyTable(tallies[1:], size.Sub(image.Pt(0, first.Size.Y+1)))
	all := s.tallyTable(tallies, size.Sub(image.Pt(0, 1)))
	return widget.FirstFit(size, widget.Column(1, widget.Row(4, trophy, first), others), widget.Column(0, title, all)).Centred(size)
}

func cupsPlayed(tally store.Tally) int { return tally.Wins[0] + tally.Wins[1] }

func tallyName(tally store.Tally, seat, width int) string {
	return widget.Clip(text.Player(tally.Players[seat]), width)
}

// largeTally shows each player's cups in large digits, over a bar that is split in their proportion.
func (s *scene) largeTally(tally store.Tally, title widget.Block) widget.Block {
	const leastWidth = nameWidth + 4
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

// tallyTable lists as many pairs as there is room for.
func (s *scene) tallyTable(tallies []store.Tally, room image.Point) widget.Block {
	var table widget.Table
	for _, tally := range tallies[:min(len(tallies), max(room.Y, 0))] {
		table.Rows = append(table.Rows, []widget.Span{
			widget.Styled(s.Names[0], tallyName(tally, 0, nameWidth)),
			widget.Styled(s.Text, text.JoinNumbers(tally.Wins[:2], " – ")),
			widget.Styled(s.Names[1], tallyName(tally, 1, nameWidth)),
		})
	}
	return table.Block(s.Theme, min(table.Width(), room.X))
}
