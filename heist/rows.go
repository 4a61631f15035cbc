package heist

import "slices"

// code is a Code Card in a row or among the spares.
type code struct {
	value uint8
	marks uint8 // crackedMark, or else a bit for each seat that has held it
}

const crackedMark = 1 << 7

func (c code) cracked() bool { return c.marks == crackedMark }

func (c code) knownTo(seat int) bool { return c.cracked() || c.marks>>uint(seat)&1 != 0 }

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

// pass gives every row to the neighbour on that side.
func (r *rows) pass(side Direction, players uint8) {
	var lengths [maxPlayers]uint8
	for seat := range players {
		lengths[seat] = r.start[seat+1] - r.start[seat]
	}
	dealt := r.codes[:r.start[players]]
	if side == Left {
		rotate(dealt, int(lengths[players-1]))
		rotate(lengths[:players], 1)
	} else {
		rotate(dealt, len(dealt)-int(lengths[0]))
		rotate(lengths[:players], int(players)-1)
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
			row[slot].marks |= 1 << seat
			log.code(kind, seat, slot, row[slot].value)
		}
	}
}

// clearChoice leaves seat to choose again, unless it has only one code left.
func (s *State) clearChoice(seat uint8, log *eventLog) {
	s.rows.chosen[seat] = noChoice
	if s.rows.uncracked(seat) == 1 {
		s.aim(seat, slices.IndexFunc(s.rows.of(seat), func(c code) bool { return !c.cracked() }), log)
	}
}

func (s *State) aim(seat uint8, slot int, log *eventLog) {
	s.rows.chosen[seat] = int8(slot)
	log.add(Event{Kind: EventChose, Seat: int(seat), Slot: slot})
}

// askChooser asks the first thief without a choice, clockwise from the one
// whose turn it is. It reports false if all have chosen.
func (s *State) askChooser(phase Phase, log *eventLog) bool {
	for i := range s.players {
		if seat := (s.turn + i) % s.players; s.rows.chosen[seat] == noChoice {
			s.ask(seat, phase, log)
			return true
		}
	}
	s.mover = s.turn
	return false
}

func (s *State) ask(seat uint8, phase Phase, log *eventLog) {
	s.mover, s.phase = seat, phase
	log.add(Event{Kind: EventAsked, Seat: int(seat), Phase: phase})
}
