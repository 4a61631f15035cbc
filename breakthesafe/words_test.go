package breakthesafe_test

import (
	"slices"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

var agents = []string{"Ada", "Bo"}

func TestDescribe(t *testing.T) {
	v := bts.View{
		Phase: bts.PhaseRolled, Roll: &bts.Dice{Agent: 4, Patrol: 1}, Seats: []bts.SeatView{{At: bts.Room('a')}, {}},
		Rooms: map[bts.Place]bts.Tiles{bts.Room('a'): {Trap: bts.RingOfFire, Flipped: true}},
	}
	for notation, want := range map[string]string{
		"roll unlock 2": "Roll the open lock, with 2 on the patrol die",
		"move c7":       "Walk to c7",
		"enter b":       "Enter the Map Room",
		"passage q":     "Take the secret passage to the Wine Cellar",
		"flip":          "Flip the trap, and give up this turn's move",
		"disarm":        "Disarm the Ring of Fire with the Robot",
		"use bone":      "Use the Bone: send the Dog home",
		"send 1 bone":   "Send the Robot to Bo with the Bone",
	} {
		a, err := bts.ParseAction(notation)
		if got := v.Describe(a, agents); err != nil || got != want {
			t.Errorf("%s: got %q, want %q; error: %v", notation, got, want, err)
		}
	}
	v.Moved = true
	if got := v.Describe(bts.Flip(), agents); got != "Flip the trap" {
		t.Errorf("after the move, a flip reads %q", got)
	}
}

func TestDescribeWarnsExactlyOfWalksThatAreCaught(t *testing.T) {
	s, _ := bts.New(bts.Config{Players: 4}, 1)
	warnings := 0
	for rng := dice.New(1); !s.Over(); s, _ = s.Playout(&rng, 1) {
		for _, a := range s.Legal() {
			_, events, _ := s.Apply(a)
			caught := slices.ContainsFunc(events, func(e bts.Event) bool { return e.Kind == bts.EventIntercepted })
			line := s.View(s.ToMove()).Describe(a, nil)
			if strings.Contains(line, "caught") != caught {
				t.Fatalf("%v reads %q; caught: %v", a, line, caught)
			}
			if caught {
				warnings++
			}
		}
	}
	if warnings == 0 {
		t.Error("no walk was caught")
	}
}

func TestRoomsGoByNamesThatTellThemApart(t *testing.T) {
	board, _ := bts.NewBoard(nil)
	v := bts.View{Config: bts.Config{Board: board.Layout()}}
	for letter, name := range map[rune]string{'a': "The Lab", 'b': "Cell", 'c': "Cell", 'e': "Den\x1b"} {
		v.Config.Board.Rooms[bts.Room(letter)] = bts.RoomLayout{Name: name, Kind: bts.RoomSecret}
	}
	for letter, want := range map[rune]string{'a': "The Lab", 'b': "the Cell (room b)", 'e': `the Den\x1b`} {
		e := bts.Event{Kind: bts.EventWalked, Place: bts.Room(letter)}
		if got := v.Narrate(e, agents); got != "Ada enters "+want+"." {
			t.Errorf("room %c: got %q, want %q", letter, got, want)
		}
		if got := e.Text(agents); got != "Ada enters room "+string(letter)+"." {
			t.Errorf("room %c, without the board: got %q", letter, got)
		}
	}
}
