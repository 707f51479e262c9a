package text

import "cellcade/game"

// Choosing a mode and a rival.
var (
	TwoPlayers       = Phrase{"Two players", "双人游戏"}
	OtherMode        = Phrase{"Other mode", "换个玩法"}
	WhoPlays         = Phrase{"%s: who plays?", "%s：谁来玩？"}
	LeftName         = Phrase{"Left player", "左边玩家"}
	RightName        = Phrase{"Right player", "右边玩家"}
	ContinuesHelp    = Phrase{"Goes on with your unfinished game", "接着玩未完成的那一局"}
	FriendOrComputer = Phrase{"With a friend or the computer", "和朋友或电脑玩"}
	TryMode          = Phrase{"Try %s", "试试%s"}
	ModeWithFriend   = Phrase{"%s, with a friend", "%s，和朋友玩"}
	ModeWithComputer = Phrase{"%s, with the computer", "%s，和电脑玩"}
	BestScore        = Phrase{"★ Best %d", "★ 最高分 %d"}
	HintMode         = Phrase{"mode", "模式"}

	gameAndMode = Phrase{"%s · %s", "%s · %s"}
)

// Rivals names each choice of a rival, and says what it is like.
var Rivals = map[game.Opponent]Setting{
	game.Friend:              {Phrase{"A friend, here", "身边的朋友"}, Phrase{"Two people at this keyboard", "两个人共用这个键盘"}},
	game.Opponent(game.Easy): {Phrase{"Easy computer", "简单电脑"}, Phrase{"It makes many mistakes", "它经常出错"}},
	game.Opponent(game.Normal): {
		Phrase{"Normal computer", "普通电脑"}, Phrase{"A fair match once you know the game", "熟悉玩法后势均力敌"},
	},
	game.Opponent(game.Expert): {Phrase{"Expert computer", "高手电脑"}, Phrase{"It is hard to beat", "很难战胜它"}},
}

// OnlyComputer is the rival in a mode that has no levels.
var OnlyComputer = Setting{
	Phrase{"The computer", "电脑"}, Phrase{"Only luck decides, so it has no levels", "全凭运气，所以不分水平"},
}

// GameAndMode names a mode together with its game. A game with one mode goes by its own name.
func GameAndMode(g *game.Game, mode game.Mode) string {
	if len(g.Modes) == 1 {
		return Of(g).Title.String()
	}
	return gameAndMode.With(Of(g).Title, Of(g).Modes[mode.Name].Title)
}
