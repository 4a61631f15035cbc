package breakthesafe

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	farSteps  = 40          // where a count of steps stops
	startGoal = secretRooms // the goals are the secret rooms, and then the start room
	toolCount = int(LockPick)
	stages    = int(revealed) + 1
)

// compactLayout says where each part of the compact features starts.
type compactLayout struct {
	lap [patrolCount]int

	phase, turn, clock, steps, patrolDie, thisTurn, keysFound int
	awake, reversed, patrolSteps, place                       int
	stage, roomSteps, work, weight, goal                      int
	tools, stunned, jailed, homeSteps, goalSteps, n           int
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
	for i, p := range patrols {
		at.lap[i] = t.Flags(p.String()+"_step", len(r.board.routeOf(p).places), "One-hot: its step round the lap")
	}
	at.place = t.Flags("place", len(r.board.nodes), "One-hot: the viewer's place")
	at.stage = t.Flags("stage", secretRooms*stages, "For each secret room, one-hot: untouched, flipped, disarmed or revealed")
	at.roomSteps = t.Counts("room_steps", features.Each(secretRooms, farSteps), "For each secret room, the steps from the viewer")
	at.work = t.Flags("work", secretRooms, "For each, the viewer could flip, disarm or reveal there, or help with the Weight")
	at.weight = t.Flags("weight", secretRooms, "For each, its trap is the Weight, face up and not disarmed")
	at.goal = t.Flags("goal", startGoal+1, "One-hot: the viewer's goal is this secret room, or last, the start room")
	at.tools = t.Flags("tools", players*toolCount, "For each seat, its tools")
	at.stunned = t.Flags("stunned", players, "For each seat, it is stunned")
	at.jailed = t.Flags("jailed", players, "For each seat, it is in jail")
	at.homeSteps = t.Counts("home_steps", features.Each(players, farSteps), "For each seat, the steps to the start room")
	at.goalSteps = t.Counts("goal_steps", features.Each(players, farSteps), "For each seat, the steps to the viewer's goal")
	at.n = t.Size
	return at, t.Layout
}

func (r *rules) layOutCompact() {
	for players := 2; players <= maxPlayers; players++ {
		r.compact[players], _ = r.compactTable(players)
	}
	b := r.board
	r.outlooks = make([]outlook, len(b.nodes))
	for n := range r.outlooks {
		o := &r.outlooks[n]
		for room, there := range b.secrets {
			o.steps[room], o.nearest[room] = b.steps(there, node(n)), uint8(room)
		}
		o.steps[startGoal] = b.steps(b.start, node(n))
		slices.SortStableFunc(o.nearest[:], func(x, y uint8) int {
			return cmp.Compare(b.distance(b.secrets[x], node(n)), b.distance(b.secrets[y], node(n)))
		})
	}
}

// outlook is how the goals lie from one place.
type outlook struct {
	steps   [startGoal + 1]uint8 // by goal
	nearest [secretRooms]uint8   // the rooms, nearest first, and then by letter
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
// it is. The viewer's goal is the nearest secret room in which it has work, or
// the start room if there is none, or if all keys are found.
// It allocates nothing if dst has the room.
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
	s.writePatrols(row, at, s.at[own])
	row[at.place+int(s.at[own])] = 1
	goal := s.writeRooms(row, at, own)
	row[at.goal+goal] = 1
	s.writeSeats(row, at, own, goal)
	return dst
}

// steps is the distance as a feature.
func (b *Board) steps(from, to node) uint8 { return uint8(min(b.distance(from, to), farSteps)) }

func (s *State) writePatrols(row features.Bytes, at *compactLayout, from node) {
	b := s.rules.board
	for i, p := range patrols {
		space, _ := b.find(b.routeOf(p).places[s.patrolSteps[i]])
		awake := features.Flag(s.awake.has(p))
		row[at.awake+i] = awake
		row[at.reversed+i] = features.Flag(s.reversed.has(p))
		row[at.patrolSteps+i] = max(b.steps(space, from), farSteps*(1-awake))
		row[at.lap[i]+int(s.patrolSteps[i])] = awake
	}
}

// bareHands stands in a toolSet for work that needs no tool.
const bareHands toolSet = 1

// toolsForWork gives, by stage and trap, the tools with which an agent has work
// in a room. It is the same for every face-down trap.
var toolsForWork = func() (tools [stages][Weight + 1]toolSet) {
	for _, trap := range allTraps {
		tools[untouched][trap], tools[flipped][trap], tools[disarmed][trap] = bareHands, bareHands, bareHands
		if tool, needsTool := trap.Tool(); needsTool {
			tools[flipped][trap] = toolsOf(tool)
		}
	}
	return tools
}()

// writeRooms returns seat's goal.
func (s *State) writeRooms(row features.Bytes, at *compactLayout, seat uint8) (goal int) {
	o, tools := &s.rules.outlooks[s.at[seat]], s.tools[seat]|bareHands
	stage, work := row[at.stage:][:secretRooms*stages], row[at.work:][:secretRooms]
	*(*[secretRooms]uint8)(row[at.roomSteps:]) = [secretRooms]uint8(o.steps[:])
	weight := 0
	for room, reached := range &s.tiles.stages {
		trap := s.tiles.traps[room]
		stage[room*stages+int(reached)] = 1
		work[room] = features.Flag(tools.among(toolsForWork[reached][trap]) != 0)
		weight += room * int(features.Flag(trap == Weight))
	}
	row[at.weight+weight] = features.Flag(s.tiles.stages[weight] == flipped)
	if s.keysHeld() < keyCount {
		for _, room := range &o.nearest {
			if work[room] != 0 {
				return int(room)
			}
		}
	}
	return startGoal
}

func (s *State) writeSeats(row features.Bytes, at *compactLayout, own uint8, goal int) {
	row[at.turn+features.Place(s.turn, own, s.players)] = 1
	for seat, n := range s.at[:s.players] {
		place := features.Place(uint8(seat), own, s.players)
		row.Set(at.tools+place*toolCount, toolCount, uint16(s.tools[seat]>>GasMask))
		row[at.stunned+place] = features.Flag(s.stunned[seat])
		row[at.jailed+place] = features.Flag(n == s.rules.board.jail)
		steps := &s.rules.outlooks[n].steps
		row[at.homeSteps+place] = steps[startGoal]
		row[at.goalSteps+place] = steps[goal]
	}
}
