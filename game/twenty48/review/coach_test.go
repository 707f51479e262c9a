package review_test

import (
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
)

// coached applies an action, and returns the coach's verdict once it has done its work.
func coached(t *testing.T, coach *review.Coach, match *game.Match, seat int, action game.Action) *review.Verdict {
	t.Helper()
	press(t, match, seat, string(action))
	coach.Follow(match, func(work, done func()) {
		work()
		done()
	})
	return coach.Verdict()
}

func playFrom(t *testing.T, match *game.Match, move *review.Move) *game.Match {
	t.Helper()
	branch, err := match.Game.Branch(&match.Record, move.Input, nil, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return branch
}

func TestARetryIsJudgedAsTheReviewWas(t *testing.T) {
	match := players[0].play(t, 3, firstSeed, 100)
	reviewed := judged(t, match).Players[0]
	if len(reviewed.Marked()) == 0 {
		t.Fatal("nothing is marked")
	}
	for _, at := range reviewed.Marked() {
		move := reviewed.Moves[at]
		branch := playFrom(t, match, move)
		coach := review.Coach{Retry: move}
		same := coached(t, &coach, branch, 0, move.Played)
		if *same != *move.Verdict() {
			t.Errorf("move %d again: got %+v, want %+v", at, same, move.Verdict())
		}
		coached(t, &coach, branch, 0, game.Undo)
		advised := coached(t, &coach, branch, 0, move.Verdict().Best)
		if advised.Grade != review.Best || advised.Options != same.Options {
			t.Errorf("move %d as advised: got %+v", at, advised)
		}
	}
}

func TestOnlyTheRetriedMoveOfADuelIsJudged(t *testing.T) {
	match := start(t, duel.Game, 3, game.Choices{"start_tiles": "6", "opponent": "human"})
	press(t, match, 0, "left")
	press(t, match, 1, "right up")
	move := judged(t, match).Players[1].Moves[1]
	branch := playFrom(t, match, move)
	coach := review.Coach{Retry: move}
	coached(t, &coach, branch, 1, game.Up)
	verdict := coached(t, &coach, branch, 0, game.Down)
	if verdict == nil || verdict.Played != game.Up {
		t.Fatalf("after the other side's move, got %+v", verdict)
	}
	for _, direction := range grid.Directions {
		if branch.State.(twenty48.Table).PlayAt(1).Board.CanSlide(direction) {
			verdict = coached(t, &coach, branch, 1, direction)
		}
	}
	if verdict != nil {
		t.Errorf("after more moves, got %+v", verdict)
	}
}

func TestOnlyALostGameHasADecisiveMove(t *testing.T) {
	for moves, want := range map[int]bool{200: false, 2000: true} {
		point, ok := judged(t, players[1].play(t, 4, firstSeed, moves)).Players[0].TurningPoint()
		if !ok || point.Decisive != want {
			t.Errorf("within %d moves: got %+v, %t", moves, point, ok)
		}
	}
}
