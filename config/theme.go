package config

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"cellcade/game"
)

// Themes names the themes that are built in.
var Themes = []string{"auto", "dark", "light", "contrast", "terminal", "mono"}

// ThemeKind is the kind of a theme: one of the words of its domain, or the name or path of a base16 file.
const ThemeKind game.Kind = "theme"

// themesFolder, beside the file, holds the base16 files that are known by name.
const themesFolder = "themes"

// ThemePath returns the name of a built-in theme as it is, and otherwise where a theme's file is.
// A name is looked for in the themes folder, and a relative path starts in the folder of the settings file.
func (c *Config) ThemePath(theme string) string {
	if slices.Contains(Themes, theme) || filepath.IsAbs(theme) {
		return theme
	}
	if !isPath(theme) {
		theme = cmp.Or(c.findSchemes()[theme], path.Join(themesFolder, theme+".yaml"))
	}
	if inHome, ok := strings.CutPrefix(theme, "~/"); ok {
		home, _ := os.UserHomeDir() // with no home, the file is reported as missing
		return filepath.Join(home, inHome)
	}
	return filepath.Join(filepath.Dir(c.Path), theme)
}

// ThemePlace returns where the theme was set.
func (c *Config) ThemePlace() Place { return c.sources[themeSetting].Place }

// ThemesFolder returns where [Config.ThemeFiles] looks, with ~ for the home folder.
func (c *Config) ThemesFolder() string {
	folder := filepath.Join(filepath.Dir(c.Path), themesFolder)
	home, err := os.UserHomeDir()
	if inHome, ok := strings.CutPrefix(folder, home+string(filepath.Separator)); ok && err == nil {
		return filepath.Join("~", inHome)
	}
	return folder
}

// ThemeFiles returns a value for [UI.Theme] for each scheme in the themes folder.
func (c *Config) ThemeFiles() (themes []string) {
	for name, file := range c.findSchemes() {
		if isPath(name) || slices.Contains(Themes, name) {
			name = file // as a name it would mean something else
		}
		themes = append(themes, name)
	}
	slices.Sort(themes)
	return themes
}

// findSchemes returns the path of each YAML file in the themes folder and below it, by its name.
// Of two files with one name, the one nearer the top has it.
func (c *Config) findSchemes() map[string]string {
	const deepest = 5 // links to folders are followed, and may go round in a circle
	schemes := map[string]string{}
	for queue := []string{themesFolder}; len(queue) > 0 && c.Path != ""; queue = queue[1:] {
		entries, _ := os.ReadDir(filepath.Join(filepath.Dir(c.Path), queue[0])) // most people have no such folder
		for _, entry := range entries {
			file, extension := path.Join(queue[0], entry.Name()), path.Ext(entry.Name())
			switch {
			case strings.HasPrefix(entry.Name(), ".") || file != game.Printable(file):
			case !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(extension)):
				name := themeName(strings.TrimSuffix(entry.Name(), extension))
				schemes[name] = cmp.Or(schemes[name], file)
			case !entry.Type().IsRegular() && strings.Count(file, "/") <= deepest:
				queue = append(queue, file)
			}
		}
	}
	return schemes
}

// isPath tells the path of a file from the name of a theme.
func isPath(theme string) bool { return strings.ContainsAny(theme, `./\`) }

// themeName returns a name without its case, and with an input method's full-width letters as ASCII.
func themeName(text string) string { return game.Word(width.Fold.String(text)) }

// fromWorkingFolder makes a theme's path absolute if it leads to a file from
// the working folder, as a path on the command line is expected to.
func fromWorkingFolder(theme string) string {
	if _, err := os.Stat(theme); err != nil || !isPath(theme) {
		return theme
	}
	if absolute, err := filepath.Abs(theme); err == nil {
		return absolute
	}
	return theme
}

// themeValue is the [game.Value] of the theme.
type themeValue struct{ field *string }

// Set takes any name, since only the commands that show a theme should fail when its file has gone.
func (v themeValue) Set(text string) bool {
	theme := strings.TrimSpace(text)
	if !isPath(theme) {
		theme = themeName(theme)
	}
	ok := theme != "" && theme == game.Printable(theme)
	if ok {
		*v.field = theme
	}
	return ok
}

func (v themeValue) SetList(items []string) bool { return len(items) == 1 && v.Set(items[0]) }
func (v themeValue) String() string              { return *v.field }
func (v themeValue) TOML() string                { return strconv.QuoteToGraphic(*v.field) }
func (v themeValue) Domain() game.Domain         { return game.Domain{Kind: ThemeKind, Words: Themes} }
func (v themeValue) Dials() []game.Dial          { return nil }
