package belief_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/belief"
	"github.com/heistgames/heistgames/internal/testing/suite"
	"github.com/heistgames/heistgames/tree"
)

// world is the histories that share a seat's key and have the same secrets.
type world[S state[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	node tree.Node[S, A, E]
	odds float64
}

// enumeration plays one game down a tree, beside every history that looks the
// same to a seat, and gives the seat's entries to a belief.
type enumeration[C any, S state[S, A, E, V], A comparable, E heistgames.Event[E], V any] struct {
	game[C, S, A, E, V]
	seat   int
	truth  tree.Node[S, A, E]
	worlds []world[S, A, E, V]
	mind   mind[S, A, E, V]

	likelihood func(S, A) float64 // of an action; nil for 1
}

// advance takes the named child everywhere. At a chance node the other worlds
// take every child that the seat cannot tell from it.
func (e *enumeration[C, S, A, E, V]) advance(name string) {
	for i := range e.truth.Len() {
		if e.truth.Name(i) == name {
			e.truth = must(e.truth.Child(i))
			break
		}
	}
	var next []world[S, A, E, V]
	for _, w := range e.worlds {
		for i := range w.node.Len() {
			odds := w.node.Odds(i)
			if a, ok := w.node.Action(i); ok && w.node.Name(i) == name {
				odds = 1
				if e.likelihood != nil {
					odds = e.likelihood(w.node.State(), a)
				}
			}
			if odds == 0 {
				continue
			}
			if child := must(w.node.Child(i)); child.Key(e.seat) == e.truth.Key(e.seat) {
				next = append(next, world[S, A, E, V]{child, w.odds * odds})
			}
		}
	}
	e.worlds = next
	if e.truth.ToMove() != tree.Chance {
		e.merge()
	}
}

func (e *enumeration[C, S, A, E, V]) merge() {
	var merged []world[S, A, E, V]
	places := map[string]int{}
	for _, w := range e.worlds {
		secrets := e.secrets(w.node.State())
		if i, ok := places[secrets]; ok {
			merged[i].odds += w.odds
			continue
		}
		places[secrets] = len(merged)
		merged = append(merged, w)
	}
	e.worlds = merged
}

// run plays up to limit actions, and calls inspect after each stride of them.
func (e *enumeration[C, S, A, E, V]) run(config string, seed uint64, pick policy, limit, stride int, inspect func(index int)) {
	e.truth, e.mind = must(tree.New(e.deal, e.config(config))), e.belief()
	e.worlds = []world[S, A, E, V]{{e.truth, 1}}
	rng := dice.New(seed)
	dealer := func(d heistgames.Draw) (int, error) {
		choice := must(suite.ByTheOdds(&rng)(d))
		e.advance(d.Options[choice].Name)
		return choice, nil
	}
	s, _, err := e.deal(e.config(config), seed, dealer)
	must(0, err)
	entry := heistgames.Entry[A, E, V]{Seat: -1}
	for {
		entry.View = s.View(e.seat)
		must(0, e.mind.Observe(entry))
		if entry.Index%stride == stride-1 || s.Over() {
			inspect(entry.Index)
		}
		if s.Over() || entry.Index == limit {
			return
		}
		entry = heistgames.Entry[A, E, V]{Index: entry.Index + 1, Seat: s.ToMove(), Action: choose(pick, s.Legal(), &rng)}
		e.advance(fmt.Sprint(entry.Action))
		s, entry.Events, err = s.ApplyWith(entry.Action, dealer)
		must(0, err)
		for i, event := range entry.Events {
			entry.Events[i] = event.For(e.seat)
		}
	}
}

// odds returns the distribution of part of the secrets.
func (e *enumeration[C, S, A, E, V]) odds(part func(S) string) map[string]float64 {
	odds, total := map[string]float64{}, 0.0
	for _, w := range e.worlds {
		total += w.odds
	}
	for _, w := range e.worlds {
		odds[part(w.node.State())] += w.odds / total
	}
	return odds
}

// distance returns the total variation distance of samples from odds, and what
// it would be on average for that many true samples.
func distance[S any](odds map[string]float64, part func(S) string, samples int, sample func() S) (got, noise float64) {
	shares := map[string]float64{}
	for range samples {
		shares[part(sample())] += 1 / float64(samples)
	}
	for secrets, p := range odds {
		got += max(p-shares[secrets], 0)
		noise += math.Sqrt(p * (1 - p) / (2 * math.Pi * float64(samples)))
	}
	return got, noise
}

// smallGame has few enough cards to enumerate.
type smallGame struct {
	name, config string
	pick         policy
	seats        []int
}

// Even numbers never crack an odd code, so these games last.
const endless = `"rowLength": 1, "codes": [1, 1, 1]`

var smallHeists = []smallGame{
	{"two hands", `{"players": 2, "handSize": 2, "tools": {"+2": 3, "+4": 2, "-2": 1, "skip": 1}, ` + endless + `}`, sparing, []int{-1, 0}},
	{"three hands", `{"players": 3, "handSize": 2, "tools": {"+2": 4, "+4": 2, "-2": 1, "reverse": 1}, ` + endless + `}`, oneCard, []int{-1, 1}},
	{"hoarded", `{"players": 2, "handSize": 3, "tools": {"+2": 3, "+4": 3, "+6": 1, "zeroed": 1}, ` + endless + `}`, hoarding, []int{-1}},
	{"rows", `{"players": 2, "handSize": 1, "rowLength": 2, "rounds": 2, "codes": [1, 2, 2, 3, 4], "tools": {"+1": 3, "alarm": 1, "bamboozled": 1}}`, random, []int{-1, 0}},
	{"three rows", `{"players": 3, "handSize": 1, "rowLength": 1, "codes": [1, 3, 5, 5, 8], "tools": {"+1": 4, "alarm": 1}}`, random, []int{-1, 2}},
	{"house rules", `{"players": 2, "handSize": 2, "rowLength": 2, "mustMove": true, "keepChoice": true, "codes": [0, 0, 5, 7], "tools": {"+5": 5, "alarm": 1}}`, random, []int{-1, 1}},
}

var smallTimeBreakers = []smallGame{
	{"leaps", `{"players": 2, "cards": {"quantum-leap": 4, "move-h": 2, "stop-time": 4}}`, leaping, []int{-1, 0}},
	{"steering", `{"players": 2, "cards": {"on-the-move": 2, "move-v": 3, "desperate-grab": 1, "stop-time": 2}}`, random, []int{-1, 1}},
	{"dumps", `{"players": 2, "lateDump": true, "cards": {"crash-a-gate": 3, "jump-1": 3, "jump-2": 3}}`, random, []int{-1, 0}},
	{"three hands", `{"players": 3, "cards": {"join-me": 5, "quantum-leap": 4, "stop-time": 2}}`, sparing, []int{0}},
}

func seeds() uint64 {
	if suite.Thorough() {
		return 10
	}
	return 1
}

func (g game[C, S, A, E, V]) eachSmallGame(t *testing.T, games []smallGame, stride int, inspect func(*testing.T, *enumeration[C, S, A, E, V], string)) {
	for _, small := range games {
		t.Run(small.name, func(t *testing.T) {
			for _, seat := range small.seats {
				for seed := range seeds() {
					e := &enumeration[C, S, A, E, V]{game: g, seat: seat}
					e.run(small.config, seed, small.pick, 60, stride, func(index int) {
						inspect(t, e, fmt.Sprintf("seat %d, seed %d, entry %d", seat, seed, index))
					})
				}
			}
		})
	}
}

func checkSameSet[C any, S state[S, A, E, V], A comparable, E heistgames.Event[E], V any](t *testing.T, e *enumeration[C, S, A, E, V], where string) {
	possible, unseen, rng := e.odds(e.secrets), e.odds(e.secrets), dice.New(1)
	for n := 0; n < 30 || len(unseen) > 0; n++ {
		s := must(e.mind.Sample(&rng))
		secrets := e.secrets(s)
		if possible[secrets] == 0 {
			t.Fatalf("%s: no history leads to the sample %q", where, secrets)
		}
		if n == 200_000 {
			t.Fatalf("%s: %d of %d possible states never come up", where, len(unseen), len(possible))
		}
		delete(unseen, secrets)
	}
}

func TestSamplesAreExactlyTheStatesThatShareAKey(t *testing.T) {
	t.Run("heist", func(t *testing.T) { heistGame.eachSmallGame(t, smallHeists, 2, checkSameSet) })
	t.Run("timebreaker", func(t *testing.T) { timeGame.eachSmallGame(t, smallTimeBreakers, 2, checkSameSet) })
}

type heistEnumeration = enumeration[heist.Config, heist.State, heist.Action, heist.Event, heist.View]

func checkOdds(t *testing.T, e *heistEnumeration, part func(heist.State) string, slack float64, where string) {
	t.Helper()
	rng := dice.New(1)
	got, noise := distance(e.odds(part), part, 3000, func() heist.State { return must(e.mind.Sample(&rng)) })
	if got > noise+slack {
		t.Errorf("%s: the samples are %.3f from the odds, where noise gives %.3f", where, got, noise)
	}
}

func TestCodesFallWithTheirExactOdds(t *testing.T) {
	heistGame.eachSmallGame(t, smallHeists[3:], 15, func(t *testing.T, e *heistEnumeration, where string) {
		checkOdds(t, e, heistCodes, 0.03, where)
	})
}

// copiesHeld is how likely a play is if the mover picks a card from its hand at random.
func copiesHeld(s heist.State, a heist.Action) float64 {
	copies := 0.0
	for _, card := range s.View(s.ToMove()).Hand {
		if card == a.Card() {
			copies++
		}
	}
	return max(copies, 1)
}

// No hand ever runs out in this game, so no card is known to be in one.
const fullHands = `{"players": 2, "handSize": 3, "tools": {"+2": 4, "+4": 3, "+6": 2, "+8": 1}, ` + endless + `}`

func TestCardsWeighAsIfEachCopyWereAsLikelyToBePlayed(t *testing.T) {
	for seed := range seeds() {
		e := &heistEnumeration{game: heistGame, seat: heist.Spectator, likelihood: copiesHeld}
		e.run(fullHands, seed, oneCard, 40, 7, func(index int) {
			checkOdds(t, e, heistTools, 0.03, fmt.Sprintf("seed %d, entry %d", seed, index))
		})
	}
}

// Whole decks have too many stories to list, and too many states to enumerate,
// so the walk that serves them is tested here, through two reshuffles.
func TestTheWalkAgreesWithTheEnumeration(t *testing.T) {
	belief.NeverList(t)
	for seed := range 2 * seeds() {
		e := &heistEnumeration{game: heistGame, seat: heist.Spectator, likelihood: copiesHeld}
		e.run(fullHands, seed, oneCard, 22, 5, func(index int) {
			where := fmt.Sprintf("seed %d, entry %d", seed, index)
			checkSameSet(t, e, where)
			checkOdds(t, e, heistTools, 0.1, where)
		})
	}
}

// Who may have hoarded a card depends on every reshuffle since it was drawn.
// These games are short enough for a belief to forget none.
func TestEveryHoardComesUp(t *testing.T) {
	belief.NeverList(t)
	belief.NeverWeigh(t)
	for _, config := range []string{
		`{"players": 3, "handSize": 3, "tools": {"+2": 5, "+4": 5, "+6": 2}, ` + endless + `}`,
		`{"players": 2, "handSize": 4, "tools": {"+2": 4, "+4": 3, "+6": 2, "+8": 2}, ` + endless + `}`,
	} {
		for seed := range seeds() {
			e := &heistEnumeration{game: heistGame, seat: heist.Spectator}
			e.run(config, seed, hoarding, 90, 30, func(index int) {
				checkSameSet(t, e, fmt.Sprintf("%s, seed %d, entry %d", config, seed, index))
			})
		}
	}
}

// measureDistance compares a belief's samples, and Resample's, with the odds
// that chance alone gives the histories that share the key.
func (g game[C, S, A, E, V]) measureDistance(t *testing.T, games []smallGame) {
	var positions, mean, worst, noises, plain float64
	g.eachSmallGame(t, games, 15, func(_ *testing.T, e *enumeration[C, S, A, E, V], _ string) {
		odds, rng := e.odds(g.secrets), dice.New(1)
		samples := 500
		if suite.Thorough() {
			samples = 10_000
		}
		got, noise := distance(odds, g.secrets, samples, func() S { return must(e.mind.Sample(&rng)) })
		resampled, _ := distance(odds, g.secrets, samples, func() S { return e.truth.State().Resample(e.seat, &rng) })
		positions, mean, worst, noises, plain = positions+1, mean+got, max(worst, got), noises+noise, plain+resampled
	})
	t.Logf("%.0f positions: mean distance %.3f (noise %.3f), worst %.3f; Resample's mean %.3f",
		positions, mean/positions, noises/positions, worst, plain/positions)
	if mean > plain/2 {
		t.Error("a belief is not even twice as near as Resample")
	}
}

func TestDistanceFromTheEnumeration(t *testing.T) {
	t.Run("heist", func(t *testing.T) { heistGame.measureDistance(t, smallHeists[:3]) })
	t.Run("timebreaker", func(t *testing.T) { timeGame.measureDistance(t, smallTimeBreakers) })
}
