package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/luck"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// State is the pure state of any game, with actions as notation. The methods
// that it shares with [heistgames.State] have the same contract. It never
// changes, and holds every secret. Only this package makes one, so it may gain
// methods.
type State interface {
	// Game returns the game that is played.
	Game() Game
	// Config returns the config as JSON, with its defaults filled in. For a game
	// that is no [heistgames.ConfigState] it is the config as dealt, or nil after loading.
	Config() []byte
	// Typed returns the game's own state, such as a heist.State.
	Typed() any

	// Players returns the number of seats.
	Players() int
	// ToMove returns the seat that decides now, or -1 once the game is over.
	ToMove() int
	// Over reports whether the game has ended.
	Over() bool
	// Outcome returns who won and why, or the zero Outcome until the end.
	Outcome() heistgames.Outcome
	// OutcomeText returns a sentence on who won. It takes the players' names by seat.
	OutcomeText(names []string) string
	// Score returns 1 for a winner and 0 for anyone else.
	Score(seat int) float64
	// Progress measures how near seat is to a win. It reports false if the game cannot.
	Progress(seat int) (float64, bool)

	// Legal lists the mover's actions.
	Legal() []string
	// Labels returns a menu's line for each action that Legal lists.
	Labels(names []string) []string
	// Apply returns the state after an action, and what happened. If it refuses
	// the action, it returns this state and an error that gives the rule.
	Apply(action string) (State, []Event, error)
	// Next is Apply without the events.
	Next(action string) (State, error)
	// NextID is Next for an id in Actions. It reads no notation, so it is quicker.
	NextID(id int32) (State, error)
	// Playout plays up to limit uniformly random actions, and says how many.
	Playout(rng *dice.RNG, limit int) (State, int)

	// View returns what seat may know: the game's own view, such as a heist.View.
	// It marshals to JSON, and prints as the table.
	View(seat int) any
	// Resample deals again all that seat's view omits.
	Resample(seat int, rng *dice.RNG) State
	// Evaluate is [bot.Evaluate] from the mover's view, for some actions or by
	// default all. The player is a name that [Game.BotName] takes, and plays
	// without memory; "" is the usual bot, or a short search in a game that has
	// none. A real-time Break the Safe is played out on its turn clock, and any
	// other game in real time is refused.
	Evaluate(ctx context.Context, player string, rng *dice.RNG, opts bot.EvaluateOptions, actions ...string) ([]bot.Worth[string], error)

	// Actions is [Game.Actions] for this state's config.
	Actions() ([]string, error)
	// AppendLegalIDs appends the id in Actions of each action that Legal lists.
	AppendLegalIDs(dst []int32) ([]int32, error)
	// RelativeIDs numbers the actions as seat would if it called itself 0 and the
	// next seat 1, as compact features do. It returns the id in Actions of each.
	RelativeIDs(seat int) ([]int32, error)
	// AppendFeatures appends the features of seat's view.
	AppendFeatures(dst []float32, seat int) []float32
	// AppendFullFeatures appends the longer vector of a game that has one, and
	// otherwise what AppendFeatures does.
	AppendFullFeatures(dst []float32, seat int) []float32
	// AppendCompactFeatures appends the compact features of seat's view, or
	// nothing in a game that has none.
	AppendCompactFeatures(dst []uint8, seat int) []uint8
	// FeatureLayout names the parts of AppendFeatures. Like the next two, it is nil if
	// the game names none.
	FeatureLayout() heistgames.FeatureLayout
	// FullFeatureLayout names the parts of AppendFullFeatures. In a game without a
	// longer vector it is FeatureLayout.
	FullFeatureLayout() heistgames.FeatureLayout
	// CompactFeatureLayout names the parts of AppendCompactFeatures.
	CompactFeatureLayout() heistgames.FeatureLayout

	// NewMatch returns a match that starts here.
	NewMatch() Match
	// NewRunner returns a runner that starts here. It takes no bots, or one name
	// for each seat, with "" for a seat that has none.
	NewRunner(bots ...string) (Runner, error)

	// Equal reports whether two states are of one game and have the same content.
	Equal(t State) bool
	// MarshalJSON writes the game's own save. [LoadState] reads it.
	MarshalJSON() ([]byte, error)
	// String shows the table as a spectator sees it.
	String() string
	// LogValue keeps the secrets out of structured logs.
	LogValue() slog.Value

	sealed()
}

// NewState deals a state. Its arguments are those of [Game.New].
func (g Game) NewState(config []byte, players int, seed uint64) (State, error) {
	config, err := g.withPlayers(config, players, true)
	if err != nil {
		return nil, err
	}
	return g.def.newState(config, seed)
}

func (d *definition[C, S, A, E, V]) newState(config []byte, seed uint64) (State, error) {
	cfg, s, err := d.deal(config, seed)
	if err != nil {
		return nil, err
	}
	return d.variantFor(&cfg).hold(s), nil
}

// position has the methods that only read, for a state and a runner alike.
type position[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	*variant[C, S, A, E, V]
	at *S
}

func (p *position[C, S, A, E, V]) sealed()                     {}
func (p *position[C, S, A, E, V]) Outcome() heistgames.Outcome { return (*p.at).Outcome() }
func (p *position[C, S, A, E, V]) Score(seat int) float64      { return (*p.at).Score(seat) }
func (p *position[C, S, A, E, V]) String() string              { return (*p.at).String() }
func (p *position[C, S, A, E, V]) LogValue() slog.Value        { return slog.StringValue(p.String()) }

func (p *position[C, S, A, E, V]) Progress(seat int) (float64, bool) {
	if p.def.Progress == nil {
		return 0, false
	}
	return p.def.Progress(*p.at, seat), true
}

type state[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	position[C, S, A, E, V]
	typed S
}

func (v *variant[C, S, A, E, V]) hold(typed S) *state[C, S, A, E, V] {
	s := &state[C, S, A, E, V]{typed: typed}
	s.variant, s.at = v, &s.typed
	return s
}

func (s *state[C, S, A, E, V]) Game() Game        { return s.def.game }
func (s *state[C, S, A, E, V]) Typed() any        { return s.typed }
func (s *state[C, S, A, E, V]) Players() int      { return s.typed.Players() }
func (s *state[C, S, A, E, V]) ToMove() int       { return s.typed.ToMove() }
func (s *state[C, S, A, E, V]) Over() bool        { return s.typed.Over() }
func (s *state[C, S, A, E, V]) Legal() []string   { return notations(s.typed.Legal()) }
func (s *state[C, S, A, E, V]) View(seat int) any { return s.typed.View(seat) }

func (s *state[C, S, A, E, V]) Config() []byte {
	return configJSON(cmp.Or(configOf[C](s.typed), s.cfg))
}

func (s *state[C, S, A, E, V]) OutcomeText(names []string) string {
	return outcomeText(s.View(heistgames.Spectator), s.Outcome(), names)
}

func (s *state[C, S, A, E, V]) Labels(names []string) []string {
	return labels(s.View(s.ToMove()), s.typed.Legal(), names)
}

func (s *state[C, S, A, E, V]) Next(action string) (State, error) {
	a, err := parseAction[A](action)
	if err != nil {
		return s, err
	}
	return s.next(a)
}

func (s *state[C, S, A, E, V]) NextID(id int32) (State, error) {
	table, err := s.ids()
	if err != nil {
		return s, err
	}
	a, err := table.action(id)
	if err != nil {
		return s, err
	}
	return s.next(a)
}

func (s *state[C, S, A, E, V]) next(a A) (State, error) {
	next, err := s.typed.Next(a)
	if err != nil {
		return s, err
	}
	return s.hold(next), nil
}

func (s *state[C, S, A, E, V]) Apply(action string) (State, []Event, error) {
	a, err := parseAction[A](action)
	if err != nil {
		return s, nil, err
	}
	next, happened, err := s.typed.Apply(a)
	if err != nil {
		return s, nil, err
	}
	after, events := s.hold(next), make([]Event, len(happened))
	for i, e := range happened {
		events[i] = event[E]{typed: e, after: after, viewer: heistgames.Spectator, whole: true}
	}
	return after, events, nil
}

func (s *state[C, S, A, E, V]) Playout(rng *dice.RNG, limit int) (State, int) {
	end, played := s.typed.Playout(luck.OrFixed(rng), limit)
	return s.hold(end), played
}

func (s *state[C, S, A, E, V]) Resample(seat int, rng *dice.RNG) State {
	return s.hold(s.typed.Resample(seat, luck.OrFixed(rng)))
}

func (s *state[C, S, A, E, V]) NewMatch() Match {
	return &match[C, S, A, E, V]{heistgames.NewMatch(s.typed), s.variant}
}

func (s *state[C, S, A, E, V]) Equal(t State) bool {
	other, ok := t.(*state[C, S, A, E, V])
	return ok && s.def.Name == other.def.Name && s.typed.Equal(other.typed)
}

func (s *state[C, S, A, E, V]) MarshalJSON() ([]byte, error) {
	save, err := json.Marshal(s.typed)
	if err != nil {
		return nil, err
	}
	return strictjson.WithDefinedAs(save, s.def.Name), nil
}
