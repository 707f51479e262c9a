package live

import (
	"time"

	"cellcade/game"
)

// send applies a person's input. For [game.Save] and [game.Load] it also does the disk's half.
func (m *Match) send(in game.Input, now time.Time) bool {
	saver, hasSlots := m.State.(game.SlotSaver)
	if !hasSlots || in.Action != game.Save && in.Action != game.Load {
		return m.apply(in, now)
	}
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
