package gametest_test

import (
	"fmt"
	"slices"
	"time"

	"github.com/heistgames/heistgames"
)

// What the toy game adds to the contract, with the faults that these can have.

func (s toy) AppendApply(dst []toyEvent, m move) (toy, []toyEvent, error) {
	next, events, err := s.Apply(m)
	switch {
	case s.has("AppendApply overwrites"):
		dst = dst[:0]
	case s.has("AppendApply has its own rules"):
		next.turn = s.turn
	case s.has("AppendApply keeps a stale event") && len(events) > 0 && len(dst) < cap(dst):
		events[0].Value += dst[:len(dst)+1][len(dst)].Value
	}
	return next, append(dst, events...), err
}

func (s toy) AppendFeatures(dst []float32, seat int) []float32 {
	switch {
	case s.has("state's features tell a secret"):
		seat = 0
	case s.has("state's features keep stale numbers") && seat > 1:
		dst = append(dst, float32(s.count))
		return slices.Grow(dst, 1)[:len(dst)+1]
	}
	return s.View(seat).AppendFeatures(dst)
}

func (s toy) ApplyWith(m move, dealer heistgames.Dealer) (toy, []toyEvent, error) {
	next, events, err := s.Apply(m)
	if dealer == nil && s.has("nil dealer differs") {
		events = nil
	}
	if dealer == nil || len(events) == 0 {
		return next, events, err
	}
	draw := heistgames.Draw{What: "card", Seat: s.turn}
	for n := range 9 {
		draw.Options = append(draw.Options, heistgames.Option{Name: fmt.Sprint(n), Odds: 1.0 / 9})
	}
	choice, err := dealer(draw)
	if err == nil && (choice < 0 || choice >= len(draw.Options)) {
		err = heistgames.ErrIllegalAction
	}
	switch {
	case err == nil, s.has("dealer's error is lost"):
		next.secrets[s.turn], events[0].Value = choice, choice
		return next, events, nil
	case s.has("failed dealer changes the state"):
		return next, nil, err
	}
	return s, nil, err
}

func (e toyEvent) Text([]string) string {
	if e.Kind == "mumbled" {
		return ""
	}
	return e.String()
}

func (v toyView) Describe(m move, names []string) string {
	switch {
	case v.Count == 3 && v.Fault == "two actions have one label":
		return "Play"
	case v.Count == 3 && v.Fault == "label needs every name":
		return names[v.Turn] + string(m)
	}
	return string(m)
}

func (s toy) Config() fault {
	if s.fault == "config forgets a field" {
		return ""
	}
	return s.fault
}

func (v toyView) AppendFullFeatures(dst []float32) []float32 {
	switch {
	case v.Count == 3 && v.Fault == "full features grow":
		dst = append(dst, 0)
	case v.Count == 3 && v.Fault == "full features start otherwise":
		v.Count++
	}
	return append(v.AppendFeatures(dst), float32(v.Turn))
}

func (s toy) AppendFullFeatures(dst []float32, seat int) []float32 {
	if s.has("state's full features differ") {
		s.turn++
	}
	return s.View(seat).AppendFullFeatures(dst)
}

func (v toyView) AppendCompactFeatures(dst []uint8) []uint8 {
	return append(dst, uint8(v.Count), uint8(v.Turn))
}

func (s toy) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	if s.has("state's compact features differ") {
		s.count++
	}
	return s.View(seat).AppendCompactFeatures(dst)
}

func (s toy) CompactFeatureLayout() heistgames.FeatureLayout {
	layout := heistgames.FeatureLayout{
		{Name: "count", Size: 1, High: []float32{toyGoal}},
		{Name: "turn", Start: 1, Size: 1, High: []float32{1}},
	}
	switch s.fault {
	case "layout has a gap":
		layout[1].Start++
	case "layout is short":
		return layout[:1]
	case "bound is too low":
		layout[0].High[0] = 2
	}
	return layout
}

func (s toy) Odds(m move) float64 {
	switch {
	case s.has("odds fall short") && m == "draw":
		return 0.5
	case s.has("odds below zero"):
		return -1
	}
	return 0
}

const aimed move = "point at 1"

func (m move) Relative(from, _ int) move {
	if m == aimed && from == 1 {
		return "point at 0"
	}
	return m
}

func (s toy) Remaining() time.Duration {
	if s.has("clock overruns") {
		return -time.Second
	}
	return 0
}

func (s toy) Points(seat int) (int, bool) {
	return s.count, seat == 0 || seat == 1 || s.has("points for any seat")
}

func (e toyEvent) Routine() bool { return e.Kind == "drew" }

func (v toyView) Narrate(e toyEvent, _ []string) string {
	if e.Routine() && v.Fault != "routine event is narrated" {
		return ""
	}
	return e.String()
}

func (v toyView) OutcomeText([]string) string {
	if v.Fault == "outcome has no text" {
		return ""
	}
	return "Counted."
}
