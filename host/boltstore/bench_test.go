package boltstore_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
)

// player plays a table of Heist that never ends, for both seats.
type player struct {
	link host.Link
	at   int
}

func sitDown(h *host.Host) *player {
	tokens := must(h.Open(host.Setup{
		Game: "heist", Config: []byte(`{"tools":{"+2":30},"codes":[1,1,3,3,5,5,7,7,9,9]}`),
		Players: []host.Player{{Sits: host.SitsHere}, {Sits: host.SitsHere}},
	}))
	return &player{link: h.Link(tokens.Here)}
}

func (p *player) move() {
	seat := must(p.link.Frame(1, -1, p.at)).ToMove
	legal := must(p.link.Frame(1, seat, p.at)).Legal
	check(p.link.Play(1, seat, p.at, legal[len(legal)-1]))
	p.at++
}

func hostOn(b *testing.B, path string) *host.Host {
	h := must(host.New(host.Options{Store: open(b, path)}))
	b.Cleanup(h.Close)
	return h
}

// inParallel shares n calls among 100 goroutines, each of which knows its number.
func inParallel(n int, do func(worker int)) {
	var done atomic.Int64
	var workers sync.WaitGroup
	for worker := range 100 {
		workers.Go(func() {
			for done.Add(1) <= int64(n) {
				do(worker)
			}
		})
	}
	workers.Wait()
}

// residentMiB is what Linux counts as the process's memory, mapped pages included.
func residentMiB() float64 {
	status, _ := os.ReadFile("/proc/self/status")
	found := regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)
	if found == nil {
		return 0
	}
	return float64(must(strconv.Atoi(string(found[1])))) / 1024
}

// The target is under a second and 100 MiB.
func BenchmarkStartWith10000Tables(b *testing.B) {
	path := filepath.Join(b.TempDir(), "tables.db")
	store := must(boltstore.Open(path))
	h := must(host.New(host.Options{Store: store}))
	inParallel(10_000, func(int) {
		for p := sitDown(h); p.at < 20; {
			p.move()
		}
	})
	h.Close()
	check(store.Close())
	debug.FreeOSMemory()
	most := 0.0
	for b.Loop() {
		store := must(boltstore.Open(path))
		h := must(host.New(host.Options{Store: store}))
		most = max(most, residentMiB())
		h.Close()
		check(store.Close())
	}
	b.ReportMetric(most, "MiB-resident")
	b.ReportMetric(float64(must(os.Stat(path)).Size())/(1<<20), "MiB-file")
}

// A move must cost no more in a long match than in a short one.
func BenchmarkMove(b *testing.B) {
	for _, length := range []int{0, 10_000} {
		b.Run(fmt.Sprint("after", length), func(b *testing.B) {
			h := hostOn(b, filepath.Join(b.TempDir(), "tables.db"))
			var p *player
			for b.Loop() {
				if p == nil || p.at == length+5000 {
					b.StopTimer()
					for p = sitDown(h); p.at < length; {
						p.move()
					}
					b.StartTimer()
				}
				p.move()
			}
		})
	}
}

func Benchmark100TablesPlaying(b *testing.B) {
	h := hostOn(b, filepath.Join(b.TempDir(), "tables.db"))
	players := make([]*player, 100)
	for i := range players {
		players[i] = sitDown(h)
	}
	b.ResetTimer()
	inParallel(b.N, func(worker int) { players[worker].move() })
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
