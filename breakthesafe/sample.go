package breakthesafe

import (
	"maps"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// Resample deals again all that seat's view omits: the face-down tiles, which
// no seat sees, and the generator. The result owes nothing else to s. A nil
// rng is dice.New(0).
func (s State) Resample(seat int, rng *dice.RNG) State {
	if s.rules == nil {
		return s
	}
	s.rng = luck.OrFixed(rng).Split() // not rng itself, which may be the one that dealt s
	s.tiles.deal(&s.rng)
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
	if v.Display != displayOf(v.RemainingMs) || v.Rank != s.rank() {
		return State{}, errs.State("display", "it and the rank do not follow from the clock")
	}
	return s.Resample(v.Seat, rng), nil
}

// fillIn returns a snapshot that has this view, with the face-down tiles in order.
func (v View) fillIn(s *State) (Snapshot, error) {
	snap := Snapshot{
		Turn: v.Turn, RemainingMs: v.RemainingMs, Roll: v.Roll, Guard: v.Guard, Dog: v.Dog, Rooms: maps.Clone(v.Rooms),
		Phase: v.Phase, Moved: v.Moved, FlippedTrap: v.FlippedTrap, Doubled: v.Doubled, Reversed: v.Reversed,
	}
	for _, seat := range v.Seats {
		snap.Seats = append(snap.Seats, SeatSnapshot(seat))
	}
	b, trapDeck, secretDeck := s.rules.board, allTraps, allSecrets
	traps, secrets := trapDeck[:], secretDeck[:]
	for _, n := range b.secrets {
		t := v.Rooms[b.nodes[n].place]
		if t.Flipped != (t.Trap != 0) || t.Revealed != (t.Secret != 0) {
			return snap, errs.State("rooms."+b.nodes[n].place.String(), "a view names a tile exactly when it is face up")
		}
		traps, _ = take(traps, t.Trap)
		secrets, _ = take(secrets, t.Secret)
	}
	for _, n := range b.secrets {
		t, listed := v.Rooms[b.nodes[n].place]
		if listed {
			if !t.Flipped {
				t.Trap, traps, _ = dice.Draw(traps)
			}
			if !t.Revealed {
				t.Secret, secrets, _ = dice.Draw(secrets)
			}
			snap.Rooms[b.nodes[n].place] = t
		}
	}
	return snap, turns.CheckViewer(v.Seat, len(v.Seats), int(s.players), 0)
}
