package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/heistgames/heistgames/host"
)

// The tests run on synctest's clock, so these take no real time.
const (
	testStep = time.Second
	testWait = 4 * time.Second
)

const sitsHere, sitsAway, sitsBot = "here", "link", "bot"

type tokens = host.Tokens

// site is a server without a network.
type site struct {
	*testing.T
	handler http.Handler
}

func withSite(t *testing.T, test func(s site)) {
	synctest.Test(t, func(t *testing.T) {
		h, err := host.New(host.Options{Pace: testStep, Wait: testWait})
		if err != nil {
			t.Fatal(err)
		}
		defer h.Close()
		handler, err := New(h, Options{Hosts: []string{"games.example"}})
		if err != nil {
			t.Fatal(err)
		}
		test(site{t, handler})
	})
}

func newRequest(method, path, body string) *http.Request {
	return httptest.NewRequest(method, "http://localhost:8080"+path, strings.NewReader(body))
}

func (s site) serve(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.handler.ServeHTTP(w, r)
	return w
}

// expect sends a request, checks its status, and returns the answer.
func (s site) expect(status int, method, path, body string) string {
	s.Helper()
	w := s.serve(newRequest(method, path, body))
	if w.Code != status {
		s.Fatalf("%s %s %.80s: status %d, want %d: %s", method, path, body, w.Code, status, w.Body)
	}
	return w.Body.String()
}

func (s site) get(status int, token, path string) string {
	s.Helper()
	return s.expect(status, http.MethodGet, "/api/links/"+token+path, "")
}

func (s site) post(status int, token, what string, m move) string {
	s.Helper()
	body, _ := json.Marshal(m)
	return s.expect(status, http.MethodPost, "/api/links/"+token+"/"+what, string(body))
}

func decode[T any](s site, text string) (value T) {
	s.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		s.Fatalf("%v in %s", err, text)
	}
	return value
}

func playersWho(sit ...string) []host.Player {
	players := make([]host.Player, len(sit))
	for i := range sit {
		players[i].Sits = host.Sits(sit[i])
	}
	return players
}

// setupOf returns the body that opens a table. Options are more fields for its config.
func setupOf(game, options string, sit ...string) string {
	config := strings.Replace(fmt.Sprintf(`{"players":%d,%s}`, len(sit), options), ",}", "}", 1)
	body, _ := json.Marshal(setup{Game: game, Config: json.RawMessage(config), Players: playersWho(sit...)})
	return string(body)
}

func (s site) open(game, options string, sit ...string) tokens {
	s.Helper()
	return decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/tables", setupOf(game, options, sit...)))
}

// playOn opens a table that goes on from a state or a match.
func (s site) playOn(saved any, sit ...string) tokens {
	s.Helper()
	file, _ := json.Marshal(saved)
	loaded := decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/replays", string(file)))
	body, _ := json.Marshal(setup{From: loaded.Watch, Players: playersWho(sit...)})
	return decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/tables", string(body)))
}

// seen is what the tests read of any game's frame.
type seen struct {
	Index  int
	Events []map[string]any
	Legal  []string
	View   struct {
		Seat, ToMove, RemainingMs int
		Hand                      []string
	}
	Forced, Undoable, Halted bool

	text string
	at   time.Time
}

// watcher is an open stream.
type watcher struct {
	site  site
	leave context.CancelFunc

	mu     sync.Mutex
	text   bytes.Buffer
	frames []seen
	deal   int
	ended  bool
}

func (s site) watch(token string) *watcher {
	ctx, cancel := context.WithCancel(s.Context())
	w := &watcher{site: s, leave: cancel}
	go func() {
		s.handler.ServeHTTP(w, newRequest(http.MethodGet, "/api/links/"+token+"/stream", "").WithContext(ctx))
		w.mu.Lock()
		defer w.mu.Unlock()
		w.ended = true
	}()
	synctest.Wait()
	return w
}

func (w *watcher) Header() http.Header { return http.Header{} }
func (w *watcher) WriteHeader(int)     {}
func (w *watcher) Flush()              {}

func (w *watcher) Write(message []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch event, data, _ := strings.Cut(string(message), "\ndata: "); event {
	case "event: start":
		w.deal = decode[struct{ Info info }](w.site, data).Info.Deal
	case "event: frame":
		f := decode[seen](w.site, data)
		f.text, f.at = data, time.Now()
		w.frames = append(w.frames, f)
	}
	return w.text.Write(message)
}

// latest returns the last frame, once the server has nothing more to do just now.
func (w *watcher) latest() seen {
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.frames[len(w.frames)-1]
}

// answer returns a move for the latest frame.
func (w *watcher) answer(action string) move {
	f := w.latest()
	return move{Deal: w.deal, At: f.Index, Seat: f.View.ToMove, Action: action}
}

// finish lets time pass until a table of bots has ended its game.
func (w *watcher) finish() {
	for w.latest().View.ToMove >= 0 {
		time.Sleep(testStep)
	}
}
