package web

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
)

func TestADeletedTableTellsItsWatchers(t *testing.T) {
	withSite(t, func(s site) {
		made := s.open("heist", "", sitsHere, sitsAway)
		guest := s.watch(made.Away[1])
		s.expect(http.StatusForbidden, http.MethodPost, "/api/links/"+made.Away[1]+"/delete", "{}")
		s.expect(http.StatusOK, http.MethodPost, "/api/links/"+made.Owner+"/delete", "{}")
		synctest.Wait()
		if !guest.ended || !strings.HasSuffix(guest.text.String(), "event: gone\ndata: {}\n\n") {
			s.Errorf("the guest's stream has ended: %v, with %q", guest.ended, &guest.text)
		}
		s.get(http.StatusNotFound, made.Owner, "")
	})
}
