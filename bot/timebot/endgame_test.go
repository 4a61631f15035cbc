package timebot_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

type game = oracle.Game[tb.State, tb.Action, tb.Event, tb.View]

// inOneTurn trusts a line that stays within the mover's turn and turns up no
// card. The worst secret for it is that the rivals hold all the Stop Times they can.
var inOneTurn = game{
	Worlds: func(s tb.State) []tb.State {
		snap := s.Snapshot()
		for i, seat := range snap.Seats {
			unshown := slices.Clone(seat.Shown)
			for j, card := range seat.Hand {
				shown, stop := slices.Index(unshown, card), slices.Index(snap.Draw, tb.StopTime)
				if shown >= 0 {
					unshown = slices.Delete(unshown, shown, shown+1)
				} else if i != s.ToMove() && card != tb.StopTime && stop >= 0 {
					seat.Hand[j], snap.Draw[stop] = tb.StopTime, card
				}
			}
		}
		return []tb.State{must(tb.Restore(snap))}
	},
	Trusts: func(start, now tb.State, a tb.Action) bool {
		draws := a == tb.Wormhole() || a == tb.Redraw() || a.Card() == tb.QuantumLeap || a.Kind() == tb.ActionLeap
		return !draws && now.View(0).Turn == start.ToMove()
	},
}

// withoutSecrets may trust any line, where the deck has one kind of card. It keeps
// to tables of two, since two rivals' turns in a row can take minutes to search.
var withoutSecrets = game{
	Worlds: func(s tb.State) []tb.State { return []tb.State{s} },
	Trusts: func(start, _ tb.State, _ tb.Action) bool { return start.Players() == 2 },
}

// nearTheEnd draws the start of seat 0's turn with many gates crashed, and its
// pawn on the cube or a few arrows short of it. Then it may play an action.
func nearTheEnd(t *rapid.T, cards map[tb.Card]int) tb.State {
	cfg := tb.Config{
		Players: rapid.IntRange(2, 3).Draw(t, "players"), Cards: cards,
		AutoArrest: rapid.Bool().Draw(t, "autoArrest"), LateDump: rapid.Bool().Draw(t, "lateDump"),
	}
	seed := rapid.Uint64().Draw(t, "seed")
	snap := must(tb.New(cfg, seed)).Snapshot()
	snap.Breaker, snap.Seats[0].Tile = 5, 5-rapid.IntRange(0, 2).Draw(t, "arrows short")
	snap.Seats[0].Custody = cfg.AutoArrest && snap.Seats[0].Tile == snap.Breaker
	snap.Crashed = rapid.SliceOfNDistinct(rapid.IntRange(6, 24), 2, 10, rapid.ID).Draw(t, "crashed")
	s, rng := must(tb.Restore(snap)), dice.New(seed)
	next, _ := s.Playout(&rng, rapid.IntRange(0, 1).Draw(t, "actions"))
	if next.ToMove() == 0 {
		return next
	}
	return s
}

func takeEveryForcedWin(t *testing.T, g game, positions int, deck func(*rapid.T) map[tb.Card]int) {
	var lengths oracle.Lengths
	rapid.Check(t, func(rt *rapid.T) {
		for range positions {
			if err := g.Examine(nearTheEnd(rt, deck(rt)), players, &lengths); err != nil {
				rt.Fatal(err)
			}
		}
	})
	if min(lengths[2], lengths[3]+lengths[4]) < 5 {
		t.Errorf("too few wins of some length were tried: %v", lengths)
	}
}

func TestBothTakeEveryForcedWinInOneTurn(t *testing.T) {
	takeEveryForcedWin(t, inOneTurn, 8, func(t *rapid.T) map[tb.Card]int {
		cards := map[tb.Card]int{tb.Jump(5): 2, tb.Jump(7): 2, tb.DoubleTime: 4}
		for _, card := range []tb.Card{tb.MoveH, tb.ReturnToHQ, tb.DesperateGrab, tb.NearYetFar, tb.OnTheMove, tb.BackItUp, tb.QuantumLeap} {
			cards[card] = 1
		}
		cards[tb.StopTime] = rapid.IntRange(0, 3).Draw(t, "stops")
		return cards
	})
}

func TestBothTakeEveryForcedWinOverSeveralTurns(t *testing.T) {
	takeEveryForcedWin(t, withoutSecrets, 2, func(t *rapid.T) map[tb.Card]int {
		kinds := []tb.Card{tb.MoveH, tb.Jump(0), tb.Jump(7), tb.ReturnToHQ, tb.DoubleTime, tb.BackItUp, tb.TagAlong, tb.JoinMe}
		return map[tb.Card]int{rapid.SampledFrom(kinds).Draw(t, "card"): 20}
	})
}
