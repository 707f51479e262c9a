package store

import (
	"os"
	"time"

	"cellcade/game"
)

// summary is all that tables and totals need of one record, so that it has to be played through only once.
type summary struct {
	Class
	ID      string    `json:"id"`
	Seed    uint64    `json:"seed"`
	Started time.Time `json:"started"`
	Over    bool      `json:"over,omitempty"`
	Players []player  `json:"players"`
	// Save is the state of the file that an unfinished game was summarised from. It is zero once the game is finished.
	Save stamp `json:"save,omitzero"`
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

// stamp tells whether a file has changed.
type stamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified"` // in nanoseconds since 1970
}

func stampOf(info os.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

func (s *summary) isFinished() bool { return s.Save == stamp{} }

func summarise(id string, match *game.Match, save stamp) summary {
	status := match.Status()
	s := summary{
		Class: ClassOf(match), ID: id, Seed: match.Seed, Started: match.Started,
		Over: status.Phase == game.Over, Save: save,
	}
	var unaided *game.Match
	if match.Assisted && match.Unaided != [game.MaxSeats]int{} {
		unaided, _ = match.Game.Replay(&match.Record, match.HelpedAt) // the record has been played through before
	}
	for seat, kind := range match.Seats {
		p := player{Name: match.Players[seat], Computer: kind == game.Computer, Wins: status.Wins[seat]}
		p.Final = outcome{status.Scores[seat], match.Figures(seat)}
		if unaided != nil {
			p.Unaided = outcome{match.Unaided[seat], unaided.Figures(seat)}
		}
		s.Players = append(s.Players, p)
	}
	return s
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
		Class: class, Name: name, Score: result.Score, Figures: result.Figures,
		Date: s.Started, Replay: s.ID, Unfinished: !s.isFinished() && !s.Over,
	}
	if !class.Daily {
		return entry
	}
	if date, ok := game.DailyDate(s.Seed); ok {
		entry.Day = date.Format(time.DateOnly)
	}
	return entry
}

func (s *summary) winner() (seat int, ok bool) {
	var status game.Status
	for seat, p := range s.Players[:min(len(s.Players), game.MaxSeats)] {
		status.Wins[seat] = p.Wins
	}
	return status.Winner()
}
