package text

import "cellcade/game"

// Choosing a mode and a rival.
var (
	TwoPlayers       = Phrase{"Two players", "双人游戏"}
	OtherMode        = Phrase{"Other mode", "换个玩法"}
	AFriend          = Phrase{"With a friend", "和朋友玩"}
	TheComputer      = Phrase{"With the computer", "和电脑玩"}
	ModeWithFriend   = Phrase{"%s, with a friend", "%s，和朋友玩"}
	ModeWithComputer = Phrase{"%s, with the computer", "%s，和电脑玩"}
	ComputersLevel   = Phrase{"The computer's level", "电脑的水平"}
	BestScore        = Phrase{"★ Best %d", "★ 最高分 %d"}
	HintMode         = Phrase{"mode", "模式"}

	gameAndMode = Phrase{"%s · %s", "%s · %s"}
)

// LevelTitles names each level in a menu.
var LevelTitles = map[game.Level]Phrase{
	game.Easy:   {"Easy", "简单"},
	game.Normal: {"Normal", "普通"},
	game.Expert: {"Expert", "高手"},
}

// GameAndMode names a mode together with its game. A game with one mode goes by its own name.
func GameAndMode(g *game.Game, mode game.Mode) string {
	if len(g.Modes) == 1 {
		return Of(g).Title.String()
	}
	return gameAndMode.With(Of(g).Title, Of(g).Modes[mode.Name].Title)
}
