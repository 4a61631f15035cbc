package bot_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// diarist keeps its entries, and plays at random.
type diarist[A comparable, E, V any] struct {
	seat    int
	entries []heistgames.Entry[A, E, V]
	react   func(index int) error
}

func (d *diarist[A, E, V]) Observe(entry heistgames.Entry[A, E, V]) error {
	d.entries = append(d.entries, entry)
	if d.react == nil {
		return nil
	}
	return d.react(entry.Index)
}

func (d *diarist[A, E, V]) Act(_ context.Context, view V, legal []A, rng *dice.RNG) (A, error) {
	if latest := d.entries[len(d.entries)-1]; !slices.Equal(legal, latest.Legal) || !reflect.DeepEqual(view, latest.View) {
		return legal[0], errors.New("asked about another position than the latest entry's")
	}
	return legal[rng.IntN(len(legal))], nil
}

func TestAgentsSeeWhatAMatchWouldShow(t *testing.T) {
	agentsSeeAMatch(t, heist.New, heist.Config{Players: 3, MaxTurns: 30})
	agentsSeeAMatch(t, timebreaker.New, timebreaker.Config{Players: 3})
	agentsSeeAMatch(t, breakthesafe.New, breakthesafe.Config{Players: 2, ManualDice: true})
}

func agentsSeeAMatch[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V any](
	t *testing.T, newGame func(C, uint64) (S, error), cfg C,
) {
	var diarists []*diarist[A, E, V]
	entrant := func(seat int) bot.Agent[A, E, V] {
		diarists = append(diarists, &diarist[A, E, V]{seat: seat})
		return diarists[len(diarists)-1]
	}
	opts := bot.TournamentOptions{Seeds: 2, MaxActions: 150, Workers: 1}
	result := must(bot.AgentTournament(t.Context(), newGame, cfg, opts, entrant))

	players, actions := must(newGame(cfg, 0)).Players(), 0
	if len(diarists) != opts.Seeds*players {
		t.Fatalf("%d agents for %d games of %d", len(diarists), opts.Seeds, players)
	}
	for i, d := range diarists {
		match := heistgames.NewMatch(must(newGame(cfg, uint64(i/players))))
		for index, got := range d.entries {
			if index > 0 {
				must(0, match.Play(got.Seat, index-1, got.Action))
				actions++
			}
			if want, _ := match.Entry(d.seat, index); !reflect.DeepEqual(got, want) {
				t.Fatalf("seat %d was given\n%+v\nwant\n%+v", d.seat, got, want)
			}
		}
	}
	if int64(actions) != result.Actions*int64(players) {
		t.Errorf("%d seats saw %d actions in all, of %d played", players, actions, result.Actions)
	}
}

type (
	heistAgent   = bot.Agent[heist.Action, heist.Event, heist.View]
	heistDiarist = diarist[heist.Action, heist.Event, heist.View]
)

func TestRememberingChangesNoGame(t *testing.T) {
	opts := bot.TournamentOptions{Seeds: 10}
	remembers := func(int) heistAgent { return &heistDiarist{} }
	got := must(bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2, MaxTurns: 60}, opts,
		remembers, bot.Enter[heist.Event](bot.Random[heist.View]())))
	if diff := cmp.Diff(must(randomHeist(t.Context(), opts)), got); diff != "" {
		t.Error(diff)
	}
}

func TestAgentsFailuresAreItsOwn(t *testing.T) {
	failsAt := func(at int, fail func() error) func(int) heistAgent {
		return func(int) heistAgent {
			return &heistDiarist{react: func(index int) error {
				if index == at {
					return fail()
				}
				return nil
			}}
		}
	}
	lost := func() error { return errors.New("lost count") }
	for want, entrant := range map[string]func(int) heistAgent{
		"after 0 actions: bot 1 in seat 1: observing entry 0: lost count": failsAt(0, lost),
		"after 3 actions: bot 1 in seat 1: observing entry 3: lost count": failsAt(3, lost),
		"after 2 actions: bot 1 in seat 1: panic: oops":                   failsAt(2, func() error { panic("oops") }),
		"bot 1 in seat 1: panic: unborn":                                  func(int) heistAgent { panic("unborn") },
		"bot 1 in seat 1: the entrant made a nil agent":                   func(int) heistAgent { return nil },
		"bot 1 is nil": bot.Enter[heist.Event](heistBot(nil)),
	} {
		_, err := bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2}, bot.TournamentOptions{},
			bot.Enter[heist.Event](bot.Random[heist.View]()), entrant)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
