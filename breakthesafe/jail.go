package breakthesafe

import "github.com/heistgames/heistgames/internal/game/notation"

// Cause says what freed a prisoner.
type Cause uint8

// The three ways out of jail.
const (
	CauseUnlock   Cause = iota + 1 // a prisoner rolled unlock
	CauseLockPick                  // a prisoner used the Lock Pick
	CauseRoom                      // a free agent entered a release room
)

var causeNames = notation.Names[Cause]{What: "cause", Words: []string{"", "unlock", "lock-pick", "room"}}

// String returns the cause's name, such as "unlock".
func (c Cause) String() string { return causeNames.String(c) }

// MarshalText returns the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return causeNames.Marshal(c) }

// UnmarshalText reads the cause's name.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Unmarshal(c, text) }

func (s *State) inJail(seat uint8) bool { return s.at[seat] == s.rules.board.jail }

func (s *State) catch(seat uint8, by Patrol, log *eventLog) {
	from := s.placeOf(seat)
	s.at[seat] = s.rules.board.jail
	log.add(Event{Kind: EventCaught, Seat: int(seat), Patrol: by, From: from, Place: s.placeOf(seat)})
}

// prisonerTurn is what is left of a turn begun in jail, once the patrols have moved.
func (s *State) prisonerTurn(log *eventLog) {
	switch {
	case s.face == FaceUnlock:
		s.freePrisoners(CauseUnlock, log)
		s.endTurn(log)
	case s.holds(LockPick):
		s.ask(PhaseJail, log)
	default:
		s.endTurn(log)
	}
}

func (s *State) freePrisoners(cause Cause, log *eventLog) {
	for seat := range s.players {
		if s.inJail(seat) {
			s.at[seat] = s.rules.board.outOfJail
			log.add(Event{Kind: EventFreed, Seat: int(seat), Place: s.placeOf(seat), Cause: cause})
		}
	}
}
