package review_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
)

func start(tb testing.TB, g *game.Game, seed uint64, settings game.Choices) *game.Match {
	tb.Helper()
	match, err := g.Start(game.Header{Seed: seed, Settings: settings})
	if err != nil {
		tb.Fatal(err)
	}
	return match
}

func judged(tb testing.TB, match *game.Match) *review.Review {
	tb.Helper()
	r, err := review.New(match)
	if err != nil {
		tb.Fatal(err)
	}
	r.Run(tb.Context())
	return r
}

// press applies actions separated by spaces, all of which must be taken.
func press(t *testing.T, match *game.Match, seat int, actions string) {
	t.Helper()
	for action := range strings.FieldsSeq(actions) {
		applied := match.Apply(game.Input{Seat: seat, Action: game.Action(action)})
		if !applied {
			t.Fatalf("%s was refused", action)
		}
	}
}

func checkMoves(t *testing.T, match *game.Match, want ...string) {
	t.Helper()
	var got []string
	for seat, player := range judged(t, match).Players {
		var played []string
		for _, move := range player.Moves {
			played = append(played, string(move.Verdict().Played))
			then, err := match.Game.Branch(&match.Record, move.Input, nil, time.Time{})
			if err != nil || then.State.(twenty48.Table).PlayAt(seat).Position != move.Position {
				t.Errorf("input %d is not at the position of its move (%v)", move.Input, err)
			}
		}
		got = append(got, strings.Join(played, " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUndoneMovesAreLeftOut(t *testing.T) {
	for actions, want := range map[string]string{
		"":                               "",
		"left down tip right":            "left down right",
		"left down undo":                 "left",
		"left down undo undo redo":       "left",
		"left down undo undo redo redo":  "left down",
		"left down right undo undo up":   "left up",
		"left undo right down undo redo": "right down",
	} {
		match := start(t, twenty48.Game, 3, game.Choices{"start_tiles": "6"})
		press(t, match, 0, actions)
		checkMoves(t, match, want)
	}
}

func TestEachSideOfADuelAcrossRounds(t *testing.T) {
	match := start(t, duel.Game, 3, game.Choices{"start_tiles": "6", "rounds": "3", "opponent": "human"})
	press(t, match, 0, "left down")
	press(t, match, 1, "right up undo")
	press(t, match, 0, "finish continue up")
	press(t, match, 1, "down")
	checkMoves(t, match, "left down up", "right down")
}

func TestBlockedMovesInADuelAreLeftOut(t *testing.T) {
	match := start(t, duel.Game, 3, game.Choices{"opponent": "human"})
	play := match.State.(twenty48.Table).PlayAt(0)
	for play.Attempts == play.Moves {
		press(t, match, 0, "left")
	}
	checkMoves(t, match, strings.TrimSpace(strings.Repeat("left ", play.Moves)), "")
}

func TestLoadingAnEarlierSaveUndoesTheMovesSince(t *testing.T) {
	match := start(t, duel.Game, 3, game.Choices{"start_tiles": "6", "opponent": "human"})
	hold := string(duel.Hold)
	press(t, match, 0, "left "+hold)
	_, saved := match.State.(game.SlotSaver).Slot(0)
	press(t, match, 0, hold+" down right "+hold)
	match.Apply(game.Input{Action: game.Load, Data: saved})
	press(t, match, 0, hold+" up")
	checkMoves(t, match, "left up", "")
}

func TestABattleIsReviewedAsItsClockLeftIt(t *testing.T) {
	match := start(t, duel.Game, 3, game.Choices{"mode": "battle", "opponent": "human"})
	match.Apply(game.Input{Action: game.Start})
	var want []string
	for i := 0; match.Status().Phase != game.Over && i < 40; i++ {
		direction := grid.Directions[i%4]
		if match.State.(twenty48.Table).PlayAt(1).Board.CanSlide(direction) {
			press(t, match, 1, string(direction))
			want = append(want, string(direction))
		}
		for range 20 {
			match.Tick()
		}
	}
	checkMoves(t, match, "", strings.Join(want, " "))
}

func TestOtherGamesAreRefused(t *testing.T) {
	_, err := review.New(start(t, flappy.Game, 1, nil))
	if !errors.Is(err, review.ErrUnreviewable) {
		t.Errorf("got %v", err)
	}
}

func TestACancelledReviewStopsAndCanGoOn(t *testing.T) {
	r, err := review.New(players[0].play(t, 4, 1, 20))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r.Run(ctx)
	done, total := r.Progress()
	if done != 0 || total != 20 || r.Players[0].Moves[0].Verdict() != nil {
		t.Errorf("judged %d of %d", done, total)
	}
	r.Run(t.Context())
	done, _ = r.Progress()
	if done != total {
		t.Errorf("judged %d of %d", done, total)
	}
}
