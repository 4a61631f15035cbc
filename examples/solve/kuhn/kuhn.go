// Package kuhn is Kuhn poker, with just the methods that package tree uses.
//
// Two players each stake a chip and get one of three cards. Each in turn may
// pass or bet a second chip. Who passes after a bet folds; otherwise the higher
// card takes the pot. With best play the first player loses 1/18 of a chip a hand.
package kuhn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// Config has no options.
type Config struct{}

// Action is Pass or Bet.
type Action string

// The two actions.
const (
	Pass Action = "pass"
	Bet  Action = "bet"
)

// State is one hand.
type State struct {
	cards [2]string
	moves string // a "p" for each pass and a "b" for each bet
}

// Event says that a seat holds a card. Actions need none, since all see them.
type Event struct {
	Seat  int
	Card  string // "" if hidden
	Shown bool   // to both players, at a showdown
}

// For hides the card from others until it is shown.
func (e Event) For(seat int) Event {
	if seat != e.Seat && !e.Shown {
		e.Card = ""
	}
	return e
}

func (e Event) String() string { return fmt.Sprintf("Seat %d holds %q.", e.Seat, e.Card) }

var ranks = []string{"jack", "queen", "king"}

// Deal asks dealer for each player's card. With no dealer, the seed decides.
func Deal(_ Config, seed uint64, dealer heistgames.Dealer) (State, []Event, error) {
	if dealer == nil {
		rng := dice.New(seed)
		dealer = func(d heistgames.Draw) (int, error) { return rng.IntN(len(d.Options)), nil }
	}
	var s State
	var events []Event
	left := slices.Clone(ranks)
	for seat := range s.cards {
		draw := heistgames.Draw{What: "card", Seat: seat}
		for _, card := range left {
			draw.Options = append(draw.Options, heistgames.Option{Name: card, Odds: 1 / float64(len(left))})
		}
		choice, err := dealer(draw)
		if err != nil {
			return State{}, nil, err
		}
		if choice < 0 || choice >= len(left) {
			return State{}, nil, fmt.Errorf("the dealer chose option %d of %d", choice, len(left))
		}
		s.cards[seat] = left[choice]
		left = slices.Delete(left, choice, choice+1)
		events = append(events, Event{Seat: seat, Card: s.cards[seat]})
	}
	return s, events, nil
}

// Players returns 2.
func (s State) Players() int { return 2 }

// ToMove returns the seat that decides, or -1 once the hand is over.
func (s State) ToMove() int {
	if len(s.moves) < 2 || s.moves == "pb" {
		return len(s.moves) % 2
	}
	return -1
}

// View returns the moves so far and the cards that seat can see.
func (s State) View(seat int) string {
	shown := s.ToMove() < 0 && !s.folded()
	return fmt.Sprint(s.moves, Event{0, s.cards[0], shown}.For(seat), Event{1, s.cards[1], shown}.For(seat))
}

// AppendLegal appends the mover's actions.
func (s State) AppendLegal(dst []Action) []Action {
	if s.ToMove() < 0 {
		return dst
	}
	return append(dst, Pass, Bet)
}

// ApplyWith returns the state after a. No card is drawn after the deal.
func (s State) ApplyWith(a Action, _ heistgames.Dealer) (State, []Event, error) {
	if !slices.Contains(s.AppendLegal(nil), a) {
		return s, nil, fmt.Errorf("%w: %q", heistgames.ErrIllegalAction, a)
	}
	s.moves += string(a[:1])
	if s.ToMove() >= 0 || s.folded() {
		return s, nil, nil
	}
	return s, []Event{{0, s.cards[0], true}, {1, s.cards[1], true}}, nil
}

func (s State) folded() bool { return strings.HasSuffix(s.moves, "bp") }

// Score returns the chips that seat takes from its rival.
func (s State) Score(seat int) float64 {
	switch {
	case s.ToMove() >= 0 || seat != s.winner():
		return 0
	case strings.HasSuffix(s.moves, "bb"):
		return 2
	}
	return 1
}

func (s State) winner() int {
	switch {
	case s.folded():
		return len(s.moves) % 2
	case slices.Index(ranks, s.cards[0]) > slices.Index(ranks, s.cards[1]):
		return 0
	}
	return 1
}
