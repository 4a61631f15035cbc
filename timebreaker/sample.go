package timebreaker

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// Resample deals again all that seat's view omits, the generator included.
// The result owes nothing else to s. It makes no deductions from history, such
// as what a pass or a reshuffle implies. A nil rng is dice.New(0).
func (s State) Resample(seat int, rng *dice.RNG) State {
	if s.rules == nil {
		return s
	}
	s.rng = luck.OrFixed(rng).Split() // rng itself might repeat the shuffles of a deal
	known := s.shown
	seat = turns.Viewer(seat, int(s.players))
	if seat != Spectator {
		known[seat] = s.hands[seat]
	}
	deck := &s.rules.deck
	unseen := deck.Minus(deck.Without(deck.All(), s.piles.FaceUp()), s.owed)
	deck.Redeal(&s.rng, unseen, s.hands[:s.players], known[:], s.piles.DrawPile())
	return s
}

// Sample returns a random state that has this view: the one that
// [State.Resample] returns for an equal rng. It refuses a view that no game
// has, with an error that matches [ErrInvalidState].
func (v View) Sample(rng *dice.RNG) (State, error) {
	s, err := v.Config.emptyTable()
	if err != nil {
		return State{}, errs.Wrap(ErrInvalidState, err)
	}
	snap, err := v.fillIn(&s)
	if err != nil {
		return State{}, err
	}
	err = s.restore(snap)
	if err != nil {
		return State{}, err
	}
	if v.ToMove != s.ToMove() || v.Outcome != s.outcome() {
		return State{}, errs.State("toMove", "it and the outcome do not follow from the position")
	}
	return s.Resample(v.Seat, rng), nil
}

// fillIn returns a snapshot that has this view, with the unseen cards in order.
func (v View) fillIn(s *State) (Snapshot, error) {
	err := turns.CheckViewer(v.Seat, len(v.Seats), int(s.players), len(v.Hand))
	if err != nil {
		return Snapshot{}, err
	}
	snap := Snapshot{
		Grid: v.Grid, Crashed: v.Crashed, Breaker: v.Breaker, Turn: v.Turn, Discard: v.Discard, Table: v.Table,
		Owed: v.Owed, Seats: make([]SeatSnapshot, len(v.Seats)), Phase: v.Phase, Turns: v.Turns, Dumped: v.Dumped,
		Follows: v.Follows, Window: v.Window, Surrendered: v.Outcome.Reason == ReasonSurrender, HasDumped: v.HasDumped,
	}
	tally := cards.NewTally(&s.rules.deck)
	tally.Place("discard", v.Discard)
	tally.Place("table", v.Table)
	tally.Place("owed", v.Owed)
	for i, seat := range v.Seats {
		field, known := "shown", seat.Shown
		if i == v.Seat {
			field, known = "hand", v.Hand
			if seat.HandCount != len(known) {
				return snap, errs.State(errs.Seat(i, "handCount"), "is %d, and hand has %d", seat.HandCount, len(known))
			}
		}
		tally.Place(field, known)
		snap.Seats[i] = SeatSnapshot{Hand: known, Tile: seat.Tile, Custody: seat.Custody, Shown: seat.Shown}
	}
	for i, seat := range v.Seats {
		known := snap.Seats[i].Hand
		snap.Seats[i].Hand = slices.Concat(known, tally.Fill("handCount", seat.HandCount-len(known)))
	}
	snap.Draw = tally.Fill("drawCount", v.DrawCount)
	return snap, tally.Close()
}
