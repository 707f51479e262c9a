package term

import (
	"os"
	"os/signal"
	"syscall"
)

func listenForSignals() chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	return signals
}

func (t *Terminal) handleSignal(os.Signal) { t.ended = true }

// suspend only pauses, since Windows has no job control.
func (t *Terminal) suspend() { t.app.Interrupt() }
