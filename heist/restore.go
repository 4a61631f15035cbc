package heist

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// restore fills an empty table from a snapshot, and checks every invariant.
func (s *State) restore(snap Snapshot) error {
	s.phase = cmp.Or(snap.Phase, PhaseStart)
	err := errs.First(
		turns.CheckSeats(len(snap.Seats), int(s.players)),
		errs.InRange("phase", int(s.phase), int(PhaseStart), int(PhaseOver)),
		errs.InRange("dial", snap.Dial, 0, dialSize-1),
		errs.InRange("turn", snap.Turn, 0, int(s.players)-1),
		errs.InRange("round", snap.Round, 1, int(s.rounds)),
		s.limit.Restore(snap.Turns, s.phase == PhaseOver),
	)
	if err != nil {
		return err
	}
	if snap.Direction != Left && snap.Direction != Right {
		return errs.State("direction", "is %d; want 1 or -1", snap.Direction)
	}
	s.dial, s.turn, s.direction, s.round = uint8(snap.Dial), uint8(snap.Turn), snap.Direction, uint16(snap.Round)
	err = errs.First(s.restoreTools(snap), s.restoreCodes(snap))
	if err != nil {
		return err
	}
	for seat := range s.players {
		err := s.restoreSeat(seat, snap.Seats[seat])
		if err != nil {
			return err
		}
	}
	s.mover, _ = s.nextChooser()
	return errs.First(s.checkPhase(), s.restoreBar(snap.Barred))
}

func (s *State) restoreTools(snap Snapshot) error {
	tools := cards.NewTally(&s.rules.tools)
	for i, seat := range snap.Seats {
		s.hands[i] = tools.Place(errs.Seat(i, "hand"), seat.Hand)
		err := placeSkips(&tools, i, seat.Skips)
		if err != nil {
			return err
		}
		s.skips[i] = uint8(seat.Skips)
	}
	tools.Place("discard", snap.Discard)
	tools.Place("draw", snap.Draw)
	err := tools.Close()
	if err != nil {
		return err
	}
	s.piles = cards.NewPiles(snap.Draw, snap.Discard, nil)
	return nil
}

func placeSkips(tools *cards.Tally[Card], seat, skips int) error {
	field := errs.Seat(seat, "skips")
	err := errs.InRange(field, skips, 0, cards.Capacity)
	if err != nil {
		return err
	}
	tools.Place(field, slices.Repeat([]Card{Skip}, skips))
	return nil
}

func (s *State) restoreCodes(snap Snapshot) error {
	left, placed := s.rules.codes, uint8(0)
	place := func(field string, value int) error {
		if value < 0 || value >= dialSize || left[value] == 0 {
			return errs.State(field, "one code %d more than the deck has", value)
		}
		left[value]--
		s.rows.codes[placed] = code{value: uint8(value)}
		placed++
		return nil
	}
	for i, seat := range snap.Seats {
		field := errs.Seat(i, "codes")
		if len(seat.Codes) == 0 {
			return errs.State(field, "a row has at least one code")
		}
		for slot, c := range seat.Codes {
			if !s.allSeated(c.SeenBy) {
				return errs.State(field, "slot %d is seenBy a seat that is not in the game", slot)
			}
			err := place(field, c.Value)
			if err != nil {
				return err
			}
			s.rows.codes[placed-1].restoreMarks(c, uint8(i))
		}
		s.rows.start[i+1] = placed
	}
	for _, value := range snap.SpareCodes {
		err := place("spareCodes", value)
		if err != nil {
			return err
		}
	}
	value := slices.IndexFunc(left[:], func(n uint8) bool { return n > 0 })
	if value >= 0 {
		return errs.State("spareCodes", "a code %d is neither here nor in a row", value)
	}
	return nil
}

func (s *State) allSeated(seats heistgames.Seats) bool { return seats>>s.players == 0 }

func (c *code) restoreMarks(from Code, holder uint8) {
	c.marks = uint8(from.SeenBy)
	c.showTo(holder)
	if from.Cracked {
		c.crack()
	}
}

func (s *State) restoreSeat(seat uint8, from SeatSnapshot) error {
	fewest, most := 1, int(s.handSize)
	roundWon := s.phase == PhaseOver && seat == s.turn && s.rows.uncracked(seat) == 0
	switch {
	case s.phase == PhaseSetup:
		fewest = most
	case roundWon, seat == s.turn && s.phase != PhaseStart && s.phase != PhaseOver:
		fewest, most = 0, most-1
	}
	n := len(from.Hand)
	if n < fewest || n > most {
		return errs.State(errs.Seat(int(seat), "hand"), "has %d cards; in phase %v it has %d to %d", n, s.phase, fewest, most)
	}
	if s.rows.uncracked(seat) == 0 && !roundWon {
		return errs.State(errs.Seat(int(seat), "codes"), "all are cracked, which ends the round at once")
	}
	// The bound grows with every win, so what is accepted here can be saved again later.
	wins := int(s.round)
	if roundWon {
		wins++
	}
	err := errs.InRange(errs.Seat(int(seat), "points"), from.Points, 0, wins*maxPoints(s.rounds))
	if err != nil {
		return err
	}
	s.points[seat] = uint16(from.Points)
	problem := s.choiceProblem(seat, from.Chosen)
	if problem != "" {
		return errs.State(errs.Seat(int(seat), "chosen"), "is %d, but %s", from.Chosen, problem)
	}
	s.rows.chosen[seat] = int8(from.Chosen)
	return nil
}

// maxPoints bounds what one round scores.
func maxPoints(rounds uint16) int {
	if rounds == 1 {
		return 0
	}
	return maxCodes
}

func (s *State) choiceProblem(seat uint8, slot int) string {
	row, uncracked := s.rows.of(seat), s.rows.uncracked(seat)
	mayWait := s.phase == PhaseSetup || s.phase == PhaseAlarm || s.phase == PhaseCracked && seat == s.turn
	switch {
	case slot == noChoice && uncracked == 0:
	case slot == noChoice && !mayWait:
		return "in phase " + s.phase.String() + " this thief must have chosen"
	case slot == noChoice && uncracked == 1:
		return "a row's only uncracked code is always chosen"
	case slot == noChoice:
	case slot < 0 || slot >= len(row):
		return "the row has no such slot"
	case row[slot].cracked():
		return "that code is cracked"
	}
	return ""
}

func (s *State) checkPhase() error {
	_, waiting := s.nextChooser()
	switch {
	case s.phase == PhaseOver:
		won := s.rows.uncracked(s.turn) == 0 && s.round == s.rounds
		if !won && !s.limit.Reached() {
			return errs.State("phase", "is over, but nobody has won and turns remain")
		}
	case s.phase == PhaseAlarm && s.keepChoice:
		return errs.State("phase", "is alarm, but with keepChoice nobody is asked")
	case s.phase.choosing() && !waiting:
		return errs.State("phase", "is %v, but every thief has chosen; leave it out for the start of a turn", s.phase)
	case s.phase == PhaseSetup && (s.dial != 0 || s.piles.DiscardLen() > 0 || s.skips != [maxPlayers]uint8{}):
		return errs.State("phase", "in setup the dial is 0, and there are no discards or skips")
	}
	return nil
}
