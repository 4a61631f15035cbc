package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
)

// describe returns an info with the board of its deal.
func (l link) describe(table host.Info) (info, error) {
	opening, err := l.Frame(table.Deal, heistgames.Spectator, 0)
	if err != nil {
		return info{}, err
	}
	return infoOf(table, opening.View)
}

func serveInfo(w http.ResponseWriter, _ *http.Request, l link) error {
	described, err := l.describe(l.info)
	if err != nil {
		return err
	}
	return writeJSON(w, described)
}

func serveEntry(w http.ResponseWriter, r *http.Request, l link) error {
	v, err := numbers(r.FormValue("deal"), r.FormValue("seat"), r.PathValue("index"))
	if err != nil {
		return err
	}
	found, err := l.Frame(v[0], v[1], v[2])
	if err != nil {
		return err
	}
	f, err := frameOf(found)
	if err != nil {
		return err
	}
	return writeJSON(w, f)
}

func serveHistory(w http.ResponseWriter, _ *http.Request, l link) error {
	_, entries, err := l.History(l.info.Deal)
	if err != nil {
		return err
	}
	writeMoments(w, "", entries, "")
	return nil
}

// serveDeal answers only for a finished deal, so that a replay can show no other.
func serveDeal(w http.ResponseWriter, r *http.Request, l link) error {
	v, err := numbers(r.PathValue("deal"))
	if err != nil {
		return err
	}
	table, entries, err := l.History(v[0])
	if err != nil {
		return err
	}
	if !table.Over && !table.Replay {
		return refuse(http.StatusForbidden, "a match can be stepped through once it is over")
	}
	described, err := l.describe(table)
	if err != nil {
		return err
	}
	text, err := json.Marshal(described)
	if err != nil {
		return err
	}
	writeMoments(w, `{"info":`+string(text)+`,"history":`, entries, "}")
	return nil
}

// writeMoments writes a list between two pieces of JSON, and holds one entry at a time.
func writeMoments(w http.ResponseWriter, before string, entries iter.Seq[catalog.Entry], after string) {
	w.Header().Set("Content-Type", "application/json")
	out := bufio.NewWriter(w)
	fmt.Fprint(out, before, "[")
	encoder := json.NewEncoder(out)
	for entry := range entries {
		if entry.Index > 0 {
			fmt.Fprint(out, ",")
		}
		if encoder.Encode(momentOf(entry)) != nil {
			return // the client has gone, or gets JSON that it cannot mistake for the whole
		}
	}
	fmt.Fprint(out, "]", after)
	_ = out.Flush()
}

// hint is what a bot would do in the mover's place.
type hint struct {
	Action string `json:"action"` // one of the legal actions
}

func (s *server) serveHint(w http.ResponseWriter, r *http.Request, l link) error {
	action, err := inTurn(s, r, func() (string, error) { return l.Hint(r.Context()) })
	if err != nil {
		return err
	}
	return writeJSON(w, hint{action})
}

func serveRecord(w http.ResponseWriter, r *http.Request, l link) error {
	v, err := numbers(r.FormValue("deal"))
	if err != nil {
		return err
	}
	record, err := l.Record(v[0])
	if err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-match.json"`, l.info.Game.Name()))
	return writeJSON(w, json.RawMessage(record))
}

func serveInvites(w http.ResponseWriter, _ *http.Request, l link) error {
	tokens, err := l.Tokens()
	if err != nil {
		return err
	}
	return writeJSON(w, tokens)
}

// changing serves one of the requests that change a table.
func changing[T any](do func(link, T) error) linkHandler {
	return func(w http.ResponseWriter, r *http.Request, l link) error {
		var request T
		if err := readJSON(w, r, maxMoveBytes, &request); err != nil {
			return err
		}
		if err := do(l, request); err != nil {
			return err
		}
		return writeJSON(w, struct{}{})
	}
}

// move is the request for a play, an undo or a rematch.
type move struct {
	Deal   int    `json:"deal"`   // the info's deal
	At     int    `json:"at"`     // the index of the frame that this answers
	Seat   int    `json:"seat"`   // the seat that acts: that frame's toMove
	Action string `json:"action"` // one of that frame's legal actions
}

func play(l link, m move) error    { return l.Play(m.Deal, m.Seat, m.At, m.Action) }
func undo(l link, m move) error    { return l.Undo(m.Deal, m.At) }
func rematch(l link, m move) error { return l.Rematch(m.Deal) }

// pause asks the table to wait, or to go on.
type pause struct {
	Hold bool `json:"hold"` // true pauses the table's moves and its clock; false lets them go on
}

func hold(l link, request pause) error { return l.Hold(request.Hold) }

func deleteTable(l link, _ struct{}) error { return l.Delete() }

// handover gives a seat to a bot, or back to its person.
type handover struct {
	Seat int    `json:"seat"` // that of a person with a link
	Bot  string `json:"bot"`  // one of the game's bots, or "" to give the seat back
}

func handOver(l link, h handover) error { return l.SetBot(h.Seat, h.Bot) }
