package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"cellcade/game"
)

// A game is unassisted only while nobody here has seen what its seed brings. Where that can matter, each game
// with the seed leaves a mark, which other running copies see at once and which outlasts the game's deletion.

func marksDir(match *game.Match) string {
	return fmt.Sprint(seenDir, "/", match.Game.Name, "-", match.Seed)
}

// MarkSeen notes that a game is being played or shown, since that rehearses any other with its seed.
// It does so only if the seed is that of a daily game, or is taken from an unfinished one.
func (s *Store) MarkSeen(match *game.Match) error {
	_, isDaily := game.DailyDate(match.Seed)
	hasSeed := func(save Save) bool { return save.Seed == match.Seed && !save.Origin.Assisted() }
	showsLuck := match.Origin.Assisted() && slices.ContainsFunc(s.Saves(), hasSeed)
	path := s.Path(fileIn(marksDir(match), gameID(match)))
	if !isDaily && !showsLuck || exists(path) {
		return nil
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return os.WriteFile(path, nil, 0o600)
}

// checkRehearsal makes a game assisted from here on if any other game with its seed has been seen.
func (j *Journal) checkRehearsal() {
	if j.Assisted || j.Status().Phase == game.Over {
		return
	}
	isOther := func(mark File) bool { return mark.base() != j.ID }
	if slices.ContainsFunc(j.store.list(marksDir(j.Match), ""), isOther) || j.store.hasOldMark(j.Match) {
		j.markRehearsed()
	}
}

func (j *Journal) markRehearsed() {
	if j.save != "" || !j.Origin.IsDaily() {
		j.Apply(game.Input{Action: game.Rehearsed})
		return
	}
	// The header has not been written yet, so it can still say so.
	j.Origin = game.Retry
	j.Assisted = true
	j.Unaided = [game.MaxSeats]int{}
}

// hasSeed reports whether any game, even a deleted one, had a seed.
func (b *Scoreboard) hasSeed(seed uint64) bool {
	had := func(known *knownGame) bool { return known.best.Seed == seed }
	return slices.Contains(b.Days, seed) || slices.ContainsFunc(b.games, had)
}

// FirstTry returns the first person's score in the first try at the daily game with a seed, unless that is deleted.
func (b *Scoreboard) FirstTry(seed uint64) (Entry, bool) {
	var first *knownGame
	for _, known := range b.games {
		isTry := known.best.Daily && known.best.Seed == seed
		// A wrong clock can date a retry before the try that ranked.
		if isTry && (first == nil || first.best.Retry && !known.best.Retry) {
			first = known
		}
	}
	if first == nil || first.deleted || len(first.best.entries()) == 0 {
		return Entry{}, false
	}
	entry := first.best.entries()[0]
	entry.game = first
	return entry, true
}

// daysPlayed returns the seeds of the daily games that have been played and not deleted, in order.
func daysPlayed(games []*knownGame, pasts []*past) []uint64 {
	days := map[uint64]bool{}
	for _, p := range pasts {
		for _, seed := range p.Days {
			days[seed] = true
		}
	}
	for _, known := range games {
		if known.best.Daily && known.deleted {
			delete(days, known.best.Seed)
		}
	}
	for _, known := range games {
		if known.best.Daily && !known.deleted {
			days[known.best.Seed] = true
		}
	}
	return slices.Sorted(maps.Keys(days))
}

// Streak returns how many days running the daily game has been played, up to the day of a seed.
// If that day's has not been played yet, the streak that it would carry on still stands.
func (c *Counts) Streak(seed uint64) (days int) {
	date, _ := game.DailyDate(seed)
	if !slices.Contains(c.Days, seed) {
		date = date.AddDate(0, 0, -1)
	}
	for slices.Contains(c.Days, game.DailySeed(date)) {
		days++
		date = date.AddDate(0, 0, -1)
	}
	return days
}
