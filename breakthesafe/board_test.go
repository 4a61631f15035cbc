package breakthesafe_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

func TestBoardAnswers(t *testing.T) {
	layout := ringLayout()
	b := must(bts.NewBoard(layout))
	clear(layout.Map)
	clear(b.Layout().Rooms)
	say := func(values ...any) string { return strings.TrimSpace(fmt.Sprintln(values...)) }
	for i, c := range []struct{ got, want string }{
		{diff(ringLayout(), b.Layout()), ""},
		{say(b.Size()), "14 7"},
		{say(b.Cell(2, 1)), "c2 false"},
		{say(b.Cell(0, 1)), "s true"},
		{say(b.Cell(0, 5)), "j false"},
		{say(b.Cell(0, 0)), "nowhere false"},
		{say(b.Cell(14, 1)), "nowhere false"},
		{say(b.Cell(5, 7)), "nowhere false"},
		{say(b.Cell(-1, 1)), "nowhere false"},
		{say(b.Rooms()), "[a b c d e f g h j k l p q r s]"},
		{say(b.Room(place("r"))), "{Room r release}"},
		{say(b.Room(place("c2")) == bts.RoomLayout{}), "true"},
		{say(b.OutOfJail()), "f6"},
		{say(b.Neighbours(place("c2"))), "[b b2 d2 c3]"},
		{say(b.Neighbours(place("a"))), "[b2]"},
		{say(b.Neighbours(place("a1"))), "[]"},
		{say(b.Distance(place("s"), place("p"))), "13 true"},
		{say(b.Distance(place("a"), place("b"))), "3 true"},
		{say(b.Distance(place("s"), place("j"))), "0 false"},
		{say(b.Distance(place("a1"), place("s"))), "0 false"},
		{say(b.Route(bts.Dog)[:5], len(b.Route(bts.Dog))), "[l2 m2 l2 k2 j2] 22"},
		{say(b.Range(bts.Guard, -1), b.Range(bts.Guard, 43)), "[k2 k3 k4 k5] [k2 k3 k4 k5]"},
		{say(b.Range(bts.Dog, 1)), "[g2 h2 i2 j2 k2 l2 m2 k3 k4 j5 k5]"},
		{say(b.Range(bts.Guard, 22), b.Range(0, 1), b.Route(3)), "[] [] []"},
	} {
		if c.got != c.want {
			t.Errorf("answer %d is %q, want %q", i, c.got, c.want)
		}
	}
}

func TestZeroStateHasAnEmptyTable(t *testing.T) {
	var s bts.State
	b := s.Board()
	columns, rows := b.Size()
	_, err := json.Marshal(s)
	_, played := s.Playout(nil, 10)
	if n := columns + rows + len(b.Spaces()) + len(b.Rooms()) + len(b.Range(bts.Dog, 1)) + len(b.Route(bts.Dog)) + len(s.InRange()) +
		s.Players() + played + int(s.Rank()) + len(s.Snapshot().Seats) + len(s.AppendLegal(nil)); n != 0 || err == nil {
		t.Errorf("the zero State has %d things, and marshals with %v", n, err)
	}
	if err := json.Unmarshal([]byte("null"), &s); err != nil || s.Resample(0, nil) != s || !strings.Contains(s.String(), "no game") {
		t.Errorf("the zero State is %q: %v", s, err)
	}
}

func TestPlayoutRunsOutTheClock(t *testing.T) {
	start, rng := must(bts.New(bts.Config{Players: 2, Minutes: 1}, 1)), dice.New(0)
	end, played := start.Playout(&rng, 1000)
	if again, _ := start.Playout(nil, 1000); again != end || end.Outcome().Reason != bts.ReasonTimeUp {
		t.Errorf("after %d actions: %v", played, end)
	}
	if short, n := start.Playout(nil, played-1); n != played-1 || short.Over() {
		t.Errorf("a limit of %d played %d", played-1, n)
	}
}

func TestStringShowsTheTable(t *testing.T) {
	s := ring("guard=9 dog=0 at0=f7 at1=f7 at2=e5 stunned2=true keys1=1 tools0=bone,robot a=revealed b=disarmed c=flipped h=flipped", "roll 2 1; patrol")
	const want = `Break the Safe: 22 minutes left, last roll 2 and 1
   a b c d e f g h i j k l m n
 1 # a b c d e f g h # # # # #
 2 s . * . . . * * * * * * % p
 3 # # ! # # # # # # # * # # #
 4 # r * # # # # # # # * q # #
 5 # # * . 2 . . . . * * # # #
 6 J K L # # . # # # # # # # #
 7 # # # # # & # # # # # # # #
guard (!): at c3 | dog (%): at m2 | * is in range
room a (Room a, secret): revealed: key
room b (Room b, secret): disarmed
room c (Room c, secret): heat-sensor, needs the ice-suit
room d (Room d, secret): face down
room e (Room e, secret): face down
room f (Room f, secret): face down
room g (Room g, secret): face down
room h (Room h, secret): weight, needs two agents
seat 0: f7 | 0 keys | robot bone
seat 1: f7 | 1 key | none
seat 2: e5 | 0 keys | none | stunned
seat 0 to move`
	if d := diff(want, s.String()) + diff(want, s.LogValue().String()); d != "" {
		t.Errorf("(-want +got):\n%s", d)
	}
	if got := ring(allKeys, "").String(); !strings.HasSuffix(got, "rank instructor") {
		t.Errorf("a win shows no rank:\n%s", got)
	}
}

func TestRoomNamesStayTextInATerminal(t *testing.T) {
	snap := ringSnapshot("")
	snap.Config.Board.Rooms[place("s")] = bts.RoomLayout{Name: "Café\x1b[2J\r\n\u202e100%d", Kind: bts.RoomStart}
	got := must(bts.Restore(snap)).String()
	if want := `room s (Café\x1b[2J\r\n\u202e100%d, start)`; !strings.Contains(got, want) || strings.ContainsAny(got, "\x1b\r\u202e") {
		t.Errorf("%q lacks %s", got, want)
	}
}
