package breakthesafe

import "github.com/heistgames/heistgames"

// Match hosts one game. [heistgames.NewMatch] and [heistgames.LoadMatch] return one.
type Match = heistgames.Match[State, Action, Event, View]

// Entry is one step of a Match as one seat sees it.
type Entry = heistgames.Entry[Action, Event, View]

// Outcome says who won and why the game ended.
type Outcome = heistgames.Outcome

// Spectator is the seat of someone who watches: -1.
const Spectator = heistgames.Spectator

// The errors of package heistgames, repeated here.
var (
	ErrIllegalAction = heistgames.ErrIllegalAction
	ErrGameOver      = heistgames.ErrGameOver
	ErrInvalidConfig = heistgames.ErrInvalidConfig
	ErrInvalidState  = heistgames.ErrInvalidState
	ErrSyntax        = heistgames.ErrSyntax
)

// Why a game ends.
const (
	ReasonEscaped heistgames.Reason = "escaped" // the team is back with all four keys; everyone wins
	ReasonTimeUp  heistgames.Reason = "time-up" // the clock reached zero; nobody wins
)
