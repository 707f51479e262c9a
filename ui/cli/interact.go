package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"cellcade/config"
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
	return o.interactWith(cmd, cfg, open)
}

// interactWith is interact for settings that are already loaded.
func (o *options) interactWith(cmd *cobra.Command, cfg *config.Config, open func(*ui.App)) error {
	source, err := readTheme(cfg)
	if err != nil {
		return err
	}
	loop := term.NewLoop()
	terminal, err := loop.Open(term.Options{Mouse: cfg.UI.Mouse, FastLink: cfg.UI.FastLink})
	if err != nil {
		return failed(err)
	}
	look := source.Fit(cfg.UI.Glyphs, terminal.Abilities)
	app := ui.New(cfg, o.store(), look, terminal)
	app.Listen = func(party *screen.Party) (screen.Invitation, error) { return o.invite(loop, party) }
	app.UseLanguage()
	loop.Run(terminal, app, func() { open(app) })
	text.Use(language.English) // as the command line always is
	for _, line := range app.Copied {
		cmd.Println(line)
	}
	if err := app.Close(); err != nil {
		return failed(fmt.Errorf("while saving: %w", err))
	}
	return nil
}

// readTheme reads the theme that the settings name, which may be a file.
func readTheme(cfg *config.Config) (theme.Source, error) {
	source, err := theme.Read(cfg.ThemePath(cfg.UI.Theme))
	if fileErr, ok := errors.AsType[*theme.FileError](err); ok {
		message := text.ThemeError(fileErr)
		if fileErr.Problem == theme.NotFound {
			message += config.Nearest(cfg.UI.Theme, append(cfg.ThemeFiles(), config.Themes...))
		}
		return source, &config.Mistake{Place: cfg.ThemePlace(), Message: message}
	}
	return source, err
}
