package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Version is the format of records. A change to one game's rules raises [Game.Revision] instead.
const Version = 1

// The limits of a record. A match ends when it reaches one.
const (
	MaxBytes = 32 << 20
	MaxTicks = 10_000_000
)

// ErrNewer marks a file that a later release wrote.
var ErrNewer = errors.New("it was written by a newer version of cellcade")

// Origin says how a game came to be played.
type Origin string

// The origins of a game.
const (
	Fresh     Origin = "fresh"
	Seeded    Origin = "seeded"
	Daily     Origin = "daily" // the first try at a day's game
	Retry     Origin = "retry" // a day's game whose seed had already been played or watched
	Autoplay  Origin = "autoplay"
	Challenge Origin = "challenge" // against the ghost of another game
	Branched  Origin = "branched"  // played on from the middle of another game
)

// Assisted reports whether a game of this origin is assisted from its start.
func (o Origin) Assisted() bool { return o != "" && o != Fresh && o != Daily }

// IsDaily reports whether a game of this origin is a try at a day's game.
func (o Origin) IsDaily() bool { return o == Daily || o == Retry }

// DailySeed returns the seed of the daily games on a time's own calendar date, such as 20270102.
func DailySeed(now time.Time) uint64 {
	year, month, day := now.Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// DailyDate returns midnight UTC on the date whose daily games have a seed, if there is such a date.
func DailyDate(seed uint64) (time.Time, bool) {
	date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	return date, err == nil
}

// Header is the first line of a record.
type Header struct {
	Version  int       `json:"cellcade"`
	Game     string    `json:"game"`
	Revision int       `json:"revision,omitempty"` // of the game's rules
	Seed     uint64    `json:"seed"`
	Origin   Origin    `json:"origin"`
	Started  time.Time `json:"started"`
	Players  []string  `json:"players"`
	Settings Choices   `json:"settings"`
	First    int       `json:"first,omitempty"` // the seat that starts, from 0, if the game takes turns
	RivalSum uint32    `json:"rival,omitempty"` // a checksum of the record that a [Challenge] is played against
	// Inherited is how many of the inputs a [Branched] game took from another. Older records do not say.
	Inherited int `json:"inherited,omitempty"`
	// Nonce is random, and tells apart games whose headers would otherwise be the same. Older records have none.
	Nonce string `json:"nonce,omitempty"`
}

// Record is a whole game.
type Record struct {
	Header
	Inputs []Input
	Ticks  int // how far the clock ran, which may be past the last input
}

// Append adds the header's line to text.
func (h *Header) Append(text []byte) []byte {
	line, _ := json.Marshal(h) // it has no field that can fail
	text = append(text, line...)
	return append(text, '\n')
}

// Append adds the input's line to text. With no action, it only marks the tick.
func (in Input) Append(text []byte) []byte {
	text = strconv.AppendInt(text, int64(in.Tick), 10)
	if in.Action != "" {
		text = append(text, ' ', byte('1'+in.Seat), ' ')
		text = append(text, in.Action...)
	}
	if in.Data != "" {
		text = append(text, ' ')
		text = append(text, in.Data...)
	}
	return append(text, '\n')
}

// Text returns the record as a file holds it.
func (r *Record) Text() []byte {
	text := r.Append(nil)
	for _, in := range r.Inputs {
		text = in.Append(text)
	}
	if r.Ticks > 0 {
		text = Input{Tick: r.Ticks}.Append(text)
	}
	return text
}

// cutHeader splits a record after its first line that is not blank, and returns that line's number.
func cutHeader(text string) (line, rest string, number int) {
	trimmed := strings.TrimLeftFunc(text, unicode.IsSpace)
	line, rest, _ = strings.Cut(trimmed, "\n")
	blank := strings.TrimSuffix(text, trimmed)
	return line, rest, strings.Count(blank, "\n") + 1
}

// ParseHeader reads the header at the start of a record's text.
func ParseHeader(text string) (Header, error) {
	line, _, number := cutHeader(text)
	var h Header
	err := json.Unmarshal([]byte(line), &h)
	switch {
	case h.Version > Version:
		return h, ErrNewer
	case line == "":
		return h, errors.New("it is empty")
	case err != nil || h.Version < 1:
		return h, fmt.Errorf("line %d is not the header of a cellcade game", number)
	}
	for i, name := range h.Players {
		h.Players[i] = Printable(name)
	}
	return h, nil
}

// Parse reads a record, without checking that it can be played.
func Parse(text string) (*Record, error) {
	header, err := ParseHeader(text)
	if err != nil {
		return nil, err
	}
	_, rest, number := cutHeader(text)
	record := &Record{Header: header}
	// Growing the list step by step would take a third of the time of loading a long game.
	const shortestInput = len("0 1 up\n")
	record.Inputs = slices.Grow(record.Inputs, min(strings.Count(rest, "\n"), len(rest)/shortestInput))
	for line := range strings.Lines(rest) {
		number++
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		in, ok := parseInput(line)
		switch {
		case !ok || in.Tick < record.Ticks:
			return nil, fmt.Errorf("line %d is damaged", number)
		case in.Tick > MaxTicks:
			return nil, fmt.Errorf("line %d is past the limit of %d ticks", number, MaxTicks)
		case in.Action != "":
			record.Inputs = append(record.Inputs, in)
		}
		record.Ticks = in.Tick
	}
	return record, nil
}

func parseInput(line string) (Input, bool) {
	tickText, rest, more := strings.Cut(line, " ")
	tick, err := strconv.Atoi(tickText)
	if !more {
		return Input{Tick: tick}, err == nil
	}
	seatText, rest, _ := strings.Cut(rest, " ")
	action, data, _ := strings.Cut(rest, " ")
	seat, seatErr := strconv.Atoi(seatText)
	in := Input{Tick: tick, Seat: seat - 1, Action: Action(action), Data: data}
	return in, err == nil && seatErr == nil && seat >= 1 && seat <= MaxSeats && action != ""
}

// Printable returns text without the characters that would steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}
