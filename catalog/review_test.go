package catalog_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

// blunder is a Heist in which Ada could crack her only code with +3. She plays
// +1 and ends her turn, and Bo wins with +4.
func blunder() catalog.Match {
	return must(catalog.Load(must(os.ReadFile("testdata/blunder.record.json"))))
}

func playing(t *testing.T, s catalog.State, actions ...string) catalog.Match {
	m := s.NewMatch()
	for _, action := range actions {
		err := m.Apply(action)
		if action == "undo" {
			err = m.Undo()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func TestAReviewFindsAThrownAwayWin(t *testing.T) {
	review := must(blunder().Review(t.Context(), catalog.ReviewOptions{}))
	if !review.Done || review.Total != 4 || len(review.Decisions) != 4 {
		t.Fatalf("got %+v", review)
	}
	if d := review.Decisions[0]; !d.Mistake || d.Index != 1 || d.Action != "play +1" || d.Best != "play +3" || d.BestChance != 1 || d.Chance > 0.6 {
		t.Errorf("Ada's first decision is %+v", d)
	}
	if d := review.Decisions[2]; d.Mistake || d.Seat != 1 || d.Best != "play +4" || d.Chance != 1 || d.BestChance != 1 {
		t.Errorf("Bo's winning card is %+v", d)
	}

	// Ada did not know that Bo held the card that he needed, or that he would play it.
	start, _ := blunder().StateAt(0)
	rng := dice.New(1)
	other := playedOut(t, playing(t, start.Resample(0, &rng), "play +1", "end"), &rng)
	ctx, cancel := context.WithCancel(t.Context())
	cut, err := other.Review(ctx, catalog.ReviewOptions{Workers: 3, Progress: func(r catalog.Review) {
		if len(r.Decisions) == 2 {
			cancel()
		}
	}})
	wantError(t, err, context.Canceled, "")
	if diff := cmp.Diff(review.Decisions[:2], cut.Decisions); diff != "" || cut.Done {
		t.Errorf("with other secrets and another end, done is %v:\n%s", cut.Done, diff)
	}

	rest := must(blunder().Review(t.Context(), catalog.ReviewOptions{Skip: 1}))
	if diff := cmp.Diff(review.Decisions[1:], rest.Decisions); diff != "" {
		t.Errorf("after a skip:\n%s", diff)
	}
}

func TestAReviewLeavesOutWhatWasTakenBack(t *testing.T) {
	start, _ := blunder().StateAt(0)
	m := playing(t, start, "play +1", "end", "undo", "undo", "play +3", "end")
	review := must(m.Review(t.Context(), catalog.ReviewOptions{}))
	if len(review.Decisions) != 2 || review.Decisions[0].Index != 5 || review.Decisions[0].Chance != 1 {
		t.Errorf("got %+v", review.Decisions)
	}
}

func TestTicksThrowsAndForcedMovesAreNoDecisions(t *testing.T) {
	s := must(named("breakthesafe").NewState([]byte(`{"realTime": true, "manualDice": true, "minutes": 1}`), 2, 1))
	m := playing(t, s, "tick 55s", s.Legal()[0])
	thrown, _ := m.StateAt(2)
	m = playing(t, s, "tick 55s", s.Legal()[0], thrown.Legal()[0], "tick 5s")
	review := must(m.Review(t.Context(), catalog.ReviewOptions{}))
	if !review.Cooperative || len(review.Decisions) != 1 || review.Decisions[0].Index != 3 || review.Decisions[0].Chance != 0 {
		t.Errorf("got %+v", review)
	}
}

// Where every choice is as good as another, the best of them is only the luckiest.
func TestLuckIsNoMistake(t *testing.T) {
	blind := must(catalog.Define(heistDescription{Name: "blind", MinPlayers: 2, MaxPlayers: 2, New: heist.New}))
	config := []byte(`{"players": 2, "handSize": 2, "rowLength": 5, "maxTurns": 40, "codes": [0,0,0,0,0,0,0,0,0,0], "tools": {"+5": 5, "-5": 5}}`)
	m := must(blind.New(config, 0, 1))
	for !m.Over() {
		s, _ := m.StateAt(m.Index())
		_ = m.Apply(s.Legal()[len(s.Legal())-1])
	}
	aims := 0
	for _, d := range must(m.Review(t.Context(), catalog.ReviewOptions{Bot: "random"})).Decisions {
		if strings.HasPrefix(d.Action, "choose") {
			aims++
			if d.Mistake {
				t.Errorf("all codes are 0, and yet %+v", d)
			}
		}
	}
	if aims < 4 {
		t.Errorf("only %d choices of a code were weighed", aims)
	}
}

func TestAReviewRefusesWithACause(t *testing.T) {
	start, _ := blunder().StateAt(0)
	_, err := start.NewMatch().Review(t.Context(), catalog.ReviewOptions{})
	if err == nil || !strings.Contains(err.Error(), "not over") {
		t.Errorf("an unfinished match gives %v", err)
	}
	for word, opts := range map[string]catalog.ReviewOptions{"effort": {Effort: 101}, "skip": {Skip: 5}} {
		_, err := blunder().Review(t.Context(), opts)
		wantError(t, err, heistgames.ErrInvalidConfig, word)
	}
}

// A field may be added, but those of the pinned review keep their names and
// types. Its chances came from a bot's draws, which a release may change.
func TestFormat1OfAReviewKeepsItsShape(t *testing.T) {
	pinned := must(os.ReadFile("testdata/format1.review.json"))
	var stored catalog.Review
	decoder := json.NewDecoder(bytes.NewReader(pinned))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&stored); err != nil {
		t.Fatal(err)
	}
	fresh := must(blunder().Review(t.Context(), catalog.ReviewOptions{}))
	var want, got map[string]any
	if json.Unmarshal(pinned, &want) != nil || json.Unmarshal(must(json.Marshal(fresh)), &got) != nil {
		t.Fatal("a review is no JSON object")
	}
	drawn := []string{"chance", "error", "bestChance", "lossError", "label", "bestLabel"}
	var compare func(want, got map[string]any)
	compare = func(want, got map[string]any) {
		for key, value := range want {
			switch {
			case key == "decisions":
				for i, decision := range value.([]any) {
					compare(decision.(map[string]any), got[key].([]any)[i].(map[string]any))
				}
			case got[key] == nil || !slices.Contains(drawn, key) && !cmp.Equal(value, got[key]):
				t.Errorf("%s is %v, and was %v", key, got[key], value)
			}
		}
	}
	compare(want, got)
}
