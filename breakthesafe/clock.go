package breakthesafe

import (
	"time"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// The clock counts milliseconds.
const (
	second = 1000
	minute = 60 * second
)

func roundUp(ms, unit int) int { return (ms + unit - 1) / unit }

// Remaining returns the time left on the clock.
func (s State) Remaining() time.Duration { return time.Duration(s.remaining) * time.Millisecond }

// Display is what the safe shows: the minutes left, rounded up, and in the
// last minute the seconds.
type Display struct {
	Value   int  `json:"value"`   // the number shown
	Seconds bool `json:"seconds"` // Value counts seconds, not minutes
}

// String returns a phrase such as "12 minutes".
func (d Display) String() string {
	if d.Seconds {
		return notation.Count(d.Value, "second")
	}
	return notation.Count(d.Value, "minute")
}

func displayOf(ms int) Display {
	if ms <= minute {
		return Display{Value: roundUp(ms, second), Seconds: true}
	}
	return Display{Value: roundUp(ms, minute)}
}

// Rank grades a win by the minutes left, rounded up. The zero Rank is no win.
type Rank uint8

// The ranks, from the lowest.
const (
	RankRecruit      Rank = iota + 1
	RankTrainee           // from 5 minutes
	RankSpecialAgent      // from 10
	RankInstructor        // from 15
	RankLegend            // from 25
)

var rankNames = notation.Names[Rank]{What: "rank", Words: []string{"", "recruit", "trainee", "special-agent", "instructor", "legend"}}

// String returns the rank's name, such as "legend".
func (r Rank) String() string { return rankNames.String(r) }

// MarshalText returns the rank's name.
func (r Rank) MarshalText() ([]byte, error) { return rankNames.Marshal(r) }

// UnmarshalText reads the rank's name.
func (r *Rank) UnmarshalText(text []byte) error { return rankNames.Unmarshal(r, text) }

// Rank returns the team's rank, or the zero Rank unless it has won.
func (s State) Rank() Rank { return s.rank() }

func (s *State) rank() Rank {
	left := roundUp(int(s.remaining), minute)
	switch {
	case s.rules == nil || !s.escaped():
		return 0
	case left >= 25:
		return RankLegend
	case left >= 15:
		return RankInstructor
	case left >= 10:
		return RankSpecialAgent
	case left >= 5:
		return RankTrainee
	}
	return RankRecruit
}

// runClock takes time off the clock, and ends the game at zero.
func (s *State) runClock(ms uint32, log *eventLog) {
	before := s.remaining
	s.remaining -= min(ms, before)
	if log != nil {
		log.clock(int(before), int(s.remaining))
	}
	if s.remaining == 0 {
		log.add(Event{Kind: EventTimeUp})
		s.finish(log)
	}
}

// clock tells every beep from just under before down to after, and the new time.
func (l *eventLog) clock(before, after int) {
	for at := nextBeep(before); at > 0 && at >= after; at = nextBeep(at) {
		beeps := 1
		if at%(5*minute) == 0 || at <= 10*second {
			beeps = 2
		}
		*l.events.Next() = Event{Kind: EventBeeped, Amount: beeps, RemainingMs: at}
	}
	*l.events.Next() = Event{Kind: EventClockRan, RemainingMs: after}
}

// nextBeep returns the first time under ms at which the safe beeps.
func nextBeep(ms int) int {
	if ms > minute {
		return (ms - 1) / minute * minute
	}
	return (ms - 1) / second * second
}
