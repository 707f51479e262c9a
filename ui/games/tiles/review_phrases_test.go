package tiles

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"golang.org/x/text/language"

	"cellcade/game/twenty48/review"
	"cellcade/ui/text"
)

func TestExplanations(t *testing.T) {
	for want, reason := range map[string]review.Reason{
		"Loses at once 90% of the time.":        {Flaw: review.RisksLoss, Chance: 0.9},
		"Loses within 4 moves 41% of the time.": {Flaw: review.RisksTrap, Chance: 0.4055},
		"Lets the 1024 out of its corner.":      {Flaw: review.LeavesCorner, Tile: 10},
		"Leaves the two 64s apart.":             {Flaw: review.Separates, Tile: 6, Other: 6},
	} {
		got := explain(&review.Verdict{Grade: review.Blunder, Reason: reason})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryExplanationFitsANarrowWindow(t *testing.T) {
	for _, tag := range []language.Tag{language.SimplifiedChinese, language.English} {
		text.Use(tag)
		for flaw := review.Untidy; flaw <= review.LacksPairs; flaw++ {
			reason := review.Reason{Flaw: flaw, Tile: 11, Other: 12, Chance: 0.41}
			got := explain(&review.Verdict{Grade: review.Mistake, Reason: reason})
			if got == "" || strings.Contains(got, "%!") || uniseg.StringWidth(got) > verdictWidth {
				t.Errorf("flaw %d is explained as %q", flaw, got)
			}
		}
	}
}
