package screen

import (
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// saves is the Continue list.
type saves struct {
	base
	list       *widget.List
	summarised store.File // the save that summary is about
	summary    string
	question   text.Phrase // for deleting it
}

func (e *Env) showSaves() {
	s := &saves{base: base{e}}
	s.list = widget.NewList(e.Theme, 1, s.items)
	e.Push(s)
}

// describeSave returns the titles of a save's game and of its table.
func describeSave(save store.Save) (title, variant string) {
	g := games.Library().Find(save.Game)
	if g == nil || save.Err != nil {
		return "?", text.Unreadable.String()
	}
	return text.Of(g).Title.String(), text.TableTitle(g, save.Class)
}

// isNarrow reports whether the date goes under the list, to leave the rows room for their modes.
func (s *saves) isNarrow() bool {
	const roomy = 60
	return s.Room().X < roomy
}

func (s *saves) items() (items []widget.Item) {
	for _, save := range s.Files.Saves() {
		title, variant := describeSave(save)
		cells := []string{title + " ", variant}
		if !s.isNarrow() {
			cells = append(cells, text.DateAndTime(save.Played)+" ")
		}
		items = append(items, widget.Item{Cells: cells, Choose: func() { s.resume(save) }})
	}
	return items
}

func (s *saves) resume(save store.Save) {
	journal, err := s.Files.Resume(save.File)
	if err != nil {
		s.Report(err)
		return
	}
	s.Pop()
	s.openPlay(journal, session{request: Request{Game: journal.Game}})
}

// selected returns the save under the cursor, if there is any.
func (s *saves) selected() (store.Save, bool) {
	if len(s.Files.Saves()) == 0 {
		return store.Save{}, false
	}
	return s.Files.Saves()[s.list.Selected(len(s.Files.Saves()))], true
}

func (s *saves) Press(key term.Key, _ time.Time) {
	save, ok := s.selected()
	if ok && s.menuAction(key) == config.Delete {
		s.ask(s.question.String(), func() { s.Files.GiveUp(save.File) })
	} else {
		s.pressList(s.list, key)
	}
}

// Update plays through the selected save, since only its inputs know the score.
func (s *saves) Update(Frame) time.Time {
	save, ok := s.selected()
	if ok && save.File != s.summarised {
		s.summarised = save.File
		s.summary, s.question = s.summarise(save)
	}
	return time.Time{}
}

func (s *saves) summarise(save store.Save) (summary string, question text.Phrase) {
	match, err := s.Files.Replay(save.File)
	if err != nil {
		return game.Printable(text.Error(err)), text.AskDeleteFile
	}
	return games.Of(match.Game).Standing(match), text.AskDeleteSave
}

func (s *saves) Page(f Frame) Page {
	const maxWidth, maxRows, summaryRows = 64, 16, 3
	t, width := s.Theme, min(f.Room.X-4, maxWidth)
	body := widget.Text(t.Faint, text.NoSaves.String())
	hints := s.backHint()
	if save, ok := s.selected(); ok {
		list := s.list.Block(image.Pt(width, min(f.Room.Y-summaryRows-3, maxRows)))
		summary := widget.Paragraph(t.Faint, s.summary, width)
		if s.isNarrow() {
			summary = widget.Column(0, summary, widget.Text(t.Faint, text.DateAndTime(save.Played)))
		}
		body = widget.Column(1, list, widget.Space(width, summaryRows).OverlayAtRow(summary, 0))
		hints = slices.Concat(s.menuHint(text.HintDelete, config.Delete), s.moveHint(),
			s.menuHint(text.HintContinue, config.Select), hints)
	}
	return Page{Title: text.Continue.String(), Hints: hints, Body: widget.Frame(t, "", body)}
}
