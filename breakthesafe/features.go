package breakthesafe

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/features"
)

// AppendFeatures appends the view as numbers for a learning agent. With P
// players, and N places (the board's spaces in reading order, then its rooms
// by letter), the layout is:
//
//	P, P, P  one-hot: the viewer, the seat to move, the seat whose turn it is
//	5        one-hot: the phase, in the order of its constants
//	1        the share of the clock that is left
//	23, 20   one-hot: the latest agent die (1 to 20, guard, dog, unlock) and patrol die
//	3        Moved, FlippedTrap, Doubled
//
// then for the Guard and for the Dog, whose lap has L steps:
//
//	2, L     Awake, reversed; one-hot of its step
//
// then for each secret room, by letter:
//
//	3, 8, 4  Flipped, Disarmed, Revealed; one-hot of the trap and of the secret if face up
//
// and then for each seat:
//
//	N, 13, 2 one-hot of its place; its tools, in the order of their constants; Keys, Stunned
//
// A view with an invalid board or number of players appends nothing.
func (v View) AppendFeatures(dst []float32) []float32 {
	players := v.Config.Players
	b, err := NewBoard(v.Config.Board)
	if err != nil || players < 2 || players > maxPlayers {
		return dst
	}
	for _, seat := range [...]int{v.Seat, v.ToMove, v.Turn} {
		dst = features.OneHot(dst, seat, players)
	}
	dst = features.OneHot(dst, int(v.Phase)-1, int(PhaseOver))
	dst = features.Share(dst, v.RemainingMs, v.Config.Minutes*minute)
	var roll Dice
	if v.Roll != nil {
		roll = *v.Roll
	}
	dst = features.OneHot(dst, int(roll.Agent)-1, int(FaceUnlock))
	dst = features.OneHot(dst, roll.Patrol-1, maxNumber)
	dst = features.Flag(dst, v.Moved, v.FlippedTrap, v.Doubled)
	for i, state := range [patrolCount]PatrolState{v.Guard, v.Dog} {
		dst = features.Flag(dst, state.Awake, slices.Contains(v.Reversed, patrols[i]))
		dst = features.OneHot(dst, state.Step, len(b.routes[i].spaces))
	}
	for _, n := range b.secrets {
		t := v.Rooms[b.nodes[n].place]
		dst = features.Flag(dst, t.Flipped, t.Disarmed, t.Revealed)
		dst = features.OneHot(dst, int(t.Trap)-1, int(Weight))
		dst = features.OneHot(dst, int(t.Secret)-1, int(SecretEmpty))
	}
	for i := range players {
		seat, at := features.At(v.Seats, i), -1
		if n, ok := b.find(seat.At); ok {
			at = int(n)
		}
		dst = features.OneHot(dst, at, len(b.nodes))
		dst = features.Counts(dst, seat.Tools, GasMask, LockPick)
		dst = features.Flag(append(dst, float32(seat.Keys)), seat.Stunned)
	}
	return dst
}
