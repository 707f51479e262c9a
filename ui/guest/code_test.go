package guest

import (
	"math"
	"testing"
)

func TestCodesAreNewAndHaveFiftyRandomBits(t *testing.T) {
	const samples = 2000
	codes := map[code]bool{}
	seenAt := map[int]map[rune]bool{}
	for range samples {
		c := newCode()
		codes[c] = true
		for place, character := range c {
			if seenAt[place] == nil {
				seenAt[place] = map[rune]bool{}
			}
			seenAt[place][character] = true
		}
	}
	bits := 0.0
	for _, seen := range seenAt {
		bits += math.Log2(float64(len(seen)))
	}
	if len(codes) != samples || bits < 50 {
		t.Errorf("%d of %d codes differ, with %.1f bits", len(codes), samples, bits)
	}
}

func TestACodeForgivesCaseAndHyphensOnly(t *testing.T) {
	for typed, want := range map[string]bool{
		"k7fw-3hqa-9xmr": true, "K7FW-3hqa-9XMR": true, "k7fw3hqa9xmr": true,
		"": false, "--": false, "k7fw-3hqa": false, "k7fw-3hqa-9xmq": false, "k7fw-3hqa-9xmr2": false,
	} {
		if code("k7fw-3hqa-9xmr").matches(typed) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}
