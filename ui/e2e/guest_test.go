//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cellcade/game"
)

// guestKeyPause is the time that a guest needs for each key. Any that come faster are dropped.
const guestKeyPause = 25 * time.Millisecond

// actionsOf returns what each seat has played in the user's latest unfinished game.
func actionsOf(u *user) (bySeat [2][]game.Action) {
	for _, in := range u.saved()[0].Inputs {
		bySeat[in.Seat] = append(bySeat[in.Seat], in.Action)
	}
	return bySeat
}

func (s *session) sockets() (count int) {
	paths, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", s.cmd.Process.Pid))
	s.check(err)
	for _, path := range paths {
		if target, _ := os.Readlink(path); strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	return count
}

func TestADuelWithAGuestIsPlayedToItsEndAndTallied(t *testing.T) {
	t.Parallel()
	u, friend := newUser(t), newUser(t, "COLORTERM=truecolor")
	friend.cols, friend.rows = 120, 40
	host, invitation := u.host("duel --set duel.width=3 --set duel.height=3" + noAnimation)
	g := friend.join(invitation).named("Bo")
	g.see("Bo (you)")
	host.see("Ada (you)").until("the result", func() bool {
		host.send("wasd")
		g.send("\x1b[A\x1b[D\x1b[B\x1b[C")
		time.Sleep(4 * guestKeyPause)
		return g.shows("Ada chooses what is next")
	})
	host.quit(ctrlC)
	g.isTold("The host has ended the invitation")
	checkNotSent(host, rgbColour)
	checkNotSent(g.session, "Settings|Scores", u.home)
	if !strings.Contains(g.output(), "48;2;") {
		t.Error("the guest was not sent true colour")
	}
	if scores, _, _ := u.command("scores", "duel"); !strings.Contains(scores, "Duel: 1 played") {
		t.Errorf("the duel is not scored:\n%s", scores)
	}
}

func TestADroppedGuestPausesTheGameAndRejoins(t *testing.T) {
	t.Parallel()
	host, invitation := newUser(t).host("snake --set snake.walls=false")
	g := newUser(t).join(invitation).named("Bo")
	g.see("Bo (you)").send("w")
	host.see("Ada (you)").send("w").see("Get ready")
	g.check(g.client.Close())
	host.see("Bo is not connected").see(invitation.code)

	g = newUser(t).join(invitation)
	g.see("Bo (you)")
	host.until("the game to go on", func() bool { return !host.shows("Paused") })
	g.send(ctrlC)
	g.isTold("The same line takes you back")
	host.see("Bo is not connected").quit(ctrlC)
}

func TestAGuestWhoseLinkComesBackAfterTheHostHasQuitIsRestored(t *testing.T) {
	t.Parallel()
	host, invitation := newUser(t).host("duel")
	g := newUser(t).join(invitation).named("Bo")
	g.see("Bo (you)")
	g.stall.Lock()
	host.see("has stalled").quit(ctrlC)
	g.stall.Unlock()
	g.isTold("The host has ended the invitation")
}

// After the race the picks fall on the sprint and the battle, so no contest has to wait for a clock.
func TestACupIsPlayedOverADelayedLinkThatIsCutOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.play(fmt.Sprint("cup --set cup.wins=2 --set ui.players=Ada,Bo --seed ", seedThatOpensWith("race"))).
		see("Event 1").send("wi").see("to roll").send(" ").quit(ctrlC)
	host, invitation := u.host("cup --set cup.wins=2" + noAnimation)
	invitation = u.relay(invitation, link{bytesPerSecond: fastRate, roundTrip: 40 * time.Millisecond})
	g := newUser(t).join(invitation).named("Bo")
	sent := 0
	playUntil := func(text string) {
		host.until(text, func() bool {
			if host.shows(text) || host.shows("wins the cup!") {
				return true
			}
			keys := "wasd 12"
			if host.shows("Next event") || host.shows("picks the next event") {
				keys = "\r"
			} else if host.shows("HOME") {
				keys = " 12"
			}
			host.send(keys)
			sent++
			g.send(string(keys[sent%len(keys)]))
			time.Sleep(guestKeyPause)
			return false
		})
	}
	playUntil("Event 2")
	g.check(g.client.Close())
	host.see("Bo is not connected")
	g = newUser(t).join(invitation)
	playUntil("Event 3")
	playUntil("wins the cup!")
	g.see("wins the cup!")
	host.quit(ctrlC)
	g.isTold("The host has ended the invitation")
}

func TestAGuestsKeysNeverMoveTheHostsPiecesNorWriteAFile(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	host, invitation := u.host("duel")
	g := newUser(t).join(invitation).named("Bo")
	g.see("Bo (you)").send("wasdijkl0123456789zrxynte\r \t\x1b[A\x1b[D\x1b[B\x1b[C" + ctrlZ + "?")
	host.see("Bo has paused")
	host.quit(ctrlC)
	if played := actionsOf(u); len(played[0]) > 0 || len(played[1]) < 4 {
		t.Errorf("the seats played %v", played)
	}
	u.check(filepath.WalkDir(u.home, func(path string, _ fs.DirEntry, err error) error {
		name := strings.TrimPrefix(path, u.home)
		if strings.Contains(name, "slot") || strings.Contains(name, "config") {
			t.Error("it wrote", name)
		}
		return err
	}))
}

func TestAGuestsNameStaysText(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	host, invitation := u.host("duel")
	const pasted = "\x1b[200~[red]\u202e\u009b\xff\x1b]0;x\a\nseed 9%s\x1b[201~"
	g := newUser(t, "TERM=\x1b]0;x\a").join(invitation).named(pasted)
	g.see("(you)").send("wasd?")
	host.see("has paused").see("[red]").quit(ctrlC)
	checkNotSent(host, "\u202e|\u009b|\x1b]0;x")
	if names := u.saved()[0].Players; len(names) != 2 || names[1] != game.Printable(names[1]) {
		t.Errorf("the players are %q", names)
	}
}

func TestNothingListensAndNoKeyIsMadeExceptForAnInvitation(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	keyFile := filepath.Join(u.home, ".local/state/cellcade/host_key")
	s := u.play("duel").see("Rating")
	if _, err := os.Stat(keyFile); err == nil || s.sockets() > 0 {
		t.Errorf("uninvited, there are %d sockets, and of the key: %v", s.sockets(), err)
	}
	s.quit(ctrlC)

	s, first := u.host("")
	if info, err := os.Stat(keyFile); err != nil || info.Mode().Perm() != 0o600 || s.sockets() != 1 {
		t.Errorf("there are %d sockets, and the key is %v, %v", s.sockets(), info, err)
	}
	g := newUser(t).join(first)
	g.see("Ada has invited you")
	s.send("\x1b").see("Daily")
	g.isTold("The host has ended the invitation")
	s.until("every socket to close", func() bool { return s.sockets() == 0 }).quit(ctrlC)

	if _, second := u.host(""); second.code == first.code || second.fingerprint != first.fingerprint {
		t.Errorf("the invitations were %v and %v", first, second)
	}
}

func TestAnAddressThatIsTakenIsAFailure(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	u.check(err)
	defer taken.Close()
	s := u.play("host --listen " + taken.Addr().String())
	if s.ended() != 1 {
		t.Errorf("status %d", s.ended())
	}
	s.see("cellcade: cannot invite").see(taken.Addr().String() + ": bind").see("in use").restored()
}

func TestAGuestWhoFloodsOrStopsReadingCannotHoldUpTheHost(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	host, invitation := u.host("duel")
	g := newUser(t).join(invitation).named("Bo")
	g.see("Bo (you)")
	g.stall.Lock()
	defer g.stall.Unlock()
	go g.send(strings.Repeat("wasd", 1<<20))
	host.see("the link to Bo has stalled").send("?").see("Ctrl-Z").quit(ctrlC)
}
