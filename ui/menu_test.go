package ui

import (
	"image"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/text"
)

func (r *rig) wantMode(name, mode string, seats ...game.Seat) {
	r.t.Helper()
	match := r.game()
	if match == nil {
		r.t.Fatalf("no game is open:\n%s", r.text())
	}
	got := match.Game.ModeOf(match.Rules).Name
	if match.Game.Name != name || got != mode || !slices.Equal(match.Seats, seats) {
		r.t.Fatalf("it is %s %s for %v, want %s %s for %v", match.Game.Name, got, match.Seats, name, mode, seats)
	}
}

func TestModesInTheMenu(t *testing.T) {
	inBubble(t, "left and right choose only the mode, and leave the config alone", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), twoNames)
		r.press("down right right")
		r.want("Merge to drop stones")
		r.press("enter")
		r.want("who plays?", "▸ A friend", "Ann", "Bob", "Expert computer")
		r.press("enter")
		r.wantMode("duel", "battle", game.Human, game.Human)
		mode := game.Chosen(r.Config.Rules[r.game().Game])["mode"]
		if mode != "classic" {
			t.Errorf("the config's mode is now %s", mode)
		}
	})
	inBubble(t, "the card opens on the last choice, and a digit takes it at once", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.press("down left enter")
		r.choose("Easy computer")
		r.press("q enter")
		r.want("▸ Easy computer")
		r.press("esc 2")
		r.wantMode("duel", "battle", game.Human, game.Computer)
		level := r.game().Settings["opponent"]
		if level != "easy" {
			t.Errorf("the level is %s", level)
		}
	})
	inBubble(t, "names that are typed on the card are played under", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.press("down enter down enter a d a enter down enter b o enter home enter")
		if names := r.game().Players; !slices.Equal(names, []string{"ada", "bo"}) {
			t.Errorf("the players are %q", names)
		}
	})
	inBubble(t, "a mode with one seat asks nothing", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.press("down down right enter")
		r.wantMode("snake", "tour", game.Human)
	})
	inBubble(t, "the set-up form has no row that only repeats the tabs", func(t *testing.T) {
		for keys, row := range map[string]string{"e": "Coach ‹", "down e": "Mode ‹", "down down e": "Opponent ‹"} {
			r := atMenu(t, t.TempDir())
			r.press(keys)
			r.want("Width ‹")
			if strings.Contains(strings.Join(strings.Fields(r.text()), " "), row) {
				t.Errorf("it has the row %q:\n%s", row, r.text())
			}
		}
	})
	inBubble(t, "the config's own seats and planes are kept", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), twoNames, "race.seats=human,human,computer", "race.planes=3")
		r.press("5")
		r.wantMode("race", "tactics", game.Human, game.Human, game.Computer)
		planes := r.game().Settings["planes"]
		if planes != "3" {
			t.Errorf("there are %s planes", planes)
		}
	})
	inBubble(t, "the card goes on to another mode", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), twoNames)
		r.press("3 up")
		r.pass(time.Minute)
		r.choose("Other mode")
		r.choose("Versus")
		r.press("enter")
		r.wantMode(snake.Game.Name, "versus", game.Human, game.Human)
	})
	inBubble(t, "a menu at rest wakes only at midnight", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		for range games.All {
			r.press("right down")
			if r.wake.Format(time.TimeOnly) != "00:00:00" {
				t.Fatalf("it wants to wake:\n%s", r.text())
			}
		}
	})
}

func TestEveryGameForTwoFriendsIsTwoKeysFromTheMenu(t *testing.T) {
	count := 0
	for _, g := range games.Library() {
		for _, mode := range g.Modes {
			if mode.Seating == nil {
				continue
			}
			count++
			r := atMenu(t, t.TempDir(), twoNames)
			r.press(strconv.Itoa(len(games.All)+1) + " " + strconv.Itoa(count))
			r.wantMode(g.Name, mode.Name, game.Human, game.Human)
		}
	}
}

func TestMenus(t *testing.T) {
	inBubble(t, "other settings start a new game, and the old one waits", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.press("1 a s d q")
		r.want("2048 saved")
		r.press("e")
		r.click("›")
		r.press("down 9 enter")
		r.want("Height must be a whole number", "3 to 8")
		r.press("backspace 3 enter enter")
		r.want("Classic, 5×3", "Moves 0")
		r.press("q")
		r.click("Continue")
		r.want("2048 Classic")
		r.press("x y")
		r.want("No unfinished games")
	})
	inBubble(t, "the form refuses what cannot be played", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), "2048.target=4096")
		r.press("e left down left enter")
		r.want("Target must be at most 1024")
		r.press("esc 1")
		r.want("Join the tiles to make 4096")
	})
	inBubble(t, "the daily game ignores the config and has its own table", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), "2048.width=8")
		r.click("Daily")
		r.press("1 a s d w a s d")
		header := r.game().Header
		if header.Seed != 20000101 || header.Settings["width"] != "4" {
			t.Errorf("%+v", header)
		}
		r.press("q")
		r.click("Scores")
		r.want("Daily ‹ 1/1")
	})
	inBubble(t, "a resumed game does not pass on its seed, and a daily one waits to be asked for", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.Play(screen.Request{Game: twenty48.Game, Seed: new(uint64(7))})
		r.press("a s d q")
		r.click("Daily")
		r.press("1 a s d q 1")
		r.want("assisted")
		r.press("r y")
		if r.game().Origin != game.Fresh {
			t.Errorf("%+v", r.game().Header)
		}
	})
	inBubble(t, "a win counts though the game is given up", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), "2048.target=8")
		r.press("1 " + strings.Repeat("a s d ", 8) + "r y q")
		r.choose("Scores")
		r.want("1 played, 0 finished, 1 won")
	})
	inBubble(t, "typed digits stay on their row", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.press("down down e 3 0")
		r.click("Speed")
		r.want("Width ‹ 30 ›", "Speed ‹ 8 ›")
	})
	inBubble(t, "names are not markup", func(t *testing.T) {
		// A first roll onto a mine would score nothing.
		r := atMenu(t, t.TempDir(), `ui.players=["[red]李[:::u]x[]"]`, "race.mines=none")
		r.press("5 space space")
		r.want("[red]李[:")
		r.press("q")
		r.click("Scores")
		r.want("[red]李[:::u]x[]")
	})
	inBubble(t, "help says what a binding displaced", func(t *testing.T) {
		r := atMenu(t, t.TempDir(), "keys.solo.up=z", "keys.solo.left=q", "keys.solo.down=s", "keys.solo.right=d")
		r.press("1 q")
		r.want("ZQSD move", "u undo")
		r.press("?")
		r.want("leave no key", "You bound q to left, not leave")
	})
	inBubble(t, "a damaged save is named and blocks nothing", func(t *testing.T) {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "saves", "2048-x.txt"), "")
		r := atMenu(t, dir)
		if !strings.Contains(r.notice, "2048-x.txt: it is empty") {
			t.Errorf("the notice is %q", r.notice)
		}
		r.want("cannot read")
		r.press("1")
		r.want("Moves 0")
	})
}

func TestTheMenusListStaysInPlaceAndOffersModesOnlyForGames(t *testing.T) {
	for _, size := range []image.Point{{40, 16}, {60, 18}, {80, 24}} {
		r := atMenu(t, t.TempDir())
		r.resize(size.X, size.Y)
		columns := map[int]bool{}
		for range 12 {
			before, _, _ := strings.Cut(r.text(), "▸")
			columns[canvas.Width(before[strings.LastIndex(before, "\n")+1:])] = true
			r.press("down")
		}
		if len(columns) != 1 {
			t.Errorf("at %v the marker is in the columns %v", size, columns)
		}
		r.goTo("Settings")
		r.want("Theme, language, names and keys")
		r.wantNone("Coach", "mode")
	}
}

func TestASavedGameIsMarkedInFullBesideALongScore(t *testing.T) {
	r := atMenu(t, t.TempDir())
	r.press("1")
	state := r.game().State.(*twenty48.State)
	for state.Score < 1000 {
		r.press(string(state.Advise(0).Decide()))
	}
	r.press("q")
	r.want("2048 saved ★ " + text.Number(state.Score))
}

func TestTheSideOfTheMenuIsAboutTheSelectedRow(t *testing.T) {
	r := atMenu(t, t.TempDir(), twoNames)
	r.press("1 a s d q")
	for row, shown := range map[string]string{
		"Two players": "Ann plays with WASD", "Daily": "Snake not played", "Continue": "Last played",
		"Scores": "Played Best", "Settings": "Player 2 Bob", "Quit": "Unfinished games 1",
	} {
		r.goTo(row)
		r.want(shown)
		r.wantNone("Join the tiles", "set up")
		r.press("?")
		r.wantNone("Slide")
		r.press("esc")
	}
}

func TestTheDailyRowShowsTheStreakAndMovesOnAtMidnight(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := atMenu(t, t.TempDir())
		r.want("Daily to play")
		for _, streak := range []string{"streak 1", "streak 2"} {
			r.choose("Daily")
			r.press("1 a s d w q")
			r.want("Daily played " + streak)
			time.Sleep(time.Until(r.wake))
			r.frame()
			r.want("Daily to play " + streak)
		}
	})
}
