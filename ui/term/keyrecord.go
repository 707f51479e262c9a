package term

import (
	"unicode/utf16"
	"unicode/utf8"
)

// The kinds of record that matter, from wincon.h.
const (
	keyRecord    = 1
	resizeRecord = 4
)

// inputRecord is Windows' INPUT_RECORD, with the fields of a key. It has no build tag, so that it is tested everywhere.
type inputRecord struct {
	kind      uint16
	_         uint16
	isDown    int32
	_         [3]uint16
	character uint16 // a unit of UTF-16, or 0 for a key such as Shift
	_         uint32
}

// keyDecoder turns a console's key records into what a Unix terminal would send.
type keyDecoder struct {
	typed     []byte
	firstHalf rune // of a surrogate pair
}

// add ignores a release, which carries the same character as its press.
func (d *keyDecoder) add(record inputRecord) {
	if record.kind != keyRecord || record.isDown == 0 || record.character == 0 {
		return
	}
	character := rune(record.character)
	if utf16.IsSurrogate(character) {
		character = utf16.DecodeRune(d.firstHalf, character) // an error, unless this is the second half
		d.firstHalf = rune(record.character)
	}
	if character != utf8.RuneError {
		d.typed = utf8.AppendRune(d.typed, character)
	}
}
