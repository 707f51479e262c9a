// Package e2e holds the tests and benchmarks that drive the real binary from
// the terminal's side of a pty. They run on Linux.
package e2e
