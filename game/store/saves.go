package store

import (
	"errors"
	"io/fs"
	"slices"
	"time"

	"cellcade/game"
)

// Save is an unfinished game, as far as its header tells.
type Save struct {
	game.Header
	File   File
	Class  Class // the table that it is heading for, if it gets no more help
	Played time.Time
	Err    error // why it cannot be read

	matters game.Choices // the settings that a game must have for this one to continue it
}

// maxHeader has room for the largest maze.
const maxHeader = 64 << 10

// Saves lists the unfinished games, latest first.
func (s *Store) Saves() (saves []Save) {
	for _, file := range s.list(savesDir, recordExt) {
		save := s.describeFile(file)
		if save.Origin != game.Autoplay && !errors.Is(save.Err, fs.ErrNotExist) {
			saves = append(saves, save)
		}
	}
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Played.Compare(a.Played) })
	return saves
}

func (s *Store) describeFile(file File) Save {
	played := time.Unix(0, stampAt(s.Path(file)).Modified)
	text, err := readText(s.Path(file), maxHeader)
	if err != nil {
		return Save{File: file, Played: played, Err: err}
	}
	header, err := game.ParseHeader(text)
	if err != nil {
		return Save{File: file, Played: played, Err: unreadable(s.Path(file), err)}
	}
	return s.describe(file, header, played)
}

func (s *Store) describe(file File, header game.Header, played time.Time) Save {
	save := Save{Header: header, File: file, Played: played, matters: game.Choices{}}
	rules, err := s.rulesOf(header)
	if err != nil {
		save.Err = unreadable(s.Path(file), err)
		return save
	}
	save.Class = classOf(rules, header.Origin, header.Origin.Assisted())
	for _, setting := range rules.Settings() {
		// A save from before a setting existed continues any choice of it that shares its table.
		_, stated := header.Settings[setting.Name]
		if setting.Role.SplitsTables() || stated && setting.Role != game.Unused {
			save.matters[setting.Name] = setting.Value.String()
		}
	}
	return save
}

func (s *Store) rulesOf(header game.Header) (game.Rules, error) {
	g, err := s.Games.GameOf(header)
	if err != nil {
		return nil, err
	}
	return g.RulesOf(header)
}

// Continues reports whether the save is what someone asking for that game would want instead of a
// new one. It has the same settings, and is a day's game or a challenge to the same run if they ask for that.
func (s *Save) Continues(want game.Header) bool {
	if s.Err != nil || s.Game != want.Game {
		return false
	}
	for name, value := range s.matters {
		if want.Settings[name] != value {
			return false
		}
	}
	switch want.Origin {
	case game.Fresh:
		return !s.Origin.IsDaily()
	case game.Daily:
		return s.Origin.IsDaily() && s.Seed == want.Seed
	case game.Challenge:
		return s.Origin == game.Challenge && s.RivalSum == want.RivalSum
	}
	return false
}

// resume plays through a save and claims its game.
func (s *Store) resume(file File) (*Journal, error) {
	seen := stampAt(s.Path(file))
	match, err := s.Replay(file)
	if err != nil {
		return nil, err
	}
	j := &Journal{
		Match: match, ID: gameID(match), store: s, inputs: len(match.Inputs), ticks: match.Ticks,
		save: file, stamp: seen,
	}
	j.lock, err = s.tryLock(lockFile(j.ID))
	if err != nil {
		return nil, err
	}
	s.upgradeGhost(file, j.ID)
	if rival, err := s.Replay(ghostFile(j.ID)); err == nil && rival.Game == match.Game {
		j.Rival = rival
	}
	return j, nil
}
