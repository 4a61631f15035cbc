package heist_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/harness"
)

// snapshotOf builds a position, of two thieves unless told. A row is written
// as "3x [5] 7", where x marks a cracked code and brackets the chosen one. By
// default each thief has the row "[1] 2" and a +9. The decks are the cards
// named, with copies of +9 below "draw" (or "discard", for "padding=discard")
// and 9s below "spares" to make them up; "spares=none" leaves out the 9s.
func snapshotOf(position string) heist.Snapshot {
	given := harness.Given("players=2; dial=0; turn=0; first=0; direction=1; round=1; rounds=1; maxTurns=0; padding=draw;" + position)
	players := number(given["players"])
	given[given["padding"]] += strings.Repeat(" +9", 5*players+1)
	given["spares"] += strings.Repeat(" 9", players*(rowLength[players]-1))
	if strings.HasPrefix(given["spares"], "none") {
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
func facts(s heist.State) map[string]string {
	all, snap := map[string]string{}, s.Snapshot()
	var skips, points []int
	for i, seat := range snap.Seats {
		scored, _ := s.Points(i)
		skips, points = append(skips, seat.Skips), append(points, scored)
		all[fmt.Sprint("hand", i)], all[fmt.Sprint("row", i)] = harness.Spaced(seat.Hand), rowText(seat.Codes, seat.Chosen)
	}
	for viewer := heist.Spectator; viewer < s.Players(); viewer++ {
		var rows []string
		for _, seat := range s.View(viewer).Seats {
			rows = append(rows, rowText(seat.Codes, -1))
		}
		all[fmt.Sprint("view", viewer)] = strings.Join(rows, " | ")
	}
	all["skips"], all["points"], all["discard"] = harness.Spaced(skips), harness.Spaced(points), harness.Spaced(snap.Discard)
	all["dial"], all["turn"], all["round"] = fmt.Sprint(snap.Dial), fmt.Sprint(snap.Turn), fmt.Sprint(snap.Round)
	all["direction"], all["drawCount"], all["turns"] = fmt.Sprint(int(snap.Direction)), fmt.Sprint(len(snap.Draw)), fmt.Sprint(snap.Turns)
	all["barred"] = ""
	if barred := s.View(heist.Spectator).Barred; barred != nil {
		all["barred"] = fmt.Sprint(*barred)
	}
	return all
}
