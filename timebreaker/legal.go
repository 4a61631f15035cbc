package timebreaker

import (
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// maxLegal bounds a list of actions, even for a hand that holds every card.
const maxLegal = 192

// Legal lists the mover's actions: an arrest, dumps, arrows, the wormhole,
// and then the cards in rising order. It is empty only when the game is over.
func (s State) Legal() []Action {
	var room [maxLegal]Action
	return append([]Action(nil), s.appendLegal(room[:0])...)
}

// AppendLegal appends what Legal lists to dst.
func (s State) AppendLegal(dst []Action) []Action { return s.appendLegal(dst) }

func (s *State) appendLegal(dst []Action) []Action {
	if s.phase == PhaseWindow {
		if s.holds(s.mover, StopTime) {
			dst = append(dst, Stop())
		}
		return append(dst, Pass())
	}
	if s.phase.over() {
		return dst
	}
	if s.canArrest() {
		dst = append(dst, Arrest())
	}
	switch s.phase {
	case PhaseStart:
		dst = s.appendDumps(dst)
		return s.appendTurnActions(dst)
	case PhaseDumping, PhaseLateDumping:
		return append(s.appendDumps(dst), Redraw())
	case PhaseRedrawn:
		return s.appendTurnActions(dst)
	case PhaseFollow:
		return s.appendFollows(dst)
	case PhaseLeap:
		return s.appendLeaps(dst)
	case PhaseOwed:
		return s.appendOwed(dst)
	case PhaseLate:
		dst = s.appendDumps(dst)
	}
	return append(dst, End())
}

func (s *State) holds(seat uint8, card Card) bool { return s.rules.deck.Has(s.hands[seat], card) }

func (s *State) appendDumps(dst []Action) []Action {
	for jumps := s.hands[s.turn].Among(s.dumpable); jumps != 0; jumps = jumps.Rest() {
		dst = append(dst, Dump(s.rules.deck.First(jumps)))
	}
	return dst
}

func (s *State) appendFollows(dst []Action) []Action {
	if s.pawns[s.turn] != TRA {
		return append(dst, Follow())
	}
	return append(dst, FollowToward(Up), FollowToward(Down), FollowToward(Left), FollowToward(Right))
}

func (s *State) appendTurnActions(dst []Action) []Action {
	dst = s.appendFollows(dst)
	if s.piles.CanDraw() {
		dst = append(dst, Wormhole())
	}
	return s.appendPlays(dst, s.hands[s.turn])
}

// leapable returns the cards that Quantum Leap could set out.
func (s *State) leapable() cards.Hand { return s.hands[s.turn].Among(s.rules.playable) }

func (s *State) appendLeaps(dst []Action) []Action {
	hand := s.leapable()
	if hand == 0 {
		return append(dst, LeapNone())
	}
	for ; hand != 0; hand = hand.Rest() {
		dst = append(dst, Leap(s.rules.deck.First(hand)))
	}
	return dst
}

func (s *State) appendOwed(dst []Action) []Action {
	deck := &s.rules.deck
	for owed := deck.Distinct(s.owed); owed != 0; owed = owed.Rest() {
		card := deck.First(owed)
		dst = s.appendPlays(dst, deck.Only(owed, card))
		if s.canDecline(card) {
			dst = append(dst, Decline(card))
		}
	}
	return dst
}

// check returns the rule that forbids a, if one does.
func (s *State) check(a Action) error {
	switch {
	case s.phase.over():
		return ErrGameOver
	case a.Kind() == 0:
		return errs.Illegal("the zero Action is no decision")
	case !phaseRules[s.phase].kinds.has(a.Kind()):
		return errs.Illegal("seat %d cannot %v now: %s", s.mover, a.Kind(), s.whyNot(a.Kind()))
	}
	switch a.Kind() {
	case ActionPlay:
		return s.checkPlay(a)
	case ActionFollow:
		return s.checkFollow(a)
	case ActionArrest:
		return s.checkArrest()
	case ActionStop:
		return s.checkHolds(StopTime)
	case ActionWormhole:
		if !s.piles.CanDraw() {
			return errs.Illegal("a wormhole needs a card to turn up, and both piles are empty")
		}
	case ActionDump:
		if !s.canDump(a.Card()) {
			return errs.Illegal("only a Jump to a crashed gate can be dumped")
		}
		return s.checkHolds(a.Card())
	case ActionLeap:
		return s.checkLeap(a.Card())
	case ActionDecline:
		if s.rules.deck.Has(s.owed, a.Card()) && !s.canDecline(a.Card()) {
			return errs.Illegal("%v has a legal play, so it must be played", a.Card())
		}
		return s.checkOwes(a.Card())
	}
	return nil
}

// kindSet is a set of kinds of action.
type kindSet uint16

func kindsOf(kinds ...ActionKind) (set kindSet) {
	for _, kind := range kinds {
		set |= 1 << kind
	}
	return set
}

func (k kindSet) has(kind ActionKind) bool { return k>>kind&1 != 0 }

// phaseRules gives the kinds of action that each phase takes, and that rule in words.
var phaseRules = [...]struct {
	kinds kindSet
	rule  string
}{
	PhaseStart: {
		kindsOf(ActionArrest, ActionDump, ActionFollow, ActionWormhole, ActionPlay),
		"it must follow an arrow, take the wormhole or play a card",
	},
	PhaseRedrawn: {
		kindsOf(ActionArrest, ActionFollow, ActionWormhole, ActionPlay),
		"it has dumped once, and must follow an arrow, take the wormhole or play a card",
	},
	PhaseDumping:     {kindsOf(ActionArrest, ActionDump, ActionRedraw), "it must redraw after dumping"},
	PhaseWindow:      {kindsOf(ActionStop, ActionPass), "in a Stop Time window it can only stop or pass"},
	PhaseFollow:      {kindsOf(ActionArrest, ActionFollow), "Double Time makes it follow an arrow"},
	PhaseLeap:        {kindsOf(ActionArrest, ActionLeap), "Quantum Leap makes it set out a card"},
	PhaseOwed:        {kindsOf(ActionArrest, ActionPlay, ActionDecline), "it must play the cards that it owes"},
	PhaseArrest:      {kindsOf(ActionArrest, ActionEnd), "its action is spent, so it can only arrest or end"},
	PhaseLate:        {kindsOf(ActionArrest, ActionDump, ActionEnd), "its action is spent, so it can only arrest, dump or end"},
	PhaseLateDumping: {kindsOf(ActionArrest, ActionDump, ActionRedraw), "it must redraw after dumping"},
}

func (s *State) whyNot(kind ActionKind) string {
	if kind == ActionStop || kind == ActionPass {
		return "no Stop Time window is open, and " + phaseRules[s.phase].rule
	}
	return phaseRules[s.phase].rule
}

func (s *State) checkHolds(card Card) error {
	if !s.holds(s.mover, card) {
		return errs.Illegal("seat %d holds no %v", s.mover, card)
	}
	return nil
}

func (s *State) checkOwes(card Card) error {
	if !s.rules.deck.Has(s.owed, card) {
		return errs.Illegal("seat %d must play the cards that it owes, and %v is not one", s.turn, card)
	}
	return nil
}

func (s *State) checkFollow(a Action) error {
	d, named := a.Direction()
	onTRA := s.pawns[s.turn] == TRA
	switch {
	case onTRA && !directionNames.Has(d):
		return errs.Illegal("the TRA has four arrows: follow up, down, left or right")
	case !onTRA && named:
		return errs.Illegal("a gate has one green arrow, so follow takes no direction there")
	}
	return nil
}

func (s *State) checkLeap(card Card) error {
	switch {
	case card == StopTime:
		return errs.Illegal("a Stop Time cannot be set out")
	case card != 0:
		return s.checkHolds(card)
	case s.leapable() != 0:
		return errs.Illegal("seat %d holds a card that it can set out", s.turn)
	}
	return nil
}
