package timebreaker_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/internal/testing/harness"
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
	given := harness.Given("at=0 0; cube=1; turn=0; padding=15; maxTurns=0;" + position)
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

func facts(s timebreaker.State) map[string]string {
	all, snap := map[string]string{}, s.Snapshot()
	var tiles, custody []int
	for i, seat := range snap.Seats {
		tiles = append(tiles, seat.Tile)
		if seat.Custody {
			custody = append(custody, i)
		}
		all[fmt.Sprint("hand", i)] = harness.Spaced(seat.Hand)
		all[fmt.Sprint("shown", i)] = harness.Spaced(s.View(timebreaker.Spectator).Seats[i].Shown)
	}
	all["at"], all["custody"], all["crashed"] = harness.Spaced(tiles), harness.Spaced(custody), harness.Spaced(snap.Crashed)
	all["cube"], all["turn"] = fmt.Sprint(snap.Breaker), fmt.Sprint(snap.Turn)
	all["discard"], all["table"], all["owed"] = harness.Spaced(snap.Discard), harness.Spaced(snap.Table), harness.Spaced(snap.Owed)
	all["drawCount"], all["phase"] = fmt.Sprint(len(snap.Draw)), cmp.Or(snap.Phase, timebreaker.PhaseStart).String()
	return all
}
