package term

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// adjustKeyboardModes edits the request with which tcell turns on extended key reports, so that Ctrl-C is known
// on any layout. xterm's modifyOtherKeys stays off, because it reports only the layout's own letter. kitty's
// protocol gets flag 4 as well as flag 1, which adds what the key types on a US keyboard.
func adjustKeyboardModes(output []byte) []byte {
	const requested, wanted = "\x1b[>4;2m\x1b[>1u", "\x1b[>5u"
	rest, found := bytes.CutPrefix(output, []byte(requested))
	if !found {
		return output
	}
	return append([]byte(wanted), rest...)
}

// translateSequence rewrites an escape sequence that tcell would misread as one that it reads correctly.
// It returns the empty string for a sequence to drop.
func translateSequence(sequence string) string {
	parameters := sequence[2 : len(sequence)-1]
	final := sequence[len(sequence)-1]
	switch {
	case sequence[1] == 'O':
		return translateSS3(final)
	case strings.Contains(parameters, "[") && parameters != "[", final == '[':
		return "" // tcell would take it for the start of a Linux console key, and swallow the next one
	case final == '$':
		return translateShifted(parameters)
	case final == 'u':
		return translateKitty(parameters)
	case final == '_':
		return translateWin32(parameters)
	default:
		return sequence
	}
}

// translateSS3 handles ESC O, without the modifiers that some terminals put before the final byte.
func translateSS3(final byte) string {
	// If another program left the keypad in application mode, each key is its character plus 64.
	const keypadOffset = 64
	if final == 'M' || (final >= 'j' && final <= 'y') {
		return string(rune(final - keypadOffset))
	}
	return "\x1bO" + string(rune(final))
}

// translateShifted turns urxvt's "ESC [ key $" into xterm's way of sending that key with Shift.
func translateShifted(key string) string {
	if _, err := strconv.Atoi(key); err != nil {
		return ""
	}
	return "\x1b[" + key + ";2~"
}

// translateKitty reduces "ESC [ key:shifted:base ; modifiers u" to the one key code that tcell can read.
// The base is what the key types on a US keyboard, and it stands in for a character outside ASCII.
func translateKitty(parameters string) string {
	keys, modifiers, _ := strings.Cut(parameters, ";")
	codes := strings.Split(keys, ":")
	key, err := strconv.Atoi(codes[0])
	if err != nil {
		return ""
	}
	if key > unicode.MaxASCII && len(codes) == 3 {
		return fmt.Sprintf("\x1b[%s;%su", codes[2], modifiers)
	}
	return fmt.Sprintf("\x1b[%d;%su", key, modifiers)
}

// translateWin32 drops the sixth parameter of a Windows key report. It is a repeat count, and tcell would
// send that many events, however many, before it read another key.
func translateWin32(parameters string) string {
	fields := strings.Split(parameters, ";")
	return "\x1b[" + strings.Join(fields[:min(len(fields), 5)], ";") + "_"
}

// translateOldMouse rewrites a mouse report in the X10 encoding, where each number is a byte less 32,
// in the SGR encoding, which is the only one that tcell reads.
func translateOldMouse(report []byte) string {
	numbers := report[len(oldMouseStart):]
	button := int(numbers[0]) - ' '
	column := int(numbers[1]) - ' '
	row := int(numbers[2]) - ' '
	if button < 0 || column < 1 || row < 1 {
		return ""
	}
	return fmt.Sprintf("\x1b[<%d;%d;%dM", button, column, row)
}
