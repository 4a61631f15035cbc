package breakthesafe

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Path is the places that an agent stepped on, packed so that an [Event] stays
// comparable and small. Its JSON is a list of places.
type Path struct {
	first, last [2]byte // each a Place; bytes alone need no padding
	length      uint8
	between     [maxWalk / 4]uint8 // two bits of heading for each step but the first and last
}

func newPath(first, last Place, length int) Path {
	p := Path{length: uint8(length)}
	binary.LittleEndian.PutUint16(p.first[:], uint16(first))
	binary.LittleEndian.PutUint16(p.last[:], uint16(last))
	return p
}

func (p *Path) setHeading(step int, heading uint8) { p.between[step/4] |= heading << (step % 4 * 2) }

func beside(space Place, heading uint8) Place {
	column, row, _ := space.Space()
	return Space(column+headings[heading][0], row+headings[heading][1])
}

// Places lists each place stepped on, without the one where the walk began.
func (p Path) Places() []Place {
	list := make([]Place, p.length)
	for i := range list {
		switch i {
		case len(list) - 1:
			list[i] = Place(binary.LittleEndian.Uint16(p.last[:]))
		case 0:
			list[i] = Place(binary.LittleEndian.Uint16(p.first[:]))
		default:
			list[i] = beside(list[i-1], p.between[i/4]>>(i%4*2)&3)
		}
	}
	return list
}

// Equal is ==, for go-cmp.
func (p Path) Equal(q Path) bool { return p == q }

// String lists the places.
func (p Path) String() string { return notation.List(p.Places()) }

// MarshalJSON writes the list of places.
func (p Path) MarshalJSON() ([]byte, error) { return json.Marshal(p.Places()) }

// UnmarshalJSON reads a list of places in which each space is beside the one before.
func (p *Path) UnmarshalJSON(data []byte) error {
	var list []Place
	err := json.Unmarshal(data, &list)
	if err != nil {
		return errs.Wrap(ErrSyntax, err)
	}
	if len(list) > maxWalk || slices.Contains(list, 0) {
		return errs.Syntaxf("a path is a list of at most %d places", maxWalk)
	}
	var path Path
	if len(list) > 0 {
		path = newPath(list[0], list[len(list)-1], len(list))
	}
	for i := 1; i < len(list)-1; i++ {
		for heading := range uint8(len(headings)) {
			if beside(list[i-1], heading) == list[i] {
				path.setHeading(i, heading)
			}
		}
	}
	if !slices.Equal(path.Places(), list) {
		return errs.Syntaxf("each space of a path is beside the one before")
	}
	*p = path
	return nil
}
