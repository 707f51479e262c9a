package term

import (
	"testing"
	"unicode/utf16"
	"unsafe"
)

func TestAWindowsKeyActsOnceAPress(t *testing.T) {
	var keys keyDecoder
	for _, unit := range utf16.Encode([]rune("as\x00é😀😀\x1b[A")) {
		keys.add(inputRecord{kind: keyRecord, isDown: 1, character: unit})
		keys.add(inputRecord{kind: keyRecord, character: unit})
		keys.add(inputRecord{kind: resizeRecord, isDown: 80, character: 24})
	}
	if string(keys.typed) != "asé😀😀\x1b[A" {
		t.Errorf("got %q", keys.typed)
	}
}

func TestARecordIsLaidOutAsOnWindows(t *testing.T) {
	var record inputRecord
	if unsafe.Sizeof(record) != 20 || unsafe.Offsetof(record.isDown) != 4 || unsafe.Offsetof(record.character) != 14 {
		t.Error("the fields are not where INPUT_RECORD has them")
	}
}
