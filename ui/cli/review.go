package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"cellcade/game"
	"cellcade/ui"
	"cellcade/ui/games"
	"cellcade/ui/view"
)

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
			return failed(fmt.Errorf("%s is a game of %s, and only %s can be reviewed", args[0], match.Game.Name, reviewable()))
		}
		if !asJSON {
			return o.interact(cmd, func(app *ui.App) {
				app.Review(match)
				app.Report(o.store().NoteWatched(match))
			})
		}
		if _, err := o.load(); err != nil {
			return err
		}
		judged, err := reviewer.NewReview(match, nil)
		if err != nil {
			return failed(err)
		}
		if err := o.store().NoteWatched(match); err != nil {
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
