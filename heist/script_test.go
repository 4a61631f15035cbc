package heist_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

// snapshotOf builds a position, of two thieves unless told. A row is written
// as "3x [5] 7", where x marks a cracked code and brackets the chosen one. By
// default each thief has the row "[1] 2" and a +9. The decks are the cards
// named, with copies of +9 below "draw" (or "discard", for "padding=discard")
// and 9s below "spares" to make them up; "spares=none" leaves out the 9s.
func snapshotOf(position string) heist.Snapshot {
	given := factsOf("players=2; dial=0; turn=0; first=0; direction=1; round=1; rounds=1; maxTurns=0; padding=draw;" + position)
	players := number(given["players"])
	given[given["padding"]] += strings.Repeat(" +9", 5*players+1)
	if given["spares"] += strings.Repeat(" 9", players*(rowLength[players]-1)); strings.HasPrefix(given["spares"], "none") {
		given["spares"] = ""
	}
	snap := heist.Snapshot{
		Format: 1, Game: "heist", RNG: "1",
		Dial: number(given["dial"]), Turn: number(given["turn"]), Round: number(given["round"]),
		Direction: heist.Direction(number(given["direction"])), SpareCodes: numbers(given["spares"]),
		Draw: cardsOf(given["draw"]), Discard: cardsOf(given["discard"]),
		Config: heist.Config{
			Players: players, First: number(given["first"]), Rounds: number(given["rounds"]),
			MaxTurns: number(given["maxTurns"]), Tools: map[heist.Card]int{}, Codes: numbers(given["spares"]),
		},
	}
	snap.Config.MustMove, snap.Config.KeepChoice = given["option"] == "mustMove", given["option"] == "keepChoice"
	if given["phase"] == "setup" {
		snap.Phase = heist.PhaseSetup
	}
	deck, zeros := slices.Concat(snap.Draw, snap.Discard), strings.Repeat(" 0", players)
	for i := range players {
		seat := rowOf(cmp.Or(given[fmt.Sprint("row", i)], "[1] 2"))
		seat.Hand = cardsOf(cmp.Or(given[fmt.Sprint("hand", i)], "+9"))
		seat.Skips, seat.Points = numbers(given["skips"] + zeros)[i], numbers(given["points"] + zeros)[i]
		deck = slices.Concat(deck, seat.Hand, slices.Repeat([]heist.Card{heist.Skip}, seat.Skips))
		for _, code := range seat.Codes {
			snap.Config.Codes = append(snap.Config.Codes, code.Value)
		}
		snap.Seats = append(snap.Seats, seat)
	}
	for _, card := range deck {
		snap.Config.Tools[card]++
	}
	return snap
}

func rowOf(text string) heist.SeatSnapshot {
	seat := heist.SeatSnapshot{Chosen: -1}
	for slot, word := range strings.Fields(text) {
		seat.Codes = append(seat.Codes, heist.Code{Value: number(strings.Trim(word, "[]x")), Cracked: strings.Contains(word, "x")})
		if word[0] == '[' {
			seat.Chosen = slot
		}
	}
	return seat
}

func rowText(codes []heist.Code, chosen int) string {
	var words []string
	for slot, code := range codes {
		word := strings.Replace(fmt.Sprint(code.Value), "-1", "?", 1)
		if code.Cracked {
			word += "x"
		}
		if slot == chosen {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// facts adds to the position's own facts "view1", the rows as seat 1 sees them.
func facts(s heist.State, events []heist.Event) map[string]string {
	all, snap := commonFacts(s, events), s.Snapshot()
	var skips, points []int
	for i, seat := range snap.Seats {
		scored, _ := s.Points(i)
		skips, points = append(skips, seat.Skips), append(points, scored)
		all[fmt.Sprint("hand", i)], all[fmt.Sprint("row", i)] = spaced(seat.Hand), rowText(seat.Codes, seat.Chosen)
	}
	for viewer := heist.Spectator; viewer < s.Players(); viewer++ {
		var rows []string
		for _, seat := range s.View(viewer).Seats {
			rows = append(rows, rowText(seat.Codes, -1))
		}
		all[fmt.Sprint("view", viewer)] = strings.Join(rows, " | ")
	}
	all["skips"], all["points"], all["discard"] = spaced(skips), spaced(points), spaced(snap.Discard)
	all["dial"], all["turn"], all["round"] = fmt.Sprint(snap.Dial), fmt.Sprint(snap.Turn), fmt.Sprint(snap.Round)
	all["direction"], all["drawCount"], all["turns"] = fmt.Sprint(int(snap.Direction)), fmt.Sprint(len(snap.Draw)), fmt.Sprint(snap.Turns)
	all["barred"] = ""
	if barred := s.View(heist.Spectator).Barred; barred != nil {
		all["barred"] = fmt.Sprint(*barred)
	}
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

func cardsOf(text string) (cards []heist.Card) {
	for name := range strings.FieldsSeq(text) {
		var card heist.Card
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

func checkRefusal(t *testing.T, s heist.State, a heist.Action, rule string) {
	t.Helper()
	kind := heist.ErrIllegalAction
	if s.Over() {
		kind = heist.ErrGameOver
	}
	applied, events, err := s.Apply(a)
	refused(t, err, kind, rule)
	next, _ := s.Next(a)
	if applied != s || next != s || len(events) > 0 || slices.Contains(s.Legal(), a) {
		t.Errorf("%v is refused, but is listed or has an effect", a)
	}
}

// play runs a script from a position, and returns the last state.
func play(t *testing.T, position, script string) heist.State {
	t.Helper()
	s := must(heist.Restore(snapshotOf(position)))
	var events []heist.Event
	for i, clause := range clauses(script) {
		if fact, want, ok := strings.Cut(clause, "="); ok {
			got, known := facts(s, events)[fact]
			if !known || got != want {
				t.Fatalf("clause %d: %s is %q; want %q\n%v", i, fact, got, want, s)
			}
			continue
		}
		text, rule, refusal := strings.Cut(clause, " ! ")
		a := must(heist.ParseAction(text))
		if refusal {
			checkRefusal(t, s, a, rule)
			continue
		}
		listed := slices.Contains(s.Legal(), a)
		var err error
		if s, events, err = s.Apply(a); err != nil || !listed {
			t.Fatalf("clause %d: %v (listed: %v): %v\n%v", i, a, listed, err, s)
		}
		if loaded, err := heist.Restore(s.Snapshot()); err != nil || !loaded.Equal(s) {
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
func commonFacts(s heist.State, events []heist.Event) map[string]string {
	var scores []float64
	for seat := range s.Players() {
		scores = append(scores, s.Score(seat))
	}
	return map[string]string{
		"toMove": fmt.Sprint(s.ToMove()), "outcome": s.Outcome().String(), "scores": spaced(scores),
		"legal": strings.Join(names(s.Legal()), ", "), "log": strings.Join(names(events), " "),
	}
}
