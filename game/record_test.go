package game_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"cellcade/game"
	"cellcade/ui/games"
)

// goldens are records from each released format. They are never edited.
func goldens(tb testing.TB) map[string]string {
	paths, _ := filepath.Glob("../testdata/v*/*.txt")
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		texts[strings.TrimPrefix(filepath.ToSlash(path), "../testdata/")] = string(text)
	}
	return texts
}

func TestReleasedRecordsPlayToTheSameResult(t *testing.T) {
	want := map[string]string{
		"v1/2048.txt":          "over true, scores [684 0 0 0], wins [0 0 0 0], assisted true",
		"v1/duel.txt":          "over true, scores [1928 1952 0 0], wins [1 1 0 0], assisted true",
		"v1/duel-sprint.txt":   "over true, scores [584 796 0 0], wins [0 1 0 0], assisted false",
		"v1/duel-battle.txt":   "over true, scores [1292 1288 0 0], wins [0 1 0 0], assisted false",
		"v1/snake.txt":         "over true, scores [45 0 0 0], wins [1 0 0 0], assisted false",
		"v1/snake-versus.txt":  "over true, scores [10 11 0 0], wins [0 1 0 0], assisted false",
		"v1/flappy.txt":        "over true, scores [22 25 0 0], wins [0 1 0 0], assisted false",
		"v1/race.txt":          "over true, scores [131 67 0 0], wins [1 0 0 0], assisted false",
		"v1/race-variants.txt": "over true, scores [5 71 38 47], wins [0 1 0 0], assisted false",
		"v2/cup.txt":           "over true, scores [0 0 0 0], wins [2 3 0 0], assisted false",
		"v2/snake-tour.txt":    "over true, scores [3620 0 0 0], wins [1 0 0 0], assisted false",
		"v2/flappy-storm.txt":  "over true, scores [45 0 0 0], wins [0 0 0 0], assisted false",
	}
	got := map[string]string{}
	for name, text := range goldens(t) {
		match, err := games.Library().Load(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		status := match.Status()
		got[name] = fmt.Sprintf("over %v, scores %v, wins %v, assisted %v",
			status.Phase == game.Over, status.Scores, status.Wins, match.Assisted)
	}
	diff := cmp.Diff(want, got)
	if diff != "" {
		t.Error(diff)
	}
}

const header = `{"cellcade":1,"game":"2048","seed":1,"players":["A\u001b[2J\u009bnn"],"settings":` +
	`{"width":"4","height":"4","target":"auto","start_tiles":"2","four_percent":"10","undo":"10"}}` + "\n"

func TestLoad(t *testing.T) {
	for _, c := range []struct {
		name, text string
		inputs     int
		err        string
	}{
		{"clean", header + "0 1 left\n0 1 down\n", 2, ""},
		{"CRLF and blank lines", strings.ReplaceAll(header+"0 1 left\n\n0 1 down\n", "\n", "\r\n"), 2, ""},
		{"blank lines above the header", "\n \r\n" + header + "0 1 left\n", 1, ""},
		{"a damaged line below blank ones", "\n\n" + header + "nonsense\n", 0, "line 4"},
		{"half a header below a blank line", "\n" + header[:40], 0, "line 2"},
		{"an unknown setting", strings.Replace(header, `"width"`, `"gravity":"on","width"`, 1), 0, "newer"},
		{"a later revision", strings.Replace(header, `"seed"`, `"revision":99,"seed"`, 1), 0, "newer"},
		{"no last line break", header + "0 1 left\n0 1 down", 2, ""},
		{"a torn last line", header + "0 1 left\n0 1 do", 1, ""},
		{"zeros from a power cut", header + "0 1 left\n\x00\x00\x00", 1, ""},
		{"empty", "", 0, "empty"},
		{"half a header", header[:40], 0, "line 1"},
		{"newer", `{"cellcade":2,"game":{"new":"shape"}}`, 0, "newer"},
		{"an unknown game", `{"cellcade":1,"game":"chess"}`, 0, `"chess"`},
		{"a missing setting", strings.Replace(header, `"width":"4",`, "", 1), 0, "width"},
		{"a setting out of range", strings.Replace(header, `"width":"4"`, `"width":"99"`, 1), 0, "width: not allowed"},
		{"a damaged line", header + "0 1 left\nnonsense\n0 1 down\n", 0, "line 3"},
		{"a load that is refused", header + "0 1 load x\n", 0, "limit on loads"},
		{"an illegal move", header + "0 1 undo\n", 0, "input 1"},
		{"a seat that is not there", header + "0 3 left\n", 0, "input 1"},
		{"ticks with no clock", header + "0 1 left\n5\n", 0, "clock"},
		{"too many ticks", header + "999999999\n", 0, "limit"},
	} {
		match, err := games.Library().Load(c.text)
		switch {
		case c.err != "":
			isNewer := errors.Is(err, game.ErrNewer)
			if err == nil || !strings.Contains(err.Error(), c.err) || isNewer != (c.err == "newer") {
				t.Errorf("%s: got error %v", c.name, err)
			}
		case err != nil:
			t.Errorf("%s: %v", c.name, err)
		case len(match.Inputs) != c.inputs || match.Players[0] != "A[2Jnn":
			t.Errorf("%s: got %d inputs by %q", c.name, len(match.Inputs), match.Players)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, text := range goldens(f) {
		f.Add(text[:min(len(text), 1000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		match, err := games.Library().Load(text)
		if err != nil {
			return
		}
		again, err := games.Library().Load(string(match.Text()))
		if err != nil || again.Status() != match.Status() || again.Steps() != match.Steps() {
			t.Errorf("a record that loads does not survive being saved: %v", err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("\n" + header + "0 1 left\r\n\n3 2 load 7:ldrz.\n9\n")
	for _, text := range goldens(f) {
		f.Add(text[:min(len(text), 600)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		record, err := game.Parse(text)
		if err != nil {
			return
		}
		again, err := game.Parse(string(record.Text()))
		if err != nil {
			t.Fatalf("a record does not parse once it is written: %v", err)
		}
		diff := cmp.Diff(record, again)
		if diff != "" {
			t.Errorf("writing a record changed it:\n%s", diff)
		}
	})
}

func TestABranchIsAssistedAndLeavesTheOriginalAlone(t *testing.T) {
	for name, text := range goldens(t) {
		original, _ := games.Library().Load(text)
		before := string(original.Text())
		half := len(original.Inputs) / 2
		branch, err := original.Game.Branch(&original.Record, half, []string{"Bo"}, time.Time{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if len(branch.Inputs) != half || !branch.Assisted || branch.Unaided[0] != 0 || branch.Players[0] != "Bo" {
			t.Errorf("%s: %d inputs, assisted %v, by %v", name, len(branch.Inputs), branch.Assisted, branch.Players)
		}
		if !branch.Apply(original.Inputs[half]) || string(original.Text()) != before {
			t.Errorf("%s: the next input was refused, or the original changed", name)
		}
	}
}

func TestTheDailySeedFollowsTheLocalDate(t *testing.T) {
	losAngeles := time.FixedZone("PST", -8*60*60)
	seed := game.DailySeed(time.Date(2027, 1, 2, 19, 33, 0, 0, losAngeles))
	date, ok := game.DailyDate(seed)
	if seed != 20270102 || !ok || date.Format(time.DateOnly) != "2027-01-02" {
		t.Errorf("seed %d is for %v", seed, date)
	}
}

func TestAMatchEndsBeforeItsRecordIsTooLongToLoad(t *testing.T) {
	match, _ := games.Library().Find("snake").Start(game.Header{Settings: game.Choices{"walls": "false"}})
	match.Apply(game.Input{Action: game.Right})
	for match.Ticks = game.MaxTicks - 3; match.Tick(); {
	}
	if match.Ticks != game.MaxTicks || match.Status().Phase != game.Over || match.Apply(game.Input{Action: game.Up}) {
		t.Errorf("at tick %d: %+v", match.Ticks, match.Status())
	}
}
