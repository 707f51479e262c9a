package config

import (
	"slices"
	"strings"
)

// with returns the document's text with one setting given a value, which is in TOML. Everything else stays as typed.
func (d *document) with(name, toml string) string {
	toml = strings.ReplaceAll(toml, "\n", d.newline())
	for _, e := range d.entries {
		if e.name == name {
			return d.replace(e, toml)
		}
	}
	section, key := splitName(name)
	home := d.homeOf(section)
	if home == nil {
		return d.appendTable(section, key+" = "+toml)
	}
	key = strings.TrimPrefix(name, home.name+".")
	return d.insert(home, key+" = "+toml)
}

// newline returns the first line end in the text, for new lines to match.
func (d *document) newline() string {
	rest := d.text[lineEnd(d.text, 0):]
	switch {
	case strings.HasPrefix(rest, "\r\n"):
		return "\r\n"
	case rest == "":
		return "\n"
	}
	return rest[:1]
}

func splice(text string, at span, replacement string) string {
	return text[:at.start] + replacement + text[at.end:]
}

// replace changes the value of an entry. A list that keeps its length also keeps its layout.
func (d *document) replace(e entry, toml string) string {
	old := e.value
	fresh, err := parseValue(toml, d.source)
	sameLength := old.isList && fresh.isList && len(old.items) == len(fresh.items)
	if err != nil || !sameLength {
		return splice(d.text, old.span, d.withCommentsOf(old, toml))
	}
	text := d.text
	for i, item := range slices.Backward(fresh.items) {
		if item.text != old.items[i].text {
			text = splice(text, old.items[i].span, toml[item.start:item.end])
		}
	}
	return text
}

// withCommentsOf returns a new value with the comments from inside the old one, which only a list can have.
// They go inside the new value too, so a single item becomes a list of one, which reads the same.
func (d *document) withCommentsOf(old value, toml string) string {
	var comments strings.Builder
	for _, comment := range d.masked.comments {
		if comment.start > old.start && comment.end < old.end {
			comments.WriteString("  " + d.text[comment.start:comment.end] + d.newline())
		}
	}
	if comments.Len() == 0 {
		return toml
	}
	items := strings.TrimSuffix(strings.TrimPrefix(toml, "["), "]")
	return "[" + d.newline() + comments.String() + "  " + items + d.newline() + "]"
}

// homeOf returns the table to which a new setting of a section has to be added for
// the file to stay valid TOML, or nil if the section needs a header of its own.
func (d *document) homeOf(section string) (home *table) {
	for _, t := range d.tables {
		encloses := t.inline && strings.HasPrefix(section, t.name+".")
		if t.name == section || (encloses && home == nil) {
			home = t
		}
	}
	for _, e := range d.entries {
		if strings.HasPrefix(e.name, section+".") {
			home = e.table
		}
	}
	return home
}

// insert adds a pair after the last one in a table.
func (d *document) insert(home *table, pair string) string {
	if home.inline {
		if d.text[home.end-1] != '{' {
			pair = ", " + pair
		}
		return splice(d.text, span{home.end, home.end}, pair)
	}
	end := lineEnd(d.text, home.end)
	return splice(d.text, span{end, end}, d.newline()+d.indentOf(home)+pair)
}

// indentOf returns the blanks before a table's last entry.
func (d *document) indentOf(t *table) (indent string) {
	for _, e := range slices.Backward(d.entries) {
		if e.table == t {
			return d.text[lineStart(d.text, e.start):e.start]
		}
	}
	return ""
}

func (d *document) appendTable(section, pair string) string {
	text, newline := d.text, d.newline()
	if lineStart(text, len(text)) < len(text) {
		text += newline
	}
	if text != "" && !strings.HasSuffix(text, newline+newline) {
		text += newline
	}
	return text + "[" + section + "]" + newline + pair + newline
}
