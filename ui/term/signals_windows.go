package term

import (
	"os"
	"os/signal"
	"syscall"
)

func listen() chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	return signals
}

func (l *loop) obey(os.Signal) { l.quit = true }

// suspend only pauses, since Windows has no job control.
func (l *loop) suspend() { l.app.Interrupt() }
