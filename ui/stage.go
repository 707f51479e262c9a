package ui

import (
	"fmt"
	"image"
	"time"

	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// stage shows a match, for playing it and for watching it.
type stage struct {
	moved     [game.MaxSeats]time.Time // when each seat's animation began
	spectacle bool                     // play is waiting for one
	cramped   bool                     // the window is too small
}

// skip ends every animation.
func (s *stage) skip() { s.moved, s.spectacle = [game.MaxSeats]time.Time{}, false }

// show lays a match out, or says what it would take to.
func (s *stage) show(match *game.Match, scene *view.Scene, now time.Time) page {
	scene.Players = match.Players
	for seat, moved := range s.moved {
		scene.Since[seat] = now.Sub(moved)
	}
	body := view.Of(match.Game).Layout(match.State, scene)
	shown := page{title: text.Of(match.Game).Title.String(), body: body, hints: scene.Hints}
	s.spectacle, s.cramped = scene.Spectacle, !body.Fits(scene.Room)
	if s.cramped {
		shown.urgent = true
		shown.body = layout.Paragraph(scene.Text, tooSmall(match, body.Size, scene.Room), min(scene.Room.X-2, 44))
	} else if scene.Moving {
		shown.wake = now.Add(view.Frame)
	}
	return shown
}

func tooSmall(match *game.Match, needs, room image.Point) string {
	const chrome = 2 // the header and the footer
	text := fmt.Sprintf("Paused: this needs a window of %dx%d. Make it larger", max(needs.X, room.X), max(needs.Y, room.Y)+chrome)
	var sizes []string
	for _, s := range match.Rules.Settings() {
		if s.Role == game.Size {
			sizes = append(sizes, match.Game.Name+"."+s.Name)
		}
	}
	if len(sizes) > 0 {
		text += ", or lower " + game.JoinOr(sizes)
	}
	return text + "."
}
