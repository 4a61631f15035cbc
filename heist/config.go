package heist

import (
	"cmp"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	maxPlayers = 6
	maxCodes   = 24
	maxRounds  = 1000
	maxHand    = 5
	dialSize   = 10
)

// Config chooses a game. The zero value of every field but Players gives the
// default.
type Config struct {
	Players  int `json:"players"`            // 2 to 6
	First    int `json:"first,omitempty"`    // the seat that starts
	MaxTurns int `json:"maxTurns,omitempty"` // after this many turns nobody wins; 0 is no limit
	Rounds   int `json:"rounds,omitempty"`   // above 1, up to 1,000, the game is played for points

	// The house rules.
	HandSize  int `json:"handSize,omitempty"`  // the Tool Cards dealt to each thief: 1 to 5
	RowLength int `json:"rowLength,omitempty"` // the codes dealt to each thief; by default 5, but 4 for four thieves and 3 for more
	// MustMove makes end crack nothing if every card of the turn was a number
	// other than 0, and together they left the dial where it was.
	MustMove bool `json:"mustMove,omitempty"`
	// KeepChoice makes each row keep its chosen code at Alarm Bells.
	KeepChoice bool `json:"keepChoice,omitempty"`

	// Tools replaces [DefaultTools] whole. It has at most 64 cards, and more
	// non-zero numbers than the hands can hold.
	Tools map[Card]int `json:"tools,omitzero"`
	// Codes replaces [DefaultCodes] whole. It has at most 24 values from 0 to
	// 9, and enough for the rows.
	Codes []int `json:"codes,omitzero"`
}

// DefaultTools returns the stand-in deck of 58 Tool Cards.
func DefaultTools() map[Card]int {
	tools := map[Card]int{zeroCard: 2, Wild: 4, Zeroed: 2, Reverse: 3, Alarm: 2, Skip: 3, Bamboozled: 2}
	for n := 1; n <= 5; n++ {
		tools[Number(n)], tools[Number(-n)] = 4, 4
	}
	return tools
}

// DefaultCodes returns the stand-in deck of 18 Code Cards.
func DefaultCodes() []int { return []int{1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9} }

// ParseConfig reads a config of at most 1 MiB from JSON, and checks it as New
// does. Unlike json.Unmarshal, it refuses an unknown or repeated field.
func ParseConfig(json []byte) (Config, error) {
	var cfg Config
	err := strictjson.DecodeConfig(json, &cfg)
	if err != nil {
		return Config{}, err
	}
	_, err = cfg.emptyTable()
	if err != nil {
		return Config{}, err
	}
	return cfg, nil
}

// emptyTable checks cfg and returns a state with its options and no cards.
func (cfg Config) emptyTable() (State, error) {
	err := errs.First(
		turns.CheckConfig(cfg.Players, maxPlayers, cfg.First, cfg.MaxTurns),
		errs.ConfigInRange("rounds", cfg.Rounds, 0, maxRounds),
		errs.ConfigInRange("handSize", cfg.handSize(), 1, maxHand),
		errs.ConfigInRange("rowLength", cfg.rowLength(), 1, maxCodes/2),
	)
	if err != nil {
		return State{}, err
	}
	r, err := cfg.rules()
	if err != nil {
		return State{}, err
	}
	held := cfg.handSize() * cfg.Players
	if r.numbers <= held {
		return State{}, errs.Config("tools", "%d players need more than %d non-zero numbers, and there are %d", cfg.Players, held, r.numbers)
	}
	need := cfg.rowLength() * cfg.Players
	if r.nCodes < need {
		return State{}, errs.Config("codes", "%d players need %d, and there are %d (rowLength is %d)", cfg.Players, need, r.nCodes, cfg.rowLength())
	}
	return State{
		rules:      r,
		players:    uint8(cfg.Players),
		first:      uint8(cfg.First),
		rounds:     uint16(max(cfg.Rounds, 1)),
		limit:      turns.Limit{Max: int32(cfg.MaxTurns)},
		handSize:   uint8(cfg.handSize()),
		rowLength:  uint8(cfg.rowLength()),
		mustMove:   cfg.MustMove,
		keepChoice: cfg.KeepChoice,
	}, nil
}

func (cfg Config) handSize() int { return cmp.Or(cfg.HandSize, maxHand) }

func (cfg Config) rowLength() int { return cmp.Or(cfg.RowLength, defaultRowLength(cfg.Players)) }

func defaultRowLength(players int) int {
	switch {
	case players <= 3:
		return 5
	case players == 4:
		return 4
	}
	return 3
}

// Config returns the game's config. Rounds is at least 1. A deck or a house
// rule is zero if it is the default.
func (s State) Config() Config {
	if s.rules == nil {
		return Config{}
	}
	cfg := Config{
		Players: int(s.players), First: int(s.first), MaxTurns: int(s.limit.Max), Rounds: int(s.rounds),
		MustMove: s.mustMove, KeepChoice: s.keepChoice,
	}
	if s.handSize != maxHand {
		cfg.HandSize = int(s.handSize)
	}
	if int(s.rowLength) != defaultRowLength(cfg.Players) {
		cfg.RowLength = int(s.rowLength)
	}
	if s.rules.copies != defaultRules.copies {
		cfg.Tools = s.rules.tools.Counts()
	}
	if s.rules.codes != defaultRules.codes {
		cfg.Codes = s.rules.listCodes()
	}
	return cfg
}
