package store

import (
	"bytes"
	"encoding/gob"
	"os"
	"path/filepath"
)

// cached is the summary of a file, which holds for as long as the file has that stamp.
type cached struct {
	Stamp   stamp
	Summary *summary
}

// cacheFile is what is kept between runs. Its digest comes before it, so that damage cannot pass for a score.
type cacheFile struct {
	Program stamp // of the program that wrote it, since another build may summarise a record differently
	Records map[File]cached
}

func (s *Store) cachePath() string {
	return filepath.Join(s.CacheDir, "summaries-"+digest([]byte(s.Dir)))
}

func programStamp() stamp {
	path, _ := os.Executable() // without it, the stamp is zero
	return stampAt(path)
}

// readCache returns no records if anything at all is wrong.
func (s *Store) readCache() map[File]cached {
	text, _ := os.ReadFile(s.cachePath())
	sum, body, _ := bytes.Cut(text, []byte("\n"))
	var file cacheFile
	isWhole := string(sum) == digest(body) && gob.NewDecoder(bytes.NewReader(body)).Decode(&file) == nil
	if !isWhole || file.Program != programStamp() || file.Records == nil {
		return map[File]cached{}
	}
	return file.Records
}

// writeCache reports nothing, since a failure only costs time at the next start.
func (s *Store) writeCache(records map[File]cached) {
	var body bytes.Buffer
	if s.CacheDir != "" && gob.NewEncoder(&body).Encode(cacheFile{programStamp(), records}) == nil {
		_ = s.writeFile(s.cachePath(), append([]byte(digest(body.Bytes())+"\n"), body.Bytes()...))
	}
}
