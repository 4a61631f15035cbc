package intern

import (
	"errors"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"
)

type thing struct{ words [8]int }

func get(table *Table[int, thing], key int) *thing {
	value, _ := table.Get(key, func() (*thing, error) { return &thing{[8]int{key}}, nil })
	return value
}

func TestAKeyInUseKeepsItsPointer(t *testing.T) {
	var table Table[int, thing]
	held := make([]*thing, 1000)
	for key := range held {
		held[key] = get(&table, key)
	}
	for range 3 {
		runtime.GC()
	}
	for key, want := range held {
		if got := get(&table, key); got != want || got.words[0] != key {
			t.Fatalf("key %d gives %p (%v), want %p", key, got, got, want)
		}
	}
}

func TestUnusedEntriesGo(t *testing.T) {
	var table Table[int, thing]
	for key := range 1000 {
		get(&table, key)
	}
	awaitEmpty(t, &table)
}

func awaitEmpty(t *testing.T, table *Table[int, thing]) {
	t.Helper()
	left := 0
	for range 2000 {
		runtime.GC()
		time.Sleep(time.Millisecond) // cleanups run on a goroutine of their own
		left = 0
		for range table.entries.Range {
			left++
		}
		if left == 0 {
			return
		}
	}
	t.Errorf("%d entries are left", left)
}

func TestAnErrorIsNotKept(t *testing.T) {
	var table Table[int, thing]
	refused := errors.New("refused")
	value, err := table.Get(1, func() (*thing, error) { return nil, refused })
	if value != nil || !errors.Is(err, refused) || get(&table, 1) == nil {
		t.Errorf("got %v and %v", value, err)
	}
}

func TestGoroutinesAgreeWhileValuesComeAndGo(t *testing.T) {
	var table Table[int, thing]
	for round := range 50 {
		var got [8]*thing
		var group sync.WaitGroup
		for i := range got {
			group.Go(func() { got[i] = get(&table, round%5) })
		}
		runtime.GC()
		group.Wait()
		for _, value := range got {
			if value != got[0] {
				t.Fatalf("one key gave %p and %p", got[0], value)
			}
		}
	}
}

func TestValuesAskedForInTurnStopBeingRebuilt(t *testing.T) {
	var table Table[int, thing]
	builds := map[int]int{}
	for range 20 {
		for key := range 40 {
			_, _ = table.Get(key, func() (*thing, error) {
				builds[key]++
				return new(thing), nil
			})
		}
		runtime.GC()
	}
	most := 2
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		most = 17 // of 20, since a pool then drops a quarter of its items on purpose
	}
	for key, n := range builds {
		if n > most {
			t.Errorf("key %d was built %d times; want at most %d", key, n, most)
		}
	}
	awaitEmpty(t, &table)
}
