package dice

import (
	"encoding/hex"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
)

// RNG is a seeded generator. It is a comparable value, and a copy draws the
// same numbers as its original. *RNG is a [rand.Source]. It is not safe for
// concurrent use, and it is not cryptographic.
type RNG struct {
	pcg rand.PCG
}

// New returns the generator for seed. Neighbouring seeds are unrelated.
func New(seed uint64) RNG {
	// The PCG's two words are the first two outputs of SplitMix64 for the seed.
	// That generator adds 2^64 divided by the golden ratio, and mixes the sum.
	const goldenRatio = 0x9e3779b97f4a7c15
	var r RNG
	r.pcg.Seed(mix(seed+goldenRatio), mix(seed+goldenRatio+goldenRatio))
	return r
}

// mix is the SplitMix64 finalizer: every input bit reaches every output bit.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 random bits.
func (r *RNG) Uint64() uint64 { return r.pcg.Uint64() }

// IntN returns a number from 0 to n-1 without bias, the same on every
// platform. If n is below 2 it returns 0 and draws nothing.
func (r *RNG) IntN(n int) int {
	if n < 2 {
		return 0
	}
	// Read a draw as a fraction of 2^64, and scale it by n. The high word of the
	// product is its whole part, and the low word is again such a fraction.
	whole, _ := bits.Mul64(r.fair(uint64(n)), uint64(n))
	return int(whole)
}

// fair returns a draw that, scaled by bound, gives each number below bound
// equally often. Every saved game depends on which draws it takes, so it never changes.
//
// Scaling shares 2^64 draws among bound results. They do not divide evenly:
// 2^64 mod bound of the results get one draw too many. The draws that give one
// result have fractions that rise in steps of bound, from a start below bound,
// and a result has the extra draw exactly when that start is below 2^64 mod
// bound. Rejecting such fractions thus takes away each extra draw and no other.
// This is Daniel Lemire's method, which math/rand/v2 uses too. We keep a copy
// since that package draws in another way for a power of two.
func (r *RNG) fair(bound uint64) uint64 {
	for {
		x := r.pcg.Uint64()
		fraction := x * bound // the low word of the product
		// The remainder is below bound, so the first test nearly always saves a division.
		if fraction >= bound || fraction >= surplus(bound) {
			return x
		}
	}
}

// surplus returns 2^64 mod bound. 2^64 does not fit, but 2^64 - bound does, and
// has the same remainder.
func surplus(bound uint64) uint64 { return (math.MaxUint64 - bound + 1) % bound }

// Split returns a new generator, seeded by one draw from r.
func (r *RNG) Split() RNG { return New(r.Uint64()) }

// Equal is ==, for go-cmp.
func (r RNG) Equal(other RNG) bool { return r == other }

const textPrefix = "pcg:"

// MarshalText writes the generator's position as "pcg:" and 32 hex digits.
func (r RNG) MarshalText() ([]byte, error) {
	state, err := r.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode([]byte(textPrefix), state[len(textPrefix):]), nil
}

// UnmarshalText reads what MarshalText wrote, or a seed in decimal.
func (r *RNG) UnmarshalText(text []byte) error {
	seed, err := strconv.ParseUint(string(text), 10, 64)
	if err == nil {
		*r = New(seed)
		return nil
	}
	digits, prefixed := strings.CutPrefix(string(text), textPrefix)
	state, err := hex.AppendDecode([]byte(textPrefix), []byte(digits))
	if prefixed && len(digits) == 32 && err == nil {
		return r.pcg.UnmarshalBinary(state)
	}
	return fmt.Errorf(`%w: a generator is a seed such as "7", or "pcg:" and 32 hex digits`, errs.ErrSyntax)
}
