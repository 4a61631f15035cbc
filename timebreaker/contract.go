package timebreaker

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
	ReasonDelivered heistgames.Reason = "delivered" // a player brought the cube to the TRA
	ReasonSurrender heistgames.Reason = "surrender" // the cube reached the TRA in another way; nobody wins
	ReasonMaxTurns  heistgames.Reason = "max-turns" // Config.MaxTurns turns ended; nobody wins
)
