package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cellcade/game"
)

// A daily game ranks only while nobody here has seen its seed played. Each day of each game has a file that
// names the games with its seed, which other running copies see at once and which outlasts their replays.

func (s *Store) seenPath(match *game.Match) string {
	return s.path(dailyDir, fmt.Sprint(match.Game.Name, "-", match.Seed, recordExt))
}

// seenIn returns the games that have been played or watched with a match's seed.
func (s *Store) seenIn(match *game.Match) []string { return readLines(s.seenPath(match)) }

// noteSeed remembers a game whose seed is that of some day's daily game.
func (s *Store) noteSeed(match *game.Match, id string) error {
	_, isDaily := game.DailyDate(match.Seed)
	seen := s.seenIn(match)
	id = originalID(id)
	if !isDaily || slices.Contains(seen, id) {
		return nil
	}
	return s.replaceUnsynced(s.seenPath(match), joinLines(append(seen, id)))
}

// NoteWatched remembers that the record in a file is being shown, since that rehearses a daily game with its seed.
func (s *Store) NoteWatched(match *game.Match, path string) error {
	return s.noteSeed(match, strings.TrimSuffix(filepath.Base(path), recordExt))
}

// checkRehearsal makes a daily game assisted from here on if any other game with its seed has been seen.
func (j *Journal) checkRehearsal() {
	if j.Origin != game.Daily || j.Assisted {
		return
	}
	isOther := func(id string) bool { return id != originalID(j.ID) }
	if slices.ContainsFunc(j.store.seenIn(j.Match), isOther) {
		j.markRehearsed()
	}
}

func (j *Journal) markRehearsed() {
	if j.written != nil {
		j.Apply(game.Input{Action: game.Rehearsed})
		return
	}
	// The header has not been written yet, so it can still say so.
	j.Origin = game.Retry
	j.Assisted = true
	j.Unaided = [game.MaxSeats]int{}
}

// hasSeed reports whether any game that is still listed, or any daily game at all, had a seed.
func (b *Scoreboard) hasSeed(seed uint64) bool {
	return slices.Contains(b.Days, seed) || slices.ContainsFunc(b.games, func(s summary) bool { return s.Seed == seed })
}

// FirstTry returns the first person's score in the earliest try at the daily game with a seed.
func (b *Scoreboard) FirstTry(seed uint64) (Entry, bool) {
	first := firstTry(b.games, seed)
	if first == nil || len(first.entries()) == 0 {
		return Entry{}, false
	}
	return first.entries()[0], true
}

func firstTry(games []summary, seed uint64) (first *summary) {
	for i, s := range games {
		if s.Daily && s.Seed == seed && (first == nil || s.Started.Before(first.Started)) {
			first = &games[i]
		}
	}
	return first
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
