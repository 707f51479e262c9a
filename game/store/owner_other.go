//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// copyOwner has nothing to do on Windows, where a new file takes its access rights from its folder.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
