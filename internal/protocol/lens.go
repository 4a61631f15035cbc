package protocol

import (
	"errors"
	"fmt"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Lens gives one seat its features and ids, in the form that a hello asks for.
type Lens struct {
	Actions []string // the notation of each of the seat's ids

	hello    Hello
	seat     int
	relative []int32 // the seat's id for each of the game's; nil if they are the same
}

// NewLens returns the lens for a seat of the game that s is in.
func NewLens(hello Hello, s catalog.State, seat int) (Lens, error) {
	actions, err := s.Actions()
	lens := Lens{Actions: actions, hello: hello, seat: seat}
	switch {
	case err != nil:
		return lens, err
	case hello.CompactFeatures && hello.FullFeatures:
		return lens, errs.Config("compactFeatures", "choose either these or fullFeatures")
	case hello.CompactFeatures && len(s.AppendCompactFeatures(nil, seat)) == 0:
		return lens, fmt.Errorf("%w: %v has no compact features", errors.ErrUnsupported, s.Game())
	case !hello.RelativeIDs:
		return lens, nil
	}
	own, err := s.RelativeIDs(seat)
	lens.Actions, lens.relative = make([]string, len(own)), make([]int32, len(own))
	for relative, id := range own {
		lens.Actions[relative], lens.relative[id] = actions[id], int32(relative)
	}
	return lens, err
}

// IDs returns the id of each action that s lists, in dst's memory.
func (l Lens) IDs(dst []int32, s catalog.State) ([]int32, error) {
	ids, err := s.AppendLegalIDs(dst[:0])
	if l.relative != nil {
		for i, id := range ids {
			ids[i] = l.relative[id]
		}
	}
	return ids, err
}

// Features returns those of the seat's view, if any are asked for, in dst's memory.
func (l Lens) Features(dst []float32, s catalog.State) []float32 {
	dst = dst[:0]
	switch {
	case l.hello.CompactFeatures:
		for _, feature := range s.AppendCompactFeatures(make([]uint8, 0, cap(dst)), l.seat) {
			dst = append(dst, float32(feature))
		}
	case l.hello.FullFeatures:
		dst = s.AppendFullFeatures(dst, l.seat)
	case l.hello.Features:
		dst = s.AppendFeatures(dst, l.seat)
	}
	return dst
}

// Action returns the notation of an id, if that is legal in s.
func (l Lens) Action(id int64, s catalog.State) (string, error) {
	if id < 0 || id >= int64(len(l.Actions)) {
		return "", errs.Illegal("id %d is not from 0 to %d", id, len(l.Actions)-1)
	}
	action := l.Actions[id]
	_, err := s.Next(action)
	if err != nil {
		return "", fmt.Errorf("id %d, %q: %w", id, action, err)
	}
	return action, nil
}
