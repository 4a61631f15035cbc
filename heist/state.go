package heist

import (
	"log/slog"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// State is a whole game as an immutable value. A copy is a clone, goroutines
// share it freely, and equal states compare with == however they were made.
// The zero State is over.
type State struct {
	rules  *rules
	rng    dice.RNG
	hands  [maxPlayers]cards.Hand
	limit  turns.Limit
	points [maxPlayers]uint16
	round  uint16
	rounds uint16
	piles  cards.Piles[Card]
	rows   rows
	skips  [maxPlayers]uint8

	turn      uint8 // whose turn it is
	mover     uint8 // who decides now; another seat only while codes are chosen
	dial      uint8
	direction Direction
	phase     Phase
	barred    bar

	players    uint8
	first      uint8
	handSize   uint8
	rowLength  uint8
	mustMove   bool
	keepChoice bool
}

// Phase says what kind of decision comes next.
type Phase uint8

// The phases. The zero Phase is none: in a [Snapshot] it means PhaseStart.
const (
	PhaseStart   Phase = iota + 1 // the turn's first card is to be played
	PhasePlayed                   // another card, or end
	PhaseSetup                    // the thieves choose their first codes
	PhaseAlarm                    // the thieves choose again after Alarm Bells
	PhaseCracked                  // the thief chooses the next code, then draws
	PhaseOver                     // the game has ended
)

var phaseNames = notation.Names[Phase]{What: "phase", Words: []string{
	"", "start", "played", "setup", "alarm", "cracked", "over",
}}

// String returns the phase's name, such as "setup".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

func (p Phase) over() bool { return p == PhaseOver || p == 0 }

func (p Phase) choosing() bool { return PhaseSetup <= p && p <= PhaseCracked }

// New deals a game. The same config and seed always deal the same one.
func New(cfg Config, seed uint64) (State, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, err
	}
	s.rng = dice.New(seed)
	s.startRound(nil)
	return s, nil
}

// Players returns the number of seats.
func (s State) Players() int { return int(s.players) }

// ToMove returns the seat that decides now, or -1 once the game is over.
func (s State) ToMove() int { return s.toMove() }

func (s *State) toMove() int {
	if s.phase.over() {
		return -1
	}
	return int(s.mover)
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.phase.over() }

// Outcome returns who won and why, or the zero Outcome until the end.
func (s State) Outcome() Outcome { return s.outcome() }

func (s *State) outcome() Outcome {
	switch {
	case s.phase != PhaseOver:
		return Outcome{}
	case s.round < s.rounds || s.rows.uncracked(s.turn) > 0:
		return Outcome{Reason: ReasonMaxTurns}
	case s.rounds == 1:
		return Outcome{Winners: heistgames.SeatsOf(int(s.turn)), Reason: ReasonCracked}
	}
	return Outcome{Winners: s.leaders(), Reason: ReasonPoints}
}

// Score returns 1 for a winner and 0 for anyone else.
func (s State) Score(seat int) float64 {
	if s.outcome().Winners.Has(seat) {
		return 1
	}
	return 0
}

// Points returns seat's points so far. It reports false for a seat out of range
// and in a game of one round, which is not played for points.
func (s State) Points(seat int) (points int, ok bool) {
	if s.rounds < 2 || seat < 0 || seat >= int(s.players) {
		return 0, false
	}
	return int(s.points[seat]), true
}

// Equal is ==, for go-cmp.
func (s State) Equal(t State) bool { return s == t }

// String shows the table as a spectator sees it.
func (s State) String() string { return s.View(Spectator).String() }

// LogValue keeps the secrets out of structured logs. slog calls it only for a
// State that is an attribute by itself: its JSON handler marshals one inside a
// slice, map or struct, secrets included.
func (s State) LogValue() slog.Value { return slog.StringValue(s.String()) }
