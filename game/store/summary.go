package store

import (
	"cmp"
	"hash/crc32"
	"slices"
	"time"

	"cellcade/game"
)

// summary is all that tables and totals need of one record, so that it has to be played through only once.
type summary struct {
	Class
	Game     string    `json:"game"`
	File     File      `json:"file"`
	ID       string    `json:"id,omitempty"`       // see gameID; empty if the record was gone before it could be read
	Checksum uint32    `json:"checksum,omitempty"` // of the moves, to tell one ending from another
	HasNonce bool      `json:"has_nonce,omitempty"`
	Seed     uint64    `json:"seed"`
	Started  time.Time `json:"started"`
	Over     bool      `json:"over,omitempty"`
	Retry    bool      `json:"retry,omitempty"`
	Players  []player  `json:"players"`

	Branched        bool `json:"branched,omitempty"` // whether it says which moves it took from another game
	InheritedPoints int  `json:"inherited_points,omitempty"`
	ScoreOnly       bool `json:"score_only,omitempty"` // whether it is made up from an entry in a table
	IsRecord        bool `json:"-"`                    // false in a past or a tombstone
}

// player is how one seat did.
type player struct {
	Name     string  `json:"name"`
	Computer bool    `json:"computer,omitempty"`
	Wins     int     `json:"wins,omitempty"`
	Final    outcome `json:"final"`
	Unaided  outcome `json:"unaided,omitzero"` // before the first help, if there was any
}

type outcome struct {
	Score   int           `json:"score"`
	Figures []game.Figure `json:"figures,omitempty"`
}

func summarise(file File, match *game.Match) *summary {
	s := &summary{
		Class: ClassOf(match), Game: match.Game.Name, File: file, IsRecord: true,
		ID: gameID(match), Checksum: checksum(&match.Record), HasNonce: match.Nonce != "",
		Seed: match.Seed, Started: match.Started, Over: match.Status().Phase == game.Over,
		Retry: match.Origin == game.Retry, Players: playersOf(match), Branched: match.Inherited > 0,
	}
	// The record has been played through before, so its beginnings cannot fail.
	if match.Assisted && match.Unaided != [game.MaxSeats]int{} {
		unaided, _ := match.Game.Replay(&match.Record, match.HelpedAt)
		for seat, p := range playersOf(unaided) {
			s.Players[seat].Unaided = p.Final
		}
	}
	if s.Branched {
		inherited, _ := match.Game.Branch(&match.Record, match.Inherited, match.Players, match.Started)
		s.InheritedPoints = pointsOf(playersOf(inherited))
	}
	return s
}

func checksum(record *game.Record) uint32 {
	var text []byte
	for _, in := range record.Inputs {
		text = in.Append(text)
	}
	return crc32.ChecksumIEEE(game.Input{Tick: record.Ticks}.Append(text))
}

func playersOf(match *game.Match) (players []player) {
	status := match.Status()
	for seat, kind := range match.Seats {
		players = append(players, player{
			Name: match.Players[seat], Computer: kind == game.Computer, Wins: status.Wins[seat],
			Final: outcome{status.Scores[seat], match.Figures(seat)},
		})
	}
	return players
}

// pointsOf adds up the people's scores.
func pointsOf(players []player) (points int) {
	for _, p := range players {
		if !p.Computer {
			points += p.Final.Score
		}
	}
	return points
}

// under returns a copy with another file name. Summaries are shared between scans, and so are never changed.
func (s summary) under(file File) *summary {
	s.File = file
	return &s
}

func ofGame(g *game.Game, all []*summary) []*summary {
	return slices.DeleteFunc(slices.Clone(all), func(s *summary) bool { return s.Game != g.Name })
}

func (s *summary) points() int    { return pointsOf(s.Players) }
func (s *summary) hasEnded() bool { return s.Over || !s.File.isSave() }

func (s *summary) names() (names []string) {
	for _, p := range s.Players {
		names = append(names, p.Name)
	}
	return names
}

func (s *summary) winner() (seat int, ok bool) {
	var status game.Status
	for seat, p := range s.Players[:min(len(s.Players), game.MaxSeats)] {
		status.Wins[seat] = p.Wins
	}
	return status.Winner()
}

// counts returns what the game adds to the totals, the tallies and the statistics.
func (s *summary) counts() (c Counts) {
	if s.hasEnded() && !s.ScoreOnly {
		for _, entry := range s.entries() {
			c.Histories = append(c.Histories, historyOf(entry))
		}
	}
	if s.Autoplay {
		return c
	}
	c.Totals = Totals{Played: 1, Points: max(s.points()-s.InheritedPoints, 0)}
	if s.Over {
		c.Totals.Finished = 1
	}
	// A lone player's win counts at once, and stands even if they then give the game up.
	isAlone := len(s.Players) == 1
	if s.Branched || !s.Over && !isAlone {
		return c
	}
	tally := Tally{Settings: s.Settings, Players: s.names()}
	winner, won := s.winner()
	if won {
		tally.Wins[winner] = 1
	} else {
		tally.Draws = 1
	}
	if won && !s.Players[winner].Computer {
		c.Totals.Won = 1
	}
	if !isAlone {
		c.Tallies = []Tally{tally}
	}
	return c
}

// compareEndings orders the endings of one game from the worst to the best.
// No name or file time decides, so that every machine makes the same choice.
func compareEndings(a, b *summary) int {
	return cmp.Or(
		cmp.Compare(a.points(), b.points()),
		falseFirst(a.IsRecord, b.IsRecord), // which can be watched
		falseFirst(a.Over, b.Over),
		falseFirst(a.hasEnded(), b.hasEnded()),
		cmp.Compare(a.Checksum, b.Checksum),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// entries returns the game's scores, with zeros: one for each person, and another for what they had before any help.
func (s *summary) entries() (entries []Entry) {
	for _, p := range s.Players {
		if p.Computer && !s.Autoplay {
			continue
		}
		entries = append(entries, s.entry(s.Class, p.Name, p.Final))
		if p.Unaided.Score > 0 {
			entries = append(entries, s.entry(s.Unassisted(), p.Name, p.Unaided))
		}
	}
	return entries
}

func (s *summary) entry(class Class, name string, result outcome) Entry {
	entry := Entry{
		Class: class, Name: name, Score: result.Score, Figures: result.Figures, Date: s.Started,
		Replay: s.File.stem(), Unfinished: !s.hasEnded(), File: s.File,
	}
	if !class.Daily {
		return entry
	}
	if date, ok := game.DailyDate(s.Seed); ok {
		entry.Day = date.Format(time.DateOnly)
	}
	return entry
}
