package guest

import (
	"math"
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
	folder := filepath.Join(t.TempDir(), "key")
	check(t, os.Mkdir(folder, 0o700))
	_, err := Invite(nil, Options{Address: anyLoopbackPort, KeyFile: folder})
	if err == nil || !strings.Contains(err.Error(), folder) {
		t.Errorf("got %v", err)
	}
}

func TestCodesAreNewAndHaveFiftyRandomBits(t *testing.T) {
	const samples = 2000
	codes := map[code]bool{}
	seenAt := map[int]map[rune]bool{}
	for range samples {
		c := newCode()
		codes[c] = true
		for place, character := range c {
			if seenAt[place] == nil {
				seenAt[place] = map[rune]bool{}
			}
			seenAt[place][character] = true
		}
	}
	bits := 0.0
	for _, seen := range seenAt {
		bits += math.Log2(float64(len(seen)))
	}
	if len(codes) != samples || bits < 50 {
		t.Errorf("%d of %d codes differ, with %.1f bits", len(codes), samples, bits)
	}
}

func TestACodeForgivesCaseAndHyphensOnly(t *testing.T) {
	for typed, want := range map[string]bool{
		"k7fw-3hqa-9xmr": true, "K7FW-3hqa-9XMR": true, "k7fw3hqa9xmr": true,
		"": false, "--": false, "k7fw-3hqa": false, "k7fw-3hqa-9xmq": false, "k7fw-3hqa-9xmr2": false,
	} {
		if code("k7fw-3hqa-9xmr").matches(typed) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}
