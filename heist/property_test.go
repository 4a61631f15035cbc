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
func (s step) onCode() bool {
	mover := s.was.Seats[s.was.Turn]
	return mover.Chosen >= 0 && mover.Codes[mover.Chosen].Value == s.was.Dial
}

func TestProperties(t *testing.T) {
	forAllGames(t, func(r *run) {
		round := newLedger(r.start.Snapshot())
		for s := range r.steps {
			checkCards(r, s.now)
			r.reach("a reshuffle", s.has(heist.EventReshuffled))
			r.reach("a turn of a later round", s.now.Round > 1 && s.has(heist.EventTurnBegan))
			if s.now.Round != s.was.Round {
				round = newLedger(s.now)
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
	amount, _ := s.action.Amount()
	if s.was.Phase == heist.PhaseSetup && s.now.Phase != heist.PhaseSetup {
		amount, _ = s.now.Discard[0].Number()
		r.hold("the opening card moves the dial", amount != 0)
	}
	if l.dial += amount; s.action.Card() == heist.Zeroed {
		l.dial = 0
	}
	r.hold("the dial is the fold of the opening card and the cards played", s.now.Dial == (l.dial%10+10)%10)
	r.reach("Zeroed", s.action.Card() == heist.Zeroed && s.was.Dial != 0)
	r.reach("a Wild", s.action.Card() == heist.Wild)
}

func (l *ledger) holdHands(r *run, s step) {
	if !s.has(heist.EventTurnBegan) {
		return
	}
	for i, seat := range s.now.Seats {
		size := len(seat.Hand)
		r.hold("between turns a hand has a card or more, and is no larger than before", size >= 1 && size <= handSizeOf(r.Config) && (l.hands[i] == 0 || size <= l.hands[i]))
		r.reach("a hand of one", size == 1)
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
	mover, cracks := s.was.Seats[s.was.Turn], crackedCodes(s.now)-crackedCodes(s.was)
	if s.action.Kind() == heist.ActionPlay {
		l.played = append(l.played, s.action.Card().String())
	}
	barred := r.Config.MustMove && cancelOut(l.played)
	if s.action == heist.End() && s.onCode() && !barred {
		r.hold("the mover's chosen code is cracked, and no other", cracks == 1 && s.now.Seats[s.was.Turn].Codes[mover.Chosen].Cracked)
	} else {
		r.hold("a code is cracked only at the end of a turn, when the dial shows it", cracks == 0)
	}
	l.cracks += cracks
	r.hold("at most one code is cracked a turn", l.cracks <= 1)
	if s.has(heist.EventTurnBegan) {
		l.cracks, l.played = 0, nil
	}
	r.reach("a winning crack", cracks == 1 && s.after.Outcome().Winners != 0)
	r.reach("the dial shows an unchosen code", s.action == heist.End() && cracks == 0 &&
		slices.Contains(mover.Codes, heist.Code{Value: s.was.Dial}))
}

func holdAlarm(r *run, s step) {
	side, alarm := s.action.Direction()
	if !alarm {
		return
	}
	for i, giver := range s.was.Seats {
		taker := s.now.Seats[(i+int(side)+len(s.now.Seats))%len(s.now.Seats)]
		same(r, "Alarm Bells permutes whole rows", rowText(giver.Codes, -1), rowText(taker.Codes, -1))
		r.hold("with KeepChoice the choice passes too", !r.Config.KeepChoice || taker.Chosen == giver.Chosen)
		r.hold("Skips stay where they are", s.now.Seats[i].Skips == giver.Skips)
		r.reach("Alarm Bells on rows of unequal length", len(giver.Codes) != len(s.now.Seats[i].Codes))
	}
	r.reach("Alarm Bells on cracked codes", crackedCodes(s.was) > 0)
	r.reach("Alarm Bells to the right", side == heist.Right && len(s.now.Seats) > 2)
}

func holdSkips(r *run, s step) {
	var skips []int
	for _, seat := range s.was.Seats {
		skips = append(skips, seat.Skips)
	}
	if target, _ := s.action.Seat(); s.action.Card() == heist.Skip {
		skips[target]++
	}
	if s.has(heist.EventTurnBegan) && s.was.Phase != heist.PhaseSetup {
		next := func(seat int) int { return (seat + int(s.was.Direction) + len(skips)) % len(skips) }
		seat, lost := next(s.was.Turn), 0
		for ; skips[seat] > 0; seat = next(seat) {
			r.reach("a stack of Skips costs one turn", skips[seat] > 1)
			skips[seat], lost = skips[seat]-1, lost+1
		}
		r.hold("the turn goes to the first thief without a Skip", s.now.Turn == seat)
		r.hold("each lost turn discards a Skip", slices.Equal(s.now.Discard[:lost], slices.Repeat([]heist.Card{heist.Skip}, lost)))
		r.reach("a thief plays twice running", seat == s.was.Turn)
	}
	for i, seat := range s.now.Seats {
		r.hold("a Skip is discarded exactly when it costs a turn", seat.Skips == skips[i])
	}
}
