package tree

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"

	"github.com/heistgames/heistgames"
)

// Key names an information set: within a tree, two keys are equal exactly when
// the seat has seen the same things in the same order. It is a 128-bit hash,
// which is not cryptographic, but too wide for two histories to meet by
// accident. Keys and their text are the same on every platform and in every
// run; a release that adds to a game's events may change them.
type Key struct{ digest digest }

// String returns 32 hexadecimal digits.
func (k Key) String() string { return fmt.Sprintf("%016x%016x", k.digest.high, k.digest.low) }

// MarshalText returns what String does, so a map by Key can be saved as JSON.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(string(text))
	if err != nil || len(raw) != 16 {
		return fmt.Errorf("%w: a key is 32 hexadecimal digits", heistgames.ErrSyntax)
	}
	k.digest = digest{binary.BigEndian.Uint64(raw), binary.BigEndian.Uint64(raw[8:])}
	return nil
}

// memory is what every seat has seen. Most things are seen by all, so those are
// hashed once, and a seat's own digest takes only its secrets.
type memory struct {
	public  digest
	secrets []digest // by seat, or nil; shared between nodes, so never changed
}

func (m *memory) key(seat int) Key {
	var secrets digest
	if 0 <= seat && seat < len(m.secrets) {
		secrets = m.secrets[seat]
	}
	return Key{m.public.then(secrets).word(uint64(seat)).word(0)}
}

// digest is a running hash of a sequence of words.
type digest struct{ high, low uint64 }

// word adds w. It puts w into the low half, multiplies the whole by an odd
// number, and folds the halves so that high bits reach low ones. Each step can
// be undone, so histories that differ in one word never meet. The increment
// keeps a run of zeros from going unnoticed.
func (d digest) word(w uint64) digest {
	const multiplier, increment = 0xda942042e4dd58b5, 0x9e3779b97f4a7c15
	carry, low := bits.Mul64((d.low^w)+increment, multiplier)
	high := d.high*multiplier + carry
	return digest{high: low, low: high ^ bits.RotateLeft64(low, 32)}
}

func (d digest) then(next digest) digest { return d.word(next.high).word(next.low) }

func (d digest) text(s string) digest {
	d = d.word(uint64(len(s)))
	var packed uint64
	for i := range len(s) {
		packed = packed<<8 | uint64(s[i])
		if i%8 == 7 {
			d = d.word(packed)
		}
	}
	return d.word(packed)
}
