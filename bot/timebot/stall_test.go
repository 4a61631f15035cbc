package timebot_test

import (
	"testing"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/bot/timebot"
	tb "github.com/heistgames/heistgames/timebreaker"
)

func TestNewFinishesAsOftenAsRandomPlayers(t *testing.T) {
	for _, config := range []string{
		`{"players":2,"cards":{"return-to-hq":20}}`,
		`{"players":2,"cards":{"shut-and-run":10},"autoArrest":true}`,
		`{"players":2,"cards":{"double-time":6,"move-h":4,"tag-along":5},"lateDump":true}`,
		`{"players":3,"cards":{"back-it-up":9,"shut-and-run":10}}`,
		`{"players":4,"cards":{"jump-22":5,"near-yet-far":5,"shut-and-run":6}}`,
	} {
		opts := bot.TournamentOptions{Seeds: 5, MaxActions: 20_000}
		if err := oracle.FinishesAsOften(tb.New, must(tb.ParseConfig([]byte(config))), timebot.New(), opts); err != nil {
			t.Errorf("with %s: %v", config, err)
		}
	}
}

func TestBothKeepARideHomeUnderLateDump(t *testing.T) {
	snap := position(5, []int{20}, seat{3, "jump-20"}, seat{tile: 19}).Snapshot()
	snap.Config.LateDump = true
	s := after(must(tb.Restore(snap)), "follow")
	for name, b := range players {
		if got := must(b(t.Context(), s.View(0), s.Legal(), nil)); got != tb.End() || len(s.Legal()) != 2 {
			t.Errorf("%s played %v of %v", name, got, s.Legal())
		}
	}
}
