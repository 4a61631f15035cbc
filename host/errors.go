package host

import (
	"errors"
	"fmt"
)

// The errors that a host adds to those of a match. Match them with [errors.Is].
var (
	ErrInvalidSetup = errors.New("invalid setup")      // a table cannot be set up as asked
	ErrNotFound     = errors.New("not found")          // no such link, deal or entry
	ErrForbidden    = errors.New("forbidden")          // this link may not do that
	ErrNotNow       = errors.New("not now")            // the table cannot do that as it stands
	ErrTooLarge     = errors.New("too large")          // a file is past the limits of a match
	ErrFull         = errors.New("the host is full")   // there is no room for another table
	ErrCrowded      = errors.New("too many watchers")  // a link has all that it may
	ErrStore        = errors.New("the store failed")   // nothing has changed
	ErrClosed       = errors.New("the host is closed") // after Close
)

var errNoTable = refuse(ErrNotFound, "no table has this link: it is mistyped, or the match has expired or was deleted")

// refusal matches its kind, and says only its reason, which players read.
type refusal struct{ kind, reason error }

func (r refusal) Error() string   { return r.reason.Error() }
func (r refusal) Unwrap() []error { return []error{r.kind, r.reason} }

func refuse(kind error, format string, args ...any) error {
	return refusal{kind, fmt.Errorf(format, args...)}
}
