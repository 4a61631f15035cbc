package heistbot_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// eachEdit changes every part of v in turn, in several ways, and calls visit for each change.
func eachEdit(v reflect.Value, visit func()) {
	old := reflect.New(v.Type()).Elem()
	old.Set(v)
	try := func(edit reflect.Value) {
		v.Set(edit.Convert(v.Type()))
		visit()
		v.Set(old)
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachEdit(v.Field(i), visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			eachEdit(v.Index(i), visit)
		}
		try(old.Slice(0, max(old.Len()-1, 0)))
		try(reflect.MakeSlice(v.Type(), 0, 0))
		try(reflect.AppendSlice(old.Slice3(0, old.Len(), old.Len()), old.Slice(0, min(old.Len(), 1))))
	case reflect.Map:
		try(reflect.MakeMap(v.Type()))
	case reflect.Pointer:
		try(reflect.New(v.Type().Elem()))
		if !v.IsNil() {
			eachEdit(v.Elem(), visit)
		}
	case reflect.String:
		try(reflect.ValueOf(heist.ReasonCracked))
	case reflect.Bool:
		try(reflect.ValueOf(!v.Bool()))
	default:
		n := v.Convert(reflect.TypeFor[int64]()).Int()
		for _, edit := range []int64{n - 1, n + 1, -2, -1, 0, 1, 2, 3, 4, 5, 6, 10, 24, 25, 1001, 1 << 31} {
			try(reflect.ValueOf(edit))
		}
	}
}

func TestTheQuickCheckAgreesWithTheRules(t *testing.T) {
	actions := []heist.Action{{}, heist.End(), heist.Play(0)}
	for n := -3; n <= 7; n++ {
		actions = append(actions, heist.Choose(n), heist.PlayWild(n), heist.PlaySkip(n), heist.PlayBamboozled(n), heist.PlayAlarm(heist.Direction(n)))
	}
	for card := heist.Number(-9); card <= heist.Bamboozled; card++ {
		actions = append(actions, heist.Play(card))
	}
	rapid.Check(t, func(rt *rapid.T) {
		cfg := heist.Config{
			Players: rapid.IntRange(2, 6).Draw(rt, "players"), Rounds: rapid.IntRange(0, 2).Draw(rt, "rounds"),
			MaxTurns: rapid.SampledFrom([]int{0, 24}).Draw(rt, "maxTurns"),
			HandSize: rapid.IntRange(0, 5).Draw(rt, "handSize"), RowLength: rapid.IntRange(0, 3).Draw(rt, "rowLength"),
			MustMove: rapid.Bool().Draw(rt, "mustMove"), KeepChoice: rapid.Bool().Draw(rt, "keepChoice"),
		}
		seed := rapid.Uint64().Draw(rt, "seed")
		rng, phase := dice.New(seed), heist.Phase(seed%uint64(heist.PhaseCracked))+heist.PhaseStart
		s := must(heist.New(cfg, seed))
		edited := s.View(0)
		for played := 0; !s.Over() && played < 100; played++ {
			v, legal := s.View(s.ToMove()), s.Legal()
			for _, a := range actions {
				if heistbot.Vouches(&v, []heist.Action{a}) != slices.Contains(legal, a) {
					rt.Fatalf("it misjudged %v in\n%v", a, v)
				}
			}
			if v.Phase == phase && rng.IntN(3) == 0 {
				edited = v
			}
			s, _ = s.Playout(&rng, 1)
		}
		eachEdit(reflect.ValueOf(&edited).Elem(), func() {
			if heistbot.Vouches(&edited, nil) {
				if s, err := edited.Sample(nil); err != nil || s.ToMove() != edited.Seat {
					rt.Fatalf("it vouched for %#v: %v", edited, err)
				}
			}
		})
	})
}
