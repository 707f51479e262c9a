//go:build linux

package e2e

import "testing"

func TestATourResumesBetweenLives(t *testing.T) {
	const tour = "snake tour --set snake.speed=60"
	u := newUser(t)
	u.play(tour).see("1. Meadow").see("to start").send("w").see("2 lives left").see("You hit the wall").quit("\x03")
	u.play(tour).see("2 lives left").quit("\x03")
}

func TestTheComputerOutlivesASnakeThatNobodySteers(t *testing.T) {
	const expert = " --set snake.opponent=computer --set snake.skill=expert"
	s := newUser(t).play("snake versus --seed 1 --set snake.speed=60" + expert)
	s.see("Press to start").send("w").see("Get ready").see("Computer wins!").quit("\x03")
}
