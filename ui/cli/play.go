package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
)

// interact takes over the terminal, once the settings are known to be good, and opens a screen.
func (o *options) interact(cmd *cobra.Command, open func(*ui.App)) error {
	cfg, err := o.load()
	if err != nil {
		return err
	}
	source, err := readTheme(cfg)
	if err != nil {
		return err
	}
	terminal, err := term.Open(cfg.UI.Mouse)
	if err != nil {
		return failed(err)
	}
	look := source.Fit(cfg.UI.Glyphs, terminal.Abilities)
	app := ui.New(cfg, o.store(), look, terminal.Canvas, terminal)
	terminal.Run(app, func() {
		open(app)
		app.Files.Recover()
	})
	if err := app.Close(); err != nil {
		warn(cmd, fmt.Errorf("while saving: %w", err))
	}
	return nil
}

// readTheme reads the theme that the settings name, which may be a file.
func readTheme(cfg *config.Config) (theme.Source, error) {
	source, err := theme.Read(cfg.UI.Theme)
	if fileErr, ok := errors.AsType[*theme.FileError](err); ok {
		return source, errors.New(text.ThemeError(fileErr))
	}
	return source, err
}

func (o *options) gameCommand(g *game.Game) *cobra.Command {
	request := screen.Request{Game: g}
	cmd := &cobra.Command{Use: g.Name, Short: text.Of(g).Tagline.String(), Long: text.Of(g).About.String(), GroupID: "games", Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions}
	cmd.Flags().BoolVar(&request.New, "new", false, "start afresh instead of resuming")
	cmd.Flags().Func("seed", "play the repeatable game with number `N`", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		request.Seed = &seed
		return nil
	})
	cmd.Flags().BoolVar(&request.Daily, "daily", false, "play today's game: default settings, seeded by the date")
	cmd.Flags().BoolVar(&request.Autoplay, "autoplay", false, "let the computer take every seat")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			if _, isSetting := config.Default(o.games, text.Glossary{}).Find(g.Name + "." + unknown.GetSpecifiedName()); isSetting {
				return fmt.Errorf("%w; did you mean --set %s.%s=VALUE?", err, g.Name, unknown.GetSpecifiedName())
			}
		}
		return err
	})
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if request.Daily && request.Seed != nil {
			return errors.New("--daily has its own seed, so it cannot go with --seed")
		}
		return o.interact(cmd, func(app *ui.App) { app.Play(request) })
	}
	return cmd
}

func (o *options) replayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "replay FILE", Short: "Watch a saved or finished game",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(`replay takes one FILE; "cellcade scores" lists some`)
			}
			match, err := o.store().Read(args[0])
			if err != nil {
				return failed(err)
			}
			return o.interact(cmd, func(app *ui.App) { app.Watch(match) })
		},
	}
}
