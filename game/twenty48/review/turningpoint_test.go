package review

import (
	"testing"

	"cellcade/game"
)

// playerOf has one board for each list of standings, which are the best move's and the played one's.
func playerOf(stuck bool, boards ...[][2]float64) Player {
	var player Player
	for _, standings := range boards {
		for i, standing := range standings {
			best := Option{Direction: game.Up, Standing: standing[0]}
			played := Option{Direction: game.Left, Standing: standing[1]}
			move := &Move{fatal: stuck && i == len(standings)-1}
			move.Moves = i
			move.verdict.Store(&Verdict{
				Options: [4]Option{best, played}, Best: game.Up, Played: game.Left, Grade: grade(played, best),
			})
			player.Moves = append(player.Moves, move)
		}
	}
	return player
}

func TestTurningPoint(t *testing.T) {
	decline := [][2]float64{{0.9, 0.1}, {0.9, 0.9}, {0.9, 0.7}, {0.6, 0.1}, {0.1, 0.1}}
	gamble := [][2]float64{{0.9, 0.1}, {0.9, 0.8}}
	clean := [][2]float64{{0.9, 0.9}, {0.9, 0.88}}
	unjudged := playerOf(true, decline)
	unjudged.Moves[0].verdict.Store(nil)
	for name, test := range map[string]struct {
		player Player
		want   TurningPoint
	}{
		"the first fall that lasted": {playerOf(true, decline), TurningPoint{2, 0.9, 0.7, 2, true}},
		"the biggest, if not lost":   {playerOf(false, decline), TurningPoint{0, 0.9, 0.1, 4, false}},
		"a last gamble":              {playerOf(true, gamble), TurningPoint{1, 0.9, 0.8, 0, true}},
		"a new round is no recovery": {playerOf(true, decline, clean), TurningPoint{2, 0.9, 0.7, 2, true}},
		"none without a mark":        {playerOf(true, clean), TurningPoint{}},
		"none without a move":        {Player{}, TurningPoint{}},
		"none until all are judged":  {unjudged, TurningPoint{}},
	} {
		got, ok := test.player.TurningPoint()
		if got != test.want || ok != (test.want != TurningPoint{}) {
			t.Errorf("%s: got %+v, %t, want %+v", name, got, ok, test.want)
		}
	}
}
