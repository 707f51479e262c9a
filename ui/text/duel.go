package text

import (
	"cellcade/game"
	"cellcade/game/duel"
)

var _ = register(duel.Game.Name, Game{
	Title:   Phrase{"Duel", "对决"},
	Tagline: Phrase{"2048 for two, at once", "两人同时玩 2048"},
	About: Phrase{
		"Two boards, the same luck, both at once. Classic: when both are stuck the higher rating wins, " +
			"which is your best tile times the share of your keys that moved something. " +
			"Sprint: first to the target tile. Battle: merge 64 or more to drop stones on your rival, " +
			"keep up with the rising pace, and be the last able to move.",
		"两个棋盘，运气相同，同时进行。经典：双方都无路可走时评分高者胜，评分是最大方块乘以有效按键的比例。" +
			"竞速：先合成目标方块者胜。大战：合成 64 或更大的方块可向对手扔石头，跟上越来越快的节奏，坚持到最后者胜。",
	},
	Modes: map[string]Mode{
		"classic": {Title: classic, Line: Phrase{"Same luck; the better board wins", "运气相同，下得好的获胜"}},
		"sprint":  {Title: Phrase{"Sprint", "竞速"}, Line: Phrase{"The first to the target tile wins", "先合成目标方块者胜"}},
		"battle":  {Title: Phrase{"Battle", "大战"}, Line: Phrase{"Merge to drop stones on your rival", "合并方块，向对手扔石头"}},
	},
	Settings: withBoard(map[string]Setting{
		"mode": {
			Phrase{"Mode", "模式"},
			Phrase{"Best rating, first to a tile, or last able to move", "比评分、比速度，或比谁坚持到最后"},
		},
		"opponent": {Phrase{"Opponent", "对手"}, Phrase{"Who plays the right board", "谁来玩右边的棋盘"}},
		"rounds":   {Phrase{"Rounds", "局数"}, Phrase{"A match is the best of this many", "一场比赛最多打几局"}},
		"sprint_target": {
			Phrase{"Sprint target", "竞速目标"},
			Phrase{
				"The tile that wins a sprint; auto is 512, or less on a small board",
				"赢得竞速所需的方块；自动即 512，小棋盘上更低",
			},
		},
		"sprint_seconds": {
			Phrase{"Sprint time limit", "竞速时限"},
			Phrase{"Seconds until the higher score wins a sprint; 0 for no limit", "竞速的秒数，到时得分高者胜；0 为不限时"},
		},
	}),
	Actions: map[game.Action]Phrase{duel.Hold: {"pause", "暂停"}, duel.Finish: {"Finish now", "立即结束"}},
	Words:   map[string]Phrase{"sprint": {"sprint", "竞速"}, "battle": {"battle", "大战"}},
})

// DuelNotes confirm a player's last action.
var DuelNotes = map[duel.Note]Phrase{
	duel.Undone:       {"Move undone", "已撤销"},
	duel.NoUndo:       {"Nothing to undo", "无法撤销"},
	duel.Saved:        {"Board saved", "已存档"},
	duel.Loaded:       {"Board loaded", "已读档"},
	duel.NoSave:       {"No save to load", "没有存档"},
	duel.TooManyLoads: {"No more loads in this match", "本场读档次数已用完"},
	duel.PauseFirst:   {"(pause first)", "（请先暂停）"},
}
