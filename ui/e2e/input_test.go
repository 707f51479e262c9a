//go:build linux

package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestOddInputStillPlays(t *testing.T) {
	// Each of these holds three moves.
	inputs := map[string]string{
		"invalid UTF-8":         "\xffa\xc3sd",
		"Esc and a sign":        "\x1b]\x1b^asd",
		"two Escs":              "\x1b\x1basd",
		"a paste":               "a\x1b[200~wasd qry\r\x1b[201~sd",
		"Caps Lock":             "ASD",
		"a Russian layout":      "фыв",
		"a Greek layout":        "ασδ",
		"full width":            "ａｓＤ",
		"Ctrl-L":                "as\x0cd",
		"Shift+Delete in urxvt": "a\x1b[3$sd",
		"an old click at q":     "a\x1b[M q!sd",
	}
	for name, keys := range inputs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newUser(t).play("2048 --seed 1").see("Moves 0")
			s.send(keys + "?").see("Ctrl-Z") // the help opens once all the keys before it are in
			s.send("\x1b").see("Moves 3").quit("q")
			if len(s.saved()[0].Inputs) != 3 {
				t.Error("other keys played")
			}
		})
	}
}

func TestAltWithALetterIsNotEsc(t *testing.T) {
	newUser(t).play("").see("Daily").send("\x1bx\x1bq1").see("Moves 0").quit(ctrlC)
}

func TestKeypadEnterChooses(t *testing.T) {
	for _, enter := range []string{"\x1bOM", "\x1b[57414u"} {
		newUser(t).play("").see("Daily").send(enter).see("Moves 0").quit(ctrlC)
	}
}

func TestNoKeyboardModeIsAskedFor(t *testing.T) {
	s := newUser(t).play("").see("Daily")
	s.quit(ctrlC)
	checkNotSent(s, `\x1b\[[<>]\d*u`, `\x1b\[>4`, `\x1b\[\?9001`)
}

func TestAClickInTheOldEncodingIsAClick(t *testing.T) {
	s := newUser(t).play("2048").see("Moves 0")
	column, row := s.find("help")
	s.send("\x1b[M " + string([]byte{byte(' ' + column), byte(' ' + row)})).see("Ctrl-Z").quit(ctrlC)
}

func TestRandomInputFindsNoPanicOrHang(t *testing.T) {
	keys := strings.Split("wasdijklwasd12345pry?extzq \r\r\x0c\xff", "")
	keys = append(keys, "\x1b[A", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[O", "\x1b[27u")
	random := rand.New(rand.NewPCG(3, 4))
	u := newUser(t)
	s := u.play("").see("Daily")
	for range 1500 {
		percent := random.IntN(100)
		switch {
		case s.over():
			s.quit("")
			s.close()
			s = u.play("--set ui.language=en").see("Daily")
		case percent < 2:
			s.resize(1+random.IntN(120), 1+random.IntN(40))
		case percent < 12:
			s.send(clickAt(1+random.IntN(80), 1+random.IntN(24)))
		default:
			s.send(keys[random.IntN(len(keys))])
		}
		time.Sleep(500 * time.Microsecond) // lets frames fall between the keys; nothing waits on it
	}
	s.quit(ctrlC)
}
