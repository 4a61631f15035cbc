package timebreaker

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// restore fills an empty table from a snapshot, and checks every invariant.
func (s *State) restore(snap Snapshot) error {
	s.phase = cmp.Or(snap.Phase, PhaseStart)
	err := errs.First(
		turns.CheckSeats(len(snap.Seats), int(s.players)),
		errs.InRange("phase", int(s.phase), int(PhaseStart), int(PhaseLateDumping)),
		errs.InRange("turn", snap.Turn, 0, int(s.players)-1),
		s.limit.Restore(snap.Turns, s.phase == PhaseOver),
		s.grid.restore(snap.Grid, snap.Crashed),
	)
	if err != nil {
		return err
	}
	s.turn, s.mover = uint8(snap.Turn), uint8(snap.Turn)
	err = errs.First(s.restorePieces(snap), s.restoreCards(snap))
	if err != nil {
		return err
	}
	return errs.First(
		s.restoreEnding(snap),
		s.restoreCounters(snap),
		s.restoreHasDumped(snap.HasDumped),
		s.restoreWindow(snap.Window),
		s.checkPhase(),
	)
}

func (g *grid) restore(tiles, crashed []int) error {
	if len(tiles) != tileCount {
		return errs.State("grid", "has %d tiles; want %d", len(tiles), tileCount)
	}
	left := allTiles
	for cell, tile := range tiles {
		if !left.hasNamed(tile) {
			return errs.State("grid", "tile %d is repeated, or not from 0 to %d", tile, gateCount)
		}
		g.tiles[cell] = uint8(tile)
		left = left.without(uint8(tile))
	}
	if tiles[traCell] != TRA {
		return errs.State("grid", "the middle cell must hold tile 0, the TRA")
	}
	for _, gate := range crashed {
		if !g.open().without(TRA).hasNamed(gate) {
			return errs.State("crashed", "%d is repeated, or not a gate from 1 to %d", gate, gateCount)
		}
		g.crash(uint8(gate))
	}
	return nil
}

func (s *State) restorePieces(snap Snapshot) error {
	if !s.grid.open().hasNamed(snap.Breaker) {
		return errs.State("breaker", "%d is not an open tile", snap.Breaker)
	}
	s.breaker = uint8(snap.Breaker)
	for i, seat := range snap.Seats {
		together := seat.Tile == snap.Breaker
		switch {
		case !s.grid.open().hasNamed(seat.Tile):
			return errs.State(errs.Seat(i, "tile"), "%d is not an open tile", seat.Tile)
		case seat.Custody && !together:
			return errs.State(errs.Seat(i, "custody"), "the pawn is on tile %d and the cube on tile %d", seat.Tile, snap.Breaker)
		case !seat.Custody && together && s.autoArrest:
			return errs.State(errs.Seat(i, "custody"), "with autoArrest, a pawn that is with the cube has custody")
		case seat.Custody:
			s.custody = s.custody.with(uint8(i))
		}
		s.pawns[i] = uint8(seat.Tile)
	}
	return nil
}

func (s *State) restoreCards(snap Snapshot) error {
	deck := &s.rules.deck
	tally := cards.NewTally(deck)
	for i, seat := range snap.Seats {
		s.hands[i] = tally.Place(errs.Seat(i, "hand"), seat.Hand)
	}
	s.owed = tally.Place("owed", snap.Owed)
	tally.Place("table", snap.Table)
	tally.Place("discard", snap.Discard)
	tally.Place("draw", snap.Draw)
	err := tally.Close()
	if err != nil {
		return err
	}
	if deck.Has(s.owed, StopTime) {
		return errs.State("owed", "a Stop Time is kept, never owed")
	}
	for i, seat := range snap.Seats {
		unshown := s.hands[i]
		for _, card := range seat.Shown {
			if !deck.Has(unshown, card) {
				return errs.State(errs.Seat(i, "shown"), "%v is not in the hand", card)
			}
			unshown = deck.Remove(unshown, card)
			s.shown[i] = deck.Add(s.shown[i], card)
		}
	}
	for _, gate := range snap.Crashed {
		s.dumpable = deck.Add(s.dumpable, Jump(gate))
	}
	s.piles = cards.NewPiles(snap.Draw, snap.Discard, snap.Table)
	s.countFaceUpStops()
	return nil
}

func (s *State) restoreEnding(snap Snapshot) error {
	s.surrendered = snap.Surrendered
	over, home := s.phase == PhaseOver, s.breaker == TRA
	switch {
	case home && !over:
		return errs.State("breaker", "the cube on the TRA ends the game, so the phase must be over")
	case s.surrendered && !home:
		return errs.State("surrendered", "the cube is not on the TRA")
	case home && !s.surrendered && !s.custody.has(s.turn):
		return errs.State("surrendered", "must be true, since seat %d did not tow the cube to the TRA", s.turn)
	case over && !home && !s.limit.Reached():
		return errs.State("phase", "is over, but the cube is at large and turns remain")
	}
	return nil
}

func (s *State) restoreCounters(snap Snapshot) error {
	check := func(field string, counting bool, value, most int) error {
		if counting {
			return errs.InRange(field, value, 1, most)
		}
		if value != 0 {
			return errs.State(field, "is %d outside its phase; in phase %v it is 0", value, s.phase)
		}
		return nil
	}
	s.dumped, s.follows = uint8(snap.Dumped), uint8(snap.Follows)
	return errs.First(
		check("dumped", s.phase.dumping(), snap.Dumped, s.piles.DiscardLen()),
		check("follows", s.phase == PhaseFollow, snap.Follows, 2),
	)
}

func (s *State) restoreHasDumped(hasDumped bool) error {
	s.hasDumped = hasDumped
	switch {
	case hasDumped && !s.lateDump:
		return errs.State("hasDumped", "is given only with lateDump")
	case hasDumped && (s.phase == PhaseStart || s.phase == PhaseOver):
		return errs.State("hasDumped", "must be false in phase %v", s.phase)
	case !hasDumped && s.lateDump && (s.phase.dumping() || s.phase == PhaseRedrawn):
		return errs.State("hasDumped", "with lateDump it must be true in phase %v", s.phase)
	}
	return nil
}

func (s *State) restoreWindow(w *Window) error {
	if (w != nil) != (s.phase == PhaseWindow) {
		return errs.State("window", "is given in phase window and in no other")
	}
	if w == nil {
		return nil
	}
	table := s.piles.OnTable()
	stopsOnTable := len(table) - len(slices.DeleteFunc(slices.Clone(table), func(c Card) bool { return c == StopTime }))
	err := errs.First(
		errs.InRange("window.opener", w.Opener, 0, int(s.players)-1),
		errs.InRange("window.asked", w.Asked, 0, int(s.players)-1),
		errs.InRange("window.stops", w.Stops, 0, stopsOnTable),
	)
	if err != nil {
		return err
	}
	steer := w.Play.SteeringCard()
	switch {
	case w.Play.Kind() != ActionPlay || !slices.Contains(table, w.Play.Card()) || steer != 0 && !slices.Contains(table, steer):
		return errs.State("window.play", "%q is not a play of cards that are on the table", w.Play)
	case s.checkTarget(w.Play) != nil:
		return errs.State("window.play", "%v", s.checkTarget(w.Play))
	case w.Stops == 0 && w.Opener != int(s.turn):
		return errs.State("window.opener", "before any stop it is the seat whose turn it is")
	case w.Asked == w.Opener || s.hands[w.Asked] == 0:
		return errs.State("window.asked", "neither the opener nor a seat without cards is asked")
	case s.faceUpStops == s.rules.stopTimes:
		return errs.State("window", "there is none while every Stop Time is face up")
	}
	s.waiting, s.opener, s.stops, s.mover = w.Play, uint8(w.Opener), uint8(w.Stops), uint8(w.Asked)
	return nil
}

func (s *State) checkPhase() error {
	switch {
	case s.phase.beforeAction() && len(s.piles.OnTable()) > 0:
		return errs.State("table", "must be empty in phase %v", s.phase)
	case (s.phase.beforeAction() || s.phase.afterAction()) && s.owed != 0:
		return errs.State("owed", "must be empty in phase %v", s.phase)
	case s.phase == PhaseOwed && s.owed == 0:
		return errs.State("owed", "needs a card in phase owed")
	case s.phase == PhaseLeap && s.hands[s.turn] == 0:
		return errs.State("phase", "is leap, but an empty hand is not asked")
	case s.phase == PhaseArrest && !s.canArrest():
		return errs.State("phase", "is arrest, but seat %d cannot arrest", s.turn)
	case s.phase == PhaseArrest && s.mayDumpLate():
		return errs.State("phase", "is arrest, but seat %d may still dump, which is phase late", s.turn)
	case s.phase == PhaseLate && !s.mayDumpLate():
		return errs.State("phase", "is late, which needs lateDump, a crashed gate, a card in hand and no dump yet")
	case s.phase == PhaseLateDumping && !s.lateDump:
		return errs.State("phase", "is late-dumping, which needs lateDump")
	}
	return nil
}
