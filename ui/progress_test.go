package ui

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/text"
)

// slideOn makes so many more moves in a game of 2048, or as many as it lasts for.
func slideOn(match *game.Match, moves int) *game.Match {
	for i := 0; moves > 0 && match.Status().Phase != game.Over; i++ {
		moved := match.Apply(game.Input{Action: grid.Directions[i%4]})
		if moved {
			moves--
		}
	}
	return match
}

func runBy(t *testing.T, name string, seed uint64, moves int) *game.Match {
	header := game.Header{Origin: game.Fresh, Seed: seed, Started: time.Now(), Players: []string{name}}
	match, err := twenty48.Game.Start(header)
	if err != nil {
		t.Fatal(err)
	}
	return slideOn(match, moves)
}

// slideToTheCard plays the open game of 2048 to its end, and returns its score.
func (r *rig) slideToTheCard() int {
	match := slideOn(r.game().Match, 10_000)
	r.frame()
	r.pass(4 * time.Second)
	return match.Status().Scores[0]
}

func TestChallenges(t *testing.T) {
	inBubble(t, "it resumes with its ghost, and the card says who won", func(t *testing.T) {
		dir, rival := t.TempDir(), runBy(t, "Ada", 7, 30)
		target := rival.Status().Scores[0]
		r := newRig(t, xterm, dir)
		r.Challenge(rival)
		slideOn(r.game().Match, 10)
		r.frame()
		r.want(fmt.Sprint("Against Ada: ", target, " · tied"))
		r.press("q")

		r = newRig(t, xterm, dir)
		r.Play(screen.Request{Game: twenty48.Game})
		r.frame()
		r.want("Against Ada")
		score := r.slideToTheCard()
		r.want("You beat Ada by", text.Number(score-target), "Seed 7")
		r.press("enter")
		r.want("Against Ada")
		match := r.game()
		if match.Seed != 7 || len(match.Inputs) > 0 || !match.Assisted {
			t.Errorf("another go is %+v", match.Header)
		}
	})
	inBubble(t, "a key starts one from a score, and from a replay", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Files.Close(r.Files.Begin(runBy(t, "Ada", 7, 30)), true)
		r.Menu()
		r.frame()
		r.choose("Scores")
		r.press("c")
		r.want("Against Ada")
		r.press("q enter c")
		r.want("Against Ada")
	})
}

func TestEveryModeCanBeChallenged(t *testing.T) {
	for _, g := range games.Library() {
		for _, mode := range g.Modes {
			inBubble(t, g.Name+" "+mode.Name, func(t *testing.T) {
				rival, err := g.Start(game.Header{Seed: 1, Settings: mode.Over(g.New())})
				if err != nil {
					t.Fatal(err)
				}
				for range 20 {
					rival.Autostep()
				}
				r := newRig(t, xterm, t.TempDir(), "ui.animation_ms=0")
				r.Challenge(rival)
				for range 3 {
					r.press("a s j k space")
					r.pass(700 * time.Millisecond)
				}
				match := r.game()
				if match.Ghost == nil || !maps.Equal(match.Settings, rival.Settings) {
					t.Errorf("playing %+v", match.Header)
				}
			})
		}
	}
}

func TestTheDailyGame(t *testing.T) {
	inBubble(t, "it has a date, a streak, a line to send and a retry against the first try", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.choose("Daily")
		r.press("1 a s d q")
		r.pass(24 * time.Hour)
		date := time.Now().Format(time.DateOnly)
		r.choose("Daily")
		r.want(text.LongDate(time.Now()), "2048 not played", "1-day streak")
		r.press("enter")
		r.want("Daily " + date)
		score := text.Number(r.slideToTheCard())
		r.click("Share")
		line := "cellcade 2048 " + date + ": score " + score + ", best tile"
		r.want(line, "2-day streak", "Copied")
		if len(r.Copied) != 1 || !strings.HasPrefix(r.Copied[0], line) {
			t.Errorf("copied %q", r.Copied)
		}
		r.press("enter")
		r.want("Against your first try: " + score)
		r.slideToTheCard()
		r.want("You tied with")
		r.click("Share")
		r.want(line)
	})
}

func TestScores(t *testing.T) {
	inBubble(t, "rows show the game's figures, and one can be deleted", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Files.Close(r.Files.Begin(runBy(t, "Ada", 1, 60)), true)
		r.Files.Close(r.Files.Begin(runBy(t, "[red]Bo", 1, 20)), false)
		r.Menu()
		r.frame()
		r.choose("Scores")
		r.want("Score Best tile Moves Date", "1 Ada", " 60 ", "2 [red]Bo (unfinished)")
		r.press("x")
		r.want("Delete the game in which Ada")
		r.press("y")
		r.want("1 [red]Bo")
		r.press("x y")
		r.want("No scores yet")
	})
	inBubble(t, "the statistics fit every window", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		for seed := range uint64(12) {
			r.Files.Close(r.Files.Begin(runBy(t, "Ada", seed, 10_000)), true)
		}
		r.Menu()
		r.frame()
		r.choose("Scores")
		r.press("t")
		r.want("Average of last 10", "100%")
		for _, size := range []image.Point{{40, 16}, {59, 20}, {80, 24}, {200, 60}} {
			r.resize(size.X, size.Y)
			r.want("Games ended 12", "Recent scores", "Tiles reached", "12 played")
		}
	})
	inBubble(t, "the best holds through undo", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Play(screen.Request{Game: twenty48.Game})
		best := slideOn(r.game().Match, 40).Status().Scores[0]
		r.press(strings.Repeat("z ", 10))
		r.want(fmt.Sprint("Best ", best, " "))
		r.press("r y a s d w z")
		r.want(fmt.Sprint("Best ", best, " "))
	})
}

func TestTableTitles(t *testing.T) {
	title := func(name string, choices game.Choices) string {
		g := games.Library().Find(name)
		rules, err := g.With(choices)
		if err != nil {
			t.Fatal(err)
		}
		return text.TableTitle(g, store.Class{Settings: store.Difficulty(rules)})
	}
	for want, got := range map[string]string{
		"Classic":                          title("snake", nil),
		"Classic, 5×4":                     title("2048", game.Choices{"width": "5"}),
		"Classic, with a friend":           title("race", game.Choices{"seats": "human,human"}),
		"Classic, with the computer":       title("race", nil),
		"Tactics, with the easy computer":  title("race", game.Choices{"planes": "2", "level": "easy"}),
		"Battle, with the expert computer": title("duel", game.Choices{"mode": "battle", "opponent": "expert"}),
		"Versus, with a friend":            title("snake", game.Choices{"opponent": "human"}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	one, other := title("snake", game.Choices{"maze": "#..\n..."}), title("snake", game.Choices{"maze": "..#\n..."})
	if one == other {
		t.Errorf("two drawn mazes are both %q", one)
	}
}

func TestANarrowFooterPointsToTheKeysThatItLeavesOut(t *testing.T) {
	r := atMenu(t, t.TempDir())
	r.press("1 a s d w a s d w q")
	r.choose("Scores")
	r.resize(40, 16)
	r.want("Player 1 (unfinished)", "? help")
	r.wantNone("challenge")
	r.press("?")
	r.want("Each mode")
	r.press("end")
	r.want("challenge c", "review v", "stats t", "delete x")
	r.press("esc v ? end")
	r.want("Review", "play from here Enter")
	r.press("esc esc enter ? end")
	r.want("Replay", "0-9")
}

func TestSteeringKeysWorkInMenusAndTheScoresKeysGiveWay(t *testing.T) {
	r := atMenu(t, t.TempDir(), "keys.solo.up=c", "keys.solo.down=t", "keys.solo.left=v", "keys.solo.right=y")
	r.press("t t c y y v")
	r.want("▸ 2 Duel", "target tile")
	r.press("1 c t v y c t v y q")
	r.choose("Scores")
	r.want("g challenge", "n review", "i stats")
	r.press("n")
	r.want("Review")
}

func TestAReplayShowsTheBestOfItsTable(t *testing.T) {
	r := atMenu(t, t.TempDir())
	r.press("1 a s d w a s d w a s d w")
	best := r.game().Status().Scores[0]
	r.press("q")
	r.choose("Scores")
	r.press("enter")
	r.want("Replay", "Score 0", "Best "+text.Number(best))
}
