package guest

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"
)

func fingerprintIn(t *testing.T, path string) string {
	key, err := loadKey(path)
	if err != nil {
		t.Error(err)
		return ""
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the key's mode is %v", info.Mode())
	}
	return ssh.FingerprintSHA256(key.PublicKey())
}

func TestCopiesThatStartAtOnceShareOneKey(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "folder", "key")
	fingerprints := make([]string, 8)
	var copies sync.WaitGroup
	for i := range fingerprints {
		copies.Go(func() { fingerprints[i] = fingerprintIn(t, path) })
	}
	copies.Wait()
	check(t, os.Chmod(path, 0o644))
	fingerprints = append(fingerprints, fingerprintIn(t, path))
	if len(slices.Compact(fingerprints)) != 1 {
		t.Errorf("got %q", fingerprints)
	}
}

func TestADamagedKeyIsReplacedOnce(t *testing.T) {
	for _, damaged := range []string{"", "-----BEGIN OPENSSH PRIVATE KEY-----\nb3Bl"} {
		path := filepath.Join(t.TempDir(), "key")
		check(t, os.WriteFile(path, []byte(damaged), 0o644))
		if first, second := fingerprintIn(t, path), fingerprintIn(t, path); first != second {
			t.Errorf("the key changed from %s to %s", first, second)
		}
	}
}

func TestAKeyThatCannotBeKeptIsAClearError(t *testing.T) {
	folder := t.TempDir()
	_, err := Invite(nil, Options{Address: anyLoopbackPort, KeyFile: folder})
	if err == nil || !strings.HasPrefix(err.Error(), "cannot keep the host key in "+folder+": ") {
		t.Errorf("got %v", err)
	}
}
