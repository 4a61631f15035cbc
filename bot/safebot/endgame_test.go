package safebot_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/bot/safebot"
	bts "github.com/heistgames/heistgames/breakthesafe"
)

// forcedWins trusts a line with no roll in it, and no trap flipped. Its worlds
// put each face-down secret in the mover's room.
var forcedWins = oracle.Game[bts.State, bts.Action, bts.Event, bts.View]{
	Worlds: func(s bts.State) []bts.State {
		worlds, here := []bts.State{s}, s.View(0).Seats[s.ToMove()].At
		for _, room := range s.Board().Rooms() {
			snap := s.Snapshot()
			mine, other := snap.Rooms[here], snap.Rooms[room]
			if mine.Secret != 0 && other.Secret != 0 && !mine.Revealed && !other.Revealed {
				mine.Secret, other.Secret = other.Secret, mine.Secret
				snap.Rooms[here], snap.Rooms[room] = mine, other
				worlds = append(worlds, must(bts.Restore(snap)))
			}
		}
		return worlds
	},
	Trusts: func(_, _ bts.State, a bts.Action) bool {
		to, moves := a.Place()
		return a.Kind() != bts.ActionRoll && a != bts.Flip() && (!moves || to == place("s")) // a turn has one move
	},
}

// lastAgentOut draws a position in which seat 0 has rolled, and its partner is
// home. It has all the keys, or stands where the last may be.
func lastAgentOut(t *rapid.T) bts.State {
	board := must(bts.NewBoard(nil))
	s := position(bts.Number(rapid.IntRange(3, 7).Draw(t, "roll")), func(snap *bts.Snapshot) {
		snap.Seats[0].Tools = rapid.SliceOfNDistinct(
			rapid.SampledFrom([]bts.Tool{bts.JetBoard, bts.Telephone, bts.Bone, bts.RadioJammer, bts.DogWhistle}), 2, 5, rapid.ID).Draw(t, "tools")
		if rapid.IntRange(0, 2).Draw(t, "keys") > 0 {
			flip(snap, "abce", true)
			snap.Seats[0].At = rapid.SampledFrom(board.Spaces()).Filter(func(p bts.Place) bool {
				steps, _ := board.Distance(p, place("s"))
				return steps <= 12
			}).Draw(t, "space")
			return
		}
		// The last key is in the secret room nearest home. Room i may hide it as well.
		nearest, fewest := place("a"), 1000
		for _, room := range "abcefgh" {
			if steps, _ := board.Distance(bts.Room(room), place("s")); steps < fewest {
				nearest, fewest = bts.Room(room), steps
			}
		}
		snap.Rooms[nearest], snap.Rooms[place("a")] = snap.Rooms[place("a")], snap.Rooms[nearest]
		closed := rapid.SampledFrom([]bts.Place{nearest, place("i")}).Draw(t, "also closed")
		for _, room := range "abcefghi" {
			flip(snap, string(room), bts.Room(room) != nearest && bts.Room(room) != closed)
		}
		snap.Seats[0].At, snap.Seats[0].Tools = nearest, append(snap.Seats[0].Tools, bts.GasMask)
	})
	snap := s.Snapshot()
	snap.Guard = bts.PatrolState{Awake: true, Step: rapid.IntRange(0, len(board.Route(bts.Guard))-1).Draw(t, "guard")}
	snap.Dog = bts.PatrolState{Awake: true, Step: rapid.IntRange(0, len(board.Route(bts.Dog))-1).Draw(t, "dog")}
	snap.Phase = rapid.SampledFrom([]bts.Phase{bts.PhaseRolled, bts.PhasePatrol}).Draw(t, "phase")
	awake, err := bts.Restore(snap)
	if err != nil { // the agent would be in range, or has no card for a patrol
		return s
	}
	return awake
}

func TestBothTakeEveryForcedWin(t *testing.T) {
	var lengths oracle.Lengths
	rapid.Check(t, func(rt *rapid.T) {
		for range 3 {
			if err := forcedWins.Examine(lastAgentOut(rt), players, &lengths); err != nil {
				rt.Fatal(err)
			}
		}
	})
	if min(lengths[2], lengths[3], lengths[4]) < 3 {
		t.Errorf("too few wins of some length were tried: %v", lengths)
	}
}

func TestGuidedSearchWinsMostGames(t *testing.T) {
	search := bot.GuidedSearch(bot.SearchOptions{Simulations: 10}, safebot.Guide())
	result := must(bot.Tournament(t.Context(), bts.New, bts.Config{Players: 4}, bot.TournamentOptions{Seeds: 12}, search))
	if result.Wins[0] < 9 {
		t.Errorf("won %d of 12", result.Wins[0])
	}
}
