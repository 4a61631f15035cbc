package heist_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// model is a naive Heist, written from the rules and not from the engine.
// Cards and actions are their notation, and piles are top first.
type model struct {
	first, maxTurns, rounds             int
	dial, turn, direction, round, turns int
	draw, discard                       []string
	spares                              []int
	seats                               []modelSeat

	played   bool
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

func number(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return n
}

func sorted(cards []string) []string { return slices.Sorted(slices.Values(cards)) }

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
	if m.played {
		actions = append(actions, "end")
	}
	return slices.Compact(sorted(actions))
}

func (m *model) apply(action string) {
	switch words := strings.Fields(action); words[0] {
	case "choose":
		m.seats[m.toChoose[0]].Chosen = number(words[1])
		if m.toChoose = m.toChoose[1:]; len(m.toChoose) == 0 {
			m.then()
		}
	case "play":
		m.play(words[1], words[len(words)-1])
	case "end":
		m.end()
	}
	for seat := range m.seats {
		m.look(seat)
	}
}

func (m *model) look(seat int) {
	for slot := range m.seats[seat].Codes {
		m.seats[seat].Codes[slot].Known[seat] = true
	}
}

// choose has n thieves choose afresh, clockwise from the one whose turn it is.
func (m *model) choose(n int, then func()) {
	for i := range n {
		seat := m.from(m.turn, i)
		if slots := m.seats[seat].uncracked(); len(slots) == 1 {
			m.seats[seat].Chosen = slots[0]
		} else {
			m.seats[seat].Chosen, m.toChoose = -1, append(m.toChoose, seat)
		}
	}
	if m.then = then; len(m.toChoose) == 0 {
		then()
	}
}

func (m *model) beginRound() {
	m.turn = (m.first + m.round) % len(m.seats)
	m.round++
	m.dial, m.direction, m.discard = 0, 1, nil
	m.deal()
	for seat := range m.seats {
		m.seats[seat].Skips = 0
		m.look(seat)
	}
	m.choose(len(m.seats), func() {
		for m.dial == 0 {
			card := m.top()
			m.discard = onTop(m.discard, card)
			if n, err := strconv.Atoi(card); err == nil {
				m.turnDial(n)
			}
		}
	})
}

func (m *model) top() string {
	if len(m.draw) == 0 {
		m.draw = m.future[:min(len(m.discard), len(m.future))]
		if !slices.Equal(sorted(m.draw), sorted(m.discard)) {
			panic(fmt.Sprintf("%v is not a permutation of %v", m.draw, m.discard))
		}
		m.discard = nil
	}
	card := m.draw[0]
	m.draw, m.future = m.draw[1:], m.future[1:]
	return card
}

func (m *model) play(card, target string) {
	m.played, m.me().Hand = true, without(m.me().Hand, card)
	if card != "skip" {
		m.discard = onTop(m.discard, card)
	}
	switch card {
	case "zeroed":
		m.dial = 0
	case "reverse":
		m.direction = -m.direction
	case "skip":
		m.seats[number(target)].Skips++
	case "bamboozled":
		if victim := &m.seats[number(target)]; len(m.spares) > 0 {
			victim.Codes, m.spares = append(victim.Codes, modelCode{Value: m.spares[0]}), m.spares[1:]
		}
	case "alarm":
		for seat, giver := range slices.Clone(m.seats) {
			m.seats[m.from(seat, map[string]int{"left": 1, "right": -1}[target])].Codes = giver.Codes
		}
		m.choose(len(m.seats), func() {})
	default: // a number is its own target
		m.turnDial(number(target))
	}
}

func (m *model) end() {
	me := m.me()
	if m.played = false; me.Codes[me.Chosen].Value != m.dial {
		m.finishTurn()
		return
	}
	me.Codes[me.Chosen].Cracked, me.Chosen = true, -1
	if len(me.uncracked()) > 0 {
		m.choose(1, m.finishTurn)
	} else {
		m.winRound()
	}
}

func (m *model) finishTurn() {
	m.me().Hand = append(m.me().Hand, m.top())
	if m.turns++; m.turns == m.maxTurns {
		m.reason = "max-turns"
		return
	}
	for m.turn = m.from(m.turn, m.direction); m.me().Skips > 0; m.turn = m.from(m.turn, m.direction) {
		m.me().Skips--
		m.discard = onTop(m.discard, "skip")
	}
}

func (m *model) winRound() {
	if m.turns++; m.rounds <= 1 {
		m.reason, m.winners = "cracked", []int{m.turn}
		return
	}
	for _, seat := range m.seats {
		m.me().Points += len(seat.uncracked())
	}
	switch {
	case m.round == m.rounds:
		m.reason = "points"
		for i, seat := range m.seats {
			if !slices.ContainsFunc(m.seats, func(other modelSeat) bool { return other.Points > seat.Points }) {
				m.winners = append(m.winners, i)
			}
		}
	case m.turns == m.maxTurns:
		m.reason = "max-turns"
	default:
		m.beginRound()
	}
}
