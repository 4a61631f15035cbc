package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames/heist"
)

var fieldsOfKind = map[string]string{
	"round-began": "seat value", "code-dealt": "seat slot value", "code-seen": "seat slot value", "drew": "seat card",
	"asked": "seat phase", "chose": "seat slot", "turned-up": "card", "turn-began": "seat", "played": "seat card",
	"dial-turned": "amount dial", "reversed": "direction", "skip-laid": "seat", "no-spare": "seat",
	"rows-passed": "direction", "cracked": "seat slot value", "reshuffled": "amount", "turn-ended": "seat",
	"skipped": "seat", "round-won": "seat amount", "max-turns": "", "game-over": "winners",
}

var secretOfKind = map[string]string{"drew": "card", "code-dealt": "value", "code-seen": "value"}

func TestEvents(t *testing.T) {
	game.CheckEvents(t, fieldsOfKind, secretOfKind, func(e heist.Event) int { return e.Seat })
}
