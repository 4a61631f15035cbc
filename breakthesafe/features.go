package breakthesafe

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/features"
)

// AppendFeatures appends the view as numbers for a learning agent.
// [State.FeatureLayout] names them. A view with an invalid board or number of
// players appends nothing.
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

// Where the features lie, within the part of the vector that holds them.
const (
	atPhase      = 0
	atClock      = atPhase + int(PhaseOver)
	atAgentDie   = atClock + 1
	atPatrolDie  = atAgentDie + int(FaceUnlock)
	atTurnFlags  = atPatrolDie + maxNumber
	turnFeatures = atTurnFlags + 3

	atStep = 2 // of a patrol, after its flags

	atTrap       = 3 // of a room, after its flags
	atSecret     = atTrap + int(Weight)
	roomFeatures = atSecret + int(SecretEmpty)

	atKeys       = int(LockPick) // of a seat, after its place and its tools
	atStunned    = atKeys + 1
	seatFeatures = atStunned + 1
)

// appendFeatures is the one description of the layout. It reads no face-down tile.
func (s *State) appendFeatures(dst []float32, b *Board, viewer, toMove int) []float32 {
	players, places := int(s.players), len(b.nodes)
	laps := len(b.routeOf(Guard).places) + len(b.routeOf(Dog).places)
	dst, rest := features.Grow(dst, 3*players+turnFeatures+patrolCount*atStep+laps+secretRooms*roomFeatures+players*(places+seatFeatures))
	part := func(n int) (next features.Vector) {
		next, rest = rest[:n], rest[n:]
		return next
	}
	part(3*players).HotSeats(players, viewer, toMove, int(s.turn))
	s.writeTurn(part(turnFeatures))
	for _, p := range patrols {
		v := part(atStep + len(b.routeOf(p).places))
		v[0], v[1] = features.Bit(s.awake.has(p)), features.Bit(s.reversed.has(p))
		v[atStep:].Hot(int(s.patrolSteps[p.index()]))
	}
	rooms := part(secretRooms * roomFeatures)
	for room, reached := range &s.tiles.stages {
		if reached != untouched {
			s.tiles.writeFlipped(rooms[room*roomFeatures:], room)
		}
	}
	for seat := range players {
		part(places).Hot(int(s.at[seat]))
		v := part(seatFeatures)
		for tools := s.tools[seat]; tools != 0; tools = tools.rest() {
			v[tools.first()-GasMask] = 1
		}
		v[atKeys], v[atStunned] = float32(s.keys[seat]), features.Bit(s.stunned[seat])
	}
	return dst
}

func (s *State) writeTurn(v features.Vector) {
	v[atPhase:atClock].Hot(int(s.phase) - 1)
	v[atClock] = features.Ratio(int(s.remaining), int(s.minutes)*minute)
	v[atAgentDie:atPatrolDie].Hot(int(s.face) - 1)
	v[atPatrolDie:atTurnFlags].Hot(int(s.pips) - 1)
	flags := v[atTurnFlags:turnFeatures]
	flags[0], flags[1], flags[2] = features.Bit(s.moved), features.Bit(s.flippedTrap), features.Bit(s.doubled)
}

// writeFlipped writes a room whose trap is face up.
func (t *tiles) writeFlipped(v features.Vector, room int) {
	reached := t.stages[room]
	v[0], v[1], v[2] = 1, features.Bit(reached >= disarmed), features.Bit(reached >= revealed)
	v[atTrap:atSecret].Hot(int(t.traps[room]) - 1)
	if reached >= revealed {
		v[atSecret:roomFeatures].Hot(int(t.secrets[room]) - 1)
	}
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
