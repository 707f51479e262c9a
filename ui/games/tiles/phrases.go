package tiles

import (
	"cellcade/game"
	"cellcade/game/duel"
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
	undosLabel   = text.Phrase{"Undos left", "可撤销"}

	// The lead over a ghost, at the same move.
	ghostLabel = text.Phrase{"Ghost", "影子"}
	youLead    = text.Phrase{"You lead", "你领先"}
	ghostLeads = text.Phrase{"Ghost leads", "影子领先"}
)

var _ = text.Register(duel.Game.Name, text.Game{
	Title:   text.Phrase{"Duel", "双人 2048"},
	Tagline: text.Phrase{"2048 for two, at once", "两个棋盘，同时比拼"},
	About: text.Phrase{
		"Each player has a 2048 board: slide the tiles, and equal neighbours merge. Both boards start " +
			"alike and get the same luck, and both players move at once.",
		"每人一个 2048 棋盘：滑动方块，相邻的相同数字会合并。两个棋盘开局相同、运气相同，双方同时进行。",
	},
	Modes: map[string]text.Mode{
		"classic": {
			Title: text.Classic,
			Line:  text.Phrase{"The biggest tile, with no wasted key", "比谁的方块大，且不浪费按键"},
			About: text.Phrase{
				"Take your time. When both are stuck, the higher rating wins: your best tile times the share of " +
					"your keys that moved something. Pause your own board to save or load it.",
				"不比速度。双方都无路可走时评分高者胜：评分是最大方块乘以有效按键的比例。暂停自己的棋盘后可以存档或读档。",
			},
		},
		"sprint": {
			Title: text.Phrase{"Sprint", "竞速"},
			Line:  text.Phrase{"The first to the target tile wins", "先合成目标方块者胜"},
			About: text.Phrase{
				"Be the first to make the tile at the end of your bar. Do not rush into a dead end: once you are " +
					"stuck, your rival only has to pass your score. If time runs out, the higher score wins.",
				"先合成进度条尽头的方块者胜。别为了求快而走进死路：无路可走时，对手只要得分超过你就赢。时间用完则得分高者胜。",
			},
		},
		"battle": {
			Title: text.Phrase{"Battle", "落石"},
			Line:  text.Phrase{"Merge to drop stones on your rival", "合并方块，向对手扔石头"},
			About: text.Phrase{
				"Be the last who can move. Make a 64 or more to throw your rival a stone, which slides, never " +
					"merges, and crumbles after the moves shown on it. Keep up with the rising pace: when you lag, " +
					"red rises in your empty cells, and then extra tiles fill them.",
				"坚持到最后者胜。合成 64 或更大的方块就会向对手扔一块石头；石头会滑动但不能合并，走完上面的步数才碎掉。" +
					"要跟上越来越快的节奏：一旦落后，空格里的红色会上涨，涨满后就会冒出额外的方块。",
			},
		},
	},
	Settings: withBoard(map[string]text.Setting{
		"mode": {
			Label: text.Phrase{"Mode", "模式"},
			Help:  text.Phrase{"Best rating, first to a tile, or last able to move", "比评分、比速度，或比谁坚持到最后"},
		},
		"opponent": {Label: text.OpponentLabel, Help: text.Phrase{"Who plays the right board", "谁来玩右边的棋盘"}},
		"rounds":   {Label: text.RoundsLabel, Help: text.Phrase{"A match is the best of this many", "一场比赛最多打几局"}},
		"sprint_target": {
			Label: text.Phrase{"Sprint target", "竞速目标"},
			Help: text.Phrase{
				"The tile that wins a sprint; auto is 512, or less on a small board",
				"赢得竞速所需的方块；自动即 512，小棋盘上更低",
			},
		},
		"sprint_seconds": {
			Label: text.Phrase{"Sprint time", "竞速时限"},
			Help:  text.Phrase{"Seconds until the higher score wins a sprint; 0 for no limit", "竞速的秒数，到时得分高者胜；0 为不限时"},
		},
	}),
	Actions: map[game.Action]text.Phrase{duel.Hold: {"pause", "暂停"}, duel.Finish: {"Finish now", "立即结束"}},
	Words:   map[string]text.Phrase{"sprint": {"sprint", "竞速"}, "battle": {"battle", "落石"}},
})

// notes confirm a player's last action.
var notes = map[duel.Note]text.Phrase{
	duel.Undone:       {"Move undone", "已撤销"},
	duel.NoUndo:       {"Nothing to undo", "无法撤销"},
	duel.Saved:        {"Board saved", "已存档"},
	duel.Loaded:       {"Board loaded", "已读档"},
	duel.NoSave:       {"No save to load", "没有存档"},
	duel.TooManyLoads: {"No more loads", "读档次数已用完"},
	duel.PauseFirst:   {"(pause first)", "（请先暂停）"},
}

// Around the boards of a duel.
var (
	ratingLabel       = text.Phrase{"Rating", "评分"}
	ratingValue       = text.Phrase{"%.1f", "%.1f"}
	ratingSum         = text.Phrase{"%s: %s × %d / %d = %s", "%s：%s × %d / %d = %s"}
	movesAndKeysLabel = text.Phrase{"Moves/keys", "步数/按键"}
	inPlay            = text.Phrase{"Playing", "进行中"}
	stuck             = text.Phrase{"Stuck", "无路可走"}
	finished          = text.Phrase{"Finished", "已结束"}
	madeTile          = text.Phrase{"★ %s!", "★ %s！"}
	finishAdvice      = text.Phrase{"To finish now, use the pause menu", "想立即结束，请打开暂停菜单"}

	timeLeftLabel = text.Phrase{"Time left", "剩余时间"}

	paceLabel    = text.Phrase{"Need", "至少"}
	movesASecond = text.Phrase{"%.1f moves/s", "每秒 %.1f 步"}
	keepUp       = text.Phrase{"Keep up", "别掉队"}
	faster       = text.Phrase{"Faster!", "快一点！"}
	stoneComing  = text.Phrase{" ↓ Stone coming ↓ ", " ↓ 石头来了 ↓ "}
	stoneMoves   = text.Phrase{"%d left", "剩 %d"}
)

// endings say why a round ended. Those that take a name are about the loser, except for reaching the goal.
var endings = map[duel.Reason]text.Phrase{
	duel.Rating:      {"Rating = best tile × moves / keys pressed", "评分 = 最大方块 × 步数 / 按键数"},
	duel.Score:       {"Level otherwise, so the score decides", "其他不分上下，只能比得分"},
	duel.ReachedGoal: {"%s made %s first", "%s 先合成了 %s"},
	duel.Overtaken:   {"%s was stuck and behind", "%s 无路可走，得分又落后"},
	duel.TimeUp:      {"Time ran out, so the score decides", "时间到，比得分"},
	duel.Stuck:       {"%s ran out of moves", "%s 无路可走"},
	duel.Buried:      {"%s was buried", "%s 被石头埋住了"},
	duel.OutOfPace:   {"%s fell behind the pace", "%s 没跟上节奏"},
}

// How a round is won, as [view.GoalOfRounds] takes it.
var (
	classicGoal = text.Phrase{
		"Finish with the higher rating (best tile × moves / keys pressed)",
		"结束时评分（最大方块 × 步数 / 按键数）更高",
	}
	sprintGoal = text.Phrase{"Make %s first, or lead on score when your rival is stuck,", "先合成 %s，或在对手无路可走时得分领先，"}
	timedGoal  = text.Phrase{
		"Make %s first, or lead on score after %s or when your rival is stuck,",
		"先合成 %s，或在 %s 之后或对手无路可走时得分领先，",
	}
	battleGoal = text.Phrase{
		"Move fast or get extra tiles. Each 64 or more drops a stone on your rival. Outlast them",
		"跟上节奏，否则会冒出额外的方块。合成 64 或更大的方块就向对手扔一块石头。坚持到最后",
	}
)
