package timebreaker_test

import (
	"testing"

	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/timebreaker"
)

func TestCompactFeaturesKeepTheirPromises(t *testing.T) {
	contractSuite.CheckCompactFeatures(t, func(s timebreaker.State) timebreaker.State {
		snap, next := s.Snapshot(), func(seat int) int { return (seat + 1) % s.Players() }
		snap.Turn, snap.Config.First, snap.Seats = next(snap.Turn), next(snap.Config.First), suite.TurnRound(snap.Seats)
		if w := snap.Window; w != nil {
			w.Opener, w.Asked = next(w.Opener), next(w.Asked)
			if seat, ok := w.Play.Seat(); ok {
				w.Play = timebreaker.PlayOnSeat(w.Play.Card(), next(seat))
			}
		}
		return must(timebreaker.Restore(snap))
	})
}

// The cube is on 8, just above the TRA. A step right from it skips the crashed 9.
func TestCompactFeaturesOnTheWayToTheCube(t *testing.T) {
	s := play(t, "at=0 6 7; cube=8; crashed=9; turn=1; maxTurns=7; hand1=jump-7 jump-9 move-h move-h; hand2=jump-8", "")
	suite.WantCompact(t, s, 1, map[string]string{
		"phase": "0", "to_move": "0", "turn": "0", "turns_left": "0=7", "draw_count": "0=15",
		"crashed": "9", "cube": "8", "cube_from_tra": "20",
		"tile": "6", "to_goal": "8", "step_to_goal": "0 3 7 10", "arrow_to_goal": "7",
		"arrows": "1 2 3", "hand": "7 9 25=2", "jumps": "2 3 4",
		"hand_count": "4 9 16", "by_arrow": "1", "cube_from_pawn": "2 26 70",
	})
}

// Seat 1 has the cube on 17, just below the TRA, and seat 0 would send it back to HQ.
func TestCompactFeaturesWithTheCubeInAWindow(t *testing.T) {
	s := play(t, "at=24 17; cube=17; custody=1; crashed=16; discard=stop-time; hand0=return-to-hq; hand1=stop-time jump-17",
		"play return-to-hq 1")
	suite.WantCompact(t, s, 1, map[string]string{
		"phase": "3", "to_move": "0", "turn": "1", "draw_count": "0=15", "stops_out": "0",
		"crashed": "16", "cube": "17", "cube_from_tra": "5",
		"tile": "17", "to_goal": "0 16", "step_to_goal": "8 12 13 17", "arrow_to_goal": "15",
		"steps": "0", "arrows": "6", "hand": "17 39", "jumps": "0 1 3",
		"hand_count": "2 8", "custody": "0", "cube_from_pawn": "0 48",
		"window_card": "4", "window_ends": "1", "window_seat": "0",
	})
}
