package web

import (
	"encoding/json"
	"net/http"
	"os"
	"testing"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
)

// In the record, seat 0 could win with +3. It plays +1, and loses.
func TestTheRoutesOfChances(t *testing.T) {
	record, err := os.ReadFile("../../catalog/testdata/blunder.record.json")
	if err != nil {
		t.Fatal(err)
	}
	withSite(t, func(s site) {
		loaded := decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/replays", string(record))).Watch
		review := decode[catalog.Review](s, s.get(http.StatusOK, loaded, "/review?deal=1&skip=1"))
		if !review.Done || review.Total != 4 || len(review.Decisions) != 3 {
			s.Errorf("got %+v", review)
		}
		s.get(http.StatusNotFound, loaded, "/review?deal=2")
		s.get(http.StatusBadRequest, loaded, "/review?deal=1&skip=some")

		token := s.playOn(decode[struct{ State json.RawMessage }](s, string(record)).State, sitsHere, sitsBot).Here
		if worth := decode[bot.Worth[string]](s, s.get(http.StatusOK, token, "/worth?deal=1&at=0&action=play+%2B3")); worth.Chance != 1 {
			s.Errorf("got %+v", worth)
		}
		s.get(http.StatusUnprocessableEntity, token, "/worth?deal=1&at=0&action=end")
		s.get(http.StatusNotFound, token, "/worth?deal=1&at=1&action=end")
		s.get(http.StatusForbidden, token, "/review?deal=1")
	})
}
