package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cellcade/game"
	"cellcade/game/store"
)

const (
	maxBytes    = 1 << 20
	maxProblems = 10
)

// ReadFile lays a file over the settings so far. Call [Config.Finish] next.
func (c *Config) ReadFile(path string) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	assignments, err := c.parse(mend(text), func(line int) string { return path + ":" + strconv.Itoa(line) })
	var problems []error
	for _, a := range assignments {
		if first, twice := c.sources[a.name]; twice {
			problems = append(problems, fmt.Errorf("%s: %s is already set at %s", a.place, a.name, first.place))
		} else if err := c.assign(a); err != nil {
			problems = append(problems, err)
		}
		if len(problems) == maxProblems {
			break
		}
	}
	return errors.Join(append(problems, err)...)
}

func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if len(text) > maxBytes {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxBytes>>20)
	}
	return text, err
}

// mend allows slips that TOML does not: old Mac line breaks, the no-break spaces
// and curly quotes of a web page, and a word with no quotes, as in theme = dark.
func mend(text []byte) (mended []byte) {
	bareWord := regexp.MustCompile(`^([\w. \t-]+=[ \t]*)([A-Za-z]\w*)(\s*(#.*\s*)?)$`)
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))) {
		if !strings.ContainsAny(line, `"'`) {
			line = bareWord.ReplaceAllString(strings.ReplaceAll(strings.ReplaceAll(line, "“", `"`), "”", `"`), `$1"$2"$3`)
		}
		mended = append(mended, line...)
	}
	return mended
}

// Finish applies --set flags, each KEY=VALUE, and checks the settings together.
func (c *Config) Finish(flags []string) error {
	for _, flag := range flags {
		name, value, ok := strings.Cut(flag, "=")
		if !ok {
			return fmt.Errorf("--set takes KEY=VALUE, such as snake.width=20, not %.60q", flag)
		}
		// The shell eats quotes, so a value that is not TOML is plain text.
		a := assignment{items: []string{value}}
		if parsed, err := c.parse([]byte("v="+value), strconv.Itoa); err == nil && len(parsed) == 1 {
			a = parsed[0]
		}
		a.place, a.name = "--set", canonical(name)
		if err := c.assign(a); err != nil {
			return err
		}
	}
	return c.check()
}

// canonical spells a name as it is declared, so "Start Tiles" and start-tiles both work.
func canonical(name string) string {
	return strings.NewReplacer("-", "_", " ", "_").Replace(game.Word(name))
}

// parse uses the syntax tree, not a decoder, because only that knows each key's line.
func (c *Config) parse(text []byte, place func(line int) string) ([]assignment, error) {
	var (
		parser      unstable.Parser
		table       string
		assignments []assignment
		line, seen  = 1, 0
	)
	locate := func(at unstable.Range) string {
		offset := max(int(at.Offset), seen)
		line, seen = line+bytes.Count(text[seen:offset], []byte("\n")), offset
		return place(line)
	}
	var collect func(prefix string, pair *unstable.Node)
	collect = func(prefix string, pair *unstable.Node) {
		name, at := keyOf(pair)
		value := pair.Value()
		if value.Kind != unstable.InlineTable {
			assignments = append(assignments, assignment{locate(at), prefix + name, itemsOf(value), value.Kind == unstable.Array})
			return
		}
		for children := value.Children(); children.Next(); {
			collect(prefix+name+".", children.Node())
		}
	}
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			collect(table, node)
			continue
		}
		name, at := keyOf(node)
		if tables := c.tables(); !slices.Contains(tables, name) {
			return assignments, fmt.Errorf("%s: there is no table [%.60s]%s\n  a table is one of %s", locate(at), name, Nearest(name, tables), game.JoinOr(tables))
		}
		table = name + "."
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		where := locate(parser.Range(syntax.Highlight))
		culprit, _, _ := strings.Cut(string(text[bytes.LastIndexByte(text[:seen], '\n')+1:]), "\n")
		return assignments, fmt.Errorf("%s: this is not TOML (%s): %.70s\n  write name = value, with words in straight quotes and lists in [ ]", where, syntax.Message, strings.TrimSpace(culprit))
	}
	return assignments, parser.Error()
}

func (c *Config) tables() []string {
	tables := make([]string, len(c.sections))
	for i, section := range c.sections {
		tables[i] = section.Name
	}
	return append(tables, "keys")
}

func keyOf(node *unstable.Node) (name string, at unstable.Range) {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts, at = append(parts, canonical(string(key.Node().Data))), key.Node().Raw
	}
	return strings.Join(parts, "."), at
}

func itemsOf(value *unstable.Node) (items []string) {
	switch value.Kind {
	case unstable.Array:
		for children := value.Children(); children.Next(); {
			items = append(items, itemsOf(children.Node())...)
		}
		return items
	case unstable.Integer:
		if n, err := strconv.ParseInt(string(value.Data), 0, 64); err == nil {
			return []string{strconv.FormatInt(n, 10)}
		}
	}
	return []string{string(value.Data)}
}
