package breakthesafe

import "github.com/heistgames/heistgames/internal/notation"

// Patrol is the Guard or the Dog.
type Patrol uint8

// The patrols.
const (
	Guard Patrol = iota + 1 // sees along straight corridor
	Dog                     // smells within six steps of corridor
)

const patrolCount = 2

var (
	patrols     = [patrolCount]Patrol{Guard, Dog}
	patrolNames = notation.Names[Patrol]{What: "patrol", Words: []string{"", "guard", "dog"}}
)

func (p Patrol) index() int         { return int(p - Guard) }
func (p Patrol) face() Face         { return FaceGuard + Face(p-Guard) }
func (p Patrol) homeTool() Tool     { return Telephone + Tool(p-Guard) }
func (p Patrol) reversalTool() Tool { return RadioJammer + Tool(p-Guard) }

// String returns the patrol's name, such as "guard".
func (p Patrol) String() string { return patrolNames.String(p) }

// MarshalText returns the patrol's name.
func (p Patrol) MarshalText() ([]byte, error) { return patrolNames.Marshal(p) }

// UnmarshalText reads the patrol's name.
func (p *Patrol) UnmarshalText(text []byte) error { return patrolNames.Unmarshal(p, text) }

// PatrolState is where a patrol is, in a view or a snapshot.
type PatrolState struct {
	Awake bool `json:"awake"`
	Step  int  `json:"step"` // along its route from the Awake space; 0 when asleep
}

// patrol is the state of one patrol. Asleep, it is at step 0, which has no range.
type patrol struct {
	step     uint16
	awake    bool
	reversed bool // it goes backward when the deciding is done
}

func (p patrol) state() PatrolState { return PatrolState{Awake: p.awake, Step: int(p.step)} }

func (s *State) rangeOf(i int) nodeSet { return s.rules.board.routes[i].ranges[s.patrols[i].step] }

func (s *State) anyRange() bool { return s.patrols[0].step|s.patrols[1].step != 0 }

// watcher returns a patrol that has n in range, or 0.
func (s *State) watcher(n node) Patrol {
	switch {
	case s.rangeOf(0).has(n):
		return Guard
	case s.rangeOf(1).has(n):
		return Dog
	}
	return 0
}

// InRange returns the spaces in which a patrol would catch an agent now, in reading order.
func (s State) InRange() []Place {
	if s.rules == nil {
		return nil
	}
	both := s.rules.board.newSet()
	for i := range patrols {
		both.addAll(s.rangeOf(i))
	}
	return s.rules.board.places(both.all())
}

// due reports whether p was awake before the latest roll and still is.
func (s *State) due(p Patrol) bool { return s.patrols[p.index()].awake && s.face != p.face() }

// patrolTools returns the mover's cards for patrols that are due.
func (s *State) patrolTools() toolSet {
	var useful toolSet
	for _, p := range patrols {
		if s.due(p) {
			useful = useful.with(p.homeTool()).with(p.reversalTool())
		}
	}
	return useful & s.tools[s.turn]
}

func (s *State) wakeOrSendHome(p Patrol, log *eventLog) {
	if s.patrols[p.index()].awake {
		s.sendHome(p, log)
		return
	}
	s.patrols[p.index()].awake = true
	log.patrol(EventWoke, p, s.rules.board, 0, 0)
}

func (s *State) sendHome(p Patrol, log *eventLog) {
	s.patrols[p.index()] = patrol{}
	log.add(Event{Kind: EventWentHome, Patrol: p})
}

// offerPatrolTools lets a free mover decide, or moves the patrols unasked.
func (s *State) offerPatrolTools(log *eventLog) {
	if s.patrolTools() != 0 && !s.inJail(s.turn) {
		s.ask(PhasePatrol, log)
	} else {
		s.movePatrols(log)
	}
}

// movePatrols moves the due patrols, jails whom they catch, and goes on with the turn.
func (s *State) movePatrols(log *eventLog) {
	beganInJail := s.inJail(s.turn)
	var caughtBy [maxPlayers]Patrol
	for _, p := range patrols {
		if s.due(p) {
			s.advance(p, &caughtBy, log)
		}
	}
	if caughtBy != [maxPlayers]Patrol{} {
		for seat, p := range caughtBy {
			if p != 0 {
				s.catch(uint8(seat), p, log)
			}
		}
	}
	switch {
	case beganInJail:
		s.prisonerTurn(log)
	case s.inJail(s.turn):
		s.endTurn(log)
	default:
		s.ask(PhaseRolled, log)
	}
}

// advance moves one patrol by the patrol die. It notes who is in range where
// it stops or, with Sweep, of any space that it steps on.
func (s *State) advance(p Patrol, caughtBy *[maxPlayers]Patrol, log *eventLog) {
	at, r := &s.patrols[p.index()], &s.rules.board.routes[p.index()]
	steps, way := int(s.pips), 1
	if at.reversed {
		way = -1
	}
	first := steps
	if s.sweep {
		first = 1
	}
	for i := first; i <= steps; i++ {
		inRange := r.ranges[r.wrap(int(at.step)+way*i)]
		for seat, n := range s.at[:s.players] {
			if inRange.has(n) && caughtBy[seat] == 0 {
				caughtBy[seat] = p
			}
		}
	}
	at.step, at.reversed = uint16(r.wrap(int(at.step)+way*steps)), false
	log.patrol(EventPatrolled, p, s.rules.board, at.step, way*steps)
}
