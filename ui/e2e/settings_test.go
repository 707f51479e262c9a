//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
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
		status := s.ended()
		if status != 2 {
			t.Errorf("%s: status %d", command, status)
		}
	}
}

func TestSettingsAreStillSoTheNextDay(t *testing.T) {
	const (
		enter, up, down, right = "\r", "\x1b[A", "\x1b[B", "\x1b[C"
		esc                    = "\x1b[27u" // in this form it cannot run into the next key
		toSnake                = "\x1b[H" + down + down
		openSettings           = "\x1b[F" + up + enter
	)
	for locale, words := range map[string]struct{ quit, who, speed, theme, light string }{
		"en_GB.UTF-8": {"Quit", "who plays?", "Speed", "Theme", "light"},
		"zh_CN.UTF-8": {"退出", "谁来玩？", "速度", "主题", "浅色"},
	} {
		t.Run(locale, func(t *testing.T) {
			u := newUser(t, "LANG="+locale)
			s := u.play("").see(words.quit).send(down + enter).see(words.who)
			s.send(down + enter + "Zoë" + enter + down + enter + "李雷" + enter + "\x1b[H" + enter)
			s.until("the game", func() bool { return !s.shows(words.who) }).see("Zoë").see("李雷").quit(ctrlC)

			s = u.play("").see(words.quit).send(toSnake + "e").see(words.speed + " ‹ 8 ›")
			s.send(down + down + "12" + esc).see(words.quit)
			s.send(openSettings).see(words.theme).send(right + right).see(words.light)
			s.send(esc).see(words.quit).quit(ctrlC)

			file, err := os.ReadFile(filepath.Join(u.home, ".config/cellcade/config.toml"))
			u.check(err)
			const want = `[ui]
players = ["Zoë", "李雷", "Player 3", "Player 4"]
theme = "light"

[snake]
speed = 12
`
			if string(file) != want {
				t.Errorf("the file is\n%s", file)
			}

			s = u.play("").see(words.quit).send(openSettings).see(words.light).see("Zoë").send(esc).see(words.quit)
			s.send(toSnake + "e").see(words.speed + " ‹ 12 ›").send(esc).see(words.quit)
			s.send("2").see("Zoë").see("李雷").quit(ctrlC)
		})
	}
}

func TestTheLanguageFollowsTheLocaleWhereChineseCanBeShown(t *testing.T) {
	for env, want := range map[string]string{
		"LANG=zh_CN.UTF-8":                       "退出",
		"LANG=en_US.UTF-8 LANGUAGE=zh_CN:en":     "退出",
		"LANG=zh_CN.UTF-8 RUNEWIDTH_EASTASIAN=1": "退出",
		"LANG=zh_CN.UTF-8 LC_MESSAGES=C":         "Quit",
		"LANG=zh_CN.UTF-8 TERM=linux":            "Quit",
		"LANG=zh_CN.UTF-8 LANGUAGE=fr:zh_CN":     "退出",
		"LANG=zh_CN.UTF-8 LANGUAGE=fr":           "退出",
		"LANG=zh_CN.UTF-8 LANGUAGE=en:zh_CN":     "Quit",
		"LANG=zh_CN.GBK":                         "Quit",
	} {
		newUser(t, strings.Fields(env)...).play("").see(want).quit(ctrlC)
	}
	newUser(t).play("--set ui.language=zh").see("退出").quit(ctrlC)
	newUser(t, "LANG=zh_CN.UTF-8").play("--set ui.language=en").see("Quit").quit(ctrlC)
}
