package screen

import (
	"image"
	"sort"
	"strconv"

	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// layoutIn lays a match out as if its scene had another room.
func layoutIn(room image.Point, match *game.Match, scene *view.Scene) widget.Block {
	return games.Of(match.Game).Layout(match.State, scene.WithRoom(room))
}

// leastRoom enlarges the room until the game fits, and then takes away all that it can do without.
func leastRoom(needed image.Point, match *game.Match, scene *view.Scene) image.Point {
	room := image.Pt(max(needed.X, scene.Room.X), max(needed.Y, scene.Room.Y))
	fitsIn := func(trial image.Point) bool { return layoutIn(trial, match, scene).Fits(trial) }
	room.Y = sort.Search(room.Y, func(rows int) bool { return fitsIn(image.Pt(room.X, rows)) })
	room.X = sort.Search(room.X, func(columns int) bool { return fitsIn(image.Pt(columns, room.Y)) })
	return room
}

// helpfulSettings names the settings that, at their lowest, shrink the game where it lacks room.
func helpfulSettings(needed image.Point, match *game.Match, scene *view.Scene) (labels []string) {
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
			labels = append(labels, text.Of(match.Game).Label(s.Name, 0))
		}
	}
	return labels
}

// fits reports whether a match has room in its scene.
func fits(match *game.Match, scene *view.Scene) bool {
	return layoutIn(scene.Room, match, scene).Fits(scene.Room)
}

// matchPage lays a match out, or says what it would take to.
func matchPage(match *game.Match, scene *view.Scene) Page {
	const maxWidth = 44
	phrases := text.Of(match.Game)
	page := Page{Title: phrases.Title.String(), Body: layoutIn(scene.Room, match, scene)}
	if page.Body.Fits(scene.Room) {
		return page
	}
	window := leastRoom(page.Body.Size, match, scene).Add(image.Pt(0, ChromeRows))
	advice := text.TooSmall.With(window.X, window.Y)
	if labels := helpfulSettings(page.Body.Size, match, scene); len(labels) > 0 {
		advice = text.TooSmallOrLower.With(window.X, window.Y, text.JoinOr(labels))
	}
	page.TooSmall = true
	page.Body = widget.Paragraph(scene.Text, advice, min(scene.Room.X-2, maxWidth))
	return page
}
