package ui

import (
	"math/rand/v2"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/text"
)

// Request asks for a game.
type Request struct {
	Game            *game.Game
	Seed            *uint64 // nil for a random one
	Daily, Autoplay bool
	New             bool // even if there is one to resume
}

func (a *App) header(r Request) game.Header {
	rules, now := a.config.Rules[r.Game], time.Now()
	// Seeds stay short enough to pass on to a friend.
	header := game.Header{Game: r.Game.Name, Origin: game.Fresh, Seed: rand.Uint64N(1e9), Started: now.Truncate(time.Second)}
	if r.Seed != nil {
		header.Origin, header.Seed = game.Seeded, *r.Seed
	}
	if year, month, day := now.UTC().Date(); r.Daily {
		rules, header.Origin, header.Seed = r.Game.New(), game.Daily, uint64(year*10000+int(month)*100+day)
	}
	seats := rules.Seats()
	if r.Autoplay {
		header.Origin, seats = game.Autoplay, slices.Repeat([]game.Seat{game.Computer}, len(seats))
	}
	header.Players, header.Settings = a.config.UI.Names(seats), game.Chosen(rules)
	return header
}

// Play resumes the latest unfinished game that answers the request, or else starts one.
func (a *App) Play(r Request) {
	header := a.header(r)
	if !a.disk.settled() {
		return
	}
	if !r.New {
		journal, err := a.disk.Latest(header)
		if a.report(err); journal != nil {
			a.open(journal).request = r
			return
		}
	}
	a.begin(r.Game, header).request = r
}

func (a *App) begin(g *game.Game, header game.Header) *play {
	match, err := g.Start(header)
	if err != nil {
		panic(err) // settings are checked wherever they are set
	}
	return a.open(a.disk.Begin(match))
}

func (a *App) open(journal *store.Journal) *play {
	p := a.newPlay(journal)
	a.push(p)
	if p.Period() > 0 {
		p.pause()
	}
	return p
}

func (p *play) pause() {
	keys := p.keys.Keys
	options := []option{{"Resume", func() {}, keys(config.Pause)}}
	for _, control := range p.Rules.Controls() {
		if control.Solo == "" && len(p.people) > 0 && p.card == nil {
			options = append(options, option{text.Action(control.Action), func() { p.act(control.Action, config.Anyone, time.Now()) }, nil})
		}
	}
	p.app.offer("Paused", append(options,
		option{"Restart", p.confirmRestart, keys(config.Restart)},
		option{"Help", func() { p.app.showHelp(p.Game, p.Rules) }, keys(config.Help)},
		option{"Save and leave", p.confirmLeave, keys(config.Leave)},
	))
}

func (p *play) inProgress() bool { return len(p.Inputs) > 0 && p.Status().Phase != game.Over }

func (p *play) confirmRestart() {
	if p.inProgress() {
		p.app.ask("Give up this game and start again?", p.restart)
	} else {
		p.restart()
	}
}

// restart keeps the settings and the players, and the seed only if this sitting asked for it.
func (p *play) restart() {
	a, header := p.app, p.app.header(p.request)
	header.Settings, header.Players = p.Settings, p.Players
	rounds := p.roundsSoFar()
	a.disk.later(func() error { return p.Close(true) })
	a.drop()
	next := a.begin(p.Game, header)
	next.request, next.rounds = p.request, rounds
}

func (p *play) roundsSoFar() [game.MaxSeats]int {
	rounds := p.rounds
	for seat, wins := range p.Status().Wins {
		rounds[seat] += wins
	}
	return rounds
}

func (p *play) confirmLeave() {
	if len(p.people) > 1 && p.Status().Phase != game.Over {
		p.app.ask("Leave this game? It will be here when you come back.", p.leave)
	} else {
		p.leave()
	}
}

func (p *play) leave() {
	if p.app.pop(); !p.app.quit {
		p.app.disk.later(func() error { return p.Close(false) })
	}
}

func (p *play) toMenu() {
	p.app.ensureMenu()
	p.leave()
}
