package term

import (
	"fmt"
	"strconv"
	"strings"
)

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

// translateShifted turns urxvt's "ESC [ key $" into xterm's way of sending that key with Shift.
func translateShifted(key string) string {
	if _, err := strconv.Atoi(key); err != nil {
		return ""
	}
	return "\x1b[" + key + ";2~"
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
