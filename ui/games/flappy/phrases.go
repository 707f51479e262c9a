package flappy

import (
	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/ui/text"
)

var _ = text.Register(flappy.Game.Name, text.Game{
	Title:   text.Phrase{"Flappy", "像素鸟"},
	Tagline: text.Phrase{"Flap through the pipes", "拍动翅膀，穿过水管"},
	About: text.Phrase{
		"Flap to rise, and let gravity do the rest. Each pipe that you pass scores a point, " +
			"with medals at 10, 20, 30 and 40. A pipe or the ground ends the flight.",
		"拍动翅膀上升，其余交给重力。每穿过一根水管得一分，10、20、30、40 分各有奖牌。" +
			"撞到水管或地面则飞行结束。",
	},
	Modes: map[string]text.Mode{
		"classic": {Title: text.Classic, Line: text.Phrase{"How many pipes can you pass?", "你能穿过多少根水管？"}},
		"storm": {
			Title: text.Phrase{"Storm", "暴风雨"},
			Line:  text.Phrase{"Gaps narrow, pipes move, night falls", "缺口变窄，水管移动，夜幕降临"},
			About: text.Phrase{
				"Flap through the pipes as the weather turns. Each gap is a little narrower than the last, " +
					"and after eight pipes they swing up and down. A gap is at its slowest as you reach it, " +
					"and can always be reached. The storm is at its worst from 40 pipes on.",
				"在变天时穿过水管。缺口一个比一个窄，过了八根水管后还会上下摆动。" +
					"飞到跟前时缺口动得最慢，而且总能飞得到。从第 40 根水管起风雨最猛。",
			},
		},
		"versus": {
			Title: text.Versus,
			Line:  text.Phrase{"Two birds; the further one wins", "两只鸟，飞得远的获胜"},
			About: text.Phrase{
				"Two birds fly one course and never bump into each other. After the countdown, each has a second " +
					"to start flapping. The one that goes further wins. In a match of several rounds, " +
					"a round ends at the first crash, and if both crash, the one nearer the gap takes it. " +
					"Each round goes on from where the last one stopped, up to a finish at the 100th pipe.",
				"两只鸟飞同一条路线，彼此不会相撞。倒计时结束后，各有一秒钟开始振翅，飞得远的获胜。" +
					"多局比赛中，一方撞上即结束本局；同时撞上则离缺口近的获胜。" +
					"每局从上一局停下的地方接着飞，最多飞到第 100 根水管，比赛即告结束。",
			},
		},
	},
	Settings: map[string]text.Setting{
		"speed": {Label: text.SpeedLabel, Help: text.Phrase{"Columns flown a second", "每秒飞过几列"}},
		"gravity": {
			Label: text.Phrase{"Gravity", "重力"},
			Help:  text.Phrase{"Falling speed gained each second, in rows a second", "下落速度每秒增加多少（行/秒）"},
		},
		"flap": {
			Label: text.Phrase{"Flap", "振翅力度"},
			Help:  text.Phrase{"Upward speed after a flap, in rows a second", "振翅后的上升速度（行/秒）"},
		},
		"gap": {
			Label: text.Phrase{"Gap", "缺口"},
			Help:  text.Phrase{"Rows in each opening; more if a flap needs it", "缺口有几行高；不够振翅时会加大"},
		},
		"spacing": {
			Label: text.Phrase{"Spacing", "间距"},
			Help:  text.Phrase{"Columns from pipe to pipe; more if a flap needs it", "水管之间隔几列；不够振翅时会加大"},
		},
		"storm": {
			Label: text.Phrase{"Storm", "暴风雨"},
			Help:  text.Phrase{"Whether the gaps narrow and move as you go", "缺口是否逐渐变窄并移动"},
		},
		"players": {Label: text.Phrase{"Players", "小鸟数量"}, Help: text.Phrase{"Birds on the course", "同场的小鸟数"}},
		"opponent": {
			Label: text.OpponentLabel,
			Help:  text.Phrase{"Who flies the second bird, if there is one", "有两只鸟时，谁控制第二只"},
		},
		"rounds": {Label: text.RoundsLabel, Help: text.Phrase{"Two birds fly the best of this many", "两只鸟最多比几局"}},
	},
	Measures: map[game.Measure]text.Phrase{flappy.Flaps: {"Flaps", "振翅"}},
	Actions:  map[game.Action]text.Phrase{flappy.Flap: {"flap", "振翅"}},
	Faults: map[game.Fault]text.Phrase{
		flappy.FlapTooStrong: {
			"%[1]s is too strong for a gravity of %[2]s: one flap climbs %[3]s rows, which no gap has room for",
			"%[1]s相对于重力 %[2]s 太大：一次振翅上升 %[3]s 行，没有缺口容得下",
		},
	},
})

// medalsText names each medal.
var medalsText = map[flappy.Medal]text.Phrase{
	flappy.Bronze:   {"● Bronze medal", "● 铜牌"},
	flappy.Silver:   {"● Silver medal", "● 银牌"},
	flappy.Gold:     {"● Gold medal", "● 金牌"},
	flappy.Platinum: {"● Platinum medal", "● 白金牌"},
}

// youCrashedText says what ended a lone bird's flight.
var youCrashedText = map[flappy.Obstacle]text.Phrase{
	flappy.Ground:    {"You hit the ground", "你撞到了地面"},
	flappy.UpperPipe: {"You flew too high", "你飞得太高了"},
	flappy.LowerPipe: {"You flew too low", "你飞得太低了"},
}

// playerCrashedText says what ended a named player's flight.
var playerCrashedText = map[flappy.Obstacle]text.Phrase{
	flappy.Ground:    {"%s hit the ground", "%s 撞到了地面"},
	flappy.UpperPipe: {"%s hit the top pipe", "%s 撞到了上方的水管"},
	flappy.LowerPipe: {"%s hit the bottom pipe", "%s 撞到了下方的水管"},
}

// The rest of flappy's phrases.
var (
	crashedTogetherText = text.Phrase{"Both crashed at the same moment", "两只鸟同时撞上了"}
	finishedText        = text.Phrase{"Both reached the finish", "两只鸟都飞到了终点"}
	wasNearerText       = text.Phrase{"%s crashed nearer the gap", "%s 撞得离缺口更近"}
	pipesText           = text.Phrase{"Pipes", "水管"}
	goalText            = text.Phrase{"Fly further than the other bird", "比另一只鸟飞得远"}
)
