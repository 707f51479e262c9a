package game

// Rounds takes a game through one or more rounds. Each is [Ready], then [Playing], and ends in a [Break]
// or with the game [Over]. The rules keep one in their state, and set Phase to Playing at the first move.
type Rounds struct {
	Limit     int  // the most rounds that are played, not counting deciders
	Deciders  int  // how many more may be played while the wins are level
	Countdown bool // whether a round waits for [Start], and not for a player's first move

	Number int // of the latest round, from 1
	Phase  Phase
	Wins   [MaxSeats]int
}

// WinsNeeded returns the wins that take the game if no round is drawn.
func (r *Rounds) WinsNeeded() int { return r.Limit/2 + 1 }

// Begin makes the next round ready.
func (r *Rounds) Begin() {
	r.Number++
	r.Phase = Ready
}

// End credits the round's winner, if it has one. The game is over unless the rounds left could change its result.
func (r *Rounds) End(winner int, won bool) {
	if won {
		r.Wins[winner]++
	}
	lead := max(r.Wins[0]-r.Wins[1], r.Wins[1]-r.Wins[0])
	left := r.Limit - r.Number
	if lead == 0 {
		left += r.Deciders
	}
	r.Phase = Over
	if left > 0 && lead <= left {
		r.Phase = Break
	}
}

// Apply implements [State.Apply] for the rules. It takes [Start], calls beginRound
// for [Continue], and passes every other input to play while the players may move.
func (r *Rounds) Apply(in Input, beginRound func(), play func(Input) Effect) Effect {
	switch {
	case r.awaitsStart() && in.Action == Start:
		r.Phase = Playing
	case r.Phase == Break && in.Action == Continue:
		beginRound()
	case r.awaitsStart() || r.Phase.Decided():
		return Ignored
	default:
		return play(in)
	}
	return Played
}

// Status returns the status of a game with these rounds and some scores.
func (r *Rounds) Status(scores [MaxSeats]int) Status {
	return Status{Phase: r.Phase, Scores: scores, Wins: r.Wins, AwaitsStart: r.awaitsStart(), SpeedMatters: r.Countdown}
}

func (r *Rounds) awaitsStart() bool { return r.Countdown && r.Phase == Ready }
