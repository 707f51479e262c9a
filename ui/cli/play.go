package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui"
	"cellcade/ui/screen"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

func (o *options) gameCommand(g *game.Game) *cobra.Command {
	request := screen.Request{Game: g}
	cmd := &cobra.Command{
		Use:     g.Name + " [MODE]",
		Short:   text.Of(g).Tagline.String(),
		Long:    gameHelp(g),
		GroupID: "games",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return completeMode(g, args), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error { return o.play(cmd, request, args) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&request.New, "new", false, "start afresh instead of resuming")
	flags.Func("seed", "play the repeatable game with number `N`", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		request.Seed = &seed
		return nil
	})
	flags.BoolVar(&request.Daily, "daily", false, "play today's game: default settings, seeded by the date")
	flags.Lookup("daily").Hidden = g.IsSeries
	flags.BoolVar(&request.Autoplay, "autoplay", false, "let the computer take every seat")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return o.suggestSet(g, err) })
	return cmd
}

// gameHelp returns a game's rules and a line for each of its modes.
func gameHelp(g *game.Game) string {
	phrases := text.Of(g)
	var modes strings.Builder
	for _, mode := range g.Modes {
		fmt.Fprintf(&modes, "  %-9s %s\n", mode.Name, phrases.Modes[mode.Name].Line)
	}
	const width = 78
	rules := strings.Join(widget.Wrap(phrases.About.String(), width), "\n")
	return rules + "\n\nModes, which go over the file's settings and under --set:\n" + modes.String()
}

// suggestSet adds to the error for an unknown flag, if the game has a setting of that name.
func (o *options) suggestSet(g *game.Game, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	name := g.Name + "." + unknown.GetSpecifiedName()
	if _, isSetting := o.defaults().Find(name); isSetting {
		return fmt.Errorf("%w; did you mean --set %s=VALUE?", err, name)
	}
	return err
}

// play opens a game, in the mode that the arguments name if there are any.
func (o *options) play(cmd *cobra.Command, request screen.Request, args []string) error {
	if request.Daily && request.Seed != nil {
		return errors.New("--daily has its own seed, so it cannot go with --seed")
	}
	if request.Daily && request.Game.IsSeries {
		return fmt.Errorf("the %s has no score to compare, so it has no daily game", request.Game.Name)
	}
	cfg, err := o.load()
	if err != nil {
		return err
	}
	if len(args) == 1 {
		request.Rules, err = rulesInMode(cfg, request, args[0])
		if err != nil {
			return err
		}
	}
	return o.interactWith(cmd, cfg, func(app *ui.App) { app.Play(request) })
}

func rulesInMode(cfg *config.Config, request screen.Request, name string) (game.Rules, error) {
	g := request.Game
	mode, ok := g.FindMode(game.Word(name))
	if !ok {
		return nil, fmt.Errorf("%s has no mode %.60q%s\n  a mode is one of %s",
			g.Name, name, config.Nearest(name, g.ModeNames()), game.JoinOr(g.ModeNames()))
	}
	if request.Daily && mode.Name != g.Modes[0].Name {
		return nil, fmt.Errorf("--daily has its own settings, so it cannot go with the mode %s", mode.Name)
	}
	return cfg.InMode(g, mode)
}
