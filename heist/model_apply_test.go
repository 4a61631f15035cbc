package heist_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// apply carries out a legal action.
func (m *model) apply(action string) {
	switch words := strings.Fields(action); words[0] {
	case "choose":
		m.seats[m.toChoose[0]].Chosen = number(words[1])
		m.toChoose = m.toChoose[1:]
		if len(m.toChoose) == 0 {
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
	m.then = then
	if len(m.toChoose) == 0 {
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
	m.played, m.me().Hand = append(m.played, card), without(m.me().Hand, card)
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
			taker := &m.seats[m.from(seat, map[string]int{"left": 1, "right": -1}[target])]
			taker.Codes, taker.Chosen = giver.Codes, giver.Chosen
		}
		if !m.keepChoice {
			m.choose(len(m.seats), func() {})
		}
	default: // a number is its own target
		m.turnDial(number(target))
	}
}

// cancelOut reports whether cards are all numbers other than 0, which together
// leave the dial where it was.
func cancelOut(cards []string) bool {
	sum := 0
	for _, card := range cards {
		n, err := strconv.Atoi(card)
		if err != nil || n == 0 {
			return false
		}
		sum += n
	}
	return sum%10 == 0
}

func (m *model) end() {
	me, barred := m.me(), m.mustMove && cancelOut(m.played)
	m.played = nil
	if me.Codes[me.Chosen].Value != m.dial || barred {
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
	m.turns++
	if m.turns == m.maxTurns {
		m.reason = "max-turns"
		return
	}
	for m.turn = m.from(m.turn, m.direction); m.me().Skips > 0; m.turn = m.from(m.turn, m.direction) {
		m.me().Skips--
		m.discard = onTop(m.discard, "skip")
	}
}

func (m *model) winRound() {
	m.turns++
	if m.rounds <= 1 {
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
