package heistgames

import (
	"errors"

	"github.com/heistgames/heistgames/internal/game/errs"
)

// The errors of every game. Match them with [errors.Is]. One error can match
// two: a config that is not JSON is both ErrInvalidConfig and ErrSyntax.
var (
	ErrIllegalAction = errs.ErrIllegalAction // the rules forbid the action now
	ErrGameOver      = errs.ErrGameOver      // the game has ended
	ErrInvalidConfig = errs.ErrInvalidConfig // a config is refused
	ErrInvalidState  = errs.ErrInvalidState  // a snapshot, view or record is refused
	ErrSyntax        = errs.ErrSyntax        // notation, a name or JSON cannot be read
)

// The errors that a [Match] adds.
var (
	ErrNotYourTurn   = errors.New("not your turn")   // another seat is to move
	ErrStale         = errors.New("stale request")   // the match has moved on
	ErrNothingToUndo = errors.New("nothing to undo") // no listed action stands
)
