package cli

import (
	"cmp"
	"encoding/csv"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// runEditor opens a file in the user's editor, and waits for it to end.
func runEditor(path string) error {
	// Ctrl-C reaches every process on the terminal, and it is the editor's to deal with.
	// The signals are caught and not ignored, because the editor would inherit the ignoring.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGQUIT)
	defer signal.Stop(signals)

	words := editorCommand(cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")), runtime.GOOS)
	editor := exec.Command(words[0], append(words[1:], path)...)
	editor.Stdin = os.Stdin
	editor.Stdout = os.Stdout
	editor.Stderr = os.Stderr
	return editor.Run()
}

// editorCommand returns a program and the arguments that go before the file's name. The editor
// is either the path of a program, which may have spaces in it, or a command such as "code --wait".
func editorCommand(editor, system string) []string {
	if _, err := exec.LookPath(editor); err == nil {
		return []string{editor}
	}
	if system == "windows" {
		return append([]string{"cmd", "/c", "call"}, splitQuoted(cmp.Or(editor, "notepad"))...)
	}
	editor = cmp.Or(editor, `"$(command -v editor || command -v nano || echo vi)"`)
	// The trap keeps the shell waiting too.
	return []string{"sh", "-c", `trap : INT QUIT; ` + editor + ` "$1"`, "sh"}
}

// splitQuoted splits a command at the spaces that are outside double quotes.
func splitQuoted(command string) []string {
	reader := csv.NewReader(strings.NewReader(command))
	reader.Comma = ' '
	reader.LazyQuotes = true
	words, _ := reader.Read() // with lazy quotes, every line is valid
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}
