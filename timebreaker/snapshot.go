package timebreaker

import (
	"encoding/json"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const gameName = "timebreaker"

// Snapshot is a whole game as plain data, secrets included. For what
// [Arrange] does not set up, edit a snapshot and [Restore] it. Piles are listed
// top first.
type Snapshot struct {
	Format int    `json:"format"` // the version of the save: 1
	Game   string `json:"game"`   // the game's name: "timebreaker"
	Config Config `json:"config"`
	RNG    string `json:"rng"` // the generator, or a seed in decimal

	Grid    []int          `json:"grid"`                      // 25 tiles, row by row, crashed ones in place
	Crashed []int          `json:"crashed"`                   // the crashed gates
	Breaker int            `json:"breaker" strict:"required"` // the cube's tile
	Turn    int            `json:"turn" strict:"required"`    // whose turn it is, even in a window
	Draw    []Card         `json:"draw"`                      // top first
	Discard []Card         `json:"discard"`                   // top first
	Table   []Card         `json:"table"`                     // this turn's cards, latest first
	Owed    []Card         `json:"owed"`                      // the cards that the turn has yet to play or give up
	Seats   []SeatSnapshot `json:"seats"`                     // by seat

	// With these left zero, the position is the start of Turn's turn, after its draw.
	Phase       Phase   `json:"phase,omitempty"`
	Turns       int     `json:"turns,omitempty"`       // turns ended; counted only toward MaxTurns
	Dumped      int     `json:"dumped,omitempty"`      // cards to redraw, while dumping
	Follows     int     `json:"follows,omitempty"`     // arrows to follow, in PhaseFollow
	Window      *Window `json:"window,omitempty"`      // in PhaseWindow
	Surrendered bool    `json:"surrendered,omitempty"` // the game ended in a surrender
	HasDumped   bool    `json:"hasDumped,omitempty"`   // this turn's dump is used; only with LateDump
}

// SeatSnapshot is one player in a snapshot.
type SeatSnapshot struct {
	Hand    []Card `json:"hand"`                   // in any order
	Tile    int    `json:"tile" strict:"required"` // where its pawn is; 0 is the TRA
	Custody bool   `json:"custody"`                // it has arrested the cube
	Shown   []Card `json:"shown,omitempty"`        // cards of the hand that everyone remembers
}

// Snapshot returns the whole game. It shares no memory with the state.
func (s State) Snapshot() Snapshot {
	if s.rules == nil {
		return Snapshot{}
	}
	deck := &s.rules.deck
	snap := Snapshot{
		Format: strictjson.Format, Game: gameName, Config: s.Config(), RNG: strictjson.RNGText(s.rng),
		Grid: listTiles(s.grid.tiles[:]), Crashed: s.grid.crashed.list(), Breaker: int(s.breaker), Turn: int(s.turn),
		Draw: s.piles.ListDraw(), Discard: s.piles.ListDiscard(), Table: s.piles.ListTable(), Owed: deck.List(s.owed),
		Turns: int(s.limit.Ended), Dumped: int(s.dumped), Follows: int(s.follows), Window: s.listWindow(),
		Surrendered: s.surrendered, HasDumped: s.hasDumped,
	}
	if s.phase != PhaseStart {
		snap.Phase = s.phase
	}
	for seat := range s.players {
		snap.Seats = append(snap.Seats, SeatSnapshot{
			Hand: deck.List(s.hands[seat]), Tile: int(s.pawns[seat]), Custody: s.custody.has(seat),
			Shown: deck.Append(nil, s.shown[seat]),
		})
	}
	return snap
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
