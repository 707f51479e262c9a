package screen

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"cellcade/game"
)

// Request asks for a game.
type Request struct {
	Game            *game.Game
	Rules           game.Rules  // nil for those of the config
	Seed            *uint64     // nil for a random one
	Rival           *game.Match // the run to challenge, whose seed and settings replace all the others; or nil
	Daily, Autoplay bool
	New             bool // even if there is one to resume
}

// header describes the new game that a request asks for.
func (e *Env) header(r Request, now time.Time) game.Header {
	const maxSeed = 1e9 // short enough to pass on to a friend
	if r.Rival != nil {
		return r.Rival.ChallengeHeader(e.names(r.Rival.Rules.Seats()), now.Truncate(time.Second))
	}
	rules := cmp.Or(r.Rules, e.Config.Rules[r.Game])
	header := game.Header{
		Game: r.Game.Name, Revision: r.Game.Revision,
		Origin: game.Fresh, Seed: rand.Uint64N(maxSeed), Started: now.Truncate(time.Second),
	}
	if r.Seed != nil {
		header.Origin = game.Seeded
		header.Seed = *r.Seed
	}
	if r.Daily {
		rules = r.Game.New()
		header.Origin = game.Daily
		header.Seed = game.DailySeed(now)
	}
	seats := rules.Seats()
	if r.Autoplay {
		header.Origin = game.Autoplay
		seats = slices.Repeat([]game.Seat{game.Computer}, len(seats))
	}
	header.Players = e.names(seats)
	header.Settings = game.Chosen(rules)
	return header
}

// Play resumes the latest unfinished game that answers the request, or else starts one.
func (e *Env) Play(r Request) {
	header := e.header(r, time.Now())
	if !r.New {
		journal, err := e.Files.Latest(header)
		e.Report(err)
		if journal != nil {
			e.openPlay(journal, session{request: r})
			return
		}
	}
	e.begin(header, session{request: r})
}

// begin opens a new game, or reports why it cannot start.
func (e *Env) begin(header game.Header, s session) {
	match, err := s.request.Game.StartRevision(header)
	if err != nil {
		e.Report(err)
		return
	}
	journal := e.Files.Begin(match)
	if s.request.Rival != nil {
		journal.Rival = s.request.Rival
	}
	e.openPlay(journal, s)
}
