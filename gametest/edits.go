package gametest

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// editor lets rapid shrink a game. rapid knows nothing of actions: it lowers
// what was drawn, in order, and keeps each change after which the property still
// fails. So a generator also draws flags that are all true in a fresh game, and
// lowering one of them cuts the game short or drops an action.
type editor struct {
	t     *rapid.T
	flags *rapid.Generator[bool]
}

// alwaysTrue leaves one true flag among the draws, since rapid forgets those that
// a filter refuses. Custom tries again when the filter gives up.
var (
	alwaysTrue = rapid.Custom(func(t *rapid.T) bool { return onlyTrue.Draw(t, "flag") })
	onlyTrue   = rapid.Bool().Filter(func(flag bool) bool { return flag })
)

// newEditor first tosses some coins, and lets a flag be false only if they all
// are. That is one fresh game in 4,096, and the first thing that shrinking does.
func newEditor(t *rapid.T) editor {
	const coins = 12
	e := editor{t, rapid.Bool()}
	if e.lowered(coins) != 1<<coins-1 {
		e.flags = alwaysTrue
	}
	return e
}

func (e editor) flag() bool { return e.flags.Draw(e.t, "flag") }

// lowered draws a number with a 1 for each false flag, the highest digit first,
// so that shrinking is a binary search for the greatest that still fails.
func (e editor) lowered(digits int) int {
	n := 0
	for range digits {
		n *= 2
		if !e.flag() {
			n++
		}
	}
	return n
}

// seedParts is how often shrinking looks for a game that fails sooner.
const seedParts = 16

// seedsAndLength draws the seeds of the deal and of the players' choices in parts,
// and after each part how often to take an eighth off the game's length. Lowering
// a part tries other games within that length, which is then fitted to the one found.
// The flags are few, since rapid's last passes try every pair of draws.
func (e editor) seedsAndLength(limit int) (deal uint64, choices dice.RNG, length int) {
	var seeds [2]uint64
	length = limit
	for part := range seedParts {
		seeds[part%2] ^= rapid.Uint64().Draw(e.t, "seed")
		for range e.lowered(5) {
			length -= max(length/8, min(length, 1))
		}
	}
	return seeds[0], dice.New(^seeds[1]), length
}

// thin plays a trace again without the actions whose flags are false, and
// without those that are then illegal. With bridges it first tries to make such an
// action legal by one other, such as an answer that the game now asks for.
func thin[S heistgames.State[S, A, E, V], A comparable, E, V any](e editor, trace *Trace[S, A], bridges bool) {
	played := trace.Actions
	trace.Actions, trace.States = nil, trace.States[:1]
	for i, a := range played {
		if !e.flag() {
			continue
		}
		next, err := trace.State().Next(a)
		if err != nil && bridges && len(trace.Actions) < i { // so the trace never grows
			bridge(trace, a)
			next, err = trace.State().Next(a)
		}
		if err == nil {
			trace.add(a, next)
		}
	}
}

// bridge plays an action after which a is legal, if there is one. It looks from
// the end of the list, where games put those that do nothing.
func bridge[S heistgames.State[S, A, E, V], A comparable, E, V any](trace *Trace[S, A], a A) {
	for _, step := range slices.Backward(trace.State().Legal()) {
		next, err := trace.State().Next(step)
		if err == nil && slices.Contains(next.Legal(), a) {
			trace.add(step, next)
			return
		}
	}
}
