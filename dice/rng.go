package dice

import (
	"encoding/hex"
	"fmt"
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
	high, _ := bits.Mul64(r.fair(uint64(n)), uint64(n))
	return int(high)
}

// fair returns a draw x for which the high word of x*bound is uniform below
// bound. This is Lemire's method: it rejects the few draws that would bias.
func (r *RNG) fair(bound uint64) uint64 {
	for {
		if x := r.pcg.Uint64(); x*bound >= bound || x*bound >= -bound%bound {
			return x
		}
	}
}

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
	if seed, err := strconv.ParseUint(string(text), 10, 64); err == nil {
		*r = New(seed)
		return nil
	}
	if digits, ok := strings.CutPrefix(string(text), textPrefix); ok && len(digits) == 32 {
		if state, err := hex.AppendDecode([]byte(textPrefix), []byte(digits)); err == nil {
			return r.pcg.UnmarshalBinary(state)
		}
	}
	return fmt.Errorf(`%w: a generator is a seed such as "7", or "pcg:" and 32 hex digits`, errs.ErrSyntax)
}
