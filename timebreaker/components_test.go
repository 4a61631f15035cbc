package timebreaker

import (
	"runtime"
	"testing"
	"weak"
)

func TestUnusedRulesAreCollected(t *testing.T) {
	s, err := New(Config{Players: 2, Cards: map[Card]int{Jump(7): 23}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	held := weak.Make(s.rules)
	for range 5 {
		runtime.GC()
	}
	if held.Value() != nil {
		t.Error("the rules outlive every state that has them")
	}
}
