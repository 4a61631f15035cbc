package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/heistgames/heistgames"
)

// The limits that docs/table.md states.
const (
	maxMoveBytes  = 1 << 10
	maxSetupBytes = 128 << 10
	maxFileBytes  = 1 << 20 // a config or a record
	maxNameRunes  = 20
	maxTables     = 100
	maxWatchers   = 16     // for each link, so spectators cannot crowd out a player
	maxEntries    = 20_000 // in one match
	maxIdle       = 2 * time.Hour
	writeTimeout  = 30 * time.Second
)

// contentPolicy lets the page load its own files and nothing else, and makes
// the browser refuse to turn any string into markup.
const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; object-src 'none'; require-trusted-types-for 'script'"

// guard refuses a request that another site could have caused.
func guard(host string, next http.Handler) http.Handler {
	return handler(func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		if !expectedHost(r, host) {
			return refuse(http.StatusForbidden, "unexpected Host: to serve that name, pass it to -host")
		}
		if strings.HasPrefix(r.URL.Path, "/api/") && !sameOrigin(r) {
			return refuse(http.StatusForbidden, "requests from another origin are refused")
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// expectedHost defeats DNS rebinding: Host must be a loopback name, the
// address at which the request arrived, or the one extra name.
func expectedHost(r *http.Request, extra string) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if strings.EqualFold(name, "localhost") || extra != "" && strings.EqualFold(name, extra) {
		return true
	}
	ip, err := netip.ParseAddr(name)
	if err != nil {
		return false
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && local.AddrPort().Addr().Unmap() == ip
}

// sameOrigin is stricter than [http.CrossOriginProtection], which lets any GET through.
func sameOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "same-origin" && site != "none" {
		return false
	}
	origin := r.Header.Get("Origin")
	return origin == "" || origin == "http://"+r.Host || origin == "https://"+r.Host
}

// refusal is an error with its HTTP status.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

func refuse(status int, format string, args ...any) error {
	return refusal{status, fmt.Sprintf(format, args...)}
}

// handler answers an error as {"error": "..."}.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h(w, r); err != nil {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(statusOf(err))
		_ = json.NewEncoder(w).Encode(map[string]string{"error": err.Error()}) // the client may have gone
	}
}

func statusOf(err error) int {
	var r refusal
	switch {
	case errors.As(err, &r):
		return r.status
	case errors.Is(err, heistgames.ErrInvalidConfig), errors.Is(err, heistgames.ErrInvalidState),
		errors.Is(err, heistgames.ErrSyntax):
		return http.StatusBadRequest
	case errors.Is(err, heistgames.ErrIllegalAction):
		return http.StatusUnprocessableEntity
	case errors.Is(err, heistgames.ErrStale), errors.Is(err, heistgames.ErrNotYourTurn),
		errors.Is(err, heistgames.ErrGameOver), errors.Is(err, heistgames.ErrNothingToUndo):
		return http.StatusConflict
	}
	return http.StatusInternalServerError
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the request is over the limit of %d KiB", limit>>10)
	} else if err != nil {
		return nil, refuse(http.StatusBadRequest, "the request was cut short")
	}
	return body, nil
}

func readJSON(w http.ResponseWriter, r *http.Request, limit int64, into any) error {
	body, err := readBody(w, r, limit)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return refuse(http.StatusBadRequest, "cannot read the request: %v", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return refuse(http.StatusBadRequest, "cannot read the request: there is more after its JSON")
	}
	return nil
}

func writeJSON(w http.ResponseWriter, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(body) // the client may have gone
	return nil
}
