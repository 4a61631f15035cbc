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
	autoArrest, strict, lateDump bool
	maxTurns, stopTimes          int
	green                        []int // green[gate-1]
	grid, crashed                []int
	cube, turn, turns            int
	draw, discard, table, owe    []string
	seats                        []modelSeat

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

func jumpTile(card string) (int, bool) {
	if tile, ok := strings.CutPrefix(card, "jump-"); ok {
		return number(tile), true
	}
	return 0, false
}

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
	case m.dumped > 0:
		actions = append(m.dumps(), "redraw")
	case m.lastCall && m.lateDump:
		actions = append(m.dumps(), "end")
	case m.lastCall:
		actions = []string{"end"}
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
