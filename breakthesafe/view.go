package breakthesafe

import (
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// View is what one seat may know: everything but the face-down tiles. It
// shares no memory with the state.
type View struct {
	Config  Config  `json:"config"`
	Seat    int     `json:"seat"`   // whose view it is, or Spectator
	ToMove  int     `json:"toMove"` // -1 once the game is over
	Turn    int     `json:"turn"`   // whose turn it is, or was at the end
	Phase   Phase   `json:"phase,omitempty"`
	Outcome Outcome `json:"outcome"`

	Rank        Rank            `json:"rank,omitempty"` // once the team has won
	RemainingMs int             `json:"remainingMs"`    // the time on the clock
	Display     Display         `json:"display"`
	Roll        *Dice           `json:"roll,omitempty"`     // the latest; nil before the first
	Moved       bool            `json:"moved"`              // the mover has moved this turn
	FlippedTrap bool            `json:"flippedTrap"`        // it has flipped a trap this turn
	Doubled     bool            `json:"doubled"`            // it has used the Jet Board this turn
	Reversed    []Patrol        `json:"reversed,omitempty"` // due patrols that will go backward
	Guard       PatrolState     `json:"guard"`
	Dog         PatrolState     `json:"dog"`
	Rooms       map[Place]Tiles `json:"rooms"` // the eight secret rooms, by letter
	Seats       []SeatView      `json:"seats"` // by seat
}

// SeatView is what a view shows of one seat.
type SeatView struct {
	At      Place  `json:"at"`      // a space or a room, the jail too
	Tools   []Tool `json:"tools"`   // those that it holds, in a fixed order
	Keys    int    `json:"keys"`    // how many it holds
	Stunned bool   `json:"stunned"` // it loses the next turn that reaches it
}

// View returns what seat may know. A seat out of range is a [Spectator].
func (s State) View(seat int) View {
	seat = turns.Viewer(seat, int(s.players))
	if s.rules == nil {
		return View{Seat: seat, ToMove: -1}
	}
	v := View{
		Config: s.Config(), Seat: seat, ToMove: s.ToMove(), Turn: int(s.turn), Phase: s.phase, Outcome: s.outcome(),
		Rank: s.rank(), RemainingMs: int(s.remaining), Display: displayOf(int(s.remaining)), Roll: s.latestRoll(),
		Moved: s.moved, FlippedTrap: s.flippedTrap, Doubled: s.doubled, Reversed: s.listReversed(),
		Guard: s.patrolState(Guard), Dog: s.patrolState(Dog),
		Rooms: s.listRooms(false), Seats: make([]SeatView, s.players),
	}
	for i := range s.players {
		v.Seats[i] = s.seatView(i)
	}
	return v
}

func (s *State) seatView(seat uint8) SeatView {
	return SeatView{At: s.placeOf(seat), Tools: s.tools[seat].list(), Keys: int(s.keys[seat]), Stunned: s.stunned[seat]}
}

// UnmarshalJSON reads a view of at most 1 MiB, and refuses unknown fields.
func (v *View) UnmarshalJSON(data []byte) error {
	return errs.Wrap(ErrInvalidState, strictjson.Unmarshal(data, v, View{}))
}
