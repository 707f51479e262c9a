package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

// circling returns a game in which every seat tries the four directions in turn, for at most so many inputs.
func circling(t *testing.T, g *game.Game, settings game.Choices, inputs int) *game.Match {
	match, err := g.Start(game.Header{Seed: 7, Settings: settings, Players: []string{"Ada", "Bo"}})
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < inputs && match.Status().Phase != game.Over; i++ {
		seats := len(match.Seats)
		match.Apply(game.Input{Seat: i % seats, Action: grid.Directions[i/seats%4]})
	}
	return match
}

func reviewing(t *testing.T, terminal term.Abilities, match *game.Match) *rig {
	r := newRig(t, terminal, t.TempDir())
	r.Review(match)
	r.frame()
	return r
}

func reviewOf(t *testing.T, match *game.Match) review.Player {
	judged, err := review.New(match)
	if err != nil {
		t.Fatal(err)
	}
	judged.Run(t.Context())
	return judged.Players[0]
}

func TestGoldenReview(t *testing.T) {
	r := reviewing(t, xterm, circling(t, twenty48.Game, nil, 1000))
	r.press("b")
	got := r.picture()
	r.resize(40, 16)
	got += r.picture()
	wantGolden(t, "review", got)
}

func TestReviewKeysVisitTheMarkedMoves(t *testing.T) {
	match := circling(t, twenty48.Game, nil, 1000)
	player := reviewOf(t, match)
	marked := player.Marked()
	r := reviewing(t, xterm, match)
	wantMove := func(at int) {
		t.Helper()
		verdict := player.Moves[at].Verdict()
		r.want(fmt.Sprintf("Move %d of %d", at+1, len(player.Moves)), verdict.Grade.String())
	}
	turning, _ := player.TurningPoint()
	wantMove(turning.At)
	r.press("home")
	for _, at := range marked {
		r.press("down")
		wantMove(at)
	}
	r.press("down")
	wantMove(marked[0])
	r.press("up")
	wantMove(marked[len(marked)-1])
	r.press("home left right")
	wantMove(1)
	r.press("end right")
	wantMove(len(player.Moves) - 1)
	r.press("home b")
	r.want(": a blunder")
	r.click("Mistakes")
	r.want(": a mistake")
	if !r.wake.IsZero() {
		t.Error("a finished review still wakes")
	}
}

func TestAReviewOpensBeforeAnyMoveIsJudged(t *testing.T) {
	r := newRig(t, xterm, t.TempDir())
	var judge func()
	r.Env.Go = func(work, _ func()) { judge = work }
	r.Review(circling(t, twenty48.Game, nil, 40))
	r.press("home right down right")
	r.want("Judging", "Move 3 of")
	if r.wake.IsZero() {
		t.Error("the progress bar would stand still")
	}
	judge()
	r.frame()
	r.want("Move 3 of", "↑ Up")
}

func TestPlayFromHereLeavesTheOriginalAlone(t *testing.T) {
	match := circling(t, twenty48.Game, nil, 60)
	original := string(match.Text())
	r := reviewing(t, xterm, match)
	r.press("5 enter")
	moves := reviewOf(t, match).Moves
	branch := r.game()
	if branch.State.(*twenty48.State).Position != moves[len(moves)/2].Position || !branch.Assisted {
		t.Fatalf("want an assisted game from half way:\n%s", r.text())
	}
	r.press("left down right")
	if string(match.Text()) != original {
		t.Error("the original has changed")
	}
}

func TestAScoreFromPlayingOnIsNoRecord(t *testing.T) {
	inBubble(t, "2048", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.PlayFrom(circling(t, twenty48.Game, nil, 60), 50, games.Of(twenty48.Game).NewObserver())
		r.playToCard()
		r.want("Game over")
		r.wantNone("New best")
	})
}

func TestEachSideOfADuelHasItsReview(t *testing.T) {
	match := circling(t, duel.Game, nil, 2)
	match.Apply(game.Input{Action: game.Down})
	r := reviewing(t, xterm, match)
	r.want("▸Ada", "Move 2 of 2")
	r.press("tab")
	r.want("▸Bo", "Move 1 of 1")
}

func TestAGameWithNoMovesHasNothingToReview(t *testing.T) {
	r := reviewing(t, xterm, circling(t, twenty48.Game, nil, 0))
	r.press("down up b right end enter")
	r.want("no moves to review")
}

func TestWaysIntoAReview(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir(), "2048.width=3", "2048.height=3")
		r.Menu()
		r.press("1")
		for r.game().Status().Phase != game.Over {
			r.press("up left down right")
		}
		r.pass(5 * time.Second)
		r.choose("Review")
		r.want("Accuracy")
		r.press("esc")
		r.choose("Watch")
		r.press("v")
		r.want("Accuracy")
		r.press("esc esc q")
		r.choose("Scores")
		r.press("v")
		r.want("Accuracy")
	})
}

func TestTheCoachSaysWhatAReviewWould(t *testing.T) {
	r := playing(t, "2048", "2048.coach=true")
	r.want("judged here")
	for range 10 {
		r.press("up left down right")
	}
	moves := reviewOf(t, r.game().Match).Moves
	headline := moves[len(moves)-1].Verdict().Grade.String()
	r.want(headline)
	if !r.game().Assisted {
		t.Error("a coached game is not assisted")
	}
	r.Watch(r.game().Match)
	r.press("end")
	r.want("Replay", headline)
	r.press("esc z")
	r.want(headline)
	r.press("z")
	r.want("judged here")
}

func TestTheCoachNeverHoldsUpAKey(t *testing.T) {
	r := playing(t, "2048", "2048.coach=true", "2048.start_tiles=6")
	var jobs []func()
	r.Env.Go = func(work, done func()) { jobs = append(jobs, work, done) }
	r.press("left down")
	if len(r.game().Inputs) != 2 || len(jobs) != 4 {
		t.Fatalf("%d moves and %d calls to make", len(r.game().Inputs), len(jobs))
	}
	for _, i := range []int{2, 3, 0, 1} { // the verdict on the first move comes last
		jobs[i]()
	}
	r.frame()
	r.want("Played Down")
}

func TestReviewAndCoachFitEveryWindow(t *testing.T) {
	defer text.Use(language.English)
	for _, side := range []string{"3", "4", "8"} {
		settings := game.Choices{"width": side, "height": side}
		for _, terminal := range []term.Abilities{xterm, console, vt100} {
			r := reviewing(t, terminal, circling(t, twenty48.Game, settings, 50))
			r.press("up")
			checkFits(r)
		}
		r := playing(t, "2048", "2048.coach=true", "2048.width="+side, "2048.height="+side)
		r.press("left down right")
		checkFits(r)
	}
}

// checkFits wants the four directions rated, and nothing cut off, at many sizes and in both languages.
func checkFits(r *rig) {
	r.t.Helper()
	sizes := []image.Point{{40, 16}, {40, 40}, {59, 20}, {66, 16}, {80, 23}, {80, 24}, {200, 16}, {160, 48}}
	for _, tag := range []language.Tag{language.SimplifiedChinese, language.English} {
		text.Use(tag)
		for _, size := range sizes {
			r.resize(size.X, size.Y)
			rated := strings.Contains(r.text(), r.Theme.Glyphs.Substitute("←")+" ")
			if !rated || !r.canvas.Overflow().Empty() || strings.Contains(r.text(), "x"+fmt.Sprint(size.Y)) {
				r.t.Fatalf("at %v, overflowing by %v:\n%s", size, r.canvas.Overflow(), r.text())
			}
		}
	}
}

func TestAStepForwardSlidesAndThenRests(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := reviewing(t, xterm, circling(t, twenty48.Game, nil, 10))
		r.press("home right")
		sliding := r.picture()
		r.pass(5 * time.Second)
		if r.picture() == sliding || !r.wake.IsZero() {
			t.Errorf("want a slide that ends; the next frame is at %v:\n%s", r.wake, r.text())
		}
	})
}

func TestAReviewOpensAtTheTurningPointAndExplainsItself(t *testing.T) {
	match := circling(t, twenty48.Game, nil, 1000)
	player := reviewOf(t, match)
	point, _ := player.TurningPoint()
	r := reviewing(t, xterm, match)
	fall := fmt.Sprintf("safety fell from %.0f to %.0f", 100*point.Before, 100*point.After)
	sentence := fmt.Sprintf("Move %d turned the game: %s", point.At+1, fall)
	shown := fmt.Sprintf("Move %d of", point.At+1)
	r.want(sentence, shown, "Safety after each move", "How safe each choice was")
	r.press("home")
	r.click("turned the game")
	r.want(shown)
	r.resize(40, 16)
	r.want(sentence)
	r.press("?")
	r.want("Safety runs from 0")
}

func TestAReviewStaysWhereThePlayerWentWhileItWasJudging(t *testing.T) {
	r := newRig(t, xterm, t.TempDir())
	var judge func()
	r.Env.Go = func(work, _ func()) { judge = work }
	r.Review(circling(t, twenty48.Game, nil, 1000))
	r.press("home")
	judge()
	r.frame()
	r.want("turned the game", "Move 1 of")
}

func TestASecondTrySaysWhetherItFoundTheMove(t *testing.T) {
	for g, keys := range map[*game.Game]map[game.Action]string{
		twenty48.Game: {game.Up: "up", game.Left: "left", game.Down: "down", game.Right: "right", game.Undo: "z"},
		duel.Game:     {game.Up: "w", game.Left: "a", game.Down: "s", game.Right: "d", game.Undo: "2"},
	} {
		match := circling(t, g, nil, 2000)
		player := reviewOf(t, match)
		verdict := player.Moves[player.Marked()[0]].Verdict()
		for _, size := range []image.Point{{80, 24}, {40, 16}} {
			r := reviewing(t, xterm, match)
			r.resize(size.X, size.Y)
			r.press("home down enter")
			r.want("better move?")
			r.press(keys[verdict.Played])
			r.want("Played", verdict.Grade.String())
			r.wantNone("You found it!")
			r.press(keys[game.Undo] + " " + keys[verdict.Best])
			r.want("You found it!", "the best move")
			for _, direction := range grid.Directions {
				r.press(keys[direction])
			}
			r.wantNone("Played", "better move?")
		}
	}
}

func TestBesideATipTheVerdictIsPlainlyOnTheLastMove(t *testing.T) {
	r := playing(t, "2048", "2048.coach=true", "2048.start_tiles=6")
	r.press("left t")
	r.want("Your last move", "Played Left:", "Next, try")
}
