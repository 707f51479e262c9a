//go:build !unix

package store

// copyOwner does nothing, since a new file takes its access from its folder.
func copyOwner(_, _ string) {}
