//go:build !linux

package term

import "os"

func readConsoleFont(*os.File) *ConsoleFont { return nil }
