package breakthesafe

import "slices"

// AppendFeatures appends the view as numbers for a learning agent. With P
// players, and N places (the board's spaces in reading order, then its rooms
// by letter), the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	5        one-hot: the phase, in the order of its constants
//	1        the share of the clock that is left
//	23, 20   one-hot: the latest agent die (1 to 20, guard, dog, unlock) and patrol die
//	3        Moved, FlippedTrap, Doubled
//
// then for the Guard and for the Dog, whose lap has L steps:
//
//	2, L     Awake, reversed; one-hot of its step
//
// then for each secret room, by letter:
//
//	3, 8, 4  Flipped, Disarmed, Revealed; one-hot of the trap and of the secret if face up
//
// and then for each seat:
//
//	N, 13, 2 one-hot of its place; its tools, in the order of their constants; Keys, Stunned
//
// Keys is a count from 0 to 4, and every other feature is from 0 to 1. A view
// with an invalid board or number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	b, err := NewBoard(v.Config.Board)
	if err != nil || v.Config.Players < 2 || v.Config.Players > maxPlayers {
		return dst
	}
	s := v.faceUp(b)
	return s.appendFeatures(dst, b, v.Seat, v.ToMove)
}

// AppendFeatures appends what seat's view would: see [View.AppendFeatures]. It
// allocates nothing if dst has the room.
func (s State) AppendFeatures(dst []float32, seat int) []float32 {
	switch {
	case s.rules == nil:
		return dst
	case s.phase.over():
		return s.appendFeatures(dst, s.rules.board, seat, -1)
	}
	return s.appendFeatures(dst, s.rules.board, seat, int(s.turn))
}

// How many features there are, besides the one-hots whose lengths vary.
const (
	faceFeatures   = int(FaceUnlock)
	toolFeatures   = int(LockPick)
	trapFeatures   = int(Weight)
	secretFeatures = int(SecretEmpty)
	turnFeatures   = int(PhaseOver) + 1 + faceFeatures + maxNumber + 3
	roomFeatures   = 3 + trapFeatures + secretFeatures
)

// appendFeatures is the one description of the layout. It reads no face-down tile.
func (s *State) appendFeatures(dst []float32, b *Board, viewer, toMove int) []float32 {
	players, places := int(s.players), len(b.nodes)
	laps := len(b.routeOf(Guard).places) + len(b.routeOf(Dog).places)
	size := 3*players + turnFeatures + 2*patrolCount + laps + secretRooms*roomFeatures + players*(places+toolFeatures+2)
	dst, w := grow(dst, size)

	w = w.oneHot(viewer, players).oneHot(toMove, players).oneHot(int(s.turn), players)
	w = w.oneHot(int(s.phase)-1, int(PhaseOver))
	w = w.share(int(s.remaining), int(s.minutes)*minute)
	w = w.oneHot(int(s.face)-1, faceFeatures).oneHot(int(s.pips)-1, maxNumber)
	w = w.flag(s.moved).flag(s.flippedTrap).flag(s.doubled)
	for _, p := range patrols {
		w = w.flag(s.awake.has(p)).flag(s.reversed.has(p))
		w = w.oneHot(int(s.patrolSteps[p.index()]), len(b.routeOf(p).places))
	}
	for i, reached := range s.tiles.stages {
		if reached != untouched {
			s.tiles.writeFeatures(w, i)
		}
		w = w[roomFeatures:]
	}
	for seat := range players {
		w = w.oneHot(int(s.at[seat]), places)
		for tools := s.tools[seat]; tools != 0; tools = tools.rest() {
			w[tools.first()-GasMask] = 1
		}
		w = w[toolFeatures:].count(int(s.keys[seat])).flag(s.stunned[seat])
	}
	return dst
}

// writeFeatures writes a room whose trap has been flipped.
func (t *tiles) writeFeatures(w zeros, room int) {
	reached := t.stages[room]
	w = w.flag(true).flag(reached >= disarmed).flag(reached >= revealed)
	w = w.oneHot(int(t.traps[room])-1, trapFeatures)
	if reached == revealed {
		w.oneHot(int(t.secrets[room])-1, secretFeatures)
	}
}

// zeros is the part of a vector that is still to be written. Each method writes
// at its start and returns the rest.
type zeros []float32

func grow(dst []float32, n int) ([]float32, zeros) {
	grown := slices.Grow(dst, n)[:len(dst)+n]
	clear(grown[len(dst):])
	return grown, grown[len(dst):]
}

func (z zeros) oneHot(index, n int) zeros {
	if 0 <= index && index < n {
		z[index] = 1
	}
	return z[n:]
}

func (z zeros) flag(on bool) zeros {
	if on {
		z[0] = 1
	}
	return z[1:]
}

func (z zeros) count(n int) zeros {
	z[0] = float32(n)
	return z[1:]
}

func (z zeros) share(part, whole int) zeros {
	if whole > 0 {
		z[0] = float32(part) / float32(whole)
	}
	return z[1:]
}

// faceUp returns as much of a state as the features read. It checks nothing, so
// the state is for no other use. What no game has turns no feature on.
func (v View) faceUp(b *Board) State {
	s := State{
		players: uint8(v.Config.Players), minutes: narrow[uint16](v.Config.Minutes), remaining: uint32(max(v.RemainingMs, 0)),
		turn: narrow[uint8](v.Turn), phase: v.Phase, moved: v.Moved, flippedTrap: v.FlippedTrap, doubled: v.Doubled,
	}
	if v.Roll != nil {
		s.face, s.pips = v.Roll.Agent, narrow[uint8](v.Roll.Patrol)
	}
	for i, shown := range [patrolCount]PatrolState{v.Guard, v.Dog} {
		s.patrolSteps[i] = narrow[uint16](shown.Step)
		if shown.Awake {
			s.awake = s.awake.with(patrols[i])
		}
		if slices.Contains(v.Reversed, patrols[i]) {
			s.reversed = s.reversed.with(patrols[i])
		}
	}
	for i, n := range b.secrets {
		shown := v.Rooms[b.nodes[n].place]
		s.tiles.traps[i], s.tiles.secrets[i], s.tiles.stages[i] = shown.Trap, shown.Secret, shown.stage()
	}
	for seat := range int(s.players) {
		var shown SeatView
		if seat < len(v.Seats) {
			shown = v.Seats[seat]
		}
		at, onBoard := b.find(shown.At)
		if !onBoard {
			at = node(len(b.nodes))
		}
		s.at[seat], s.keys[seat], s.stunned[seat] = at, narrow[uint8](shown.Keys), shown.Stunned
		for _, tool := range shown.Tools {
			if toolNames.Has(tool) {
				s.tools[seat] = s.tools[seat].with(tool)
			}
		}
	}
	return s
}

// narrow returns n as a T, or the highest T if it does not fit.
func narrow[T uint8 | uint16](n int) T {
	if int(T(n)) != n {
		return ^T(0)
	}
	return T(n)
}
