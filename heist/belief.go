package heist

import (
	"cmp"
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
	past  *belief.Past[Card]
	codes *belief.Codes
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
	unseen, err := table.unseenCodes(trail.Seat, past.Misses())
	if err != nil {
		return err
	}
	codes, err := cmp.Or(b.codes, new(belief.Codes)).Update(unseen)
	if err != nil {
		return err
	}
	*b = Belief{trail: trail, past: &past, codes: &codes}
	return nil
}

func (b *Belief) pastAfter(entry *Entry, table *State) (belief.Past[Card], error) {
	past := cmp.Or(b.past, new(belief.Past[Card]))
	shown := table.shownTo(entry.View.Seat)
	switch {
	case entry.Undo:
		return past.Undo(shown)
	case tells(entry, EventRoundBegan):
		return past.Then(shown.Opening(), shown)
	case b.trail.Begun():
		return past.Then(b.trail.Table.newsOf(entry), shown)
	}
	news := shown.Opening()
	if table.followsMiss(entry) {
		news.Miss(uint8(entry.Seat), uint8(table.rows.chosen[entry.Seat]), table.dial)
	}
	return past.Then(news, shown)
}

func tells(entry *Entry, kind EventKind) bool {
	return slices.ContainsFunc(entry.Events, func(e Event) bool { return e.Kind == kind })
}

func (s *State) shownTo(viewer int) *belief.Shown[Card] {
	known := make([]cards.Hand, s.players)
	if viewer != Spectator {
		known[viewer] = s.hands[viewer]
	}
	return &belief.Shown[Card]{Deck: &s.rules.tools, Hands: s.hands[:s.players], Known: known, Pile: s.piles.DrawPile(), Hash: belief.Hash(*s)}
}

// newsOf returns what an entry that follows s, within a round, gives away.
func (s *State) newsOf(entry *Entry) belief.News[Card] {
	var news belief.News[Card]
	if entry.Action == End() && !tells(entry, EventCracked) && s.endCouldCrack() {
		news.Miss(s.turn, uint8(s.rows.chosen[s.turn]), s.dial)
	}
	for _, e := range entry.Events {
		switch e.Kind {
		case EventDrew:
			news.Add(belief.Drew, e.Seat, e.For(entry.View.Seat).Card)
		case EventTurnedUp:
			news.Add(belief.TurnedUp, e.Seat, e.Card)
		case EventPlayed:
			news.Add(belief.Lost, e.Seat, e.Card)
		case EventReshuffled: // no action discards before it draws
			news.Reshuffle(s.piles.FaceUp())
		case EventRowsPassed:
			if e.Direction == Left {
				news.PassRows(1, s.players)
			} else {
				news.PassRows(s.players-1, s.players)
			}
		}
	}
	return news
}

// endCouldCrack reports whether end would crack the chosen code, were that what
// the dial shows.
func (s *State) endCouldCrack() bool { return s.phase == PhasePlayed && !s.barred.blocks(s.dial) }

// followsMiss reports whether a first entry, which led to s, was a miss. Under
// MustMove the view no longer tells, since it omits how the turn was played.
func (s *State) followsMiss(entry *Entry) bool {
	if entry.Action != End() || tells(entry, EventCracked) || s.mustMove {
		return false
	}
	return 0 <= entry.Seat && entry.Seat < int(s.players) && s.rows.chosen[entry.Seat] != noChoice
}

// unseenCodes lists the codes that viewer does not know, and checks the others.
func (s *State) unseenCodes(viewer int, misses *belief.Misses) ([]belief.Code, error) {
	var missed [maxCodes]belief.Values
	for seat := range s.players {
		copy(missed[s.rows.start[seat]:s.rows.start[seat+1]], misses[seat][:])
	}
	unseen := make([]belief.Code, 0, s.rules.nCodes)
	for place, c := range s.rows.codes[:s.rules.nCodes] {
		if !c.knownTo(viewer) {
			unseen = append(unseen, belief.Code{Place: uint8(place), StandIn: c.value, Missed: missed[place]})
		} else if missed[place].Has(c.value) {
			return nil, belief.Misfit("a code shows a value that it has missed")
		}
	}
	return unseen, nil
}

// Sample returns a random state that has the latest view and fits all that the
// entries rule out. Every such state can come up. Codes fall with their exact
// odds. Cards are weighed as if a rival picked at random among the copies in its
// hand, and one sample in 64 ignores the weights. In a long game with full hands
// the weights get rougher, and the oldest reshuffles are forgotten.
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
	b.codes.Deal(&s.rng, func(place, value uint8) { s.rows.codes[place].value = value })
	return s, nil
}
