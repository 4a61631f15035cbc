package heist_test

import (
	"fmt"
	"testing"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

func seenIn(_, _ heist.State, events []heist.Event) (seen []suite.Seen) {
	for _, e := range events {
		switch e.Kind {
		case heist.EventCodeDealt:
			seen = append(seen, suite.Seen{What: "code", Seat: e.Seat, Name: fmt.Sprint(e.Value)})
		case heist.EventDrew:
			seen = append(seen, suite.Seen{What: "card", Seat: e.Seat, Name: e.Card.String()})
		case heist.EventTurnedUp:
			seen = append(seen, suite.Seen{What: "card", Seat: heist.Spectator, Name: e.Card.String()})
		}
	}
	return seen
}

func TestNamedChance(t *testing.T) {
	suite.Chance[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
		Game: contractSuite, Deal: heist.Deal, ApplyWith: heist.State.ApplyWith, Seen: seenIn,
	}.Run(t)
}

func TestADealerThatAgreesWithTheSeedGivesItsState(t *testing.T) {
	game.CheckAgreeingDealer(t, seenIn, func(r *run, s step) {
		for _, kind := range []heist.EventKind{heist.EventRoundBegan, heist.EventReshuffled, heist.EventTurnedUp} {
			r.Reach(kind.String(), s.Has(kind))
		}
		r.Reach("a spare", s.Action.Card() == heist.Bamboozled && s.Has(heist.EventCodeDealt))
	})
}

func TestDraws(t *testing.T) {
	for _, c := range []struct{ name, position, script, action, want string }{
		{"a card", "hand0=0; draw=wild -2 wild -2 -2; padding=discard", "play 0", "end", "{card 0 [{-2 0.6} {wild 0.4}]}"},
		{"a reshuffle", "hand0=0 0; turn=0; padding=discard; discard=-1 -1 -1", "play 0; play 0", "end", "{card 0 [{-1 0.1875} {0 0.125} {+9 0.6875}]}"},
		{"a spare", "hand0=bamboozled; spares=4 0", "", "play bamboozled 1", "{code 1 [{0 0.1} {4 0.1} {9 0.8}]}"},
		{"a lone option", "hand0=0", "play 0", "end", "{card 0 [{+9 1}]}"},
	} {
		game.CheckDraws(t, c.name, play(t, c.position, c.script), c.action, c.want)
	}
}
