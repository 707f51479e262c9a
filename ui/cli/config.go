package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"cellcade/config"
)

func (o *options) configCommand() *cobra.Command {
	group := &cobra.Command{Use: "config", Short: "Find, write, change, check or show the settings"}
	group.AddCommand(
		plainCommand("path", "Print where the file is", o.printConfigPath),
		plainCommand("init", "Write a file that explains every setting, unless there is one", o.initConfig),
		o.configSetCommand(),
		plainCommand("edit", "Open the file in $VISUAL or $EDITOR, then check it", o.editConfig),
		plainCommand("check", "Report any mistake in the file", o.checkConfig),
		plainCommand("show", "Print the settings in force as TOML", o.showConfig),
	)
	return group
}

// plainCommand returns a command that takes no arguments.
func plainCommand(name, help string, run func(*cobra.Command) error) *cobra.Command {
	return &cobra.Command{
		Use:               name,
		Short:             help,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return run(cmd) },
	}
}

func (o *options) configSetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "set KEY VALUE",
		Short: "Change one setting in the file, and leave the rest of it as it is",
		Example: "  cellcade config set snake.speed 12\n" +
			"  cellcade config set ui.players Ada,Bo\n" +
			"  cellcade config set keys.solo.up z,up",
		ValidArgsFunction: o.completeConfigSet,
		RunE:              o.setConfig,
	}
}

func (o *options) setConfig(cmd *cobra.Command, args []string) error {
	if len(args) != 2 {
		return errors.New("config set takes a KEY and one VALUE, as in: cellcade config set snake.speed 12")
	}
	cfg := o.defaults()
	cfg.Path = o.configPath()
	name, err := cfg.Set(args[0], args[1])
	if err != nil {
		return err
	}
	if _, err := readTheme(cfg); err != nil {
		return err
	}
	err = cfg.Save(name)
	if _, inSettings := errors.AsType[*config.Mistake](err); inSettings {
		return err
	}
	if err != nil {
		return failed(err)
	}
	setting, _ := cfg.Find(name)
	cmd.Println(name, "=", setting.Value.TOML())
	return nil
}

func (o *options) printConfigPath(cmd *cobra.Command) error {
	cmd.Println(o.configPath())
	return nil
}

func (o *options) initConfig(cmd *cobra.Command) error {
	err := o.createConfig()
	if errors.Is(err, fs.ErrExist) {
		return failed(fmt.Errorf("%s is already there, and was left as it is", o.configPath()))
	}
	if err != nil {
		return failed(err)
	}
	cmd.Println("Wrote", o.configPath())
	return nil
}

// createConfig writes the example file. It fails with [fs.ErrExist] if there is a file already.
func (o *options) createConfig() error {
	path := o.configPath()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, config.NewFilePermissions)
	if err != nil {
		return err
	}
	_, err = file.WriteString(o.defaults().Example())
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path) // half a file would be worse than none
	}
	return err
}

func (o *options) editConfig(cmd *cobra.Command) error {
	if err := o.createConfig(); err != nil && !errors.Is(err, fs.ErrExist) {
		return failed(err)
	}
	if err := runEditor(o.configPath()); err != nil {
		return failed(fmt.Errorf("the editor failed (%w); set EDITOR, or open %s yourself", err, o.configPath()))
	}
	return o.checkConfig(cmd)
}

func (o *options) checkConfig(cmd *cobra.Command) error {
	cfg, err := o.load()
	if err != nil {
		return err
	}
	if _, err := readTheme(cfg); err != nil {
		return err
	}
	if _, err := os.Stat(o.configPath()); err != nil {
		cmd.Printf("There is no %s, so the defaults apply\n", o.configPath())
	} else {
		cmd.Println(o.configPath(), "is fine")
	}
	return nil
}

func (o *options) showConfig(cmd *cobra.Command) error {
	cfg, err := o.load()
	if err != nil {
		return err
	}
	cmd.Print(cfg.TOML())
	return nil
}
