package snake

import (
	"strings"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/ui/text"
)

var _ = text.Register(snake.Game.Name, text.Game{
	Title:   text.Phrase{"Snake", "贪吃蛇"},
	Tagline: text.Phrase{"Eat, grow, don't crash", "吃苹果，变长，别撞上"},
	About: text.Phrase{
		"The snake never stops, and each apple makes it longer. Keep its head off walls and bodies. " +
			"Two quick turns in a row make a U-turn.",
		"蛇不会停下，每吃一个苹果都会变长。别让蛇头撞到墙或蛇身。快速连转两次可以掉头。",
	},
	Modes: map[string]text.Mode{
		"classic": {
			Title: text.Classic,
			Line:  text.Phrase{"Eat apples and fill the board", "吃苹果，填满棋盘"},
			About: text.Phrase{
				"Each apple scores a point. One crash ends the game, and filling the board wins it.",
				"每个苹果得一分。撞一次游戏就结束，填满棋盘即获胜。",
			},
		},
		"tour": {
			Title: text.Phrase{"Tour", "闯关"},
			Line:  text.Phrase{"Twelve mazes on three lives", "三条命，闯十二座迷宫"},
			About: text.Phrase{
				"Eat a level's apples to open its exit, then steer into it. A crash costs one of three lives, " +
					"but not the apples eaten. A portal leads to its twin, and a moving wall hurts only if you " +
					"run into it. An apple scores 10, an exit 100, and the bonus fruit 50 if you reach it in time. " +
					"Each life left at the end scores 250.",
				"吃完一关的苹果，出口就会打开，钻进去即可过关。共有三条命，撞一次少一条，但吃掉的苹果仍然算数。" +
					"传送门通向与它成对的另一扇；移动的墙只有迎头撞上才会出局。苹果 10 分，过关 100 分，" +
					"及时吃到奖励果 50 分。通关时每剩一条命加 250 分。",
			},
		},
		"versus": {
			Title: text.Versus,
			Line:  text.Phrase{"Two snakes; the survivor wins", "两条蛇，活下来的获胜"},
			About: text.Phrase{
				"Both snakes set off after a countdown. Apples make you longer, so that you can cut your rival off. " +
					"The first to hit a wall or a body loses the round, and head to head is a draw. " +
					"If a round has a time limit, the longer snake wins when it runs out. " +
					"A match of several rounds that ends level has up to two deciders.",
				"倒数之后两条蛇同时出发。吃苹果会变长，方便堵住对手。先撞到墙或蛇身的输掉这一局，迎头相撞算平局。" +
					"如果每局限时，时间到时较长的蛇获胜。多局比赛打平时，最多加赛两局。",
			},
		},
	},
	Settings: map[string]text.Setting{
		"width":  {Label: text.WidthLabel, Help: text.Phrase{"Squares across", "横向的格数"}},
		"height": {Label: text.HeightLabel, Help: text.Phrase{"Squares down", "纵向的格数"}},
		"speed":  {Label: text.SpeedLabel, Help: text.Phrase{"Steps a second at the start", "开局时每秒走几格"}},
		"speed_up": {
			Label: text.Phrase{"Speed up", "逐渐加速"},
			Help: text.Phrase{
				"One more step a second for every ten apples, or four levels of the tour",
				"每吃十个苹果（闯关时每过四关），每秒多走一格",
			},
		},
		"walls": {
			Label: text.Phrase{"Walls", "围墙"},
			Help:  text.Phrase{"Whether the edges kill; otherwise they wrap around", "撞到边缘是否出局；否则从另一边穿出"},
		},
		"start_length": {
			Label: text.Phrase{"Start length", "初始长度"},
			Help:  text.Phrase{"Squares in a new snake", "蛇开局时有几格长"},
		},
		"apples": {
			Label: text.Phrase{"Apples", "苹果数"},
			Help:  text.Phrase{"Apples on the board at once", "棋盘上同时有几个苹果"},
		},
		"maze":     {Label: text.Phrase{"Maze", "迷宫"}, Help: text.Phrase{"Walls inside the board", "棋盘内部的墙"}},
		"opponent": {Label: text.OpponentLabel, Help: text.Phrase{"Who steers a second snake", "谁来操纵第二条蛇"}},
		"skill": {
			Label: text.Phrase{"Skill", "电脑水平"},
			Help:  text.Phrase{"How well a computer opponent plays", "电脑对手的水平"},
		},
		"rounds": {
			Label: text.RoundsLabel,
			Help:  text.Phrase{"Two snakes play the best of this many", "两条蛇最多比几局"},
		},
		"round_seconds": {
			Label: text.Phrase{"Time limit", "每局限时"},
			Help:  text.Phrase{"Seconds until the longer of two snakes wins; 0 for no limit", "多少秒后较长的蛇获胜；0 为不限时"},
		},
		"tour": {
			Label: text.Phrase{"Tour", "闯关"},
			Help:  text.Phrase{"Play the twelve levels, which bring their own boards", "依次闯十二关，每关自带棋盘"},
		},
		"start_level": {
			Label: text.Phrase{"Start level", "起始关卡"},
			Help:  text.Phrase{"Where the tour begins", "闯关从第几关开始"},
		},
	},
	Measures: map[game.Measure]text.Phrase{snake.Length: {"Length", "长度"}, snake.TourLevel: {"Level", "关卡"}},
	Words: map[string]text.Phrase{
		"box": {"box", "方框"}, "bars": {"bars", "横栏"}, "corners": {"corners", "四角"},
		"cross": {"cross", "十字"}, "pillars": {"pillars", "石柱"}, "rooms": {"rooms", "房间"},
		"drawing": {"drawing", "自绘"},
	},
	Kinds: map[game.Kind]text.Kind{
		snake.MazeKind: func(d game.Domain) string { return mazes.With(strings.Join(d.Words, ", "), d.Most, d.Least) },
	},
	Faults: map[game.Fault]text.Phrase{
		snake.NoRoomToStart: {
			"%[1]s leaves no room to start: each snake needs %[2]s free squares in a line",
			"%[1]s没有留下起步的空间：每条蛇需要连成一线的 %[2]s 个空格",
		},
		snake.TourIsSolo: {
			"%[1]s must be none while %[2]s is on, since that is for one snake",
			"%[2]s只有一条蛇，%[1]s必须是“无”",
		},
		snake.TooLong: {"%[1]s must be at most %[2]s, to leave room for an apple", "%[1]s最多是 %[2]s，要给苹果留个位置"},
	},
})

var mazes = text.Phrase{"%s or a drawing with # for walls, up to %dx%d", "%s，或用 # 画墙的图，最大 %dx%d"}

// The snake's score panel.
var (
	livesText    = text.Phrase{"Lives", "生命"}
	applesText   = text.Phrase{"Apples", "苹果"}
	fruitText    = text.Phrase{"Bonus", "奖励"}
	exitText     = text.Phrase{"Exit", "出口"}
	exitOpenText = text.Phrase{"open!", "已打开！"}
	timeText     = text.Phrase{"Time left", "剩余时间"}
	tallyText    = text.Phrase{"%d-%d", "%d-%d"}
	pointsText   = text.Phrase{"+%d", "+%d"}
)

// The snake's cards.
var (
	levelClearedText = text.Phrase{"Level %d cleared!", "第 %d 关通过！"}
	nextLevelText    = text.Phrase{"Next: %s", "下一关：%s"}
	tourDoneText     = text.Phrase{"Every level cleared", "全部通关"}
	reachedLevelText = text.Phrase{"Reached level %d", "闯到了第 %d 关"}
	livesLeftText    = text.Phrase{"%d lives left", "还剩 %d 条命"}
	lastLifeText     = text.Phrase{"One life left", "只剩一条命"}
	boardFullText    = text.Phrase{"The board is full", "棋盘填满了"}
	headOnText       = text.Phrase{"They met head on", "两条蛇迎头相撞"}
	timeUpText       = text.Phrase{"Time is up", "时间到"}
	longerText       = text.Phrase{"%s, and %s is longer, %d to %d", "%s，%s 更长，%d 比 %d"}
	equalText        = text.Phrase{"%s, and both are %d long", "%s，两条蛇都是 %d 格长"}

	outlastText = text.Phrase{"Outlast the other snake", "比另一条蛇活得久"}
	outgrowText = text.Phrase{"Outlast the other snake, or be longer after %d s,", "比另一条蛇活得久，或 %d 秒后比它长，"}
)

// youHitText says how a lone snake crashed.
var youHitText = map[snake.Obstacle]text.Phrase{
	snake.Wall:       {"You hit the wall", "你撞到了墙"},
	snake.MovingWall: {"You hit a moving wall", "你撞到了移动的墙"},
	snake.ClosedExit: {"The exit was shut", "出口还没打开"},
	snake.OwnBody:    {"You bit yourself", "你咬到了自己"},
}

// playerHitText says how one of two snakes crashed. Each takes its player's name and then the other's.
var playerHitText = map[snake.Obstacle]text.Phrase{
	snake.Wall:      {"%[1]s hit the wall", "%[1]s 撞到了墙"},
	snake.OwnBody:   {"%[1]s bit their own tail", "%[1]s 咬到了自己"},
	snake.RivalBody: {"%[1]s ran into %[2]s", "%[1]s 撞到了 %[2]s"},
}

// The heading of a level of the tour.
var (
	levelTitleText   = text.Phrase{"%d. %s", "第 %d 关：%s"}
	titleAndNewsText = text.Phrase{"%s · %s", "%s · %s"}
)

// levelPhrases is the phrases of one level of the snake's tour.
type levelPhrases struct {
	Name text.Phrase
	News text.Phrase // what it has that no earlier level had, if anything, in at most 26 columns
}

// levelsText has the phrases of each of [snake.Levels].
var levelsText = map[string]levelPhrases{
	"meadow":    {text.Phrase{"Meadow", "草地"}, text.Phrase{"Apples open the exit", "吃完苹果，出口就开"}},
	"orchard":   {Name: text.Phrase{"Orchard", "果园"}},
	"hedges":    {Name: text.Phrase{"Hedges", "树篱"}},
	"edges":     {text.Phrase{"Over the Edge", "穿越边界"}, text.Phrase{"Dotted edges wrap around", "虚线边缘可以穿过"}},
	"burrows":   {text.Phrase{"Burrows", "地洞"}, text.Phrase{"Portals come in pairs", "传送门成对相通"}},
	"spiral":    {Name: text.Phrase{"Spiral", "螺旋"}},
	"doors":     {text.Phrase{"Sliding Doors", "滑动门"}, text.Phrase{"Some walls move", "有的墙会移动"}},
	"islands":   {Name: text.Phrase{"Islands", "群岛"}},
	"pistons":   {Name: text.Phrase{"Pistons", "活塞"}},
	"labyrinth": {Name: text.Phrase{"Labyrinth", "迷城"}},
	"traffic":   {Name: text.Phrase{"Rush Hour", "车水马龙"}},
	"castle":    {Name: text.Phrase{"Castle", "城堡"}},
}
