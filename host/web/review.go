package web

import (
	"cmp"
	"net/http"

	"github.com/heistgames/heistgames/bot"
)

func (s *server) serveWorth(w http.ResponseWriter, r *http.Request, l link) error {
	v, err := numbers(r.FormValue("deal"), r.FormValue("at"))
	if err != nil {
		return err
	}
	worth, err := inTurn(s, r, func() (bot.Worth[string], error) {
		return l.Evaluate(r.Context(), v[0], v[1], r.FormValue("action"))
	})
	if err != nil {
		return err
	}
	return writeJSON(w, worth)
}

// serveReview only waits for the host's work, so it takes no turn.
func serveReview(w http.ResponseWriter, r *http.Request, l link) error {
	v, err := numbers(r.FormValue("deal"), cmp.Or(r.FormValue("skip"), "0"))
	if err != nil {
		return err
	}
	review, err := l.Review(r.Context(), v[0], v[1])
	if err != nil {
		return err
	}
	return writeJSON(w, review)
}
