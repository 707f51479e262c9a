package live

import (
	"time"

	"cellcade/game"
)

// useSlot applies a [game.Save] or a [game.Load], and writes or reads the seat's slot.
func (m *Match) useSlot(saver game.SlotSaver, in game.Input, now time.Time) bool {
	slot, data := saver.Slot(in.Seat)
	switch {
	case slot == "":
		return m.apply(in, now) // the rules say why not
	case in.Action == game.Load:
		return m.load(slot, in, now)
	}
	applied := m.apply(in, now)
	if applied {
		m.host.Files.SetSlot(slot, data)
	}
	return applied
}

func (m *Match) load(slot string, in game.Input, now time.Time) bool {
	var err error
	in.Data, err = m.host.Files.Slot(slot)
	m.host.Report(err)
	applied := m.apply(in, now)
	if !applied && in.Data != "" && !m.Status().Phase.Decided() {
		m.host.Report(m.host.Files.BadSlot(slot))
	}
	return applied
}
