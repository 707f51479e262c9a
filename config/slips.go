package config

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// span is a range of bytes in the text as it was typed.
type span struct{ start, end int }

// masked is a text with its slips covered by valid TOML of the same length. So the parser accepts
// it, and every offset that the parser reports is also right in the text as it was typed.
//
// The slips are a single word without quotes, curly quotes, no-break spaces and old Mac line ends.
type masked struct {
	toml     []byte
	strings  map[span]string // what each covered word or curly-quoted string says
	comments []span
}

const (
	noBreakSpace = "\u00a0"
	curlyQuotes  = "“”"
	quoteSize    = len("“")
	punctuation  = "=,.[]{}\n"
)

// masker goes through a text token by token. It knows just enough TOML to tell a value from a key.
type masker struct {
	masked
	text     string
	previous byte   // the last token if it was punctuation, and otherwise 0
	brackets []bool // for each open bracket, whether it began a list
}

func mask(text string) masked {
	// The first pair keeps CRLF as it is, so that only a lone CR is replaced.
	text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
	m := masker{masked: masked{toml: []byte(text), strings: map[span]string{}}, text: text, previous: '\n'}
	for offset := 0; offset < len(text); {
		offset += m.token(offset)
	}
	return m.masked
}

// token deals with the token at an offset, and returns its length.
func (m *masker) token(offset int) (length int) {
	rest := m.text[offset:]
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case first == ' ' || first == '\t' || first == '\r':
		return 1
	case strings.HasPrefix(rest, noBreakSpace):
		return copy(m.toml[offset:], "  ")
	case first == '#':
		end := lineEnd(m.text, offset)
		m.comments = append(m.comments, span{offset, end})
		return end - offset
	case strings.ContainsRune(punctuation, first):
		m.punctuate(rest[0])
		return 1
	case first == '"' || first == '\'':
		length = stringLength(rest)
	case strings.ContainsRune(curlyQuotes, first) && m.previous != 0:
		length = m.coverCurlyString(offset)
	case unicode.IsLetter(first) && m.atValue():
		length = len(rest) - len(strings.TrimLeftFunc(rest, isInWord))
		m.cover(span{offset, offset + length}, rest[:length])
	}
	m.previous = 0
	return max(length, size)
}

func (m *masker) punctuate(mark byte) {
	switch mark {
	case '[', '{':
		m.brackets = append(m.brackets, mark == '[' && m.atValue())
	case ']', '}':
		m.brackets = m.brackets[:max(len(m.brackets)-1, 0)]
	}
	m.previous = mark
}

// atValue reports whether the next token begins a value.
func (m *masker) atValue() bool {
	inList := len(m.brackets) > 0 && m.brackets[len(m.brackets)-1]
	atItem := inList && strings.IndexByte("[,\n", m.previous) >= 0
	return m.previous == '=' || atItem
}

func isInWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune("_-'’", r)
}

// cover puts a string in the place of a token, or a digit if there is no room for two quotes.
func (m *masker) cover(token span, meaning string) {
	filler := "1"
	length := token.end - token.start
	if length > 1 {
		filler = "'" + strings.Repeat("x", length-2) + "'"
	}
	copy(m.toml[token.start:], filler)
	m.strings[token] = meaning
}

// coverCurlyString returns the length of the string at an offset. If straight quotes would not
// make it valid, the parser is going to stop there, so it takes up all the rest of the text.
func (m *masker) coverCurlyString(offset int) (length int) {
	rest := m.text[offset:]
	quotes := 1
	if leadingCurlyQuotes(rest) == 3 {
		quotes = 3
	}
	body := rest[quotes*quoteSize:]
	end := strings.IndexAny(body, curlyQuotes)
	if end < 0 || leadingCurlyQuotes(body[end:]) < quotes {
		return len(rest)
	}
	straight := strings.Repeat(`"`, quotes)
	meaning, ok := unquote(straight + body[:end] + straight)
	if !ok {
		return len(rest)
	}
	length = end + 2*quotes*quoteSize
	m.cover(span{offset, offset + length}, meaning)
	return length
}

func leadingCurlyQuotes(text string) int {
	return (len(text) - len(strings.TrimLeft(text, curlyQuotes))) / quoteSize
}

// unquote reads text that should be exactly one TOML string.
func unquote(quoted string) (string, bool) {
	var parser unstable.Parser
	parser.Reset([]byte("v=" + quoted))
	if !parser.NextExpression() {
		return "", false
	}
	value := parser.Expression().Value()
	return string(value.Data), int(value.Raw.Length) == len(quoted)
}

// stringLength returns the length of the TOML string that begins a text, or of the text if it is never closed.
func stringLength(text string) int {
	quote := text[:1]
	delimiter := quote
	if strings.HasPrefix(text, quote+quote+quote) {
		delimiter = text[:3]
	}
	for i := len(delimiter); i < len(text); i++ {
		if text[i] == '\\' && quote == `"` {
			i++
		} else if strings.HasPrefix(text[i:], delimiter) {
			// A string in three quotes may itself end with quotes.
			return len(text) - len(strings.TrimLeft(text[i:], quote))
		}
	}
	return len(text)
}

// lineStart returns the offset at which the line around an offset begins.
func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

// lineEnd returns the offset of the next line end, or of the end of the text.
func lineEnd(text string, offset int) int {
	length := strings.IndexAny(text[offset:], "\r\n")
	if length >= 0 {
		return offset + length
	}
	return len(text)
}
