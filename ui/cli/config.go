package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/ui/text"
)

func (o *options) configCommand() *cobra.Command {
	group := &cobra.Command{Use: "config", Short: "Find, write, edit, check or show the settings"}
	add := func(name, help string, run func(*cobra.Command) error) {
		group.AddCommand(&cobra.Command{Use: name, Short: help, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions,
			RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd) }})
	}
	add("path", "Print where the file is", func(cmd *cobra.Command) error {
		cmd.Println(o.configPath())
		return nil
	})
	add("init", "Write a file that explains every setting, unless there is one", func(cmd *cobra.Command) error {
		err := o.initConfig()
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s is already there, and was left as it is", o.configPath())
		} else if err == nil {
			cmd.Println("Wrote", o.configPath())
		}
		return failed(err)
	})
	add("edit", "Open the file in $VISUAL or $EDITOR, then check it", o.editConfig)
	add("check", "Report any mistake in the file", o.checkConfig)
	add("show", "Print the settings in force as TOML", func(cmd *cobra.Command) error {
		cfg, err := o.load()
		if err == nil {
			cmd.Print(cfg.TOML())
		}
		return err
	})
	return group
}

func (o *options) initConfig() error {
	path := o.configPath()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(config.Default(o.games, text.Glossary{}).Example())
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // half a file would be worse than none
	}
	return err
}

func (o *options) editConfig(cmd *cobra.Command) error {
	if err := o.initConfig(); err != nil && !errors.Is(err, fs.ErrExist) {
		return failed(err)
	}
	editor := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	// The variable is a shell command, such as "code --wait".
	run := exec.Command("sh", "-c", cmp.Or(editor, `"$(command -v editor || command -v nano || echo vi)"`)+` "$1"`, "sh", o.configPath())
	if runtime.GOOS == "windows" {
		run = exec.Command("cmd", slices.Concat([]string{"/c"}, strings.Fields(cmp.Or(editor, "notepad")), []string{o.configPath()})...)
	}
	run.Stdin, run.Stdout, run.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := run.Run(); err != nil {
		return failed(fmt.Errorf("the editor failed (%w); set EDITOR, or open %s yourself", err, o.configPath()))
	}
	return o.checkConfig(cmd)
}

func (o *options) checkConfig(cmd *cobra.Command) error {
	if _, err := o.load(); err != nil {
		return err
	}
	if _, err := os.Stat(o.configPath()); err != nil {
		cmd.Printf("There is no %s, so the defaults apply\n", o.configPath())
	} else {
		cmd.Println(o.configPath(), "is fine")
	}
	return nil
}
