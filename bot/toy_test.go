package bot_test

import (
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

// toyRules is a game small enough to solve by hand. Play begins at "start", and
// an action is the name of the position that it leads to.
type toyRules struct {
	players   int
	secrets   int // a game has a secret from 0 to secrets-1, which no seat sees
	positions map[string]toyPosition
}

type toyPosition struct {
	mover   int
	actions []string           // none once over
	odds    map[string]float64 // of the actions that are throws
	winners []heistgames.Seats // for each secret, or one for all
}

func choice(mover int, actions ...string) toyPosition {
	return toyPosition{mover: mover, actions: actions}
}

func wonBy(seats ...int) toyPosition {
	return toyPosition{winners: []heistgames.Seats{heistgames.SeatsOf(seats...)}}
}

// wonIf is won by seat 0 if the secret is one of those given, and else by seat 1.
func wonIf(secrets int, lucky ...int) toyPosition {
	winners := slices.Repeat([]heistgames.Seats{heistgames.SeatsOf(1)}, secrets)
	for _, secret := range lucky {
		winners[secret] = heistgames.SeatsOf(0)
	}
	return toyPosition{winners: winners}
}

type toy struct {
	rules  *toyRules
	at     string
	secret int
}

func newToy(rules *toyRules, seed uint64) (toy, error) {
	return toy{rules, "start", int(seed % uint64(max(1, rules.secrets)))}, nil
}

func (s toy) here() toyPosition                 { return s.rules.positions[s.at] }
func (s toy) Players() int                      { return s.rules.players }
func (s toy) Over() bool                        { return len(s.here().actions) == 0 }
func (s toy) Legal() []string                   { return s.AppendLegal(nil) }
func (s toy) AppendLegal(dst []string) []string { return append(dst, s.here().actions...) }
func (s toy) Odds(a string) float64             { return s.here().odds[a] }
func (s toy) View(int) toyView                  { return toyView{s.rules, s.at} }
func (s toy) Equal(t toy) bool                  { return s == t }
func (s toy) String() string                    { return s.at }

func (s toy) ToMove() int {
	if s.Over() {
		return -1
	}
	return s.here().mover
}

func (s toy) Outcome() heistgames.Outcome {
	winners := s.here().winners
	if len(winners) == 0 {
		return heistgames.Outcome{}
	}
	return heistgames.Outcome{Winners: winners[s.secret%len(winners)], Reason: "end"}
}

func (s toy) Score(seat int) float64 {
	return float64((s.Outcome().Winners & heistgames.SeatsOf(seat)).Len())
}

func (s toy) Next(a string) (toy, error) {
	if !slices.Contains(s.here().actions, a) {
		return s, heistgames.ErrIllegalAction
	}
	s.at = a
	return s, nil
}

func (s toy) Apply(a string) (toy, []string, error) {
	s, err := s.Next(a)
	return s, nil, err
}

func (s toy) Playout(rng *dice.RNG, limit int) (toy, int) {
	played := 0
	for ; played < limit && !s.Over(); played++ {
		s.at = s.here().actions[rng.IntN(len(s.here().actions))]
	}
	return s, played
}

func (s toy) Resample(_ int, rng *dice.RNG) toy {
	s.secret = rng.IntN(s.rules.secrets)
	return s
}

type toyView struct {
	rules *toyRules
	at    string
}

func (v toyView) AppendFeatures(dst []float32) []float32 { return dst }
func (v toyView) String() string                         { return v.at }

func (v toyView) Sample(rng *dice.RNG) (toy, error) {
	return toy{rules: v.rules, at: v.at}.Resample(0, rng), nil
}

// pickAWinner is one move, by which seat 0 names the winner.
var pickAWinner = &toyRules{players: 3, positions: map[string]toyPosition{
	"start": choice(0, "0", "1", "2", "0 and 1", "nobody", "start"),
	"0":     wonBy(0), "1": wonBy(1), "2": wonBy(2), "0 and 1": wonBy(0, 1), "nobody": wonBy(),
}}

// longShot is one throw, which seat 0 wins one time in ten.
var longShot = &toyRules{players: 2, positions: map[string]toyPosition{
	"start": {actions: []string{"hit", "miss"}, odds: map[string]float64{"hit": 0.1, "miss": 0.9}},
	"hit":   wonBy(0), "miss": wonBy(),
}}
