package breakthesafe_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"runtime"
	"testing"
	"time"
	"weak"

	"github.com/google/go-cmp/cmp"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// numberedBoard is the default board with one room named by a number.
func numberedBoard(n int) bts.Config {
	layout := bts.DefaultLayout()
	layout.Rooms['u'] = bts.RoomLayout{Name: fmt.Sprint("Room ", n), Kind: bts.RoomPlain}
	return bts.Config{Players: 4, Board: layout}
}

func TestEqualStatesCompareEqualHoweverTheyWereMade(t *testing.T) {
	config := func(i int) bts.Config {
		cfg := numberedBoard(i / 2)
		cfg.PatrolDie = []int{1 + i%2}
		return cfg
	}
	table := map[bts.State]int{}
	for i := range 12 {
		table[must(bts.New(config(i), 1))] = i
	}
	runtime.GC()
	for s, i := range table {
		padded := config(i)
		padded.Board.Map[3] += " \t"
		padded.AgentDie = bts.DefaultAgentDie()
		dealt, _, _ := bts.Deal(config(i), 1, nil)
		for how, twin := range map[string]bts.State{
			"New":        must(bts.New(padded, 1)),
			"Deal":       dealt,
			"Restore":    must(bts.Restore(s.Snapshot())),
			"ParseState": must(bts.ParseState(must(json.Marshal(s)))),
		} {
			if got, ok := table[twin]; !ok || got != i || len(table) != 12 {
				t.Errorf("config %d by %s is found as %d, %v, among %d", i, how, got, ok, len(table))
			}
		}
		if must(s.View(0).Sample(nil)) != s.Resample(0, nil) {
			t.Errorf("config %d: Sample and Resample differ", i)
		}
	}
	spelledOut := bts.Config{Players: 2, Board: bts.DefaultLayout(), PatrolDie: bts.DefaultPatrolDie()}
	if must(bts.New(spelledOut, 1)) != must(bts.New(bts.Config{Players: 2}, 1)) {
		t.Error("the defaults, spelled out, give another state")
	}
}

func TestEveryPartOfALayoutTellsBoardsApart(t *testing.T) {
	standard := must(bts.NewBoard(nil))
	for name, edit := range map[string]func(*bts.Layout){
		"map":        func(l *bts.Layout) { l.Map[0] = "P" + l.Map[0][1:] },
		"name":       func(l *bts.Layout) { l.Rooms['u'] = bts.RoomLayout{Name: "Attic", Kind: bts.RoomPlain} },
		"kind":       func(l *bts.Layout) { l.Rooms['u'] = bts.RoomLayout{Name: "Archive", Kind: bts.RoomRelease} },
		"extra room": func(l *bts.Layout) { l.Rooms[bts.Space(1, 1)] = bts.RoomLayout{} },
		"outOfJail":  func(l *bts.Layout) { l.OutOfJail = place("g8") },
		"routes":     func(l *bts.Layout) { l.Guard, l.Dog = l.Dog, l.Guard },
		"corner":     func(l *bts.Layout) { l.Guard, l.Dog = append(l.Guard, l.Dog[0]), l.Dog[1:] },
	} {
		layout := bts.DefaultLayout()
		edit(layout)
		if b, _ := bts.NewBoard(layout); b == standard || cmp.Equal(b, standard) {
			t.Errorf("a layout with another %s gives the default board", name)
		}
	}
	if d := cmp.Diff(bts.State{}.Board(), bts.State{}.Board()); d != "" {
		t.Error(d)
	}
}

func TestABoardOutOfUseIsCollected(t *testing.T) {
	board := weak.Make(must(bts.New(numberedBoard(-1), 1)).Board())
	for range 1000 {
		runtime.GC()
		if board.Value() == nil {
			return
		}
		time.Sleep(time.Millisecond) // cleanups run on a goroutine of their own
	}
	t.Error("the board is still in memory")
}

func TestASampleIsUnrelatedToTheDealOfItsSeed(t *testing.T) {
	const seeds = 400
	sameDeals, sameTraps := 0, 0
	for seed := range uint64(seeds) {
		s, rng := must(bts.New(bts.Config{Players: 2}, seed)), dice.New(seed)
		truth, guess := s.Snapshot().Rooms, must(s.View(0).Sample(&rng)).Snapshot().Rooms
		if maps.Equal(truth, guess) {
			sameDeals++
		}
		for room := range truth {
			if truth[room].Trap == guess[room].Trap {
				sameTraps++
			}
		}
	}
	// Two random orders agree in one place on average, with a variance of 1.
	if sameDeals > 0 || sameTraps < seeds-80 || sameTraps > seeds+80 {
		t.Errorf("%d samples are the deal itself, and %d traps are right; want 0 and about %d", sameDeals, sameTraps, seeds)
	}
}

// BenchmarkBoardsInTurn samples views, each of its own board. A host holds the
// games that they come from, and a remote bot has the views alone.
func BenchmarkBoardsInTurn(b *testing.B) {
	for _, holder := range []string{"host", "bot"} {
		for _, boards := range []int{1, 40} {
			b.Run(fmt.Sprint(holder, "/", boards), func(b *testing.B) {
				var games []bts.State
				var views []bts.View
				for n := range boards {
					s := must(bts.New(numberedBoard(n), 1))
					views = append(views, s.View(0))
					if holder == "host" {
						games = append(games, s)
					}
				}
				rng := dice.New(1)
				for i := 0; b.Loop(); i++ {
					must(views[i%boards].Sample(&rng))
				}
				runtime.KeepAlive(games)
			})
		}
	}
}
