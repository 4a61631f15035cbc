package timebreaker_test

import (
	"testing"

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
	game.CheckSave(t, play(t, midGame, ""), "timebreaker", namedFields, "breaker tile")
}

func TestZeroValues(t *testing.T) {
	game.CheckZeros(t, "Time Breaker: no game")
	same(t, "the config", timebreaker.Config{}, timebreaker.State{}.Config())
}

func TestPlayout(t *testing.T) { game.CheckPlayout(t, timebreaker.Config{Players: 3, MaxTurns: 5}) }
