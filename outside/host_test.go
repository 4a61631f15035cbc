package outside_test

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/testing/puppet"
	"github.com/heistgames/heistgames/outside"
)

// playAtATable watches "mine" play the usual bot to the end, and returns the token.
func playAtATable(t *testing.T, h *host.Host) string {
	players := []host.Player{{Sits: host.SitsBot, Bot: "mine"}, {Sits: host.SitsBot}}
	token := must(h.Open(host.Setup{Game: "heist", Config: []byte(`{"maxTurns": 3}`), Players: players})).Watch
	for update := range must(h.Link(token).Watch(t.Context())) {
		if update.Frame.Index > 0 && update.Frame.ToMove < 0 {
			break
		}
	}
	return token
}

func TestATableTellsItsBotOfTheEnd(t *testing.T) {
	t.Parallel()
	log := t.TempDir()
	game, _ := withPuppet(t, "heist", puppet.Script{Log: log}, outside.Options{})
	h := must(host.New(host.Options{Games: []catalog.Game{game}, Pace: -1}))
	defer h.Close()
	playAtATable(t, h)
	for began := time.Now(); len(ofKind("end", slices.Concat(logs(log)...))) == 0; time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("the bot is not told of the end, so its process is not free")
		}
	}
}

func TestATableOutlastsItsBotAndWaitsForItsName(t *testing.T) {
	t.Parallel()
	var logged strings.Builder
	game, _ := withPuppet(t, "heist", puppet.Script{After: 1, Words: "farewell", Then: "exit"}, outside.Options{})
	opts := host.Options{Games: []catalog.Game{game}, Pace: -1, Store: new(host.MemoryStore), Logger: slog.New(slog.NewTextHandler(&logged, nil))}
	h := must(host.New(opts))
	token := playAtATable(t, h)
	h.Close()
	if text := logged.String(); !strings.Contains(text, "bot=mine") || !strings.Contains(text, "farewell") {
		t.Errorf("the log has %q", text)
	}

	without := must(host.New(host.Options{Store: opts.Store, Logger: opts.Logger}))
	_, err := without.Link(token).Record(1)
	without.Close()
	if !errors.Is(err, host.ErrStore) || !strings.Contains(err.Error(), `no bot named "mine"`) {
		t.Errorf("without the bot, got %v", err)
	}
	h = must(host.New(opts))
	defer h.Close()
	must(h.Link(token).Record(1))
}
