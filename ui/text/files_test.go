package text

import (
	"errors"
	"syscall"
	"testing"

	"golang.org/x/text/language"

	"cellcade/game/store"
)

func TestAnUnreadableFileIsExplainedInChinese(t *testing.T) {
	Use(language.SimplifiedChinese)
	defer Use(language.English)
	for cause, want := range map[error]string{
		syscall.EACCES:                  "无法读取 a.txt：没有权限",
		store.ErrDamaged:                "无法读取 a.txt：文件已损坏",
		errors.New("line 3 is damaged"): "无法读取 a.txt：文件内容有误（line 3 is damaged）",
	} {
		if got := Error(&store.FileError{Path: "a.txt", Err: cause}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
