package heistgames

import (
	"time"

	"github.com/heistgames/heistgames/dice"
)

// The interfaces in this file are what a game may have besides the contract.
// Each is named for its method and for the type that has it. The layers use one
// where they find it, and package gametest checks it.

// OddsState may list the throws of its dice as actions. A player then decides
// whether to throw, and never what comes up.
type OddsState[A any] interface {
	// Odds returns the probability of a throw, and 0 for any other action.
	Odds(a A) float64
}

// ApplyWithState lets a [Dealer] decide its chance, as a tree needs.
type ApplyWithState[S, A, E any] interface {
	// ApplyWith is Apply with each draw put to the dealer, unless that is nil.
	ApplyWith(a A, dealer Dealer) (S, []E, error)
}

// AppendApplyState gives its events without allocating.
type AppendApplyState[S, A, E any] interface {
	// AppendApply is Apply with the events appended to dst.
	AppendApply(dst []E, a A) (S, []E, error)
}

// FeaturesState gives a view's features without making the view.
type FeaturesState interface {
	// AppendFeatures appends what the AppendFeatures of seat's view does.
	AppendFeatures(dst []float32, seat int) []float32
}

// FullFeaturesState is [FeaturesState] for a [FullFeaturesView].
type FullFeaturesState interface {
	// AppendFullFeatures appends what the AppendFullFeatures of seat's view does.
	AppendFullFeatures(dst []float32, seat int) []float32
}

// CompactFeaturesState is [FeaturesState] for a [CompactFeaturesView].
type CompactFeaturesState interface {
	// AppendCompactFeatures appends what the AppendCompactFeatures of seat's view does.
	AppendCompactFeatures(dst []uint8, seat int) []uint8
}

// FeatureLayoutState names its features.
type FeatureLayoutState interface {
	// FeatureLayout describes AppendFeatures under the state's config.
	FeatureLayout() FeatureLayout
}

// FullFeatureLayoutState names its full features.
type FullFeatureLayoutState interface {
	// FullFeatureLayout describes AppendFullFeatures under the state's config.
	FullFeatureLayout() FeatureLayout
}

// CompactFeatureLayoutState names its compact features.
type CompactFeatureLayoutState interface {
	// CompactFeatureLayout describes AppendCompactFeatures under the state's config.
	CompactFeatureLayout() FeatureLayout
}

// PointsState may be played in rounds, for points.
type PointsState interface {
	// Points returns seat's points so far. It reports false if this game has none.
	Points(seat int) (points int, ok bool)
}

// RemainingState is played against a clock.
type RemainingState interface {
	// Remaining returns the time that is left.
	Remaining() time.Duration
}

// ConfigState knows its config, so that a loaded game has action ids too.
type ConfigState[C any] interface {
	// Config returns one and the same value for all configs that mean the same.
	Config() C
}

// FullFeaturesView has a second, longer vector of features.
type FullFeaturesView interface {
	// AppendFullFeatures appends what AppendFeatures does, and then more.
	AppendFullFeatures(dst []float32) []float32
}

// CompactFeaturesView has a short vector of flags and small counts.
type CompactFeaturesView interface {
	// AppendCompactFeatures appends the table as it looks from the viewer's
	// seat. The length is fixed for a config.
	AppendCompactFeatures(dst []uint8) []uint8
}

// RelativeAction may name a seat.
type RelativeAction[A any] interface {
	// Relative returns the action with any seat in it counted from another, as
	// compact features count them: from itself is 0, and the next seat is 1.
	Relative(from, players int) A
}

// TextEvent has words for people. Like the methods below, it takes the players'
// names by seat.
type TextEvent interface {
	// Text returns a sentence.
	Text(names []string) string
}

// RoutineEvent may be mere bookkeeping.
type RoutineEvent interface {
	// Routine reports whether a log leaves the event out.
	Routine() bool
}

// NarrateView adds what it knows to the words of an event.
type NarrateView[E any] interface {
	// Narrate returns the event's line in a log, or "" to leave it out.
	Narrate(e E, names []string) string
}

// DescribeView has words for actions.
type DescribeView[A any] interface {
	// Describe returns a menu's line for an action of the seat to move.
	Describe(a A, names []string) string
}

// OutcomeTextView has words of its own for the end.
type OutcomeTextView interface {
	// OutcomeText returns a sentence on who won and how.
	OutcomeText(names []string) string
}

// Belief is what one seat can tell from all that it has watched, as a
// *heist.Belief is. Any entry may be the first.
type Belief[S, A, E, V any] interface {
	// Observe takes in the seat's next entry.
	Observe(entry Entry[A, E, V]) error
	// Sample returns a random state that has the latest view and fits the entries.
	Sample(rng *dice.RNG) (S, error)
}
