package heist_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/heist"
)

// folder keeps a view up to date from redacted events alone, as a UI would.
type folder heist.View

func (v *folder) discard(card heist.Card) { v.Discard = slices.Insert(v.Discard, 0, card) }

func (v *folder) clearTable() {
	tools, codes := decksOf(v.Config)
	v.Dial, v.Direction, v.DrawCount, v.SpareCount = 0, heist.Left, len(tools), len(codes)
	v.Hand, v.Discard = v.Hand[:0], v.Discard[:0]
	for i, seat := range v.Seats {
		v.Seats[i] = heist.SeatView{Chosen: -1, Points: seat.Points}
	}
}

func (v *folder) passRows(side heist.Direction) {
	for giver, seat := range slices.Clone(v.Seats) {
		taker := (giver + int(side) + len(v.Seats)) % len(v.Seats)
		for slot, code := range seat.Codes {
			if !code.Cracked {
				seat.Codes[slot].SeenBy = (code.SeenBy | heistgames.SeatsOf(giver)) &^ heistgames.SeatsOf(taker)
			}
		}
		v.Seats[taker].Codes, v.Seats[taker].Chosen = seat.Codes, -1
	}
}

func (v *folder) fold(r *run, e heist.Event) {
	switch seat, mine := &v.Seats[e.Seat], e.Seat == v.Seat; e.Kind {
	case heist.EventRoundBegan:
		v.Round, v.Turn = e.Value, e.Seat
		v.clearTable()
	case heist.EventCodeDealt:
		same(r, "the new slot", len(seat.Codes), e.Slot)
		seat.Codes, v.SpareCount = append(seat.Codes, heist.Code{Value: e.Value}), v.SpareCount-1
	case heist.EventCodeSeen:
		r.Hold("only its new holder sees a code", (e.Value != heist.Hidden) == mine)
		if mine {
			seat.Codes[e.Slot].Value = e.Value
		}
	case heist.EventDrew:
		r.Hold("only its drawer sees a card", (e.Card != 0) == mine)
		seat.HandCount, v.DrawCount = seat.HandCount+1, v.DrawCount-1
		if mine {
			v.Hand = append(v.Hand, e.Card)
			slices.Sort(v.Hand)
		}
	case heist.EventAsked:
		v.ToMove, v.Phase = e.Seat, e.Phase
	case heist.EventChose:
		seat.Chosen = e.Slot
	case heist.EventTurnedUp:
		v.DrawCount--
		v.discard(e.Card)
	case heist.EventTurnBegan:
		v.Turn, v.ToMove, v.Phase = e.Seat, e.Seat, heist.PhaseStart
	case heist.EventPlayed:
		if n, _ := e.Card.Number(); n == 0 {
			v.Barred = nil
		} else if v.Config.MustMove && v.Phase == heist.PhaseStart {
			began := v.Dial
			v.Barred = &began
		}
		seat.HandCount, v.Phase = seat.HandCount-1, heist.PhasePlayed
		if mine {
			at := slices.Index(v.Hand, e.Card)
			v.Hand = slices.Delete(v.Hand, at, at+1)
		}
		if e.Card != heist.Skip {
			v.discard(e.Card)
		}
	case heist.EventDialTurned:
		same(r, "the dial", (v.Dial+e.Amount+10)%10, e.Dial)
		v.Dial = e.Dial
	case heist.EventReversed:
		v.Direction = e.Direction
	case heist.EventSkipLaid:
		seat.Skips++
	case heist.EventRowsPassed:
		v.passRows(e.Direction)
	case heist.EventCracked:
		seat.Codes[e.Slot], seat.Chosen = heist.Code{Value: e.Value, Cracked: true}, -1
		v.Barred = nil
	case heist.EventReshuffled:
		v.DrawCount, v.Discard = e.Amount, v.Discard[:0]
	case heist.EventTurnEnded:
		v.Barred = nil
		if v.Config.MaxTurns > 0 {
			v.Turns++
		}
	case heist.EventSkipped:
		seat.Skips--
		v.discard(heist.Skip)
	case heist.EventRoundWon:
		seat.Points += e.Amount
	case heist.EventMaxTurns:
		v.Outcome.Reason = heist.ReasonMaxTurns
	case heist.EventGameOver:
		v.ToMove, v.Phase, v.Outcome.Winners = -1, heist.PhaseOver, e.Winners
		if e.Winners != 0 && v.Config.Rounds > 1 {
			v.Outcome.Reason = heist.ReasonPoints
		} else if e.Winners != 0 {
			v.Outcome.Reason = heist.ReasonCracked
		}
	}
}

func TestEventsFoldToTheView(t *testing.T) {
	fold := func(r *run, v *heist.View, e heist.Event) { (*folder)(v).fold(r, e) }
	game.CheckFold(t, fold, func(r *run, s step) {
		for kind := heist.EventRoundBegan; kind <= heist.EventGameOver; kind++ {
			r.Reach(kind.String(), s.Has(kind))
		}
	})
}
