package heistbot

import "github.com/heistgames/heistgames/heist"

// endgame returns the next action of a win that the thief can force, or else of
// putting off a round's end that would lose it the match.
func (t *thief) endgame() (heist.Action, bool) {
	route, finishes := t.finishingRoute()
	if finishes && t.pointsShort() <= 0 {
		return t.follow(route), true
	}
	a, wins := t.forcedWin()
	if wins {
		return a, true
	}
	if finishes && t.pointsShort() <= t.pointsToCome() {
		return t.holdBack(), true
	}
	return t.follow(route), finishes
}

// finishingRoute returns the cards that crack the thief's last code in this turn.
func (t *thief) finishingRoute() (picks, bool) {
	if t.codesLeft() != 1 || t.choosing() {
		return 0, false
	}
	return t.legTo(t.code()).shortestRoute(t.Hand, handSize)
}

// tally counts cards by name.
type tally [1 << 8]uint8

var defaultTools, defaultToolCount = func() (tools tally, total int) {
	for card, copies := range heist.DefaultTools() {
		tools[card] = uint8(copies)
		total += copies
	}
	return tools, total
}()

// copiesOf returns how many of a card the deck has.
func (t *thief) copiesOf(card heist.Card) int {
	if len(t.Config.Tools) == 0 {
		return int(defaultTools[card])
	}
	return t.Config.Tools[card]
}

func count(cards []heist.Card, card heist.Card) int {
	n := 0
	for _, c := range cards {
		if c == card {
			n++
		}
	}
	return n
}

func (t *thief) lastOfSeveral() bool { return t.Config.Rounds > 1 && t.Round == t.Config.Rounds }

// bamboozles returns how many codes the thief's hand can add to its rivals' rows.
func (t *thief) bamboozles() int { return min(count(t.Hand, heist.Bamboozled), t.SpareCount) }

// pointsShort returns by how much the thief would lose the match if it finished
// the round now, with all that its hand can add. It is 0 before the last round.
func (t *thief) pointsShort() int {
	if !t.lastOfSeveral() {
		return 0
	}
	mine, best := t.Seats[t.Seat].Points+t.bamboozles(), 0
	for i, seat := range t.Seats {
		if i != t.Seat {
			mine += t.table.seats[i].left
			best = max(best, seat.Points)
		}
	}
	return best - mine
}

// pointsToCome returns how many more codes a Bamboozled that is yet to be drawn could add.
func (t *thief) pointsToCome() int {
	if t.copiesOf(heist.Bamboozled) == 0 {
		return 0
	}
	return t.SpareCount - t.bamboozles()
}

// holdBack spends a turn without cracking the last code, if the hand allows it.
func (t *thief) holdBack() heist.Action {
	if t.Phase == heist.PhasePlayed && !t.cracksNow() {
		return heist.End()
	}
	var best heist.Action
	least, found := 0, false
	for i, card := range t.Hand {
		a := t.play(card)
		if card == heist.Alarm || dialAfter(t.Dial, a) == t.code() {
			continue
		}
		if !found || usefulness(t.Hand, i) < least {
			best, least, found = a, usefulness(t.Hand, i), true
		}
	}
	if !found {
		return t.usual()
	}
	return best
}

// withPoints returns a, unless that finishes a round for points while the thief
// holds a Bamboozled. Each is worth a point if it is played first.
func (t *thief) withPoints(a heist.Action) heist.Action {
	finishes := a == heist.End() && t.codesLeft() == 1 && t.cracksNow()
	if finishes && t.Config.Rounds > 1 && t.bamboozles() > 0 {
		return t.play(heist.Bamboozled)
	}
	return a
}
