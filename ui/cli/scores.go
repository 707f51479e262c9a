package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// listing is a game's scores without the store's bookkeeping. Its lists are never null.
type listing struct {
	Game    string        `json:"game"`
	Totals  store.Totals  `json:"totals"`
	Tables  []store.Table `json:"tables"`
	Tallies []store.Tally `json:"tallies"`
}

func (o *options) scoresCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "scores [GAME]", Short: "Print the high scores",
		Args: cobra.MaximumNArgs(1), ValidArgs: o.games.Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			games, err := o.namedGames(args)
			if err != nil {
				return err
			}
			if _, err := o.load(); err != nil {
				return err
			}
			scores, problems := o.store().Scores()
			if scores.Skipped != nil {
				warn(cmd, scores.Skipped)
			}
			return failed(errors.Join(problems, o.printScores(cmd.OutOrStdout(), scores, games, asJSON)))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// namedGames returns the game that an argument names, or all of them if there is none.
func (o *options) namedGames(args []string) (game.Library, error) {
	if len(args) == 0 {
		return o.games, nil
	}
	g := o.games.Find(game.Word(args[0]))
	if g != nil {
		return game.Library{g}, nil
	}
	names := o.games.Names()
	return nil, fmt.Errorf("there is no game %q%s\n  a game is one of %s",
		args[0], config.Nearest(args[0], names), game.JoinOr(names))
}

func (o *options) printScores(out io.Writer, all store.Scores, games game.Library, asJSON bool) error {
	var listings []listing
	var page strings.Builder
	for _, g := range games {
		board := all.Boards[g]
		tables := append([]store.Table{}, board.Sorted(store.Difficulty(g.New()))...)
		scores := listing{g.Name, board.Totals, tables, append([]store.Tally{}, board.Tallies...)}
		listings = append(listings, scores)
		scores.write(&page, g, o.store())
	}
	if asJSON {
		return printJSON(out, listings)
	}
	_, err := io.WriteString(out, page.String())
	return err
}

func (l listing) write(page *strings.Builder, g *game.Game, files *store.Store) {
	fmt.Fprintf(page, "%s: %s\n", text.Of(g).Title, text.Totals(l.Totals))
	for _, table := range l.Tables {
		fmt.Fprintf(page, "\n  %s\n", text.TableTitle(g, table.Class))
		writeEntries(page, table.Entries, files)
	}
	for _, tally := range l.Tallies {
		title := text.TableTitle(g, store.Class{Settings: tally.Settings})
		fmt.Fprintf(page, "\n  Wins, %s\n      %s\n", title, text.Tally(tally))
	}
	page.WriteString("\n")
}

// writeEntries pads by display width, which text/tabwriter cannot do.
func writeEntries(page *strings.Builder, entries []store.Entry, files *store.Store) {
	nameWidth, scoreWidth, figuresWidth := 16, 9, 0
	for _, entry := range entries {
		nameWidth = max(nameWidth, canvas.Width(game.Printable(entry.Name)))
		scoreWidth = max(scoreWidth, len(text.Number(entry.Score)))
		figuresWidth = max(figuresWidth, len(text.Figures(entry)))
	}
	for i, entry := range entries {
		fmt.Fprintf(page, "  %2d. %s %*s  %s  %-*s  %s\n",
			i+1, widget.PadRight(game.Printable(entry.Name), nameWidth), scoreWidth, text.Number(entry.Score),
			entry.ListedDate(), figuresWidth, text.Figures(entry), game.Printable(files.Path(entry.File)))
	}
}
