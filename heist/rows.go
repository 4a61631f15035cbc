package heist

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// code is a Code Card in a row or among the spares.
type code struct {
	value uint8
	marks uint8 // crackedMark, or else a bit for each seat that has held it
}

const crackedMark = 1 << 7

func (c code) cracked() bool { return c.marks == crackedMark }

func (c code) knownTo(seat int) bool { return sightOf(seat).sees(c) }

// valueFor returns the value as viewer sees it.
func (c code) valueFor(viewer int) int {
	if !c.knownTo(viewer) {
		return Hidden
	}
	return int(c.value)
}

// seenBy returns the seats other than its holder that know an uncracked code.
func (c code) seenBy(holder uint8) heistgames.Seats {
	return heistgames.Seats(c.marks &^ crackedMark &^ (1 << holder))
}

func (c *code) showTo(seat uint8) { c.marks |= 1 << seat }

func (c *code) crack() { c.marks = crackedMark }

// sight is the marks that let one viewer see a code.
type sight uint8

func sightOf(viewer int) sight {
	if viewer == Spectator {
		return crackedMark
	}
	return crackedMark | 1<<viewer
}

func (s sight) sees(c code) bool { return c.marks&uint8(s) != 0 }

// noChoice is the chosen slot of a thief who is aiming at nothing.
const noChoice = -1

// rows holds every Code Card: the rows in seat order, then the spares, top first.
type rows struct {
	codes  [maxCodes]code
	start  [maxPlayers + 1]uint8 // where each row starts; after the last row, the spares
	chosen [maxPlayers]int8
}

func (r *rows) of(seat uint8) []code { return r.codes[r.start[seat]:r.start[seat+1]] }

func (r *rows) aimOf(seat uint8) *code { return &r.codes[r.start[seat]+uint8(r.chosen[seat])] }

func (r *rows) uncracked(seat uint8) int {
	n := 0
	for _, c := range r.of(seat) {
		if !c.cracked() {
			n++
		}
	}
	return n
}

// addSpare moves the top spare to the end of seat's row.
func (r *rows) addSpare(seat, players uint8) {
	rotate(r.codes[r.start[seat+1]:r.start[players]+1], 1)
	for later := seat + 1; later <= players; later++ {
		r.start[later]++
	}
}

// pass gives every row, with its choice, to the neighbour on that side.
func (r *rows) pass(side Direction, players uint8) {
	var lengths [maxPlayers]uint8
	for seat := range players {
		lengths[seat] = r.start[seat+1] - r.start[seat]
	}
	dealt := r.codes[:r.start[players]]
	if side == Left {
		rotate(dealt, int(lengths[players-1]))
		rotate(lengths[:players], 1)
		rotate(r.chosen[:players], 1)
	} else {
		rotate(dealt, len(dealt)-int(lengths[0]))
		rotate(lengths[:players], int(players)-1)
		rotate(r.chosen[:players], int(players)-1)
	}
	for seat := range players {
		r.start[seat+1] = r.start[seat] + lengths[seat]
	}
}

// rotate moves the last n items to the front.
func rotate[T any](items []T, n int) {
	var spare [maxCodes]T
	copy(spare[:], items[len(items)-n:])
	copy(items[n:], items)
	copy(items, spare[:n])
}

func (s *State) spares() []code { return s.rows.codes[s.rows.start[s.players]:s.rules.nCodes] }

// showCodes lets seat look at its row from slot on, and remember it.
func (s *State) showCodes(seat uint8, slot int, kind EventKind, log *eventLog) {
	for row := s.rows.of(seat); slot < len(row); slot++ {
		if !row[slot].cracked() {
			row[slot].showTo(seat)
			log.code(kind, seat, slot, row[slot].value)
		}
	}
}

// clearChoice leaves seat to choose again, unless it has only one code left.
func (s *State) clearChoice(seat uint8, log *eventLog) {
	s.rows.chosen[seat] = noChoice
	if s.rows.uncracked(seat) == 1 {
		onlySlot := slices.IndexFunc(s.rows.of(seat), func(c code) bool { return !c.cracked() })
		s.aim(seat, onlySlot, log)
	}
}

func (s *State) aim(seat uint8, slot int, log *eventLog) {
	s.rows.chosen[seat] = int8(slot)
	log.add(Event{Kind: EventChose, Seat: int(seat), Slot: slot})
}

// nextChooser returns the first thief without a choice, clockwise from the one
// whose turn it is. If all have chosen it returns that one, and false.
func (s *State) nextChooser() (seat uint8, waiting bool) {
	seat = s.turn
	for range s.players {
		if s.rows.chosen[seat] == noChoice {
			return seat, true
		}
		seat = turns.Clockwise(seat, s.players)
	}
	return seat, false
}

func (s *State) ask(seat uint8, phase Phase, log *eventLog) {
	s.mover, s.phase = seat, phase
	log.add(Event{Kind: EventAsked, Seat: int(seat), Phase: phase})
}
