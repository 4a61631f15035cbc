package timebreaker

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
	rules    *rules
	rng      dice.RNG
	hands    [maxPlayers]cards.Hand
	shown    [maxPlayers]cards.Hand // the part of each hand that everyone remembers
	owed     cards.Hand
	dumpable cards.Hand // one copy of each Jump to a crashed gate
	waiting  Action     // the play in a window; zero outside one, like opener and stops
	limit    turns.Limit
	grid     grid
	piles    cards.Piles[Card]
	pawns    [maxPlayers]uint8

	breaker     uint8
	custody     seatSet
	opener      uint8 // who played the waiting card, or the latest Stop Time
	stops       uint8 // Stop Times played against it
	faceUpStops uint8 // Stop Times on the table and in the discards
	dumped      uint8 // cards to redraw
	follows     uint8 // arrows that Double Time has yet to follow
	turn        uint8 // whose turn it is
	mover       uint8 // who decides now; another seat only in a window
	phase       Phase
	surrendered bool
	hasDumped   bool // in this turn; noted only with lateDump, as nothing else needs it

	players    uint8
	first      uint8
	autoArrest bool
	lateDump   bool
}

// Phase says what kind of decision comes next. Outside a window, an arrest is
// offered in every phase.
type Phase uint8

// The phases. The zero Phase is none: in a [Snapshot] it means PhaseStart.
const (
	PhaseStart   Phase = iota + 1 // the seat has drawn, and may dump or take its action
	PhaseDumping                  // dump another Jump, or redraw
	PhaseRedrawn                  // take the action
	PhaseWindow                   // stop or pass
	PhaseFollow                   // follow an arrow, for Double Time
	PhaseLeap                     // set out a card, for Quantum Leap
	PhaseOwed                     // play or decline an owed card
	PhaseArrest                   // the last decision: arrest or end
	PhaseOver                     // the game has ended

	// Only Config.LateDump has these.
	PhaseLate        // the action is spent: dump or end. A seat that cannot dump is asked too
	PhaseLateDumping // dump another Jump, or redraw, after the action
)

var phaseNames = notation.Names[Phase]{What: "phase", Words: []string{
	"", "start", "dumping", "redrawn", "window", "follow", "leap", "owed", "arrest", "over", "late", "late-dumping",
}}

// String returns the phase's name, such as "window".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

func (p Phase) beforeAction() bool { return p == PhaseStart || p == PhaseDumping || p == PhaseRedrawn }

func (p Phase) afterAction() bool { return p == PhaseArrest || p == PhaseLate || p == PhaseLateDumping }

func (p Phase) dumping() bool { return p == PhaseDumping || p == PhaseLateDumping }

func (p Phase) over() bool { return p == PhaseOver || p == 0 }

// New deals a game. The same config and seed always deal the same one.
func New(cfg Config, seed uint64) (State, error) {
	s, err := cfg.emptyTable()
	if err != nil {
		return State{}, err
	}
	s.rng = dice.New(seed)
	s.setUp(nil)
	return s, nil
}

func (s *State) setUp(log *eventLog) {
	s.layGrid(log)
	s.piles = cards.NewPiles(s.rules.deck.Cards(), nil, nil)
	dice.Shuffle(&s.rng, s.piles.DrawPile())
	for seat := range s.players {
		for range dealSize {
			s.draw(seat, log)
		}
	}
	s.beginTurn(s.first, log)
}

// layGrid shuffles the gates, and moves the one in the middle cell to the last
// to make way for the TRA.
func (s *State) layGrid(log *eventLog) {
	tiles := &s.grid.tiles
	for cell := range uint8(gateCount) {
		tiles[cell] = cell + 1
	}
	dice.Shuffle(&s.rng, tiles[:gateCount])
	tiles[traCell], tiles[gateCount] = TRA, tiles[traCell]
	s.stackGates(log)
	s.breaker = tiles[0]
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
	case s.surrendered:
		return Outcome{Reason: ReasonSurrender}
	case s.breaker == TRA:
		return Outcome{Winners: heistgames.SeatsOf(int(s.turn)), Reason: ReasonDelivered}
	}
	return Outcome{Reason: ReasonMaxTurns}
}

// Score returns 1 for a winner and 0 for anyone else.
func (s State) Score(seat int) float64 {
	if s.outcome().Winners.Has(seat) {
		return 1
	}
	return 0
}

// Equal is ==, for go-cmp.
func (s State) Equal(t State) bool { return s == t }

// String shows the table as a spectator sees it.
func (s State) String() string { return s.View(Spectator).String() }

// LogValue keeps the secrets out of structured logs. slog calls it only for a
// State that is an attribute by itself: its JSON handler marshals one inside a
// slice, map or struct, secrets included.
func (s State) LogValue() slog.Value { return slog.StringValue(s.String()) }
