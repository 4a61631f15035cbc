package heist

import "github.com/heistgames/heistgames/internal/game/features"

// AppendFeatures appends the view as numbers for a learning agent. With P
// players and C codes, and R = C-P+1, the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	6        one-hot: the phase, in the order of its constants
//	10       one-hot: the dial
//	1        1 if turns pass to the left
//	1, 1     Round / Config.Rounds, and Turns / Config.MaxTurns or 0
//	25, 25   how many of each card, -9 to +9 then the specials, in hand and in the discards
//	1, 1     DrawCount, SpareCount
//
// and then for each seat:
//
//	3        HandCount, Skips, Points
//	R × 13   for each slot: it exists, is cracked, is chosen; one-hot of its value if known
//
// A view with an invalid number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	players, codes := v.Config.Players, defaultRules.nCodes
	if players < 2 || players > maxPlayers {
		return dst
	}
	if v.Config.Codes != nil {
		codes = min(len(v.Config.Codes), maxCodes)
	}
	for _, seat := range [...]int{v.Seat, v.ToMove, v.Turn} {
		dst = features.OneHot(dst, seat, players)
	}
	dst = features.OneHot(dst, int(v.Phase)-1, int(PhaseOver))
	dst = features.OneHot(dst, v.Dial, dialSize)
	dst = features.Flag(dst, v.Direction == Left)
	dst = features.Share(dst, v.Round, max(v.Config.Rounds, 1))
	dst = features.Share(dst, v.Turns, v.Config.MaxTurns)
	dst = features.Counts(dst, v.Hand, firstCard, Bamboozled)
	dst = features.Counts(dst, v.Discard, firstCard, Bamboozled)
	dst = append(dst, float32(v.DrawCount), float32(v.SpareCount))
	for i := range players {
		seat := features.At(v.Seats, i)
		dst = append(dst, float32(seat.HandCount), float32(seat.Skips), float32(seat.Points))
		for slot := range codes - players + 1 {
			c, exists := Code{Value: Hidden}, slot < len(seat.Codes)
			if exists {
				c = seat.Codes[slot]
			}
			dst = features.Flag(dst, exists, c.Cracked, slot == seat.Chosen)
			dst = features.OneHot(dst, c.Value, dialSize)
		}
	}
	return dst
}
