package snake

import (
	"cellcade/game/snake"
	"cellcade/ui/text"
)

// The snake's score panel.
var (
	livesText    = text.Phrase{"Lives", "生命"}
	applesText   = text.Phrase{"Apples", "苹果"}
	fruitText    = text.Phrase{"Bonus", "奖励"}
	exitText     = text.Phrase{"Exit", "出口"}
	exitOpenText = text.Phrase{"open!", "已打开！"}
	timeText     = text.Phrase{"Time", "时间"}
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

	outlastText          = text.Phrase{"Outlast the other snake", "比另一条蛇活得久"}
	outlastOrOutgrowText = text.Phrase{"Outlast the other snake, or be longer after %d seconds,", "比另一条蛇活得久，或 %d 秒后比它长，"}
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
