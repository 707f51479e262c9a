// Package cli is the command line.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui"
	"cellcade/ui/games"
	"cellcade/ui/text"
)

// version is the release that CHANGELOG.md describes first.
const version = "1.2.0"

// failure is an error that is not in the arguments or the settings.
type failure struct{ error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// options are the flags that every command takes.
type options struct {
	configFile string
	set        []string
	games      game.Library
	address    netip.AddrPort // from the --listen of host
}

// Run runs a command line and returns its exit status.
func Run(args []string) int { return run(args, os.Stdout, os.Stderr) }

func run(args []string, stdout, stderr io.Writer) int {
	out := &checkedWriter{Writer: stdout}
	root := newRoot(out)
	root.SetArgs(args)
	root.SetErr(stderr)
	err := root.Execute()
	if out.err != nil {
		err = failed(fmt.Errorf("the output could not be written: %w", store.Cause(out.err)))
	}
	if err == nil {
		return 0
	}
	warn(root, err)
	if errors.As(err, new(failure)) {
		return 1
	}
	return 2
}

// checkedWriter remembers a failure to write, which cobra's printing ignores.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if err != nil {
		w.err = err
	}
	return n, err
}

// warn prints an error, which may quote a file, without its control characters.
func warn(cmd *cobra.Command, err error) {
	prefix := "cellcade: "
	for line := range strings.Lines(text.Error(err)) {
		cmd.PrintErrln(prefix + game.Printable(line))
		prefix = ""
	}
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func newRoot(out io.Writer) *cobra.Command {
	o := &options{games: games.Library()}
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click in Windows Explorer is a fine way to start
	root := &cobra.Command{
		Use:     "cellcade",
		Short:   "An arcade for any terminal. With no command, opens the menu.",
		Version: version,
		RunE:    func(cmd *cobra.Command, _ []string) error { return o.interact(cmd, (*ui.App).Menu) },

		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(out)
	flags := root.PersistentFlags()
	flags.StringVar(&o.configFile, "config", "", "read settings from `FILE`")
	flags.StringArrayVar(&o.set, "set", nil, "override a setting with `KEY=VALUE`, such as snake.width=20 (repeatable)")
	_ = root.RegisterFlagCompletionFunc("set", o.completeSet) // it fails only for a flag that does not exist
	root.AddGroup(&cobra.Group{ID: "games", Title: "Games:"})
	for _, g := range o.games {
		root.AddCommand(o.gameCommand(g))
	}
	root.AddCommand(o.hostCommand())
	root.AddCommand(o.scoresCommand(), o.replayCommand(), o.reviewCommand(), o.challengeCommand(), o.configCommand())
	refuseUnknownCommands(root)
	return root
}

// refuseUnknownCommands makes a misspelt command an error where cobra would print some help and succeed.
func refuseUnknownCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "help" {
			cmd.Args = checkHelpTopic
		} else if !cmd.Runnable() {
			cmd.Args = cobra.NoArgs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

func checkHelpTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || len(rest) == 0 {
		return err
	}
	return topic.ValidateArgs(rest)
}

// defaults returns the settings of a fresh install.
func (o *options) defaults() *config.Config { return config.Default(o.games, text.Glossary{}) }

func (o *options) configPath() string {
	if o.configFile != "" {
		return o.configFile
	}
	return filepath.Join(xdg.ConfigHome, "cellcade", "config.toml")
}

// load reads the settings. Only a file that was asked for by name has to exist.
func (o *options) load() (*config.Config, error) {
	cfg := o.defaults()
	err := cfg.ReadFile(o.configPath())
	absent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	if err != nil && (o.configFile != "" || !absent) {
		return nil, err
	}
	return cfg, cfg.Finish(o.set)
}

func (o *options) store() *store.Store {
	data, cache := filepath.Join(xdg.DataHome, "cellcade"), filepath.Join(xdg.CacheHome, "cellcade")
	return &store.Store{Dir: data, CacheDir: cache, Games: o.games}
}
