package features

import (
	"encoding/binary"
	"math"
	"slices"
)

// MostInByte is where a compact count stops.
const MostInByte = math.MaxUint8

// Bytes is a run of compact features that begin as zeros.
type Bytes []uint8

// GrowBytes appends n zeros to dst, and returns them as well.
func GrowBytes(dst []uint8, n int) (grown []uint8, added Bytes) {
	grown = slices.Grow(dst, n)[:len(dst)+n]
	added = grown[len(dst):]
	clear(added)
	return grown, added
}

// Flag is [Bit] for a byte.
func Flag(on bool) uint8 {
	var n uint8
	if on {
		n = 1
	}
	return n
}

// Capped returns n, or MostInByte if it is more.
func Capped(n int) uint8 { return uint8(min(n, MostInByte)) }

// eightFlags holds the eight bits of each byte as eight flags, lowest first.
var eightFlags = func() (flags [256]uint64) {
	for set := range flags {
		for bit := range 8 {
			flags[set] |= uint64(set>>bit&1) << (8 * bit)
		}
	}
	return flags
}()

// Set writes the lowest n bits of set as flags. n is from 8 to 64.
func (b Bytes) Set(start, n int, set uint64) {
	for i := 0; i < n; i += 8 {
		from := uint(min(i, n-8)) // the last eight may overlap those before
		binary.LittleEndian.PutUint64(b[uint(start)+from:], eightFlags[uint8(set>>(from%64))])
	}
}
