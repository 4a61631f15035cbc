package heistbot

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	maxRounds      = 1000
	maxRoundPoints = 24
)

// vouches reports whether v is the mover's view of a game with the default cards,
// and each action is legal in it. It accepts nothing that [heist.View.Sample]
// refuses, in a small part of the time. Sample judges all else, and words the errors.
func vouches(v *heist.View, legal []heist.Action) bool {
	if !plainConfig(&v.Config) || !soundTable(v) || !soundTools(v) || !soundCodes(v) || !soundMover(v) {
		return false
	}
	for _, a := range legal {
		if !allows(v, a) {
			return false
		}
	}
	return true
}

func between(low, n, high int) bool { return low <= n && n <= high }

func plainConfig(cfg *heist.Config) bool {
	return cfg.Tools == nil && cfg.Codes == nil &&
		between(2, cfg.Players, maxPlayers) && between(0, cfg.First, cfg.Players-1) &&
		between(0, cfg.HandSize, handSize) && between(0, cfg.RowLength, len(defaultCodes)/cfg.Players) &&
		between(1, cfg.Rounds, maxRounds) && between(0, cfg.MaxTurns, turns.MaxLimit)
}

func soundTable(v *heist.View) bool {
	cfg := &v.Config
	switch {
	case v.Barred != nil && (!cfg.MustMove || v.Phase != heist.PhasePlayed || !between(0, *v.Barred, dialSize-1)):
		return false
	case v.Phase == heist.PhaseAlarm && cfg.KeepChoice:
		return false
	case v.Phase == heist.PhaseSetup && (v.Dial != 0 || len(v.Discard) > 0):
		return false
	}
	return len(v.Seats) == cfg.Players && between(0, v.Seat, cfg.Players-1) && between(0, v.Turn, cfg.Players-1) &&
		heist.PhaseStart <= v.Phase && v.Phase <= heist.PhaseCracked && v.Outcome == heist.Outcome{} &&
		between(1, v.Round, cfg.Rounds) && between(0, v.Turns, max(cfg.MaxTurns-1, 0)) &&
		between(0, v.Dial, dialSize-1) && (v.Direction == heist.Left || v.Direction == heist.Right)
}

// soundTools reports whether every Tool Card is in one place.
func soundTools(v *heist.View) bool {
	unseen := defaultTools
	for _, cards := range [...][]heist.Card{v.Hand, v.Discard} {
		for _, card := range cards {
			if unseen[card] == 0 {
				return false
			}
			unseen[card]--
		}
	}
	skips, undrawn := int(unseen[heist.Skip]), defaultToolCount-len(v.Discard)
	if v.Phase == heist.PhaseSetup {
		skips = 0
	}
	dealt := cmp.Or(v.Config.HandSize, handSize)
	for i := range v.Seats {
		seat, fewest, most := &v.Seats[i], 1, dealt
		if v.Phase == heist.PhaseSetup {
			fewest = dealt
		} else if i == v.Turn && v.Phase != heist.PhaseStart {
			fewest, most = 0, dealt-1
		}
		if !between(fewest, seat.HandCount, most) || !between(0, seat.Skips, skips) {
			return false
		}
		skips -= seat.Skips
		undrawn -= seat.HandCount + seat.Skips
	}
	return len(v.Hand) == v.Seats[v.Seat].HandCount && v.DrawCount == undrawn && undrawn >= 0
}

var defaultCodeCounts = func() (counts [dialSize]uint8) {
	for _, value := range defaultCodes {
		counts[value]++
	}
	return counts
}()

// soundCodes reports whether every Code Card is in one place, and shown just if the viewer knows it.
func soundCodes(v *heist.View) bool {
	unseen, spares := defaultCodeCounts, len(defaultCodes)
	for i := range v.Seats {
		left := 0
		for _, code := range v.Seats[i].Codes {
			known := code.Cracked || i == v.Seat || code.SeenBy.Has(v.Seat)
			switch {
			case code.SeenBy>>len(v.Seats) != 0:
				return false
			case known && between(0, code.Value, dialSize-1) && unseen[code.Value] > 0:
				unseen[code.Value]--
			case known || code.Value != heist.Hidden:
				return false
			}
			if !code.Cracked {
				left++
			}
		}
		if !soundSeat(v, i, left) {
			return false
		}
		spares -= len(v.Seats[i].Codes)
	}
	return v.SpareCount == spares && spares >= 0
}

// soundSeat checks the points and the choice of a seat with so many codes left.
func soundSeat(v *heist.View, i, left int) bool {
	seat, mostPoints := &v.Seats[i], 0
	if v.Config.Rounds > 1 {
		mostPoints = v.Round * maxRoundPoints
	}
	mayWait := v.Phase == heist.PhaseSetup || v.Phase == heist.PhaseAlarm || v.Phase == heist.PhaseCracked && i == v.Turn
	waits := seat.Chosen == -1 && mayWait && left > 1
	return between(0, seat.Points, mostPoints) && (waits || isOpen(seat.Codes, seat.Chosen))
}

func isOpen(row []heist.Code, slot int) bool {
	return between(0, slot, len(row)-1) && !row[slot].Cracked
}

// soundMover reports whether the viewer is to move: in its turn, or as the first
// from there that has yet to choose.
func soundMover(v *heist.View) bool {
	if v.Phase == heist.PhaseStart || v.Phase == heist.PhasePlayed {
		return v.Seat == v.ToMove && v.Seat == v.Turn
	}
	for seat := v.Turn; seat != v.Seat; seat = (seat + 1) % len(v.Seats) {
		if v.Seats[seat].Chosen < 0 {
			return false
		}
	}
	return v.Seat == v.ToMove && v.Seats[v.Seat].Chosen < 0
}

// allows reports whether the mover of a sound view may play a.
func allows(v *heist.View, a heist.Action) bool {
	me := &v.Seats[v.Seat]
	switch {
	case me.Chosen < 0:
		slot, chooses := a.Slot()
		return chooses && isOpen(me.Codes, slot)
	case a == heist.End():
		return v.Phase == heist.PhasePlayed
	case !slices.Contains(v.Hand, a.Card()):
		return false
	}
	switch a.Card() {
	case heist.Wild:
		amount, _ := a.Amount()
		return slices.Contains(wildAmounts[:], amount)
	case heist.Alarm:
		return a == heist.PlayAlarm(heist.Left) || a == heist.PlayAlarm(heist.Right)
	case heist.Skip, heist.Bamboozled:
		seat, named := a.Seat()
		return named && between(0, seat, len(v.Seats)-1) && (seat != v.Seat || a.Card() == heist.Bamboozled)
	}
	return true
}
