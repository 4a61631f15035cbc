package breakthesafe_test

import (
	"slices"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/internal/testing/harness"
)

func TestArrangeKeepsWhatIsNamedUnderAnySeed(t *testing.T) {
	cfg := bts.Config{Players: 3, Board: ringLayout()}
	p := bts.Position{
		Turn: 1, Rolled: bts.Number(4), RemainingMs: 1500, Guard: place("f5"), Dog: place("k2"),
		At:    map[int]bts.Place{1: place("c2"), 2: place("j")},
		Tools: map[int][]bts.Tool{1: {bts.Robot, bts.Bone}},
		Keys:  map[int]int{0: 2, 2: 1},
		Rooms: map[bts.Place]bts.Tiles{
			'a': {Secret: bts.SecretKey, Revealed: true}, 'b': {Trap: bts.Weight, Flipped: true}, 'c': {Secret: bts.SecretKey},
		},
	}
	layings := map[bts.Tiles]bool{}
	for seed := range uint64(50) {
		s := must(bts.Arrange(cfg, seed, p))
		harness.Same(t, "the same call's state", s, must(bts.Arrange(cfg, seed, p)))
		facts, snap := factsOf(s), s.Snapshot()
		for fact, want := range map[string]string{
			"turn": "1", "clock": "1500", "guard": "5", "dog": "3", "at0": "s", "at1": "c2", "at2": "j",
			"keys0": "2", "keys1": "0", "keys2": "1", "a": "revealed", "b": "flipped", "c": "untouched",
		} {
			harness.Same(t, fact, want, facts[fact])
		}
		harness.Same(t, "the roll", []any{bts.PhaseRolled, p.Rolled}, []any{snap.Phase, snap.Roll.Agent})
		harness.Same(t, "the tiles", []any{bts.Weight, bts.SecretKey}, []any{snap.Rooms['b'].Trap, snap.Rooms['c'].Secret})
		harness.Same(t, "the named hand", p.Tools[1], snap.Seats[1].Tools)
		dealt := must(bts.New(cfg, seed)).Snapshot().Seats[2].Tools
		kept := slices.DeleteFunc(dealt, func(tool bts.Tool) bool { return slices.Contains(p.Tools[1], tool) })
		harness.Same(t, "another hand", kept, snap.Seats[2].Tools)
		layings[snap.Rooms['d']] = true
	}
	if len(layings) < 10 {
		t.Errorf("50 seeds lay room d in only %d ways", len(layings))
	}
}

func TestAnEmptyPositionLooksLikeANewGame(t *testing.T) {
	cfg := bts.Config{Players: 4}
	harness.Same(t, "the view", must(bts.New(cfg, 7)).View(0), must(bts.Arrange(cfg, 7, bts.Position{})).View(0))
}

func TestArrangeRefuses(t *testing.T) {
	for words, p := range map[string]bts.Position{
		"at: there is no seat 3":         {At: map[int]bts.Place{3: 's'}},
		"tools: there is no seat -1":     {Tools: map[int][]bts.Tool{-1: nil}},
		"keys: there is no seat 4":       {Keys: map[int]int{4: 1}},
		"turn: 3 is not from 0 to 2":     {Turn: 3},
		"guard: m2 is not on its route":  {Guard: place("m2")},
		"dog: f5 is not on its route":    {Dog: place("f5")},
		"c5 is in range of the guard":    {Guard: place("f5"), At: map[int]bts.Place{0: place("c5")}},
		"bone is held twice":             {Tools: map[int][]bts.Tool{0: {bts.Bone}, 1: {bts.Bone}}},
		"dice cannot show 9":             {Rolled: bts.Number(9)},
		"they hold 5 keys":               {Keys: map[int]int{0: 3, 1: 2}},
		"they hold 0 keys":               {Rooms: map[bts.Place]bts.Tiles{'a': {Secret: bts.SecretKey, Revealed: true}}},
		"rooms.a.secret: must be named":  {Rooms: map[bts.Place]bts.Tiles{'a': {Revealed: true}}},
		"is in another room too":         {Rooms: map[bts.Place]bts.Tiles{'a': {Trap: bts.Weight}, 'b': {Trap: bts.Weight}}},
		"only the 8 secret rooms belong": {Rooms: map[bts.Place]bts.Tiles{'s': {}}},
	} {
		_, err := bts.Arrange(bts.Config{Players: 3, Board: ringLayout()}, 1, p)
		harness.Refused(t, err, bts.ErrInvalidState, words)
	}
	_, err := bts.Arrange(bts.Config{}, 1, bts.Position{})
	harness.Refused(t, err, bts.ErrInvalidConfig, "players")
}
