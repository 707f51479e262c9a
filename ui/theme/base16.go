package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	TooLarge      Problem = "too large"
	NotAScheme    Problem = "not a base16 file"
	BadYAML       Problem = "bad YAML"
	MissingColour Problem = "missing colour"
	BadColour     Problem = "bad colour"
)

// FileError says why a base16 file cannot be used.
type FileError struct {
	Path    string
	Problem Problem
	Key     string // the colour that is missing or bad, such as base0A
	Line    int    // of a bad colour or bad YAML
	Cause   error  // the system's reason why it is unreadable
}

func (e *FileError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("theme %q: %s %s", e.Path, e.Problem, e.Key))
}

func readBase16(path string) (Scheme, error) {
	data, err := readSmallFile(path)
	if err != nil {
		return Scheme{}, err
	}
	// The decoder replaces what is not UTF-8, such as an author's name in Latin-1, and so cannot fail.
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	// YAML forbids the tabs that people type, and the no-break spaces that they paste from web pages.
	text = strings.NewReplacer("\t", "  ", "\u00a0", " ").Replace(strings.ToLower(text))
	var file struct {
		Palette map[string]yaml.Node // where the colours are, unless the file has the older layout
		Top     map[string]yaml.Node `yaml:",inline"`
	}
	if err := yaml.Unmarshal([]byte(text), &file); err != nil && strings.Contains(text, "base00:") {
		bad := &FileError{Path: path, Problem: BadYAML, Line: 1}
		_, fromLine, _ := strings.Cut(err.Error(), "line ")
		_, _ = fmt.Sscanf(fromLine, "%d", &bad.Line) // the parser names any line but the first
		return Scheme{}, bad
	}
	entries := file.Palette
	if entries == nil {
		entries = file.Top
	}
	if _, found := entries["base00"]; !found {
		return Scheme{}, &FileError{Path: path, Problem: NotAScheme}
	}
	var base [16]canvas.Colour
	for i := range base {
		key := fmt.Sprintf("base%02X", i)
		entry, found := entries[strings.ToLower(key)]
		if !found {
			return Scheme{}, &FileError{Path: path, Problem: MissingColour, Key: key}
		}
		// As a string, a value such as 001100 keeps its digits, although YAML would take it for a number.
		var digits string
		_ = entry.Decode(&digits) // a list leaves it empty, which is refused below
		digits = strings.TrimPrefix(strings.TrimSpace(digits), "#")
		hex, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != 6 {
			return Scheme{}, &FileError{Path: path, Problem: BadColour, Key: key, Line: entry.Line}
		}
		base[i] = canvas.RGB(uint32(hex))
	}
	return fromBase16(base), nil
}

// fromBase16 moves a page that is neither dark nor light, and any hue that would be lost on the page.
func fromBase16(base [16]canvas.Colour) Scheme {
	const pageContrast = 7
	s := Scheme{
		Page: WithContrast(base[0x0], Opposite(base[0x0]), pageContrast), Text: base[0x5],
		Red: base[0x8], Orange: base[0x9], Yellow: base[0xA], Green: base[0xB], Cyan: base[0xC], Blue: base[0xD],
		Violet: base[0xE].Blend(base[0xD], 0.45).Blend(Black, 0.12), Magenta: base[0xE],
	}
	hues := []*canvas.Colour{&s.Red, &s.Orange, &s.Yellow, &s.Green, &s.Cyan, &s.Blue, &s.Violet, &s.Magenta}
	for _, hue := range hues {
		page := s.Distinct(PieceGap, s.Page)
		if page.Distance(s.asBackground(*hue)) < PieceGap {
			*hue = page.Add(*hue)
		}
	}
	return s
}

// readSmallFile looks before it opens, since opening a pipe could wait for ever.
func readSmallFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &FileError{Path: path, Problem: NotFound}
	case err != nil:
		return nil, &FileError{Path: path, Problem: Unreadable, Cause: errors.Unwrap(err)}
	case !info.Mode().IsRegular():
		return nil, &FileError{Path: path, Problem: NotAScheme}
	case info.Size() > MaxFileSize:
		return nil, &FileError{Path: path, Problem: TooLarge}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, &FileError{Path: path, Problem: Unreadable, Cause: errors.Unwrap(err)}
	}
	return data, nil
}
