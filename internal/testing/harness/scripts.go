package harness

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames"
)

// Scenario is a name, a position and a script. The last two are lists of clauses
// between semicolons. A clause "fact=value" sets up the position, or in the
// script checks it; "action ! rule" must be refused with those words; any other
// clause is an action. Beside its game's facts, a script can check "toMove",
// "outcome", "scores", "legal", and "log", the last action's events.
type Scenario [3]string

func clauses(text string) (list []string) {
	for clause := range strings.SplitSeq(text, ";") {
		words := strings.Fields(clause)
		if len(words) > 0 {
			list = append(list, strings.Join(words, " "))
		}
	}
	return list
}

// Given reads a position. A later clause overrides an earlier one.
func Given(position string) map[string]string {
	given := map[string]string{}
	for _, clause := range clauses(position) {
		fact, value, _ := strings.Cut(clause, "=")
		given[fact] = value
	}
	return given
}

// RunScenarios plays each scenario as a subtest.
func (g Game[C, S, P, A, E, V, K]) RunScenarios(t *testing.T, table []Scenario) {
	for _, sc := range table {
		t.Run(sc[0], func(t *testing.T) { g.Play(t, sc[1], sc[2]) })
	}
}

// Play runs a script from a position, and returns the last state.
func (g Game[C, S, P, A, E, V, K]) Play(t *testing.T, position, script string) S {
	t.Helper()
	s := Must(g.Restore(g.Position(position)))
	var events []E
	for i, clause := range clauses(script) {
		fact, want, isFact := strings.Cut(clause, "=")
		text, rule, isRefusal := strings.Cut(clause, " ! ")
		switch {
		case isFact:
			got, known := g.facts(s, events)[fact]
			if !known || got != want {
				t.Fatalf("clause %d: %s is %q; want %q\n%v", i, fact, got, want, s)
			}
		case isRefusal:
			g.CheckRefusal(t, s, Must(g.ParseAction(text)), rule)
		default:
			s, events = g.act(t, s, Must(g.ParseAction(clause)), i)
		}
	}
	return s
}

func (g Game[C, S, P, A, E, V, K]) act(t *testing.T, s S, a A, clause int) (S, []E) {
	t.Helper()
	listed := slices.Contains(s.Legal(), a)
	s, events, err := s.Apply(a)
	if err != nil || !listed {
		t.Fatalf("clause %d: %v (listed: %v): %v\n%v", clause, a, listed, err, s)
	}
	loaded, err := g.Restore(s.Snapshot())
	if err != nil || loaded != s {
		t.Fatalf("clause %d: the state after %v does not restore: %v", clause, a, err)
	}
	return s, events
}

func (g Game[C, S, P, A, E, V, K]) facts(s S, events []E) map[string]string {
	var scores []float64
	for seat := range s.Players() {
		scores = append(scores, s.Score(seat))
	}
	all := g.Facts(s)
	all["toMove"], all["outcome"], all["scores"] = fmt.Sprint(s.ToMove()), s.Outcome().String(), Spaced(scores)
	all["legal"], all["log"] = strings.Join(Names(s.Legal()), ", "), strings.Join(Names(events), " ")
	return all
}

// CheckRefusal checks that a is refused by that rule, and has no effect.
func (g Game[C, S, P, A, E, V, K]) CheckRefusal(t *testing.T, s S, a A, rule string) {
	t.Helper()
	kind := heistgames.ErrIllegalAction
	if s.Over() {
		kind = heistgames.ErrGameOver
	}
	applied, events, err := s.Apply(a)
	Refused(t, err, kind, rule)
	next, _ := s.Next(a)
	if applied != s || next != s || len(events) > 0 || slices.Contains(s.Legal(), a) {
		t.Errorf("%v is refused, but is listed or has an effect", a)
	}
}
