package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/heistgames/heistgames/host"
)

func TestHeadEndsOnEveryRoute(t *testing.T) {
	withSite(t, func(s site) {
		link := "/api/links/" + s.open("heist", "", sitsHere, sitsBot).Here
		for _, path := range []string{"/", "/api/games", link, link + "/stream", link + "/history"} {
			s.expect(http.StatusOK, http.MethodHead, path, "")
		}
		s.expect(http.StatusUpgradeRequired, http.MethodHead, link+"/socket", "")
	})
}

func TestUnknownRoutesAndMethodsAnswerInJSON(t *testing.T) {
	withSite(t, func(s site) {
		link := "/api/links/" + s.open("heist", "", sitsHere, sitsBot).Here
		for route, status := range map[string]int{
			"GET /api": 404, "GET /api/": 404, "POST /api/nothing": 404, "GET " + link + "/nothing": 404, "GET " + link + "/": 404,
			"GET /api/tables": 405, "DELETE " + link: 405, "GET " + link + "/play": 405, "POST " + link + "/stream": 405,
			"OPTIONS /api/games": 405, "PUT /": 405, "GET " + link + "/socket": 426,
		} {
			method, path, _ := strings.Cut(route, " ")
			w := s.serve(newRequest(method, path, ""))
			if w.Code != status || w.Header().Get("Content-Type") != "application/json" || (status == 405) != (w.Header().Get("Allow") != "") {
				s.Errorf("%s: status %d, want %d; headers %v", route, w.Code, status, w.Header())
			} else if decode[struct{ Error string }](s, w.Body.String()).Error == "" {
				s.Errorf("%s: %s", route, w.Body)
			}
		}
	})
}

func TestAHostNameThatIsTakenIsServed(t *testing.T) {
	h, _ := host.New(host.Options{})
	defer h.Close()
	for given, sent := range map[string]string{
		"box.test:8080": "box.test:8080", "Box.Test": "box.test:9", "http://box.test:8080/": "box.test:8080",
		"box.test.": "box.test", "2001:db8::1": "[2001:db8::1]:8080", "[2001:db8::1]:8080": "[2001:db8::1]:8080",
		"*.test": "", "box.test/games": "", "a b": "", "bücher.test": "", ":8080": "", "box.test:http": "",
	} {
		handler, err := New(h, Options{Hosts: []string{given}})
		if (err != nil) != (sent == "") {
			t.Errorf("%q: %v", given, err)
		}
		if err == nil {
			r := newRequest(http.MethodGet, "/", "")
			r.Host = sent
			if got := (site{t, handler}).serve(r).Code; got != http.StatusOK {
				t.Errorf("given %q, Host %q has status %d", given, sent, got)
			}
		}
	}
}

func TestARepeatedKeyIsRefused(t *testing.T) {
	withSite(t, func(s site) {
		link := "/api/links/" + s.open("heist", "", sitsHere, sitsBot).Here
		good := setupOf("heist", "", sitsHere, sitsBot)
		for _, request := range [][2]string{
			{link + "/play", `{"deal":1,"action":"choose 0","action":"choose 1"}`},
			{link + "/play", `{"deal":1,"action":"choose 0","Deal":1}`},
			{link + "/hold", `{"hold":true,"hold":false}`},
			{"/api/tables", strings.Replace(good, `"sits":"bot"`, `"sits":"here","sits":"bot"`, 1)},
			{"/api/tables", strings.Replace(good, `{"game"`, `{"g\u0061me":"chess","game"`, 1)},
		} {
			if got := s.expect(http.StatusBadRequest, http.MethodPost, request[0], request[1]); !strings.Contains(got, "duplicate") {
				s.Errorf("%s: %s", request[1], got)
			}
		}
	})
}

func TestFinishedTablesMakeRoom(t *testing.T) {
	withSite(t, func(s site) {
		for range 101 {
			w := s.watch(s.open("heist", `"maxTurns":1`, sitsBot, sitsBot).Watch)
			w.finish()
			w.leave()
		}
	})
}

func TestAReplayNamesAFinishedDeal(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", `"maxTurns":1`, sitsBot, sitsBot).Watch
		w := s.watch(token)
		s.get(http.StatusForbidden, token, "/deals/1")
		s.expect(http.StatusForbidden, http.MethodPost, "/api/tables", `{"from":"`+token+`"}`)
		w.finish()
		entries := w.latest().Index + 1
		s.post(http.StatusOK, token, "rematch", move{Deal: 1})
		s.get(http.StatusForbidden, token, "/deals/2")
		s.get(http.StatusNotFound, token, "/deals/3")
		got := decode[struct {
			Info    struct{ Deal int }
			History []moment
		}](s, s.get(http.StatusOK, token, "/deals/1"))
		if got.Info.Deal != 1 || len(got.History) != entries {
			s.Errorf("deal %d has %d entries, want deal 1 with %d", got.Info.Deal, len(got.History), entries)
		}
	})
}

func TestAConfigFileMeetsTheLobby(t *testing.T) {
	withSite(t, func(s site) {
		for file, want := range map[string]string{
			`{"minutes":5}`: `{"minutes":5,"players":3}`, `{"players":2,"REALTIME":false}`: `{"players":2,"realTime":false}`,
			`{"realTime":"false"}`: `{"players":3,"realTime":false}`, `{"Minutes":"0","sweep":"true"}`: `{"minutes":0,"players":3,"sweep":true}`,
		} {
			if got := s.expect(http.StatusOK, http.MethodPost, "/api/configs/breakthesafe?players=3", file); got != want {
				s.Errorf("%s: got %s, want %s", file, got, want)
			}
		}
		if got := s.expect(http.StatusBadRequest, http.MethodPost, "/api/configs/heist?players=3", `{"minutes":5}`); !strings.Contains(got, "Break the Safe") {
			s.Errorf("another game's config: %s", got)
		}
	})
}

func TestASocketUnderAPrefixTellsOfFramesPeopleAndItsOwnLife(t *testing.T) {
	h, _ := host.New(host.Options{})
	handler, _ := New(h, Options{})
	server := httptest.NewServer(http.StripPrefix("/games", handler))
	defer server.Close()
	defer h.Close()
	made, _ := h.Open(host.Setup{Game: "heist", Players: playersWho(sitsHere, sitsAway)})
	conn, _, err := websocket.Dial(t.Context(), server.URL+"/games/api/links/"+made.Here+"/socket", nil) //nolint:bodyclose // Dial does
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	expect := func(event, part string) {
		t.Helper()
		for give := time.Now().Add(time.Minute); time.Now().Before(give); {
			var message struct {
				Event string
				Data  json.RawMessage
			}
			if err := wsjson.Read(t.Context(), conn, &message); err != nil {
				t.Fatal(err)
			}
			if message.Event == event && strings.Contains(string(message.Data), part) {
				return
			}
		}
		t.Fatalf("no %s with %s", event, part)
	}
	expect("start", `"sits":"link","joined":false`)
	expect("frame", `"index":0`)
	if _, err := h.Link(made.Away[1]).Watch(t.Context()); err != nil {
		t.Fatal(err)
	}
	expect("table", `"sits":"link","joined":true,"present":true`)
	if err := h.Link(made.Here).Play(1, 0, 0, "choose 2"); err != nil {
		t.Fatal(err)
	}
	expect("frame", `"action":"choose 2"`)
	expect("ping", "1")
}
