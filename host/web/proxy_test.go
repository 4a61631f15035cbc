package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// Host has no port in these, and the page is at port 8081.
func TestAProxyMayDropThePort(t *testing.T) {
	const own, json, proxied = "Origin: http://games.example:8081", "Content-Type: application/json", "X-Forwarded-For: 192.0.2.9"
	withSite(t, func(s site) {
		for _, test := range []struct {
			method, host string
			headers      []string
			passes       bool
		}{
			{"POST", "games.example", []string{own, json}, true},
			{"POST", "games.example", []string{own, "Sec-Fetch-Site: same-origin"}, true},
			{"GET", "games.example", []string{own, proxied, "Upgrade: websocket"}, true},

			// What a page on another port can send.
			{"POST", "games.example", []string{own, proxied, "Content-Type: text/plain"}, false},
			{"POST", "games.example", []string{own, proxied, "Content-Type: text/plain; application/json"}, false},
			{"OPTIONS", "games.example", []string{own, proxied, "Access-Control-Request-Headers: content-type"}, false},
			{"GET", "games.example", []string{own, proxied}, false},
			{"GET", "games.example", []string{own, "Upgrade: websocket"}, false},
			{"GET", "games.example", []string{own, proxied, "Upgrade: websocket", "Sec-Fetch-Site: same-site"}, false},

			// Only a missing port is forgiven.
			{"POST", "games.example:8080", []string{own, json}, false},
			{"POST", "games.example", []string{"Origin: http://other.example:8081", json}, false},
			{"GET", "games.example", []string{"Origin: http://games.example.other.example:8081", proxied, "Upgrade: websocket"}, false},
			{"GET", "games.example", []string{"Origin: null", proxied, "Upgrade: websocket"}, false},
		} {
			r := newRequest(test.method, "/api/tables", setupOf("heist", "", sitsHere, sitsBot))
			r.Host = test.host
			for _, line := range test.headers {
				name, value, _ := strings.Cut(line, ": ")
				r.Header.Set(name, value)
			}
			if got := s.serve(r).Code; (got != http.StatusForbidden) != test.passes {
				s.Errorf("%+v: status %d", test, got)
			}
		}
	})
}

func TestNothingLeadsOutOfAPrefix(t *testing.T) {
	withSite(t, func(s site) {
		for _, prefix := range []string{"/games", "/games/"} {
			under := site{s.T, http.StripPrefix(prefix, s.handler)}
			for asked, want := range map[string]string{
				prefix: "/games/", "/games/": "/games/", "/games/index.html": "/games/", "/games/js": "/games/js/",
				"/games/js/main.js": "/games/js/main.js", "/games/api/games": "/games/api/games", "/games//api/./games": "/games//api/./games",
			} {
				at := &url.URL{Path: asked}
				w := under.serve(newRequest(http.MethodGet, asked, ""))
				if to := w.Header().Get("Location"); to != "" {
					at, _ = at.Parse(to)
					w = under.serve(newRequest(http.MethodGet, at.Path, ""))
				}
				if w.Code != http.StatusOK || at.Path != want {
					s.Errorf("without %q, %s leads to %s with status %d; want %s", prefix, asked, at, w.Code, want)
				}
			}
			r := newRequest(http.MethodGet, "/games//api/games", "")
			r.Header.Set("Origin", "http://other.example")
			if got := under.serve(r).Code; got != http.StatusForbidden {
				s.Errorf("without %q, another origin gets status %d", prefix, got)
			}
		}
	})
}
