//go:build unix

package term

import "github.com/gdamore/tcell/v2"

// openDevice opens the terminal that controls this process.
func openDevice() (tcell.Tty, error) { return tcell.NewDevTty() }
