package catalog

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
)

// Description is a game with its types: config C, state S, action A, event E
// and view V. Name, the two counts of players and New are required.
//
// A's String is its notation, which *A's UnmarshalText reads. S, E and V
// marshal to JSON, and *S reads its own. Unless the two counts are equal, C's
// JSON has the field "players".
//
// S, E and V may also meet the optional interfaces of package heistgames, such
// as [heistgames.TextEvent]. Without those for words, String stands in.
type Description[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	Name    string // small letters and digits, as in a save's "game" field
	Title   string // by default the name
	Summary string // how to play, in a line or two

	MinPlayers, MaxPlayers int
	Cooperative            bool // all seats win or lose together

	// New deals a game.
	New func(cfg C, seed uint64) (S, error)
	// ParseConfig is by default a strict reading of C's JSON, less any "$schema".
	ParseConfig func(json []byte) (C, error)
	// Actions lists all that Legal ever can. A batch of env needs it.
	Actions func(cfg C) ([]A, error)
	// AppendLegalIDs appends the index in Actions of each action that s lists.
	// It only reads s. By default each action is looked up, which is slower.
	AppendLegalIDs func(s *S, dst []int32) []int32
	// Deal is New with named chance. A tree needs it, and S's ApplyWith.
	Deal func(cfg C, seed uint64, dealer heistgames.Dealer) (S, []E, error)
	// NewBelief returns a belief that has seen nothing. By default a sample
	// fits the latest view, and ignores the past.
	NewBelief func() heistgames.Belief[S, A, E, V]

	// Bots are the game's own players, by names in small letters. Every game
	// also has "search" and "random".
	Bots map[string]bot.Entrant[A, E, V]
	// Terms explain the cards and other pieces, by their notation.
	Terms map[string]Term

	// Timing says how a host waits for the decision of the seat with this
	// view. By default it is always [Choice].
	Timing func(view V, legal []A) Timing
	// ClockAction returns the action that tells s of real time, and false
	// if s keeps none. An action that s refuses counts as false.
	ClockAction func(s S, elapsed time.Duration) (A, bool)
	// Progress measures how near seat is to a win, for shaped rewards.
	Progress func(s S, seat int) float64
	// Bounds returns the least and the greatest value of each feature in the
	// game that s starts. By default they are those of S's layout, if it has one.
	Bounds func(s S) (low, high []float32)
}

// Term explains a card or another piece.
type Term struct {
	Title string `json:"title"` // its printed name
	Help  string `json:"help"`  // one line
}

// Timing says how long a host may wait for a decision. Everyone can see how
// long one took, so a timing must follow from public facts, or from those that
// the action is about to make public.
type Timing uint8

// The timings. When time is up, a host plays the last legal action.
const (
	Choice  Timing = iota // a person takes as long as they like
	Forced                // there is one action, which needs no asking
	Opening               // likewise, but it opens a turn, so a person gets a moment to take it themselves
	Window                // a chance to interrupt: the last action passes, and must always take the same time
)

// definition is a checked description, with its defaults filled in.
type definition[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	Description[C, S, A, E, V]
	game Game
}

// Define makes a game that works in host, env and tournaments as the bundled
// ones do. Its error names what the description lacks.
//
// The game's records carry its name as "definedAs", as does a save that names
// another game. So a game built on Heist's types opens as itself in a [List].
func Define[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]](
	d Description[C, S, A, E, V],
) (Game, error) {
	def := &definition[C, S, A, E, V]{Description: d}
	if err := def.check(); err != nil {
		return Game{}, fmt.Errorf("the description of %q: %w", d.Name, err)
	}
	def.Bots = maps.Clone(d.Bots)
	if def.ParseConfig == nil {
		def.ParseConfig = decodeConfig[C]
	}
	if def.Timing == nil {
		def.Timing = func(V, []A) Timing { return Choice }
	}
	def.game = Game{def: def, about: about{
		name: d.Name, title: cmp.Or(d.Title, d.Name), summary: d.Summary,
		minPlayers: d.MinPlayers, maxPlayers: d.MaxPlayers, cooperative: d.Cooperative,
		terms: maps.Clone(d.Terms), bots: botNames(d.Bots),
	}}
	return def.game, nil
}

func (d *definition[C, S, A, E, V]) check() error {
	const mostSeats = 32 // that heistgames.Seats can hold
	_, readsNotation := any(new(A)).(encoding.TextUnmarshaler)
	switch {
	case d.Name == "" || d.Name != letters(d.Name):
		return errors.New("want a Name of small letters and digits")
	case d.MinPlayers < 1 || d.MaxPlayers < d.MinPlayers || d.MaxPlayers > mostSeats:
		return fmt.Errorf("MinPlayers and MaxPlayers are %d and %d; want a range within 1 to %d", d.MinPlayers, d.MaxPlayers, mostSeats)
	case d.New == nil:
		return errors.New("it lacks New")
	case !readsNotation:
		return fmt.Errorf("%T has no UnmarshalText method", new(A))
	}
	return checkBots(d.Bots)
}
