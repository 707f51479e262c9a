package screen

import (
	"image"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// Invitation is a server that is waiting for a guest, or has one.
type Invitation interface {
	// Lines returns the commands that a friend can run to join, the likeliest to work first.
	Lines() []string
	// Fingerprint identifies the host, as the friend's ssh shows it.
	Fingerprint() string
	// Close stops listening and ends the guest's session. It does not wait for either.
	Close()
}

// Link is the connection to a guest's terminal.
type Link interface {
	RoundTrip() time.Duration
	Stalled() bool
}

// Party is all that the host's screens and the guest's share. It lasts from the invitation until the host stops it.
// Once a guest has given a name, they take the second person's seat in every game that has one.
type Party struct {
	Invitation
	host  *Env
	name  string // the guest's; it outlasts a dropped link
	visit *visit // the guest's screen, or nil while they are not connected
	game  *play  // the one that they have a seat in, or nil
}

// guestPerson is which of a game's people the guest is, counting from 0.
const guestPerson = 1

// maxDelay is the longest that the host's keys wait. Beyond it a game would be no fun for either player.
const maxDelay = 150 * time.Millisecond

// hasGuest reports whether a guest has joined, even if their link is down just now.
func (e *Env) hasGuest() bool { return e.party != nil && e.party.name != "" }

// StopHosting ends the invitation, if there is one.
func (e *Env) StopHosting() {
	if e.party != nil {
		e.party.Close()
		e.party = nil
	}
}

// names returns a name for each seat of a new game.
func (e *Env) names(seats []game.Seat) []string {
	names := e.Config.UI.Names(seats)
	if people := live.People(seats); e.hasGuest() && len(people) > guestPerson {
		names[people[guestPerson]] = e.party.name
	}
	return names
}

func (p *Party) hostName() string { return shortName(p.host.names([]game.Seat{game.Human})[0]) }

// absence says why the guest cannot play just now, or nothing if they can.
func (p *Party) absence() string {
	var reason text.Phrase
	switch {
	case p.visit == nil:
		reason = text.LinkDropped
	case p.visit.link.Stalled():
		reason = text.LinkStalled
	case p.visit.Depth() > 1:
		reason = text.PausedBy
	case p.visit.tooSmall:
		reason = text.NeedsRoom
	default:
		return ""
	}
	return reason.With(shortName(p.name))
}

// delay returns how long the host's keys wait where speed matters. The guest sees
// each picture half a round trip late, and their answer takes the other half.
func (p *Party) delay() time.Duration {
	if p.visit == nil {
		return 0
	}
	return min(p.visit.link.RoundTrip(), maxDelay).Truncate(time.Millisecond)
}

// presence says whether a guest is connected, for the menu's header.
func (e *Env) presence(room image.Point) widget.Block {
	switch {
	case !e.hasGuest():
		return widget.Block{}
	case e.party.visit == nil:
		return status(e.Theme.Alert, text.GuestIsAway.With(shortName(e.party.name)), room)
	}
	return status(e.Theme.Good, text.GuestIsHere.With(shortName(e.party.name)), room)
}
