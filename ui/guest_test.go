package ui

// These tests show one match on two simulated terminals, each with its own size, colours and screens.

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

const invitationLine = "ssh -p 2048 k7fw-3hqa-9xmr@192.0.2.100"

type fakeInvitation struct{ host *rig }

func (fakeInvitation) Lines() []string     { return []string{invitationLine} }
func (fakeInvitation) Fingerprint() string { return "SHA256:abc" }
func (i fakeInvitation) Close()            { i.host.party = nil }

func (r *rig) listen(party *screen.Party) (screen.Invitation, error) {
	r.party = party
	return fakeInvitation{r}, nil
}

// visitor is a guest's terminal. Its rig only reads the screen: keys and time go through the pair.
type visitor struct {
	*rig
	app       Guest
	roundTrip time.Duration
	stalled   bool
}

func (v *visitor) RoundTrip() time.Duration { return v.roundTrip }
func (v *visitor) Stalled() bool            { return v.stalled }

// pair is a host and a guest on one loop.
type pair struct {
	host  *rig
	guest *visitor
}

func (p *pair) connect(terminal term.Abilities, size image.Point) {
	p.guest = &visitor{rig: &rig{t: p.host.t, window: fakeScreen{size: size}}}
	p.guest.app = NewGuest(p.host.party, p.guest, terminal)
	p.guest.App = p.guest.app.App
	p.frame()
}

// hosting returns Ann at 80x24 in 256 colours, and her guest bo at 120x40 in true colour, in a game if one is named.
func hosting(t *testing.T, name string, set ...string) *pair {
	p := &pair{host: newRig(t, xterm, t.TempDir(), append(set, "ui.players=Ann")...)}
	var request *screen.Request
	if name != "" {
		request = &screen.Request{Game: games.Library().Find(name), Seed: new(uint64(1))}
	}
	p.host.Report(p.host.Host(request))
	p.host.frame()
	p.connect(trueColour, image.Pt(120, 40))
	p.guestPresses("b o enter")
	return p
}

// frame does what the loop does. The host goes twice, as the guest's update may have paused the game.
func (p *pair) frame() {
	for range 2 {
		p.host.frame()
		_, p.guest.quit = p.guest.app.Update(time.Now())
	}
	if !p.guest.quit {
		p.guest.app.inOwnLanguage(p.guest.paint)
	}
}

func (p *pair) hostPresses(keys string) {
	p.host.press(keys)
	p.frame()
}

func (p *pair) guestPresses(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.guest.app.Key(keyNamed(key))
		p.frame()
	}
}

func (p *pair) pass(d time.Duration) {
	p.host.pass(d)
	p.frame()
}

// start gets both ready, and waits for the countdown.
func (p *pair) start() {
	p.hostPresses("up")
	p.guestPresses("up")
	p.pass(3*live.CountdownBeat + live.Frame)
}

func (p *pair) inputsOf(seat int) (actions []game.Action) {
	for _, in := range p.host.game().Inputs {
		if in.Seat == seat && in.Action != game.Start {
			actions = append(actions, in.Action)
		}
	}
	return actions
}

func TestTwoTerminalsShowOneMatchEachInItsOwnWay(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "duel")
		p.hostPresses("left s")
		p.guestPresses("d up")
		p.pass(time.Second)
		if host, guest := p.inputsOf(0), p.inputsOf(1); fmt.Sprint(host, guest) != "[left down] [right up]" {
			t.Errorf("the host played %v and the guest %v", host, guest)
		}
		p.host.want("You are Ann", "Ann (you)", "bo")
		p.guest.want("You are bo", "bo (you)", "Ann")
		if p.host.Theme.Colour == p.guest.Theme.Colour || canvas.Width(p.guest.text()) <= canvas.Width(p.host.text()) {
			t.Errorf("the two look alike:\n%s%s", p.host.text(), p.guest.text())
		}
		p.hostPresses("?")
		p.guest.wantNone("Ctrl-Z")
		p.guest.want("Ann has paused the game")
	})
}

func TestNothingListensUntilThePlayerInvitesOrAfterTheyStop(t *testing.T) {
	r := atMenu(t, t.TempDir())
	r.press("down enter")
	if r.party != nil {
		t.Fatal("it listens already")
	}
	r.choose("A friend by SSH")
	r.want(invitationLine, "SHA256:abc", "y copy")
	r.press("esc")
	if r.party != nil {
		t.Error("it still listens")
	}
}

func TestAGuestWaitsBetweenGamesAndSeesNoMenu(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "")
		p.host.want("Two players")
		p.hostPresses("esc 1 a s")
		p.guest.want("Ann is choosing a game")
		p.guest.wantNone("Score", "Daily")
		p.hostPresses("q")
		p.host.want("bo is connected")
		p.hostPresses("down enter")
		p.host.want("▸ bo")
		p.hostPresses("enter")
		p.guest.want("You are bo")
		p.hostPresses("p")
		p.host.choose("Stop hosting")
		p.host.press("j")
		if p.host.party != nil || len(p.inputsOf(1)) != 1 {
			t.Errorf("the game did not go on at one keyboard:\n%s", p.host.text())
		}
	})
}

func TestTheGameWaitsForAGuestWhoCannotPlayAndSaysWhy(t *testing.T) {
	for why, c := range map[string]struct{ leave, comeBack func(*pair) }{
		"bo has paused": {func(p *pair) { p.guestPresses("p") }, func(p *pair) { p.guestPresses("p") }},
		"has stalled":   {func(p *pair) { p.guest.stalled = true }, func(p *pair) { p.guest.stalled = false }},
		invitationLine:  {func(p *pair) { p.guest.app.Close() }, func(p *pair) { p.connect(xterm, image.Pt(80, 24)) }},
		"too small": {
			func(p *pair) { p.connect(xterm, image.Pt(20, 8)) }, func(p *pair) { p.connect(xterm, image.Pt(80, 24)) },
		},
	} {
		inBubble(t, why, func(t *testing.T) {
			p := hosting(t, "snake", "snake.opponent=human")
			p.start()
			c.leave(p)
			p.frame()
			p.hostPresses("down")
			p.pass(time.Minute)
			p.host.want(why)
			p.host.wantTicks(0)
			c.comeBack(p)
			p.frame()
			p.guest.want("Get ready: 3")
			p.pass(3*live.CountdownBeat + snakeStep)
			p.host.wantTicks(1)
			if len(p.inputsOf(0)) > 0 {
				t.Error("the host moved during the pause")
			}
		})
	}
}

func TestTheCodeStaysWholeInANarrowWindow(t *testing.T) {
	p := hosting(t, "duel")
	p.host.resize(40, 24)
	p.guest.app.Close()
	p.host.frame()
	p.host.want("ssh -p 2048", "k7fw-3hqa-9xmr@192.0.2.100")
}

func TestTheHostsKeysWaitForTheRoundTripOnlyWhereSpeedMatters(t *testing.T) {
	for _, c := range []struct {
		mode            string
		roundTrip, wait time.Duration
	}{
		{"sprint", 80 * time.Millisecond, 80 * time.Millisecond},
		{"sprint", time.Second / 2, 150 * time.Millisecond},
		{"classic", 80 * time.Millisecond, 0},
	} {
		inBubble(t, fmt.Sprint(c), func(t *testing.T) {
			p := hosting(t, "duel", "duel.mode="+c.mode, "duel.sprint_seconds=0")
			p.start()
			p.guest.roundTrip = c.roundTrip
			pressed, before := time.Now(), len(p.inputsOf(0))
			p.hostPresses("left")
			for len(p.inputsOf(0)) == before {
				p.pass(time.Millisecond)
			}
			if waited := time.Since(pressed); waited != c.wait {
				t.Errorf("the key waited %v", waited)
			}
			if c.wait > 0 {
				p.host.want(fmt.Sprintf("delay %d ms", c.wait.Milliseconds()))
				p.guest.want(fmt.Sprintf("delay %d ms", c.wait.Milliseconds()))
			}
		})
	}
}

func TestOnlyTheLoserOfAnEventPicksTheNext(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "cup")
		p.host.playToCard()
		p.frame()
		p.guest.want("Ann chooses")
		p.hostPresses("enter")
		presses := []func(string){p.hostPresses, p.guestPresses}
		state := p.host.cup()
		presses[1-state.Picker]("down enter")
		if state.Stage != cup.Picking {
			t.Fatal("the winner picked")
		}
		presses[state.Picker]("enter")
		p.guest.want("Event 2")
	})
}

func TestAGuestReadsTheHostsLanguageOnlyIfTheirTerminalCanShowIt(t *testing.T) {
	defer text.Use(language.English)
	p := hosting(t, "", "ui.language=zh")
	p.host.UseLanguage()
	p.frame()
	p.guest.want("正在挑选游戏")
	p.connect(vt100, image.Pt(80, 24))
	p.guest.want("is choosing a game")
	p.hostPresses("esc")
	p.host.want("已连接")
}

func TestRandomInputFromAGuestTouchesNothingOfTheHosts(t *testing.T) {
	for i, g := range games.Library() {
		for _, mode := range g.Modes {
			if mode.Seating == nil {
				continue
			}
			inBubble(t, g.Name+" "+mode.Name, func(t *testing.T) {
				p := hosting(t, "")
				p.hostPresses("esc")
				rules, _ := g.With(mode.Preset.With(mode.Seating(game.Friend)))
				p.host.Play(screen.Request{Game: g, Rules: rules, Seed: new(uint64(i))})
				p.hostPresses("up space")
				hostsInputs, settings := p.inputsOf(0), p.host.Config.TOML()
				p.mashAsGuest(game.NewRNG(uint64(i), 0), 3**walkSteps**walkRounds)
				isUntouched := slices.Equal(p.inputsOf(0), hostsInputs) && p.host.Config.TOML() == settings
				if p.host.Depth() != 2 || !isUntouched {
					t.Errorf("the host's seat has %v, and the screen is\n%s", p.inputsOf(0), p.host.text())
				}
			})
		}
	}
}

func TestRandomInputAtTheNameLeavesAPrintableOne(t *testing.T) {
	for seed := range uint64(20 * *walkRounds) {
		inBubble(t, fmt.Sprint(seed), func(t *testing.T) {
			p := &pair{host: newRig(t, xterm, t.TempDir())}
			p.host.Report(p.host.Host(&screen.Request{Game: duel.Game}))
			p.connect(xterm, image.Pt(80, 24))
			p.guest.app.Paste("\x1b[31m[red]\u202e李\n")
			p.mashAsGuest(game.NewRNG(seed, 0), *walkSteps)
			p.guestPresses("esc")
			if name := p.host.game().Players[1]; name == "" || name != game.Printable(name) {
				t.Errorf("the guest is called %q", name)
			}
		})
	}
}

func (p *pair) mashAsGuest(rng game.RNG, steps int) {
	for range steps {
		switch randomKind(&rng) {
		case clickInput:
			p.guest.app.Click(image.Pt(rng.Below(p.guest.window.size.X), rng.Below(p.guest.window.size.Y)))
		case resizeInput:
			p.guest.window.size = image.Pt(1+rng.Below(160), 1+rng.Below(50))
			p.guest.Reset()
			p.guest.Interrupt()
		case waitInput:
			p.pass(time.Second / 2)
		default:
			p.guest.app.Key(keyNamed(randomKeys[rng.Below(len(randomKeys))]))
		}
		p.frame()
		if p.guest.quit {
			p.connect(console, image.Pt(80, 25))
		}
	}
}

func TestAGuestCannotReachTheHostsSlots(t *testing.T) {
	dir := t.TempDir()
	p := &pair{host: newRig(t, xterm, dir)}
	p.host.Report(p.host.Host(&screen.Request{Game: duel.Game}))
	p.connect(xterm, image.Pt(80, 24))
	p.guestPresses("enter a s 1 6 3 8 4 9")
	_, err := os.Stat(filepath.Join(dir, "slots"))
	actions := p.inputsOf(1)
	if err == nil || !slices.Contains(actions, duel.Hold) || slices.Contains(actions, game.Load) {
		t.Errorf("the guest played %v, and the slots are there: %v", actions, err == nil)
	}
}

// guestSendsTogether sends keys with no update between them, as one packet does.
func (p *pair) guestSendsTogether(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.guest.app.Key(keyNamed(key))
	}
	p.frame()
}

func TestAGuestGainsNothingFromAPause(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "duel", "duel.mode=sprint")
		p.start()
		p.guest.roundTrip = 100 * time.Millisecond
		p.hostPresses("left down")
		p.guestPresses("p")
		p.guestSendsTogether("p left down right p")
		p.pass(time.Second)
		p.guestPresses("p left")
		if len(p.inputsOf(0)) != 2 || len(p.inputsOf(1)) != 0 || p.host.game().Stage() != live.CountingDown {
			t.Errorf("the host played %v and the guest %v:\n%s", p.inputsOf(0), p.inputsOf(1), p.host.text())
		}
	})
}

func TestAGuestCannotUndoAResult(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "duel")
		p.guestPresses("left down")
		p.hostPresses("left down p down enter")
		p.pass(5 * time.Second)
		p.guestPresses("z")
		p.guest.want("Ann chooses")
		p.guest.wantNone("undo")
	})
}

func TestAFloodOfKeysDoesNotFillTheRecord(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		p := hosting(t, "duel")
		for range 10 {
			p.guestSendsTogether(strings.Repeat("a ", 2000))
			p.pass(time.Second)
		}
		if moves := len(p.inputsOf(1)); moves < 300 || moves > 500 {
			t.Errorf("ten seconds of keys made %d moves", moves)
		}
	})
}

func TestAGuestCannotTakeAnotherPlayersName(t *testing.T) {
	names := []string{"Ann", " aNN", "A\u200bnn", "Ann\u034f", "Ann\ufe0f", "\u0301Ann", "Computer", "Computer 2"}
	for _, name := range names {
		p := &pair{host: newRig(t, xterm, t.TempDir(), "ui.players=Ann")}
		p.host.Report(p.host.Host(nil))
		p.connect(xterm, image.Pt(80, 24))
		p.guest.app.Paste(name)
		p.guestPresses("enter")
		p.guest.want("That name is taken")
	}
}
