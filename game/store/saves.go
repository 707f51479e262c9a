package store

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"os"
	"slices"
	"time"

	"cellcade/game"
)

// Save is an unfinished game, as far as its header tells.
type Save struct {
	game.Header
	ID     string
	Class  Class // the table that it is heading for, if it gets no more help
	Played time.Time
	Err    error // why it cannot be read

	matters game.Choices // the settings that a game must have for this one to continue it
}

// maxHeader has room for the largest maze.
const maxHeader = 64 << 10

// Saves lists the unfinished games, latest first, whose IDs start with a prefix.
func (s *Store) Saves(prefix string) iter.Seq[Save] {
	return func(yield func(Save) bool) {
		for _, file := range slices.Backward(s.files(savesDir, prefix)) {
			save := s.describeFile(file.id)
			save.Played = time.Unix(0, file.Modified)
			if save.Origin == game.Autoplay || errors.Is(save.Err, fs.ErrNotExist) {
				continue
			}
			if !yield(save) {
				return
			}
		}
	}
}

func (s *Store) describeFile(id string) Save {
	text, _, err := readText(s.savePath(id), maxHeader)
	if err != nil {
		return Save{ID: id, Err: err}
	}
	header, err := game.ParseHeader(text)
	if err != nil {
		return Save{ID: id, Err: unreadable(s.savePath(id), err)}
	}
	return s.describe(id, header)
}

func (s *Store) describe(id string, header game.Header) Save {
	save := Save{Header: header, ID: id, matters: game.Choices{}}
	rules, err := s.rulesOf(header)
	if err != nil {
		save.Err = unreadable(s.savePath(id), err)
		return save
	}
	save.Class = classOf(rules, header.Origin, header.Origin.Assisted())
	for _, setting := range rules.Settings() {
		// A save from before a setting existed continues any choice of it that shares its table.
		_, stated := header.Settings[setting.Name]
		if stated || setting.Role.SplitsTables() {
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

// Resume claims a save and plays through it. A copy of a finished game is [ErrFinished] or a [*CopyError].
func (s *Store) Resume(id string) (*Journal, error) {
	j := &Journal{ID: id, store: s}
	// On a read-only disk the game can still go on, and Flush will say what is wrong.
	if err := j.claim(); errors.Is(err, ErrBusy) {
		return nil, err
	}
	j.written, _ = os.Stat(j.path(recordExt)) // reading reports a missing file
	match, appendable, err := s.read(j.path(recordExt))
	if err != nil {
		j.release()
		return nil, err
	}
	j.Match = match
	j.inputs = len(match.Inputs)
	j.ticks = match.Ticks
	if s.isFinished(match.Game, id) {
		return nil, cmp.Or(j.discardCopy(), ErrFinished)
	}
	if appendable && j.lock != nil {
		_ = j.openFile() // Flush writes the save afresh if this fails
	}
	rival, err := s.Read(j.path(ghostExt))
	if err == nil && rival.Game == match.Game {
		j.Rival = rival
	}
	return j, nil
}

// Latest resumes the latest save that continues the wanted game, or returns nil.
// The error is for the saves that it had to pass over.
func (s *Store) Latest(want game.Header) (*Journal, error) {
	var problems error
	for save := range s.Saves(want.Game + "-") {
		if !save.Continues(want) {
			problems = errors.Join(problems, save.Err)
			continue
		}
		j, err := s.Resume(save.ID)
		if err == nil && j.Status().Phase != game.Over {
			return j, problems
		}
		if err == nil {
			err = j.Close(false) // a crash left it here, over
		}
		problems = errors.Join(problems, worthTelling(err))
	}
	return nil, problems
}

// worthTelling drops the errors for a save that is rightly passed over.
func worthTelling(err error) error {
	if errors.Is(err, ErrBusy) || errors.Is(err, ErrFinished) {
		return nil
	}
	return err
}

// GiveUp finishes a save, whose score still counts, or removes one that cannot be read. It waits for the disk.
func (s *Store) GiveUp(id string) error {
	j, err := s.Resume(id)
	if fileErr, ok := errors.AsType[*FileError](err); ok {
		_ = os.Remove(s.path(savesDir, id+ghostExt)) // most games have none
		return os.Remove(fileErr.Path)
	}
	if errors.Is(err, ErrFinished) {
		return nil
	}
	if err != nil {
		return err
	}
	return j.Close(true)
}

// Recover closes the games that a crash left open, and clears away copies of finished ones. It waits for the disk.
func (s *Store) Recover() (problems error) {
	for _, id := range slices.Concat(s.list(savesDir, "", lockExt), s.copies()) {
		j, err := s.Resume(id)
		if err == nil {
			err = j.Close(false)
		} else if errors.Is(err, fs.ErrNotExist) {
			// The crash came just before the save was first written, or just after it became a replay.
			for _, ext := range []string{recordExt + draftExt, ghostExt + draftExt, ghostExt} {
				_ = os.Remove(s.path(savesDir, id+ext))
			}
			continue
		}
		problems = errors.Join(problems, worthTelling(err))
	}
	return problems
}

// copies lists the saves of games that have ended before.
func (s *Store) copies() (ids []string) {
	for _, g := range s.Games {
		saves := s.list(savesDir, g.Name+"-", recordExt)
		if len(saves) == 0 {
			continue
		}
		finished := s.finishedIDs(g)
		for _, id := range saves {
			if finished[originalID(id)] {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
