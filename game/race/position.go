package race

import (
	"slices"

	"cellcade/game"
)

// PlaneID names one plane. Both numbers count from 0.
type PlaneID struct{ Seat, Plane int }

// Plane is one piece on the track.
type Plane struct {
	At      int
	Resting bool // its player sits out their next turn, unless it is stomped first
}

// Position is all that the players can see. A copy can be played on without changing the original.
type Position struct {
	*Course
	planes [game.MaxSeats][MaxPlanes]Plane
	Next   int // whose turn it is, or who won
}

// Move is one way to use a roll.
type Move struct {
	PlaneID
	Roll    int
	From    int
	Landed  int       // where the roll took the plane
	To      int       // where that square then sent it
	Square  Square    // the kind that it landed on, or Plain if a stomp switched that off
	Victims []PlaneID // the rivals' planes that go back to the start
	Home    bool      // whether To is the goal
	Chosen  bool      // whether the player picked it from others, so that it came apart from its roll
}

// Seats returns the number of players.
func (p *Position) Seats() int { return len(p.Settings.Players) }

// Planes returns one player's planes.
func (p *Position) Planes(seat int) []Plane { return p.planes[seat][:p.Settings.Planes] }

// Covered returns the sum of the squares that a player's planes stand on.
func (p *Position) Covered(seat int) (squares int) {
	for _, plane := range p.Planes(seat) {
		squares += plane.At
	}
	return squares
}

// Over reports whether the player in Next has all their planes home.
func (p *Position) Over() bool { return p.Covered(p.Next) == p.Settings.Planes*p.Goal() }

// moves returns what a roll would do for each plane of the player in Next that is not home yet.
func (p *Position) moves(roll int) []Move {
	moves := make([]Move, 0, p.Settings.Planes)
	for i, plane := range p.Planes(p.Next) {
		if plane.At != p.Goal() {
			moves = append(moves, p.plan(PlaneID{p.Next, i}, roll))
		}
	}
	// Planes that all share a square leave nothing to choose.
	isChoice := slices.ContainsFunc(moves, func(m Move) bool { return m.From != moves[0].From })
	if !isChoice {
		return moves[:1]
	}
	return moves
}

func (p *Position) plan(id PlaneID, roll int) Move {
	m := Move{PlaneID: id, Roll: roll, From: p.planes[id.Seat][id.Plane].At}
	m.Landed, m.To = p.walk(m.From, roll)
	m.Square = p.Track[m.Landed]
	if m.Landed != p.Goal() {
		m.Victims = p.rivalsOn(m.Landed)
	}
	if len(m.Victims) > 0 {
		m.To = m.Landed
		m.Square = Plain
	}
	m.Home = m.To == p.Goal()
	return m
}

func (p *Position) rivalsOn(square int) (rivals []PlaneID) {
	for seat := range p.Seats() {
		for i, plane := range p.Planes(seat) {
			if seat != p.Next && plane.At == square {
				rivals = append(rivals, PlaneID{seat, i})
			}
		}
	}
	return rivals
}

// play makes a move and passes the turn on. It returns the seats that sit their turn out.
func (p *Position) play(m Move) (skipped []int) {
	for _, victim := range m.Victims {
		p.planes[victim.Seat][victim.Plane] = Plane{}
	}
	p.planes[m.Seat][m.Plane] = Plane{At: m.To, Resting: m.Square == Rest && p.Settings.Rest == Skip}
	if p.Over() {
		return nil
	}
	for {
		p.Next = (p.Next + 1) % p.Seats()
		planes := p.Planes(p.Next)
		resting := slices.IndexFunc(planes, func(plane Plane) bool { return plane.Resting })
		if resting < 0 {
			return skipped
		}
		planes[resting].Resting = false
		skipped = append(skipped, p.Next)
	}
}
