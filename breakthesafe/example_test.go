package breakthesafe_test

import (
	"fmt"
	"log"
	"time"

	"github.com/heistgames/heistgames/breakthesafe"
)

// A short game with real dice and a real clock, which the team lets run out.
func Example() {
	s, err := breakthesafe.New(breakthesafe.Config{Players: 2, Minutes: 2, RealTime: true, ManualDice: true}, 1)
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range []breakthesafe.Action{
		breakthesafe.RollOf(breakthesafe.Number(7), 2),
		breakthesafe.Enter(breakthesafe.Room('c')),
		breakthesafe.End(),
		breakthesafe.Tick(time.Minute),
	} {
		var events []breakthesafe.Event
		if s, events, err = s.Apply(a); err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			fmt.Println(e)
		}
	}
	s, _ = s.Next(breakthesafe.Tick(time.Minute))
	fmt.Println(s.Over(), s.Outcome().Reason)
	// Output:
	// Player 1 rolls 7, with 2 on the patrol die.
	// Player 1 is to act or end the turn.
	// Player 1 enters room c.
	// Player 1's turn ends.
	// It is Player 2's turn.
	// The safe beeps: 60 seconds left.
	// The clock shows 60 seconds.
	// true time-up
}

// A puzzle: every key is found, and the last agent out is six steps from home
// with five seconds left.
func ExampleArrange() {
	s, err := breakthesafe.Arrange(breakthesafe.Config{Players: 2}, 1, breakthesafe.Position{
		At:          map[int]breakthesafe.Place{0: breakthesafe.Space(19, 11)},
		Tools:       map[int][]breakthesafe.Tool{0: {breakthesafe.JetBoard}},
		Keys:        map[int]int{0: 4},
		Rolled:      breakthesafe.Number(3),
		RemainingMs: 5000,
	})
	if err != nil {
		log.Fatal(err)
	}

	home := breakthesafe.Enter(breakthesafe.Room('s'))
	_, err = s.Next(home)
	fmt.Println(err)
	s, _ = s.Next(breakthesafe.Use(breakthesafe.JetBoard))
	s, _ = s.Next(home)
	fmt.Println(s.Outcome().Reason, s.Rank())
	// Output:
	// illegal action: no walk of at most 3 leads from t12 to s
	// escaped recruit
}

// A board of one corridor, with its own dice.
func ExampleLayout() {
	cfg, err := breakthesafe.ParseConfig([]byte(`{
		"players": 2, "agentDie": ["2", "4", "guard", "unlock"], "patrolDie": [1, 2],
		"board": {
			"map": ["#abcd#J",
			        "s.....K",
			        "#efgh#L"],
			"rooms": {
				"a": {"kind": "secret"}, "b": {"kind": "secret"}, "c": {"kind": "secret"}, "d": {"kind": "secret"},
				"e": {"kind": "secret"}, "f": {"kind": "secret"}, "g": {"kind": "secret"}, "h": {"kind": "secret"},
				"s": {"name": "Porch", "kind": "start"},
				"j": {"kind": "jail"}, "k": {"kind": "desk"}, "l": {"kind": "kennel"}
			},
			"outOfJail": "f2", "guard": ["e2", "b2"], "dog": ["b2", "c2"]
		}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	board, err := breakthesafe.NewBoard(cfg.Board)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Route(breakthesafe.Guard))
	fmt.Println(board.Distance(breakthesafe.Room('s'), breakthesafe.Room('h')))

	cfg.Board.Map[1] = "s..#..K"
	_, err = breakthesafe.New(cfg, 1)
	fmt.Println(err)
	// Output:
	// [e2 d2 c2 b2 c2 d2]
	// 5 true
	// invalid config: board.map: row 1, column 4 (d1): room c cannot be reached: it has no door onto a corridor
}

// Ask where the Guard can see, and which moves get past him.
func ExampleState_Walk() {
	position := breakthesafe.Position{Guard: breakthesafe.Space(11, 7), Rolled: breakthesafe.Number(2)}
	s, err := breakthesafe.Arrange(breakthesafe.Config{Players: 2}, 1, position)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(s.InRange())
	for _, a := range s.Legal() {
		if walk, err := s.Walk(a); err == nil {
			fmt.Println(a, walk.Steps, walk.Safe)
		}
	}
	// Output:
	// [g8 h8 i8 j8 k8 l8 m8 n8 o8 p8]
	// move k8 [k9 k8] false
	// move p12 [o12 p12] true
	// move h13 [i13 h13] true
	// move l16 [l15 l16] true
}
