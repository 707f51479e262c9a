package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"cellcade/game"
)

// A game's ledger lists the finished games that have left its index, so that a copy of one is known however
// late it turns up. It grows with every game, so it is a file of its own that start-up does not read.

func (s *Store) ledgerPath(g *game.Game) string { return s.path(scoresDir, g.Name+ledgerExt) }

// readLines returns the lines of a file, or none if it cannot be read.
func readLines(path string) []string {
	text, _ := os.ReadFile(path)
	return splitLines(text)
}

func splitLines(text []byte) (lines []string) {
	for line := range strings.Lines(string(text)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

func joinLines(lines []string) []byte { return []byte(strings.Join(lines, "\n") + "\n") }

// finishedIDs returns every game that is known to have ended.
func (s *Store) finishedIDs(g *game.Game) map[string]bool {
	known, _ := s.readIndex(g) // without an index, the ledger and the replays still tell
	// A file that someone has named need not start with its game's name, and must not be overwritten either.
	replays := s.list(replaysDir, "", recordExt)
	return setOf(slices.Concat(replays, known.Finished, readLines(s.ledgerPath(g))))
}

// hasCounted reports whether a game is in the counts of an index that has been reconciled.
func (ix *index) hasCounted(id string) bool { return ix.ledger[id] || slices.Contains(ix.Finished, id) }

// extendLedger adds the games that the index no longer lists or needs as recent ones. It is called
// once the index has been written, and they leave the index at its next write, so a crash loses none.
func (s *Store) extendLedger(g *game.Game, ix *index) error {
	needed := setOf(last(ix.Finished, recentReplays))
	for _, listed := range ix.Games {
		needed[listed.ID] = true
	}
	retired := slices.DeleteFunc(slices.Clone(ix.Finished), func(id string) bool { return needed[id] })
	if len(retired) == 0 {
		return nil
	}
	path := s.ledgerPath(g)
	earlier, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err // replacing a ledger that cannot be read just now would forget its games
	}
	return s.disk().replace(path, joinLines(append(splitLines(earlier), retired...)))
}
