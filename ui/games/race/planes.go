package race

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// tag returns a plane's label: the number that chooses it or, if it is its player's only one, the player's.
func (r *raceScene) tag(id race.PlaneID) widget.Span {
	label := strconv.Itoa(id.Plane + 1)
	if r.state.Settings.Planes == 1 {
		label = strconv.Itoa(id.Seat + 1)
	} else if r.Colour == term.Mono {
		label = string(rune('A'+id.Seat)) + label
	}
	return widget.Styled(r.Tokens[id.Seat].Ink, label)
}

// standingPlanes returns the planes that are at rest on each square, with those whose turn it is first.
func (r *raceScene) standingPlanes() [][]race.PlaneID {
	planes := make([][]race.PlaneID, len(r.state.Track))
	for i := range r.state.Seats() {
		seat := (r.seat + i) % r.state.Seats()
		for plane := range r.state.Settings.Planes {
			id := race.PlaneID{Seat: seat, Plane: plane}
			if r.turn == nil || !r.turn.isMoving(id) {
				planes[r.square(id)] = append(planes[r.square(id)], id)
			}
		}
	}
	return planes
}

// drawStandingPlanes draws one plane on each square that has any, since two could not be made out.
// If several players are there it has a wing in the colour of each of the first two, and tags name them all.
func (b *raceBoard) drawStandingPlanes() {
	for square, planes := range b.standing {
		if len(planes) == 0 || !b.grid.hasPictures() || square == b.state.Goal() {
			continue
		}
		first := planes[0]
		centre := b.grid.centre(square).Add(image.Pt(0, b.sinking(square)))
		rival := slices.IndexFunc(planes, func(id race.PlaneID) bool { return id.Seat != first.Seat })
		if rival < 0 || !b.hasSprites() {
			b.drawPlane(first, centre, b.facing(square))
			continue
		}
		look := raceOneColour(b.Tokens[first.Seat].Bg)
		look.Shade = b.Tokens[planes[rival].Seat].Bg
		b.sprite(racePlaneArt, centre, b.facing(square), look)
	}
	// A plane would be lost against the flag, so those that are home have only tags, until the winner replaces it.
	goal := b.state.Goal()
	if b.state.Over() && b.turn == nil && b.grid.hasPictures() {
		b.p.Clear(b.grid.cells(goal), b.Track[0].Bg)
		b.drawPlane(race.PlaneID{Seat: b.seat}, b.grid.centre(goal), b.facing(goal))
	}
}

// drawPlane draws a plane anywhere. The point is in eighths.
func (b *raceBoard) drawPlane(id race.PlaneID, centre image.Point, pose racePose) {
	if b.grid.hasPictures() {
		b.drawPlaneIn(b.Tokens[id.Seat], centre, pose)
		return
	}
	corner := view.CellOf(centre.Sub(image.Pt(b.grid.unit().X/2, 0)))
	b.drawTagsIn(image.Rectangle{Max: b.grid.square}.Add(corner), []widget.Span{b.tag(id)})
}

func (b *raceBoard) drawPlaneIn(look theme.Shaded, centre image.Point, pose racePose) {
	switch {
	case b.hasSprites() && b.Colour.CanBlend() && b.grid.square.Y > 2:
		b.sprite(racePlaneArt, centre, pose, look)
	case b.hasSprites():
		b.sprite(racePlaneArt, centre, pose, raceOneColour(look.Bg))
	case pose.facesLeft:
		b.letters(racePlaneLettersLeft, centre, look.Ink)
	default:
		b.letters(racePlaneArt.letters, centre, look.Ink)
	}
}

// drawShadowPlane draws a plane that is not really there. Without the colours to fade it, it shades the square.
func (b *raceBoard) drawShadowPlane(square int, colour canvas.Colour) {
	if !b.grid.hasPictures() {
		return
	}
	if !b.hasSprites() || !b.Colour.CanBlend() {
		if b.state.Track[square] == race.Plain {
			b.p.Fill(b.grid.cells(square), "░", canvas.Ink{Fg: colour, Bg: b.Track[0].Bg})
		}
		return
	}
	faded := b.squareInk(square).Bg.Blend(colour, 0.45)
	b.sprite(racePlaneArt, b.grid.centre(square), b.facing(square), raceOneColour(faded))
}

// ghostSquares returns where the ghost's planes stood after as many turns. While a turn is
// being animated, that is before it: the ghost has the same dice, and would give the roll away.
func (r *raceScene) ghostSquares() (squares []int) {
	ghost, ok := r.Ghost.(*race.State)
	if !ok {
		return nil
	}
	for _, plane := range ghost.Planes(r.GhostSeat) {
		squares = append(squares, plane.At)
	}
	if r.turn == nil || r.turn.landed() || ghost.Turns() < r.state.Turns() {
		return squares
	}
	log := raceLogWhileMoving(ghost.Log, true)
	last := log[len(log)-1]
	if last.Seat == r.GhostSeat {
		squares[last.Plane] = last.From
	}
	for _, victim := range last.Victims {
		if victim.Seat == r.GhostSeat {
			squares[victim.Plane] = last.Landed
		}
	}
	return squares
}

func (b *raceBoard) drawGhost() {
	for _, square := range b.ghostSquares() {
		b.drawShadowPlane(square, b.Text.Fg)
	}
}

// drawChoices lights the squares that each plane would pass, and shows it where it would end up.
func (b *raceBoard) drawChoices() {
	for _, move := range b.choices {
		colour := b.Tokens[move.Seat].Bg
		for square := move.From + 1; square <= move.Landed; square++ {
			box := b.grid.box(square)
			if b.hasSprites() && b.Grain != term.WholeCells && !b.grid.endsRow(square) {
				b.p.Fine().Rect(canvas.Box(box.Min.X, box.Max.Y, box.Dx(), max(int(b.Grain), 2)), colour)
			}
		}
		if move.To != move.From && b.state.Track[move.To] == race.Plain && !move.Home {
			b.drawShadowPlane(move.To, colour)
		}
	}
	for _, move := range b.choices {
		b.onChoiceClick(b.p.Within(b.grid.cells(move.From)), move)
		b.onChoiceClick(b.p.Within(b.grid.cells(move.Landed)), move)
	}
}

func (r *raceScene) onChoiceClick(p canvas.Painter, move race.Move) {
	if r.Act != nil {
		p.OnClick(func(image.Point) { r.Act(race.Choose(move.Plane)) })
	}
}

// landingTag returns the label of the square that a choice would land on. It is red for a stomp.
func (r *raceScene) landingTag(move race.Move) widget.Span {
	ink := r.Die
	if len(move.Victims) > 0 {
		ink = r.Notice
	}
	ink.Bold = true
	return widget.Styled(ink, "↓"+strconv.Itoa(move.Plane+1))
}

// drawTags labels the squares, above them if they have pictures. The tags that matter most come first.
func (b *raceBoard) drawTags() {
	tags := make([][]widget.Span, len(b.state.Track))
	for _, move := range b.choices {
		tags[move.Landed] = append(tags[move.Landed], b.landingTag(move))
	}
	for square, planes := range b.standing {
		if len(tags[square]) > 0 && len(planes) > 0 {
			tags[square] = append(tags[square], widget.Styled(b.Text, " ")) // or the numbers would read as one
		}
		for _, id := range planes {
			tag := b.tag(id)
			if b.grid.hasPictures() {
				tag.Ink = b.Names[id.Seat] // a solid tag would merge with the plane under it
			}
			tags[square] = append(tags[square], tag)
		}
	}
	for _, square := range b.ghostSquares() {
		tags[square] = append(tags[square], widget.Styled(b.Faint, raceGhostGlyph))
	}
	for square, spans := range tags {
		if len(spans) > 0 {
			b.drawTagsIn(b.tagRow(square), spans)
		}
	}
}

func (b *raceBoard) tagRow(square int) image.Rectangle {
	cells := b.grid.cells(square)
	if b.grid.hasPictures() {
		return canvas.Box(cells.Min.X, cells.Min.Y-1, cells.Dx(), 1)
	}
	return cells
}

// drawTagsIn centres as many tags as fit in one row, with a space either side of each if there is room.
func (b *raceBoard) drawTagsIn(row image.Rectangle, tags []widget.Span) {
	width := 0
	for i, tag := range tags {
		if i > 0 && width+canvas.Width(tag.Text) > row.Dx() {
			tags = tags[:i]
			break
		}
		width += canvas.Width(tag.Text)
	}
	padding := ""
	if width+2*len(tags) <= row.Dx() {
		padding = " "
		width += 2 * len(tags)
	}
	if !b.grid.hasPictures() {
		b.p.Clear(row, tags[0].Ink.Bg)
	}
	// A tag that is too wide keeps its end, which is its number.
	x := min((row.Dx()-width+1)/2, row.Dx()-width)
	within := b.p.Within(row).Cropped()
	for _, tag := range tags {
		if b.hasSprites() && tag.Ink.Bg == b.Page {
			x = within.Overlay(x, 0, padding+tag.Text+padding, tag.Ink.Fg)
		} else {
			x = within.Text(x, 0, padding+tag.Text+padding, tag.Ink)
		}
	}
}
