package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui"
	"cellcade/ui/guest"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

var cannotInvite = text.Phrase{"cannot invite a friend: %s", "无法邀请朋友：%s"}

func (o *options) hostCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "host [GAME [MODE]]",
		Short: "Invite a friend on another machine, who needs only ssh",
		Args:  cobra.MaximumNArgs(2),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return o.choicesForTwo(args), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: o.host,
	}
	cmd.Flags().Func("listen", "listen at `ADDRESS:PORT`, not at the local network's addresses", o.setAddress)
	return cmd
}

// setAddress takes no host name but localhost, since a name may stand for any address, or for several.
func (o *options) setAddress(typed string) error {
	address, err := netip.ParseAddrPort(strings.Replace(typed, "localhost:", "127.0.0.1:", 1))
	if err != nil {
		return errors.New("it must be an IP address and a port, such as 192.168.1.5:2048 or [::1]:2048")
	}
	o.address = address
	return nil
}

func (o *options) host(cmd *cobra.Command, args []string) error {
	cfg, err := o.load()
	if err != nil {
		return err
	}
	var request *screen.Request
	if len(args) > 0 {
		request, err = o.requestForTwo(cfg, args)
		if err != nil {
			return err
		}
	}
	var notInvited error
	err = o.interactWith(cmd, cfg, func(app *ui.App) {
		if notInvited = app.Host(request); notInvited != nil {
			app.Pop() // the menu, and with it the app ends
		}
	})
	return cmp.Or(err, failed(notInvited))
}

// choicesForTwo returns the games that have a second seat or, once a game is named, its modes that do.
func (o *options) choicesForTwo(args []string) (names []string) {
	for _, g := range o.games {
		for _, mode := range g.Modes {
			switch {
			case mode.Seating == nil:
			case len(args) == 0:
				names = append(names, g.Name)
			case len(args) == 1 && args[0] == g.Name:
				names = append(names, mode.Name)
			}
		}
	}
	return slices.Compact(names)
}

// requestForTwo asks for the game that the arguments name, with a person in the second seat.
func (o *options) requestForTwo(cfg *config.Config, args []string) (*screen.Request, error) {
	for i, typed := range args {
		args[i] = game.Word(typed)
		if choices := o.choicesForTwo(args[:i]); !slices.Contains(choices, args[i]) {
			return nil, fmt.Errorf("%.60q has no seat for a friend%s\n  choose %s",
				strings.Join(args[:i+1], " "), config.Nearest(typed, choices), game.JoinOr(choices))
		}
	}
	if len(args) == 1 {
		args = append(args, o.choicesForTwo(args)[0])
	}
	g := o.games.Find(args[0])
	mode, _ := g.FindMode(args[1])
	mode.Preset = mode.Preset.With(mode.Seating(game.Friend))
	rules, err := cfg.InMode(g, mode)
	if err != nil {
		return nil, err
	}
	if len(live.People(rules.Seats())) < 2 {
		return nil, fmt.Errorf("--set has left %s with no seat for a friend", g.Name)
	}
	return &screen.Request{Game: g, Rules: rules}, nil
}

// invite starts to listen for a party's guest.
func (o *options) invite(loop *term.Loop, party *screen.Party) (screen.Invitation, error) {
	folder := filepath.Join(xdg.StateHome, "cellcade")
	if folder == o.store().Dir {
		folder += "-state" // on macOS and Windows, where the key would otherwise be synced with the games
	}
	invitation, err := guest.Invite(loop, guest.Options{
		Address: o.address,
		KeyFile: filepath.Join(folder, "host_key"),
		NewApp:  func(terminal *term.Terminal) guest.App { return ui.NewGuest(party, terminal, terminal.Abilities) },
	})
	if err != nil {
		return nil, errors.New(cannotInvite.With(text.Error(err)))
	}
	debug.SetGCPercent(50) // two terminals make twice the garbage, and this saves 3 MB for 1% of a core
	return invitation, nil
}
