package timebot

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

// A position has its own account of the cards, since it answers for tables that
// no State can be asked about. These tests hold that account to the rules.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// anyTable draws the start of seat 0's turn, with the pieces anywhere. The seat
// holds a card of every name but Stop Time, of which the deck has none, so that
// a card works at once. With AutoArrest, whoever is with the cube tows it.
func anyTable(t *rapid.T) tb.State {
	cfg := tb.Config{
		Players: rapid.IntRange(2, 5).Draw(t, "players"), AutoArrest: true, MaxTurns: 1,
		StrictAdjacency: rapid.Bool().Draw(t, "strictAdjacency"), Cards: map[tb.Card]int{},
	}
	for c := firstCard; c < tb.StopTime; c++ {
		cfg.Cards[c] = 1
	}
	rng := dice.New(rapid.Uint64().Draw(t, "seed"))
	for gate := 1; gate < tileCount; gate++ {
		cfg.Green = append(cfg.Green, gate)
	}
	dice.Shuffle(&rng, cfg.Green)
	gates := append([]int(nil), cfg.Green...)
	dice.Shuffle(&rng, gates)
	crashed := rapid.IntRange(0, len(gates)-1).Draw(t, "crashed")

	snap := must(tb.New(cfg, rng.Uint64())).Snapshot()
	snap.Crashed, snap.Breaker = gates[:crashed], gates[crashed]
	hand, open := snap.Draw, append(gates[crashed:], tb.TRA, snap.Breaker)
	for i, seat := range snap.Seats {
		hand = append(hand, seat.Hand...)
		at := rapid.SampledFrom(open).Draw(t, "tile")
		snap.Seats[i] = tb.SeatSnapshot{Tile: at, Custody: at == snap.Breaker}
	}
	snap.Draw, snap.Seats[0].Hand = nil, hand
	return must(tb.Restore(snap))
}

func positionOf(s tb.State, g *game) position {
	v := s.View(0)
	p := g.rater(&v).now
	p.hand, p.surrendered = hand{}, v.Outcome.Reason == tb.ReasonSurrender
	return p
}

func TestAPositionChangesAsTheRulesSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyTable(t)
		v := s.View(0)
		g := gameOf(&v)
		for _, a := range s.Legal() {
			if a.Kind() != tb.ActionFollow && a.Kind() != tb.ActionPlay {
				continue
			}
			if got, want := positionOf(s, g).after(0, a), positionOf(must(s.Next(a)), g); got != want {
				t.Fatalf("%v leaves %+v, want %+v, from\n%v", a, got, want, s)
			}
		}
	})
}

// ends returns where seat 0's pawn can be after an action, and any arrows that it brings.
func ends(s tb.State, a tb.Action) tileSet {
	s = must(s.Next(a))
	v := s.View(0)
	if v.Phase != tb.PhaseFollow {
		return tile(v.Seats[0].Tile).set()
	}
	var all tileSet
	for _, follow := range s.Legal() {
		all |= ends(s, follow)
	}
	return all
}

func TestReachAndTicketsAreWhatTheRulesAllow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyTable(t)
		v := s.View(0)
		p := positionOf(s, gameOf(&v))
		var arrows tileSet
		byCard := map[tb.Card]tileSet{}
		for _, a := range s.Legal() {
			target, _ := a.Seat()
			switch {
			case a.Kind() == tb.ActionFollow:
				arrows |= ends(s, a)
			case a.Kind() == tb.ActionPlay && !bystanders.has(a.Card()) && (a.Card() != tb.ReturnToHQ || target == 0):
				byCard[a.Card()] |= ends(s, a)
			}
		}
		here := p.pawns[0]
		if got := p.arrows(here); got != arrows {
			t.Fatalf("arrows lead to %025b, want %025b, from\n%v", got, arrows, s)
		}
		for c := firstCard; c < tb.StopTime; c++ {
			if got := p.reach(0, c); got != byCard[c] {
				t.Fatalf("%v reaches %025b, want %025b, from\n%v", c, got, byCard[c], s)
			}
			for open := allTiles &^ p.crashed &^ here.set(); open != 0; open = open.rest() {
				if to := open.first(); p.tickets(0, to).has(c) != byCard[c].has(to) {
					t.Fatalf("%v is a ticket to %d: %v, against the rules, from\n%v", c, to, p.tickets(0, to).has(c), s)
				}
			}
		}
	})
}
