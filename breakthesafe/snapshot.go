package breakthesafe

import (
	"encoding/json"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const gameName = "breakthesafe"

// Snapshot is a whole game as plain data, secrets included. For what
// [Arrange] does not set up, edit a snapshot and [Restore] it.
type Snapshot struct {
	Format int    `json:"format"` // the version of the save: 1
	Game   string `json:"game"`   // the game's name: "breakthesafe"
	Config Config `json:"config"`
	RNG    string `json:"rng"` // the generator, or a seed in decimal

	Turn        int             `json:"turn" strict:"required"`        // whose turn it is, or was at the end
	RemainingMs int             `json:"remainingMs" strict:"required"` // the time on the clock
	Roll        *Dice           `json:"roll,omitempty"`                // the latest; nil before the first
	Guard       PatrolState     `json:"guard"`
	Dog         PatrolState     `json:"dog"`
	Rooms       map[Place]Tiles `json:"rooms"` // the eight secret rooms, by letter
	Seats       []SeatSnapshot  `json:"seats"` // a tool that nobody holds is in the discards

	// With these left zero, the position is the start of Turn's turn.
	Phase       Phase    `json:"phase,omitempty"`
	Moved       bool     `json:"moved,omitempty"`       // the mover has moved this turn
	FlippedTrap bool     `json:"flippedTrap,omitempty"` // it has flipped a trap this turn
	Doubled     bool     `json:"doubled,omitempty"`     // it has used the Jet Board this turn
	Reversed    []Patrol `json:"reversed,omitempty"`    // due patrols that will go backward
}

// Tiles is what lies in a secret room. Names stay and flags stay true. In a
// view, a face-down tile is zero.
type Tiles struct {
	Trap     Trap   `json:"trap,omitempty"`   // in a view, only once it is face up
	Flipped  bool   `json:"flipped"`          // the trap is face up
	Disarmed bool   `json:"disarmed"`         // the trap is beaten
	Secret   Secret `json:"secret,omitempty"` // in a view, only once it is face up
	Revealed bool   `json:"revealed"`         // the secret is face up
}

func (t Tiles) stage() stage {
	switch {
	case t.Revealed:
		return revealed
	case t.Disarmed:
		return disarmed
	case t.Flipped:
		return flipped
	}
	return untouched
}

// SeatSnapshot is one agent in a snapshot.
type SeatSnapshot struct {
	At      Place  `json:"at" strict:"required"` // a space or a room, the jail too
	Tools   []Tool `json:"tools"`                // in any order
	Keys    int    `json:"keys"`                 // how many it holds
	Stunned bool   `json:"stunned"`              // it loses the next turn that reaches it
}

// Snapshot returns the whole game. It shares no memory with the state.
func (s State) Snapshot() Snapshot {
	if s.rules == nil {
		return Snapshot{}
	}
	snap := Snapshot{
		Format: strictjson.Format, Game: gameName, Config: s.Config(), RNG: strictjson.RNGText(s.rng),
		Turn: int(s.turn), RemainingMs: int(s.remaining), Roll: s.latestRoll(),
		Guard: s.patrolState(Guard), Dog: s.patrolState(Dog), Rooms: s.listRooms(true),
		Moved: s.moved, FlippedTrap: s.flippedTrap, Doubled: s.doubled, Reversed: s.listReversed(),
	}
	if s.phase != PhaseStart {
		snap.Phase = s.phase
	}
	for seat := range s.players {
		snap.Seats = append(snap.Seats, SeatSnapshot(s.seatView(seat)))
	}
	return snap
}

func (s *State) latestRoll() *Dice {
	if s.face == 0 {
		return nil
	}
	return &Dice{Agent: s.face, Patrol: int(s.pips)}
}

func (s *State) listReversed() []Patrol {
	var list []Patrol
	for _, p := range patrols {
		if s.reversed.has(p) {
			list = append(list, p)
		}
	}
	return list
}

func (s *State) listRooms(withFaceDown bool) map[Place]Tiles {
	rooms := make(map[Place]Tiles, secretRooms)
	for i, stage := range s.tiles.stages {
		t := Tiles{Flipped: stage >= flipped, Disarmed: stage >= disarmed, Revealed: stage >= revealed}
		if t.Flipped || withFaceDown {
			t.Trap = s.tiles.traps[i]
		}
		if t.Revealed || withFaceDown {
			t.Secret = s.tiles.secrets[i]
		}
		rooms[s.rules.board.nodes[s.rules.board.secrets[i]].place] = t
	}
	return rooms
}

// Restore returns the state of a snapshot. It refuses one that breaks an
// invariant, with an error that matches [ErrInvalidState] and names the field.
func Restore(snap Snapshot) (State, error) {
	rng, err := strictjson.OpenSave(snap.Format, snap.Game, gameName, snap.RNG)
	if err != nil {
		return State{}, err
	}
	s, err := snap.Config.emptyTable()
	if err == nil {
		s.rng = rng
		err = s.restore(snap)
	}
	if err != nil {
		return State{}, errs.Wrap(ErrInvalidState, err)
	}
	return s, nil
}

// ParseState reads a snapshot of at most 1 MiB from JSON and restores it.
func ParseState(json []byte) (State, error) {
	var snap Snapshot
	err := strictjson.DecodeSave(json, gameName, &snap)
	if err != nil {
		return State{}, err
	}
	return Restore(snap)
}

// MarshalJSON writes the snapshot, secrets included. It fails for the zero State.
func (s State) MarshalJSON() ([]byte, error) {
	if s.rules == nil {
		return nil, errs.State("state", "the zero State is no game")
	}
	return json.Marshal(s.Snapshot())
}

// UnmarshalJSON is [ParseState].
func (s *State) UnmarshalJSON(data []byte) error {
	if strictjson.IsNull(data) {
		return nil
	}
	return notation.Store(s, ParseState, data)
}
