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

func (l *loop) handleSignal(os.Signal) { l.quit = true }

// suspend only pauses, since Windows has no job control.
func (l *loop) suspend() { l.app.Interrupt() }
