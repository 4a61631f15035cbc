package heist

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// The sizes of the one-hots that count from 0. The last place also stands for more.
const (
	handSizes = maxHand + 1
	rowSizes  = 8
)

// compactLayout says where each part of the compact features starts.
type compactLayout struct {
	phase, toMove, turn, left, dial, barred      int
	roundsLeft, turnsLeft, drawCount, spareCount int
	hand, oneCard, anyCards, aim, canCrack       int
	slots, slotsInReach                          int
	handCount, codesLeft, skips, points, n       int
}

// CompactFeatureLayout names the parts of [State.AppendCompactFeatures] under
// the state's config.
func (s State) CompactFeatureLayout() heistgames.FeatureLayout {
	if s.rules == nil {
		return nil
	}
	_, layout := s.compactTable()
	return layout
}

// compactTable is the one description of the compact features. Only its bounds
// depend on more than the rules and the number of players.
func (s *State) compactTable() (at compactLayout, _ heistgames.FeatureLayout) {
	var t features.Table
	players, copies := int(s.players), features.Copies(s.rules.copies[:cardKinds])
	at.phase = t.Flags("phase", int(PhaseOver), "One-hot: the phase")
	at.toMove = t.Flags("to_move", players, "One-hot: the seat to move")
	at.turn = t.Flags("turn", players, "One-hot: the seat whose turn it is")
	at.left = t.Flags("left", 1, "Turns pass to the left")
	at.dial = t.Flags("dial", dialSize, "One-hot: the dial")
	at.barred = t.Flags("barred", dialSize, "One-hot: the distance at which mustMove bars a crack")
	at.roundsLeft = t.Count("rounds_left", min(int(s.rounds)-1, features.MostInByte), "Rounds after this one")
	at.turnsLeft = t.Count("turns_left", min(int(s.limit.Max), features.MostInByte), "Turns until maxTurns; 0 without it")
	at.drawCount = t.Count("draw_count", s.rules.tools.All().Len(), "Cards in the draw pile")
	at.spareCount = t.Count("spare_count", s.rules.nCodes-players, "Spare codes")
	at.hand = t.Counts("hand", copies, "How many of each card the viewer holds")
	at.oneCard = t.Flags("one_card", dialSize, "The distances that one of its numbers or Wild Keys turns")
	at.anyCards = t.Flags("any_cards", dialSize, "The distances that one or more of them turn together")
	at.aim = t.Flags("aim", dialSize, "One-hot: the distance of its chosen code")
	at.canCrack = t.Flags("can_crack", 2, "That distance is in one_card; in any_cards")
	at.slots = t.Flags("slots", s.longestRow()*dialSize, "For each slot of its row, one-hot: the distance of an uncracked code")
	at.slotsInReach = t.Flags("slots_in_reach", s.longestRow(), "For each slot, that distance is in any_cards")
	at.handCount = t.Flags("hand_count", players*handSizes, "For each seat, one-hot: 0 to 5 cards in hand")
	at.codesLeft = t.Flags("codes_left", players*rowSizes, "For each seat, one-hot: 0 to 7 or more uncracked codes")
	at.skips = t.Counts("skips", features.Each(players, copies[Skip-firstCard]), "For each seat, the Skips before it")
	at.points = t.Counts("points", features.Each(players, min(s.mostPoints(), features.MostInByte)), "For each seat, its points")
	at.n = t.Size
	return at, t.Layout
}

func (r *rules) layOutCompact() {
	for players := 2; players <= min(maxPlayers, r.nCodes); players++ {
		s := State{rules: r, players: uint8(players)}
		r.compact[players], _ = s.compactTable()
	}
}

// AppendCompactFeatures appends what [State.AppendCompactFeatures] does for a
// state that has this view. A view that [View.Sample] refuses appends nothing.
func (v View) AppendCompactFeatures(dst []uint8) []uint8 {
	s, _ := v.Sample(nil) // the zero State on an error
	return s.appendCompact(dst, v.Seat)
}

// AppendCompactFeatures appends seat's view as flags and small counts, which
// [State.CompactFeatureLayout] names. The viewer's seat comes first, and the
// rest follow in the present order of turns. A spectator looks from the seat
// whose turn it is. A code is given by its distance: how far up the dial must
// turn to reach it. It allocates nothing if dst has the room.
func (s State) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	return s.appendCompact(dst, seat)
}

func (s *State) appendCompact(dst []uint8, viewer int) []uint8 {
	if s.rules == nil {
		return dst
	}
	at := &s.rules.compact[s.players]
	dst, row := features.GrowBytes(dst, at.n)
	row[at.phase+int(s.phase)-1] = 1
	row[at.left] = features.Flag(s.direction == Left)
	row[at.dial+int(s.dial)] = 1
	if s.barred != noBar {
		row[at.barred+distance(s.dial, uint8(s.barred.position()))] = 1
	}
	row[at.roundsLeft] = features.Capped(int(s.rounds - s.round))
	row[at.turnsLeft] = features.Capped(int(s.limit.Max - s.limit.Ended))
	row[at.drawCount] = uint8(s.piles.DrawLen())
	row[at.spareCount] = uint8(len(s.spares()))

	first := s.turn
	if turns.Viewer(viewer, int(s.players)) != Spectator {
		first = uint8(viewer)
		s.writeOwn(row, at, first)
	}
	s.writeSeats(row, at, first)
	return dst
}

// distance returns how far up the dial must turn to show value.
func distance(dial, value uint8) int { return int(wrapped[dialSize+value-dial]) }

// wrapped is a number below 20 modulo the dial. It has room for any byte, so
// that reading it needs no check.
var wrapped = [256]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}

// distanceSet is a set of distances on the dial.
type distanceSet uint32

func (d distanceSet) has(distance int) bool { return d>>(uint(distance)%32)&1 != 0 }

// plus returns every distance of d turned on by n, from 0 to 9.
func (d distanceSet) plus(n uint8) distanceSet {
	d <<= n % 32
	return (d | d>>dialSize) & (1<<dialSize - 1)
}

// after returns where a card takes each distance of d. It is empty for any card
// but a number or a Wild Key.
func (d distanceSet) after(card Card) distanceSet {
	switch {
	case card < Wild:
		return d.plus(wrapped[card-zeroCard+dialSize])
	case card == Wild:
		return d.plus(1) | d.plus(2) | d.plus(dialSize-1) | d.plus(dialSize-2)
	}
	return 0
}

// writeHand returns the distances that one card turns, and that any cards do.
func (s *State) writeHand(counts features.Bytes, hand cards.Hand) (one, some distanceSet) {
	const still distanceSet = 1
	for ; hand != 0; hand = hand.Rest() {
		card := s.rules.tools.First(hand)
		counts.Add(int(card - firstCard))
		one |= still.after(card)
		some |= (some | still).after(card)
	}
	return one, some
}

// writeOwn writes the viewer's hand, and what it can do for the viewer's row.
func (s *State) writeOwn(row features.Bytes, at *compactLayout, seat uint8) {
	one, some := s.writeHand(row[at.hand:][:cardKinds], s.hands[seat])
	row.Set(at.oneCard, dialSize, uint16(one))
	row.Set(at.anyCards, dialSize, uint16(some))
	for slot, c := range s.rows.of(seat) {
		d, open := distance(s.dial, c.value), features.Flag(!c.cracked())
		row[at.slots+slot*dialSize+d] = open
		row[at.slotsInReach+slot] = open & features.Flag(some.has(d))
	}
	if s.rows.chosen[seat] != noChoice {
		d := distance(s.dial, s.rows.aimOf(seat).value)
		row[at.aim+d] = 1
		row[at.canCrack] = features.Flag(one.has(d))
		row[at.canCrack+1] = features.Flag(some.has(d))
	}
}

// crackedBefore counts, for each place in the rows, the cracked codes before it.
// One pass of a fixed length is quicker than a loop for each row.
func (s *State) crackedBefore(counts *[maxCodes + 1]uint8) {
	var cracked uint8
	for i, c := range s.rows.codes[:s.rules.nCodes] {
		cracked += c.marks / crackedMark
		counts[i+1] = cracked
	}
}

func (s *State) writeSeats(row features.Bytes, at *compactLayout, seat uint8) {
	var cracked [maxCodes + 1]uint8
	s.crackedBefore(&cracked)
	players, stride := s.players, uint8(1)
	if s.direction == Right {
		stride = players - 1
	}
	for place := range int(players) {
		start, end := s.rows.start[seat], s.rows.start[seat+1]
		left := end - start - (cracked[end] - cracked[start])
		row[at.codesLeft+place*rowSizes+int(min(left, rowSizes-1))] = 1
		row[at.handCount+place*handSizes+min(s.hands[seat].Len(), handSizes-1)] = 1
		row[at.toMove+place] = features.Flag(seat == s.mover) & features.Flag(s.phase != PhaseOver)
		row[at.turn+place] = features.Flag(seat == s.turn)
		row[at.skips+place] = s.skips[seat]
		if s.rounds > 1 {
			row[at.points+place] = features.Capped(int(s.points[seat]))
		}
		seat += stride
		seat -= players & -features.Flag(seat >= players)
	}
}
