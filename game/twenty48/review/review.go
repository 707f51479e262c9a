// Package review judges the moves of a game of 2048, or of each side of a duel.
//
// For each move, the search rates all four directions (verdict.go). The exact chance of getting
// stuck soon (risk.go) and a regression on the search's cost (outlook.go) turn each rating into
// a standing, and the grade follows from how much of that the move gave away. A marked move is
// then compared with the best one, to find a reason that a person can check (reason.go).
// No move is marked unless the search at full strength agrees, so a tip is never marked.
package review

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// ErrUnreviewable is the error for a game that is not played on 2048 boards.
var ErrUnreviewable = errors.New("only 2048 and the duel can be reviewed")

// Review is the moves of a game, with the verdicts so far. It may be read while [Review.Run] fills it in.
type Review struct {
	Players []Player

	fourPercent int
	queue       []*Move      // every player's moves
	taken       atomic.Int64 // how many of the queue have been started
	judged      atomic.Int64
}

// Player is one side of a game.
type Player struct {
	Name  string
	Moves []*Move // without those that were undone, or blocked
}

// Move is a position and what was played in it.
type Move struct {
	twenty48.Position
	Played game.Action
	Input  int // how many inputs of the record came before it

	fatal   bool // whether its board ended with it, stuck
	verdict atomic.Pointer[Verdict]
}

// Verdict returns nil until the move has been judged.
func (m *Move) Verdict() *Verdict { return m.verdict.Load() }

// Slid returns the event that the move made, as though in the first seat.
func (m *Move) Slid() twenty48.Slid {
	after := m.Board
	return twenty48.Slid{Slide: after.Slide(m.Played), Before: m.Board}
}

// New lists the moves of a match so far, and judges none yet. It leaves the match alone.
func New(match *game.Match) (*Review, error) {
	table, ok := match.State.(twenty48.Table)
	if !ok {
		return nil, ErrUnreviewable
	}
	opening, err := match.Game.Replay(&match.Record, 0)
	if err != nil {
		return nil, err
	}
	movesBySeat, err := collectMoves(opening, &match.Record)
	if err != nil {
		return nil, err
	}
	r := &Review{fourPercent: table.PlayAt(0).Settings.FourPercent}
	for seat, moves := range movesBySeat {
		r.Players = append(r.Players, Player{Name: match.Players[seat], Moves: moves})
		r.queue = append(r.queue, moves...)
	}
	return r, nil
}

// Run judges the moves on every core. It returns when all are done, or within a move of being cancelled.
func (r *Review) Run(ctx context.Context) {
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() { r.work(ctx) })
	}
	workers.Wait()
}

func (r *Review) work(ctx context.Context) {
	for ctx.Err() == nil {
		next := int(r.taken.Add(1)) - 1
		if next >= len(r.queue) {
			return
		}
		move := r.queue[next]
		move.verdict.Store(new(Judge(move.Board, move.Played, r.fourPercent)))
		r.judged.Add(1)
		runtime.Gosched() // with every core busy, a key would otherwise wait for the scheduler's next time slice
	}
}

// Progress returns how many moves have been judged, and how many there are.
func (r *Review) Progress() (judged, total int) { return int(r.judged.Load()), len(r.queue) }

// Marked returns the places in Moves of those that are marked so far.
func (p *Player) Marked() (places []int) {
	for at, move := range p.Moves {
		verdict := move.Verdict()
		if verdict != nil && verdict.Grade.Marked() {
			places = append(places, at)
		}
	}
	return places
}

// Summary adds up verdicts.
type Summary struct {
	Grades [Blunder + 1]int // how many moves earned each

	choices int // the moves that were not forced
	regret  float64
}

// Summary adds up the player's verdicts so far.
func (p *Player) Summary() Summary {
	var summary Summary
	for _, move := range p.Moves {
		verdict := move.Verdict()
		if verdict == nil {
			continue
		}
		summary.Grades[verdict.Grade]++
		if verdict.Grade != Forced {
			summary.choices++
			summary.regret += verdict.Regret
		}
	}
	return summary
}

// halvingRegret is the mean regret that halves the accuracy. BenchmarkAccuracy shows where it puts players.
const halvingRegret = 0.12

// Accuracy runs from 0 to 100, for a player who always chose the best move.
func (s *Summary) Accuracy() float64 {
	meanRegret := s.regret / float64(max(s.choices, 1))
	return 100 * math.Exp2(-meanRegret/halvingRegret)
}
