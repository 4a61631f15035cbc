package timebreaker

// Progress measures from 0 to 1 how near seat is to a win, by public facts
// alone. It rises to 0.4 as the pawn nears the cube, and with custody from 0.5
// as the cube nears the TRA. Only a winner has 1. It is a guide for shaped
// rewards, and its formula may change between releases.
func (s State) Progress(seat int) float64 {
	switch {
	case seat < 0 || seat >= int(s.players):
		return 0
	case s.breaker == TRA: // delivered or surrendered
		return s.Score(seat)
	case s.custody.has(uint8(seat)):
		return 0.5 + 0.5*s.grid.nearness(s.breaker, TRA)
	}
	return 0.4 * s.grid.nearness(s.pawns[seat], s.breaker)
}

// nearness falls from 1 for the same tile to 0 for one that is two rows and two
// columns away, which is as far as a grid that wraps allows.
func (g *grid) nearness(from, to uint8) float64 {
	const farthest = 2 * (gridSide / 2)
	a, b := int(g.cellOf(from)), int(g.cellOf(to))
	steps := wrappedGap(a/gridSide, b/gridSide) + wrappedGap(a%gridSide, b%gridSide)
	return 1 - float64(steps)/farthest
}

func wrappedGap(a, b int) int {
	gap := max(a-b, b-a)
	return min(gap, gridSide-gap)
}
