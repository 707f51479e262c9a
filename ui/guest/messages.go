package guest

import (
	"errors"
	"syscall"

	"cellcade/game/store"
	"cellcade/ui/text"
)

// These are printed by ssh at the friend's command line, which like the host's is always in English.
const (
	wrongCode     = "That is not the code. Ask the host for their line again: each invitation has a new one."
	onlyPlay      = "A guest can only play. Run the line as it was sent, with nothing added."
	needsTerminal = "The games need a terminal. Run the line in one, with no pipe, or add -tt after ssh."
	seatTaken     = "Someone is already playing on this invitation. If it is you, leave there first with Ctrl-C."
	hostStopped   = "The host has ended the invitation. Thanks for playing!"
	youLeft       = "You have left the game. The same line takes you back."
)

var (
	cannotListen  = text.Phrase{"cannot listen on %s: %s", "无法监听 %s：%s"}
	cannotKeepKey = text.Phrase{"cannot keep the host key in %s: %s", "无法将主机密钥保存到 %s：%s"}
)

// failure is why an invitation could not be made. It is worded in the language of wherever it is shown.
type failure struct {
	phrase  text.Phrase
	subject string
	cause   error
}

func (f *failure) Error() string {
	cause := store.Cause(f.cause)
	if number, ok := errors.AsType[syscall.Errno](cause); ok {
		cause = number // without the subject again, and the name of the system call
	}
	return f.phrase.With(f.subject, text.Error(cause))
}
