package breakthesafe_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// folder keeps a view up to date from events alone, as a UI would.
type folder struct {
	bts.View
	board *bts.Board
}

func (f *folder) patrol(p bts.Patrol) *bts.PatrolState {
	if p == bts.Guard {
		return &f.Guard
	}
	return &f.Dog
}

func (f *folder) forgetReversal(p bts.Patrol) {
	if f.Reversed = without(f.Reversed, p); len(f.Reversed) == 0 {
		f.Reversed = nil
	}
}

func without[T comparable](list []T, gone T) []T {
	return slices.DeleteFunc(list, func(v T) bool { return v == gone })
}

func withSorted[T bts.Tool | bts.Patrol](list []T, added T) []T {
	return slices.Sorted(slices.Values(append(list, added)))
}

// fold reports false if the event contradicts the view so far.
func (f *folder) fold(e bts.Event) bool {
	seat, tiles := &f.Seats[e.Seat], f.Rooms[e.Place]
	switch e.Kind {
	case bts.EventTurnBegan:
		f.Turn, f.ToMove, f.Phase = e.Seat, e.Seat, bts.PhaseStart
	case bts.EventRolled:
		f.Roll = &bts.Dice{Agent: e.Face, Patrol: e.Amount}
		return e.Seat == f.Turn
	case bts.EventAsked:
		f.ToMove, f.Phase = e.Seat, e.Phase
	case bts.EventWoke:
		f.patrol(e.Patrol).Awake = true
		return e.Place == f.board.Route(e.Patrol)[0]
	case bts.EventWentHome:
		*f.patrol(e.Patrol) = bts.PatrolState{}
		f.forgetReversal(e.Patrol)
	case bts.EventPatrolled:
		p, route := f.patrol(e.Patrol), f.board.Route(e.Patrol)
		p.Step = ((p.Step+e.Amount)%len(route) + len(route)) % len(route)
		f.forgetReversal(e.Patrol)
		return e.Place == route[p.Step]
	case bts.EventWalked, bts.EventTookPassage, bts.EventIntercepted, bts.EventCaught:
		return f.move(seat, e)
	case bts.EventFreed:
		seat.At = e.Place
	case bts.EventUsed:
		f.use(seat, e.Tool)
	case bts.EventSent:
		for _, tool := range without([]bts.Tool{bts.Robot, e.Tool}, 0) {
			seat.Tools, f.Seats[e.Target].Tools = without(seat.Tools, tool), withSorted(f.Seats[e.Target].Tools, tool)
		}
	case bts.EventFlipped:
		tiles.Flipped, tiles.Trap, f.FlippedTrap = true, e.Trap, true
		f.Rooms[e.Place] = tiles
		return seat.At == e.Place
	case bts.EventDisarmed:
		tiles.Disarmed = true
		f.Rooms[e.Place] = tiles
		return seat.At == e.Place && tiles.Trap == e.Trap
	case bts.EventRevealed:
		tiles.Revealed, tiles.Secret = true, e.Secret
		if f.Rooms[e.Place] = tiles; e.Secret == bts.SecretKey {
			seat.Keys++
		}
	case bts.EventStunned, bts.EventSkipped:
		seat.Stunned = e.Kind == bts.EventStunned
	case bts.EventTurnEnded:
		f.Moved, f.FlippedTrap, f.Doubled = false, false, false
		return e.Seat == f.Turn
	case bts.EventBeeped:
		return e.RemainingMs < f.RemainingMs
	case bts.EventClockRan:
		f.RemainingMs, f.Display = e.RemainingMs, bts.Display{Value: (e.RemainingMs + 999) / 1000, Seconds: true}
		if e.RemainingMs > 60_000 {
			f.Display = bts.Display{Value: (e.RemainingMs + 59_999) / 60_000}
		}
	case bts.EventEscaped:
		f.Rank, f.Outcome.Reason = e.Rank, bts.ReasonEscaped
	case bts.EventTimeUp:
		f.Outcome.Reason = bts.ReasonTimeUp
	case bts.EventGameOver:
		f.ToMove, f.Phase, f.Outcome.Winners = -1, bts.PhaseOver, e.Winners
		f.Moved, f.FlippedTrap, f.Doubled, f.Reversed = false, false, false, nil
	default:
		return false
	}
	return true
}

func (f *folder) move(seat *bts.SeatView, e bts.Event) bool {
	from := seat.At
	seat.At, f.Moved = e.Place, f.Moved || e.Kind != bts.EventCaught
	if path := e.Path.Places(); len(path) > 0 {
		seat.At = path[len(path)-1]
	}
	return from == e.From
}

func (f *folder) use(seat *bts.SeatView, tool bts.Tool) {
	switch seat.Tools = without(seat.Tools, tool); tool {
	case bts.JetBoard:
		f.Doubled = true
	case bts.RadioJammer:
		f.Reversed = withSorted(f.Reversed, bts.Guard)
	case bts.DogWhistle:
		f.Reversed = withSorted(f.Reversed, bts.Dog)
	}
}

// eventFields is the JSON fields of each kind, beside "kind" itself.
var eventFields = map[string]string{
	"turn-began": "seat", "rolled": "amount face seat", "asked": "phase seat",
	"woke": "patrol place", "went-home": "patrol", "patrolled": "amount patrol place",
	"walked": "from path place seat", "took-passage": "from place seat", "intercepted": "from path place seat",
	"caught": "from patrol place seat", "freed": "cause place seat",
	"used": "seat tool", "sent": "seat target", "sent with a tool": "seat target tool",
	"flipped": "place seat trap", "disarmed": "place seat trap", "revealed": "place seat secret",
	"stunned": "seat", "skipped": "seat", "turn-ended": "seat",
	"beeped": "amount remainingMs", "clock-ran": "remainingMs",
	"escaped": "rank", "time-up": "", "game-over": "winners", "dealt": "seat tool",
}

func TestEventsFoldIntoTheView(t *testing.T) {
	rare := slices.AppendSeq([]string{"time up by a tick", "reversed patrol sent home", "backward past the Awake space"}, maps.Keys(eventFields))
	rare = without(rare, "dealt") // no action tells it
	checked := map[bts.Event]bool{}
	checkReaching(t, plans(80), rare, func(t failer, p plan, note func(string)) {
		g := p.start(t, note)
		var folders []*folder
		for seat := bts.Spectator; seat < p.Config.Players; seat++ {
			folders = append(folders, &folder{g.state.View(seat), g.state.Board()})
		}
		g.run(t, nil, func(s step) {
			for _, f := range folders {
				for _, e := range s.events {
					if !f.fold(e.For(f.Seat)) {
						t.Fatalf("after %q: %#v contradicts the view", g.history, e)
					}
				}
				if d := diff(s.after.View(f.Seat), f.View); d != "" {
					t.Fatalf("after %q: (-view +folded):\n%s", g.history, d)
				}
			}
			for _, e := range s.events {
				if !checked[e] {
					note(checkEventJSON(t, e))
					checked[e] = true
				}
			}
		})
	})
}

// checkEventJSON returns the event's key in eventFields.
func checkEventJSON(t failer, e bts.Event) string {
	t.Helper()
	kind := e.Kind.String()
	if e.Kind == bts.EventSent && e.Tool != 0 {
		kind += " with a tool"
	}
	data := must(json.Marshal(e))
	var fields map[string]json.RawMessage
	var back bts.Event
	if err := json.Unmarshal(data, &fields); err != nil || json.Unmarshal(data, &back) != nil || back != e {
		t.Fatalf("%s reads back as %#v, want %#v", data, back, e)
	}
	if got := strings.Join(without(slices.Sorted(maps.Keys(fields)), "kind"), " "); got != eventFields[kind] {
		t.Fatalf("%s has the fields %q, want %q", data, got, eventFields[kind])
	}
	return kind
}

// brief gives an event's kind and the values of its other fields, but for a path.
func brief(e bts.Event) string {
	var fields map[string]any
	if err := json.Unmarshal(must(json.Marshal(e)), &fields); err != nil {
		panic(err)
	}
	var values []string
	for _, key := range strings.Fields("kind seat target patrol face amount tool from place trap secret cause phase rank remainingMs winners") {
		if value, ok := fields[key]; ok {
			values = append(values, strings.Trim(string(must(json.Marshal(value))), `"`))
		}
	}
	return strings.Join(values, " ")
}

func TestEventsTellWhatHappenedInOrder(t *testing.T) {
	const next = "; turn-ended 0; clock-ran 1310000; turn-began 1"
	for _, c := range []struct{ given, play, want string }{
		{"guard=0 dog=1 at0=h5 tools0=bone", "roll dog 1", "rolled 0 dog 1; went-home dog; patrolled guard 1 j5; caught 0 guard h5 j" + next},
		{"dog=3 tools0=bone", "roll guard 1", "rolled 0 guard 1; woke guard k5; asked 0 patrol"},
		{"dog=0 at1=k4 tools0=dog-whistle", "roll 1 2; use dog-whistle", "used 0 dog-whistle; patrolled dog -2 j2; caught 1 dog k4 j; asked 0 rolled"},
		{"guard=8", "roll 3 1; enter b", "intercepted 0 s b; caught 0 guard c2 j" + next},
		{"dog=3", "roll 3 1; move d2", "intercepted 0 s d2; caught 0 dog d2 j" + next},
		{"at0=j tools0=lock-pick", "roll 1 1", "rolled 0 1 1; asked 0 jail"},
		{"at0=c4 at2=j", "roll 1 1; enter r", "walked 0 c4 r; freed 2 f6 room"},
		{"at0=p", "roll 1 1; passage q", "took-passage 0 p q"},
		{"tools0=robot", "send 1", "sent 0 1"},
		{"tools0=robot,bone", "send 2 bone", "sent 0 2 bone"},
		{"at0=a", "flip", "flipped 0 a poison-gas"},
		{"at0=g g=flipped tools0=robot", "disarm", "used 0 robot; disarmed 0 g ring-of-fire"},
		{"at0=g g=disarmed", "reveal", "revealed 0 g stun; stunned 0"},
		{"realTime g=revealed stunned1=true", "roll 1 1; end", "turn-ended 0; skipped 1; turn-began 2"},
		{allKeys + "at0=b2", "roll 1 1; enter s", "walked 0 b2 s; escaped instructor; game-over [0,1,2]"},
		{"realTime clock=1500", "tick 2s", "beeped 2 1000; clock-ran 0; time-up; game-over []"},
	} {
		_, events := play(ring(c.given, ""), c.play)
		var got []string
		for _, e := range events {
			got = append(got, brief(e))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s:\n got %q\nwant %s", c.play, got, c.want)
		}
	}
}

func TestTheZeroEventTellsNothing(t *testing.T) {
	if data, err := json.Marshal(bts.Event{}); err == nil || (bts.Event{}).String() != "Nothing happens." {
		t.Errorf("the zero Event is %q, and marshals as %s", bts.Event{}, data)
	}
}
