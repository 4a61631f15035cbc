package timebreaker_test

import (
	"slices"
	"strings"
)

// apply carries out a legal action.
func (m *model) apply(action string) {
	words := strings.Fields(action)
	switch words[0] {
	case "arrest":
		m.me().Custody = true
		if m.lastCall && m.dumped == 0 {
			m.carryOn()
		}
	case "end":
		m.endTurn()
	case "dump":
		m.me().give(words[1])
		m.discard = onTop(m.discard, words[1])
		m.dumped++
	case "redraw":
		for ; m.dumped > 0; m.dumped-- {
			m.me().Hand = append(m.me().Hand, m.top()...)
		}
		m.redrawn = true
		if m.acted {
			m.carryOn()
		}
	case "follow":
		m.acted, m.follows = true, max(m.follows-1, 0)
		if len(words) == 2 {
			tile, _ := m.beside(0, words[1])
			m.moveSelf(m.landing(tile))
		} else {
			m.moveSelf(m.landing(m.green[m.me().Tile-1]))
		}
		m.carryOn()
	case "wormhole":
		m.acted = true
		m.turnUp()
		m.carryOn()
	case "leap":
		m.leaping = false
		if words[1] != "none" {
			m.me().give(words[1])
			m.owe = append(m.owe, words[1])
		}
		m.turnUp()
		m.carryOn()
	case "decline":
		m.owe, m.table = without(m.owe, words[1]), onTop(m.table, words[1])
		m.carryOn()
	case "play":
		m.play(words[1:])
	case "stop":
		seat := m.toAsk[0]
		m.seats[seat].give("stop-time")
		m.table = onTop(m.table, "stop-time")
		m.stops++
		m.openWindow(seat)
	case "pass":
		m.toAsk = m.toAsk[1:]
		if len(m.toAsk) == 0 {
			m.closeWindow()
		}
	}
}

func (s *modelSeat) give(card string) {
	s.Hand, s.Shown = without(s.Hand, card), without(s.Shown, card)
}

func (s *modelSeat) showAndKeep(card string) {
	s.Hand, s.Shown = append(s.Hand, card), append(s.Shown, card)
}

// top draws one card, or none.
func (m *model) top() []string {
	if len(m.draw) == 0 {
		m.draw = m.future[:min(len(m.discard), len(m.future))]
		mustBePermutation(m.draw, m.discard)
		m.discard = nil
	}
	if len(m.draw) == 0 {
		return nil
	}
	card := m.draw[0]
	m.draw, m.future = m.draw[1:], m.future[1:]
	return []string{card}
}

func (m *model) turnUp() {
	for _, card := range m.top() {
		if card == "stop-time" {
			m.me().showAndKeep(card)
		} else {
			m.owe = append(m.owe, card)
		}
	}
}

func steered(words []string) bool { return words[0] == "on-the-move" && len(words) > 1 }

func (m *model) play(words []string) {
	if m.acted {
		m.owe = without(m.owe, words[0])
	} else {
		m.me().give(words[0])
	}
	m.table = onTop(m.table, words[0])
	if steered(words) {
		m.me().give(words[1])
		m.table = onTop(m.table, words[1])
	}
	m.acted, m.waiting, m.stops = true, words, 0
	m.openWindow(m.turn)
}

func (m *model) openWindow(opener int) {
	m.toAsk = nil
	for i := 1; i < len(m.seats); i++ {
		if seat := (opener + i) % len(m.seats); len(m.seats[seat].Hand) > 0 {
			m.toAsk = append(m.toAsk, seat)
		}
	}
	if len(m.toAsk) == 0 || count(m.table, "stop-time")+count(m.discard, "stop-time") == m.stopTimes {
		m.closeWindow()
	}
}

func (m *model) closeWindow() {
	words := m.waiting
	m.waiting = nil
	if m.stops%2 == 0 {
		m.work(words)
	} else if steered(words) {
		m.table = without(m.table, words[1])
		m.me().showAndKeep(words[1])
	}
	m.carryOn()
}

func (m *model) work(words []string) {
	switch me := m.me(); words[0] {
	case "return-to-hq":
		if seat := number(words[1]); seat == m.turn {
			m.moveSelf(0)
		} else {
			m.seats[seat].Tile = 0
		}
	case "join-me":
		for seat := range m.seats {
			m.seats[seat].Tile = me.Tile
		}
	case "tag-along":
		m.moveSelf(m.seats[number(words[1])].Tile)
	case "desperate-grab":
		mustBePermutation(m.grabbed, me.Hand)
		for _, card := range m.grabbed {
			me.give(card)
			m.discard = onTop(m.discard, card)
		}
		m.moveSelf(m.cube)
	case "near-yet-far":
		m.moveSelf(number(words[1]))
	case "back-it-up":
		m.moveSelf(m.landing(slices.Index(m.green, me.Tile) + 1))
	case "double-time":
		m.follows = 2
	case "quantum-leap":
		m.leaping = len(me.Hand) > 0
		if !m.leaping {
			m.turnUp()
		}
	case "crash-a-gate":
		m.crash(number(words[1]))
	case "shut-and-run":
		left := m.cube
		m.flee(number(words[1]))
		m.crash(left)
	case "on-the-move":
		if steered(words) {
			m.flee(m.travel(words[1:], m.cube))
		} else {
			m.flee(m.landing(m.green[m.cube-1]))
		}
	default:
		m.moveSelf(m.travel(words, me.Tile))
	}
}

func (m *model) moveSelf(to int) {
	m.me().Tile = to
	if m.me().Custody {
		m.cube = to
		if to == 0 {
			m.reason, m.winners = "delivered", []int{m.turn}
		}
	}
}

func (m *model) flee(to int) {
	for seat := range m.seats {
		m.seats[seat].Custody = false
	}
	m.cube = to
	if to == 0 {
		m.reason = "surrender"
	}
}

func (m *model) crash(gate int) {
	m.crashed = append(m.crashed, gate)
	for seat := range m.seats {
		m.seats[seat].Tile = m.landing(m.seats[seat].Tile)
	}
}

// carryOn settles custody, and ends the action unless a part of it is left.
func (m *model) carryOn() {
	for i, seat := range m.seats {
		m.seats[i].Custody = seat.Tile == m.cube && (seat.Custody || m.autoArrest)
	}
	if m.reason != "" || m.follows > 0 || m.leaping || len(m.owe) > 0 {
		return
	}
	doneDumping := !m.lateDump || m.redrawn || len(m.me().Hand) == 0 || len(m.crashed) == 0
	m.lastCall = m.canArrest() || !doneDumping
	if !m.lastCall {
		m.endTurn()
	}
}

func (m *model) endTurn() {
	m.discard, m.table = onTop(m.discard, m.table...), nil
	m.acted, m.redrawn, m.lastCall = false, false, false
	m.turns++
	if m.turns == m.maxTurns {
		m.reason = "max-turns"
		return
	}
	m.turn = (m.turn + 1) % len(m.seats)
	m.me().Hand = append(m.me().Hand, m.top()...)
}
