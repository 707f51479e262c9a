package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"cellcade/game"
	"cellcade/ui"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/view"
)

// readRecord plays through the file that is a command's one argument.
func (o *options) readRecord(cmd *cobra.Command, args []string) (*game.Match, error) {
	if len(args) != 1 {
		return nil, fmt.Errorf(`%s takes one FILE; "cellcade scores" lists some`, cmd.Name())
	}
	match, err := o.store().Read(args[0])
	return match, failed(err)
}

func (o *options) replayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "replay FILE", Short: "Watch a saved or finished game",
		RunE: func(cmd *cobra.Command, args []string) error {
			match, err := o.readRecord(cmd, args)
			if err != nil {
				return err
			}
			return o.interact(cmd, func(app *ui.App) {
				app.Watch(match)
				app.Report(o.store().MarkSeen(match))
			})
		},
	}
}

func (o *options) challengeCommand() *cobra.Command {
	var afresh bool
	cmd := &cobra.Command{
		Use: "challenge FILE", Short: "Play a game's seed against its ghost",
		Long: "Play the seed and settings of a save or a replay, against the ghost of that run.\n" +
			"The game counts as assisted. It keeps a copy of the run, so it resumes without the file.",
		RunE: func(cmd *cobra.Command, args []string) error {
			rival, err := o.readRecord(cmd, args)
			if err != nil {
				return err
			}
			if rival.Game.IsSeries {
				return fmt.Errorf(`a %s has no score to beat; "cellcade %[1]s --seed %d" has the same luck`,
					rival.Game.Name, rival.Seed)
			}
			request := screen.Request{Game: rival.Game, Rival: rival, New: afresh}
			return o.interact(cmd, func(app *ui.App) { app.Play(request) })
		},
	}
	cmd.Flags().BoolVar(&afresh, "new", false, "start afresh instead of resuming")
	return cmd
}

func (o *options) reviewCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{Use: "review FILE", Short: "Judge the moves of a game of " + reviewable()}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of opening the review")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		match, err := o.readRecord(cmd, args)
		if err != nil {
			return err
		}
		reviewer, ok := games.Of(match.Game).View.(view.Reviewer)
		if !ok {
			return failed(fmt.Errorf("%s is a game of %s, and only %s can be reviewed",
				args[0], match.Game.Name, reviewable()))
		}
		if !asJSON {
			return o.interact(cmd, func(app *ui.App) {
				app.Review(match)
				app.Report(o.store().MarkSeen(match))
			})
		}
		if _, err := o.load(); err != nil {
			return err
		}
		judged, err := reviewer.NewReview(match, nil)
		if err != nil {
			return failed(err)
		}
		if err := o.store().MarkSeen(match); err != nil {
			warn(cmd, err)
		}
		judged.Run(cmd.Context())
		return failed(printJSON(cmd.OutOrStdout(), judged))
	}
	return cmd
}

// reviewable lists the games whose moves can be judged.
func reviewable() string {
	var names []string
	for _, entry := range games.All {
		if _, ok := entry.View.(view.Reviewer); ok {
			names = append(names, entry.Name)
		}
	}
	return game.JoinOr(names)
}
