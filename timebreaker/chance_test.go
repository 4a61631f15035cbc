package timebreaker_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/timebreaker"
)

func seenIn(before, after timebreaker.State, events []timebreaker.Event) (seen []suite.Seen) {
	if before == (timebreaker.State{}) {
		for _, gate := range slices.Delete(after.Snapshot().Grid, 12, 13) {
			seen = append(seen, suite.Seen{What: "gate", Seat: timebreaker.Spectator, Name: fmt.Sprint(gate)})
		}
	}
	for _, e := range events {
		switch e.Kind {
		case timebreaker.EventDrew:
			seen = append(seen, suite.Seen{What: "card", Seat: e.Seat, Name: e.Card.String()})
		case timebreaker.EventTurnedUp, timebreaker.EventKept:
			seen = append(seen, suite.Seen{What: "card", Seat: timebreaker.Spectator, Name: e.Card.String()})
		}
	}
	return seen
}

func TestNamedChance(t *testing.T) {
	suite.Chance[timebreaker.Config, timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
		Game: contractSuite, Deal: timebreaker.Deal, ApplyWith: timebreaker.State.ApplyWith, Seen: seenIn,
	}.Run(t)
}

func TestADealerThatAgreesWithTheSeedGivesItsState(t *testing.T) {
	game.CheckAgreeingDealer(t, seenIn, func(r *run, s step) {
		for _, kind := range []timebreaker.EventKind{timebreaker.EventReshuffled, timebreaker.EventTurnedUp, timebreaker.EventKept} {
			r.Reach(kind.String(), s.Has(kind))
		}
		r.Reach("a redraw", s.Action == timebreaker.Redraw())
		r.Reach("nothing to draw", s.Has(timebreaker.EventTurnBegan) && !s.Has(timebreaker.EventDrew))
	})
}

func TestDraws(t *testing.T) {
	for _, c := range []struct{ name, position, action, want string }{
		{"the next turn's card", "draw=move-h jump-3 move-h; padding=7", "follow up", "{card 1 [{jump-3 0.1} {jump-24 0.7} {move-h 0.2}]}"},
		{"a wormhole", "draw=stop-time", "wormhole", "{card -1 [{jump-24 0.9375} {stop-time 0.0625}]}"},
		{"a reshuffle", "padding=0; hand0=jump-1 jump-1; discard=move-v jump-2 move-v move-v", "play jump-1", "{card 1 [{jump-1 0.2} {jump-2 0.2} {move-v 0.6}]}"},
	} {
		game.CheckDraws(t, c.name, play(t, "cube=5;"+c.position, ""), c.action, c.want)
	}
}
