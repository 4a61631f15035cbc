package heist

// Progress measures from 0 to 1 how near seat is to a win, by public facts
// alone: the share of its row that is cracked. Over several rounds, that share
// counts as part of a point, beside the points won. A winner has 1. It is a
// guide for shaped rewards, and its formula may change between releases.
func (s State) Progress(seat int) float64 {
	switch {
	case seat < 0 || seat >= int(s.players):
		return 0
	case s.outcome().Winners.Has(seat):
		return 1
	}
	row := len(s.rows.of(uint8(seat)))
	cracked := float64(row-s.rows.uncracked(uint8(seat))) / float64(row)
	if s.rounds == 1 {
		return cracked
	}
	mostPoints := int(s.rounds) * s.rules.nCodes
	return (float64(s.points[seat]) + cracked) / float64(mostPoints)
}
