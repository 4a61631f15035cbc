package breakthesafe_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

// midTurn has a position for each phase and each extra field of a snapshot.
var midTurn = []struct{ given, play, extras string }{
	{"", "", ""},
	{"at0=a", "flip", `"flippedTrap":true`},
	{"tools0=jet-board", "roll 1 1; use jet-board; move c2", `"phase":"rolled","moved":true,"doubled":true`},
	{"guard=1 dog=3 tools0=bone,dog-whistle,radio-jammer", "roll 1 1; use dog-whistle; use radio-jammer", `"phase":"patrol","reversed":["guard","dog"]`},
	{"at0=j tools0=lock-pick", "roll 1 1", `"phase":"jail"`},
	{"realTime guard=1 at0=a tools0=radio-jammer,telephone", "flip; roll 1 1; use radio-jammer; tick 1h", `"phase":"over"`},
	{allKeys + "at0=b2", "roll 1 1; enter s", `"phase":"over"`},
}

func TestSavesAndViewsResumeInMidTurn(t *testing.T) {
	for _, c := range midTurn {
		s := ring(c.given, c.play)
		data := must(json.Marshal(s))
		if _, extras, _ := strings.Cut(string(data), `"stunned":false}]`); strings.Trim(extras, ",}") != c.extras {
			t.Errorf("%s: the extras are %s, want %s", c.play, extras, c.extras)
		}
		var loaded bts.State
		var view bts.View
		if err := json.Unmarshal(data, &loaded); err != nil || !loaded.Equal(s) {
			t.Errorf("%s: the save does not load: %v", c.play, err)
		}
		if err := json.Unmarshal(must(json.Marshal(s.View(1))), &view); err != nil {
			t.Fatal(err)
		}
		sample := must(view.Sample(nil))
		if d := diff(s.View(1), sample.View(1)); d != "" || !sample.Equal(s.Resample(1, nil)) {
			t.Errorf("%s: the sample differs (-view +sample):\n%s", c.play, d)
		}
	}
}

func TestSnapshotJSONHasTheNamedFields(t *testing.T) {
	const save = `{"format":1,"game":"breakthesafe","config":{"players":2,"minutes":15,"turnSeconds":10},"rng":"7",
		"turn":1,"remainingMs":90500,"roll":{"agent":"4","patrol":2},
		"guard":{"awake":true,"step":3},"dog":{"awake":false,"step":0},
		"rooms":{
			"a":{"trap":"weight","flipped":true,"disarmed":true,"secret":"key","revealed":true},
			"b":{"trap":"poison-gas","flipped":true,"disarmed":true,"secret":"stun","revealed":true},
			"c":{"trap":"killer-bees","flipped":true,"disarmed":false,"secret":"key","revealed":false},
			"e":{"trap":"heat-sensor","flipped":false,"disarmed":false,"secret":"key","revealed":false},
			"f":{"trap":"barbed-wire","flipped":false,"disarmed":false,"secret":"key","revealed":false},
			"g":{"trap":"laser-web","flipped":false,"disarmed":false,"secret":"passage","revealed":false},
			"h":{"trap":"glass-case","flipped":false,"disarmed":false,"secret":"passage","revealed":false},
			"i":{"trap":"ring-of-fire","flipped":false,"disarmed":false,"secret":"empty","revealed":false}},
		"seats":[{"at":"j","tools":[],"keys":1,"stunned":true},{"at":"m18","tools":["bone"],"keys":0,"stunned":false}]}`
	s := must(bts.ParseState([]byte(save)))
	want := strings.NewReplacer("\n", "", "\t", "", `"7"`, `"`+s.Snapshot().RNG+`"`).Replace(save)
	if d := diff(want, string(must(json.Marshal(s)))) + diff([]string{"roll"}, names(s.Legal())); d != "" {
		t.Errorf("(-want +got):\n%s", d)
	}
	for old, c := range map[string]struct{ replaced, phrase string }{
		`"turn":1,`:            {"", "turn"},
		`"remainingMs":90500,`: {"", "remainingMs"},
		`"bone"`:               {`"crowbar"`, "seats[1].tools[0]"},
		`"keys":1`:             {`"key":1`, `"key"`},
		`"format":1`:           {`"format":2`, "newer"},
		`"breakthesafe"`:       {`"heist"`, `a save of "heist"`},
	} {
		_, err := bts.ParseState([]byte(strings.Replace(save, old, c.replaced, 1)))
		wantError(t, err, bts.ErrInvalidState, c.phrase)
	}
}

func TestAnEndingNeedsNoPhase(t *testing.T) {
	for facts, want := range map[string]bts.Outcome{
		allKeys:   {Winners: 0b111, Reason: bts.ReasonEscaped},
		"clock=0": {Reason: bts.ReasonTimeUp},
	} {
		if got := ring(facts, "").Outcome(); got != want {
			t.Errorf("%s: %v, want %v", facts, got, want)
		}
	}
}

func TestBadSnapshotsAreRefusedByField(t *testing.T) {
	type edit = func(*bts.Snapshot)
	rolled := func(phase bts.Phase, face bts.Face, more ...edit) edit {
		return func(s *bts.Snapshot) {
			s.Phase, s.Roll = phase, &bts.Dice{Agent: face, Patrol: 1}
			for _, e := range more {
				e(s)
			}
		}
	}
	room := func(name string, tiles bts.Tiles) edit { return func(s *bts.Snapshot) { s.Rooms[place(name)] = tiles } }
	reversed := func(list ...bts.Patrol) edit { return func(s *bts.Snapshot) { s.Reversed = list } }
	moved, doubled := func(s *bts.Snapshot) { s.Moved = true }, func(s *bts.Snapshot) { s.Doubled = true }
	one := bts.Number(1)
	for _, c := range []struct {
		facts string
		edit  edit
		field string
	}{
		{"", func(s *bts.Snapshot) { s.Format = 0 }, "format"},
		{"", func(s *bts.Snapshot) { s.Game = "heist" }, "game"},
		{"", func(s *bts.Snapshot) { s.RNG = "soon" }, "rng"},
		{"minutes=-1", nil, "minutes"},
		{"", func(s *bts.Snapshot) { s.Seats = s.Seats[:2] }, "seats"},
		{"turn=3", nil, "turn"},
		{"turn=-1", nil, "turn"},
		{"clock=-1", nil, "remainingMs"},
		{"clock=1320001", nil, "remainingMs"},
		{allKeys + "clock=0", nil, "remainingMs"},
		{"", rolled(0, bts.Number(8)), "roll"},
		{"", func(s *bts.Snapshot) { s.Phase = bts.PhaseRolled }, "roll"},
		{"guard=22", nil, "guard.step"},
		{"dog=-1", nil, "dog.step"},
		{"", func(s *bts.Snapshot) { s.Dog.Step = 1 }, "dog.step"},

		{"", func(s *bts.Snapshot) { delete(s.Rooms, place("c")) }, "rooms"},
		{"", room("s", ringTiles["a"]), "rooms"},
		{"", room("b", ringTiles["a"]), "rooms.b.trap"},
		{"", room("h", bts.Tiles{Secret: bts.SecretEmpty}), "rooms.h.trap"},
		{"", room("h", bts.Tiles{Trap: bts.Weight, Secret: bts.SecretKey}), "rooms.h.secret"},
		{"", room("h", bts.Tiles{Trap: bts.Weight, Secret: bts.SecretEmpty, Disarmed: true}), "rooms.h"},
		{"", room("h", bts.Tiles{Trap: bts.Weight, Secret: bts.SecretEmpty, Flipped: true, Revealed: true}), "rooms.h"},

		{"at1=a1", nil, "seats[1].at"},
		{"at1=k", nil, "seats[1].at"},
		{"at1=l", nil, "seats[1].at"},
		{"guard=1 at2=c5", nil, "seats[2].at"},
		{"dog=1 at2=g2", nil, "seats[2].at"},
		{"keys0=1 keys1=-1", nil, "seats[1].keys"},
		{"keys0=256", nil, "seats[0].keys"},
		{"keys0=1", nil, "seats"},
		{"a=revealed", nil, "seats"},
		{"tools0=bone,bone", nil, "seats[0].tools"},
		{"tools0=bone tools2=bone", nil, "seats[2].tools"},
		{"", func(s *bts.Snapshot) { s.Seats[1].Tools = []bts.Tool{0} }, "seats[1].tools"},

		{"", rolled(9, one), "phase"},
		{"", rolled(bts.PhaseOver, one), "phase"},
		{"clock=0", rolled(bts.PhaseRolled, one), "phase"},
		{"at0=j", rolled(bts.PhaseRolled, one), "phase"},
		{"tools0=lock-pick", rolled(bts.PhaseJail, one), "phase"},
		{"at0=j", rolled(bts.PhaseJail, one), "phase"},
		{"at0=j tools0=lock-pick", rolled(bts.PhaseJail, bts.FaceUnlock), "phase"},
		{"guard=1 tools0=bone", rolled(bts.PhasePatrol, one), "phase"},
		{"", moved, "moved"},
		{"", rolled(bts.PhaseRolled, bts.FaceUnlock, moved), "moved"},
		{"", doubled, "doubled"},
		{"tools0=jet-board", rolled(bts.PhaseRolled, one, doubled), "doubled"},
		{"at0=j", func(s *bts.Snapshot) { s.FlippedTrap = true }, "flippedTrap"},
		{"guard=1", reversed(bts.Guard), "reversed"},
		{"guard=1 tools0=telephone", rolled(bts.PhasePatrol, one, reversed(bts.Dog)), "reversed"},
		{"guard=1 tools0=telephone", rolled(bts.PhasePatrol, one, reversed(0)), "reversed"},
		{"guard=1 tools0=telephone", rolled(bts.PhasePatrol, one, reversed(bts.Guard, bts.Guard)), "reversed"},
		{"guard=1 tools0=radio-jammer", rolled(bts.PhasePatrol, one, reversed(bts.Guard)), "reversed"},
	} {
		snap := ringSnapshot(c.facts)
		if c.edit != nil {
			c.edit(&snap)
		}
		_, err := bts.Restore(snap)
		wantError(t, err, bts.ErrInvalidState, ": "+c.field+": ")
	}
}

func TestBadViewsAreRefusedByField(t *testing.T) {
	room := func(tiles bts.Tiles) func(*bts.View) { return func(v *bts.View) { v.Rooms[place("b")] = tiles } }
	for _, c := range []struct {
		edit  func(*bts.View)
		field string
	}{
		{func(v *bts.View) { *v = bts.View{} }, "players"},
		{func(v *bts.View) { v.Seat = 3 }, "seat"},
		{func(v *bts.View) { v.Seats = nil }, "seats"},
		{func(v *bts.View) { v.Rooms = nil }, "rooms"},
		{func(v *bts.View) { v.ToMove = 1 }, "toMove"},
		{func(v *bts.View) { v.Outcome.Reason = bts.ReasonTimeUp }, "toMove"},
		{func(v *bts.View) { v.Display.Value++ }, "display"},
		{func(v *bts.View) { v.Rank = bts.RankLegend }, "display"},
		{func(v *bts.View) { v.Seats[1].At = place("k") }, "seats[1].at"},
		{room(bts.Tiles{Trap: bts.Weight}), "rooms.b"},
		{room(bts.Tiles{Flipped: true}), "rooms.b"},
		{room(bts.Tiles{Secret: bts.SecretKey}), "rooms.b"},
		{room(bts.Tiles{Trap: bts.PoisonGas, Flipped: true}), "rooms.b.trap"},
	} {
		v := ring("a=flipped", "").View(0)
		c.edit(&v)
		_, err := v.Sample(nil)
		wantError(t, err, bts.ErrInvalidState, ": "+c.field+": ")
	}
	wantError(t, json.Unmarshal([]byte(`{"rng": "1"}`), new(bts.View)), bts.ErrInvalidState, "rng")
}

func TestOnlyFaceDownTilesAreHidden(t *testing.T) {
	s := ring("a=flipped b=disarmed g=revealed", "")
	want := map[bts.Place]bts.Tiles{
		place("a"): {Trap: bts.PoisonGas, Flipped: true},
		place("b"): {Trap: bts.KillerBees, Flipped: true, Disarmed: true},
		place("g"): {Trap: bts.RingOfFire, Flipped: true, Disarmed: true, Secret: bts.SecretStun, Revealed: true},
		place("c"): {}, place("d"): {}, place("e"): {}, place("f"): {}, place("h"): {},
	}
	rng, guesses := dice.New(1), map[bts.Tiles]bool{}
	for range 300 {
		sample := s.Resample(0, &rng)
		if d := diff(want, sample.View(0).Rooms); d != "" || sample.String() != s.String() {
			t.Fatalf("(-want +got):\n%s\n%v", d, sample)
		}
		guesses[must(bts.Restore(sample.Snapshot())).Snapshot().Rooms[place("c")]] = true
	}
	if len(guesses) != 5*3 {
		t.Errorf("room c may hold five traps and three secrets, but got %v", slices.Collect(maps.Keys(guesses)))
	}
}

func TestFeaturesFollowTheirLayout(t *testing.T) {
	v := ring("turn=1 clock=660000 guard=2 a=revealed h=flipped keys2=1 stunned2=true at0=c2 tools1=radio-jammer,telephone", "roll 4 3; use radio-jammer").View(2)
	var want []float32
	add := func(length int, ones ...int) {
		part := make([]float32, length)
		for _, i := range ones {
			part[i] = 1
		}
		want = append(want, part...)
	}
	add(3+3+3, 2, 3+1, 6+1)
	add(5, 1)
	want = append(want, 0.5)
	add(23+20+3, 3, 23+2)
	add(2+22, 0, 1, 2+2)
	add(2+22, 2)
	add(15, 0, 1, 2, 3, 11)
	add(6 * 15)
	add(15, 0, 3+7)
	const spaces, nodes = 27, 27 + 15
	add(nodes+13+2, 1)
	add(nodes+13+2, spaces+14, nodes+7)
	add(nodes+13+2, spaces+14, nodes+13, nodes+14)
	if d := cmp.Diff(want, v.AppendFeatures(nil)); d != "" {
		t.Errorf("(-want +got):\n%s", d)
	}
	if got := (bts.View{}).AppendFeatures([]float32{7}); !slices.Equal(got, []float32{7}) {
		t.Errorf("the zero View gives %v", got)
	}
}
