package text

import "cellcade/game/snake"

// The snake's score panel.
var (
	SnakeLives    = Phrase{"Lives", "生命"}
	SnakeApples   = Phrase{"Apples", "苹果"}
	SnakeFruit    = Phrase{"Bonus", "奖励"}
	SnakeExit     = Phrase{"Exit", "出口"}
	SnakeExitOpen = Phrase{"open!", "已打开！"}
	SnakeTime     = Phrase{"Time", "时间"}
	SnakeTally    = Phrase{"%d-%d", "%d-%d"}
	SnakePoints   = Phrase{"+%d", "+%d"}
)

// The snake's cards.
var (
	SnakeLevelCleared = Phrase{"Level %d cleared!", "第 %d 关通过！"}
	SnakeNextLevel    = Phrase{"Next: %s", "下一关：%s"}
	SnakeTourDone     = Phrase{"Every level cleared", "全部通关"}
	SnakeReachedLevel = Phrase{"Reached level %d", "闯到了第 %d 关"}
	SnakeLivesLeft    = Phrase{"%d lives left", "还剩 %d 条命"}
	SnakeLastLife     = Phrase{"One life left", "只剩一条命"}
	SnakeBoardFull    = Phrase{"The board is full", "棋盘填满了"}
	SnakeHeadOn       = Phrase{"They met head on", "两条蛇迎头相撞"}
	SnakeLongerInTime = Phrase{"Time is up, and %s is longer", "时间到，%s 更长"}
	SnakeEqualInTime  = Phrase{"Time is up, with equal lengths", "时间到，两条蛇一样长"}
)

// SnakeYouHit says how a lone snake crashed.
var SnakeYouHit = map[snake.Obstacle]Phrase{
	snake.Wall:       {"You hit the wall", "你撞到了墙"},
	snake.MovingWall: {"You hit a moving wall", "你撞到了移动的墙"},
	snake.ClosedExit: {"The exit was shut", "出口还没打开"},
	snake.OwnBody:    {"You bit yourself", "你咬到了自己"},
}

// SnakePlayerHit says how one of two snakes crashed. Each takes its player's name and then the other's.
var SnakePlayerHit = map[snake.Obstacle]Phrase{
	snake.Wall:      {"%[1]s hit the wall", "%[1]s 撞到了墙"},
	snake.OwnBody:   {"%[1]s bit their own tail", "%[1]s 咬到了自己"},
	snake.RivalBody: {"%[1]s ran into %[2]s", "%[1]s 撞到了 %[2]s"},
}

// The heading of a level of the tour.
var (
	SnakeLevelTitle   = Phrase{"%d. %s", "第 %d 关 %s"}
	SnakeTitleAndNews = Phrase{"%s · %s", "%s · %s"}
)

// TourLevel is the phrases of one level of the snake's tour.
type TourLevel struct {
	Name Phrase
	News Phrase // what it has that no earlier level had, if anything, in at most 26 columns
}

// SnakeLevels has the phrases of each of [snake.Levels].
var SnakeLevels = map[string]TourLevel{
	"meadow":    {Phrase{"Meadow", "草地"}, Phrase{"Apples open the exit", "吃完苹果，出口就开"}},
	"orchard":   {Name: Phrase{"Orchard", "果园"}},
	"hedges":    {Name: Phrase{"Hedges", "树篱"}},
	"edges":     {Phrase{"Over the Edge", "穿越边界"}, Phrase{"Dotted edges wrap around", "虚线边缘可以穿过"}},
	"burrows":   {Phrase{"Burrows", "地洞"}, Phrase{"Portals come in pairs", "传送门成对相通"}},
	"spiral":    {Name: Phrase{"Spiral", "螺旋"}},
	"doors":     {Phrase{"Sliding Doors", "滑动门"}, Phrase{"Some walls move", "有的墙会移动"}},
	"islands":   {Name: Phrase{"Islands", "群岛"}},
	"pistons":   {Name: Phrase{"Pistons", "活塞"}},
	"labyrinth": {Name: Phrase{"Labyrinth", "迷城"}},
	"traffic":   {Name: Phrase{"Rush Hour", "车水马龙"}},
	"castle":    {Name: Phrase{"Castle", "城堡"}},
}
