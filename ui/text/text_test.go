package text

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

// everyPhrase finds the phrases in the source of this package and of the games, so that none can be left out.
func everyPhrase(t *testing.T) map[token.Position]Phrase {
	positions := token.NewFileSet()
	phrases := map[token.Position]Phrase{}
	paths, _ := filepath.Glob("*.go")
	inGames, _ := filepath.Glob("../games/*/*phrases*.go")
	paths = append(paths, inGames...)
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") })
	for _, path := range paths {
		file, err := parser.ParseFile(positions, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if phrase, ok := asPhrase(node); ok {
				phrases[positions.Position(node.Pos())] = phrase
			}
		}
	}
	return phrases
}

// asPhrase reads a literal of type Phrase. In a map the type is left out, so there it goes by the strings.
func asPhrase(node ast.Node) (Phrase, bool) {
	literal, ok := node.(*ast.CompositeLit)
	if !ok || len(literal.Elts) == 0 || len(literal.Elts) > 2 {
		return Phrase{}, false
	}
	var texts [2]string
	allStrings := true
	for i, element := range literal.Elts {
		if field, keyed := element.(*ast.KeyValueExpr); keyed {
			element = field.Value
		}
		value, err := types.Eval(token.NewFileSet(), nil, token.NoPos, types.ExprString(element))
		if err == nil && value.Value != nil && value.Value.Kind() == constant.String {
			texts[i] = constant.StringVal(value.Value)
		} else {
			allStrings = false
		}
	}
	if literal.Type == nil {
		return Phrase{texts[0], texts[1]}, allStrings
	}
	return Phrase{texts[0], texts[1]}, strings.TrimPrefix(types.ExprString(literal.Type), "text.") == "Phrase"
}

var (
	verb        = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?(.?)`)
	englishWord = regexp.MustCompile(`(^|[^A-Za-z])[A-Za-z][a-z]+`)
	han         = regexp.MustCompile(`\p{Han}`)
)

// verbs returns the verb with which a format prints each of its arguments.
func verbs(format string) map[int]string {
	byArgument := map[int]string{}
	argument := 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[3] == "%" {
			continue
		}
		if found[2] != "" {
			argument, _ = strconv.Atoi(found[2])
		}
		byArgument[argument] = found[3]
		argument++
	}
	return byArgument
}

// fault says what is wrong with a phrase's translation, if anything.
func fault(p Phrase) string {
	sameInChinese := map[string]bool{"English": true, "Unicode": true}
	hasWords := englishWord.MatchString(verb.ReplaceAllString(p[chinese], "")) && !sameInChinese[p[chinese]]
	switch {
	case p[english] == "" || p[chinese] == "":
		return "one language is missing"
	case hasWords && !han.MatchString(p[chinese]):
		return "it is not translated"
	case !maps.Equal(verbs(p[english]), verbs(p[chinese])):
		return "the format verbs differ"
	}
	return ""
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	phrases := everyPhrase(t)
	for at, phrase := range phrases {
		problem := fault(phrase)
		if problem != "" {
			t.Errorf("%s: %s: %q, %q", at, problem, phrase[english], phrase[chinese])
		}
	}
	// These stand for each way of writing one: as a variable, in a map whose keys are imported, and in a struct.
	for _, sample := range []Phrase{Move, directions["up"], UI.Actions["undo"], UI.Settings["bell"].Help} {
		if !slices.Contains(slices.Collect(maps.Values(phrases)), sample) {
			t.Errorf("%q was not found in the source", sample[english])
		}
	}
}

func TestBadTranslationsAreCaught(t *testing.T) {
	for phrase, isBad := range map[Phrase]bool{
		{"Pause", ""}:                     true,
		{"Pause", "Pause"}:                true,
		{"%s won %d", "%s 赢了"}:            true,
		{"%s won %d", "%d 局，%s 赢了"}:       true,
		{"%s won %d", "%[2]d 局，%[1]s 赢了"}: false,
		{"%d%% · %s", "%d%% · %s"}:        false,
	} {
		if got := fault(phrase); (got != "") != isBad {
			t.Errorf("%q, %q: %q", phrase[english], phrase[chinese], got)
		}
	}
}

// The sections are searched in no order, so a word that two of them had would change from frame to frame.
func TestAWordCannotBeRegisteredTwice(t *testing.T) {
	defer func() {
		delete(sections, "second")
		if recover() == nil {
			t.Error("a second phrase for one word was accepted")
		}
	}()
	Register("second", Game{Words: map[string]Phrase{"auto": {"automatic", "自动"}}})
}

func TestChineseHasSpacesOnlyBesideOtherScripts(t *testing.T) {
	Use(language.SimplifiedChinese)
	defer Use(language.English)
	turn := Phrase{"%s to roll", "轮到 %s 掷骰"}
	for name, want := range map[string]string{
		"电脑":   "轮到电脑掷骰",
		"Ada":  "轮到 Ada 掷骰",
		"玩家 1": "轮到玩家 1 掷骰",
		"张 三":  "轮到张 三掷骰",
	} {
		if got := turn.With(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
