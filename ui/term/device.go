package term

import (
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
)

// openDevice opens the terminal that controls this process.
func openDevice() (tcell.Tty, error) {
	device, err := tcell.NewDevTty()
	if err != nil || runtime.GOOS != "windows" {
		return device, err
	}
	visibleSize := func() (int, int, error) { return term.GetSize(int(os.Stdout.Fd())) }
	return windowsConsole{Tty: device, visibleSize: visibleSize}, nil
}

// windowsConsole corrects tcell's Windows device. It has no build tag, so that it is tested on every system.
type windowsConsole struct {
	tcell.Tty
	visibleSize func() (columns, rows int, err error)
}

// Read asks for one byte. Asked for more, tcell waits for 10 ms of silence, which would delay every key.
func (c windowsConsole) Read(buffer []byte) (int, error) {
	n, err := c.Tty.Read(buffer[:1])
	if n == 1 && buffer[0] == 0 {
		return 0, err // tcell passes on a key that types nothing, such as Shift, as NUL
	}
	return n, err
}

// WindowSize returns the size of the window. tcell returns that of the buffer, which includes the scrollback.
func (c windowsConsole) WindowSize() (tcell.WindowSize, error) {
	columns, rows, err := c.visibleSize()
	return tcell.WindowSize{Width: columns, Height: rows}, err
}
