package timebreaker

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/features"
)

// AppendFeatures appends the view as numbers for a learning agent. Cards run
// from jump-0 to jump-24 and then in the order of their constants. With P
// players the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	9        one-hot: the phase, in the order of its constants
//	4        Turns / Config.MaxTurns or 0, DrawCount, Dumped, Follows
//	25       one-hot: the cube's tile
//	25 × 11  for each tile: it has crashed; one-hot of its row; one-hot of its column
//	4 × 40   how many of each card are in hand, the discards, the table, and owed
//	40, 40   one-hot, in a window: the card played, the steering card
//	4, 25, P one-hot, in a window: the direction, tile or seat that the play names
//	P, 1     in a window: one-hot of the opener; 1 if the stops are odd
//
// and then for each seat:
//
//	2        HandCount, Custody
//	25       one-hot: its tile
//	40       how many of each card it has shown
//
// A view with an invalid number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	players := v.Config.Players
	if players < 2 || players > maxPlayers {
		return dst
	}
	for _, seat := range [...]int{v.Seat, v.ToMove, v.Turn} {
		dst = features.OneHot(dst, seat, players)
	}
	dst = features.OneHot(dst, int(v.Phase)-1, int(PhaseOver))
	dst = features.Share(dst, v.Turns, v.Config.MaxTurns)
	dst = append(dst, float32(v.DrawCount), float32(v.Dumped), float32(v.Follows))
	dst = features.OneHot(dst, v.Breaker, tileCount)
	for tile := range tileCount {
		cell := slices.Index(v.Grid, tile)
		dst = features.Flag(dst, slices.Contains(v.Crashed, tile))
		dst = features.OneHot(dst, cell/gridSide, gridSide)
		dst = features.OneHot(dst, cell%gridSide, gridSide)
	}
	for _, pile := range [...][]Card{v.Hand, v.Discard, v.Table, v.Owed} {
		dst = features.Counts(dst, pile, firstCard, StopTime)
	}
	dst = appendWindowFeatures(dst, v.Window, players)
	for i := range players {
		seat := features.At(v.Seats, i)
		dst = features.Flag(append(dst, float32(seat.HandCount)), seat.Custody)
		dst = features.OneHot(dst, seat.Tile, tileCount)
		dst = features.Counts(dst, seat.Shown, firstCard, StopTime)
	}
	return dst
}

func appendWindowFeatures(dst []float32, open *Window, players int) []float32 {
	w := Window{Opener: -1}
	if open != nil {
		w = *open
	}
	named := func(t target) int {
		if w.Play.target() != t {
			return -1
		}
		return int(w.Play.arg())
	}
	for _, card := range [...]Card{w.Play.Card(), w.Play.SteeringCard()} {
		dst = features.Counts(dst, []Card{card}, firstCard, StopTime)
	}
	dst = features.OneHot(dst, named(onDirection)-1, int(Right))
	dst = features.OneHot(dst, named(onTile), tileCount)
	dst = features.OneHot(dst, named(onSeat), players)
	dst = features.OneHot(dst, w.Opener, players)
	return features.Flag(dst, w.Stops%2 == 1)
}
