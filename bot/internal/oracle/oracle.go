// Package oracle holds what the players' tests measure them by: where a win can
// be forced, and how often random players finish. It shares nothing with their
// own search for wins: it is given every world that matters, and tells worlds
// apart only by the mover's views. Only tests import it.
package oracle

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
)

const (
	horizon        = 4 // of the mover's own actions
	checkedWorlds  = 2
	checkedReplies = 2
	playedDeals    = 1000
)

// Game says which lines of a game the oracle may trust.
type Game[S heistgames.State[S, A, E, V], A comparable, E any, V fmt.Stringer] struct {
	// Worlds returns states that look like s to its mover. Between them they have
	// the worst of every secret on which a trusted line can depend.
	Worlds func(s S) []S
	// Trusts reports whether the worlds account for all that a can bring, played
	// in now on a line from start. A line with any other action in it is lost.
	Trusts func(start, now S, a A) bool
}

// Lengths counts positions by the length of their shortest forced win. Those
// with none are under 0.
type Lengths [horizon + 1]int

// Examine counts s, and if its mover can force a win, checks that each of the
// players takes it.
func (g Game[S, A, E, V]) Examine(s S, players map[string]bot.Bot[V, A], counts *Lengths) error {
	length := g.shortest(s)
	counts[length]++
	if length == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(players)) {
		err := g.Check(players[name], s)
		if err != nil {
			return fmt.Errorf("%s missed a win in %d %w", name, length, err)
		}
	}
	return nil
}

// shortest returns the fewest of its own actions in which the mover forces a
// win, or 0 if that is more than four.
func (g Game[S, A, E, V]) shortest(s S) int {
	if !g.forces(s, []S{s}, horizon) {
		return 0
	}
	worlds := g.Worlds(s)
	if !g.forces(s, worlds, horizon) {
		return 0
	}
	actions := 1
	for !g.forces(s, worlds, actions) {
		actions++
	}
	return actions
}

// forces reports whether the mover of start wins in all of some worlds, which
// it cannot tell apart.
func (g Game[S, A, E, V]) forces(start S, worlds []S, left int) bool {
	seat, now := start.ToMove(), worlds[0]
	switch {
	case now.Over():
		return now.Score(seat) == 1
	case now.ToMove() == seat:
		return left > 0 && slices.ContainsFunc(now.Legal(), func(a A) bool { return g.forcesAfter(start, worlds, a, left-1) })
	}
	var replies []A
	for _, w := range worlds {
		for _, a := range w.Legal() {
			if !slices.Contains(replies, a) {
				replies = append(replies, a)
			}
		}
	}
	return !slices.ContainsFunc(replies, func(a A) bool { return !g.forcesAfter(start, worlds, a, left) })
}

func (g Game[S, A, E, V]) forcesAfter(start S, worlds []S, a A, left int) bool {
	if !g.Trusts(start, worlds[0], a) {
		return false
	}
	byView := map[string][]S{}
	for _, w := range worlds {
		next, err := w.Next(a)
		if err != nil {
			continue // a rival's card that it lacks in this world
		}
		view := ""
		if len(worlds) > 1 {
			view = next.View(start.ToMove()).String()
		}
		byView[view] = append(byView[view], next)
	}
	for _, view := range slices.Sorted(maps.Keys(byView)) {
		if !g.forces(start, byView[view], left) {
			return false
		}
	}
	return true
}

// Check plays b for the mover of s, in a few of the worlds and against a few
// replies at each step. It returns the first line in which b has not won after twice the
// horizon, which leaves it room for a harmless detour.
func (g Game[S, A, E, V]) Check(b bot.Bot[V, A], s S) error {
	worlds, rng := g.Worlds(s), dice.New(1)
	dice.Shuffle(&rng, worlds)
	for _, w := range worlds[:min(len(worlds), checkedWorlds)] {
		err := g.check(b, w, s.ToMove(), 2*horizon, &rng)
		if err != nil {
			return fmt.Errorf("from\n%v\n%w", w.View(s.ToMove()), err)
		}
	}
	return nil
}

func (g Game[S, A, E, V]) check(b bot.Bot[V, A], s S, seat, left int, rng *dice.RNG) error {
	if s.Score(seat) == 1 {
		return nil
	}
	if s.Over() || left == 0 && s.ToMove() == seat {
		return fmt.Errorf("and has not won:\n%v", s.View(seat))
	}
	actions := s.Legal()
	if s.ToMove() != seat {
		dice.Shuffle(rng, actions)
		actions = actions[:min(len(actions), checkedReplies)]
	} else {
		a, err := b(context.Background(), s.View(seat), actions, rng)
		if err != nil {
			return err
		}
		actions = []A{a}
		left--
	}
	for _, a := range actions {
		next, err := s.Next(a)
		if err == nil {
			err = g.check(b, next, seat, left, rng)
		}
		if err != nil {
			return fmt.Errorf("seat %d: %v\n%w", s.ToMove(), a, err)
		}
	}
	return nil
}

// AlwaysWins reports whether the mover of s wins each of many deals by following
// a search, which returns the zero action if it sees no win. The search is shown only
// what the mover knows. Rivals play as b in half of the deals, and else at random.
func AlwaysWins[S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	s S, search func(S) A, b bot.Bot[V, A], rng *dice.RNG,
) bool {
	seat := s.ToMove()
	for deal := range playedDeals {
		now, rival := s.Resample(seat, rng), []bot.Bot[V, A]{b, bot.Random[V]()}[deal%2]
		for left := 2 * horizon; now.Score(seat) != 1; {
			var a A
			switch {
			case now.Over() || left < 0:
				return false
			case now.ToMove() == seat:
				a = search(now.Resample(seat, rng))
				left--
			default:
				a, _ = rival(context.Background(), now.View(now.ToMove()), now.Legal(), rng)
			}
			var err error
			now, err = now.Next(a)
			if err != nil {
				return false
			}
		}
	}
	return true
}

// FinishesAsOften plays some seeds with b in every seat, and again with random
// players. It returns an error if b leaves more of the games unfinished.
func FinishesAsOften[C any, S heistgames.State[S, A, E, V], A comparable, E any, V heistgames.View[S]](
	newGame func(C, uint64) (S, error), cfg C, b bot.Bot[V, A], opts bot.TournamentOptions,
) error {
	played, err := bot.Tournament(context.Background(), newGame, cfg, opts, b)
	if err != nil || played.Unfinished == 0 {
		return err
	}
	random, err := bot.Tournament(context.Background(), newGame, cfg, opts, bot.Random[V]())
	if err == nil && played.Unfinished > random.Unfinished {
		return fmt.Errorf("it left %d of %d games unfinished, and random players %d", played.Unfinished, played.Games, random.Unfinished)
	}
	return err
}
