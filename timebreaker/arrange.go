package timebreaker

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Position names the parts of a game that [Arrange] does not leave to the seed.
// The maps are by seat, and piles are listed top first.
type Position struct {
	Turn    int            // the seat whose turn starts; it has drawn its card
	Grid    []int          // all 25 tiles, row by row
	Crashed []int          // the crashed gates
	Breaker int            // the cube's gate; if 0, the first open one from the top left
	At      map[int]int    // a pawn's tile; the others are on the TRA
	Custody map[int]bool   // who has custody; such a pawn is with the cube
	Hands   map[int][]Card // whole hands
	Draw    []Card         // the top of the draw pile
	Discard []Card         // all the discards
}

// Arrange sets up a position, and lays the grid and deals the other cards from
// the seed. With AutoArrest, a pawn that is with the cube has custody. Arrange
// refuses what [New] or [Restore] would, and a seat that is not in the game.
func Arrange(cfg Config, seed uint64, p Position) (State, error) {
	s, err := New(cfg, seed)
	err = errs.First(err,
		errs.InRange("turn", p.Turn, 0, cfg.Players-1),
		cards.Seated("at", p.At, cfg.Players),
		cards.Seated("custody", p.Custody, cfg.Players),
		cards.Seated("hands", p.Hands, cfg.Players),
	)
	if err != nil {
		return State{}, err
	}
	snap, rng := s.Snapshot(), dice.New(^seed)
	snap.Turn, snap.Crashed, snap.Discard = p.Turn, p.Crashed, p.Discard
	if p.Grid != nil {
		snap.Grid = p.Grid
	}
	openGates := slices.DeleteFunc(slices.Clone(snap.Grid), func(tile int) bool { return slices.Contains(p.Crashed, tile) })
	snap.Breaker = cmp.Or(p.Breaker, cmp.Or(openGates...))

	sizes := slices.Repeat([]int{dealSize}, cfg.Players)
	sizes[p.Turn]++
	hands, draw := cards.Arrange(&rng, s.rules.deck.Cards(), sizes, p.Hands, p.Draw, p.Discard)
	snap.Draw = draw
	for seat := range snap.Seats {
		tile, placed := p.At[seat]
		if p.Custody[seat] && !placed {
			tile = snap.Breaker
		}
		custody := p.Custody[seat] || cfg.AutoArrest && tile == snap.Breaker
		snap.Seats[seat] = SeatSnapshot{Hand: hands[seat], Tile: tile, Custody: custody}
	}
	return Restore(snap)
}
