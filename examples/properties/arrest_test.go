package properties

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/gametest"
	"github.com/heistgames/heistgames/timebreaker"
)

// forEachAction checks a rule at every action of games in which a bot chases the cube.
func forEachAction(t *testing.T, rule func(t *rapid.T, before timebreaker.State, a timebreaker.Action, after timebreaker.State)) {
	games := gametest.Steered(timebreaker.New, config(t, *timeFile, timebreaker.ParseConfig), timebot.New(), 200)
	rapid.Check(t, func(t *rapid.T) {
		game := games.Draw(t, "game")
		for i, a := range game.Actions {
			rule(t, game.States[i], a, game.States[i+1])
		}
	})
}

func TestAnArrestIsOfferedOnTheCubesTile(t *testing.T) {
	forEachAction(t, func(t *rapid.T, s timebreaker.State, _ timebreaker.Action, _ timebreaker.State) {
		view := s.View(timebreaker.Spectator)
		pawn := view.Seats[view.Turn]
		due := pawn.Tile == view.Breaker && !pawn.Custody && view.Window == nil
		if offered := slices.Contains(s.Legal(), timebreaker.Arrest()); offered != due {
			t.Fatalf("an arrest is offered: %t\n%v", offered, s)
		}
	})
}

func TestCustodyComesByArrestAndEndsOnParting(t *testing.T) {
	forEachAction(t, func(t *rapid.T, before timebreaker.State, a timebreaker.Action, after timebreaker.State) {
		was, now := before.View(timebreaker.Spectator), after.View(timebreaker.Spectator)
		for seat, pawn := range now.Seats {
			together := pawn.Tile == now.Breaker
			arrests := a == timebreaker.Arrest() && seat == was.Turn || together && now.Config.AutoArrest
			switch {
			case arrests && !pawn.Custody:
				t.Fatalf("seat %d arrests, and has no custody:\n%v", seat, after)
			case pawn.Custody && !together:
				t.Fatalf("seat %d has custody from afar:\n%v", seat, after)
			case pawn.Custody && !arrests && !was.Seats[seat].Custody:
				t.Fatalf("seat %d has custody without an arrest:\n%v", seat, after)
			}
		}
	})
}

// Put the cube on any gate, with one seat's pawn. The arrest is free, and the cube then goes along.
func TestAnArrestIsFreeAndTheCubeIsTowed(t *testing.T) {
	cfg := config(t, *timeFile, timebreaker.ParseConfig)
	rapid.Check(t, func(t *rapid.T) {
		gate, seat := rapid.IntRange(1, 24).Draw(t, "gate"), rapid.IntRange(0, cfg.Players-1).Draw(t, "seat")
		position := timebreaker.Position{Turn: seat, Breaker: gate, At: map[int]int{seat: gate}}
		s, err := timebreaker.Arrange(cfg, rapid.Uint64().Draw(t, "seed"), position)
		if err == nil && !cfg.AutoArrest {
			s, err = s.Next(timebreaker.Arrest())
		}
		if err == nil {
			s, err = s.Next(timebreaker.Follow())
		}
		if err != nil {
			t.Fatal(err)
		}
		if view := s.View(seat); view.Breaker != view.Seats[seat].Tile {
			t.Fatalf("the cube is left behind:\n%v", s)
		}
	})
}
