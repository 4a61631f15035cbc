package timebreaker_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// snapshotOf builds a position on this grid:
//
//	 1  2  3  4  5
//	 6  7  8  9 10
//	11 12  0 13 14
//	15 16 17 18 19
//	20 21 22 23 24
//
// "at" gives each pawn's tile, and so the number of players. The cube is on
// tile 1 unless told. The deck is the cards named, and below "draw" 15 copies
// of jump-24, or "padding" copies. So without a Stop Time there are no windows.
func snapshotOf(position string) timebreaker.Snapshot {
	given := factsOf("at=0 0; cube=1; turn=0; padding=15; maxTurns=0;" + position)
	snap := timebreaker.Snapshot{
		Format: 1, Game: "timebreaker", RNG: "1",
		Grid: slices.Insert(span(1, 24), 12, 0), Crashed: numbers(given["crashed"]),
		Breaker: number(given["cube"]), Turn: number(given["turn"]), Discard: cardsOf(given["discard"]),
		Draw: cardsOf(given["draw"] + strings.Repeat(" jump-24", number(given["padding"]))),
	}
	deck := slices.Concat(snap.Draw, snap.Discard)
	for seat, tile := range numbers(given["at"]) {
		hand := cardsOf(given[fmt.Sprint("hand", seat)])
		custody := slices.Contains(numbers(given["custody"]), seat)
		snap.Seats = append(snap.Seats, timebreaker.SeatSnapshot{Hand: hand, Tile: tile, Custody: custody})
		deck = append(deck, hand...)
	}
	snap.Config = timebreaker.Config{
		Players: len(snap.Seats), MaxTurns: number(given["maxTurns"]), Green: numbers(given["green"]),
		AutoArrest: given["option"] == "autoArrest", StrictAdjacency: given["option"] == "strictAdjacency",
		LateDump: given["option"] == "lateDump", Cards: map[timebreaker.Card]int{},
	}
	for _, card := range deck {
		snap.Config.Cards[card]++
	}
	return snap
}

func facts(s timebreaker.State, events []timebreaker.Event) map[string]string {
	all, snap := commonFacts(s, events), s.Snapshot()
	var tiles, custody []int
	for i, seat := range snap.Seats {
		if tiles = append(tiles, seat.Tile); seat.Custody {
			custody = append(custody, i)
		}
		all[fmt.Sprint("hand", i)] = spaced(seat.Hand)
		all[fmt.Sprint("shown", i)] = spaced(s.View(timebreaker.Spectator).Seats[i].Shown)
	}
	all["at"], all["custody"], all["crashed"] = spaced(tiles), spaced(custody), spaced(snap.Crashed)
	all["cube"], all["turn"] = fmt.Sprint(snap.Breaker), fmt.Sprint(snap.Turn)
	all["discard"], all["table"], all["owed"] = spaced(snap.Discard), spaced(snap.Table), spaced(snap.Owed)
	all["drawCount"], all["phase"] = fmt.Sprint(len(snap.Draw)), cmp.Or(snap.Phase, timebreaker.PhaseStart).String()
	return all
}

// scenario is a position and a script, each a list of clauses between
// semicolons. A clause "fact=value" sets up the position, or in the script
// checks it; "action ! rule" must be refused with those words; any other
// clause is an action.
type scenario struct{ name, position, script string }

func clauses(text string) (list []string) {
	for clause := range strings.SplitSeq(text, ";") {
		if clause = strings.Join(strings.Fields(clause), " "); clause != "" {
			list = append(list, clause)
		}
	}
	return list
}

// factsOf reads a position. A later clause overrides an earlier one.
func factsOf(position string) map[string]string {
	given := map[string]string{}
	for _, clause := range clauses(position) {
		fact, value, _ := strings.Cut(clause, "=")
		given[fact] = value
	}
	return given
}

func numbers(text string) (list []int) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, number(word))
	}
	return list
}

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cardsOf(text string) (cards []timebreaker.Card) {
	for name := range strings.FieldsSeq(text) {
		var card timebreaker.Card
		err := card.UnmarshalText([]byte(name))
		cards = append(cards, must(card, err))
	}
	return cards
}

func refused(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %q; want %q with %q", err, kind, words)
	}
}

func checkRefusal(t *testing.T, s timebreaker.State, a timebreaker.Action, rule string) {
	t.Helper()
	kind := timebreaker.ErrIllegalAction
	if s.Over() {
		kind = timebreaker.ErrGameOver
	}
	applied, events, err := s.Apply(a)
	refused(t, err, kind, rule)
	next, _ := s.Next(a)
	if applied != s || next != s || len(events) > 0 || slices.Contains(s.Legal(), a) {
		t.Errorf("%v is refused, but is listed or has an effect", a)
	}
}

// play runs a script from a position, and returns the last state.
func play(t *testing.T, position, script string) timebreaker.State {
	t.Helper()
	s := must(timebreaker.Restore(snapshotOf(position)))
	var events []timebreaker.Event
	for i, clause := range clauses(script) {
		if fact, want, ok := strings.Cut(clause, "="); ok {
			got, known := facts(s, events)[fact]
			if !known || got != want {
				t.Fatalf("clause %d: %s is %q; want %q\n%v", i, fact, got, want, s)
			}
			continue
		}
		text, rule, refusal := strings.Cut(clause, " ! ")
		a := must(timebreaker.ParseAction(text))
		if refusal {
			checkRefusal(t, s, a, rule)
			continue
		}
		listed := slices.Contains(s.Legal(), a)
		var err error
		if s, events, err = s.Apply(a); err != nil || !listed {
			t.Fatalf("clause %d: %v (listed: %v): %v\n%v", i, a, listed, err, s)
		}
		if loaded, err := timebreaker.Restore(s.Snapshot()); err != nil || !loaded.Equal(s) {
			t.Fatalf("clause %d: the state after %v does not restore: %v", i, a, err)
		}
	}
	return s
}

func runScenarios(t *testing.T, table []scenario) {
	for _, sc := range table {
		t.Run(sc.name, func(t *testing.T) { play(t, sc.position, sc.script) })
	}
}

// commonFacts gives what any script can check. "log" is the last action's events.
func commonFacts(s timebreaker.State, events []timebreaker.Event) map[string]string {
	var scores []float64
	for seat := range s.Players() {
		scores = append(scores, s.Score(seat))
	}
	return map[string]string{
		"toMove": fmt.Sprint(s.ToMove()), "outcome": s.Outcome().String(), "scores": spaced(scores),
		"legal": strings.Join(names(s.Legal()), ", "), "log": strings.Join(names(events), " "),
	}
}
