package breakthesafe_test

import (
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

func TestCompactFeaturesKeepTheirPromises(t *testing.T) {
	contractSuite.CheckCompactFeatures(t, func(s bts.State) bts.State {
		snap := s.Snapshot()
		snap.Turn, snap.Seats = (snap.Turn+1)%s.Players(), suite.TurnRound(snap.Seats)
		return must(bts.Restore(snap))
	})
}

// The ring has 27 spaces, so room a is place 27. Seat 1 cannot beat the trap of
// room b, where it stands, but has the tool for room c. The Guard is on f5.
func TestCompactFeaturesInTheSearch(t *testing.T) {
	s := ring("a=revealed b=flipped c=flipped e=revealed h=flipped keys0=1 tools0=robot at1=b tools1=ice-suit at2=j stunned2=true"+
		" guard=5 clock=660001", "")
	suite.WantCompact(t, s, 1, map[string]string{
		"phase": "0", "turn": "2", "clock": "0=51", "keys_found": "1",
		"awake": "0", "patrol_steps": "0=7 1=40", "guard_step": "5", "place": "28",
		"stage": "3 5 9 12 19 20 24 29", "room_steps": "0=3 2=3 3=4 4=5 5=6 6=7 7=8",
		"work": "2 3 5 6 7", "weight": "7", "goal": "2",
		"tools": "2 32", "stunned": "1", "jailed": "1", "home_steps": "0=3 1=40", "goal_steps": "0=3 1=40 2=4",
	})
}

func TestCompactFeaturesOnTheWayHome(t *testing.T) {
	suite.WantCompact(t, ring(allKeys+"at0=d", "roll 3 5; move g2"), 0, map[string]string{
		"phase": "2", "turn": "0", "clock": "0=100", "steps": "0=3", "patrol_die": "0=5", "this_turn": "0", "keys_found": "4",
		"patrol_steps": "0=40 1=40", "place": "5",
		"stage": "3 7 11 15 16 20 24 28", "room_steps": "0=6 1=5 2=4 3=3 4=2 5 6=2 7=3", "work": "4 5 6 7", "goal": "8",
		"home_steps": "0=6", "goal_steps": "0=6",
	})
}
