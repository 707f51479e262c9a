package text

import (
	"strings"

	"cellcade/game"
	"cellcade/game/snake"
)

var versus = Phrase{"Versus", "对战"}

var _ = register(snake.Game.Name, Game{
	Title:   Phrase{"Snake", "贪吃蛇"},
	Tagline: Phrase{"Eat, grow, don't crash", "吃苹果，变长，别撞上"},
	About: Phrase{
		"Steer the snake to the apples. Each one scores a point and adds a square to its tail. " +
			"A wall or a body ends the game, and filling the board wins it. " +
			"With two snakes the survivor wins, and head to head is a draw.",
		"操纵蛇去吃苹果。每个苹果得一分，蛇也变长一格。撞到墙或蛇身则游戏结束，填满棋盘即获胜。" +
			"两条蛇时活下来的获胜，迎头相撞算平局。",
	},
	Modes: map[string]Mode{
		"classic": {Title: classic, Line: Phrase{"Eat apples and fill the board", "吃苹果，填满棋盘"}},
		"versus":  {Title: versus, Line: Phrase{"Two snakes; the survivor wins", "两条蛇，活下来的获胜"}},
	},
	Settings: map[string]Setting{
		"width":  {Phrase{"Width", "宽度"}, Phrase{"Squares across", "横向的格数"}},
		"height": {Phrase{"Height", "高度"}, Phrase{"Squares down", "纵向的格数"}},
		"speed":  {Phrase{"Speed", "速度"}, Phrase{"Steps a second at the start", "开局时每秒走几格"}},
		"speed_up": {
			Phrase{"Speed up", "逐渐加速"},
			Phrase{"One more step a second for every ten apples", "每吃十个苹果，每秒多走一格"},
		},
		"walls": {
			Phrase{"Walls", "围墙"},
			Phrase{"Whether the edges kill; otherwise they wrap around", "撞到边缘是否出局；否则从另一边穿出"},
		},
		"start_length": {Phrase{"Start length", "初始长度"}, Phrase{"Squares in a new snake", "蛇开局时有几格长"}},
		"apples":       {Phrase{"Apples", "苹果数"}, Phrase{"Apples on the board at once", "棋盘上同时有几个苹果"}},
		"maze":         {Phrase{"Maze", "迷宫"}, Phrase{"Walls inside the board", "棋盘内部的墙"}},
		"opponent":     {Phrase{"Opponent", "对手"}, Phrase{"Who steers a second snake", "谁来操纵第二条蛇"}},
	},
	Words: map[string]Phrase{
		"box": {"box", "方框"}, "bars": {"bars", "横栏"}, "corners": {"corners", "四角"},
		"cross": {"cross", "十字"}, "pillars": {"pillars", "石柱"}, "rooms": {"rooms", "房间"},
		"drawing": {"drawing", "自绘"},
	},
	Kinds: map[game.Kind]Kind{
		snake.MazeKind: func(d game.Domain) string { return mazes.With(strings.Join(d.Words, ", "), d.Most, d.Least) },
	},
	Faults: map[game.Fault]Phrase{
		snake.NoRoomToStart: {
			"%[1]s leaves no room to start: each snake needs %[2]s free squares in a line",
			"%[1]s没有留下起步的空间：每条蛇需要连成一线的 %[2]s 个空格",
		},
		snake.TooLong: {"%[1]s must be at most %[2]s, to leave room for an apple", "%[1]s最多是 %[2]s，要给苹果留个位置"},
	},
})

var mazes = Phrase{"%s or a drawing with # for walls, up to %dx%d", "%s，或用 # 画墙的图，最大 %dx%d"}
