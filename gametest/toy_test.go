package gametest_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// The toy game: two seats each hold a secret number. A seat may redraw it, add
// one to a public count, or pass. Whoever brings the count to 6 wins. Its
// config names a fault to plant.

type fault string

const toyGoal = 6

type toy struct {
	fault   fault
	rng     dice.RNG
	secrets [2]int
	turn    int
	count   int
	pile    *[]int // shared between copies, for the faults that need it
}

type move string

var moves = []move{"add one", "draw", "pass"}

func (m move) MarshalText() ([]byte, error) {
	if m == "" {
		return nil, errors.New("no move")
	}
	return []byte(m), nil
}

func (m *move) UnmarshalText(text []byte) error {
	if *m = move(strings.Join(strings.Fields(strings.ToLower(string(text))), " ")); !slices.Contains(moves, *m) && *m != aimed {
		return heistgames.ErrSyntax
	}
	return nil
}

func newToy(f fault, seed uint64) (toy, error) {
	s := toy{fault: f, rng: dice.New(seed), pile: &[]int{1}}
	s.secrets = [2]int{s.rng.IntN(9), s.rng.IntN(9)}
	if f == "ignores its seed" {
		s.count, deals = deals%2, deals+1
	}
	return s, nil
}

var deals int

func toyActions(f fault) ([]move, error) {
	switch f {
	case "action without an id":
		return moves[1:], nil
	case "action with two ids":
		return append(slices.Clone(moves), "pass"), nil
	case "only one seat can be named":
		return append(slices.Clone(moves), aimed), nil
	case "notation does not parse":
		return append(slices.Clone(moves), "shout"), nil
	}
	return moves, nil
}

// has plants most faults late, so that a failure has something to shrink.
func (s toy) has(f fault) bool { return s.fault == f && s.count == 3 }

func (s toy) Players() int { return len(s.secrets) }
func (s toy) Over() bool   { return s.pile == nil || s.count == toyGoal }

func (s toy) ToMove() int {
	switch {
	case s.Over():
		return -1
	case s.has("mover depends on a secret"):
		return s.secrets[0] % 2
	}
	return s.turn
}

func (s toy) Outcome() heistgames.Outcome {
	if s.count < toyGoal {
		return heistgames.Outcome{}
	}
	return heistgames.Outcome{Winners: heistgames.SeatsOf(1 - s.turn), Reason: "counted"}
}

func (s toy) Score(seat int) float64 {
	if s.Outcome().Winners.Has(seat) != (s.has("loser scores") && seat == 0) {
		return 1
	}
	return 0
}

func (s toy) Legal() []move { return s.AppendLegal(nil) }

func (s toy) AppendLegal(dst []move) []move {
	switch {
	case s.Over(), s.has("stuck"):
		return dst
	case s.has("listed twice"):
		dst = append(dst, "pass")
	case s.has("accepted but not listed"), s.has("error tells a secret"):
		return append(dst, moves[:2]...)
	case s.has("legal order tells a secret") && s.secrets[1-s.turn] > 4:
		return append(dst, "pass", "draw", "add one")
	case s.has("append overwrites"):
		dst = dst[:0]
	}
	return append(dst, moves...)
}

type toyEvent struct {
	Kind  string `json:"kind"`
	Seat  int    `json:"seat"`
	Value int    `json:"value"`
	Note  string `json:"-"`
}

func (e toyEvent) String() string { return fmt.Sprint(e.Kind, e.Seat, e.Value) }

func (e toyEvent) For(seat int) toyEvent {
	if e.Kind == "drew" && seat != e.Seat {
		e.Value = -1
	}
	return e
}

func (s toy) Apply(m move) (toy, []toyEvent, error) {
	next, err := s.Next(m)
	if err != nil || m != "draw" {
		return next, nil, err
	}
	e := toyEvent{Kind: "drew", Seat: s.turn, Value: next.secrets[s.turn]}
	switch {
	case s.has("Apply differs from Next"):
		next.rng.Uint64()
	case s.has("event tells a secret"):
		e.Kind = "shouted"
	case s.has("event count tells a secret") && e.Value > 4:
		return next, []toyEvent{e, e}, nil
	case s.has("event loses a field"):
		e.Note = "lost"
	case s.has("event has no text"):
		e.Kind, e.Value = "mumbled", 0
	}
	return next, []toyEvent{e}, nil
}

func (s toy) Next(m move) (toy, error) {
	switch {
	case s.Over():
		return s, heistgames.ErrGameOver
	case s.has("error tells a secret") && m == "pass":
		return s, fmt.Errorf("%w: the other seat holds %d", heistgames.ErrIllegalAction, s.secrets[1-s.turn])
	case s.has("listed but refused") && m == "pass":
		return s, heistgames.ErrIllegalAction
	case s.has("wrong error") && m == "":
		return s, errors.New("no")
	case s.has("panics") && m == "pass":
		panic("planted")
	case s.has("refusal changes the state") && m == "":
		s.count++
		fallthrough
	case m == "", m == aimed:
		return s, heistgames.ErrIllegalAction
	case m == "add one":
		s.count++
	case m == "draw":
		s.secrets[s.turn] = s.rng.IntN(9)
	case s.has("copies share a pile"):
		(*s.pile)[0]++
	case s.fault == "breaks after a long run of passes":
		s.secrets[s.turn] += 10
	}
	s.turn = 1 - s.turn
	return s, nil
}

func (s toy) Playout(rng *dice.RNG, limit int) (toy, int) {
	n := 0
	if s.has("Playout has its own rules") && limit > 0 {
		s.count, n = toyGoal, 1
	}
	for ; n < limit && len(s.Legal()) > 0; n++ {
		legal := s.Legal()
		if s.fault == "panics" || s.fault == "listed but refused" {
			legal = legal[:2]
		}
		s, _ = s.Next(legal[rng.IntN(len(legal))])
	}
	if !s.Over() {
		n = limit
	}
	return s, n
}

type toyView struct {
	Fault                   fault
	Seat, Turn, Count, Mine int
	Pile                    []int
}

func (s toy) View(seat int) toyView {
	v := toyView{Fault: s.fault, Seat: heistgames.Spectator, Turn: s.turn, Count: s.count}
	if seat == 0 || seat == 1 {
		v.Seat, v.Mine = seat, s.secrets[seat]
	} else if s.has("any seat sees a hand") && seat > 1 {
		v.Mine = s.secrets[0] + 1
	}
	if s.pile != nil {
		v.Pile = slices.Clone(*s.pile)
	}
	if s.has("view tells a secret") {
		v.Mine = s.secrets[0] + 10*s.secrets[1]
	}
	if s.has("view shares memory") {
		v.Pile = *s.pile
	}
	return v
}

func (v toyView) String() string { return fmt.Sprint(v.Turn, v.Count, v.Mine) }

func (v toyView) AppendFeatures(dst []float32) []float32 {
	if v.Fault == "features grow" && v.Count == 3 {
		dst = append(dst, 1)
	}
	return append(dst, float32(v.Count), float32(v.Mine))
}

func (v toyView) Sample(rng *dice.RNG) (toy, error) {
	s := toy{fault: v.Fault, turn: v.Turn, count: v.Count, pile: &v.Pile}
	if v.Seat >= 0 {
		s.secrets[v.Seat] = v.Mine
	}
	return s.Resample(v.Seat, rng), nil
}

func (s toy) Resample(seat int, rng *dice.RNG) toy {
	if s.pile == nil {
		return s
	}
	for other := range s.secrets {
		switch {
		case other == seat, s.has("Resample keeps the true cards"):
		case s.has("samples never vary"):
			s.secrets[other] = 0
		case s.has("samples are invalid"):
			s.secrets[other] = -1
		default:
			s.secrets[other] = rng.IntN(9)
		}
	}
	if !s.has("Resample keeps the generator") {
		s.rng = rng.Split()
	}
	return s
}

func (s toy) Equal(t toy) bool {
	if s.fault == "save and Equal forget the generator" {
		t.rng = s.rng
	}
	t.pile = s.pile
	return s == t
}

func (s toy) String() string {
	if s.has("String tells a secret") {
		return fmt.Sprint(s.secrets)
	}
	return s.View(heistgames.Spectator).String()
}

func (s toy) LogValue() slog.Value {
	if s.has("log tells the seed") {
		return slog.Uint64Value(s.rng.Uint64())
	}
	return slog.StringValue(s.String())
}

type toySave struct {
	Fault       fault
	RNG         dice.RNG `json:"rng"`
	Secrets     [2]int
	Turn, Count int
	Pile        []int
}

func (s toy) MarshalJSON() ([]byte, error) {
	if s.pile == nil {
		return nil, heistgames.ErrInvalidState
	}
	save := toySave{s.fault, s.rng, s.secrets, s.turn, s.count, *s.pile}
	if s.has("save forgets the turn") {
		save.Turn = 0
	}
	if s.has("save forgets the generator") || s.has("save and Equal forget the generator") {
		save.RNG = dice.RNG{}
	}
	return json.Marshal(save)
}

func (s *toy) UnmarshalJSON(data []byte) error {
	var save toySave
	if err := json.Unmarshal(data, &save); err != nil {
		return err
	}
	*s = toy{save.Fault, save.RNG, save.Secrets, save.Turn, save.Count, &save.Pile}
	if s.has("a reachable state is refused") || slices.Min(s.secrets[:]) < 0 || slices.Max(s.secrets[:]) > 200 {
		return heistgames.ErrInvalidState
	}
	return nil
}
