package timebreaker_test

import (
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

var fieldsOfKind = map[string]string{
	"turn-began": "seat", "drew": "seat card", "reshuffled": "amount", "asked": "seat phase", "dumped": "seat card",
	"followed": "seat", "turned-up": "seat card", "kept": "seat card", "played": "seat card action", "passed": "seat",
	"stopped": "seat", "worked": "seat card", "cancelled": "seat card", "returned": "seat card", "set-out": "seat card",
	"set-out-none": "seat", "declined": "seat card", "discarded": "seat card", "bounced": "tile",
	"pawn-moved": "seat from tile cause", "breaker-moved": "seat from tile cause", "crashed": "tile", "arrested": "seat",
	"custody-lost": "seat", "turn-ended": "seat", "surrendered": "", "max-turns": "", "game-over": "winners",
}

var secretOfKind = map[string]string{"drew": "card"}

func TestEvents(t *testing.T) {
	game.CheckEvents(t, fieldsOfKind, secretOfKind, func(e timebreaker.Event) int { return e.Seat })
}
