package heist_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

// ledger is what the properties remember within a round.
type ledger struct {
	dial, cracks int
	played       []string // this turn's cards
	hands        [6]int   // sizes between turns; 0 before the first
}

// newLedger starts from a deal, in which rows of one have opened the dial already.
func newLedger(dealt heist.Snapshot) ledger {
	var l ledger
	if len(dealt.Discard) > 0 {
		l.dial, _ = dealt.Discard[0].Number()
	}
	return l
}

// onCode reports whether the dial showed the mover's chosen code before the step.
func onCode(s step) bool {
	mover := s.Was.Seats[s.Was.Turn]
	return mover.Chosen >= 0 && mover.Codes[mover.Chosen].Value == s.Was.Dial
}

func TestProperties(t *testing.T) {
	forAllGames(t, func(r *run) {
		round := newLedger(r.Start.Snapshot())
		for s := range r.Steps {
			checkCards(r, s.Now)
			r.Reach("a reshuffle", s.Has(heist.EventReshuffled))
			r.Reach("a turn of a later round", s.Now.Round > 1 && s.Has(heist.EventTurnBegan))
			if s.Now.Round != s.Was.Round {
				round = newLedger(s.Now)
				continue
			}
			round.holdDial(r, s)
			round.holdHands(r, s)
			round.holdCracks(r, s)
			holdAlarm(r, s)
			holdSkips(r, s)
		}
	})
}

func (l *ledger) holdDial(r *run, s step) {
	amount, _ := s.Action.Amount()
	if s.Was.Phase == heist.PhaseSetup && s.Now.Phase != heist.PhaseSetup {
		amount, _ = s.Now.Discard[0].Number()
		r.Hold("the opening card moves the dial", amount != 0)
	}
	l.dial += amount
	if s.Action.Card() == heist.Zeroed {
		l.dial = 0
	}
	r.Hold("the dial is the fold of the opening card and the cards played", s.Now.Dial == (l.dial%10+10)%10)
	r.Reach("Zeroed", s.Action.Card() == heist.Zeroed && s.Was.Dial != 0)
	r.Reach("a Wild", s.Action.Card() == heist.Wild)
}

func (l *ledger) holdHands(r *run, s step) {
	if !s.Has(heist.EventTurnBegan) {
		return
	}
	for i, seat := range s.Now.Seats {
		size := len(seat.Hand)
		r.Hold("between turns a hand has a card or more, and is no larger than before", size >= 1 && size <= handSizeOf(r.Config) && (l.hands[i] == 0 || size <= l.hands[i]))
		r.Reach("a hand of one", size == 1)
		l.hands[i] = size
	}
}

func crackedCodes(snap heist.Snapshot) (n int) {
	for _, seat := range snap.Seats {
		for _, code := range seat.Codes {
			if code.Cracked {
				n++
			}
		}
	}
	return n
}

func (l *ledger) holdCracks(r *run, s step) {
	mover, cracks := s.Was.Seats[s.Was.Turn], crackedCodes(s.Now)-crackedCodes(s.Was)
	if s.Action.Kind() == heist.ActionPlay {
		l.played = append(l.played, s.Action.Card().String())
	}
	barred := r.Config.MustMove && cancelOut(l.played)
	if s.Action == heist.End() && onCode(s) && !barred {
		r.Hold("the mover's chosen code is cracked, and no other", cracks == 1 && s.Now.Seats[s.Was.Turn].Codes[mover.Chosen].Cracked)
	} else {
		r.Hold("a code is cracked only at the end of a turn, when the dial shows it", cracks == 0)
	}
	l.cracks += cracks
	r.Hold("at most one code is cracked a turn", l.cracks <= 1)
	if s.Has(heist.EventTurnBegan) {
		l.cracks, l.played = 0, nil
	}
	r.Reach("a winning crack", cracks == 1 && s.After.Outcome().Winners != 0)
	r.Reach("the dial shows an unchosen code", s.Action == heist.End() && cracks == 0 &&
		slices.Contains(mover.Codes, heist.Code{Value: s.Was.Dial}))
}

func holdAlarm(r *run, s step) {
	side, alarm := s.Action.Direction()
	if !alarm {
		return
	}
	for i, giver := range s.Was.Seats {
		taker := s.Now.Seats[(i+int(side)+len(s.Now.Seats))%len(s.Now.Seats)]
		same(r, "Alarm Bells permutes whole rows", rowText(giver.Codes, -1), rowText(taker.Codes, -1))
		r.Hold("with KeepChoice the choice passes too", !r.Config.KeepChoice || taker.Chosen == giver.Chosen)
		r.Hold("Skips stay where they are", s.Now.Seats[i].Skips == giver.Skips)
		r.Reach("Alarm Bells on rows of unequal length", len(giver.Codes) != len(s.Now.Seats[i].Codes))
	}
	r.Reach("Alarm Bells on cracked codes", crackedCodes(s.Was) > 0)
	r.Reach("Alarm Bells to the right", side == heist.Right && len(s.Now.Seats) > 2)
}

func holdSkips(r *run, s step) {
	var skips []int
	for _, seat := range s.Was.Seats {
		skips = append(skips, seat.Skips)
	}
	if target, _ := s.Action.Seat(); s.Action.Card() == heist.Skip {
		skips[target]++
	}
	if s.Has(heist.EventTurnBegan) && s.Was.Phase != heist.PhaseSetup {
		next := func(seat int) int { return (seat + int(s.Was.Direction) + len(skips)) % len(skips) }
		seat, lost := next(s.Was.Turn), 0
		for ; skips[seat] > 0; seat = next(seat) {
			r.Reach("a stack of Skips costs one turn", skips[seat] > 1)
			skips[seat], lost = skips[seat]-1, lost+1
		}
		r.Hold("the turn goes to the first thief without a Skip", s.Now.Turn == seat)
		r.Hold("each lost turn discards a Skip", slices.Equal(s.Now.Discard[:lost], slices.Repeat([]heist.Card{heist.Skip}, lost)))
		r.Reach("a thief plays twice running", seat == s.Was.Turn)
	}
	for i, seat := range s.Now.Seats {
		r.Hold("a Skip is discarded exactly when it costs a turn", seat.Skips == skips[i])
	}
}
