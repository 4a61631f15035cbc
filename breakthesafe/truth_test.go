package breakthesafe_test

import (
	"slices"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

var (
	pictureOf  = map[bts.Patrol]bts.Face{bts.Guard: bts.FaceGuard, bts.Dog: bts.FaceDog}
	homeToolOf = map[bts.Patrol]bts.Tool{bts.Guard: bts.Telephone, bts.Dog: bts.Bone}
)

// admits reports whether e can truly happen to the view, after the earlier events of step s.
func (f *folder) admits(s step, earlier []bts.Event, e bts.Event) bool {
	var last bts.Event
	if len(earlier) > 0 {
		last = earlier[len(earlier)-1]
	}
	after := func(kind bts.EventKind) bool {
		return slices.ContainsFunc(earlier, func(e bts.Event) bool { return e.Kind == kind })
	}
	a, seat, mover, tiles := s.action, f.Seats[e.Seat], e.Seat == f.Turn, f.Rooms[e.Place]
	decided := mover && len(earlier) == 0
	switch e.Kind {
	case bts.EventTurnBegan:
		return after(bts.EventTurnEnded) && !seat.Stunned
	case bts.EventRolled:
		return decided && a.Kind() == bts.ActionRoll
	case bts.EventAsked:
		return mover && len(earlier) == len(s.events)-1
	case bts.EventWoke:
		return !f.patrol(e.Patrol).Awake && last.Face == pictureOf[e.Patrol]
	case bts.EventWentHome:
		return f.patrol(e.Patrol).Awake && (last.Face == pictureOf[e.Patrol] || last.Tool == homeToolOf[e.Patrol])
	case bts.EventPatrolled:
		steps := f.Roll.Patrol
		if slices.Contains(f.Reversed, e.Patrol) {
			steps = -steps
		}
		return f.patrol(e.Patrol).Awake && f.Roll.Agent != pictureOf[e.Patrol] && e.Amount == steps
	case bts.EventWalked, bts.EventIntercepted:
		return decided && e.From != e.Place && (a == bts.Move(e.Place) || a == bts.Enter(e.Place))
	case bts.EventTookPassage:
		return decided && e.From != e.Place && a == bts.Passage(e.Place)
	case bts.EventCaught:
		catchers := f.catchers(e.From, earlier)
		return len(catchers) > 0 && e.Patrol == catchers[0] && f.board.Room(e.Place).Kind == bts.RoomJail
	case bts.EventFreed:
		return f.board.Room(seat.At).Kind == bts.RoomJail && e.Place == f.board.OutOfJail() && e.Cause == f.causeOfRelease(a)
	case bts.EventUsed:
		beater, _ := f.Rooms[seat.At].Trap.Tool()
		return decided && slices.Contains(seat.Tools, e.Tool) && (a == bts.Use(e.Tool) || a == bts.Disarm() && e.Tool == beater)
	case bts.EventSent:
		target, _ := a.Seat()
		return decided && a.Kind() == bts.ActionSend && e.Target == target && e.Tool == a.Tool()
	case bts.EventFlipped:
		return decided && a == bts.Flip() && !tiles.Flipped
	case bts.EventDisarmed:
		return mover && a == bts.Disarm() && !tiles.Disarmed
	case bts.EventRevealed:
		return decided && a == bts.Reveal() && !tiles.Revealed && seat.At == e.Place
	case bts.EventStunned:
		return !seat.Stunned && earlier[0].Secret == bts.SecretStun && seat.At == earlier[0].Place
	case bts.EventSkipped:
		return seat.Stunned && after(bts.EventTurnEnded)
	case bts.EventTurnEnded:
		return mover && !after(bts.EventTurnEnded)
	case bts.EventBeeped, bts.EventClockRan:
		ran := a.Kind() == bts.ActionTick || after(bts.EventTurnEnded) && !f.Config.RealTime
		return ran && e.RemainingMs < f.RemainingMs && e.RemainingMs >= s.after.View(0).RemainingMs
	case bts.EventEscaped:
		return s.after.Outcome().Reason == bts.ReasonEscaped && f.board.Room(last.Place).Kind == bts.RoomStart
	case bts.EventTimeUp:
		return f.RemainingMs == 0 && last.Kind == bts.EventClockRan
	case bts.EventGameOver:
		return e.Winners == 0 && last.Kind == bts.EventTimeUp || e.Winners != 0 && last.Kind == bts.EventEscaped
	}
	return false
}

// catchers lists the patrols that have had a space in range during the earlier
// events, the Guard first: when both catch, he is the one named.
func (f *folder) catchers(space bts.Place, earlier []bts.Event) (list []bts.Patrol) {
	for _, p := range []bts.Patrol{bts.Guard, bts.Dog} {
		lap, stop := len(f.board.Route(p)), f.patrol(p).Step
		inRange := f.board.Range(p, stop)
		for _, e := range earlier {
			if !f.Config.Sweep || e.Kind != bts.EventPatrolled || e.Patrol != p {
				continue
			}
			for back := min(0, e.Amount+1); back < max(1, e.Amount); back++ {
				inRange = append(inRange, f.board.Range(p, ((stop-back)%lap+lap)%lap)...)
			}
		}
		if slices.Contains(inRange, space) {
			list = append(list, p)
		}
	}
	return list
}

// causeOfRelease returns what can free the prisoners in action a, or 0.
func (f *folder) causeOfRelease(a bts.Action) bts.Cause {
	to, _ := a.Place()
	switch {
	case a == bts.Use(bts.LockPick):
		return bts.CauseLockPick
	case f.board.Room(to).Kind == bts.RoomRelease:
		return bts.CauseRoom
	case a.Kind() == bts.ActionRoll && f.Roll.Agent == bts.FaceUnlock:
		return bts.CauseUnlock
	}
	return 0
}

// The fold shows that the events leave nothing out. This shows that they make nothing up.
func TestEventsTellOnlyWhatHappenedAndWhy(t *testing.T) {
	rare := []string{"both catch as they move", "both catch a walker", "unlock", "lock-pick", "room"}
	for kind := bts.EventTurnBegan; kind <= bts.EventGameOver; kind++ {
		rare = append(rare, kind.String())
	}
	checkReaching(t, plans(80), rare, func(t failer, p plan, note func(string)) {
		g := p.start(t, note)
		f := folder{g.state.View(bts.Spectator), g.state.Board()}
		g.run(t, nil, func(s step) {
			for i, e := range s.events {
				if !f.admits(s, s.events[:i], e) {
					t.Fatalf("after %q: event %d of %v is untrue: %#v", g.history, i, s.events, e)
				}
				both := e.Kind == bts.EventCaught && len(f.catchers(e.From, s.events[:i])) == 2
				walked := s.events[0].Kind == bts.EventIntercepted
				g.model.noteIf(both && walked, "both catch a walker")
				g.model.noteIf(both && !walked, "both catch as they move")
				note(e.Kind.String())
				note(e.Cause.String())
				f.fold(e)
			}
		})
	})
}
