package ui

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// checkEveryRow goes down a form, and fails if any row or its help is cut or is in the wrong language.
func (r *rig) checkEveryRow(lang string) {
	r.t.Helper()
	for range 22 {
		if strings.Contains(r.text(), "…") || lang == "zh" && r.englishWord() != "" {
			r.t.Fatalf("something is cut or not translated:\n%s", r.text())
		}
		r.press("down")
	}
}

func TestEveryFormFitsTheSmallestWindowInBothLanguages(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		r := configured(t, "", "ui.language="+lang)
		r.UseLanguage()
		r.resize(40, 16)
		for range games.All {
			r.press("e")
			r.checkEveryRow(lang)
			r.press("esc down")
		}
		r.press("end up enter")
		r.checkEveryRow(lang)
		r.press("end up enter")
		for range config.KeyTables {
			r.checkEveryRow(lang)
			r.press("right")
		}
	}
}

func TestEverySettingsHelpFitsUnderItsForm(t *testing.T) {
	const width, rows = 36, 3
	t.Cleanup(func() { text.Use(language.English) })
	for _, tag := range []language.Tag{language.English, language.SimplifiedChinese} {
		text.Use(tag)
		for _, g := range games.Library() {
			for _, setting := range g.New().Settings() {
				help := text.Of(g).FieldHelp(setting)
				if setting.Role == game.Unused {
					help = text.UnusedHere.With(help)
				}
				if len(widget.Wrap(help, width)) > rows {
					t.Errorf("%s.%s: %q is too long", g.Name, setting.Name, help)
				}
			}
		}
	}
}

func TestNoScreenOfTheTourHasEnglishInChinese(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {40, 16}} {
		inBubble(t, fmt.Sprint(size), func(t *testing.T) {
			r := newRig(t, xterm, t.TempDir(), "ui.language=zh")
			r.UseLanguage()
			defer text.Use(language.English)
			r.window.size = size
			r.canvas.Reset()
			tour(r, func(name string) {
				word := r.englishWord()
				if word != "" {
					t.Errorf("%s has %q:\n%s", name, word, r.text())
				}
			})
		})
	}
}

// englishWord returns a word on the screen that is in English and is not the name of a key or a file.
func (r *rig) englishWord() string {
	names := regexp.MustCompile(`Esc|Delete|Ctrl|Tab|Home|End|base16|themes|cellcade`)
	return regexp.MustCompile(`[A-Za-z][a-z]{2,}`).FindString(names.ReplaceAllString(r.text(), ""))
}
