package guest

import (
	"crypto/rand"
	"crypto/subtle"
	"math/big"
	"strings"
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
