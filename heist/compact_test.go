package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

func TestCompactFeaturesKeepTheirPromises(t *testing.T) {
	contractSuite.CheckCompactFeatures(t, func(s heist.State) heist.State {
		snap, next := s.Snapshot(), func(seat int) int { return (seat + 1) % s.Players() }
		snap.Turn, snap.Config.First, snap.Seats = next(snap.Turn), next(snap.Config.First), suite.TurnRound(snap.Seats)
		for _, seat := range snap.Seats {
			for slot, code := range seat.Codes {
				seat.Codes[slot].SeenBy = 0
				for _, rival := range code.SeenBy.List() {
					seat.Codes[slot].SeenBy |= heistgames.SeatsOf(next(rival))
				}
			}
		}
		return must(heist.Restore(snap))
	})
}

// Turns pass to the right, so seat 1 is followed by 0 and then 2. The dial is at 7.
func TestCompactFeaturesInMidTurn(t *testing.T) {
	s := play(t, `players=3; option=mustMove; dial=4; turn=1; direction=-1; rounds=3; maxTurns=9; skips=0 0 2; points=3 0 0;
		hand1=+3 -1 +5 +5 alarm; row1=7x [1] 0 1; row0=[7] 2x; row2=3 [4]; draw=+1`, "play +3")
	suite.WantCompact(t, s, 1, map[string]string{
		"phase": "1", "to_move": "0", "turn": "0", "dial": "7", "barred": "7",
		"rounds_left": "0=2", "turns_left": "0=9", "draw_count": "0=17", "spare_count": "0=12",
		"hand": "8 14=2 22", "one_card": "5 9", "any_cards": "0 4 5 9", "can_crack": "1",
		"slots": "14 23 34", "slots_in_reach": "1 3",
		"hand_count": "4 7 13", "codes_left": "3 9 18", "aim": "4", "skips": "2=2", "points": "1=3",
	})
}

func TestCompactFeaturesAfterTheRowsHavePassed(t *testing.T) {
	s := play(t, "option=keepChoice; dial=9; hand0=alarm wild; row0=[2] 5; row1=4x [8]", "play alarm left")
	suite.WantCompact(t, s, 0, map[string]string{
		"phase": "1", "to_move": "0", "turn": "0", "left": "0", "dial": "9", "draw_count": "0=11", "spare_count": "0=8",
		"hand": "19", "one_card": "1 2 8 9", "any_cards": "1 2 8 9", "can_crack": "0 1", "slots": "19", "slots_in_reach": "1",
		"hand_count": "1 7", "codes_left": "1 10", "aim": "9",
	})
}
