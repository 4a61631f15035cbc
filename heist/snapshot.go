package heist

import (
	"encoding/json"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const gameName = "heist"

// Snapshot is a whole game as plain data, secrets included. For what
// [Arrange] does not set up, edit a snapshot and [Restore] it. Piles are listed
// top first.
type Snapshot struct {
	Format int    `json:"format"` // the version of the save: 1
	Game   string `json:"game"`   // the game's name: "heist"
	Config Config `json:"config"`
	RNG    string `json:"rng"` // the generator, or a seed in decimal

	Dial       int            `json:"dial" strict:"required"` // 0 to 9
	Turn       int            `json:"turn" strict:"required"` // whose turn it is, even while others choose
	Direction  Direction      `json:"direction"`              // the way that turns pass
	Round      int            `json:"round"`                  // from 1
	Draw       []Card         `json:"draw"`                   // top first
	Discard    []Card         `json:"discard"`                // top first
	SpareCodes []int          `json:"spareCodes"`             // the values of the codes that are in no row
	Seats      []SeatSnapshot `json:"seats"`                  // by seat

	// With these left zero, the position is the start of Turn's turn.
	Phase  Phase `json:"phase,omitempty"`
	Turns  int   `json:"turns,omitempty"`  // turns ended; counted only toward MaxTurns
	Barred *int  `json:"barred,omitempty"` // as in a View
}

// SeatSnapshot is one thief in a snapshot.
type SeatSnapshot struct {
	Hand   []Card `json:"hand"`                     // in any order
	Codes  []Code `json:"codes"`                    // its row
	Chosen int    `json:"chosen" strict:"required"` // the slot of Codes that it aims at, or -1
	Skips  int    `json:"skips"`                    // the Skip cards before it; each costs a turn
	Points int    `json:"points"`                   // from the rounds so far
}

// Code is one Code Card of a row.
type Code struct {
	Value   int              `json:"value" strict:"required"` // 0 to 9; in a view it may be Hidden
	Cracked bool             `json:"cracked"`                 // it lies face up
	SeenBy  heistgames.Seats `json:"seenBy,omitempty"`        // other seats that have held it, until it is cracked
}

// Snapshot returns the whole game. It shares no memory with the state.
func (s State) Snapshot() Snapshot {
	if s.rules == nil {
		return Snapshot{}
	}
	snap := Snapshot{
		Format: strictjson.Format, Game: gameName, Config: s.Config(), RNG: strictjson.RNGText(s.rng),
		Dial: int(s.dial), Turn: int(s.turn), Direction: s.direction, Round: int(s.round),
		Draw: s.piles.ListDraw(), Discard: s.piles.ListDiscard(), SpareCodes: []int{}, Turns: int(s.limit.Ended),
		Barred: s.barred.positionOrNil(),
	}
	if s.phase != PhaseStart {
		snap.Phase = s.phase
	}
	for _, c := range s.spares() {
		snap.SpareCodes = append(snap.SpareCodes, int(c.value))
	}
	rows := s.listRows(func(c code) int { return int(c.value) })
	for seat := range s.players {
		snap.Seats = append(snap.Seats, SeatSnapshot{
			Hand: s.rules.tools.List(s.hands[seat]), Codes: rows[seat],
			Chosen: int(s.rows.chosen[seat]), Skips: int(s.skips[seat]), Points: int(s.points[seat]),
		})
	}
	return snap
}

// listRows returns each seat's row with the values that valueOf shows.
func (s *State) listRows(valueOf func(code) int) (rows [maxPlayers][]Code) {
	list := make([]Code, 0, s.rows.start[s.players])
	for seat := range s.players {
		for _, c := range s.rows.of(seat) {
			list = append(list, Code{Value: valueOf(c), Cracked: c.cracked(), SeenBy: c.seenBy(seat)})
		}
		rows[seat] = slices.Clip(list[s.rows.start[seat]:])
	}
	return rows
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
