package tiles

import (
	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/ui/text"
)

// withBoard adds the settings of a 2048 board, which the duel has too.
func withBoard(settings map[string]text.Setting) map[string]text.Setting {
	settings["width"] = text.Setting{Label: text.WidthLabel, Help: text.Phrase{"Tiles across", "每行的方块数"}}
	settings["height"] = text.Setting{Label: text.HeightLabel, Help: text.Phrase{"Tiles down", "每列的方块数"}}
	settings["target"] = text.Setting{
		Label: text.Phrase{"Target", "目标"},
		Help:  text.Phrase{"The tile to aim for; auto is 2048, or less on a small board", "要合成的方块；自动即 2048，小棋盘上更低"},
	}
	settings["start_tiles"] = text.Setting{
		Label: text.Phrase{"Start tiles", "开局方块"}, Help: text.Phrase{"Tiles on the opening board", "开局时棋盘上的方块数"},
	}
	settings["four_percent"] = text.Setting{
		Label: text.Phrase{"Chance of a 4", "出 4 的概率"},
		Help:  text.Phrase{"How many new tiles in a hundred are 4s", "新方块是 4 的百分比"},
	}
	settings["undo"] = text.Setting{
		Label: text.Phrase{"Undo", "撤销次数"},
		Help:  text.Phrase{"Moves that can be taken back; 0 turns undo off", "可撤销的步数；0 为不能撤销"},
	}
	return settings
}

var _ = text.Register(twenty48.Game.Name, text.Game{
	Title:   text.Phrase{"2048", "2048"},
	Tagline: text.Phrase{"Slide, merge, double", "滑动、合并、翻倍"},
	About: text.Phrase{
		"Slide all the tiles one way. Equal neighbours merge and add to your score, then a new tile appears. " +
			"Make the target tile to win, and play on for as long as you can move. " +
			"A game that used undo or a tip is listed as assisted.",
		"把所有方块滑向一边。相邻的相同数字会合并并计入得分，随后出现一个新方块。" +
			"合成目标方块即获胜，之后只要还能移动就可以继续。用过撤销或提示的对局记为“有辅助”。",
	},
	Modes: map[string]text.Mode{
		"classic": {Title: text.Classic, Line: text.Phrase{"Join the tiles to make 2048", "合并方块，凑出 2048"}},
		"coach": {
			Title: coachLabel,
			Line:  text.Phrase{"Every move is judged as you play", "每走一步都有点评"},
			About: text.Phrase{
				"Slide the tiles and merge equal neighbours, as in the classic game. After each move the coach " +
					"says how safe each direction was, from 0 to 100, and what was wrong with a poor one. " +
					"Undo it to try again. A coached game is listed as assisted.",
				"和经典玩法一样滑动方块、合并相同的数字。每走一步，教练都会给出当时四个方向的安全度（0 到 100），" +
					"并指出不好的着法错在哪里。可以撤销后再试。有教练的对局记为“有辅助”。",
			},
		},
	},
	Settings: withBoard(map[string]text.Setting{
		"coach": {
			Label: coachLabel,
			Help:  text.Phrase{"Judge each move as it is made; the game counts as assisted", "每走一步都给出点评；对局记为有辅助"},
		},
	}),
	Measures: map[game.Measure]text.Phrase{game.BestTile: {"Best tile", "最大方块"}},
	Actions:  map[game.Action]text.Phrase{twenty48.Redo: {"redo", "重做"}},
	Faults: map[game.Fault]text.Phrase{
		twenty48.TargetTooHigh: {
			"%[1]s must be at most %[2]s, the highest tile on a %[3]sx%[4]s board",
			"%[1]s最多是 %[2]s，这是 %[3]sx%[4]s 棋盘上最大的方块",
		},
	},
})

// Around a 2048 board. Tiles are passed as strings, since they are written without separators.
var (
	firstGoal     = text.Phrase{"Join the tiles to make %s", "合并方块，凑出 %s"}
	goalMade      = text.Phrase{" ★ %s! You win. Next goal: %s ", " ★ %s！你赢了。下个目标：%s "}
	nextGoal      = text.Phrase{"★ %s! Next goal: %s", "★ %s！下一个目标：%s"}
	goalBrief     = text.Phrase{"Goal: %s", "目标：%s"}
	goalMadeBrief = text.Phrase{" ★ You win! ", " ★ 你赢了！"}
	noMovesLeft   = text.Phrase{"No moves left", "无路可走"}
	bestTileWas   = text.Phrase{"Best tile %s", "最大方块 %s"}
	pointsGained  = text.Phrase{" +%d ", " +%d "}

	tilesReached = text.Phrase{"Tiles reached", "方块达成率"}
	undosLabel   = text.Phrase{"Undo", "可撤销"}

	// The lead over a ghost, at the same move.
	ghostLabel = text.Phrase{"Ghost", "影子"}
	youLead    = text.Phrase{"You lead", "你领先"}
	ghostLeads = text.Phrase{"Ghost leads", "影子领先"}
)
