package heist

import (
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Position names the parts of a game that [Arrange] does not leave to the seed.
// The maps are by seat, and piles are listed top first.
type Position struct {
	Turn    int            // the seat whose turn starts
	Dial    int            // what the dial shows, even if that is 0
	Hands   map[int][]Card // whole hands
	Codes   map[int][]int  // whole rows, none cracked
	Skips   map[int]int    // the Skips that lie before a seat
	Draw    []Card         // the top of the draw pile
	Discard []Card         // all the discards
}

// Arrange sets up a position in the first round, and deals the other cards and
// codes from the seed. Every thief aims at the first code of its row. Arrange
// refuses what [New] or [Restore] would, and a seat that is not in the game.
func Arrange(cfg Config, seed uint64, p Position) (State, error) {
	s, err := New(cfg, seed)
	err = errs.First(err,
		cards.Seated("hands", p.Hands, cfg.Players),
		cards.Seated("codes", p.Codes, cfg.Players),
		cards.Seated("skips", p.Skips, cfg.Players),
	)
	if err != nil {
		return State{}, err
	}
	snap, rng := s.Snapshot(), dice.New(^seed)
	snap.Phase, snap.Turn, snap.Dial, snap.Discard = PhaseStart, p.Turn, p.Dial, p.Discard

	aside := slices.Clone(p.Discard)
	for seat := range snap.Seats {
		for range min(p.Skips[seat], cards.Capacity) {
			aside = append(aside, Skip)
		}
	}
	handSizes := slices.Repeat([]int{cfg.handSize()}, cfg.Players)
	hands, draw := cards.Arrange(&rng, s.rules.tools.Cards(), handSizes, p.Hands, p.Draw, aside)
	rowLengths := slices.Repeat([]int{cfg.rowLength()}, cfg.Players)
	rows, spares := cards.Arrange(&rng, s.rules.listCodes(), rowLengths, p.Codes, nil, nil)

	snap.Draw, snap.SpareCodes = draw, spares
	for i := range snap.Seats {
		seat := SeatSnapshot{Hand: hands[i], Skips: p.Skips[i]}
		for _, value := range rows[i] {
			seat.Codes = append(seat.Codes, Code{Value: value})
		}
		snap.Seats[i] = seat
	}
	return Restore(snap)
}
