package text

// A match of rounds between two players.
var (
	GoalOfOneRound = Phrase{"%s to win.", "%s即获胜。"}
	GoalOfRounds   = Phrase{"%s to take a round, in the best of %d.", "%s即赢一局，%d 局中赢得多的获胜。"}
	WonMoreRounds  = Phrase{"%s won more rounds, %d to %d", "%s 赢的局数更多，%d 比 %d"}
	LevelOnRounds  = Phrase{"Level on rounds, at %d each", "各赢 %d 局，不分胜负"}
)
