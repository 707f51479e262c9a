package config

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"cellcade/game"
)

// Themes names the themes that are built in.
var Themes = []string{"auto", "dark", "light", "contrast", "terminal", "mono"}

// ThemeKind is the kind of a theme: one of the words of its domain, or the path of a base16 file.
const ThemeKind game.Kind = "theme"

// themesFolder, beside the file, holds the base16 files that the Settings screen offers.
const themesFolder = "themes"

// ThemePath returns the name of a built-in theme as it is, and otherwise where a theme's file is.
// A relative path starts in the folder of the settings file.
func (c *Config) ThemePath(theme string) string {
	if slices.Contains(Themes, theme) || filepath.IsAbs(theme) {
		return theme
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
	folder := c.ThemePath(themesFolder)
	home, err := os.UserHomeDir()
	if inHome, ok := strings.CutPrefix(folder, home+string(filepath.Separator)); ok && err == nil {
		return filepath.Join("~", inHome)
	}
	return folder
}

// ThemeFiles returns a value for [UI.Theme] for each YAML file in the themes folder.
func (c *Config) ThemeFiles() (themes []string) {
	if c.Path == "" {
		return nil
	}
	entries, _ := os.ReadDir(c.ThemePath(themesFolder)) // most people have no such folder
	for _, entry := range entries {
		name := entry.Name()
		if isYAML(name) && name == game.Printable(name) && !entry.IsDir() {
			themes = append(themes, themesFolder+"/"+name)
		}
	}
	return themes
}

func isYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// fromWorkingFolder makes a theme's path absolute if it leads to a file from
// the working folder, as a path on the command line is expected to.
func fromWorkingFolder(theme string) string {
	if _, err := os.Stat(theme); err != nil || slices.Contains(Themes, theme) {
		return theme
	}
	if absolute, err := filepath.Abs(theme); err == nil {
		return absolute
	}
	return theme
}

// themeValue is the [game.Value] of the theme.
type themeValue struct{ field *string }

// Set takes for a path only what looks like one, so that a misspelt name is reported as that.
func (v themeValue) Set(text string) bool {
	word := game.Word(width.Fold.String(text))
	if slices.Contains(Themes, word) {
		*v.field = word
		return true
	}
	path := strings.TrimSpace(text)
	ok := (isYAML(path) || strings.ContainsAny(path, `/\`)) && path == game.Printable(path)
	if ok {
		*v.field = path
	}
	return ok
}

func (v themeValue) SetList(items []string) bool { return len(items) == 1 && v.Set(items[0]) }
func (v themeValue) String() string              { return *v.field }
func (v themeValue) TOML() string                { return strconv.QuoteToGraphic(*v.field) }
func (v themeValue) Domain() game.Domain         { return game.Domain{Kind: ThemeKind, Words: Themes} }
func (v themeValue) Dials() []game.Dial          { return nil }
