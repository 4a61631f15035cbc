package timebreaker

import (
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

const steeringRule = "only a Move or a Jump can steer On the Move"

// tileTargets returns the tiles that card can name when it moves a piece that
// stands on from. A Jump names one only from its own tile.
func (s *State) tileTargets(card Card, from uint8) tileSet {
	switch card {
	case NearYetFar, ShutAndRun:
		return s.grid.adjacent(s.breaker)
	case CrashAGate:
		return s.grid.open().without(TRA).without(s.breaker)
	case Jump(int(from)):
		return s.grid.open().without(from)
	}
	return 0
}

func appendOnTiles(dst []Action, card Card, tiles tileSet) []Action {
	for ; tiles != 0; tiles = tiles.rest() {
		dst = append(dst, Play(card).on(onTile, int16(tiles.first())))
	}
	return dst
}

// appendPlays appends every way to play each card of hand, wherever those cards are.
func (s *State) appendPlays(dst []Action, hand cards.Hand) []Action {
	r, here := s.rules, s.pawns[s.turn]
	dst = s.appendTravel(dst, hand, here)
	for hand = hand.Among(r.others); hand != 0; hand = hand.Rest() {
		card := r.deck.First(hand)
		switch card {
		case ReturnToHQ, TagAlong:
			for seat := range s.players {
				if card == ReturnToHQ || seat != s.turn {
					dst = append(dst, Play(card).on(onSeat, int16(seat)))
				}
			}
		case NearYetFar, CrashAGate, ShutAndRun:
			dst = appendOnTiles(dst, card, s.tileTargets(card, here))
		case OnTheMove:
			dst = append(dst, Play(card))
			dst = s.appendSteers(dst)
		default:
			if card != BackItUp || here != TRA {
				dst = append(dst, Play(card))
			}
		}
	}
	return dst
}

// appendTravel appends the plays of hand's Jumps and Moves for a piece on from.
func (s *State) appendTravel(dst []Action, hand cards.Hand, from uint8) []Action {
	r := s.rules
	for jumps := hand.Among(r.jumps); jumps != 0; jumps = jumps.Rest() {
		card := r.deck.First(jumps)
		if card.jumpTile() != from {
			dst = append(dst, Play(card))
		} else {
			dst = appendOnTiles(dst, card, s.tileTargets(card, from))
		}
	}
	for moves := hand.Among(r.moves); moves != 0; moves = moves.Rest() {
		// A step works in both directions of a line or in neither.
		card := r.deck.First(moves)
		if card != MoveH && s.grid.canStep(from, Up) {
			dst = append(dst, PlayToward(card, Up), PlayToward(card, Down))
		}
		if card != MoveV && s.grid.canStep(from, Left) {
			dst = append(dst, PlayToward(card, Left), PlayToward(card, Right))
		}
	}
	return dst
}

func (s *State) appendSteers(dst []Action) []Action {
	start := len(dst)
	dst = s.appendTravel(dst, s.hands[s.turn], s.breaker)
	for i := start; i < len(dst); i++ {
		dst[i] = dst[i].steering()
	}
	return dst
}

// canLackPlay reports whether a position exists in which c has no legal play.
func (c Card) canLackPlay() bool {
	return c.isMove() || c == NearYetFar || c == BackItUp || c == CrashAGate || c == ShutAndRun
}

func (s *State) canDecline(card Card) bool {
	if !card.canLackPlay() {
		return card == DesperateGrab
	}
	var room [tileCount]Action
	return len(s.appendPlays(room[:0], s.rules.deck.Only(s.owed, card))) == 0
}

func (s *State) checkPlay(a Action) error {
	var err error
	if s.phase == PhaseOwed {
		err = s.checkOwes(a.Card())
	} else {
		err = s.checkHolds(a.Card())
	}
	if err != nil {
		return err
	}
	steer := a.SteeringCard()
	if steer.canSteer() && !s.holds(s.turn, steer) {
		return errs.Illegal("a steering card comes from the hand, and seat %d holds no %v", s.turn, steer)
	}
	return s.checkTarget(a)
}

// checkTarget checks a play against the grid, wherever its cards are.
func (s *State) checkTarget(a Action) error {
	card, from := a.Card(), s.pawns[s.turn]
	if a.SteeringCard() != 0 {
		card, from = a.SteeringCard(), s.breaker
		if !card.canSteer() {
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
	case a.target() != want:
		return wrongTarget(card, want)
	case want == onDirection:
		return s.checkStep(card, from, Direction(a.arg()))
	case want == onTile && !s.tileTargets(card, from).hasNamed(int(a.arg())):
		return errs.Illegal("%v needs %s, and tile %d is not one", card, tileRule(card), a.arg())
	case want == onSeat && (a.arg() < 0 || a.arg() >= int16(s.players)):
		return errs.Illegal("%v needs a seat from 0 to %d", card, s.players-1)
	case card == TagAlong && a.arg() == int16(s.turn):
		return errs.Illegal("%v needs another player's seat", card)
	case card == BackItUp && from == TRA:
		return errs.Illegal("the TRA has no red arrow")
	}
	return nil
}

func (s *State) checkStep(card Card, from uint8, d Direction) error {
	first, last := card.directions()
	if d < first || d > last {
		return errs.Illegal("%v does not go %v", card, d)
	}
	if !s.grid.canStep(from, d) {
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
	if (a.Kind() != ActionFollow && a.Kind() != ActionPlay) || s.check(a) != nil {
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
	case a.target() == onTile:
		return uint8(a.arg()), true
	case card.isJump():
		return card.jumpTile(), true
	case card.isMove():
		return s.grid.neighbour(from, Direction(a.arg())), true
	case a.target() == onDirection:
		return s.grid.tiles[nextCell[a.arg()][traCell]], true
	}
	switch card {
	case ReturnToHQ:
		return TRA, true
	case JoinMe:
		return from, true
	case TagAlong:
		return s.pawns[a.arg()], true
	case DesperateGrab:
		return s.breaker, true
	case BackItUp:
		return s.rules.red[from], true
	}
	return s.rules.green[from], true
}
