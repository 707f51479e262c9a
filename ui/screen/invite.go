package screen

import (
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// invite shows the line that a friend runs to join, until they have.
type invite struct {
	base
	then   func() // called once the guest has given a name
	copied bool
}

// Host opens the menu and invites a friend. Once they join it plays the request, or offers the games for two.
func (e *Env) Host(request *Request) error {
	if request == nil {
		return e.invite(e.menuOn(games.All[0].Game).offerForTwo)
	}
	e.menuOn(request.Game)
	return e.invite(func() { e.Play(*request) })
}

func (e *Env) invite(then func()) error {
	party := &Party{host: e}
	invitation, err := e.Listen(party)
	if err != nil {
		return err
	}
	party.Invitation = invitation
	e.party = party
	e.Push(&invite{base: base{e}, then: then})
	return nil
}

func (s *invite) Press(key term.Key, _ time.Time) {
	switch s.menuAction(key) {
	case config.Copy:
		s.Copy(s.party.Lines()[0])
		s.copied = true
	case config.Back:
		s.StopHosting()
		s.Pop()
	}
}

func (s *invite) Update(Frame) time.Time {
	if s.hasGuest() {
		s.Pop()
		s.ring()
		s.then()
	}
	return time.Time{}
}

// breakBeforeCode keeps the code whole in a line that is too wide, which would otherwise wrap at one of its hyphens.
func breakBeforeCode(line string, width int) string {
	if len(line) <= width {
		return line
	}
	space := strings.LastIndex(line, " ")
	return line[:space] + "\n" + line[space+1:]
}

func (s *invite) Page(f Frame) Page {
	const mostOtherLines = 3
	t, lines, width := s.Theme, s.party.Lines(), f.Room.X-2
	paragraph := func(ink canvas.Ink, words string) widget.Block { return widget.Paragraph(ink, words, width) }
	progress := paragraph(t.Faint, text.AwaitsGuest.String())
	if s.party.visit != nil {
		progress = paragraph(t.Good, text.GuestNaming.String())
	} else if s.copied {
		progress = paragraph(t.Good, text.LineCopied.String())
	}
	var others []widget.Block
	for _, line := range lines[1:min(len(lines), 1+mostOtherLines)] {
		others = append(others, paragraph(t.Text, breakBeforeCode(line, width)))
	}
	if others != nil {
		others = slices.Insert(others, 0, paragraph(t.Faint, text.OtherLines.String()))
	}
	// Nothing is drawn beside the line, so that it is easy to select.
	line := paragraph(t.Accent, breakBeforeCode(lines[0], width))
	request := widget.Column(1, paragraph(t.Text, text.SendLine.String()), line)
	if strings.Contains(lines[0], "@127.") || strings.HasSuffix(lines[0], "@::1") {
		request = widget.Column(0, request, paragraph(t.Faint, text.OnlyHere.String()))
	}
	key := widget.Column(0, paragraph(t.Faint, text.Fingerprint.String()), paragraph(t.Text, s.party.Fingerprint()))
	return Page{
		Title: text.Invitation.String(),
		Body: widget.FirstFit(f.Room,
			widget.Column(1, request, widget.Column(0, others...), key, progress),
			widget.Column(1, request, key, progress),
		),
		Hints: slices.Concat(s.menuHint(text.HintCopy, config.Copy), s.menuHint(text.HintCancel, config.Back)),
	}
}
