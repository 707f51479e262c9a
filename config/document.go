package config

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"cellcade/game"
)

// document is a file's text, with the position of everything in it.
// It is built from the parser's syntax tree, because a decoder knows no positions.
type document struct {
	text    string // as it was typed
	source  string
	masked  masked
	lines   []int // the offset at which each line begins
	tables  []*table
	entries []entry
}

// table is a run of entries: those before any header, those under one header, or those in one pair of braces.
type table struct {
	name   string // empty for the first
	start  int
	end    int // of its last entry, or else of its header's name or opening brace
	inline bool
}

// entry is one key and its value.
type entry struct {
	name  string // in full, with the name of its table
	table *table
	start int // of the key
	value value
}

// value is one item, or a list of any number.
type value struct {
	span
	items  []item
	isList bool
}

// item is a string, number or word, as text for [game.Value.Set].
type item struct {
	span
	text string
}

// parse reads a text. After a mistake, the document holds what came before it.
func parse(text, source string) (*document, error) {
	d := &document{text: text, source: source, masked: mask(text), lines: []int{0}, tables: []*table{{}}}
	for offset, r := range text {
		loneReturn := r == '\r' && !strings.HasPrefix(text[offset:], "\r\n")
		if r == '\n' || loneReturn {
			d.lines = append(d.lines, offset+1)
		}
	}
	var parser unstable.Parser
	parser.Reset(d.masked.toml)
	current := d.tables[0]
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			if err := d.addPair(current, node); err != nil {
				return d, err
			}
			continue
		}
		name, key := d.keyOf(node)
		if node.Kind == unstable.ArrayTable {
			return d, mistake(d.place(key.start), "a table has one pair of brackets, as in [%.60s]", name)
		}
		current = &table{name: name, start: key.start, end: key.end}
		d.tables = append(d.tables, current)
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		return d, d.syntaxMistake(int(parser.Range(syntax.Highlight).Offset), syntax.Message)
	}
	return d, parser.Error()
}

func (d *document) syntaxMistake(offset int, complaint string) error {
	// At the end of the text the parser points at the last byte, which may be inside a character.
	if offset == len(d.text)-1 {
		_, size := utf8.DecodeLastRuneInString(d.text)
		offset = len(d.text) - size
	}
	return &Mistake{d.place(offset), syntaxMessage(d.text, offset, complaint)}
}

func (d *document) place(offset int) Place {
	line, _ := slices.BinarySearch(d.lines, offset+1)
	return Place{d.source, line}
}

// addPair adds a key and its value to a table. A value in braces is a table of its own.
func (d *document) addPair(parent *table, pair *unstable.Node) error {
	const maxName = 200 // far above any real name; each level of nested tables repeats it
	name, key := d.keyOf(pair)
	name = strings.TrimPrefix(parent.name+"."+name, ".")
	if len(name) > maxName {
		return mistake(d.place(key.start), "there is no setting %.60q", name)
	}
	parent.end = spanOf(pair).end
	node := pair.Value()
	if node.Kind != unstable.InlineTable {
		// The parser gives no position for a list, but every value follows the equals sign.
		afterKey := string(d.masked.toml[key.end:parent.end])
		start := parent.end - len(strings.TrimLeft(afterKey, "= \t"))
		v, ok := d.valueOf(node, span{start, parent.end})
		if !ok {
			return mistake(d.place(key.start), "the list of %.60s cannot hold a table or another list", name)
		}
		d.entries = append(d.entries, entry{name, parent, key.start, v})
		return nil
	}
	inner := &table{name: name, start: key.start, end: spanOf(node).end, inline: true}
	d.tables = append(d.tables, inner)
	for children := node.Children(); children.Next(); {
		if err := d.addPair(inner, children.Node()); err != nil {
			return err
		}
	}
	return nil
}

// keyOf returns the dotted key of a pair or a header.
func (d *document) keyOf(node *unstable.Node) (name string, whole span) {
	var parts []string
	for key := node.Key(); key.Next(); {
		part := d.itemOf(key.Node())
		if parts == nil {
			whole.start = part.start
		}
		whole.end = part.end
		parts = append(parts, canonical(part.text))
	}
	return strings.Join(parts, "."), whole
}

// canonical spells a name as it is declared, so "Start Tiles" and start-tiles both work.
func canonical(name string) string { return toUnderscores.Replace(game.Word(name)) }

var toUnderscores = strings.NewReplacer("-", "_", " ", "_")

// valueOf reports false for a list that holds anything but items.
func (d *document) valueOf(node *unstable.Node, whole span) (value, bool) {
	if node.Kind != unstable.Array {
		return value{span: whole, items: []item{d.itemOf(node)}}, true
	}
	list := value{span: whole, isList: true}
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.Array || child.Kind == unstable.InlineTable {
			return value{}, false
		}
		list.items = append(list.items, d.itemOf(child))
	}
	return list, true
}

func (d *document) itemOf(node *unstable.Node) item {
	at := spanOf(node)
	if meaning, ok := d.masked.strings[at]; ok {
		return item{at, meaning}
	}
	if node.Kind == unstable.String || node.Kind == unstable.Key {
		return item{at, string(node.Data)}
	}
	typed := d.text[at.start:at.end]
	if n, err := strconv.ParseInt(typed, 0, 64); err == nil {
		return item{at, strconv.FormatInt(n, 10)}
	}
	return item{at, typed}
}

func spanOf(node *unstable.Node) span {
	return span{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)}
}

func (v value) texts() []string {
	texts := make([]string, len(v.items))
	for i, item := range v.items {
		texts[i] = item.text
	}
	return texts
}

// parseValue reads a text that should be exactly one value. Its items' spans are offsets into that text.
func parseValue(text, source string) (value, error) {
	const prefix = "value = "
	d, err := parse(prefix+text, source)
	if wrong, ok := errors.AsType[*Mistake](err); ok {
		wrong.Line = 0
	}
	if err != nil {
		return value{}, err
	}
	onePair := len(d.tables) == 1 && len(d.entries) == 1
	if !onePair || strings.TrimSpace(d.text[d.entries[0].value.end:]) != "" {
		return value{}, mistake(Place{Source: source}, "%.60q is not a single value", text)
	}
	v := d.entries[0].value
	for i, item := range v.items {
		v.items[i].span = span{item.start - len(prefix), item.end - len(prefix)}
	}
	return v, nil
}
