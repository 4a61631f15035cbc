package catalog

import (
	"slices"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// timingOf is the timing of a decision whose number of actions is no secret.
func timingOf(actions int, opensTurn bool) Timing {
	switch {
	case actions > 1:
		return Choice
	case opensTurn:
		return Opening
	}
	return Forced
}

// timeBreakerTiming plays a lone action unasked only where that says nothing
// about the rest of the hand. An instant Quantum Leap from a hand of two, say,
// would show that the other card is probably a Stop Time.
func timeBreakerTiming(view timebreaker.View, legal []timebreaker.Action) Timing {
	hidden := len(view.Hand) // cards that bear on the list and stay in the hand
	switch view.Phase {
	case timebreaker.PhaseWindow:
		return Window
	case timebreaker.PhaseFollow:
		hidden = 0
	case timebreaker.PhaseLeap:
		hidden--
		if legal[0] == timebreaker.LeapNone() {
			hidden = 0
		}
	case timebreaker.PhaseOwed:
		if !slices.Contains(view.Owed, timebreaker.OnTheMove) {
			hidden = 0
		}
	}
	if hidden > 0 {
		return Choice
	}
	return timingOf(len(legal), view.Phase == timebreaker.PhaseStart)
}

// heistTiming asks whenever a card would stay in the hand: that "+2" is the
// only play from a hand of two would show the other card. A deck of one kind
// has no such secret.
func heistTiming(view heist.View, legal []heist.Action) Timing {
	if view.Phase == heist.PhaseStart && len(view.Hand) > 1 && len(view.Config.Tools) != 1 {
		return Choice
	}
	return timingOf(len(legal), view.Phase == heist.PhaseStart)
}

func safeTiming(view breakthesafe.View, legal []breakthesafe.Action) Timing {
	return timingOf(len(legal), view.Phase == breakthesafe.PhaseStart)
}
