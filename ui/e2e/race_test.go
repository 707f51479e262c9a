//go:build linux

package e2e

import "testing"

func TestTacticsResumesAtAChoiceAndPlaysToItsCard(t *testing.T) {
	const settings = " --set ui.players=Ada,Bo --set race.seats=human,human --set race.length=16" +
		" --set ui.animation_ms=0 --set race.mines=none --set race.rests=none --set race.frisbees=none"
	u := newUser(t)
	s := u.play("race tactics" + settings).see("Ada to roll")
	s.mash(" ", "to choose a plane").quit(ctrlC)

	s = u.play("race tactics" + settings).see("to choose a plane").see("↓2")
	s.mash(" 12", "every plane home").quit(ctrlC)
}
