package cli

import (
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"cellcade/game"
	"cellcade/game/twenty48/review"
	"cellcade/ui"
)

// reviewListing is what "review --json" prints. Its lists are never null.
type reviewListing struct {
	Players []playerListing `json:"players"`
}

type playerListing struct {
	Name     string           `json:"name"`
	Moves    int              `json:"moves"`
	Accuracy float64          `json:"accuracy"`
	Mistakes []mistakeListing `json:"mistakes"`
}

type mistakeListing struct {
	Move   int         `json:"move"` // from 1
	Played game.Action `json:"played"`
	Best   game.Action `json:"best"`
	Grade  string      `json:"grade"`
}

func (o *options) reviewCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{Use: "review FILE", Short: "Judge the moves of a 2048 game or a duel"}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of opening the review")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		match, err := o.readRecord(cmd, args)
		if err != nil {
			return err
		}
		if !review.Possible(match.Game) {
			return failed(fmt.Errorf("%s is a game of %s, and %w", args[0], match.Game.Name, review.ErrUnreviewable))
		}
		if !asJSON {
			return o.interact(cmd, func(app *ui.App) {
				app.Review(match)
				app.Report(o.store().NoteWatched(match, args[0]))
			})
		}
		if _, err := o.load(); err != nil {
			return err
		}
		judged, err := review.New(match)
		if err != nil {
			return failed(err)
		}
		if err := o.store().NoteWatched(match, args[0]); err != nil {
			warn(cmd, err)
		}
		judged.Run(cmd.Context())
		return failed(printReview(cmd.OutOrStdout(), judged))
	}
	return cmd
}

func printReview(out io.Writer, judged *review.Review) error {
	var listing reviewListing
	for _, player := range judged.Players {
		mistakes := []mistakeListing{}
		for _, at := range player.Marked() {
			verdict := player.Moves[at].Verdict()
			mistakes = append(mistakes, mistakeListing{at + 1, verdict.Played, verdict.Best, verdict.Grade.String()})
		}
		summary := player.Summary()
		accuracy := math.Round(10*summary.Accuracy()) / 10
		listing.Players = append(listing.Players, playerListing{player.Name, len(player.Moves), accuracy, mistakes})
	}
	return printJSON(out, listing)
}
