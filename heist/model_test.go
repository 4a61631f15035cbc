package heist_test

import (
	"fmt"
	"slices"
	"strconv"
)

// model is a naive Heist, written from the rules and not from the engine.
// Cards and actions are their notation, and piles are top first.
type model struct {
	first, maxTurns, rounds             int
	mustMove, keepChoice                bool
	dial, turn, direction, round, turns int
	draw, discard                       []string
	spares                              []int
	seats                               []modelSeat

	played   []string // this turn's cards
	toChoose []int
	then     func() // what follows the last choice
	reason   string
	winners  []int

	// The model is told the shuffles before each action.
	future []string // the cards that it will draw, and then the draw pile
	deal   func()   // sets the hands, rows, spares and draw pile of a new round
}

type modelSeat struct {
	Hand                  []string
	Codes                 []modelCode
	Chosen, Skips, Points int
}

type modelCode struct {
	Value   int
	Cracked bool
	Known   [6]bool // by seat
}

func without(cards []string, card string) []string {
	i := slices.Index(cards, card)
	return slices.Delete(slices.Clone(cards), i, i+1)
}

func onTop(pile []string, cards ...string) []string { return slices.Concat(cards, pile) }

func (s *modelSeat) uncracked() (slots []int) {
	for slot, code := range s.Codes {
		if !code.Cracked {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (m *model) me() *modelSeat         { return &m.seats[m.turn] }
func (m *model) from(seat, far int) int { return (seat + far + len(m.seats)) % len(m.seats) }
func (m *model) turnDial(amount int)    { m.dial = (m.dial + amount + 10) % 10 }

func (m *model) toMove() int {
	switch {
	case m.reason != "":
		return -1
	case len(m.toChoose) > 0:
		return m.toChoose[0]
	}
	return m.turn
}

// legal returns the legal actions as a sorted set.
func (m *model) legal() (actions []string) {
	if m.reason != "" {
		return nil
	}
	if len(m.toChoose) > 0 {
		for _, slot := range m.seats[m.toChoose[0]].uncracked() {
			actions = append(actions, fmt.Sprint("choose ", slot))
		}
		return sorted(actions)
	}
	for _, card := range m.me().Hand {
		switch card {
		case "wild":
			actions = append(actions, "play wild -2", "play wild -1", "play wild +1", "play wild +2")
		case "alarm":
			actions = append(actions, "play alarm left", "play alarm right")
		case "skip", "bamboozled":
			for seat := range m.seats {
				if seat != m.turn || card == "bamboozled" {
					actions = append(actions, "play "+card+" "+strconv.Itoa(seat))
				}
			}
		default:
			actions = append(actions, "play "+card)
		}
	}
	if len(m.played) > 0 {
		actions = append(actions, "end")
	}
	return slices.Compact(sorted(actions))
}
