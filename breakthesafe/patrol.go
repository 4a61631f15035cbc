package breakthesafe

import "github.com/heistgames/heistgames/internal/game/notation"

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

func (p Patrol) index() int { return int(p - Guard) }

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

// patrolSet is a set of patrols. Its bits are in the order of their tools and faces.
type patrolSet uint8

func (p Patrol) set() patrolSet { return 1 << (p - Guard) }

func (s patrolSet) has(p Patrol) bool { return s&p.set() != 0 }

// homeTools returns the tools that send these patrols home.
func (s patrolSet) homeTools() toolSet { return toolSet(s) << Telephone }

// reversalTools returns the tools that move these patrols backward.
func (s patrolSet) reversalTools() toolSet { return toolSet(s) << RadioJammer }

func (s *State) patrolState(p Patrol) PatrolState {
	return PatrolState{Awake: s.awake.has(p), Step: int(s.patrolSteps[p.index()])}
}

func (s *State) rangeOf(i int) nodeSet { return s.rules.board.routes[i].ranges[s.patrolSteps[i]] }

func (s *State) anyRange() bool { return s.patrolSteps != [patrolCount]uint16{} }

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

// due returns the patrols that were awake before the latest roll and still are.
func (s *State) due() patrolSet {
	justWoken := patrolSet(1) << (s.face - FaceGuard) // for a number, nobody
	return s.awake &^ justWoken
}

// patrolTools returns the mover's cards for patrols that are due.
func (s *State) patrolTools() toolSet {
	return s.tools[s.turn] & (s.due().homeTools() | s.due().reversalTools())
}

func (s *State) wakeOrSendHome(p Patrol, log *eventLog) {
	if s.awake.has(p) {
		s.sendHome(p, log)
		return
	}
	s.awake |= p.set()
	log.patrol(EventWoke, p, s.rules.board, 0, 0)
}

func (s *State) sendHome(p Patrol, log *eventLog) {
	s.awake, s.reversed, s.patrolSteps[p.index()] = s.awake&^p.set(), s.reversed&^p.set(), 0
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
	if s.due() != 0 {
		s.advanceDue(log)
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

func (s *State) advanceDue(log *eventLog) {
	var caughtBy [maxPlayers]Patrol
	for p := Guard; p <= Dog; p++ {
		if s.due().has(p) {
			s.advance(p, &caughtBy, log)
		}
	}
	if s.reversed = 0; caughtBy == [maxPlayers]Patrol{} {
		return
	}
	for seat, p := range caughtBy {
		if p != 0 {
			s.catch(uint8(seat), p, log)
		}
	}
}

// advance moves one patrol by the patrol die. It notes who is in range where
// it stops or, with Sweep, of any space that it steps on.
func (s *State) advance(p Patrol, caughtBy *[maxPlayers]Patrol, log *eventLog) {
	at, r := &s.patrolSteps[p.index()], &s.rules.board.routes[p.index()]
	steps, way := int(s.pips), 1
	if s.reversed.has(p) {
		way = -1
	}
	first := steps
	if s.sweep {
		first = 1
	}
	for i := first; i <= steps; i++ {
		inRange := r.ranges[r.wrap(int(*at)+way*i)]
		for seat, n := range s.at[:s.players] {
			if inRange.has(n) && caughtBy[seat] == 0 {
				caughtBy[seat] = p
			}
		}
	}
	*at = uint16(r.wrap(int(*at) + way*steps))
	log.patrol(EventPatrolled, p, s.rules.board, *at, way*steps)
}
