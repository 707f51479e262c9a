package screen

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// fit is whether a game fits the window, and what would make it fit.
type fit struct {
	room     image.Point // that the rest was worked out for
	least    image.Point // the least room that would do; zero while the game fits
	settings []string    // those that would help if they were lowered
}

func (f *fit) tooSmall() bool { return f.least != image.Point{} }

// measure lays the game out to see whether it fits.
func (f *fit) measure(match *game.Match, scene *view.Scene) {
	layout := layoutIn(scene.Room, match, scene)
	switch {
	case layout.Fits(scene.Room):
		*f = fit{}
	case !f.tooSmall() || f.room != scene.Room:
		*f = fit{scene.Room, leastRoom(layout.Size, match, scene), helpfulSettings(layout.Size, match, scene)}
	}
}

// layoutIn lays a match out as if its scene had another room.
func layoutIn(room image.Point, match *game.Match, scene *view.Scene) widget.Block {
	return games.Of(match.Game).Layout(match.State, scene.WithRoom(room))
}

// leastRoom enlarges the room until the game fits, and then takes away all that it can do without.
func leastRoom(needed image.Point, match *game.Match, scene *view.Scene) image.Point {
	room := image.Pt(max(needed.X, scene.Room.X), max(needed.Y, scene.Room.Y))
	for _, step := range []image.Point{{0, 1}, {1, 0}} {
		for less := room.Sub(step); layoutIn(less, match, scene).Fits(less); less = less.Sub(step) {
			room = less
		}
	}
	return room
}

// helpfulSettings returns the settings that, at their lowest, shrink the game where it lacks room.
func helpfulSettings(needed image.Point, match *game.Match, scene *view.Scene) (names []string) {
	for _, s := range match.Rules.Settings() {
		if s.Role != game.Size {
			continue
		}
		lowest := game.Choices{s.Name: strconv.Itoa(s.Value.Domain().Least)}
		trial, err := match.Game.Start(game.Header{Settings: match.Settings.With(lowest)})
		if err != nil {
			continue
		}
		size := layoutIn(scene.Room, trial, &view.Scene{Theme: scene.Theme, Players: scene.Players}).Size
		narrower := needed.X > scene.Room.X && size.X < needed.X
		shorter := needed.Y > scene.Room.Y && size.Y < needed.Y
		if narrower || shorter {
			names = append(names, s.Name)
		}
	}
	return names
}

// page lays a match out, or says what it would take to.
func (f *fit) page(match *game.Match, scene *view.Scene) Page {
	const maxWidth = 44
	phrases := text.Of(match.Game)
	page := Page{Title: phrases.Title.String(), TooSmall: f.tooSmall()}
	if !f.tooSmall() {
		page.Body = games.Of(match.Game).Layout(match.State, scene)
		return page
	}
	advice := text.TooSmall.With(f.least.X, f.least.Y+ChromeRows)
	if len(f.settings) > 0 {
		var labels []string
		for _, name := range f.settings {
			labels = append(labels, phrases.Label(name, 0))
		}
		advice = text.TooSmallOrLower.With(f.least.X, f.least.Y+ChromeRows, text.JoinOr(labels))
	}
	page.Body = widget.Paragraph(scene.Text, advice, min(scene.Room.X-2, maxWidth))
	return page
}
