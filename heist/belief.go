package heist

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/belief"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/luck"
)

// Belief is what one seat, or a spectator, can tell from all that it has
// watched. It knows that a code which an end did not crack is not what the dial
// showed, wherever the row goes; and that a reshuffle makes a draw pile of the
// discards, leaving every other hidden card in a hand. It takes nothing from
// why a rival chose as it did.
//
// The zero Belief has seen nothing. A copy is a cheap clone that goes its own
// way. Goroutines may call Sample together, but not during Observe.
type Belief struct {
	trail belief.Trail[State]
	past  *belief.Past[State, knowledge]
	codes belief.Codes // of the present only, since it can be large
}

// knowledge is what a belief adds to a view.
type knowledge struct {
	tools  *belief.Cards[Card]
	misses belief.Misses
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
	codes, err := b.codes.Update(table.unseenCodes(trail.Seat, &past.Known.misses))
	if err != nil {
		return err
	}
	*b = Belief{trail: trail, past: past, codes: codes}
	return nil
}

func (b *Belief) pastAfter(entry *Entry, table *State) (*belief.Past[State, knowledge], error) {
	past, viewer := b.past, entry.View.Seat
	switch {
	case entry.Undo:
		earlier, err := past.Undo(*table)
		if earlier != nil || err != nil {
			return earlier, err
		}
		return earlier.Then(*table, table.plainKnowledge(viewer)), nil
	case tells(entry, EventRoundBegan):
		return past.Then(*table, table.plainKnowledge(viewer)), nil
	case past == nil:
		known := table.plainKnowledge(viewer)
		noteFirstMiss(&known.misses, entry, table)
		return past.Then(*table, known), nil
	}
	known := past.Known
	err := followMisses(&known.misses, &past.Table, entry, table)
	if err != nil {
		return nil, err
	}
	known.tools, err = followTools(known.tools, &past.Table, entry, table)
	return past.Then(*table, known), err
}

func tells(entry *Entry, kind EventKind) bool {
	return slices.ContainsFunc(entry.Events, func(e Event) bool { return e.Kind == kind })
}

// plainKnowledge is what viewer knows from its view alone.
func (s *State) plainKnowledge(viewer int) knowledge {
	return knowledge{tools: belief.NewCards(&s.rules.tools, s.hands[:s.players], s.handsSeenBy(viewer), s.piles.DrawPile())}
}

func (s *State) handsSeenBy(viewer int) []cards.Hand {
	seen := make([]cards.Hand, s.players)
	if viewer != Spectator {
		seen[viewer] = s.hands[viewer]
	}
	return seen
}

func followTools(tools *belief.Cards[Card], before *State, entry *Entry, after *State) (*belief.Cards[Card], error) {
	tools = tools.Edit()
	for _, e := range entry.Events {
		switch e.Kind {
		case EventDrew:
			tools.Draw(e.Seat, e.For(entry.View.Seat).Card)
		case EventTurnedUp:
			tools.TurnUp(e.Card)
		case EventPlayed:
			tools.Lose(e.Seat, e.Card)
		case EventReshuffled: // no action discards before it draws
			tools.Reshuffle(belief.HandOf(&before.rules.tools, before.piles.FaceUp()))
		}
	}
	return tools, tools.Settle(after.hands[:after.players], after.handsSeenBy(entry.View.Seat), after.piles.DrawPile())
}

// followMisses takes in an entry within a round.
func followMisses(m *belief.Misses, before *State, entry *Entry, after *State) error {
	if entry.Action == End() && !tells(entry, EventCracked) && before.endCouldCrack() {
		m.Note(before.turn, uint8(before.rows.chosen[before.turn]), before.dial)
	}
	for _, e := range entry.Events {
		switch {
		case e.Kind == EventRowsPassed && e.Direction == Left:
			m.Pass(1, after.players)
		case e.Kind == EventRowsPassed:
			m.Pass(after.players-1, after.players)
		}
	}
	for seat := range after.players {
		for slot, c := range after.rows.of(seat) {
			if c.knownTo(entry.View.Seat) && m[seat][slot].Has(c.value) {
				return belief.Misfit("a code shows a value that it has missed")
			}
		}
	}
	return nil
}

// noteFirstMiss takes in the miss of a first entry. Under MustMove that proves
// nothing, since the view no longer tells how the turn was played.
func noteFirstMiss(m *belief.Misses, entry *Entry, after *State) {
	if entry.Action != End() || tells(entry, EventCracked) || after.mustMove {
		return
	}
	if 0 <= entry.Seat && entry.Seat < int(after.players) && after.rows.chosen[entry.Seat] != noChoice {
		m.Note(uint8(entry.Seat), uint8(after.rows.chosen[entry.Seat]), after.dial)
	}
}

// endCouldCrack reports whether end would crack the chosen code, were that what
// the dial shows.
func (s *State) endCouldCrack() bool { return s.phase == PhasePlayed && !s.barred.blocks(s.dial) }

func (s *State) unseenCodes(viewer int, m *belief.Misses) []belief.Code {
	var byPlace [maxCodes]belief.Values
	for seat := range s.players {
		copy(byPlace[s.rows.start[seat]:s.rows.start[seat+1]], m[seat][:])
	}
	unseen := make([]belief.Code, 0, s.rules.nCodes)
	for place, c := range s.rows.codes[:s.rules.nCodes] {
		if !c.knownTo(viewer) {
			unseen = append(unseen, belief.Code{Place: uint8(place), StandIn: c.value, Missed: byPlace[place]})
		}
	}
	return unseen
}

// Sample returns a random state that has the latest view and fits all that the
// entries rule out. Every such state can come up. Codes fall with their exact
// odds; docs/solving.md gives the weighting of the cards and its limits. It
// allocates nothing, and fails only before the first entry. A nil rng is
// dice.New(0).
func (b Belief) Sample(rng *dice.RNG) (State, error) {
	if b.past == nil {
		return State{}, belief.ErrNothingSeen
	}
	s := b.past.Table
	s.rng = luck.OrFixed(rng).Split()
	b.past.Known.tools.Deal(&s.rng, s.hands[:s.players], s.piles.DrawPile())
	b.codes.Deal(&s.rng, func(place, value uint8) { s.rows.codes[place].value = value })
	return s, nil
}
