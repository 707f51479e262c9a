package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// command runs a command line, with arguments separated by spaces, on a settings file.
func command(path, args string) (output string, status int) {
	var out strings.Builder
	words := strings.Fields(args)
	status = run(slices.Insert(words, 1, "--config="+path), &out, &out)
	return out.String(), status
}

func settingsFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "c.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestConfigSet(t *testing.T) {
	const file = "[2048]\ntarget = 2048 # mine\nwidth = 3\n"
	for _, c := range []struct {
		file, args string
		status     int
		says, want string
	}{
		{file, "2048.Target 512", 0, "2048.target = 512", "[2048]\ntarget = 512 # mine\nwidth = 3\n"},
		{"", "snake.speed 12 --set snake.width=9", 0, "snake.speed = 12", "[snake]\nspeed = 12\n"},
		{"snake.speed = 99", "snake.speed 9", 0, "snake.speed = 9", "snake.speed = 9"},
		{file, "2048.target 1000", 2, "power of two", file},
		{file, "2048.height 3", 2, "at most 1024", file},
		{file, "2048.widht 5", 2, "did you mean 2048.width?", file},
		{file, "2048.width=5", 2, "a KEY and one VALUE", file},
		{"[snake", "snake.speed 9", 2, "c.toml:1: this is not TOML", "[snake"},
	} {
		path := settingsFile(t, c.file)
		output, status := command(path, "config set "+c.args)
		if status != c.status || !strings.Contains(output, c.says) || read(t, path) != c.want {
			t.Errorf("%s: status %d, output %q, file %q", c.args, status, output, read(t, path))
		}
	}
	if output, status := command(t.TempDir(), "config set ui.bell on"); status != 1 {
		t.Errorf("on a folder: status %d, output %q", status, output)
	}
}

func TestHelpAndCompletion(t *testing.T) {
	path := settingsFile(t, "")
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"help", 0, "Games:"},
		{"help config set", 0, "KEY VALUE"},
		{"help nosuch", 2, "nosuch"},
		{"help config nosuch", 2, "nosuch"},
		{"help snaek", 2, "snake"},
		{"duel --help", 0, "battle    "},
		{"__complete duel b", 0, "battle\t"},
		{"duel batle", 2, "did you mean battle?"},
		{"duel battle sprint", 2, "at most 1"},
		{"duel battle --daily", 2, "cannot go with the mode battle"},
		{"cup --daily", 2, "no daily game"},
		{"host 2048", 2, "choose duel, snake, flappy, race or cup"},
		{"host snaek", 2, "did you mean snake?"},
		{"host snake tour", 2, "choose versus"},
		{"host duel --set duel.opponent=easy", 2, "no seat for a friend"},
		{"host --listen 2048", 2, "an IP address and a port"},
		{"host --listen 127.0.0.1:65536", 2, "an IP address and a port"},
		{"__complete host duel b", 0, "battle\n"},
		{"config check --set ui.theme=none.yaml", 2, "no such file"},
		{"config set ui.theme none.yaml", 2, "no such file"},
		{"config set ui.theme drak", 2, "did you mean dark?"},
		{"config set ui.theme config_test.go", 2, "This is not a base16 file"},
		{"__complete config set sn", 0, "snake.speed\n"},
		{"__complete config set ui.theme d", 0, "dark\n"},
		{"__complete snake --set snake.maze=b", 0, "snake.maze=box\n"},
	} {
		if output, status := command(path, c.args); status != c.status || !strings.Contains(output, c.says) {
			t.Errorf("%s: status %d, output %q", c.args, status, output)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	path := settingsFile(t, "")
	for _, args := range []string{"config show", "config path", "config check", "help", "--version", "completion zsh"} {
		var stderr strings.Builder
		status := run(append(strings.Fields(args), "--config="+path), fullDisk{}, &stderr)
		if status != 1 || !strings.Contains(stderr.String(), "could not be written") {
			t.Errorf("%s: status %d, errors %q", args, status, stderr.String())
		}
	}
}

func TestAQuotedEditorOnWindows(t *testing.T) {
	got := editorCommand(`"C:\Program Files\Code\code.cmd"  --wait`, "windows")
	want := []string{"cmd", "/c", "call", `C:\Program Files\Code\code.cmd`, "--wait"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
