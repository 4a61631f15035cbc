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
	Awake bool `json:"awake"` // it is on its route, and not at home
	Step  int  `json:"step"`  // along its route from where it wakes; 0 when asleep
}

// patrolSet is a set of patrols.
type patrolSet uint8

const (
	justGuard   patrolSet = 1 << Guard
	justDog     patrolSet = 1 << Dog
	bothPatrols           = justGuard | justDog
)

func (s patrolSet) has(p Patrol) bool            { return s&(1<<p) != 0 }
func (s patrolSet) with(p Patrol) patrolSet      { return s | 1<<p }
func (s patrolSet) without(p Patrol) patrolSet   { return s &^ (1 << p) }
func (s patrolSet) except(t patrolSet) patrolSet { return s &^ t }

var (
	// homeTools gives the tools that send some patrols home.
	homeTools = [...]toolSet{justGuard: toolsOf(Telephone), justDog: toolsOf(Bone), bothPatrols: toolsOf(Telephone, Bone)}
	// reversalTools gives the tools that move them backward.
	reversalTools = [...]toolSet{
		justGuard: toolsOf(RadioJammer), justDog: toolsOf(DogWhistle), bothPatrols: toolsOf(RadioJammer, DogWhistle),
	}
	// pictured gives the patrol on a face of the agent die.
	pictured = [FaceUnlock + 1]patrolSet{FaceGuard: justGuard, FaceDog: justDog}
)

func (s *State) patrolState(p Patrol) PatrolState {
	return PatrolState{Awake: s.awake.has(p), Step: int(s.patrolSteps[p.index()])}
}

func (s *State) rangeOf(p Patrol) nodeSet {
	return s.rules.board.routeOf(p).ranges[s.patrolSteps[p.index()]]
}

// anyPatrolHasRange reports whether a patrol has left step 0, where it has no range.
func (s *State) anyPatrolHasRange() bool { return s.patrolSteps != [patrolCount]uint16{} }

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
// One that the die pictures has just woken, or gone home.
func (s *State) due() patrolSet { return s.awake.except(pictured[s.face]) }

// patrolTools returns the mover's cards for patrols that are due.
func (s *State) patrolTools() toolSet {
	due := s.due()
	return s.tools[s.turn].among(homeTools[due] | reversalTools[due])
}

func (s *State) wakeOrSendHome(p Patrol, log *eventLog) {
	if s.awake.has(p) {
		s.sendHome(p, log)
		return
	}
	s.awake = s.awake.with(p)
	log.patrol(EventWoke, p, s.rules.board.routeOf(p).places[0], 0)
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
	due := s.due()
	if due.has(Guard) {
		s.advance(Guard, &caughtBy, log)
	}
	if due.has(Dog) {
		s.advance(Dog, &caughtBy, log)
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
	lap, from := s.rules.board.routeOf(p), int(s.patrolSteps[p.index()])
	steps, way := int(s.pips), 1
	if s.reversed.has(p) {
		way = -1
	}
	if s.sweep {
		for taken := 1; taken < steps; taken++ {
			s.spot(p, lap.ranges[lap.wrap(from+way*taken)], caughtBy)
		}
	}
	stop := lap.wrap(from + way*steps)
	s.spot(p, lap.ranges[stop], caughtBy)
	s.patrolSteps[p.index()] = uint16(stop)
	log.patrol(EventPatrolled, p, lap.places[stop], way*steps)
}

// spot notes the agents in a patrol's range whom the other has not caught first.
func (s *State) spot(p Patrol, inRange nodeSet, caughtBy *[maxPlayers]Patrol) {
	for seat, at := range s.at[:s.players] {
		if inRange.has(at) && caughtBy[seat] == 0 {
			caughtBy[seat] = p
		}
	}
}
