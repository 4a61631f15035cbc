package heist_test

import (
	"strings"
	"testing"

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
	const public = `Heist: dial 6, turns pass right, round 2 of 4
draw 16, discards 2, spare codes 14
seat 0: ? [?] | 1 card | 0 points
seat 1: [?] 7x | 2 cards | 3 points
seat 2: ? ? | 1 card | 1 skip | 0 points
seat 2 to move`
	same(t, "the state", public, s.String())
	same(t, "the log value", public, s.LogValue().String())

	barred := play(t, "option=mustMove; dial=4; hand0=+1", "play +1").String()
	same(t, "a barred position", "Heist: dial 5, turns pass left, no crack at 4", strings.Split(barred, "\n")[0])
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

func TestViewsComeBack(t *testing.T) { game.CheckViews(t, play(t, viewed, viewedScript)) }
