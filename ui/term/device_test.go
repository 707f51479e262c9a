package term

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// tcellOnWindows behaves as tcell's Windows device does, in the ways that windowsConsole corrects.
type tcellOnWindows struct {
	tcell.Tty
	typed io.Reader
}

func (d tcellOnWindows) Read(buffer []byte) (int, error) {
	n, err := d.typed.Read(buffer)
	if n > 0 && n < len(buffer) {
		time.Sleep(10 * time.Millisecond)
	}
	return n, err
}

func (tcellOnWindows) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 120, Height: 9001}, nil
}

func TestWindowsKeysArriveWithoutAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		console := windowsConsole{Tty: tcellOnWindows{typed: strings.NewReader("\x00é\x1b[A")}}
		got, err := io.ReadAll(console)
		if string(got) != "é\x1b[A" || err != nil || time.Since(began) != 0 {
			t.Errorf("read %q after %v, with error %v", got, time.Since(began), err)
		}
	})
}

func TestWindowsSizeLeavesOutTheScrollback(t *testing.T) {
	console := windowsConsole{Tty: tcellOnWindows{}, visibleSize: func() (int, int, error) { return 120, 30, nil }}
	size, err := console.WindowSize()
	if size.Width != 120 || size.Height != 30 || err != nil {
		t.Errorf("got %+v, with error %v", size, err)
	}
}
