package heist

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
// as what a missed crack or a reshuffle implies. A nil rng is dice.New(0).
func (s State) Resample(seat int, rng *dice.RNG) State {
	if s.rules == nil {
		return s
	}
	s.rng = luck.OrFixed(rng).Split() // rng itself might repeat the shuffles of a deal
	seat = turns.Viewer(seat, int(s.players))
	s.redealTools(seat, &s.rng)
	s.redealCodes(seat, &s.rng)
	return s
}

func (s *State) redealTools(viewer int, rng *dice.RNG) {
	deck := &s.rules.tools
	unseen := deck.Without(deck.All(), s.piles.FaceUp())
	for _, skips := range s.skips {
		for range skips {
			unseen = deck.Remove(unseen, Skip)
		}
	}
	var known [maxPlayers]cards.Hand
	if viewer != Spectator {
		known[viewer] = s.hands[viewer]
	}
	deck.Redeal(rng, unseen, s.hands[:s.players], known[:], s.piles.DrawPile())
}

func (s *State) redealCodes(viewer int, rng *dice.RNG) {
	codes, unseen := s.rows.codes[:s.rules.nCodes], s.rules.codes
	for _, c := range codes {
		if c.knownTo(viewer) {
			unseen[c.value]--
		}
	}
	var room [maxCodes]uint8
	pile := room[:0]
	for value, n := range unseen {
		for range n {
			pile = append(pile, uint8(value))
		}
	}
	dice.Shuffle(rng, pile)
	for i, c := range codes {
		if !c.knownTo(viewer) {
			codes[i].value, pile, _ = dice.Draw(pile)
		}
	}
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
		Dial: v.Dial, Turn: v.Turn, Direction: v.Direction,
		Round: v.Round, Discard: v.Discard, Seats: make([]SeatSnapshot, len(v.Seats)), Phase: v.Phase, Turns: v.Turns,
		Barred: v.Barred,
	}
	tools := cards.NewTally(&s.rules.tools)
	tools.Place("hand", v.Hand)
	tools.Place("discard", v.Discard)
	for i, seat := range v.Seats {
		err := placeSkips(&tools, i, seat.Skips)
		if err != nil {
			return snap, err
		}
	}
	for i, seat := range v.Seats {
		hand := v.Hand
		if i != v.Seat {
			hand = tools.Fill("handCount", seat.HandCount)
		} else if seat.HandCount != len(hand) {
			return snap, errs.State(errs.Seat(i, "handCount"), "is %d, and hand has %d", seat.HandCount, len(hand))
		}
		snap.Seats[i] = SeatSnapshot{Hand: hand, Codes: slices.Clone(seat.Codes), Chosen: seat.Chosen, Skips: seat.Skips, Points: seat.Points}
	}
	snap.Draw = tools.Fill("drawCount", v.DrawCount)
	return snap, errs.First(tools.Close(), v.fillInCodes(&snap, s.rules.listCodes()))
}

func (v View) fillInCodes(snap *Snapshot, unseen []int) error {
	var hidden []*Code
	for i, seat := range snap.Seats {
		for slot, c := range seat.Codes {
			known := c.Cracked || i == v.Seat || c.SeenBy.Has(v.Seat)
			at := slices.Index(unseen, c.Value)
			switch {
			case !known && c.Value == Hidden:
				hidden = append(hidden, &seat.Codes[slot])
			case known && at >= 0:
				unseen = slices.Delete(unseen, at, at+1)
			default:
				return errs.State(errs.Seat(i, "codes"), "slot %d cannot show %d to seat %d", slot, c.Value, v.Seat)
			}
		}
	}
	if v.SpareCount < 0 || v.SpareCount != len(unseen)-len(hidden) {
		return errs.State("spareCount", "is %d, and %d codes are in no row", v.SpareCount, len(unseen)-len(hidden))
	}
	for _, c := range hidden {
		c.Value, unseen, _ = dice.Draw(unseen)
	}
	snap.SpareCodes = unseen
	return nil
}
