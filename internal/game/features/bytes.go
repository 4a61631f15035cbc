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

// Add adds 1 to the feature at index, if there is one.
func (b Bytes) Add(index int) {
	if uint(index) < uint(len(b)) {
		b[index]++
	}
}

// eightFlags holds the eight bits of each byte as eight flags, lowest first.
var eightFlags = func() (flags [256]uint64) {
	for set := range flags {
		for bit := range 8 {
			flags[set] |= uint64(set>>bit&1) << (8 * bit)
		}
	}
	return flags
}()

// Set8 writes the bits of set as eight flags.
func (b Bytes) Set8(start int, set uint8) {
	binary.LittleEndian.PutUint64(b[start:start+8], eightFlags[set])
}

// Set writes the lowest n bits of set as flags. n is from 8 to 16.
func (b Bytes) Set(start, n int, set uint16) {
	part := b[start : start+n]
	binary.LittleEndian.PutUint64(part, eightFlags[uint8(set)])
	binary.LittleEndian.PutUint64(part[n-8:], eightFlags[uint8(set>>(n-8))]) // may overlap the first eight
}

// Place returns how many seats clockwise from the viewer another is.
func Place(seat, viewer, players uint8) int {
	return int(seat + players*Flag(seat < viewer) - viewer)
}
