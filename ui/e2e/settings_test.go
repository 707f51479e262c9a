//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheEditorOutlivesCtrlCAndMayHaveASpaceInItsPath(t *testing.T) {
	const script = `#!/bin/sh
trap 'echo interrupted' INT
echo editing
until read line; do :; done
for file; do :; done
echo "$line" > "$file"
`
	editor := filepath.Join(t.TempDir(), "my editor")
	newUser(t).check(os.WriteFile(editor, []byte(script), 0o700))
	for _, command := range []string{editor, `"` + editor + `" --wait`} {
		s := newUser(t, "EDITOR="+command).play("config edit")
		s.see("editing").send(ctrlC).see("interrupted").send("snake.speed = 0\n").see("from 1 to 60")
		if status := s.ended(); status != 2 {
			t.Errorf("%s: status %d", command, status)
		}
	}
}
