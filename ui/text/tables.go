package text

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"cellcade/game"
	"cellcade/game/store"
)

var (
	// Daily names the daily games, in the menu and on their tables.
	Daily         = Phrase{"Daily", "每日挑战"}
	assistedTitle = Phrase{"%s (assisted)", "%s（有辅助）"}
	autoplayTitle = Phrase{"%s (autoplay)", "%s（自动演示）"}
	otherSettings = Phrase{"Other settings", "其他设置"}

	modeWithLevel = Phrase{"%s, with the %s computer", "%s，和%s电脑玩"}
	settingIs     = Phrase{"%s %s", "%s %s"}
)

// TableTitle names a score table by its mode, its rival, and any settings that differ from theirs.
func TableTitle(g *game.Game, class store.Class) string {
	if class.Daily {
		return withHelp(class, Daily.String())
	}
	return withHelp(class, settingsTitle(g, class))
}

// BriefTitle is [TableTitle] for a narrow window, or for autoplay. It leaves out the rival and the settings.
func BriefTitle(g *game.Game, mode game.Mode, class store.Class) string {
	return withHelp(class, Of(g).Modes[mode.Name].Title.String())
}

func withHelp(class store.Class, title string) string {
	switch {
	case class.Autoplay:
		return autoplayTitle.With(title)
	case class.Assisted:
		return assistedTitle.With(title)
	}
	return title
}

type titleKey struct {
	game     *game.Game
	settings string
	language language.Tag
}

// titles remembers each title, since working one out checks the settings and the header needs it in every frame.
var titles = map[titleKey]string{}

func settingsTitle(g *game.Game, class store.Class) string {
	key := titleKey{g, class.Settings, current}
	if titles[key] == "" {
		titles[key] = describeSettings(g, class)
	}
	return titles[key]
}

func describeSettings(g *game.Game, class store.Class) string {
	rules, err := g.With(class.Choices(g))
	if err != nil {
		return otherSettings.String()
	}
	var shortest []string
	for _, preset := range presets(g, g.ModeOf(rules)) {
		parts := append([]string{preset.title}, differences(g, rules, preset.choices)...)
		if shortest == nil || len(parts) < len(shortest) {
			shortest = parts
		}
	}
	return strings.Join(shortest, listSeparator.String())
}

// preset is a mode against one rival, and all the settings that it has if no others are changed.
type preset struct {
	title   string
	choices game.Choices
}

func presets(g *game.Game, mode game.Mode) []preset {
	title := Of(g).Modes[mode.Name].Title.String()
	plain := game.Chosen(g.New()).With(mode.Preset)
	if mode.Seating == nil {
		return []preset{{title, plain}}
	}
	against := func(rival game.Opponent) game.Choices { return plain.With(mode.Seating(rival)) }
	rivals := []preset{{ModeWithFriend.With(title), against(game.Friend)}}
	if !mode.HasLevels() {
		return append(rivals, preset{ModeWithComputer.With(title), against(game.Opponent(game.Normal))})
	}
	for _, level := range game.Levels {
		rivals = append(rivals, preset{modeWithLevel.With(title, Word(string(level))), against(game.Opponent(level))})
	}
	return rivals
}

// differences words the settings that bear on a table and are not those of a preset.
func differences(g *game.Game, rules game.Rules, preset game.Choices) (parts []string) {
	chosen := game.Chosen(rules)
	for _, s := range rules.Settings() {
		if !s.Role.SplitsTables() || chosen[s.Name] == preset[s.Name] {
			continue
		}
		if s.Name != "width" && s.Name != "height" {
			parts = append(parts, describeSetting(g, s)...)
			continue
		}
		size := chosen["width"] + "×" + chosen["height"]
		if !slices.Contains(parts, size) {
			parts = append(parts, size)
		}
	}
	return parts
}

// describeSetting words a setting as the set-up form does.
func describeSetting(g *game.Game, s game.Setting) (parts []string) {
	for _, dial := range s.Value.Dials() {
		if dial.Item > 0 && dial.Text == "empty" {
			continue
		}
		value := Word(dial.Text)
		// All drawings have one name, so a checksum tells them apart.
		stored := s.Value.String()
		if strings.Contains(stored, "#") {
			value = fmt.Sprintf("%s #%04x", value, uint16(crc32.ChecksumIEEE([]byte(stored))))
		}
		parts = append(parts, settingIs.With(Of(g).Label(s.Name, dial.Item), value))
	}
	return parts
}
