package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestExplainsBothVectors(t *testing.T) {
	var out strings.Builder
	err := explain(&out, "heist", `{"players": 3}`)
	// Heist has six phases, and the viewer is one of three seats.
	want := regexp.MustCompile(`(?s)compact .*\nphase +0 +6 +1  One-hot.*plain.*\nviewer +0 +3 +1  One-hot`)
	if err != nil || !want.MatchString(out.String()) {
		t.Errorf("got the error %v, and:\n%s", err, &out)
	}
}
