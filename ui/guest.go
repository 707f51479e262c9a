package ui

import (
	"image"
	"time"

	"golang.org/x/text/language"

	"cellcade/config"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
)

// Guest is the app of a friend on another machine. It has default settings, no store, and none of the host's screens.
type Guest struct{ *App }

// GuestTerminal is what a guest's app needs of a [term.Terminal].
type GuestTerminal interface {
	Terminal
	screen.Link
}

// NewGuest returns the app for a terminal that has joined a party.
func NewGuest(party *screen.Party, terminal GuestTerminal, abilities term.Abilities) Guest {
	cfg := config.Default(games.Library(), text.Glossary{})
	_ = cfg.Finish(nil)                   // the defaults are sound
	source, _ := theme.Read(cfg.UI.Theme) // and their theme is built in
	g := Guest{newApp(cfg, source.Fit(cfg.UI.Glyphs, abilities), terminal)}
	g.Join(party, terminal)
	return g
}

// Close tells the party that the guest has gone.
func (g Guest) Close() { g.closeScreens() }

// inOwnLanguage runs a function in the host's language if the guest's terminal can show that, and otherwise in English.
func (g Guest) inOwnLanguage(run func()) {
	if !g.MayShowChinese() {
		defer text.Use(text.Language())
		text.Use(language.English)
	}
	run()
}

// Key implements [term.App].
func (g Guest) Key(key term.Key) { g.inOwnLanguage(func() { g.App.Key(key) }) }

// Click implements [term.App].
func (g Guest) Click(at image.Point) { g.inOwnLanguage(func() { g.App.Click(at) }) }

// Draw implements [term.App].
func (g Guest) Draw() { g.inOwnLanguage(g.App.Draw) }

// Update implements [term.App].
func (g Guest) Update(now time.Time) (wake time.Time, quit bool) {
	g.inOwnLanguage(func() { wake, quit = g.App.Update(now) })
	return wake, quit
}
