package breakthesafe

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
)

// FeatureLayout names the parts of [View.AppendFeatures] under the state's config.
func (s State) FeatureLayout() heistgames.FeatureLayout {
	if s.rules == nil {
		return nil
	}
	var t features.Table
	b := s.rules.board
	t.Seats(int(s.players))
	t.Flags("phase", int(PhaseOver), "One-hot: the phase")
	t.Flags("clock", 1, "The share of the clock that is left")
	t.Flags("agent_die", int(FaceUnlock), "One-hot: the latest agent die, from 1 to 20, guard, dog and unlock")
	t.Flags("patrol_die", maxNumber, "One-hot: the latest patrol die")
	t.Flags("this_turn", turnFeatures-atTurnFlags, "The mover has moved; flipped a trap; used the Jet Board")
	for _, p := range patrols {
		t.Flags(p.String(), atStep, "It is awake; reversed")
		t.Flags(p.String()+"_step", len(b.routeOf(p).places), "One-hot: its step round the lap")
	}
	t.Flags("rooms", secretRooms*roomFeatures,
		"15 for each secret room: flipped, disarmed, revealed; one-hots of the trap and of the secret if face up")
	for seat := range int(s.players) {
		t.Flags(features.OfSeat(seat, "place"), len(b.nodes), "One-hot: its place")
		t.Flags(features.OfSeat(seat, "tools"), int(LockPick), "Its tools")
		t.Count(features.OfSeat(seat, "keys"), keyCount, "Its keys")
		t.Flags(features.OfSeat(seat, "stunned"), 1, "It is stunned")
	}
	return t.Layout
}
