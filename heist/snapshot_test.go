package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/heist"
)

const (
	midGame     = "row0=[1] 2 3x; row1=[4] 5; hand0=+1 alarm; hand1=0 0 0 0 0; draw=skip"
	namedFields = "rng dial turn direction round draw discard spareCodes seats hand codes value cracked chosen skips points"
)

func TestSetupHasNoDialOrDiscards(t *testing.T) {
	for _, extra := range []string{"dial=3", "discard=+1", "skips=0 1"} {
		_, err := heist.Restore(snapshotOf(inSetup + extra))
		refused(t, err, heist.ErrInvalidState, "phase: in setup")
	}
}

func TestBadSnapshots(t *testing.T) {
	type snapshot = heist.Snapshot
	for _, bad := range []struct {
		field, script string
		edit          func(*snapshot)
	}{
		{"format:", "", func(s *snapshot) { s.Format = 0 }},
		{"game:", "", func(s *snapshot) { s.Game = "timebreaker" }},
		{"rng:", "", func(s *snapshot) { s.RNG = "" }},
		{"players:", "", func(s *snapshot) { s.Config.Players = 7 }},
		{"seats:", "", func(s *snapshot) { s.Seats = s.Seats[:1] }},
		{"phase:", "", func(s *snapshot) { s.Phase = 99 }},
		{"dial:", "", func(s *snapshot) { s.Dial = 10 }},
		{"turn:", "", func(s *snapshot) { s.Turn = 2 }},
		{"round:", "", func(s *snapshot) { s.Round = 2 }},
		{"turns:", "", func(s *snapshot) { s.Config.MaxTurns, s.Turns = 4, 4 }},
		{"direction:", "", func(s *snapshot) { s.Direction = 0 }},
		{"draw: 1 card in no pile", "", func(s *snapshot) { s.Draw = s.Draw[1:] }},
		{"discard:", "", func(s *snapshot) { s.Discard = cardsOf("wild") }},
		{"seats[1].hand: one", "", func(s *snapshot) { s.Seats[1].Hand[0] = heist.Alarm }},
		{"seats[1].hand: has 6", "", func(s *snapshot) { s.Seats[1].Hand, s.Draw = append(s.Seats[1].Hand, s.Draw[0]), s.Draw[1:] }},
		{"seats[1].hand: has 0", "", func(s *snapshot) { s.Discard, s.Seats[1].Hand = s.Seats[1].Hand, nil }},
		{"seats[1].hand: has 5", "", func(s *snapshot) { s.Turn, s.Phase = 1, heist.PhasePlayed }},
		{"seats[0].hand: has 2", "", func(s *snapshot) { s.Phase = heist.PhaseSetup }},
		{"seats[1].skips: one", "", func(s *snapshot) { s.Seats[1].Skips = 2 }},
		{"seats[1].skips:", "", func(s *snapshot) { s.Seats[1].Skips = -1 }},
		{"seats[1].points:", "", func(s *snapshot) { s.Seats[1].Points = 1 }},
		{"seats[0].points:", "", func(s *snapshot) { s.Config.Rounds, s.Seats[0].Points = 5, -1 }},
		{"seats[1].codes: a row", "", func(s *snapshot) { s.Seats[1].Codes = nil }},
		{"seats[1].codes: one code 1", "", func(s *snapshot) { s.Seats[1].Codes[0].Value = 1 }},
		{"seats[1].codes: one code -1", "", func(s *snapshot) { s.Seats[1].Codes[0].Value = heist.Hidden }},
		{"seats[1].codes: slot 0 is seenBy", "", func(s *snapshot) { s.Seats[1].Codes[0].SeenBy = heistgames.SeatsOf(2) }},
		{"seats[1].codes: all are cracked", "", func(s *snapshot) { s.Seats[1] = withRow(s.Seats[1], "4x 5x") }},
		{"spareCodes: one code 7", "", func(s *snapshot) { s.SpareCodes[0] = 7 }},
		{"spareCodes: a code 9", "", func(s *snapshot) { s.SpareCodes = s.SpareCodes[1:] }},
		{"seats[0].chosen: is -1", "", func(s *snapshot) { s.Seats[0].Chosen = -1 }},
		{"seats[0].chosen: is 2", "", func(s *snapshot) { s.Seats[0].Chosen = 2 }},
		{"seats[0].chosen: is 3", "", func(s *snapshot) { s.Seats[0].Chosen = 3 }},
		{"is always chosen", "play alarm left", func(s *snapshot) { s.Seats[0] = withRow(s.Seats[0], "4x 5") }},
		{"phase: is over", "", func(s *snapshot) { s.Phase = heist.PhaseOver }},
		{"barred: is given only", "play +1", func(s *snapshot) { s.Barred = new(int) }},
		{"barred: is given only", "", func(s *snapshot) { s.Config.MustMove, s.Barred = true, new(int) }},
		{"barred: 10", "play +1", func(s *snapshot) { s.Config.MustMove, s.Barred = true, &[]int{10}[0] }},
		{"seats[1].hand: has 5", "", func(s *snapshot) { s.Config.HandSize = 4 }},
		{"with keepChoice nobody is asked", "play alarm left", func(s *snapshot) { s.Config.KeepChoice = true }},
		{"phase: is alarm", "", func(s *snapshot) { s.Phase = heist.PhaseAlarm }},
	} {
		t.Run(bad.field, func(t *testing.T) {
			snap := play(t, midGame, bad.script).Snapshot()
			bad.edit(&snap)
			_, err := heist.Restore(snap)
			refused(t, err, heist.ErrInvalidState, bad.field)
		})
	}
}

func withRow(seat heist.SeatSnapshot, text string) heist.SeatSnapshot {
	row := rowOf(text)
	seat.Codes, seat.Chosen = row.Codes, row.Chosen
	return seat
}

func TestSaveJSON(t *testing.T) {
	game.CheckSave(t, play(t, midGame, ""), "heist", namedFields, "dial chosen value")
}

func TestZeroValues(t *testing.T) {
	game.CheckZeros(t, "Heist: no game")
	same(t, "the config", heist.Config{}, heist.State{}.Config())
}

func TestPlayout(t *testing.T) { game.CheckPlayout(t, heist.Config{Players: 3, MaxTurns: 5}) }
