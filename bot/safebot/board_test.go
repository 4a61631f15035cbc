package safebot_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"weak"

	"github.com/heistgames/heistgames/bot/safebot"
	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// rolled returns a new game once its first agent has a move to choose.
func rolled(cfg bts.Config) bts.State {
	for seed := uint64(0); ; seed++ {
		s := must(must(bts.New(cfg, seed)).Next(bts.Roll()))
		if slices.ContainsFunc(s.Legal(), func(a bts.Action) bool { return a.Kind() == bts.ActionMove }) {
			return s
		}
	}
}

// numberedBoard is the default board under another name.
func numberedBoard(n int) bts.Config {
	layout := bts.DefaultLayout()
	layout.Rooms[place("s")] = bts.RoomLayout{Name: fmt.Sprint("Start ", n), Kind: bts.RoomStart}
	return bts.Config{Players: 4, Board: layout}
}

// largestBoard is an open hall of 512 spaces, in which the Guard's lap is 4,096 steps.
func largestBoard(name string) bts.Config {
	layout := bareLayout()
	layout.Map = slices.Concat([]string{"abcdefgh" + strings.Repeat("#", 30) + "sJKY" + strings.Repeat("#", 22)}, slices.Repeat([]string{strings.Repeat(".", 64)}, 8))
	layout.Guard, layout.Dog = slices.Repeat([]bts.Place{place("t5"), place("u5")}, 2048), []bts.Place{place("bl9"), place("a9"), place("a2"), place("bl2")}
	layout.Rooms[place("s")] = bts.RoomLayout{Name: name, Kind: bts.RoomStart}
	return bts.Config{Players: 4, Board: layout, PatrolDie: []int{1, 20}}
}

// endedContext counts how often it is asked.
type endedContext struct {
	context.Context
	asked int
}

func (c *endedContext) Err() error {
	c.asked++
	return context.Canceled
}

func TestAnEndedContextCutsTheSurveyOfALargeBoardShort(t *testing.T) {
	s := rolled(largestBoard("Hall"))
	from, goal := s.View(0).Seats[0].At, place("h")
	for name, b := range players {
		// A whole survey keeps a table of the Guard's lap for each space: over 8 MB.
		var before, after runtime.MemStats
		ctx := &endedContext{Context: t.Context()}
		runtime.ReadMemStats(&before)
		a := must(b(ctx, s.View(0), s.Legal(), nil))
		runtime.ReadMemStats(&after)
		if kb := (after.TotalAlloc - before.TotalAlloc) >> 10; ctx.asked == 0 || kb > 12<<10 {
			t.Errorf("%s asked its context %d times, and allocated %d KB", name, ctx.asked, kb)
		}
		to, _ := a.Place()
		was, _ := s.Board().Distance(from, goal)
		if is, ok := s.Board().Distance(to, goal); !ok || is >= was {
			t.Errorf("%s played %v, which leads no nearer to the secret rooms", name, a)
		}
	}
}

func TestABotLetsABoardBeCollected(t *testing.T) {
	player := safebot.New()
	board := func() weak.Pointer[bts.Board] {
		s := rolled(numberedBoard(-1))
		must(player(t.Context(), s.View(0), s.Legal(), nil))
		return weak.Make(s.Board())
	}()
	for range 1000 {
		runtime.GC()
		if board.Value() == nil {
			runtime.KeepAlive(player)
			return
		}
		time.Sleep(time.Millisecond) // cleanups run on a goroutine of their own
	}
	t.Error("the board is still in memory")
}

// A host keeps many games that nobody is moving in.
func TestAnIdleGameOnALargeBoardKeepsNoSurvey(t *testing.T) {
	liveKB := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc >> 10)
	}
	s := rolled(largestBoard(fmt.Sprint("Idle ", time.Now().UnixNano())))
	before := liveKB()
	must(safebot.New()(t.Context(), s.View(0), s.Legal(), nil))
	for range 100 {
		if liveKB()-before < 1<<10 {
			runtime.KeepAlive(s)
			return
		}
		time.Sleep(time.Millisecond) // cleanups run on a goroutine of their own
	}
	t.Errorf("the game keeps %d KB more than before the bot's decision", liveKB()-before)
	runtime.KeepAlive(s)
}

func TestFortyBoardsAreEachSurveyedOnce(t *testing.T) {
	player := safebot.New()
	perDecision := func(boards int) float64 {
		var games []bts.State
		for n := range boards {
			games = append(games, rolled(numberedBoard(n)))
		}
		return testing.AllocsPerRun(1, func() {
			for range 3 {
				runtime.GC()
			}
			for _, s := range games {
				must(player(t.Context(), s.View(0), s.Legal(), nil))
			}
		}) / float64(boards)
	}
	if one, forty := perDecision(1), perDecision(40); forty > 2*one {
		t.Errorf("a decision makes %v allocations with one board, and %v with forty", one, forty)
	}
}

// BenchmarkBoardsInTurn makes a decision in each of some games, each on its own board.
func BenchmarkBoardsInTurn(b *testing.B) {
	for _, boards := range []int{1, 5, 40} {
		b.Run(fmt.Sprint(boards), func(b *testing.B) {
			player, rng := safebot.New(), dice.New(1)
			var games []bts.State
			for n := range boards {
				s := rolled(numberedBoard(n))
				must(player(b.Context(), s.View(0), s.Legal(), &rng))
				games = append(games, s)
			}
			for i := 0; b.Loop(); i++ {
				s := games[i%boards]
				must(player(b.Context(), s.View(0), s.Legal(), &rng))
			}
		})
	}
}

// BenchmarkFirstDecision meets the largest board for the first time.
func BenchmarkFirstDecision(b *testing.B) {
	ended, cancel := context.WithCancel(b.Context())
	cancel()
	for name, ctx := range map[string]context.Context{"unhurried": b.Context(), "context ended": ended} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				s := rolled(largestBoard(fmt.Sprint(name, i)))
				b.StartTimer()
				must(safebot.Expert()(ctx, s.View(0), s.Legal(), nil))
			}
		})
	}
}
