package guest

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/subtle"
	"encoding/pem"
	"errors"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/crypto/ssh"

	"cellcade/game/store"
)

const (
	// codeAlphabet leaves out the characters that look most alike (0 o, 1 l i) or sound so (b d e p t, m n, f s).
	codeAlphabet = "23456789acfhjkmqrwxy"
	// codeLength characters of those 20 are almost 52 bits.
	codeLength = 12
	codeGroup  = 4
)

// code is the secret of one invitation, such as "k7fw-3hqa-9xmr".
type code string

func newCode() code {
	var text strings.Builder
	for i := range codeLength {
		if i > 0 && i%codeGroup == 0 {
			text.WriteByte('-')
		}
		index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // the system's reader never fails
		text.WriteByte(codeAlphabet[index.Int64()])
	}
	return code(text.String())
}

// matches compares in constant time. It ignores case and hyphens, which are lost when a code is read aloud.
func (c code) matches(typed string) bool {
	plain := func(text string) []byte { return []byte(strings.ReplaceAll(strings.ToLower(text), "-", "")) }
	return subtle.ConstantTimeCompare(plain(string(c)), plain(typed)) == 1
}

// loadKey reads the host key. It makes a new one if the file is missing or damaged.
func loadKey(path string) (ssh.Signer, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Two copies take turns, so that both end up with one key. Where files cannot be locked, each still gets a key.
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	lock := flock.New(path + ".lock")
	_, _ = lock.TryLockContext(ctx, 2*time.Millisecond)
	defer lock.Close()

	saved, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	_ = os.Chmod(path, 0o600) // a backup may have brought it back readable by all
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
