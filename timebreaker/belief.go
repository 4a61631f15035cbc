package timebreaker

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/belief"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Belief is what one seat, or a spectator, can tell from all that it has
// watched. It knows that a reshuffle makes a draw pile of the discards, leaving
// every other hidden card in a hand; and that who says "leap none" holds only
// Stop Times. It takes nothing from why a rival chose as it did, so a pass says
// nothing.
//
// The zero Belief has seen nothing. A copy is a cheap clone that goes its own
// way. Goroutines may call Sample together, but not during Observe.
type Belief struct {
	trail belief.Trail[State]
	past  *belief.Past[State, *belief.Cards[Card]]
}

// Observe takes in the seat's next entry. Any entry may be the first. After an
// undo the belief is what it was at that earlier position, or knows just the
// view if it never saw that position. An entry that is out of order, or cannot
// follow the others, gives an error that matches [ErrInvalidState] and leaves
// the belief unchanged.
func (b *Belief) Observe(entry Entry) error {
	table, err := entry.View.Sample(nil)
	if err != nil {
		return err
	}
	empty, _ := entry.View.Config.emptyTable() // Sample has checked it
	trail, err := belief.Follow(&b.trail, &entry, belief.Sight[State]{Seat: entry.View.Seat, Table: table, Empty: empty})
	if err != nil {
		return err
	}
	past, err := b.pastAfter(&entry, &table)
	if err != nil {
		return err
	}
	*b = Belief{trail: trail, past: past}
	return nil
}

func (b *Belief) pastAfter(entry *Entry, table *State) (*belief.Past[State, *belief.Cards[Card]], error) {
	past := b.past
	if entry.Undo {
		earlier, err := past.Undo(*table)
		if earlier != nil || err != nil {
			return earlier, err
		}
		past = nil
	}
	hands, seen := table.hands[:table.players], table.handsSeenBy(entry.View.Seat)
	var known *belief.Cards[Card]
	if past == nil {
		known = belief.NewCards(&table.rules.deck, hands, seen, table.piles.DrawPile()).Edit()
		if entry.Action == LeapNone() {
			known.HoldsOnly(entry.Seat, StopTime)
		}
	} else {
		known = past.Known.Edit()
		past.Table.tellCards(known, entry)
	}
	return past.Then(*table, known), known.Settle(hands, seen, table.piles.DrawPile())
}

func (s *State) handsSeenBy(viewer int) []cards.Hand {
	seen := slices.Clone(s.shown[:s.players])
	if viewer != Spectator {
		seen[viewer] = s.hands[viewer]
	}
	return seen
}

// tellCards tells known where the cards went in an entry that follows s.
func (s *State) tellCards(known *belief.Cards[Card], entry *Entry) {
	// One action can discard and then reshuffle, so the discards are followed too.
	deck := &s.rules.deck
	discards, onTable := belief.HandOf(deck, s.piles.ListDiscard()), belief.HandOf(deck, s.piles.OnTable())
	lay := func(seat int, card Card) {
		known.Lose(seat, card)
		onTable = deck.Add(onTable, card)
	}
	for _, e := range entry.Events {
		switch e.Kind {
		case EventDrew:
			known.Draw(e.Seat, e.For(entry.View.Seat).Card)
		case EventTurnedUp:
			known.TurnUp(e.Card)
		case EventKept:
			known.Draw(e.Seat, e.Card)
		case EventSetOut:
			known.Lose(e.Seat, e.Card)
		case EventSetOutNone:
			known.HoldsOnly(e.Seat, StopTime)
		case EventPlayed:
			if s.phase == PhaseOwed {
				onTable = deck.Add(onTable, e.Card)
			} else {
				lay(e.Seat, e.Card)
			}
			if e.Action.SteeringCard() != 0 {
				lay(e.Seat, e.Action.SteeringCard())
			}
		case EventStopped:
			lay(e.Seat, StopTime)
		case EventDeclined:
			onTable = deck.Add(onTable, e.Card)
		case EventReturned:
			known.Keep(e.Seat, e.Card)
			onTable = deck.Remove(onTable, e.Card)
		case EventDumped, EventDiscarded:
			known.Lose(e.Seat, e.Card)
			discards = deck.Add(discards, e.Card)
		case EventTurnEnded:
			discards, onTable = belief.HandOf(deck, deck.Append(deck.List(discards), onTable)), 0
		case EventReshuffled:
			known.Reshuffle(discards)
			discards = 0
		}
	}
}

// Sample returns a random state that has the latest view and fits all that the
// entries rule out. Every such state can come up; docs/solving.md gives the
// weighting and its limits. It allocates nothing, and fails only before the
// first entry. A nil rng is dice.New(0).
func (b Belief) Sample(rng *dice.RNG) (State, error) {
	if b.past == nil {
		return State{}, belief.ErrNothingSeen
	}
	s := b.past.Table
	s.rng = luck.OrFixed(rng).Split()
	b.past.Known.Deal(&s.rng, s.hands[:s.players], s.piles.DrawPile())
	return s, nil
}
