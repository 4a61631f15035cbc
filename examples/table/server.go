package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"strconv"
	"time"

	"github.com/heistgames/heistgames/host/web"
)

// routes returns the page and its API. It answers to host, if that is not
// empty, besides the names that [expectedHost] always allows.
func routes(lobby *lobby, host string) http.Handler {
	page, _ := fs.Sub(web.Page, "page") // fails only for an invalid name

	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("POST /api/configs/{game}", handler(serveConfig))
	mux.Handle("POST /api/tables", handler(lobby.serveNewTable))
	mux.Handle("POST /api/replays", handler(lobby.serveNewReplay))
	for pattern, serve := range map[string]func(http.ResponseWriter, *http.Request, *link) error{
		"GET /api/links/{token}":                 serveInfo,
		"GET /api/links/{token}/stream":          serveStream,
		"GET /api/links/{token}/entries/{index}": serveEntry,
		"GET /api/links/{token}/history":         serveHistory,
		"GET /api/links/{token}/hint":            serveHint,
		"GET /api/links/{token}/record":          serveRecord,
		"POST /api/links/{token}/play":           serveMove(anyTable.play),
		"POST /api/links/{token}/undo":           serveMove(anyTable.undo),
		"POST /api/links/{token}/rematch":        serveMove(anyTable.rematch),
	} {
		mux.Handle(pattern, handler(func(w http.ResponseWriter, r *http.Request) error {
			link, err := lobby.find(r.PathValue("token"))
			if err != nil {
				return err
			}
			return serve(w, r, link)
		}))
	}
	return guard(host, mux)
}

// serveConfig has the library read a file as its owner saved it, and answers with plain JSON.
func serveConfig(w http.ResponseWriter, r *http.Request) error {
	g, err := gameNamed(r.PathValue("game"))
	if err != nil {
		return err
	}
	file, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	config, err := g.readConfig(file)
	if err != nil {
		return err
	}
	return writeJSON(w, config)
}

func (lb *lobby) serveNewTable(w http.ResponseWriter, r *http.Request) error {
	var s setup
	if err := readJSON(w, r, maxSetupBytes, &s); err != nil {
		return err
	}
	tokens, err := lb.open(s)
	if err != nil {
		return err
	}
	return writeJSON(w, tokens)
}

func (lb *lobby) serveNewReplay(w http.ResponseWriter, r *http.Request) error {
	record, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	tokens, err := lb.load(record)
	if err != nil {
		return err
	}
	return writeJSON(w, tokens)
}

func serveInfo(w http.ResponseWriter, _ *http.Request, l *link) error {
	return writeJSON(w, l.table.info(l))
}

func serveEntry(w http.ResponseWriter, r *http.Request, l *link) error {
	v, err := numbers(r.FormValue("deal"), r.FormValue("seat"), r.PathValue("index"))
	if err != nil {
		return err
	}
	frame, err := l.table.entry(l, v[0], v[1], v[2])
	if err != nil {
		return err
	}
	return writeJSON(w, frame)
}

func serveHistory(w http.ResponseWriter, _ *http.Request, l *link) error {
	return writeJSON(w, l.table.history())
}

func serveHint(w http.ResponseWriter, r *http.Request, l *link) error {
	action, err := l.table.hint(r.Context(), l)
	if err != nil {
		return err
	}
	return writeJSON(w, map[string]any{"action": action})
}

func serveRecord(w http.ResponseWriter, r *http.Request, l *link) error {
	v, err := numbers(r.FormValue("deal"))
	if err != nil {
		return err
	}
	record, err := l.table.record(v[0])
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-match.json"`, l.table.info(l).Game))
	return writeJSON(w, record)
}

// serveMove serves one of the requests that change a table.
func serveMove(do func(anyTable, *link, move) error) func(http.ResponseWriter, *http.Request, *link) error {
	return func(w http.ResponseWriter, r *http.Request, l *link) error {
		var m move
		if err := readJSON(w, r, maxMoveBytes, &m); err != nil {
			return err
		}
		if len(l.seats) == 0 && l.table.hasPeople() {
			return refuse(http.StatusForbidden, "a spectator can only watch")
		}
		if err := do(l.table, l, m); err != nil {
			return err
		}
		return writeJSON(w, struct{}{})
	}
}

// serveStream sends server-sent events until the client or the table goes.
func serveStream(w http.ResponseWriter, r *http.Request, l *link) error {
	defer l.watchers.Add(-1)
	if l.watchers.Add(1) > maxWatchers {
		return refuse(http.StatusTooManyRequests, "this link already has %d watchers", maxWatchers)
	}
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	l.table.stream(r.Context(), l, func(event string, data any) error {
		line, err := json.Marshal(data)
		if err != nil {
			return err
		}
		// Each write gets a deadline of its own, which drops a client that has stopped reading.
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		if _, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, line); err != nil {
			return err
		}
		return control.Flush()
	})
	return nil
}

func numbers(texts ...string) ([]int, error) {
	values := make([]int, len(texts))
	for i, text := range texts {
		var err error
		if values[i], err = strconv.Atoi(text); err != nil {
			return nil, refuse(http.StatusBadRequest, "a deal, seat or index must be a whole number, not %.20q", text)
		}
	}
	return values, nil
}
