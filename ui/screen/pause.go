package screen

import (
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/text"
)

func (p *play) showPauseMenu() { p.offer(text.Paused, p.pauseOptions) }

func (p *play) pauseOptions() []option {
	keys := p.keyboard().keymap().Keys
	options := []option{{text.Resume.String(), func() {}, keys(config.Pause)}}
	for _, control := range p.match.Rules.Controls() {
		if control.Solo == "" && len(p.match.People) > 0 && p.card == nil && len(p.waiting) == 0 {
			act := func() { p.act(control.Action, p.keyboard().people, time.Now()) }
			options = append(options, option{label: text.Action(control.Action), do: act})
		}
	}
	if p.seatsGuest() {
		options = append(options, option{label: text.StopHosting.String(), do: p.StopHosting})
	}
	return append(options,
		option{text.Restart.String(), p.confirmRestart, keys(config.Restart)},
		option{text.Help.String(), p.help, keys(config.Help)},
		option{label: text.Settings.String(), do: p.settings},
		option{text.SaveAndLeave.String(), p.confirmLeave, keys(config.Leave)},
	)
}

// settings opens the Settings screen over the pause menu, so that the game does not start again by surprise.
func (p *play) settings() {
	p.showPauseMenu()
	p.showSettings(p.match.Game, p.match.Game.ModeOf(p.match.Rules))
}

func (p *play) confirmRestart() {
	if p.match.InProgress() {
		p.ask(text.AskRestart.String(), p.restart)
	} else {
		p.restart()
	}
}

// restart keeps the settings and the players, and the seed only if this session asked for it.
func (p *play) restart() {
	header := p.header(p.request, time.Now())
	header.Settings = p.match.Settings
	header.Players = p.match.Players
	if !slices.Equal(p.listedNames, p.Config.UI.Players) || p.seatsGuest() {
		header.Players = p.names(p.match.Seats) // they may have changed since the game began
	}
	header.First = p.match.NextFirst()
	next := session{request: p.request, isRematch: len(p.waiting) == 0, wins: p.winsSoFar()}
	p.givenUp = true
	p.Pop()
	p.begin(header, next)
}

// winsSoFar returns how many of the session's matches each seat has won, with this one if it is over.
func (p *play) winsSoFar() [game.MaxSeats]int {
	wins, status := p.wins, p.match.Status()
	if winner, ok := status.Winner(); ok && status.Phase == game.Over {
		wins[winner]++
	}
	return wins
}

func (p *play) confirmLeave() {
	switch {
	case p.match.SaveError != nil:
		p.ask(text.AskLeaveUnsaved.String(), p.Pop)
	case len(p.match.People) > 1 && p.match.Status().Phase != game.Over:
		p.ask(text.AskLeave.String(), p.Pop)
	default:
		p.Pop()
	}
}

// toMenu leaves for the menu, even from a game that was named on the command line.
func (p *play) toMenu() {
	p.Pop()
	if p.Depth() == 0 {
		p.menuOn(p.match.Game)
	}
}
