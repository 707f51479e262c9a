package term

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// windowsConsole stands in for tcell's device, which takes the release of a key for a second press,
// waits 10 ms after each key, and counts the scrollback in the size of the window.
type windowsConsole struct {
	io.Writer
	in, out         windows.Handle
	inMode, outMode uint32         // as they were found
	drained         windows.Handle // an event that wakes Read
	keys            keyDecoder
	onResize        atomic.Pointer[func()]
}

// openDevice opens the console that this process is attached to.
func openDevice() (tcell.Tty, error) {
	c := &windowsConsole{Writer: os.Stdout, out: windows.Stdout}
	var inErr, eventErr error
	c.in, inErr = windows.Open("CONIN$", windows.O_RDWR, 0)
	c.drained, eventErr = windows.CreateEvent(nil, 0, 0, nil)
	return c, errors.Join(inErr, eventErr,
		windows.GetConsoleMode(c.in, &c.inMode), windows.GetConsoleMode(c.out, &c.outMode))
}

func (c *windowsConsole) Start() error {
	const (
		input  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
		output = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT |
			windows.DISABLE_NEWLINE_AUTO_RETURN
	)
	if err := windows.SetConsoleMode(c.out, output); err != nil {
		return errors.New("the games need a console that takes escape sequences, as those of Windows 10 and later do")
	}
	return windows.SetConsoleMode(c.in, input)
}

func (c *windowsConsole) Stop() error {
	return errors.Join(windows.SetConsoleMode(c.in, c.inMode), windows.SetConsoleMode(c.out, c.outMode),
		windows.FlushConsoleInputBuffer(c.in))
}

func (c *windowsConsole) Drain() error { return windows.SetEvent(c.drained) }

func (c *windowsConsole) Close() error {
	return errors.Join(windows.CloseHandle(c.in), windows.CloseHandle(c.drained))
}

func (c *windowsConsole) NotifyResize(callback func()) { c.onResize.Store(&callback) }

func (c *windowsConsole) WindowSize() (tcell.WindowSize, error) {
	columns, rows, err := term.GetSize(int(c.out))
	return tcell.WindowSize{Width: columns, Height: rows}, err
}

// Read needs a buffer of four bytes for each record that it takes.
func (c *windowsConsole) Read(buffer []byte) (int, error) {
	signalled, err := windows.WaitForMultipleObjects([]windows.Handle{c.drained, c.in}, false, windows.INFINITE)
	if err != nil || signalled == windows.WAIT_OBJECT_0 {
		return 0, err
	}
	records := make([]inputRecord, len(buffer)/4)
	var count uint32
	ok, _, err := readConsoleInput.Call(uintptr(c.in),
		uintptr(unsafe.Pointer(&records[0])), uintptr(len(records)), uintptr(unsafe.Pointer(&count)))
	if ok == 0 {
		return 0, err
	}
	c.keys.typed = buffer[:0]
	for _, record := range records[:count] {
		c.keys.add(record)
		if record.kind == resizeRecord {
			callback := *c.onResize.Load()
			callback()
		}
	}
	return len(c.keys.typed), nil
}

func listenForSignals() chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	return signals
}

func (t *Terminal) handleSignal(os.Signal) { t.ended = true }

// suspend only pauses, since Windows has no job control.
func (t *Terminal) suspend() { t.app.Interrupt() }
