package nim

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/host/web"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// perfect leaves a multiple of four.
func perfect(_ context.Context, view State, _ []Take, _ *dice.RNG) (Take, error) {
	return Take(max(1, view.Sticks%4)), nil
}

var game = must(catalog.Define(catalog.Description[Config, State, Take, Event, State]{
	Name: "nim", Title: "Last Stick", MinPlayers: 2, MaxPlayers: 2, New: New,
	Actions: func(Config) ([]Take, error) { return []Take{1, 2, 3}, nil },
	Bots:    map[string]bot.Entrant[Take, Event, State]{"new": bot.Enter[Event](perfect)},
}))

var nine = []byte(`{"sticks": 9}`) // a win for the first player

func TestItIsHostedThroughARestart(t *testing.T) {
	store := must(boltstore.Open(filepath.Join(t.TempDir(), "tables.db")))
	defer store.Close()
	opts := host.Options{Games: append(catalog.Games(), game), Store: store, Pace: -1}
	h := must(host.New(opts))
	players := []host.Player{{Name: "Ada", Sits: host.SitsHere}, {Sits: host.SitsBot}}
	tokens := must(h.Open(host.Setup{Game: "last stick", Config: nine, Players: players}))
	if err := h.Link(tokens.Here).Play(1, 0, 0, "take 1"); err != nil {
		t.Fatal(err)
	}
	h.Close()

	h = must(host.New(opts))
	defer h.Close()
	link := h.Link(tokens.Here)
	var last host.Frame
	for update := range must(link.Watch(t.Context())) {
		if last = update.Frame; last.ToMove < 0 {
			break
		}
		if last.ToMove == 0 && update.Kind != host.Rearranged {
			if err := link.Play(1, 0, last.Index, must(link.Hint(t.Context()))); err != nil {
				t.Fatal(err)
			}
		}
	}
	if last.Index != 5 || !strings.HasPrefix(last.Outcome, "Ada wins") {
		t.Errorf("entry %d: %q", last.Index, last.Outcome)
	}

	replay := must(h.Load(must(link.Record(1))))
	answer := httptest.NewRecorder()
	url := "http://localhost/api/links/" + replay.Watch + "/entries/1?deal=1&seat=1"
	must(web.New(h, web.Options{})).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, url, nil))
	if !strings.Contains(answer.Body.String(), `"table":"8 sticks"`) {
		t.Errorf("the page gets %s", answer.Body)
	}
}

func TestItPlaysATournament(t *testing.T) {
	result := must(game.Tournament(t.Context(), nine, 0, bot.TournamentOptions{Seeds: 10}, "new", "search"))
	if result.Games != 20 || result.Wins[0] < 10 {
		t.Errorf("perfect play must win whenever it starts: %+v", result)
	}
}

func TestItStepsInABatch(t *testing.T) {
	batch := must(env.New(game, nine, env.Options{Size: 2}))
	if err := batch.Step([]int32{0, 2}); err != nil || batch.Features()[0] != 8 || batch.Features()[1] != 6 {
		t.Errorf("features %v, error %v", batch.Features(), err)
	}
}
