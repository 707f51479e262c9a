package guest

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"

	"cellcade/game/store"
)

// loadKey reads the host key. It makes a new one if the file is missing or damaged.
func loadKey(path string) (ssh.Signer, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Two copies take turns, so that both end up with one key. Where files cannot be locked, each still gets a key.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	lock := flock.New(path + ".lock")
	_, _ = lock.TryLockContext(ctx, 2*time.Millisecond)
	defer lock.Close()

	_ = os.Chmod(path, 0o600) // a backup may have brought it back readable by all
	saved, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if key, err := ssh.ParsePrivateKey(saved); err == nil {
		return key, nil
	}
	return makeKey(path)
}

func makeKey(path string) (ssh.Signer, error) {
	_, private, _ := ed25519.GenerateKey(nil) // the system's random numbers never fail
	block, err := ssh.MarshalPrivateKey(private, "cellcade")
	if err != nil {
		return nil, err
	}
	if err := store.ReplaceFile(path, pem.EncodeToMemory(block), 0o600); err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(private)
}
