package web

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The scene has only the mover's view to go on, and must agree with the true state.
func TestHeistChoicesTellWhatHappens(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(12) {
		s, err := heist.New(heist.Config{Players: 3 + int(seed%4), Rounds: 2, MustMove: seed%2 == 0}, seed)
		noError(t, err)
		rng := dice.New(seed)
		for step := 0; step < 300 && !s.Over(); step++ {
			mover, legal := s.ToMove(), s.Legal()
			a := legal[rng.IntN(len(legal))]
			choice, err := heistChoiceOf(s.View(mover), a)
			noError(t, err)
			before := s.Snapshot()
			s, err = s.Next(a)
			noError(t, err)
			after := s.Snapshot()

			values := func(snap heist.Snapshot, seat int) (row []int, cracked int) {
				for _, code := range snap.Seats[seat].Codes {
					row = append(row, code.Value)
					if code.Cracked {
						cracked++
					}
				}
				return row, cracked
			}
			_, had := values(before, mover)
			row, has := values(after, mover)
			cracks := a == heist.End() && (has > had || after.Round > before.Round)
			noSpare := a.Card() == heist.Bamboozled && len(before.SpareCodes) == 0
			if choice.Cracks != cracks || choice.NoSpare != noSpare {
				t.Fatalf("seed %d, %v: %+v; want cracks %t, no spare %t", seed, a, choice, cracks, noSpare)
			}
			dial := before.Dial
			if choice.Dial != nil {
				dial = *choice.Dial
			}
			if a.Kind() == heist.ActionPlay && dial != after.Dial {
				t.Fatalf("seed %d, %v: the dial is said to go to %d, and goes to %d", seed, a, dial, after.Dial)
			}
			if a.Card() == heist.Alarm {
				given, _ := values(before, *choice.Giver)
				if diff := cmp.Diff(given, row); diff != "" {
					t.Fatalf("seed %d, %v: the row is not seat %d's:\n%s", seed, a, *choice.Giver, diff)
				}
				met["alarm"] = true
			}
			met["crack"] = met["crack"] || cracks
			met["no spare"] = met["no spare"] || noSpare
		}
	}
	if diff := cmp.Diff(map[string]bool{"alarm": true, "crack": true, "no spare": true}, met); diff != "" {
		t.Errorf("the games missed a case:\n%s", diff)
	}
}

// Every seat is told of a waiting card what its player was told beforehand.
func TestAWindowTellsWhereItsCardLeads(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(30) {
		s, err := timebreaker.New(timebreaker.Config{Players: 3, AutoArrest: true}, seed)
		noError(t, err)
		rng := dice.New(seed)
		var offered timeBreakerChoice
		for step := 0; step < 300 && !s.Over(); step++ {
			if view := s.View(rng.IntN(4) - 1); view.Window != nil {
				scene, err := timeBreakerScene(view, nil)
				noError(t, err)
				want := pendingPlay{offered, view.Window.Stops%2 == 1}
				if diff := cmp.Diff(&want, scene.(timeBreakerDetail).Pending, cmp.Exporter(exportAll)); diff != "" {
					t.Fatalf("seed %d, step %d:\n%s", seed, step, diff)
				}
				met[string(offered.Ends)] = true
			}
			legal := s.Legal()
			a := legal[rng.IntN(len(legal))]
			if a.Kind() == timebreaker.ActionPlay {
				offered, err = timeBreakerChoiceOf(s, a)
				noError(t, err)
			}
			s, err = s.Next(a)
			noError(t, err)
			if a == timebreaker.Pass() && s.Over() && s.Outcome().Reason != offered.Ends {
				t.Fatalf("seed %d: %+v ends the game by %s", seed, offered, s.Outcome().Reason)
			}
		}
	}
	if diff := cmp.Diff(map[string]bool{"": true, "delivered": true, "surrender": true}, met); diff != "" {
		t.Errorf("the games missed a case:\n%s", diff)
	}
}

func exportAll(reflect.Type) bool { return true }
