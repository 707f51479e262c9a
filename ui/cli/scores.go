package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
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
	cmd := &cobra.Command{Use: "scores [GAME]", Short: "Print the high scores", Args: cobra.MaximumNArgs(1), ValidArgs: o.games.Names()}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		games, files := o.games, o.store()
		if len(args) == 1 {
			if games = (game.Library{o.games.Find(game.Word(args[0]))}); games[0] == nil {
				return fmt.Errorf("there is no game %q%s\n  a game is one of %s", args[0], config.Nearest(args[0], o.games.Names()), game.JoinOr(o.games.Names()))
			}
		}
		if _, err := o.load(); err != nil {
			return err
		}
		problems := files.Recover()
		books := make([]listing, len(games))
		for i, g := range games {
			book, err := files.Refresh(g)
			tables := append([]store.Table{}, book.Sorted(store.Difficulty(g.New()))...)
			books[i] = listing{g.Name, book.Totals, tables, append([]store.Tally{}, book.Tallies...)}
			problems = errors.Join(problems, err)
		}
		out := cmd.OutOrStdout()
		if asJSON {
			encoder := json.NewEncoder(out)
			encoder.SetIndent("", "  ")
			return failed(errors.Join(problems, encoder.Encode(books)))
		}
		for i, g := range games {
			printBook(out, g, books[i], files)
		}
		return failed(problems)
	}
	return cmd
}

func printBook(out io.Writer, g *game.Game, book listing, files *store.Store) {
	fmt.Fprintf(out, "%s: %s\n", text.Of(g).Title.String(), text.Totals(book.Totals))
	for _, table := range book.Tables {
		fmt.Fprintf(out, "\n  %s\n", text.TableTitle(g, table.Class))
		for i, entry := range table.Entries {
			name := game.Printable(entry.Name)
			fmt.Fprintf(out, "  %2d. %s %9s  %s  %s\n", i+1, widget.PadRight(name, 16),
				text.Number(entry.Score), entry.Date.Local().Format(time.DateOnly), game.Printable(files.RecordPath(entry.Replay)))
		}
	}
	for _, tally := range book.Tallies {
		fmt.Fprintf(out, "\n  Wins, %s\n      %s\n", text.TableTitle(g, store.Class{Settings: tally.Settings}), text.Tally(tally))
	}
	fmt.Fprintln(out)
}
