package view

import (
	"image"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/term"
	"cellcade/ui/widget"
)

// winding lays a track out in an S: a run across, a drop down, a run back, and so on.
type winding struct {
	length, run, drop int
	square            image.Point // in cells
	margin            image.Point
}

// wind returns the classic S as large as fits, or else rewinds it tighter.
func wind(length int, room image.Point) (w winding) {
	const run, drop = 30, 5
	fits := func(candidate winding) bool {
		w = candidate
		return w.size().X <= room.X && w.size().Y <= room.Y
	}
	for scale := 4; scale > 0; scale-- {
		if fits(winding{length, run, drop, image.Pt(2*scale, scale), image.Pt(2, 1)}) {
			return w
		}
	}
	for _, width := range []int{2, 1} {
		for drop := drop; drop > 0; drop-- {
			for _, margin := range []int{1, 0} {
				across := max((room.X-2*margin)/width, 20)
				if margin == 1 {
					across = max(min(across, 38), 16)
				}
				if fits(winding{length, across, drop, image.Pt(width, 1), image.Pt(margin, margin)}) {
					return w
				}
			}
		}
	}
	return w
}

// place returns the cells of a square.
func (w winding) place(square int) image.Rectangle {
	lap, along := square/(w.run+w.drop), square%(w.run+w.drop)
	x, y := min(along, w.run-1), lap*(w.drop+1)+max(along-w.run+1, 0)
	if lap%2 == 1 {
		x = w.run - 1 - x
	}
	return term.Box(x*w.square.X, y*w.square.Y, w.square.X, w.square.Y).Add(w.margin)
}

func (w winding) size() image.Point {
	return image.Pt(w.place(min(w.run, w.length)-1).Max.X, w.place(w.length-1).Max.Y).Add(w.margin)
}

// mark is how a square or a token shows on the track. The legend uses the same.
type mark struct {
	text string
	ink  term.Ink
	name string
}

func (s *Scene) squareMarks() map[race.Square]mark {
	return map[race.Square]mark{
		race.Mine:    {"**", s.Mine, "mine"},
		race.Rest:    {"zz", s.Rest, "rest"},
		race.Frisbee: {"()", s.Frisbee, "frisbee"},
	}
}

func (s *Scene) sharedMark() mark { return mark{"++", s.Die, "shared"} }
func (s *Scene) goalMark() mark   { return mark{"##", s.Die, "goal"} }

func (s *Scene) tokenMark(seat int) mark {
	return mark{text: "P" + strconv.Itoa(seat+1), ink: s.Tokens[seat].Ink}
}

// track draws the squares, and the tokens at the places given.
func (s *Scene) track(squares []race.Square, places []int, room image.Point) widget.Block {
	w := wind(len(squares), room)
	return widget.Picture(w.size(), func(p term.Painter) {
		p.UsePalette(s.Console.Race)
		p.Clear(p.Bounds(), s.Board)
		put := func(square int, m mark) {
			p.Clear(w.place(square), m.ink.Bg)
			text := []rune(m.text)
			p.Centre(w.place(square), string(text[max(len(text)-w.square.X, 0):]), m.ink)
		}
		marks := s.squareMarks()
		for i, square := range squares {
			if m, special := marks[square]; special {
				put(i, m)
			} else if s.Track[0].Bg == s.Track[1].Bg {
				put(i, mark{text: "·", ink: s.Track[0]})
			} else {
				put(i, mark{ink: s.Track[i%2]})
			}
			// Squares are numbered from above, where the run before leaves room.
			if at := w.place(i); i%10 == 0 && w.drop > 1 && w.margin.Y > 0 && i%(w.run+w.drop) < w.run && (i == 0 || i%(w.run+w.drop) > 0) {
				p.Centre(term.Box(at.Min.X, at.Min.Y-1, at.Dx(), 1), strconv.Itoa(i), s.Marker)
			}
		}
		put(len(squares)-1, s.goalMark())
		taken := map[int]bool{}
		for seat, at := range places {
			if put(at, s.tokenMark(seat)); taken[at] {
				put(at, s.sharedMark())
			}
			taken[at] = true
		}
	})
}
