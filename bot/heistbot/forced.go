package heistbot

import (
	"slices"

	"github.com/heistgames/heistgames/bot/internal/forced"
	"github.com/heistgames/heistgames/heist"
)

type shortcuts = forced.Shortcuts[heist.State, heist.Action]

// forcedWin returns the next action of a win that takes more than a route: a
// neighbour's row, or another turn. It prefers a line in which no rival plays.
//
// A search costs as much as a whole game, so public facts settle most positions first.
func (t *thief) forcedWin() (heist.Action, bool) {
	if !t.nearlyDone() && !t.mayTakeShortRow() {
		return heist.Action{}, false
	}
	a, wins := t.winningAlarm()
	if !wins && t.mayWinUnopposed() {
		plays := func(legal []heist.Action) bool { return legal[0].Kind() == heist.ActionPlay }
		a, wins = forced.Win(t.decidingRound(), t.legal, shortcuts{Needs: needs, Spoils: plays}, t.rng)
	}
	if wins {
		return a, true
	}
	first := t.mayOutlastRivals()
	if len(first) > 0 {
		a, wins = forced.Win(t.decidingRound(), first, shortcuts{Needs: needs}, t.rng)
	}
	return a, wins
}

// needs returns the fewest actions in which a thief could finish its row: an end,
// and before that a card, if a turn is yet to begin.
func needs(_ heist.State, legal []heist.Action) int {
	if legal[len(legal)-1].Kind() == heist.ActionPlay {
		return 2
	}
	return 1
}

// decidingRound returns a sample in which to win the game is to win what the
// thief plays for: the match in the last round, and before it the round.
func (t *thief) decidingRound() heist.State {
	if t.Round >= t.Config.Rounds {
		return t.sample()
	}
	single := t.View
	single.Config.Rounds, single.Round = 1, 1
	single.Seats = slices.Clone(t.Seats)
	for i := range single.Seats {
		single.Seats[i].Points = 0
	}
	s, err := single.Sample(t.rng)
	if err != nil {
		return t.sample()
	}
	return s
}

// nearlyDone reports whether four actions could be enough for the thief's own
// row. A code takes a card and an end.
func (t *thief) nearlyDone() bool {
	if t.codesLeft() != 2 || t.choosing() {
		return t.codesLeft() <= 2
	}
	return withinCards(t.Hand, t.Dial, 1).has(t.code())
}

// mayTakeShortRow reports whether the thief holds an Alarm, and any row has at most two codes left.
func (t *thief) mayTakeShortRow() bool {
	short := func(r racer) bool { return r.left <= 2 }
	return slices.Contains(t.Hand, heist.Alarm) && slices.ContainsFunc(t.table.seats[:len(t.Seats)], short)
}

// winningAlarm returns an Alarm that brings a row with one code left, which the
// hand can crack whatever it is. Where points decide, it leaves that to the search.
func (t *thief) winningAlarm() (heist.Action, bool) {
	if t.choosing() || t.lastOfSeveral() || !slices.Contains(t.Hand, heist.Alarm) {
		return heist.Action{}, false
	}
	for _, side := range [...]heist.Direction{heist.Left, heist.Right} {
		from := t.table.neighbour(-int(side))
		if t.table.seats[from].left == 1 && t.lastCode(from)&^withinCards(t.Hand, t.Dial, handSize) == 0 {
			return heist.PlayAlarm(side), true
		}
	}
	return heist.Action{}, false
}

var defaultCodes = heist.DefaultCodes()

// lastCode returns the values that the one code left in a seat's row may have.
func (t *thief) lastCode(seat int) dials {
	row := t.Seats[seat].Codes
	last := row[slices.IndexFunc(row, func(c heist.Code) bool { return !c.Cracked })]
	if last.Value != heist.Hidden {
		return dialAt(last.Value)
	}
	var seen [dialSize]int
	for i := range t.Seats {
		for _, code := range t.Seats[i].Codes {
			if code.Value != heist.Hidden {
				seen[code.Value]++
			}
		}
	}
	deck := t.Config.Codes
	if deck == nil {
		deck = defaultCodes
	}
	var values dials
	for _, value := range deck {
		seen[value]--
		if seen[value] < 0 {
			values |= dialAt(value)
		}
	}
	return values
}

// mayFinishSomeRow reports whether the thief's Alarms may bring a last code that
// is surely within reach. Each Alarm but the last shows a code, and so rules out a value.
func (t *thief) mayFinishSomeRow(reach dials) bool {
	alarms := count(t.Hand, heist.Alarm)
	for seat := range t.Seats {
		if alarms > 0 && t.table.seats[seat].left == 1 && (t.lastCode(seat)&^reach).len() < alarms {
			return true
		}
	}
	return false
}

// mayWinUnopposed reports whether a line in which no rival plays may win, where
// winningAlarm has found none.
func (t *thief) mayWinUnopposed() bool {
	switch {
	case t.unskippedRivals() <= 0:
		return true
	case t.lastOfSeveral():
		return t.mayFinishSomeRow(withinCards(t.Hand, t.Dial, 2))
	case t.choosing(), count(t.Hand, heist.Alarm) > 1: // either takes one of the four actions
		return t.mayFinishSomeRow(withinCards(t.Hand, t.Dial, 1))
	}
	return false
}

// unskippedRivals returns how many rivals play before the thief's next turn, if
// it lays all its Skips.
func (t *thief) unskippedRivals() int {
	unskipped := 0
	for i := range t.Seats {
		if i != t.Seat && t.Seats[i].Skips == 0 {
			unskipped++
		}
	}
	return unskipped - count(t.Hand, heist.Skip)
}

// mayOutlastRivals returns the actions that may begin a win in which rivals play.
// They can nearly always leave the dial anywhere. Only a Zeroed gets to a code from
// anywhere by itself, so the thief must play no card now, and hold a way from every position.
func (t *thief) mayOutlastRivals() []heist.Action {
	if t.mayBeBamboozled() {
		return nil
	}
	if t.lastOfSeveral() || t.DrawCount == 0 || slices.Contains(t.Config.Codes, 0) || t.rivalCards() < 2 {
		return t.legal
	}
	drawn, turns := t.unseenNumbers()
	if turns != allDials {
		return t.legal
	}
	if t.Phase == heist.PhaseStart {
		return nil
	}
	hand := append(append(make([]heist.Card, 0, handSize+1), t.Hand...), drawn)
	last := t.codeAfterEnd()
	for dial := range dialSize {
		if withinCards(hand, dial, 2)&last == 0 && !t.mayFinishSomeRow(withinCards(hand, dial, 1)) {
			return nil
		}
	}
	return slices.DeleteFunc(slices.Clone(t.legal), func(a heist.Action) bool { return a.Kind() == heist.ActionPlay })
}

// mayBeBamboozled reports whether any rival that gets a turn may add a code to
// the thief's row, which puts a win out of sight.
func (t *thief) mayBeBamboozled() bool {
	seen := count(t.Hand, heist.Bamboozled) + count(t.Discard, heist.Bamboozled)
	return t.SpareCount > 0 && seen < t.copiesOf(heist.Bamboozled)
}

// rivalCards returns the fewest cards that the rivals can play before the thief's
// next turn, if any of them plays.
func (t *thief) rivalCards() int {
	if t.Turn != t.Seat {
		return t.Seats[t.Turn].HandCount
	}
	fewest := handSize
	for i := range t.Seats {
		if i != t.Seat {
			fewest = min(fewest, t.Seats[i].HandCount)
		}
	}
	return fewest * max(t.unskippedRivals(), 1)
}

// unseenNumbers returns one number card that the thief has not seen, and how far
// two of the others can turn the dial.
func (t *thief) unseenNumbers() (first heist.Card, turns dials) {
	var seen tally
	for _, cards := range [...][]heist.Card{t.Hand, t.Discard} {
		for _, card := range cards {
			seen[card]++
		}
	}
	var byOne dials
	for card := heist.Number(1 - dialSize); card <= heist.Number(dialSize-1); card++ {
		for range t.copiesOf(card) - int(seen[card]) {
			if first == 0 {
				first = card
				continue
			}
			turns |= byOne.after(card)
			byOne |= dialAt(0).after(card)
		}
	}
	return first, turns
}

// codeAfterEnd returns the thief's last code, if ending the turn leaves it just one.
func (t *thief) codeAfterEnd() dials {
	if t.choosing() {
		return 0
	}
	me, cracks := &t.Seats[t.Seat], t.cracksNow()
	var codes []int
	for slot, code := range me.Codes {
		if !code.Cracked && (slot != me.Chosen || !cracks) {
			codes = append(codes, code.Value)
		}
	}
	if len(codes) != 1 {
		return 0
	}
	return dialAt(codes[0])
}
