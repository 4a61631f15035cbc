package web

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf16"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
)

func TestHostMustBeExpected(t *testing.T) {
	withSite(t, func(s site) {
		arrivedAt := &net.TCPAddr{IP: net.ParseIP("192.0.2.7"), Port: 8080}
		for host, want := range map[string]int{
			"localhost:8080": 200, "LOCALHOST": 200, "127.0.0.1:9": 200, "[::1]:8080": 200,
			"192.0.2.7:8080": 200, "games.example": 200,
			"other.example:8080": 403, "localhost.other.example": 403, "192.0.2.8:8080": 403, "": 403,
		} {
			r := newRequest(http.MethodGet, "/", "")
			r.Host = host
			r = r.WithContext(context.WithValue(r.Context(), http.LocalAddrContextKey, arrivedAt))
			if got := s.serve(r).Code; got != want {
				s.Errorf("Host %q: status %d, want %d", host, got, want)
			}
		}
	})
}

func TestAnotherOriginIsRefused(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", "", sitsHere, sitsBot).Here
		for _, test := range []struct {
			header, value string
			want          int
		}{
			{"Origin", "http://localhost:8080", 200},
			{"Origin", "http://localhost:8081", 403},
			{"Origin", "http://other.example", 403},
			{"Origin", "null", 403},
			{"Sec-Fetch-Site", "same-origin", 200},
			{"Sec-Fetch-Site", "same-site", 403},
			{"Sec-Fetch-Site", "cross-site", 403},
		} {
			for _, r := range []*http.Request{
				newRequest(http.MethodGet, "/api/links/"+token, ""),
				newRequest(http.MethodPost, "/api/tables", setupOf("heist", "", sitsHere, sitsBot)),
			} {
				r.Header.Set(test.header, test.value)
				if got := s.serve(r).Code; got != test.want {
					s.Errorf("%s with %s: %s: status %d, want %d", r.Method, test.header, test.value, got, test.want)
				}
			}
		}
	})
}

func TestPageOpensFromALinkElsewhereUnderAPolicy(t *testing.T) {
	withSite(t, func(s site) {
		r := newRequest(http.MethodGet, "/", "")
		r.Header.Set("Sec-Fetch-Site", "cross-site")
		w := s.serve(r)
		if w.Code != http.StatusOK || !strings.Contains(w.Body.String(), "js/main.js") {
			s.Errorf("status %d, body %s", w.Code, w.Body)
		}
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
			s.Errorf("policy %q", policy)
		}
	})
}

func TestWrongTokenIsRefusedOnEveryRoute(t *testing.T) {
	withSite(t, func(s site) {
		wrong := s.open("heist", "", sitsHere, sitsBot).Here[1:]
		for _, path := range []string{"", "/stream", "/entries/0?deal=1&seat=0", "/history", "/hint", "/record?deal=1", "/review?deal=1", "/worth?deal=1&at=0"} {
			s.get(http.StatusNotFound, wrong, path)
		}
		for _, what := range []string{"play", "undo", "rematch"} {
			s.post(http.StatusNotFound, wrong, what, move{Deal: 1, Action: "choose 0"})
		}
	})
}

func TestLinkPlaysOnlyItsSeats(t *testing.T) {
	withSite(t, func(s site) {
		made := s.open("heist", "", sitsHere, sitsAway, sitsBot)
		first := move{Deal: 1, Seat: 0, Action: "choose 0"}
		for _, token := range []string{made.Away[1], made.Watch} {
			s.post(http.StatusForbidden, token, "play", first)
			s.get(http.StatusForbidden, token, "/entries/0?deal=1&seat=0")
			s.get(http.StatusConflict, token, "/hint")
		}
		s.get(http.StatusForbidden, made.Here, "/entries/0?deal=1&seat=2")
		s.post(http.StatusForbidden, made.Watch, "undo", first)
		s.post(http.StatusForbidden, made.Watch, "rematch", first)
		s.post(http.StatusConflict, made.Away[1], "play", move{Deal: 1, Seat: 1, Action: "choose 0"})
		s.post(http.StatusOK, made.Here, "play", first)
	})
}

func TestBadRequestsAreExplained(t *testing.T) {
	withSite(t, func(s site) {
		link := "/api/links/" + s.open("breakthesafe", `"realTime":true`, sitsHere, sitsBot).Here
		good := setupOf("heist", "", sitsHere, sitsBot)
		edit := func(old, with string) string { return strings.Replace(good, old, with, 1) }
		for _, test := range []struct {
			path, body string
			status     int
			want       string
		}{
			{"/api/tables", "", 400, "cannot read"},
			{"/api/tables", good + "{}", 400, "more after"},
			{"/api/tables", edit(`"speed"`, `"seed"`), 400, "seed"},
			{"/api/tables", edit("heist", "chess"), 400, "chess"},
			{"/api/tables", edit(`"speed":""`, `"speed":"warp"`), 400, "speed"},
			{"/api/tables", edit(`"players":2`, `"players":3`), 400, "3 players"},
			{"/api/tables", edit(`"players":2`, `"players":2,"colour":1`), 400, "colour"},
			{"/api/tables", edit(`{"players":2}`, `null`), 400, "config"},
			{"/api/tables", edit("bot", "cat"), 400, "players[1].sits"},
			{"/api/tables", edit(`"name":""`, `"name":"`+strings.Repeat("é", 21)+`"`), 400, "20 characters"},
			{"/api/tables", edit(`"name":""`, `"name":"a\nb"`), 400, "control character"},
			{"/api/tables", good + strings.Repeat(" ", 128<<10), 413, "128 KiB"},
			{"/api/replays", "[]", 400, "not the record"},
			{"/api/replays", `{"state":{"game":"chess"}}`, 400, "no game named"},
			{"/api/replays", `{"state":{"game":"heist"},}`, 400, "line 1, column 27"},
			{"/api/replays", `{"format":1,"state":{"game":"heist"},"actions":[]}`, 400, "first state"},
			{"/api/replays", heistRecord(strings.Repeat(`"choose 0","undo",`, 10_000) + `"choose 0"`), 413, "20000"},
			{"/api/configs/chess", `{"players":2}`, 400, "no game named"},
			{"/api/configs/heist", `{"players":2,"tools":{"+1":20,"+1":30}}`, 400, "duplicate entry"},
			{"/api/configs/heist", strings.Repeat(" ", 1<<20+1), 413, "1024 KiB"},
			{"/api/replays", strings.Repeat(" ", 1<<20+1), 413, "1024 KiB"},
			{link + "/play", `{"deal":1,"action":"dance"}`, 400, "dance"},
			{link + "/play", `{"deal":1,"action":"end"}`, 422, "roll"},
			{link + "/play", `{"deal":1,"action":"tick 1h"}`, 422, "only the host"},
			{link + "/play", `{"deal":2,"action":"roll"}`, 409, "stale"},
			{link + "/play", strings.Repeat(" ", 1025), 413, "1 KiB"},
		} {
			if got := s.expect(test.status, http.MethodPost, test.path, test.body); !strings.Contains(got, test.want) {
				s.Errorf("%s %.60s: got %s, want it to mention %q", test.path, test.body, got, test.want)
			}
		}
		s.expect(http.StatusBadRequest, http.MethodGet, link+"/entries/x?deal=1&seat=0", "")
		s.expect(http.StatusNotFound, http.MethodGet, link+"/entries/9?deal=1&seat=0", "")
		s.expect(http.StatusNotFound, http.MethodGet, link+"/record?deal=0", "")
	})
}

func TestTablesAreLimitedAndIdleOnesExpire(t *testing.T) {
	withSite(t, func(s site) {
		played, idle := s.open("heist", "", sitsHere, sitsAway), s.open("heist", "", sitsHere, sitsAway)
		s.watch(played.Watch)
		leftOpen := s.watch(idle.Watch)
		for range 98 {
			s.post(http.StatusOK, s.open("heist", "", sitsHere, sitsAway).Here, "play", move{Deal: 1, Action: "choose 0"})
		}
		s.expect(http.StatusServiceUnavailable, http.MethodPost, "/api/tables", setupOf("heist", "", sitsHere, sitsAway))

		time.Sleep(119 * time.Minute)
		s.get(http.StatusOK, idle.Here, "")
		s.post(http.StatusOK, played.Here, "play", move{Deal: 1, Action: "choose 0"})
		time.Sleep(2 * time.Minute)
		synctest.Wait()

		for _, token := range []string{idle.Here, idle.Away[1], idle.Watch} {
			s.get(http.StatusNotFound, token, "")
		}
		if !leftOpen.ended {
			s.Error("the stream of an expired table is still open")
		}
		s.get(http.StatusOK, played.Here, "")
		s.open("heist", "", sitsHere, sitsAway)
	})
}

func TestWatchersAreLimitedForEachLink(t *testing.T) {
	withSite(t, func(s site) {
		made := s.open("heist", "", sitsHere, sitsAway)
		var last *watcher
		for range 16 {
			last = s.watch(made.Watch)
		}
		s.get(http.StatusTooManyRequests, made.Watch, "/stream")
		if s.watch(made.Here).ended {
			s.Error("spectators crowded out a player")
		}
		last.leave()
		synctest.Wait()
		if s.watch(made.Watch).ended {
			s.Error("a watcher who left still counts")
		}
	})
}

func TestMatchStopsAtItsLengthLimit(t *testing.T) {
	withSite(t, func(s site) {
		state, _ := breakthesafe.New(breakthesafe.Config{Players: 2, RealTime: true}, 1)
		match := heistgames.NewMatch(state)
		for match.Index() < 19_999 {
			if err := match.Apply(breakthesafe.Tick(time.Millisecond)); err != nil {
				s.Fatal(err)
			}
		}
		token := s.playOn(match, sitsHere, sitsBot).Here
		w := s.watch(token)
		s.post(http.StatusOK, token, "play", w.answer("roll"))
		time.Sleep(time.Minute)
		if f := w.latest(); f.Index != 20_000 || !f.Halted {
			s.Fatalf("entry %d, halted %v; want a halt at 20000", f.Index, f.Halted)
		}
		s.post(http.StatusConflict, token, "play", w.answer("end"))
		s.post(http.StatusConflict, token, "undo", w.answer(""))
		s.get(http.StatusForbidden, token, fmt.Sprint("/record?deal=", w.deal))
		s.post(http.StatusOK, token, "rematch", w.answer(""))
	})
}

func heistRecord(actions string) string {
	state, _ := heist.New(heist.Config{Players: 2}, 1)
	first, _ := json.Marshal(state)
	return `{"format":1,"state":` + string(first) + `,"actions":[` + actions + `]}`
}

func TestFilesFromWindowsAreRead(t *testing.T) {
	wide := func(text string) string {
		data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text+"\r\n")))
		return string(data)
	}
	withSite(t, func(s site) {
		got := s.expect(http.StatusOK, http.MethodPost, "/api/configs/heist", wide(`{"Players": 2, "tools": {"\u22123": 11}}`))
		if want := `{"players":2,"tools":{"-3":11}}`; got != want {
			s.Errorf("got %s, want %s", got, want)
		}
		s.expect(http.StatusOK, http.MethodPost, "/api/replays", wide(heistRecord(`"choose 0"`)))
	})
}
