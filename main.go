// Command cellcade is an arcade for any terminal.
package main

import (
	"os"

	"cellcade/ui/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:])) }
