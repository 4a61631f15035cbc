package timebreaker_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// The start of any turn can be named whole, under any seed.
func TestArrangeKeepsWhatIsNamed(t *testing.T) {
	forAllGames(t, func(r *run) {
		for s := range r.Steps {
			want := s.Was
			if want.Phase != 0 || len(r.Played)%3 != 0 {
				continue
			}
			p := timebreaker.Position{
				Turn: want.Turn, Grid: want.Grid, Crashed: want.Crashed, Breaker: want.Breaker, Draw: want.Draw, Discard: want.Discard,
				At: map[int]int{}, Custody: map[int]bool{}, Hands: map[int][]timebreaker.Card{},
			}
			for i, seat := range want.Seats {
				p.Hands[i], p.Custody[i], want.Seats[i].Shown = seat.Hand, seat.Custody && !r.Config.AutoArrest, nil
				if !p.Custody[i] {
					p.At[i] = seat.Tile
				}
				r.Reach("custody places a pawn", p.Custody[i])
				r.Reach("autoArrest gives custody", seat.Custody && r.Config.AutoArrest)
			}
			got := must(timebreaker.Arrange(r.Config, r.Seed+1, p)).Snapshot()
			want.RNG, want.Turns = got.RNG, 0
			same(r, "the position", want, got)
		}
	})
}

func TestArrangeFillsInTheRestFromTheSeed(t *testing.T) {
	p := timebreaker.Position{Turn: 1, Crashed: span(1, 22), Hands: map[int][]timebreaker.Card{0: nil}, Draw: cardsOf("join-me jump-3")}
	var earlier timebreaker.Snapshot
	for seed := range uint64(20) {
		got := must(timebreaker.Arrange(timebreaker.Config{Players: 3}, seed, p)).Snapshot()
		same(t, "the hands' sizes", []int{0, 4, 3}, []int{len(got.Seats[0].Hand), len(got.Seats[1].Hand), len(got.Seats[2].Hand)})
		same(t, "the top cards", p.Draw, got.Draw[:2])
		same(t, "an unnamed pawn", timebreaker.TRA, got.Seats[1].Tile)
		same(t, "the cube's cell", min(slices.Index(got.Grid, 23), slices.Index(got.Grid, 24)), slices.Index(got.Grid, got.Breaker))
		if slices.Equal(got.Draw, earlier.Draw) || slices.Equal(got.Grid, earlier.Grid) {
			t.Errorf("seed %d deals as the one before", seed)
		}
		earlier = got
	}
}

func TestArrangeRefuses(t *testing.T) {
	for words, p := range map[string]timebreaker.Position{
		"one jump-7 too many: the deck has 1":     {Hands: map[int][]timebreaker.Card{1: cardsOf("jump-7")}, Discard: cardsOf("jump-7")},
		"hands: there is no seat 2":               {Hands: map[int][]timebreaker.Card{2: nil}},
		"at: there is no seat -1":                 {At: map[int]int{-1: 3}},
		"custody: there is no seat 4":             {Custody: map[int]bool{4: true}},
		"turn: 2 is not from 0 to 1":              {Turn: 2},
		"grid: has 2 tiles":                       {Grid: []int{1, 2}},
		"breaker: 8 is not an open tile":          {Breaker: 8, Crashed: []int{8}},
		"seats[0].tile: 25 is not an open tile":   {At: map[int]int{0: 25}},
		"breaker: -249 is not an open tile":       {Breaker: 7 - 256},
		"seats[1].custody: the pawn is on tile 3": {Breaker: 7, At: map[int]int{1: 3}, Custody: map[int]bool{1: true}},
	} {
		_, err := timebreaker.Arrange(timebreaker.Config{Players: 2}, 1, p)
		refused(t, err, timebreaker.ErrInvalidState, words)
	}
	_, err := timebreaker.Arrange(timebreaker.Config{}, 1, timebreaker.Position{})
	refused(t, err, timebreaker.ErrInvalidConfig, "players")
}
