package properties

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/gametest"
)

// reaches is the rule. The Guard sees along straight corridor, however far, and
// the Dog smells within six steps. Neither does so from its Awake space, and
// rooms and the Out of Jail space are safe.
func reaches(board *bts.Board, patrol bts.Patrol, from, to bts.Place) bool {
	column, row, _ := from.Space()
	toColumn, toRow, inCorridor := to.Space()
	steps, connected := board.Distance(from, to)
	switch {
	case !inCorridor || !connected || to == board.OutOfJail() || from == board.Route(patrol)[0]:
		return false
	case patrol == bts.Dog:
		return steps <= 6
	}
	// Only along a straight line is a walk no longer than the greater of its two spans.
	return steps == max(column-toColumn, toColumn-column, row-toRow, toRow-row)
}

// Put one patrol anywhere on its route. An agent can stand just where it does not reach.
func TestAnAgentCanStandOnlyOutOfRange(t *testing.T) {
	cfg := config(t, *safeFile, bts.ParseConfig)
	board, err := bts.NewBoard(cfg.Board)
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		patrol := rapid.SampledFrom([]bts.Patrol{bts.Guard, bts.Dog}).Draw(t, "patrol")
		from := rapid.SampledFrom(board.Route(patrol)).Draw(t, "from")
		position := bts.Position{Guard: from}
		if patrol == bts.Dog {
			position = bts.Position{Dog: from}
		}
		for _, space := range board.Spaces() {
			position.At = map[int]bts.Place{0: space}
			_, err := bts.Arrange(cfg, 1, position)
			if inRange := reaches(board, patrol, from, space); inRange != (err != nil) {
				t.Fatalf("the %v at %v reaches %v: %t, and the error is: %v", patrol, from, space, inRange, err)
			}
		}
	})
}

func TestNoAgentIsLeftInRange(t *testing.T) {
	games := gametest.Reachable(bts.New, config(t, *safeFile, bts.ParseConfig))
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range games.Draw(t, "game").States {
			board, view := s.Board(), s.View(bts.Spectator)
			guard, dog := board.Route(bts.Guard)[view.Guard.Step], board.Route(bts.Dog)[view.Dog.Step]
			for seat, agent := range view.Seats {
				if reaches(board, bts.Guard, guard, agent.At) || reaches(board, bts.Dog, dog, agent.At) {
					t.Fatalf("seat %d is free at %v, with the Guard at %v and the Dog at %v", seat, agent.At, guard, dog)
				}
			}
		}
	})
}

func TestAPatrolCatchesOnlyWithinItsRange(t *testing.T) {
	cfg := config(t, *safeFile, bts.ParseConfig)
	games := gametest.Reachable(bts.New, cfg)
	rapid.Check(t, func(t *rapid.T) {
		game := games.Draw(t, "game")
		for i, events := range gametest.Events(game) {
			board := game.States[i].Board()
			for _, e := range events {
				if e.Kind != bts.EventCaught {
					continue
				}
				catches := func(from bts.Place) bool { return reaches(board, e.Patrol, from, e.From) }
				if !slices.ContainsFunc(lookouts(game.States[i+1], e.Patrol, events), catches) {
					t.Fatalf("out of range: %v", e)
				}
			}
		}
	})
}

// lookouts lists where a patrol looked from in the action that led to s: the
// space where it stands and, with Sweep, each one that it stepped on.
func lookouts(s bts.State, patrol bts.Patrol, events []bts.Event) []bts.Place {
	view, route := s.View(bts.Spectator), s.Board().Route(patrol)
	step := view.Guard.Step
	if patrol == bts.Dog {
		step = view.Dog.Step
	}
	spaces := []bts.Place{route[step]}
	for _, e := range events {
		if !view.Config.Sweep || e.Kind != bts.EventPatrolled || e.Patrol != patrol {
			continue
		}
		for back := min(0, e.Amount+1); back < max(1, e.Amount); back++ {
			spaces = append(spaces, route[((step-back)%len(route)+len(route))%len(route)])
		}
	}
	return spaces
}
