package term

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// maxSequence is the longest escape sequence, in bytes, that is taken for a key.
	maxSequence = 64
	// oldMouseStart begins a mouse report in the X10 encoding. A byte each for button, column and row follows.
	oldMouseStart = "\x1b[M"
)

// tokenKind says what a run of input bytes is.
type tokenKind int

const (
	tokenIncomplete tokenKind = iota // more bytes are needed to tell
	tokenInvalid                     // bytes to drop
	tokenCharacter                   // one UTF-8 character, perhaps a control character
	tokenEscape                      // the Esc key
	tokenTwoEscapes                  // the Esc key twice, so that the second is not Alt for what follows
	tokenAlt                         // ESC and a character, which is how terminals send Alt
	tokenSequence                    // ESC [ or ESC O, up to its final byte
	tokenOldMouse                    // oldMouseStart and three bytes
)

// nextToken returns the kind and the length of the token that data starts with. The data must not be empty.
func nextToken(data []byte) (tokenKind, int) {
	switch {
	case data[0] != esc:
		return scanCharacter(data)
	case len(data) == 1:
		return tokenIncomplete, 0
	case data[1] == esc:
		return scanTwoEscapes(data)
	case bytes.HasPrefix(data, []byte(oldMouseStart)):
		return scanOldMouse(data)
	case isIntroducer(data[1]):
		return scanSequence(data)
	}
	kind, length := scanCharacter(data[1:])
	switch kind {
	case tokenIncomplete:
		return tokenIncomplete, 0
	case tokenCharacter:
		return tokenAlt, 1 + length
	default:
		return tokenInvalid, 1 + length
	}
}

// isIntroducer reports whether a byte, after ESC, starts an escape sequence that a key can send.
func isIntroducer(b byte) bool { return b == '[' || b == 'O' }

func scanCharacter(data []byte) (tokenKind, int) {
	if !utf8.FullRune(data) {
		return tokenIncomplete, 0
	}
	character, length := utf8.DecodeRune(data)
	if character == utf8.RuneError {
		return tokenInvalid, length
	}
	return tokenCharacter, length
}

func scanTwoEscapes(data []byte) (tokenKind, int) {
	switch {
	case len(data) == 2 || data[2] == esc:
		return tokenEscape, 1 // the next ESC may still start a sequence
	case isIntroducer(data[2]) && startsWithProbeAnswer(data[1:]):
		return tokenEscape, 1 // answers come many times a second, so one can share a read with any key
	case isIntroducer(data[2]):
		return tokenInvalid, 1 // urxvt and PuTTY send Alt with an arrow as ESC and the arrow
	default:
		return tokenTwoEscapes, 2
	}
}

func startsWithProbeAnswer(data []byte) bool {
	_, length := scanSequence(data)
	return isProbeAnswer(string(data[:length]))
}

func scanOldMouse(data []byte) (tokenKind, int) {
	const length = len(oldMouseStart) + 3
	for i := len(oldMouseStart); i < min(length, len(data)); i++ {
		// xterm sends NUL for a position past 223. Any other control character is a key, perhaps Ctrl-C.
		if data[i] != 0 && data[i] < ' ' {
			return tokenInvalid, i
		}
	}
	if len(data) < length {
		return tokenIncomplete, 0
	}
	return tokenOldMouse, length
}

func scanSequence(data []byte) (tokenKind, int) {
	for i := 2; i < len(data); i++ {
		if data[i] < ' ' || data[i] > '~' || i == maxSequence {
			return tokenInvalid, i // it was cut short, and this byte is a key of its own, perhaps Ctrl-C
		}
		if endsSequence(data[:i], data[i]) {
			return tokenSequence, i + 1
		}
	}
	return tokenIncomplete, 0
}

// endsSequence reports whether a printable byte is the last of the sequence that has begun with start.
func endsSequence(start []byte, b byte) bool {
	switch {
	case string(start) == "\x1b[" && b == '[':
		return false // the Linux console's F1 to F5 are ESC [ [ and a letter
	case b == '$':
		return true // urxvt ends shifted keys with it, though ECMA-48 makes it an intermediate byte
	default:
		return b >= '@'
	}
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
		return "" // urxvt ends some shifted keys with it, and tcell would swallow the next key
	case final == '_':
		return "" // tcell would take it for a Windows key report, and repeat the key as often as that says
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
