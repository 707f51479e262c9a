package config_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// sample is a setting with some ways to type its value in the file, and some to change it to.
type sample struct {
	section, key   string
	typed, changes []string
}

func (s sample) name() string { return s.section + "." + s.key }

var samples = []sample{
	{"ui", "theme", []string{"dark", "“light”", "'mono'"}, []string{"auto", "contrast", `C:\a "b" # c.yaml`}},
	{"ui", "bell", []string{"true", "Off", `"yes"`}, []string{"true", "false"}},
	{"ui", "players", []string{"Zoë", "[小明, 'B']", "[\n'#', \"]\",\n]"}, []string{"Ada,Bo", `"Q" \,李雷,👩‍🚀`}},
	{"snake", "speed", []string{"9", "0xA", "11.0", `"12"`}, []string{"1", "8", "60"}},
	{"snake", "maze", []string{"box", "'''\n#.\n.#\n'''"}, []string{"none", "cross", "##\n.#"}},
	{"race", "seats", []string{"[human, human]", "'human computer'"}, []string{"computer,human", "human,human,human"}},
	{"keys.solo", "tip", []string{"b", "['f1', 'f2']", "[]"}, []string{"t", ",,f3", `"`, "#"}},
	{"keys.left", "undo", []string{"5", "['=']"}, []string{"2", "f4,f5"}},
}

// drawFile returns a file as someone might write it, with «name» in the place of each value.
func drawFile(t *rapid.T) string {
	pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
	lineEnd := func() string { return pick("line end", "\n", " # it's \"x\" = [y]\n", "\n\n# 注释 “\n", "\t\n") }
	var top, tables string
	sections := []string{"ui", "snake", "race", "keys.solo", "keys.left"}
	for _, section := range rapid.Permutation(sections).Draw(t, "order") {
		var pairs []string
		for _, s := range samples {
			if s.section == section && rapid.Bool().Draw(t, "present") {
				key := pick("key", s.key, strings.ToUpper(s.key), `"`+s.key+`"`)
				pairs = append(pairs, key+pick("equals", " = ", "=", "\u00a0=\t")+"«"+s.name()+"»")
			}
		}
		switch pick("layout", "header", "dotted", "braces") {
		case "header":
			tables += "[" + section + "]" + lineEnd()
			for _, pair := range pairs {
				tables += pick("indent", "", "  ") + pair + lineEnd()
			}
		case "dotted":
			for _, pair := range pairs {
				top += section + "." + pair + lineEnd()
			}
		case "braces":
			top += section + " = {" + strings.Join(pairs, ", ") + "}" + lineEnd()
		}
	}
	return strings.TrimSuffix(top+tables, pick("last", "", "\n"))
}

var placeholder = regexp.MustCompile("«(.*?)»")

// untouched returns a pattern for a file in which only the changed values differ, and their pairs may have been added.
func untouched(template string, typed map[string]string, changed []string, newline string) *regexp.Regexp {
	const value = `(?:(?s:'''.*?''')|\[[^#]*?(?:["'][^\r\n]*?["'][^#]*?)*\]|"[^\r\n]*"|\w+)`
	var added []string
	for _, s := range samples {
		if slices.Contains(changed, s.name()) && !strings.Contains(template, "«"+s.name()+"»") {
			added = append(added, `(?:, |[\r\n]*(?:\[`+s.section+`\][\r\n]+)? *)(?:`+s.section+`\.)?`+s.key+` = `+value)
		}
	}
	additions := ""
	if added != nil {
		additions = "(?:" + strings.Join(added, "|") + ")*"
	}
	pattern := strings.NewReplacer("\n", additions+newline, `\}`, additions+`\}`).Replace(regexp.QuoteMeta(template))
	pattern = placeholder.ReplaceAllStringFunc(pattern, func(found string) string {
		name := strings.ReplaceAll(strings.Trim(found, "«»"), `\`, "")
		if slices.Contains(changed, name) {
			return "(?:" + value + "|" + regexp.QuoteMeta(typed[name]) + ")"
		}
		return regexp.QuoteMeta(typed[name])
	})
	if added != nil {
		pattern += additions + "(?:" + newline + ")?"
	}
	return regexp.MustCompile("^" + pattern + "$")
}

func TestAnyChangesReadBackAsSetAndLeaveEveryOtherByteAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.toml")
	rapid.Check(t, func(t *rapid.T) {
		newline := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "newline")
		template := drawFile(t)
		typed := map[string]string{}
		for _, s := range samples {
			typed[s.name()] = strings.ReplaceAll(rapid.SampledFrom(s.typed).Draw(t, "typed"), "\n", newline)
		}
		fill := func(found string) string { return typed[strings.Trim(found, "«»")] }
		file := placeholder.ReplaceAllStringFunc(strings.ReplaceAll(template, "\n", newline), fill)
		if !strings.Contains(file, newline) {
			newline = "\n"
		}
		encoding := unicode.UTF8
		switch rapid.IntRange(0, 2).Draw(t, "encoding") {
		case 1:
			encoding = unicode.UTF8BOM
		case 2:
			encoding = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
		}
		encoded, _ := encoding.NewEncoder().String(file)
		check(t, os.WriteFile(path, []byte(encoded), 0o600))

		c, err := open(path)
		check(t, err)
		var changed []string
		for _, s := range rapid.SliceOfN(rapid.SampledFrom(samples), 1, 4).Draw(t, "settings") {
			_, err := c.Set(s.name(), rapid.SampledFrom(s.changes).Draw(t, "value"))
			check(t, err)
			check(t, c.Save(s.name()))
			changed = append(changed, s.name())
		}

		reread, err := open(path)
		check(t, err)
		saved := read(t, path)
		if saved == encoded {
			saved = file // nothing changed, so it was not written back as UTF-8
		}
		if reread.TOML() != c.TOML() {
			t.Fatalf("%q does not read back as set", saved)
		}
		if !untouched(template, typed, changed, newline).MatchString(saved) {
			t.Fatalf("changing %s turned\n%q into\n%q", changed, file, saved)
		}
	})
}

// FuzzFile checks three things of any text. Reading it never panics. If it is accepted, a change to it reads
// back as set. And if another program could read it as TOML, that program still can.
func FuzzFile(f *testing.F) {
	f.Add(defaults().Example(), uint8(0))
	for i, seed := range []string{
		"[ui]\rtheme = dark # it's\rplayers = [“小明”, Zoë, # b\r]", "players = [“小明”，“小红”]",
		"snake = {\n speed = 3, # a\n}",
		"snake.maze = “““\n#.\n”””", "[keys]\nleft = {up = x}\nsolo.up = '''z'''", "[[snake]]\na = [{}]", "[ui",
	} {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, file string, choice uint8) {
		c, err := load(t, file)
		if err != nil {
			return
		}
		s := samples[int(choice)%len(samples)]
		_, err = c.Set(s.name(), s.changes[int(choice)/len(samples)%len(s.changes)])
		check(t, err)
		err = c.Save(s.name())
		if c.Finish(nil) != nil {
			return // the change conflicts with the file
		}
		check(t, err)
		saved := read(t, c.Path)
		if mustLoad(t, saved).TOML() != c.TOML() {
			t.Errorf("%q does not read back as set", saved)
		}
		isTOML := func(text string) bool { return toml.Unmarshal([]byte(text), new(map[string]any)) == nil }
		if isTOML(file) && !isTOML(saved) {
			t.Errorf("%q is no longer TOML", saved)
		}
	})
}
