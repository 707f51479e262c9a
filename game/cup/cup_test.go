package cup

import (
	"slices"
	"testing"

	"cellcade/game"
)

func start(t *testing.T, seed uint64, settings game.Choices) (*game.Match, *State) {
	t.Helper()
	match, err := Game.Start(game.Header{Seed: seed, Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	return match, match.State.(*State)
}

// playUntil has the computer play both seats.
func playUntil(t *testing.T, match *game.Match, done func() bool) {
	t.Helper()
	for !done() {
		if !match.Autostep() {
			t.Fatalf("it stalled at stage %d", match.State.(*State).Stage)
		}
	}
}

var easy = game.Choices{"opponent": "computer", "level": "easy"}

func TestEveryContestStartsForTwoAtEveryLevel(t *testing.T) {
	for _, contest := range Contests {
		for _, rival := range []game.Seat{game.Human, game.Computer} {
			for _, level := range game.Levels {
				match := contest.start(Settings{Opponent: rival, Level: level}, 1, 0)
				want := []game.Seat{game.Human, rival}
				if !slices.Equal(match.Seats, want) {
					t.Errorf("%s seats %v, want %v", contest.Name, match.Seats, want)
				}
				mode := contest.Game.ModeOf(match.Rules).Name
				if mode != contest.mode {
					t.Errorf("%s is in mode %s", contest.Name, mode)
				}
			}
		}
	}
}

func TestContestsWithAClockStartWithACountdown(t *testing.T) {
	for _, contest := range Contests {
		match := contest.start(Settings{Opponent: game.Human}, 1, 0)
		if _, hasClock := match.State.(game.Ticker); hasClock != match.Status().AwaitsStart {
			t.Errorf("%s starts in %+v", contest.Name, match.Status())
		}
	}
}

func TestAContestWaitsForAKeyFromEachFriend(t *testing.T) {
	match, state := start(t, 1, nil)
	key := state.Match.Rules.Controls()[0].Action
	for _, step := range []struct {
		in    game.Input
		taken bool
		stage ContestStage
	}{
		{game.Input{Seat: 0, Action: "nonsense"}, false, Opening},
		{game.Input{Seat: 0, Action: key}, true, Opening},
		{game.Input{Seat: 0, Action: key}, false, Opening},
		{game.Input{Seat: 1, Action: key}, true, Playing},
	} {
		taken := match.Apply(step.in)
		if taken != step.taken || state.Stage != step.stage {
			t.Fatalf("%+v: taken is %v, at stage %d", step, taken, state.Stage)
		}
	}
	if len(state.Match.Inputs) != 0 {
		t.Error("a key that said ready was also played")
	}
}

func TestTheLoserPicksUntilOnePlayerHasEnoughWins(t *testing.T) {
	for seed := range uint64(4) {
		match, state := start(t, seed, easy)
		for match.Status().Phase != game.Over {
			before := len(state.Results)
			playUntil(t, match, func() bool { return len(state.Results) > before })
			winner := state.Results[before].Winner
			if state.Picker == winner {
				t.Errorf("seed %d: the winner picks", seed)
			}
		}
		wins := match.Status().Wins
		if max(wins[0], wins[1]) != 3 || wins[0] == wins[1] {
			t.Errorf("seed %d ends on %v", seed, wins)
		}
		played := map[int]bool{}
		for _, result := range state.Results[:min(len(state.Results), len(Contests))] {
			if played[result.Contest] {
				t.Errorf("seed %d repeats a contest: %v", seed, state.Results)
			}
			played[result.Contest] = true
		}
	}
}

func TestOnlyAComputerPicksForItself(t *testing.T) {
	match, state := start(t, 1, easy)
	state.Picker = 1
	state.startPicking()
	if match.Apply(game.Input{Seat: 0, Action: Pick}) {
		t.Error("the person picked")
	}
	if !match.Apply(game.Input{Seat: 1, Action: Pick}) || state.Stage != Opening {
		t.Error("the computer could not pick")
	}
}

func TestContestsComeRoundAgainOnceAllArePlayed(t *testing.T) {
	_, state := start(t, 1, nil)
	for contest := range Contests {
		if !state.Available(contest) {
			t.Fatalf("contest %d cannot be picked", contest)
		}
		state.Results = append(state.Results, Result{Contest: contest, Winner: Drawn})
		last := contest == len(Contests)-1
		if state.Available(0) != last {
			t.Errorf("after %d contests, Available(0) is %v", contest+1, !last)
		}
	}
}
