// Package cli is the command line.
package cli

import (
	"errors"
	"io/fs"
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
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// version is the release that CHANGELOG.md describes first.
const version = "1.0.0"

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
}

// Run runs a command line and returns its exit status.
func Run(args []string) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(os.Stdout)
	err := root.Execute()
	if err == nil {
		return 0
	}
	warn(root, err)
	if errors.As(err, new(failure)) {
		return 1
	}
	return 2
}

// warn prints an error, which may quote a file, without its control characters.
func warn(cmd *cobra.Command, err error) {
	prefix := "cellcade: "
	for line := range strings.Lines(text.Error(err)) {
		cmd.PrintErrln(prefix + game.Printable(line))
		prefix = ""
	}
}

func newRoot() *cobra.Command {
	o := &options{games: view.Library()}
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	root := &cobra.Command{
		Use:     "cellcade",
		Short:   "Five games for any terminal. With no command, opens the menu.",
		Version: version,
		RunE:    func(cmd *cobra.Command, _ []string) error { return o.interact(cmd, (*ui.App).Menu) },

		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVar(&o.configFile, "config", "", "read settings from `FILE`")
	root.PersistentFlags().StringArrayVar(&o.set, "set", nil, "override a setting with `KEY=VALUE`, such as snake.width=20 (repeatable)")
	_ = root.RegisterFlagCompletionFunc("set", o.completeSet) // it fails only for a flag that does not exist
	root.AddGroup(&cobra.Group{ID: "games", Title: "Games:"})
	for _, g := range o.games {
		root.AddCommand(o.gameCommand(g))
	}
	root.AddCommand(o.scoresCommand(), o.replayCommand(), o.configCommand())
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() {
			// Only a group that can run treats a misspelt command as an error.
			cmd.Args, cmd.RunE = cobra.NoArgs, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
	return root
}

func (o *options) completeSet(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	names := config.Default(o.games, text.Glossary{}).Names()
	for i := range names {
		names[i] += "="
	}
	return names, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

func (o *options) configPath() string {
	if o.configFile != "" {
		return o.configFile
	}
	return filepath.Join(xdg.ConfigHome, "cellcade", "config.toml")
}

// load reads the settings. Only a file that was asked for by name has to exist.
func (o *options) load() (*config.Config, error) {
	cfg := config.Default(o.games, text.Glossary{})
	err := cfg.ReadFile(o.configPath())
	if absent := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR); err != nil && (o.configFile != "" || !absent) {
		return nil, err
	}
	return cfg, cfg.Finish(o.set)
}

func (o *options) store() *store.Store {
	return &store.Store{Dir: filepath.Join(xdg.DataHome, "cellcade"), Games: o.games}
}
