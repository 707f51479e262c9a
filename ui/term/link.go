package term

import (
	"cmp"
	"context"
	"os/exec"
	"strings"
	"time"
)

// longestRoundTrip is the longest that a working link is expected to take over an answer.
const longestRoundTrip = time.Second

// link is what is known of the way to a terminal without measuring it.
type link struct {
	isGuest   bool
	isRemote  bool
	mayBeSlow bool // it is remote, and the player has not said that it is fast
	// isMultiplexed is set inside tmux and its kin, which answer probes themselves and so hide the link beyond them.
	isMultiplexed bool
}

func (id identity) link(options Options) link {
	return link{
		isGuest:       id.isGuest,
		isRemote:      id.isRemote,
		mayBeSlow:     id.isRemote && !options.FastLink,
		isMultiplexed: !id.isGuest && cmp.Or(id.env("TMUX"), id.env("STY"), id.env("ZELLIJ")) != "",
	}
}

// firstAnswerTimeout is how long frames wait for a terminal that may not answer probes at all.
func (l link) firstAnswerTimeout() time.Duration {
	if l.isRemote {
		return longestRoundTrip
	}
	return 200 * time.Millisecond
}

// escapeTimeout is how long a lone ESC may be the start of an arrow key. A network can split one widely.
func (f *flowControl) escapeTimeout() time.Duration {
	const longestLocalRoundTrip = 20 * time.Millisecond
	if f.isRemote || f.state().minRoundTrip > longestLocalRoundTrip {
		return 200 * time.Millisecond
	}
	return 40 * time.Millisecond
}

// tmuxQuestion asks about the client that is attached now. A pane's environment is that of its first client.
const tmuxQuestion = "#{client_termname}|#{client_termfeatures}|#{SSH_CONNECTION}"

// askTmux finds out what tmux hides: the terminal that shows it, and whether that is reached by SSH.
func (id *identity) askTmux() {
	if id.env("TMUX") == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, _ := exec.CommandContext(ctx, "tmux", "display-message", "-p", tmuxQuestion).Output()
	id.takeTmuxAnswer(string(answer))
}

// takeTmuxAnswer changes nothing if tmux has failed, or has no client.
func (id *identity) takeTmuxAnswer(answer string) {
	fields := strings.Split(strings.TrimSpace(answer), "|")
	if len(fields) != 3 || fields[0] == "" {
		return
	}
	name, features, connection := fields[0], fields[1], fields[2]
	id.isRemote = connection != ""
	// tmux rounds each colour to the nearest that the outer terminal has, which with eight hides the board.
	knowsBetter := strings.Contains(features, "256") || strings.Contains(features, "RGB")
	if !knowsBetter || strings.Contains(name, "linux") {
		id.outerName = name
	}
}
