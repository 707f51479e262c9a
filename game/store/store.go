// Package store keeps the records of games on disk, and works out the scores from them.
//
// Four rules see to it that nothing is lost or counted twice, whatever is killed, renamed, copied or merged.
//
//  1. The records are the only truth. Every figure is worked out from them afresh (see [Store.Scores]).
//     The cache only saves playing through a file again, and can be thrown away.
//  2. A game is known by what is in its record (see gameID), so any number of files may hold it.
//     The best of them counts, once.
//  3. A name never stands for two contents. A [Journal] gives a save a new random name before it
//     appends to it, and another on leaving. Other facts have a file each, which never changes: that a game is
//     deleted, that a seed has been seen, and what an earlier release had counted (see past).
//     So copying one folder into another overwrites nothing that matters. The exception is a save that is open,
//     and so grows under one name. If a copy made during play is put back, the journal writes the game again.
//     But if that happens after a crash, before a scan has renamed the save, the later moves are lost.
//  4. A record is removed only by the player, or once another file, synced to disk, has all of its moves.
//
// Releases before 1.2 knew a game by its file's name, and removed most replays. So the counts start from theirs,
// and an old record adds to them only if they lack it. It is matched by its name, or else by the ID that the
// upgrade found under that name (see oldGames). Four cases leave less to go on, and are best effort:
//
//   - A record was renamed before the upgrade, or pruned and then restored under another name. It is taken for
//     a named game that began in the same second, and has no record.
//   - Two old games have one ID, and a renamed record has the moves of neither. It goes to an unfinished one.
//   - A restored replay is from before there was a list of names. It is taken for one of the games that
//     were counted without a name, if it is old enough and any are left (see past.markUnnamed).
//   - Two pasts share games, and so are from copies of one folder. If a shared game might be counted
//     twice, only the fuller one's counts are used, with the other's known results (see past.repeats).
//
// Locks only keep two windows off one game. Without them, that game would have two endings.
//
// Only [Journal.Flush] is meant for the path from a key to the screen. Whatever waits
// for the disk says so, and screens reach it through a [Background].
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"cellcade/game"
)

// Store is the data folder. It creates nothing until there is something to keep.
type Store struct {
	Dir      string
	CacheDir string // empty to keep no cache
	Games    game.Library

	tidying  sync.Mutex // held while a scan renames saves or tries their locks
	testDisk disk       // nil outside tests
}

// The folders, and the endings of the files in them.
const (
	savesDir   = "saves"
	replaysDir = "replays"
	deletedDir = "deleted"
	seenDir    = "seen"
	pastDir    = "past"
	slotsDir   = "slots"

	recordExt = ".txt"
	ghostExt  = ".ghost"
	lockExt   = ".lock"
	jsonExt   = ".json"
)

// File is a file in the data folder, such as "saves/mine.txt".
type File string

func fileIn(dir, name string) File { return File(dir + "/" + name) }

func (f File) dir() string  { return path.Dir(string(f)) }
func (f File) base() string { return path.Base(string(f)) }
func (f File) isSave() bool { return strings.HasPrefix(string(f), savesDir+"/") }

// stem returns a record's name without its folder and its ending.
func (f File) stem() string { return strings.TrimSuffix(f.base(), recordExt) }

// Path returns where a file is.
func (s *Store) Path(f File) string {
	// Names are read from files too, and must not lead out of the folder.
	return s.Dir + filepath.FromSlash(path.Clean("/"+string(f)))
}

// list returns the files in a folder that have an ending. Hidden ones belong to other programs, or are drafts.
func (s *Store) list(dir, ext string) (files []File) {
	entries, _ := os.ReadDir(filepath.Join(s.Dir, dir)) // a folder that cannot be read is reported on writing
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && strings.HasSuffix(name, ext) && !strings.HasPrefix(name, ".") {
			files = append(files, fileIn(dir, name))
		}
	}
	return files
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// stamp tells whether a file has changed.
type stamp struct {
	Size     int64
	Modified int64 // in nanoseconds since 1970
}

func stampOf(info os.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// stampAt returns the stamp of a file, which is zero if it is missing.
func stampAt(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stampOf(info)
}

// digest returns a short name for some text.
func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

// gameID returns what every record of a game has in common, and no other game has.
// IDs are stored, so the way that they are worked out must never change.
func gameID(match *game.Match) string {
	text := fmt.Appendf(nil, "%s %d %d %q", match.Game.Name, match.Seed, match.Started.Unix(), match.Nonce)
	if match.Nonce != "" {
		return digest(text)
	}
	// An older record has no nonce, so all else that was fixed when it was first saved has to stand in.
	text = fmt.Appendf(text, " %q %q", match.Origin, match.Players)
	stated := game.Choices{}
	for _, setting := range match.Rules.Settings() {
		if value := setting.Value.String(); value != setting.Absent {
			stated[setting.Name] = value
		}
	}
	text = fmt.Appendf(text, " %q ", stated) // which prints them in order
	if len(match.Inputs) > 0 {
		text = match.Inputs[0].Append(text)
	}
	return digest(text)
}
