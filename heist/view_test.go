package heist_test

import (
	"encoding/json"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// In this position seat 1 has passed on its row, and holds seat 0's.
const (
	viewed = `players=3; rounds=4; round=2; maxTurns=8; dial=6; points=0 3 0; spares=8 8;
		row0=[1] 7x; row1=[3] 4; row2=[5] 6; hand0=skip alarm reverse 0; hand1=-9 wild`
	viewedScript = "play skip 2; play reverse; play alarm left; choose 1"
)

func TestViewString(t *testing.T) {
	s := play(t, viewed, viewedScript)
	same(t, "seat 1's view", `Heist: dial 6, turns pass right, round 2 of 4
draw 16, discards 2, spare codes 14
seat 0: ? [?] | 1 card | 0 points
seat 1: [1] 7x | 2 cards: -9 wild | 3 points
seat 2: 3 4 | 1 card | 1 skip | 0 points
seat 2 to move`, s.View(1).String())
	same(t, "the state", s.View(heist.Spectator).String(), s.String())
	same(t, "the log value", s.String(), s.LogValue().String())
}

func TestBadViews(t *testing.T) {
	type view = heist.View
	for _, bad := range []struct {
		field string
		edit  func(*view)
	}{
		{"players:", func(v *view) { v.Config.Players = 0 }},
		{"seat:", func(v *view) { v.Seat = 3 }},
		{"seats:", func(v *view) { v.Seats = nil }},
		{"hand: a spectator", func(v *view) { v.Seat = heist.Spectator }},
		{"hand: one", func(v *view) { v.Hand[0] = heist.Wild }},
		{"seats[1].handCount:", func(v *view) { v.Seats[1].HandCount = 3 }},
		{"handCount: needs", func(v *view) { v.Seats[0].HandCount = -1 }},
		{"drawCount:", func(v *view) { v.DrawCount++ }},
		{"seats[2].skips:", func(v *view) { v.Seats[2].Skips = -1 }},
		{"seats[0].codes: slot 0 cannot show 5", func(v *view) { v.Seats[0].Codes[0].Value = 5 }},
		{"seats[2].codes: slot 0 cannot show -1", func(v *view) { v.Seats[2].Codes[0].Value = heist.Hidden }},
		{"spareCount:", func(v *view) { v.SpareCount-- }},
		{"dial:", func(v *view) { v.Dial = -1 }},
		{"toMove:", func(v *view) { v.ToMove = 1 }},
		{"outcome", func(v *view) { v.Outcome.Winners = 1 }},
	} {
		t.Run(bad.field, func(t *testing.T) {
			v := play(t, viewed, viewedScript).View(1)
			bad.edit(&v)
			_, err := v.Sample(nil)
			refused(t, err, heist.ErrInvalidState, bad.field)
		})
	}
}

func TestViewJSON(t *testing.T) {
	want := play(t, viewed, viewedScript).View(1)
	var got heist.View
	if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil {
		t.Fatal(err)
	}
	same(t, "the view", want, got)
	refused(t, json.Unmarshal([]byte(`{"rng": "1"}`), &got), heist.ErrInvalidState, "rng")
}

func TestSamplesKeepTheView(t *testing.T) {
	s := play(t, viewed, viewedScript)
	for seat := heist.Spectator; seat < s.Players(); seat++ {
		rng := dice.New(0)
		sample := must(s.View(seat).Sample(&rng))
		same(t, "the sample's view", s.View(seat), sample.View(seat))
		same(t, "the resample", sample, s.Resample(seat, nil))
	}
	same(t, "the view of no seat", s.View(heist.Spectator), s.View(9))
}

// ones returns n features that are 0, but 1 more at each of the places.
func ones(n int, places ...int) []float32 {
	features := make([]float32, n)
	for _, at := range places {
		features[at]++
	}
	return features
}
