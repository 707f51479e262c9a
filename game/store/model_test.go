package store

import (
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// version is a game as one file has it, or as it is held in memory.
type version struct {
	*game.Match
	finished bool
}

// snapshot returns a game as it stands.
func snapshot(match *game.Match, givenUp bool) version {
	copied := must(twenty48.Game.Replay(&match.Record, match.Steps()))
	return version{copied, givenUp || match.Status().Phase == game.Over}
}

func (v version) score() int { return v.Status().Scores[0] }

// scoreIn returns the score for the assisted table, or for the other.
func (v version) scoreIn(assisted bool) int {
	switch {
	case v.Assisted == assisted:
		return v.score()
	case v.Assisted:
		return v.Unaided[0]
	}
	return 0
}

// isOvertakenBy reports whether a version is only an earlier state of another.
func (v version) isOvertakenBy(other version) bool {
	isBeginning := len(v.Inputs) <= len(other.Inputs) && slices.Equal(v.Inputs, other.Inputs[:len(v.Inputs)])
	return v.Nonce == other.Nonce && !v.finished && isBeginning
}

// model is what a data folder should hold. It knows nothing of files, and a game by its nonce.
type model struct {
	versions []version
	deleted  []string
}

// with returns the model with more versions in it.
func (m model) with(versions ...version) model {
	m.versions = slices.Clone(m.versions)
	for _, v := range versions {
		isKnown := func(old version) bool {
			return v.isOvertakenBy(old) || old.Nonce == v.Nonce && old.finished && slices.Equal(old.Inputs, v.Inputs)
		}
		if !slices.ContainsFunc(m.versions, isKnown) {
			m.versions = slices.DeleteFunc(m.versions, func(old version) bool { return old.isOvertakenBy(v) })
			m.versions = append(m.versions, v)
		}
	}
	return m
}

func (m model) merged(other model) model {
	m.deleted = slices.Concat(m.deleted, other.deleted)
	return m.with(other.versions...)
}

// best returns the versions of each game that have its highest score, unless it is deleted.
func (m model) best() map[string][]version {
	best := map[string][]version{}
	for _, v := range m.versions {
		switch others := best[v.Nonce]; {
		case slices.Contains(m.deleted, v.Nonce):
		case others == nil || v.score() > others[0].score():
			best[v.Nonce] = []version{v}
		case v.score() == others[0].score():
			best[v.Nonce] = append(others, v)
		}
	}
	return best
}

func (m model) unfinished() (count int) {
	for _, v := range m.versions {
		if !v.finished && !slices.Contains(m.deleted, v.Nonce) {
			count++
		}
	}
	return count
}
