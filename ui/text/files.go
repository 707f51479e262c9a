package text

import (
	"errors"
	"strings"
	"syscall"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
)

var (
	cannotRead   = Phrase{"cannot read %s: %s", "无法读取 %s：%s"}
	badContents  = Phrase{"%s", "文件内容有误（%s）"}
	fileNotSaved = Phrase{"%s is not saved: %s", "%s 还没能保存：%s"}

	// ReadingGames is shown while the cache is rebuilt.
	ReadingGames = Phrase{"Reading past games: %d of %d", "正在读取以往对局：%d / %d"}

	// fileTroubles words the errors that carry no details.
	fileTroubles = []struct {
		err    error
		phrase Phrase
	}{
		{store.ErrBusy, Phrase{"that game is open in another window", "这局游戏已在另一个窗口中打开"}},
		{store.ErrDamaged, Phrase{"it is damaged", "文件已损坏"}},
		{game.ErrNewer, Phrase{"it was written by a newer version of cellcade", "它来自更新版本的 cellcade"}},
		{config.ErrConflict, Phrase{"the change does not go with the rest of the file", "这次更改与文件里的其他设置冲突"}},
		{config.ErrReadOnly, Phrase{"it is read-only", "它是只读文件"}},
		{config.ErrNotAFile, Phrase{"it is not an ordinary file", "它不是普通文件"}},
		{config.ErrTooLarge, Phrase{"it is too large", "文件太大了"}},
		{syscall.ENOSPC, Phrase{"no space left on device", "磁盘已满"}},
		{syscall.EACCES, Phrase{"permission denied", "没有权限"}},
		{syscall.EROFS, Phrase{"read-only file system", "文件系统是只读的"}},
		{syscall.ENOENT, Phrase{"no such file or directory", "文件不存在"}},
	}
)

// Error words an error for a player. It replaces each part that it knows, and leaves the rest as it is.
func Error(err error) string {
	if words, known := wordError(err); known {
		return words
	}
	words := err.Error()
	for _, part := range unwrap(err) {
		words = strings.Replace(words, part.Error(), Error(part), 1)
	}
	return words
}

//nolint:errorlint // Error walks the chain itself, so that it can word each link.
func wordError(err error) (words string, known bool) {
	switch err := err.(type) {
	case *game.SettingError:
		return Glossary{}.Conflict(err), true
	case *store.FileError:
		return cannotRead.With(err.Path, whyUnreadable(err.Err)), true
	case *store.UnsavedError:
		return fileNotSaved.With(err.Name, Error(err.Err)), true
	}
	for _, trouble := range fileTroubles {
		if err == trouble.err {
			return trouble.phrase.String(), true
		}
	}
	return "", false
}

// whyUnreadable words the cause of a [store.FileError]. What a parser says of a file's
// contents exists only in English, so other languages give it as a detail after their own words.
func whyUnreadable(cause error) string {
	_, known := wordError(cause)
	_, fromSystem := errors.AsType[syscall.Errno](cause)
	if known || fromSystem {
		return Error(cause)
	}
	return badContents.With(Error(cause))
}

// unwrap returns the errors that one is made of.
func unwrap(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	inner := errors.Unwrap(err)
	if inner != nil {
		return []error{inner}
	}
	return nil
}
