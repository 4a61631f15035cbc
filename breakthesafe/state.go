package breakthesafe

import (
	"log/slog"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// State is a whole game as an immutable value. A copy is a clone, goroutines
// share it freely, and equal states compare with == however they were made.
// The zero State is over.
type State struct {
	rules       *rules
	rng         dice.RNG
	remaining   uint32 // milliseconds
	at          [maxPlayers]node
	tools       [maxPlayers]toolSet
	patrolSteps [patrolCount]uint16 // asleep, a patrol is at step 0, which has no range
	awake       patrolSet
	reversed    patrolSet // those that go backward when the deciding is done
	keys        [maxPlayers]uint8
	stunned     [maxPlayers]bool
	tiles       tiles

	face  Face  // the latest roll of the agent die
	pips  uint8 // and of the patrol die
	turn  uint8
	phase Phase

	moved, flippedTrap, doubled bool // in this turn

	players                                uint8
	turnSeconds                            uint32
	minutes                                uint16
	realTime, manualDice, sweep, stopShort bool
}

// Phase says what kind of decision comes next.
type Phase uint8

// The phases. The zero Phase is none: in a [Snapshot] it means PhaseStart.
const (
	PhaseStart  Phase = iota + 1 // table actions, then the roll
	PhasePatrol                  // use a card on a due patrol, or let the patrols move
	PhaseRolled                  // table actions and a move, then end
	PhaseJail                    // use the Lock Pick, or end
	PhaseOver                    // the game has ended
)

var phaseNames = notation.Names[Phase]{What: "phase", Words: []string{"", "start", "patrol", "rolled", "jail", "over"}}

// String returns the phase's name, such as "patrol".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads the phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

func (p Phase) over() bool { return p == PhaseOver || p == 0 }

// New deals a game. The same config and seed always deal the same one.
func New(cfg Config, seed uint64) (State, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, err
	}
	s.setUp(seed, nil)
	return s, nil
}

// dealtTools is the deck before its shuffle: every tool but the Robot.
var dealtTools = [...]Tool{
	GasMask, BugSpray, IceSuit, WireCutters, DeflectionMirror, GlassCutter,
	Telephone, Bone, RadioJammer, DogWhistle, JetBoard, LockPick,
}

// setUp lays the tiles, deals the tools evenly, and gives the last seat the Robot.
func (s *State) setUp(seed uint64, log *eventLog) {
	s.rng = dice.New(seed)
	s.remaining = uint32(s.minutes) * minute
	s.phase = PhaseStart
	s.tiles.deal(&s.rng)
	deck := dealtTools
	pile := deck[:]
	dice.Shuffle(&s.rng, pile)
	for seat := range s.players {
		s.at[seat] = s.rules.board.start
		for range len(deck) / int(s.players) {
			if log.hasDealer() {
				toolKind.Stack(log.desk, Spectator, pile, &s.rng)
			}
			s.dealTool(seat, pile[0], log)
			pile = pile[1:]
		}
	}
	s.dealTool(s.players-1, Robot, log)
	log.seat(EventTurnBegan, s.turn)
}

func (s *State) dealTool(seat uint8, tool Tool, log *eventLog) {
	s.tools[seat] = s.tools[seat].with(tool)
	log.tool(EventDealt, seat, tool)
}

// Players returns the number of seats.
func (s State) Players() int { return int(s.players) }

// ToMove returns the seat that decides now, or -1 once the game is over.
func (s State) ToMove() int {
	if s.phase.over() {
		return -1
	}
	return int(s.turn)
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.phase.over() }

// Outcome returns who won and why, or the zero Outcome until the end.
func (s State) Outcome() Outcome { return s.outcome() }

func (s *State) outcome() Outcome {
	switch {
	case s.phase != PhaseOver:
		return Outcome{}
	case s.remaining == 0:
		return Outcome{Reason: ReasonTimeUp}
	}
	return Outcome{Winners: firstSeats(s.players), Reason: ReasonEscaped}
}

// firstSeats returns the set of seats 0 to n-1.
func firstSeats(n uint8) heistgames.Seats { return 1<<n - 1 }

// escaped reports whether all keys are found and all agents are in the start room.
func (s *State) escaped() bool {
	return s.keysHeld() == keyCount && s.agentsIn(s.rules.board.start) == int(s.players)
}

func (s *State) keysHeld() int {
	held := 0
	for _, keys := range s.keys {
		held += int(keys)
	}
	return held
}

func (s *State) agentsIn(room node) int {
	agents := 0
	for _, n := range s.at[:s.players] {
		if n == room {
			agents++
		}
	}
	return agents
}

func (s *State) placeOf(seat uint8) Place { return s.rules.board.nodes[s.at[seat]].place }

func (s *State) holds(tool Tool) bool { return s.tools[s.turn].has(tool) }

// Score returns 1 for a winner and 0 for anyone else.
func (s State) Score(seat int) float64 {
	if s.outcome().Winners.Has(seat) {
		return 1
	}
	return 0
}

// Equal reports whether s and t have the same content. It is ==, for go-cmp.
func (s State) Equal(t State) bool { return s == t }

// String shows the table as a spectator sees it.
func (s State) String() string { return s.View(Spectator).String() }

// LogValue keeps the secrets out of structured logs. slog calls it only for a
// State that is an attribute by itself: its JSON handler marshals one inside a
// slice, map or struct, secrets included.
func (s State) LogValue() slog.Value { return slog.StringValue(s.String()) }
