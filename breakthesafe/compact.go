package breakthesafe

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	farSteps  = 40 // where a count of steps stops
	toolCount = int(LockPick)
	stages    = int(revealed) + 1
)

// compactLayout says where each part of the compact features starts.
type compactLayout struct {
	phase, turn, clock, steps, patrolDie, thisTurn, keysFound int
	awake, reversed, patrolSteps, inRange, place              int
	stage, roomSteps, canDisarm, weight, passage, goal        int
	tools, stunned, jailed, homeSteps, seatSteps, n           int
}

// CompactFeatureLayout names the parts of [State.AppendCompactFeatures] under
// the state's config.
func (s State) CompactFeatureLayout() heistgames.FeatureLayout {
	if s.rules == nil {
		return nil
	}
	_, layout := s.rules.compactTable(int(s.players))
	return layout
}

// compactTable is the one description of the compact features.
func (r *rules) compactTable(players int) (at compactLayout, _ heistgames.FeatureLayout) {
	var t features.Table
	at.phase = t.Flags("phase", int(PhaseOver), "One-hot: the phase")
	at.turn = t.Flags("turn", players, "One-hot: the seat whose turn it is")
	at.clock = t.Count("clock", 100, "The percent of the clock that is left, rounded up")
	at.steps = t.Count("steps", maxNumber, "The number on the latest agent die; 0 for a picture")
	at.patrolDie = t.Count("patrol_die", maxNumber, "The latest patrol die")
	at.thisTurn = t.Flags("this_turn", 3, "The mover has moved; flipped a trap; used the Jet Board")
	at.keysFound = t.Flags("keys_found", keyCount+1, "One-hot: the team has 0 to 4 keys")
	at.awake = t.Flags("awake", patrolCount, "The Guard is awake; the Dog is")
	at.reversed = t.Flags("reversed", patrolCount, "Each will go backward")
	at.patrolSteps = t.Counts("patrol_steps", features.Each(patrolCount, farSteps), "The steps from the viewer to each; 40 if it sleeps")
	at.inRange = t.Flags("in_range", len(r.board.nodes), "The places in range of a patrol")
	at.place = t.Flags("place", len(r.board.nodes), "One-hot: the viewer's place")
	at.stage = t.Flags("stage", secretRooms*stages, "For each secret room, one-hot: untouched, flipped, disarmed or revealed")
	at.roomSteps = t.Counts("room_steps", features.Each(secretRooms, farSteps), "For each secret room, the steps from the viewer")
	at.canDisarm = t.Flags("can_disarm", secretRooms, "For each, its trap is face up and the viewer has the tool")
	at.weight = t.Flags("weight", secretRooms, "For each, its trap is the Weight, face up and not disarmed")
	at.passage = t.Flags("passage", secretRooms, "For each, its secret is a passage, face up")
	at.goal = t.Flags("goal", secretRooms+1, "One-hot: the viewer's goal is this secret room, or last, the start room")
	at.tools = t.Flags("tools", players*toolCount, "For each seat, its tools")
	at.stunned = t.Flags("stunned", players, "For each seat, it is stunned")
	at.jailed = t.Flags("jailed", players, "For each seat, it is in jail")
	at.homeSteps = t.Counts("home_steps", features.Each(players, farSteps), "For each seat, the steps to the start room")
	at.seatSteps = t.Counts("goal_steps", features.Each(players, farSteps), "For each seat, the steps to the viewer's goal")
	at.n = t.Size
	return at, t.Layout
}

func (r *rules) layOutCompact() {
	for players := 2; players <= maxPlayers; players++ {
		r.compact[players], _ = r.compactTable(players)
	}
}

// AppendCompactFeatures appends what [State.AppendCompactFeatures] does for a
// state that has this view. A view that [View.Sample] refuses appends nothing.
func (v View) AppendCompactFeatures(dst []uint8) []uint8 {
	s, _ := v.Sample(nil) // the zero State on an error
	return s.appendCompact(dst, v.Seat)
}

// AppendCompactFeatures appends seat's view as flags and small counts, which
// [State.CompactFeatureLayout] names. The viewer's seat comes first, and the
// rest follow in the order of turns. A spectator looks from the seat whose turn
// it is. The viewer's goal is the nearest secret room where it could flip, disarm
// or reveal, or help with the Weight. It is the start room if there is none, or
// if all keys are found. It allocates nothing if dst has the room.
func (s State) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	return s.appendCompact(dst, seat)
}

func (s *State) appendCompact(dst []uint8, viewer int) []uint8 {
	if s.rules == nil {
		return dst
	}
	at, own := &s.rules.compact[s.players], s.turn
	if turns.Viewer(viewer, int(s.players)) != Spectator {
		own = uint8(viewer)
	}
	dst, row := features.GrowBytes(dst, at.n)
	number, _ := s.face.Number()
	percent := uint32(s.minutes) * (minute / 100)
	row[at.phase+int(s.phase)-1] = 1
	row[at.clock] = uint8((s.remaining + percent - 1) / percent)
	row[at.steps] = uint8(number)
	row[at.patrolDie] = s.pips
	row[at.thisTurn] = features.Flag(s.moved)
	row[at.thisTurn+1] = features.Flag(s.flippedTrap)
	row[at.thisTurn+2] = features.Flag(s.doubled)
	row[at.keysFound+s.keysHeld()] = 1
	row[at.place+int(s.at[own])] = 1
	s.writePatrols(row, at, s.at[own])
	goal := s.writeRooms(row, at, own)
	s.writeSeats(row, at, own, goal)
	return dst
}

// steps is the distance as a feature.
func (b *Board) steps(from, to node) uint8 { return uint8(min(b.distance(from, to), farSteps)) }

func (s *State) writePatrols(row features.Bytes, at *compactLayout, from node) {
	b := s.rules.board
	for i, p := range patrols {
		row[at.patrolSteps+i] = farSteps
		if !s.awake.has(p) {
			continue
		}
		space, _ := b.find(b.routeOf(p).places[s.patrolSteps[i]])
		row[at.awake+i] = 1
		row[at.reversed+i] = features.Flag(s.reversed.has(p))
		row[at.patrolSteps+i] = b.steps(space, from)
		for n := range s.rangeOf(p).all() {
			row[at.inRange+int(n)] = 1
		}
	}
}

// writeRooms returns seat's goal. It reads no face-down tile.
func (s *State) writeRooms(row features.Bytes, at *compactLayout, seat uint8) node {
	b := s.rules.board
	goal, nearest := secretRooms, unreachable
	for room, reached := range &s.tiles.stages {
		steps, hasWork := b.distance(b.secrets[room], s.at[seat]), true
		row[at.stage+room*stages+int(reached)] = 1
		row[at.roomSteps+room] = uint8(min(steps, farSteps))
		switch reached {
		case flipped:
			tool, needsTool := s.tiles.traps[room].Tool()
			row[at.canDisarm+room] = features.Flag(needsTool && s.tools[seat].has(tool))
			row[at.weight+room] = features.Flag(!needsTool)
			hasWork = !needsTool || s.tools[seat].has(tool)
		case revealed:
			row[at.passage+room] = features.Flag(s.tiles.secrets[room] == SecretPassage)
			hasWork = false
		}
		if hasWork && steps < nearest {
			goal, nearest = room, steps
		}
	}
	if goal == secretRooms || s.keysHeld() == keyCount {
		row[at.goal+secretRooms] = 1
		return b.start
	}
	row[at.goal+goal] = 1
	return b.secrets[goal]
}

func (s *State) writeSeats(row features.Bytes, at *compactLayout, seat uint8, goal node) {
	b := s.rules.board
	for place := range int(s.players) {
		row[at.turn+place] = features.Flag(seat == s.turn)
		row.Set(at.tools+place*toolCount, toolCount, uint64(s.tools[seat]>>GasMask))
		row[at.stunned+place] = features.Flag(s.stunned[seat])
		row[at.jailed+place] = features.Flag(s.inJail(seat))
		row[at.homeSteps+place] = b.steps(s.at[seat], b.start)
		row[at.seatSteps+place] = b.steps(s.at[seat], goal)
		seat = turns.Clockwise(seat, s.players)
	}
}
