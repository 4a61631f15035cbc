package heist

import "github.com/heistgames/heistgames/internal/game/errs"

// bar is the position of the dial, if there is one, at which Config.MustMove
// keeps end from cracking a code. The zero bar is none.
type bar uint8

const noBar bar = 0

func barAt(dial uint8) bar { return bar(dial + 1) }

func (b bar) blocks(dial uint8) bool { return b == barAt(dial) }

// position returns the barred position, or -1.
func (b bar) position() int { return int(b) - 1 }

// positionOrNil returns the bar as views and snapshots give it.
func (b bar) positionOrNil() *int {
	if b == noBar {
		return nil
	}
	position := b.position()
	return &position
}

// updateBar comes before a card takes effect. A turn may not crack where the
// dial began, until it plays a 0 or a special.
func (s *State) updateBar(card Card) {
	switch {
	case !card.turnsDial():
		s.barred = noBar
	case s.phase == PhaseStart:
		s.barred = barAt(s.dial)
	}
}

func (s *State) restoreBar(position *int) error {
	if position == nil {
		return nil
	}
	if !s.mustMove || s.phase != PhasePlayed {
		return errs.State("barred", "is given only with mustMove, in phase played")
	}
	err := errs.InRange("barred", *position, 0, dialSize-1)
	if err != nil {
		return err
	}
	s.barred = barAt(uint8(*position))
	return nil
}
