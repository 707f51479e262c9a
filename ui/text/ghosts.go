package text

// Playing against a ghost. The verdicts take one of these two names, or a player's.
var (
	OwnGhost = Phrase{"your ghost", "你的影子"}
	FirstTry = Phrase{"your first try", "首次挑战"}

	GhostBrief     = Phrase{"Against ghost", "对战影子"}
	GhostScored    = Phrase{"Against %s: %d", "对战 %s：%d"}
	Ahead          = Phrase{"%d ahead", "领先 %d"}
	Behind         = Phrase{"%d behind", "落后 %d"}
	LevelWithGhost = Phrase{"tied", "持平"}

	BeatGhost     = Phrase{"You beat %s by %d", "你战胜了%s，多 %d 分"}
	LostToGhost   = Phrase{"You lost to %s by %d", "你输给了%s，差 %d 分"}
	TiedWithGhost = Phrase{"You tied with %s", "你和%s打成平手"}
)
