package timebreaker_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/timebreaker"
)

const (
	midGame     = "at=7 0 0; cube=7; crashed=9; hand0=jump-3 jump-9 double-time; hand1=stop-time stop-time"
	namedFields = "rng grid crashed breaker turn draw discard table owed seats hand tile custody"
)

func TestBadSnapshots(t *testing.T) {
	type snapshot = timebreaker.Snapshot
	const inWindow = "play jump-3"
	drawOne := func(s *snapshot) (top []timebreaker.Card) {
		top, s.Draw = s.Draw[:1], s.Draw[1:]
		return top
	}
	for _, bad := range []struct {
		field, script string
		edit          func(*snapshot)
	}{
		{"format:", "", func(s *snapshot) { s.Format = 0 }},
		{"game:", "", func(s *snapshot) { s.Game = "heist" }},
		{"rng:", "", func(s *snapshot) { s.RNG = "" }},
		{"players:", "", func(s *snapshot) { s.Config.Players = 6 }},
		{"seats:", "", func(s *snapshot) { s.Seats = s.Seats[:2] }},
		{"phase:", "", func(s *snapshot) { s.Phase = 99 }},
		{"turn:", "", func(s *snapshot) { s.Turn = 3 }},
		{"turns:", "", func(s *snapshot) { s.Config.MaxTurns, s.Turns = 4, 4 }},
		{"grid: has 24", "", func(s *snapshot) { s.Grid = s.Grid[1:] }},
		{"grid: tile 2 is repeated", "", func(s *snapshot) { s.Grid[0] = 2 }},
		{"grid: the middle", "", func(s *snapshot) { s.Grid[0], s.Grid[12] = 0, 1 }},
		{"hasDumped: is given only", "dump jump-9", func(s *snapshot) { s.HasDumped = true }},
		{"hasDumped: must be false", "", func(s *snapshot) { s.Config.LateDump, s.HasDumped = true, true }},
		{"hasDumped: with lateDump", "dump jump-9", func(s *snapshot) { s.Config.LateDump = true }},
		{"phase: is late,", "", func(s *snapshot) { s.Phase = timebreaker.PhaseLate }},
		{"phase: is late-dumping", "dump jump-9", func(s *snapshot) { s.Phase = timebreaker.PhaseLateDumping }},
		{"may still dump", "", func(s *snapshot) { s.Config.LateDump, s.Phase = true, timebreaker.PhaseArrest }},
		{"crashed: 0", "", func(s *snapshot) { s.Crashed = []int{0} }},
		{"crashed: 9 is repeated", "", func(s *snapshot) { s.Crashed = []int{9, 9} }},
		{"breaker: 9", "", func(s *snapshot) { s.Breaker = 9 }},
		{"breaker: 263", "", func(s *snapshot) { s.Breaker = 263 }},
		{"breaker: the cube on the TRA", "", func(s *snapshot) { s.Breaker = 0 }},
		{"seats[1].tile:", "", func(s *snapshot) { s.Seats[1].Tile = 9 }},
		{"seats[1].custody:", "", func(s *snapshot) { s.Seats[1].Custody = true }},
		{"seats[0].custody: with autoArrest", "", func(s *snapshot) { s.Config.AutoArrest = true }},
		{"seats[2].hand:", "", func(s *snapshot) { s.Seats[2].Hand = cardsOf("jump-3") }},
		{"seats[0].shown:", "", func(s *snapshot) { s.Seats[0].Shown = cardsOf("jump-3 jump-3") }},
		{"draw: 1 card in no pile", "", func(s *snapshot) { drawOne(s) }},
		{"discard:", "", func(s *snapshot) { s.Discard = cardsOf("move-h") }},
		{"table: must be empty", "", func(s *snapshot) { s.Table = drawOne(s) }},
		{"owed: must be empty", "", func(s *snapshot) { s.Owed = drawOne(s) }},
		{"owed: needs a card", "", func(s *snapshot) { s.Phase = timebreaker.PhaseOwed }},
		{"owed: a Stop Time", "wormhole", func(s *snapshot) { s.Owed, s.Seats[1].Hand = s.Seats[1].Hand, s.Owed }},
		{"surrendered: the cube is not", "", func(s *snapshot) { s.Surrendered = true }},
		{"surrendered: must be true", "", func(s *snapshot) { s.Breaker, s.Phase = 0, timebreaker.PhaseOver }},
		{"phase: is over", "", func(s *snapshot) { s.Phase = timebreaker.PhaseOver }},
		{"phase: is leap", "", func(s *snapshot) { s.Phase, s.Turn = timebreaker.PhaseLeap, 2 }},
		{"phase: is arrest", "arrest", func(s *snapshot) { s.Phase = timebreaker.PhaseArrest }},
		{"dumped: is 1 outside", "", func(s *snapshot) { s.Dumped = 1 }},
		{"dumped:", "dump jump-9", func(s *snapshot) { s.Dumped = 2 }},
		{"follows:", "play double-time; pass", func(s *snapshot) { s.Follows = 3 }},
		{"window: is given", inWindow, func(s *snapshot) { s.Window = nil }},
		{"window.opener: before any stop", inWindow, func(s *snapshot) { s.Window.Opener = 2 }},
		{"window.asked:", inWindow, func(s *snapshot) { s.Window.Asked = 3 }},
		{"window.asked: neither", inWindow, func(s *snapshot) { s.Window.Asked = 2 }},
		{"window.stops:", inWindow, func(s *snapshot) { s.Window.Stops = 1 }},
		{"window.play:", inWindow, func(s *snapshot) { s.Window.Play = timebreaker.Play(timebreaker.Jump(9)) }},
		{"only when played from its own", inWindow, func(s *snapshot) { s.Window.Play = timebreaker.PlayOnTile(timebreaker.Jump(3), 4) }},
		{"window: there is none", inWindow, func(s *snapshot) { s.Discard, s.Seats[1].Hand = s.Seats[1].Hand, drawOne(s) }},
	} {
		t.Run(bad.field, func(t *testing.T) {
			snap := play(t, midGame, bad.script).Snapshot()
			bad.edit(&snap)
			_, err := timebreaker.Restore(snap)
			refused(t, err, timebreaker.ErrInvalidState, bad.field)
		})
	}
}

func TestSaveJSON(t *testing.T) {
	s := play(t, midGame, "")
	saved := string(must(json.Marshal(s)))
	var loaded timebreaker.State
	for _, text := range []string{saved, "null"} {
		if err := json.Unmarshal([]byte(text), &loaded); err != nil || !loaded.Equal(s) {
			t.Errorf("%s loads as another state: %v", text, err)
		}
	}
	if start := `{"format":1,"game":"timebreaker","config":`; !strings.HasPrefix(saved, start) {
		t.Errorf("%s does not start with %s", saved, start)
	}
	for _, field := range strings.Fields(namedFields) {
		if !strings.Contains(saved, `"`+field+`":`) {
			t.Errorf("%s has no %s", saved, field)
		}
	}
	for _, edit := range [][3]string{
		{`"format":1`, `"format":2`, "newer"},
		{`"timebreaker"`, `"chess"`, "chess"},
		{`"turn":0,`, ``, "turn"},
		{`"turn":0`, `"turn":0,"colour":1`, "colour"},
		{`"turn":0`, `"turn":0,"phase":"nap"`, "nap"},
	} {
		_, err := timebreaker.ParseState([]byte(strings.Replace(saved, edit[0], edit[1], 1)))
		refused(t, err, timebreaker.ErrInvalidState, edit[2])
	}
}

func TestZeroState(t *testing.T) {
	var s timebreaker.State
	if !s.Over() || s.ToMove() != -1 || s.Players() != 0 || s.Score(0) != 0 || len(s.AppendLegal(nil)) > 0 || s.Resample(0, nil) != s {
		t.Error("the zero State is not an empty game that is over")
	}
	same(t, "the snapshot", timebreaker.Snapshot{}, s.Snapshot())
	same(t, "the config", timebreaker.Config{}, s.Config())
	same(t, "the text", "Time Breaker: no game", s.String())
	same(t, "the features", nil, s.View(0).AppendFeatures(nil))
	checkRefusal(t, s, timebreaker.End(), "over")
	_, err := s.MarshalJSON()
	refused(t, err, timebreaker.ErrInvalidState, "zero State")
}

func TestPlayout(t *testing.T) {
	s, rng := must(timebreaker.New(timebreaker.Config{Players: 3, MaxTurns: 5}, 1)), dice.New(0)
	stopped, played := s.Playout(nil, 3)
	same(t, "actions up to the limit", 3, played)
	again, _ := s.Playout(&rng, 3)
	same(t, "the state with dice.New(0)", stopped, again)
	if end, played := s.Playout(&rng, 1000); !end.Over() || played < 5 || played == 1000 {
		t.Errorf("five turns took %d actions and left\n%v", played, end)
	}
}

func TestAFieldWhoseZeroWouldBeAGuessIsRequired(t *testing.T) {
	s, _ := timebreaker.New(timebreaker.Config{Players: 2}, 1)
	save, _ := json.Marshal(s)
	for _, field := range []string{"breaker", "tile"} {
		without := regexp.MustCompile(`"`+field+`":[^,]*,`).ReplaceAll(save, nil)
		if _, err := timebreaker.ParseState(without); err == nil || !strings.Contains(err.Error(), `"`+field+`" is missing`) {
			t.Errorf("without %s: got error %v", field, err)
		}
	}
}
