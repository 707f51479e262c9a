//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"cellcade/ui/cli"
)

// binary is the path of the program under test.
var binary string

func TestMain(m *testing.M) {
	if where, ok := os.LookupEnv(panicVariable); ok {
		panicIn(where)
	}
	runtime.KeepAlive(cli.Run) // links the program in, so that cached results expire when it changes
	dir, err := os.MkdirTemp("", "cellcade")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "cellcade")
	build := exec.Command("go", "build", "-o", binary, "cellcade")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if underRaceDetector() {
		build = exec.Command("go", "build", "-race", "-o", binary, "cellcade")
	}
	if output, err := build.CombinedOutput(); err != nil {
		panic(string(output))
	}
	m.Run()
}

func underRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
