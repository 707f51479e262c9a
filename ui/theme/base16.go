package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"cellcade/ui/canvas"
)

// MaxFileSize is the size in bytes of the largest base16 file that is read. A usual one is under 1 KB.
const MaxFileSize = 64 << 10

// Problem is what is wrong with a base16 file.
type Problem string

// The problems.
const (
	NotFound      Problem = "not found"
	Unreadable    Problem = "unreadable"
	NotAFile      Problem = "not a file"
	TooLarge      Problem = "too large"
	NotAScheme    Problem = "not a YAML mapping"
	MissingColour Problem = "missing colour"
	BadColour     Problem = "bad colour"
)

// FileError says why a base16 file cannot be used.
type FileError struct {
	Path    string
	Problem Problem
	Key     string // the colour that is missing or bad, such as base0A
	Line    int    // of a bad colour
	Cause   error  // from the system or the YAML parser, if either gave one
}

func (e *FileError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("theme %q: %s %s", e.Path, e.Problem, e.Key))
}

func (e *FileError) Unwrap() error { return e.Cause }

// base16File takes both layouts: the colours are under "palette" or, in the older one, at the top.
type base16File struct {
	Palette map[string]yaml.Node `yaml:"palette"`
	Top     map[string]yaml.Node `yaml:",inline"`
}

func readBase16(path string) (Scheme, error) {
	data, err := readSmallFile(path)
	if err != nil {
		return Scheme{}, err
	}
	var file base16File
	if err := yaml.Unmarshal(data, &file); err != nil {
		return Scheme{}, &FileError{Path: path, Problem: NotAScheme, Cause: err}
	}
	entries := file.Palette
	if entries == nil {
		entries = file.Top
	}
	var base [16]canvas.Colour
	for i := range base {
		key := fmt.Sprintf("base%02X", i)
		entry, found := entries[key]
		if !found {
			entry, found = entries[strings.ToLower(key)]
		}
		if !found {
			return Scheme{}, &FileError{Path: path, Problem: MissingColour, Key: key}
		}
		colour, ok := parseColour(entry)
		if !ok {
			return Scheme{}, &FileError{Path: path, Problem: BadColour, Key: key, Line: entry.Line}
		}
		base[i] = colour
	}
	return fromBase16(base), nil
}

// fromBase16 moves a page that is neither dark nor light, and any hue that would be lost on the page.
func fromBase16(base [16]canvas.Colour) Scheme {
	s := Scheme{
		Page: WithContrast(base[0x0], Opposite(base[0x0]), strongContrast), Text: base[0x5],
		Red: base[0x8], Orange: base[0x9], Yellow: base[0xA], Green: base[0xB], Cyan: base[0xC], Blue: base[0xD],
		Violet: base[0xE].Blend(base[0xD], 0.45).Blend(Black, 0.12), Magenta: base[0xE],
	}
	for _, hue := range []*canvas.Colour{&s.Red, &s.Orange, &s.Yellow, &s.Green, &s.Cyan, &s.Blue, &s.Violet, &s.Magenta} {
		if page := s.Distinct(PieceGap, s.Page); page.Distance(s.asBackground(*hue)) < page.Gap {
			*hue = page.Add(*hue)
		}
	}
	return s
}

// parseColour reads the digits as they were typed, although YAML takes some, such as 001100, for a number.
func parseColour(entry yaml.Node) (colour canvas.Colour, ok bool) {
	if entry.Alias != nil {
		entry = *entry.Alias
	}
	digits := strings.TrimPrefix(entry.Value, "#")
	hex, err := strconv.ParseUint(digits, 16, 24)
	return canvas.RGB(uint32(hex)), err == nil && len(digits) == 6
}

// readSmallFile looks before it opens, since opening a pipe could wait for ever.
func readSmallFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &FileError{Path: path, Problem: NotFound, Cause: err}
	case err != nil:
		return nil, &FileError{Path: path, Problem: Unreadable, Cause: errors.Unwrap(err)}
	case !info.Mode().IsRegular():
		return nil, &FileError{Path: path, Problem: NotAFile}
	case info.Size() > MaxFileSize:
		return nil, &FileError{Path: path, Problem: TooLarge}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, &FileError{Path: path, Problem: Unreadable, Cause: errors.Unwrap(err)}
	}
	return data, nil
}
