package timebreaker

import "github.com/heistgames/heistgames/internal/errs"

const steeringRule = "only a Move or a Jump can steer On the Move"

// tileTargets returns the tiles that card can name when it moves a piece that
// stands on from. A Jump names one only from its own tile.
func (s *State) tileTargets(card Card, from uint8) tileSet {
	switch card {
	case NearYetFar, ShutAndRun:
		return s.grid.adjacent(s.breaker, s.strictAdjacency)
	case CrashAGate:
		return (s.grid.open() & allGates).without(s.breaker)
	case Jump(int(from)):
		return s.grid.open().without(from)
	}
	return 0
}

func appendOnTiles(dst []Action, card Card, tiles tileSet) []Action {
	for ; tiles != 0; tiles = tiles.rest() {
		dst = append(dst, Action{ActionPlay, onTile, [2]Card{card}, int16(tiles.first())})
	}
	return dst
}

// appendPlays appends every way to play card, wherever the card is.
func (s *State) appendPlays(dst []Action, card Card) []Action {
	here := s.pawns[s.turn]
	if card.steers() {
		return s.appendTravel(dst, card, here)
	}
	switch card {
	case ReturnToHQ, TagAlong:
		for seat := range s.players {
			if card == ReturnToHQ || seat != s.turn {
				dst = append(dst, Action{ActionPlay, onSeat, [2]Card{card}, int16(seat)})
			}
		}
	case NearYetFar, CrashAGate, ShutAndRun:
		dst = appendOnTiles(dst, card, s.tileTargets(card, here))
	case OnTheMove:
		dst = s.appendSteers(append(dst, Play(card)))
	case BackItUp:
		if here != TRA {
			dst = append(dst, Play(card))
		}
	case JoinMe, DesperateGrab, DoubleTime, QuantumLeap:
		dst = append(dst, Play(card))
	}
	return dst
}

// appendTravel appends the plays of a Move or a Jump for a piece on from.
func (s *State) appendTravel(dst []Action, card Card, from uint8) []Action {
	switch {
	case card.isMove():
		cell := s.grid.cellOf(from)
		for d, last := card.directions(); d <= last; d++ {
			if s.grid.step(cell, d) != from {
				dst = append(dst, PlayToward(card, d))
			}
		}
		return dst
	case card.jumpTile() == from:
		return appendOnTiles(dst, card, s.tileTargets(card, from))
	}
	return append(dst, Play(card))
}

func (s *State) appendSteers(dst []Action) []Action {
	deck, start := &s.rules.deck, len(dst)
	for hand := deck.Distinct(s.hands[s.turn]); hand != 0 && deck.First(hand).steers(); hand = hand.Rest() {
		dst = s.appendTravel(dst, deck.First(hand), s.breaker)
	}
	for i := start; i < len(dst); i++ {
		dst[i] = Steer(dst[i])
	}
	return dst
}

// canStick reports whether a position exists in which c has no legal play.
func (c Card) canStick() bool {
	return c.isMove() || c == NearYetFar || c == BackItUp || c == CrashAGate || c == ShutAndRun
}

func (s *State) canDecline(card Card) bool {
	if !card.canStick() {
		return card == DesperateGrab
	}
	var room [tileCount]Action
	return len(s.appendPlays(room[:0], card)) == 0
}

func (s *State) checkPlay(a Action) error {
	var err error
	if s.phase == PhaseOwed {
		err = s.checkOwes(a.Card())
	} else {
		err = s.checkHolds(a.Card())
	}
	if steer := a.SteeringCard(); err == nil && steer.steers() && !s.holds(s.turn, steer) {
		return errs.Illegal("a steering card comes from the hand, and seat %d holds no %v", s.turn, steer)
	}
	if err != nil {
		return err
	}
	return s.checkTarget(a)
}

// checkTarget checks a play against the grid, wherever its cards are.
func (s *State) checkTarget(a Action) error {
	card, from := a.Card(), s.pawns[s.turn]
	if steer := a.SteeringCard(); steer != 0 {
		if card, from = steer, s.breaker; !steer.steers() {
			return errs.Illegal(steeringRule)
		}
	}
	want := card.target()
	if card.isJump() && card.jumpTile() != from {
		want = onNothing
	}
	switch {
	case card == StopTime:
		return errs.Illegal("a Stop Time is never a turn's action; it is played in a window, with stop")
	case a.target != want:
		return wrongTarget(card, want)
	case want == onDirection:
		return s.checkStep(card, from, Direction(a.arg))
	case want == onTile && !s.tileTargets(card, from).hasNamed(int(a.arg)):
		return errs.Illegal("%v needs %s, and tile %d is not one", card, tileRule(card), a.arg)
	case want == onSeat && (a.arg < 0 || a.arg >= int16(s.players)):
		return errs.Illegal("%v needs a seat from 0 to %d", card, s.players-1)
	case card == TagAlong && a.arg == int16(s.turn):
		return errs.Illegal("%v needs another player's seat", card)
	case card == BackItUp && from == TRA:
		return errs.Illegal("the TRA has no red arrow")
	}
	return nil
}

func (s *State) checkStep(card Card, from uint8, d Direction) error {
	if first, last := card.directions(); d < first || d > last {
		return errs.Illegal("%v does not go %v", card, d)
	}
	if s.grid.step(s.grid.cellOf(from), d) == from {
		return errs.Illegal("a step %v leads back to tile %d", d, from)
	}
	return nil
}

func wrongTarget(card Card, want target) error {
	switch {
	case want == onDirection:
		return errs.Illegal("%v needs a direction", card)
	case want == onSeat:
		return errs.Illegal("%v needs a seat", card)
	case want == onTile:
		return errs.Illegal("%v needs %s", card, tileRule(card))
	case card.isJump():
		return errs.Illegal("%v names another tile only when played from its own", card)
	}
	return errs.Illegal("%v takes no target", card)
}

func tileRule(card Card) string {
	switch card {
	case NearYetFar, ShutAndRun:
		return "an open tile adjacent to the cube"
	case CrashAGate:
		return "an open gate that the cube is not on"
	}
	return "another open tile when played from its own"
}

// Destination returns the tile to which a legal action sends a pawn or the
// cube, if no Stop Time cancels it. It reports false if a is illegal, or sends
// nothing to one tile by itself, as with a wormhole or Crash a Gate.
func (s State) Destination(a Action) (int, bool) {
	if (a.kind != ActionFollow && a.kind != ActionPlay) || s.check(a) != nil {
		return 0, false
	}
	tile, ok := s.aimOf(a)
	return int(s.grid.landing(tile)), ok
}

// aimOf returns the tile, crashed or not, at which a follow or a play aims.
func (s *State) aimOf(a Action) (uint8, bool) {
	card, from := a.Card(), s.pawns[s.turn]
	if card == OnTheMove {
		card, from = a.SteeringCard(), s.breaker
	}
	switch {
	case card == CrashAGate || card == DoubleTime || card == QuantumLeap:
		return 0, false
	case a.target == onTile:
		return uint8(a.arg), true
	case card.isJump():
		return card.jumpTile(), true
	case card.isMove():
		return s.grid.step(s.grid.cellOf(from), Direction(a.arg)), true
	case a.target == onDirection:
		return s.grid.tiles[nextCell[a.arg][traCell]], true
	}
	switch card {
	case ReturnToHQ:
		return TRA, true
	case JoinMe:
		return from, true
	case TagAlong:
		return s.pawns[a.arg], true
	case DesperateGrab:
		return s.breaker, true
	case BackItUp:
		return s.rules.red[from], true
	}
	return s.rules.green[from], true
}
