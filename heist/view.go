package heist

import (
	"fmt"
	"strings"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// View is what one seat may know. It shares no memory with the state.
type View struct {
	Config  Config  `json:"config"`
	Seat    int     `json:"seat"`   // whose view it is, or Spectator
	ToMove  int     `json:"toMove"` // -1 once the game is over
	Turn    int     `json:"turn"`   // whose turn it is, even while others choose
	Turns   int     `json:"turns"`  // turns ended; counted only toward MaxTurns
	Phase   Phase   `json:"phase,omitempty"`
	Outcome Outcome `json:"outcome"`

	Dial       int        `json:"dial"`       // 0 to 9
	Direction  Direction  `json:"direction"`  // the way that turns pass
	Round      int        `json:"round"`      // from 1
	Hand       []Card     `json:"hand"`       // the seat's own, in rising order
	DrawCount  int        `json:"drawCount"`  // the cards in the draw pile
	Discard    []Card     `json:"discard"`    // top first
	SpareCount int        `json:"spareCount"` // the codes that are in no row
	Seats      []SeatView `json:"seats"`      // by seat

	// Barred is the position of the dial at which Config.MustMove keeps end from
	// cracking a code: where the turn began. It is nil before the turn's first
	// card, and once a 0 or a special has been played.
	Barred *int `json:"barred,omitempty"`
}

// SeatView is what a view shows of one seat.
type SeatView struct {
	HandCount int    `json:"handCount"` // the cards in its hand
	Codes     []Code `json:"codes"`     // its row; a value is Hidden unless cracked, or once in the viewer's row
	Chosen    int    `json:"chosen"`    // the slot of Codes that it aims at, or -1
	Skips     int    `json:"skips"`     // the Skip cards before it; each costs a turn
	Points    int    `json:"points"`    // from the rounds so far
}

// View returns what seat may know. A seat out of range is a [Spectator].
func (s State) View(seat int) View {
	seat = turns.Viewer(seat, int(s.players))
	if s.rules == nil {
		return View{Seat: seat, ToMove: -1}
	}
	v := View{
		Config: s.Config(), Seat: seat, ToMove: s.ToMove(), Turn: int(s.turn), Turns: int(s.limit.Ended),
		Phase: s.phase, Outcome: s.outcome(), Dial: int(s.dial), Direction: s.direction, Round: int(s.round),
		Hand: []Card{}, DrawCount: s.piles.DrawLen(), Discard: s.piles.ListDiscard(),
		SpareCount: len(s.spares()), Seats: make([]SeatView, s.players), Barred: s.barred.positionOrNil(),
	}
	if seat != Spectator {
		v.Hand = s.rules.tools.List(s.hands[seat])
	}
	rows := s.listRows(func(c code) int { return c.valueFor(seat) })
	for i := range s.players {
		v.Seats[i] = SeatView{
			HandCount: s.hands[i].Len(), Codes: rows[i],
			Chosen: int(s.rows.chosen[i]), Skips: int(s.skips[i]), Points: int(s.points[i]),
		}
	}
	return v
}

// UnmarshalJSON reads a view of at most 1 MiB, and refuses unknown fields.
func (v *View) UnmarshalJSON(data []byte) error {
	return errs.Wrap(ErrInvalidState, strictjson.Unmarshal(data, v, View{}))
}

// String shows the table as the view's seat sees it. In a row, "?" is a hidden
// code, "x" marks a cracked one, and brackets mark the chosen one.
func (v View) String() string {
	if len(v.Seats) == 0 {
		return "Heist: no game"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Heist: dial %d, turns pass %v", v.Dial, v.Direction)
	if v.Config.Rounds > 1 {
		fmt.Fprintf(&b, ", round %d of %d", v.Round, v.Config.Rounds)
	}
	if v.Barred != nil {
		fmt.Fprintf(&b, ", no crack at %d", *v.Barred)
	}
	fmt.Fprintf(&b, "\ndraw %d, discards %d, spare codes %d\n", v.DrawCount, len(v.Discard), v.SpareCount)
	for i, seat := range v.Seats {
		fmt.Fprintf(&b, "seat %d: %s | %s", i, seat.rowText(), notation.Count(seat.HandCount, "card"))
		if i == v.Seat {
			b.WriteString(": " + notation.List(v.Hand))
		}
		if seat.Skips > 0 {
			b.WriteString(" | " + notation.Count(seat.Skips, "skip"))
		}
		if v.Config.Rounds > 1 {
			b.WriteString(" | " + notation.Count(seat.Points, "point"))
		}
		b.WriteByte('\n')
	}
	return b.String() + notation.Status(v.ToMove, v.Outcome)
}

func (seat SeatView) rowText() string {
	words := make([]string, len(seat.Codes))
	for slot, c := range seat.Codes {
		words[slot] = "?"
		if c.Value != Hidden {
			words[slot] = fmt.Sprint(c.Value)
		}
		if c.Cracked {
			words[slot] += "x"
		}
		if slot == seat.Chosen {
			words[slot] = "[" + words[slot] + "]"
		}
	}
	return strings.Join(words, " ")
}
