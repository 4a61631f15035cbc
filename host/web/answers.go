package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// refusal is an error with its HTTP status.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

func refuse(status int, format string, args ...any) error {
	return refusal{status, fmt.Sprintf(format, args...)}
}

// problem says why a request was refused.
type problem struct {
	Error string `json:"error"` // for people: its words may change, so go by the status
}

// handler answers an error as a problem.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h(w, r); err != nil {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(statusOf(err))
		_ = json.NewEncoder(w).Encode(problem{err.Error()}) // the client may have gone
	}
}

var statuses = []struct {
	status int
	kinds  []error
}{
	{http.StatusServiceUnavailable, []error{host.ErrStore, host.ErrFull, host.ErrClosed}},
	{http.StatusBadRequest, []error{
		heistgames.ErrInvalidConfig, heistgames.ErrInvalidState, heistgames.ErrSyntax,
		catalog.ErrUnknownGame, host.ErrInvalidSetup,
	}},
	{http.StatusUnprocessableEntity, []error{heistgames.ErrIllegalAction}},
	{http.StatusConflict, []error{
		heistgames.ErrStale, heistgames.ErrNotYourTurn, heistgames.ErrGameOver, heistgames.ErrNothingToUndo, host.ErrNotNow,
	}},
	{http.StatusForbidden, []error{host.ErrForbidden}},
	{http.StatusNotFound, []error{host.ErrNotFound}},
	{http.StatusRequestEntityTooLarge, []error{host.ErrTooLarge}},
	{http.StatusTooManyRequests, []error{host.ErrCrowded}},
}

func statusOf(err error) int {
	if r := (refusal{}); errors.As(err, &r) {
		return r.status
	}
	for _, row := range statuses {
		for _, kind := range row.kinds {
			if errors.Is(err, kind) {
				return row.status
			}
		}
	}
	return http.StatusInternalServerError
}

func readBody(w http.ResponseWriter, r *http.Request, limit int) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(limit)))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the request is over the limit of %d KiB", limit>>10)
	} else if err != nil {
		return nil, refuse(http.StatusBadRequest, "the request was cut short")
	}
	return body, nil
}

// readJSON refuses an unknown field, and a repeated one at any depth.
func readJSON(w http.ResponseWriter, r *http.Request, limit int, into any) error {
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
	if _, err := strictjson.Plain(body, limit); err != nil {
		return refuse(http.StatusBadRequest, "cannot read the request: %v", err)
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

func numbers(texts ...string) ([]int, error) {
	values := make([]int, len(texts))
	for i, text := range texts {
		var err error
		values[i], err = strconv.Atoi(text)
		if err != nil {
			return nil, refuse(http.StatusBadRequest, "a deal, seat, index or count must be a whole number, not %.20q", text)
		}
	}
	return values, nil
}
