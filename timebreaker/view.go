package timebreaker

import (
	"fmt"
	"slices"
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
	Turn    int     `json:"turn"`   // whose turn it is, even in a window
	Turns   int     `json:"turns"`  // turns ended; counted only toward MaxTurns
	Phase   Phase   `json:"phase,omitempty"`
	Outcome Outcome `json:"outcome"`

	Grid      []int      `json:"grid"`      // 25 tiles, row by row, crashed ones in place
	Crashed   []int      `json:"crashed"`   // the crashed gates, in rising order
	Breaker   int        `json:"breaker"`   // the cube's tile
	Hand      []Card     `json:"hand"`      // the seat's own, in rising order
	DrawCount int        `json:"drawCount"` // the cards in the draw pile
	Discard   []Card     `json:"discard"`   // top first
	Table     []Card     `json:"table"`     // this turn's cards, latest first
	Owed      []Card     `json:"owed"`      // the cards that the turn has yet to play or give up, in rising order
	Dumped    int        `json:"dumped"`    // cards to redraw
	Follows   int        `json:"follows"`   // arrows that Double Time has yet to follow
	Window    *Window    `json:"window,omitempty"`
	Seats     []SeatView `json:"seats"` // by seat

	// HasDumped says that the seat whose turn it is has used the turn's one dump.
	// It is noted only with Config.LateDump.
	HasDumped bool `json:"hasDumped,omitempty"`
}

// SeatView is what a view shows of one seat.
type SeatView struct {
	HandCount int    `json:"handCount"` // the cards in its hand
	Shown     []Card `json:"shown"`     // cards of the hand that were shown and kept, in rising order
	Tile      int    `json:"tile"`      // where its pawn is; 0 is the TRA
	Custody   bool   `json:"custody"`   // it has arrested the cube
}

// View returns what seat may know. A seat out of range is a [Spectator].
func (s State) View(seat int) View {
	seat = turns.Viewer(seat, int(s.players))
	if s.rules == nil {
		return View{Seat: seat, ToMove: -1}
	}
	deck := &s.rules.deck
	v := View{
		Config: s.Config(), Seat: seat, ToMove: s.ToMove(), Turn: int(s.turn), Turns: int(s.limit.Ended),
		Phase: s.phase, Outcome: s.outcome(), Grid: listTiles(s.grid.tiles[:]), Crashed: s.grid.crashed.list(),
		Breaker: int(s.breaker), Hand: []Card{}, DrawCount: s.piles.DrawLen(), Discard: s.piles.ListDiscard(),
		Table: s.piles.ListTable(), Owed: deck.List(s.owed), Dumped: int(s.dumped), Follows: int(s.follows),
		Window: s.listWindow(), Seats: make([]SeatView, s.players), HasDumped: s.hasDumped,
	}
	if seat != Spectator {
		v.Hand = deck.List(s.hands[seat])
	}
	for i := range s.players {
		v.Seats[i] = SeatView{HandCount: s.hands[i].Len(), Shown: deck.List(s.shown[i]), Tile: int(s.pawns[i]), Custody: s.custody.has(i)}
	}
	return v
}

// Step returns the tile that one step from an open tile reaches, wrapping at
// the edge and skipping crashed gates. It reports false if there is no other.
func (v View) Step(tile int, d Direction) (int, bool) {
	cell := slices.Index(v.Grid, tile)
	if cell < 0 || len(v.Grid) != tileCount || !directionNames.Has(d) {
		return 0, false
	}
	var g grid
	if g.restore(v.Grid, v.Crashed) != nil || g.crashed.hasNamed(tile) {
		return 0, false
	}
	to := int(g.step(uint8(cell), d))
	return to, to != tile
}

// UnmarshalJSON reads a view of at most 1 MiB, and refuses unknown fields.
func (v *View) UnmarshalJSON(data []byte) error {
	return errs.Wrap(ErrInvalidState, strictjson.Unmarshal(data, v, View{}))
}

// String shows the table as the view's seat sees it. In the grid, "*" is the
// cube, "@" and a number is a seat's pawn, and "--" is a crashed gate.
func (v View) String() string {
	if len(v.Seats) == 0 {
		return "Time Breaker: no game"
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Time Breaker: the cube (*) is on %s\n", v.tileText(v.Breaker))
	for row := range slices.Chunk(v.Grid, gridSide) {
		line := ""
		for _, tile := range row {
			line += fmt.Sprintf("%-11s", v.cellText(tile))
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprintf(&b, "draw %d, discards %d, table: %s, owed: %s\n", v.DrawCount, len(v.Discard), notation.List(v.Table), notation.List(v.Owed))
	for i, seat := range v.Seats {
		fmt.Fprintf(&b, "seat %d: on %s | %s", i, v.tileText(seat.Tile), notation.Count(seat.HandCount, "card"))
		if i == v.Seat {
			b.WriteString(": " + notation.List(v.Hand))
		} else if len(seat.Shown) > 0 {
			b.WriteString(", shown: " + notation.List(seat.Shown))
		}
		if seat.Custody {
			b.WriteString(" | custody")
		}
		b.WriteByte('\n')
	}
	w := v.Window
	if w != nil {
		fmt.Fprintf(&b, "window: seat %d's %q has %s\n", v.Turn, w.Play, notation.Count(w.Stops, "stop"))
	}
	return b.String() + notation.Status(v.ToMove, v.Outcome)
}

func (v View) tileText(tile int) string {
	if tile == TRA {
		return tileName(tile)
	}
	return fmt.Sprintf("%s (%s, green to %d)", tileName(tile), notation.Printable(v.Config.Label(tile)), v.Config.GreenArrow(tile))
}

func (v View) cellText(tile int) string {
	text := fmt.Sprintf("%3d", tile)
	switch {
	case slices.Contains(v.Crashed, tile):
		return " --"
	case tile == TRA:
		text = "TRA"
	}
	if tile == v.Breaker {
		text += "*"
	}
	mark := "@"
	for i, seat := range v.Seats {
		if seat.Tile == tile {
			text, mark = fmt.Sprint(text, mark, i), ""
		}
	}
	return text
}
