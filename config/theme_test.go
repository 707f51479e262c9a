package config_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestASchemeIsFoundByItsName(t *testing.T) {
	c := mustLoad(t, "")
	themes := filepath.Join(filepath.Dir(c.Path), "themes")
	for _, file := range []string{
		"Plum.YML", "dark.yaml", "v1.2.yaml", "README.md", ".yamllint.yaml", ".github/build.yml",
		"all/base16/nord.yaml", "all/base16/plum.yaml", "all/base24/nord.yaml",
	} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(themes, file)), 0o700))
		check(t, os.WriteFile(filepath.Join(themes, file), nil, 0o600))
	}
	_ = os.Symlink("..", filepath.Join(themes, "all", "circle")) // Windows may not allow it

	want := []string{"nord", "plum", "themes/dark.yaml", "themes/v1.2.yaml"}
	if got := c.ThemeFiles(); !slices.Equal(got, want) {
		t.Errorf("it offers %q, want %q", got, want)
	}
	// A name is not taken for a path, even if the working folder has something of that name.
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("nord", 0o700))
	for typed, file := range map[string]string{
		"nord": "all/base16/nord.yaml", "ＰＬＵＭ": "Plum.YML", "gone": "gone.yaml",
		"themes/all/base24/nord.yaml": "all/base24/nord.yaml",
	} {
		check(t, c.Finish([]string{"ui.theme=" + typed}))
		if got := c.ThemePath(c.UI.Theme); got != filepath.Join(themes, file) {
			t.Errorf("%s is %s, want %s", typed, got, file)
		}
	}
}
