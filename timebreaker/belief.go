package timebreaker

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/belief"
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
	past  *belief.Past[Card]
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
	*b = Belief{trail: trail, past: &past}
	return nil
}

func (b *Belief) pastAfter(entry *Entry, table *State) (belief.Past[Card], error) {
	past := cmp.Or(b.past, new(belief.Past[Card]))
	shown := table.shownTo(entry.View.Seat)
	switch {
	case entry.Undo:
		return past.Undo(shown)
	case b.trail.Begun():
		return past.Then(b.trail.Table.newsOf(entry), shown)
	}
	news := shown.Opening()
	if entry.Action == LeapNone() {
		news.Add(belief.HoldsOnly, entry.Seat, StopTime)
	}
	return past.Then(news, shown)
}

func (s *State) shownTo(viewer int) *belief.Shown[Card] {
	known := slices.Clone(s.shown[:s.players])
	if viewer != Spectator {
		known[viewer] = s.hands[viewer]
	}
	return &belief.Shown[Card]{Deck: &s.rules.deck, Hands: s.hands[:s.players], Known: known, Pile: s.piles.DrawPile(), Hash: belief.Hash(*s)}
}

// newsOf returns where the cards went in an entry that follows s.
func (s *State) newsOf(entry *Entry) belief.News[Card] {
	var news belief.News[Card]
	// One action can discard and then reshuffle, so the discards are followed too.
	discards, onTable := s.piles.ListDiscard(), s.piles.ListTable()
	lay := func(seat int, card Card) {
		news.Add(belief.Lost, seat, card)
		onTable = append(onTable, card)
	}
	for _, e := range entry.Events {
		switch e.Kind {
		case EventDrew:
			news.Add(belief.Drew, e.Seat, e.For(entry.View.Seat).Card)
		case EventTurnedUp:
			news.Add(belief.TurnedUp, e.Seat, e.Card)
		case EventKept:
			news.Add(belief.Drew, e.Seat, e.Card)
		case EventSetOut:
			news.Add(belief.Lost, e.Seat, e.Card)
		case EventSetOutNone:
			news.Add(belief.HoldsOnly, e.Seat, StopTime)
		case EventPlayed:
			if s.phase == PhaseOwed {
				onTable = append(onTable, e.Card)
			} else {
				lay(e.Seat, e.Card)
			}
			if e.Action.SteeringCard() != 0 {
				lay(e.Seat, e.Action.SteeringCard())
			}
		case EventStopped:
			lay(e.Seat, StopTime)
		case EventDeclined:
			onTable = append(onTable, e.Card)
		case EventReturned:
			news.Add(belief.Kept, e.Seat, e.Card)
			if at := slices.Index(onTable, e.Card); at >= 0 {
				onTable = slices.Delete(onTable, at, at+1)
			}
		case EventDumped, EventDiscarded:
			news.Add(belief.Lost, e.Seat, e.Card)
			discards = append(discards, e.Card)
		case EventTurnEnded:
			discards, onTable = append(discards, onTable...), nil
		case EventReshuffled:
			news.Reshuffle(discards)
			discards = nil
		}
	}
	return news
}

// Sample returns a random state that has the latest view and fits all that the
// entries rule out. Every such state can come up. Cards are weighed as if a
// rival picked at random among the copies in its hand, and one sample in 64
// ignores the weights. In a long game with full hands the weights get rougher,
// and the oldest reshuffles are forgotten.
//
// It allocates nothing, and fails only before the first entry. A nil rng is
// dice.New(0).
func (b Belief) Sample(rng *dice.RNG) (State, error) {
	if !b.trail.Begun() {
		return State{}, belief.ErrNothingSeen
	}
	s := b.trail.Table
	s.rng = luck.OrFixed(rng).Split()
	b.past.Deal(&s.rng, s.hands[:s.players], s.piles.DrawPile())
	return s, nil
}
