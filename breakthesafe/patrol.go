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

// patrolSet is a set of patrols.
type patrolSet uint8

func (s patrolSet) has(p Patrol) bool          { return s&(1<<p) != 0 }
func (s patrolSet) with(p Patrol) patrolSet    { return s | 1<<p }
func (s patrolSet) without(p Patrol) patrolSet { return s &^ (1 << p) }

// homeTools returns the tools that send these patrols home.
func (s patrolSet) homeTools() toolSet { return s.tools(Telephone, Bone) }

// reversalTools returns the tools that move these patrols backward.
func (s patrolSet) reversalTools() toolSet { return s.tools(RadioJammer, DogWhistle) }

func (s patrolSet) tools(forGuard, forDog Tool) (tools toolSet) {
	if s.has(Guard) {
		tools = tools.with(forGuard)
	}
	if s.has(Dog) {
		tools = tools.with(forDog)
	}
	return tools
}

func (s *State) patrolState(p Patrol) PatrolState {
	return PatrolState{Awake: s.awake.has(p), Step: int(s.patrolSteps[p.index()])}
}

func (s *State) rangeOf(p Patrol) nodeSet {
	return s.rules.board.routeOf(p).ranges[s.patrolSteps[p.index()]]
}

// anyRange reports whether a patrol has left step 0, where it has no range.
func (s *State) anyRange() bool { return s.patrolSteps != [patrolCount]uint16{} }

// watcher returns a patrol that has n in range, or 0.
func (s *State) watcher(n node) Patrol {
	switch {
	case s.rangeOf(Guard).has(n):
		return Guard
	case s.rangeOf(Dog).has(n):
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
	for _, p := range patrols {
		both.addAll(s.rangeOf(p))
	}
	return s.rules.board.places(both.all())
}

// due returns the patrols that were awake before the latest roll and still are.
func (s *State) due() patrolSet {
	switch s.face {
	case FaceGuard: // has just woken him, or sent him home
		return s.awake.without(Guard)
	case FaceDog:
		return s.awake.without(Dog)
	}
	return s.awake
}

// patrolTools returns the mover's cards for patrols that are due.
func (s *State) patrolTools() toolSet {
	due := s.due()
	return s.tools[s.turn].among(due.homeTools() | due.reversalTools())
}

func (s *State) wakeOrSendHome(p Patrol, log *eventLog) {
	if s.awake.has(p) {
		s.sendHome(p, log)
		return
	}
	s.awake = s.awake.with(p)
	log.patrol(EventWoke, p, s.rules.board, 0, 0)
}

func (s *State) sendHome(p Patrol, log *eventLog) {
	s.awake = s.awake.without(p)
	s.reversed = s.reversed.without(p)
	s.patrolSteps[p.index()] = 0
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
	for _, p := range patrols {
		if s.due().has(p) {
			s.advance(p, &caughtBy, log)
		}
	}
	s.reversed = 0
	if caughtBy == [maxPlayers]Patrol{} {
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
	at, r := &s.patrolSteps[p.index()], s.rules.board.routeOf(p)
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
