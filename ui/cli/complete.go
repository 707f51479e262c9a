package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/text"
)

// completeSet completes the KEY=VALUE of a --set flag.
func (o *options) completeSet(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	if name, _, hasValue := strings.Cut(typed, "="); hasValue {
		words, _ := o.completeValue(name)
		for _, word := range words {
			choices = append(choices, name+"="+word)
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
	for _, name := range o.defaults().Names() {
		choices = append(choices, name+"=")
	}
	return choices, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

// completeConfigSet completes the KEY and the VALUE of "config set".
func (o *options) completeConfigSet(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	switch len(args) {
	case 0:
		return o.defaults().Names(), cobra.ShellCompDirectiveNoFileComp
	case 1:
		return o.completeValue(args[0])
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}

// completeValue offers the words that a setting takes, and for a theme the files too.
func (o *options) completeValue(name string) ([]string, cobra.ShellCompDirective) {
	cfg := o.defaults()
	cfg.Path = o.configPath()
	setting, ok := cfg.Find(name)
	if !ok {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	domain := setting.Value.Domain()
	if domain.Kind == config.ThemeKind {
		return append(cfg.ThemeFiles(), domain.Words...), cobra.ShellCompDirectiveDefault
	}
	return domain.Words, cobra.ShellCompDirectiveNoFileComp
}

// completeMode offers a game's modes, each with its line, unless one has been given.
func completeMode(g *game.Game, args []string) (modes []string) {
	if len(args) > 0 {
		return nil
	}
	for _, name := range g.ModeNames() {
		modes = append(modes, cobra.CompletionWithDesc(name, text.Of(g).Modes[name].Line.String()))
	}
	return modes
}
