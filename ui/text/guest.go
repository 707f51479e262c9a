package text

// Inviting a friend who is on another machine.
var (
	Invitation   = Phrase{"Invitation", "邀请"}
	OverSSH      = Phrase{"A friend by SSH", "远程的朋友"}
	OverSSHHelp  = Phrase{"Shows a line for them to run on their own machine", "显示一行命令，让朋友在自己的电脑上运行"}
	GuestHelp    = Phrase{"Your guest, on their own machine", "你的客人，在自己的电脑上玩"}
	YourName     = Phrase{"Your name", "你的名字"}
	StopHosting  = Phrase{"Stop hosting", "结束邀请"}
	StopHelp     = Phrase{"Disconnects your guest, so that two can play here", "断开客人的连接，以便两人共用这个键盘"}
	SendLine     = Phrase{"Send your friend this line to run. They need only ssh.", "把这行命令发给朋友运行，对方只需要 ssh。"}
	OnlyHere     = Phrase{"It works only on this machine, or through a tunnel.", "它只能在本机或通过隧道使用。"}
	OtherLines   = Phrase{"If that address does not reach you:", "如果这个地址连不上，试试："}
	Fingerprint  = Phrase{"Their ssh should show this fingerprint:", "对方的 ssh 应该显示这个指纹："}
	AwaitsGuest  = Phrase{"Waiting for your friend…", "正在等朋友加入…"}
	GuestNaming  = Phrase{"Your friend is here, and is typing a name…", "朋友已连上，正在输入名字…"}
	LineCopied   = Phrase{"Copied, if your terminal allows", "已复制（需终端支持）"}
	GuestIsHere  = Phrase{"%s is connected", "%s 已连接"}
	GuestIsAway  = Phrase{"%s is not connected", "%s 未连接"}
	RejoinAdvice = Phrase{"Ask them to run this again:", "请对方再运行一次这行命令："}
)

// Playing with a guest, on either terminal.
var (
	AskName      = Phrase{"%s has invited you", "%s 邀请你来玩"}
	NameTaken    = Phrase{"That name is taken. Try another.", "这个名字已被占用，请换一个。"}
	HostChooses  = Phrase{"%s is choosing a game…", "%s 正在挑选游戏…"}
	HostDecides  = Phrase{"%s chooses what is next", "由 %s 决定接下来玩什么"}
	PausedBy     = Phrase{"%s has paused the game", "%s 暂停了游戏"}
	LinkStalled  = Phrase{"Paused: the link to %s has stalled", "已暂停：与 %s 的连接卡住了"}
	LinkDropped  = Phrase{"Paused: %s is not connected", "已暂停：%s 未连接"}
	NeedsRoom    = Phrase{"Paused: %s's window is too small", "已暂停：%s 的窗口太小"}
	YouAre       = Phrase{"You are %s", "你是 %s"}
	NameAndYou   = Phrase{"%s (you)", "%s（你）"}
	Delay        = Phrase{"delay %d ms", "延迟 %d 毫秒"}
	Disconnect   = Phrase{"Disconnect", "断开连接"}
	AskQuitVisit = Phrase{"Disconnect? The same line brings you back.", "断开连接？用同一行命令可以回来。"}

	GuestName = Phrase{
		"Type it, and press Enter. If the picture ever freezes, run the same ssh line again.",
		"输入后按回车。如果画面卡住，再运行一次同一行 ssh 命令即可。",
	}
)
