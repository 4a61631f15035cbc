package timebreaker_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// model is a naive Time Breaker, written from the rules and not from the
// engine. Cards and actions are their notation, and piles are top first.
type model struct {
	autoArrest, strict        bool
	maxTurns, stopTimes       int
	green                     []int // green[gate-1]
	grid, crashed             []int
	cube, turn, turns         int
	draw, discard, table, owe []string
	seats                     []modelSeat

	acted, redrawn, leaping, lastCall bool
	dumped, follows                   int
	waiting                           []string // the words after "play", in a window
	stops                             int
	toAsk                             []int
	reason                            string
	winners                           []int

	// The rules leave two orders open, so the model is told them before each action.
	future  []string // the cards that it will draw, and then the draw pile
	grabbed []string // a hand as Desperate Grab discards it
}

type modelSeat struct {
	Hand, Shown []string
	Tile        int
	Custody     bool
}

var (
	ways     = []string{"up", "down", "left", "right"}
	offsets  = map[string][2]int{"up": {-1, 0}, "down": {1, 0}, "left": {0, -1}, "right": {0, 1}}
	moveWays = map[string][]string{"move-h": ways[2:], "move-v": ways[:2], "move-any": ways}
)

func number(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return n
}

func jumpTile(card string) (int, bool) {
	if tile, ok := strings.CutPrefix(card, "jump-"); ok {
		return number(tile), true
	}
	return 0, false
}

func sorted(cards []string) []string { return slices.Sorted(slices.Values(cards)) }

func without(cards []string, card string) []string {
	if i := slices.Index(cards, card); i >= 0 {
		return slices.Delete(slices.Clone(cards), i, i+1)
	}
	return cards
}

func onTop(pile []string, cards ...string) []string { return slices.Concat(cards, pile) }

func count(cards []string, card string) (n int) {
	for _, c := range cards {
		if c == card {
			n++
		}
	}
	return n
}

func mustBePermutation(got, of []string) {
	if !slices.Equal(sorted(got), sorted(of)) {
		panic(fmt.Sprintf("%v is not a permutation of %v", got, of))
	}
}

func (m *model) me() *modelSeat     { return &m.seats[m.turn] }
func (m *model) open(tile int) bool { return !slices.Contains(m.crashed, tile) }
func (m *model) canArrest() bool    { return m.me().Tile == m.cube && !m.me().Custody }

func (m *model) toMove() int {
	switch {
	case m.reason != "":
		return -1
	case m.waiting != nil:
		return m.toAsk[0]
	}
	return m.turn
}

// step returns from itself if the way leads nowhere else.
func (m *model) step(from int, way string) int {
	cell := slices.Index(m.grid, from)
	row, col := cell/5, cell%5
	for {
		row, col = (row+offsets[way][0]+5)%5, (col+offsets[way][1]+5)%5
		if tile := m.grid[row*5+col]; m.open(tile) {
			return tile
		}
	}
}

func (m *model) beside(from int, way string) (int, bool) {
	cell := slices.Index(m.grid, from)
	row, col := cell/5+offsets[way][0], cell%5+offsets[way][1]
	if row < 0 || row > 4 || col < 0 || col > 4 {
		return 0, false
	}
	return m.grid[row*5+col], true
}

func (m *model) adjacentToCube(tile int) bool {
	return tile != m.cube && m.open(tile) && slices.ContainsFunc(ways, func(way string) bool {
		if m.strict {
			touching, ok := m.beside(m.cube, way)
			return ok && touching == tile
		}
		return m.step(m.cube, way) == tile
	})
}

func (m *model) landing(tile int) int {
	if m.open(tile) {
		return tile
	}
	return 0
}

func tilesWhere(card string, ok func(tile int) bool) (plays []string) {
	for tile := range 25 {
		if ok(tile) {
			plays = append(plays, card+" "+strconv.Itoa(tile))
		}
	}
	return plays
}

// travels lists the uses of a Move or a Jump from a tile, and none of any other card.
func (m *model) travels(card string, from int) (plays []string) {
	if tile, ok := jumpTile(card); ok && tile == from {
		return tilesWhere(card, func(to int) bool { return to != from && m.open(to) })
	} else if ok {
		return []string{card}
	}
	for _, way := range moveWays[card] {
		if m.step(from, way) != from {
			plays = append(plays, card+" "+way)
		}
	}
	return plays
}

func (m *model) travel(words []string, from int) int {
	tile, isJump := jumpTile(words[0])
	switch {
	case !isJump:
		return m.step(from, words[1])
	case len(words) == 2:
		return number(words[1])
	}
	return m.landing(tile)
}

func (m *model) plays(card string) (plays []string) {
	switch card {
	case "stop-time":
	case "join-me", "desperate-grab", "double-time", "quantum-leap":
		plays = []string{card}
	case "back-it-up":
		if m.me().Tile != 0 {
			plays = []string{card}
		}
	case "return-to-hq", "tag-along":
		for seat := range m.seats {
			if seat != m.turn || card == "return-to-hq" {
				plays = append(plays, card+" "+strconv.Itoa(seat))
			}
		}
	case "near-yet-far", "shut-and-run":
		plays = tilesWhere(card, m.adjacentToCube)
	case "crash-a-gate":
		plays = tilesWhere(card, func(tile int) bool { return tile != 0 && tile != m.cube && m.open(tile) })
	case "on-the-move":
		plays = []string{card}
		for _, steering := range m.me().Hand {
			plays = append(plays, prefixed(card, m.travels(steering, m.cube))...)
		}
	default:
		plays = m.travels(card, m.me().Tile)
	}
	return plays
}

func prefixed(verb string, rests []string) (actions []string) {
	for _, rest := range rests {
		actions = append(actions, verb+" "+rest)
	}
	return actions
}

func (m *model) arrows() []string {
	if m.me().Tile == 0 {
		return prefixed("follow", ways)
	}
	return []string{"follow"}
}

func (m *model) dumps() (actions []string) {
	for _, card := range m.me().Hand {
		if tile, ok := jumpTile(card); ok && !m.open(tile) && !m.redrawn {
			actions = append(actions, "dump "+card)
		}
	}
	return actions
}

// legal returns the legal actions as a sorted set.
func (m *model) legal() (actions []string) {
	hand := m.me().Hand
	switch {
	case m.reason != "":
		return nil
	case m.waiting != nil && slices.Contains(m.seats[m.toAsk[0]].Hand, "stop-time"):
		return []string{"pass", "stop"}
	case m.waiting != nil:
		return []string{"pass"}
	case m.lastCall:
		actions = []string{"end"}
	case m.dumped > 0:
		actions = append(m.dumps(), "redraw")
	case m.follows > 0:
		actions = m.arrows()
	case m.leaping && count(hand, "stop-time") == len(hand):
		actions = []string{"leap none"}
	case m.leaping:
		actions = without(slices.Compact(sorted(prefixed("leap", hand))), "leap stop-time")
	case m.acted:
		for _, card := range m.owe {
			actions = append(actions, prefixed("play", m.plays(card))...)
			if len(m.plays(card)) == 0 || card == "desperate-grab" {
				actions = append(actions, "decline "+card)
			}
		}
	default:
		actions = append(m.dumps(), m.arrows()...)
		if len(m.draw)+len(m.discard) > 0 {
			actions = append(actions, "wormhole")
		}
		for _, card := range hand {
			actions = append(actions, prefixed("play", m.plays(card))...)
		}
	}
	if m.canArrest() {
		actions = append(actions, "arrest")
	}
	return slices.Compact(sorted(actions))
}

func (m *model) apply(action string) {
	words := strings.Fields(action)
	switch words[0] {
	case "arrest":
		m.me().Custody = true
		if m.lastCall {
			m.endTurn()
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
		if m.leaping = false; words[1] != "none" {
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
		if m.toAsk = m.toAsk[1:]; len(m.toAsk) == 0 {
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
		if m.leaping = len(me.Hand) > 0; !m.leaping {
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
	if m.me().Tile = to; m.me().Custody {
		if m.cube = to; to == 0 {
			m.reason, m.winners = "delivered", []int{m.turn}
		}
	}
}

func (m *model) flee(to int) {
	for seat := range m.seats {
		m.seats[seat].Custody = false
	}
	if m.cube = to; to == 0 {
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
	if m.lastCall = m.canArrest(); !m.lastCall {
		m.endTurn()
	}
}

func (m *model) endTurn() {
	m.discard, m.table = onTop(m.discard, m.table...), nil
	m.acted, m.redrawn, m.lastCall = false, false, false
	if m.turns++; m.turns == m.maxTurns {
		m.reason = "max-turns"
		return
	}
	m.turn = (m.turn + 1) % len(m.seats)
	m.me().Hand = append(m.me().Hand, m.top()...)
}
