// Package errs holds the sentinel errors, so that packages which the root
// imports can use them, and builds the messages that wrap them.
package errs

import (
	"errors"
	"fmt"
	"strconv"
)

// The root package documents each of these.
var (
	ErrIllegalAction = errors.New("illegal action")
	ErrGameOver      = errors.New("the game is over")
	ErrInvalidConfig = errors.New("invalid config")
	ErrInvalidState  = errors.New("invalid state")
	ErrSyntax        = errors.New("syntax error")
)

// Illegal refuses an action by the rule that forbids it.
func Illegal(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrIllegalAction, fmt.Sprintf(format, args...))
}

// Config refuses a field of a config.
func Config(field, format string, args ...any) error {
	return fmt.Errorf("%w: %s: %s", ErrInvalidConfig, field, fmt.Sprintf(format, args...))
}

// State refuses a field of a snapshot, view or record.
func State(field, format string, args ...any) error {
	return fmt.Errorf("%w: %s: %s", ErrInvalidState, field, fmt.Sprintf(format, args...))
}

// Syntaxf refuses text that cannot be read.
func Syntaxf(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrSyntax, fmt.Sprintf(format, args...))
}

// Wrap makes err match kind as well. It keeps nil.
func Wrap(kind, err error) error {
	if err == nil || errors.Is(err, kind) {
		return err
	}
	return fmt.Errorf("%w: %w", kind, err)
}

// Seat names a field of one seat, as in "seats[2].hand".
func Seat(seat int, field string) string { return "seats[" + strconv.Itoa(seat) + "]." + field }

// InRange refuses a field of a snapshot whose value is not from low to high.
func InRange(field string, value, low, high int) error {
	if value < low || value > high {
		return State(field, "%d is not from %d to %d", value, low, high)
	}
	return nil
}

// ConfigInRange refuses a field of a config whose value is not from low to high.
func ConfigInRange(field string, value, low, high int) error {
	if value < low || value > high {
		return Config(field, "%d is not from %d to %d", value, low, high)
	}
	return nil
}

// First returns the first error that is not nil.
func First(list ...error) error {
	for _, err := range list {
		if err != nil {
			return err
		}
	}
	return nil
}
