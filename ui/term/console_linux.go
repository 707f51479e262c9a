package term

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// gioUnimap is the ioctl that lists the characters of the console's font, from linux/kd.h.
const gioUnimap = 0x4b66

// unicodePair and unicodeMap are the kernel's struct unipair and struct unimapdesc.
type (
	unicodePair struct{ character, position uint16 }
	unicodeMap  struct {
		count uint16
		pairs *unicodePair
	}
)

// readConsoleFont returns nil unless the terminal is a real Linux console. TERM=linux is not
// proof enough, since the sequence that sets the console's palette would hang an xterm.
func readConsoleFont(terminal *os.File) *ConsoleFont {
	pairs := make([]unicodePair, 1<<14) // a font has at most 512 glyphs, with a few characters for each
	request := unicodeMap{count: uint16(len(pairs)), pairs: &pairs[0]}
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, terminal.Fd(), gioUnimap, uintptr(unsafe.Pointer(&request)))
	if errno != 0 {
		return nil
	}
	return describeFont(pairs[:request.count])
}

func describeFont(pairs []unicodePair) *ConsoleFont {
	font := &ConsoleFont{Bright: true}
	missing := map[uint16]bool{'▀': true, '▄': true, '▌': true, '▐': true}
	for _, pair := range pairs {
		delete(missing, pair.character)
		if pair.position >= 256 {
			font.Bright = false
		}
	}
	font.HalfBlocks = len(missing) == 0
	return font
}
