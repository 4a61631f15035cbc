package heist

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/cards"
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
	if err := strictjson.DecodeConfig(json, &cfg); err != nil {
		return Config{}, err
	}
	if _, err := cfg.emptyTable(); err != nil {
		return Config{}, err
	}
	return cfg, nil
}

// rules holds a game's components. It never changes once built.
type rules struct {
	tools   cards.Deck[Card]
	numbers int             // how many tools are non-zero numbers
	codes   [dialSize]uint8 // how many there are of each value
	nCodes  int
}

var defaultRules, _ = newRules(DefaultTools(), DefaultCodes())

func newRules(tools map[Card]int, codes []int) (*rules, error) {
	deck, err := cards.NewDeck("tools", tools, &cardNames)
	if err != nil {
		return nil, err
	}
	r := &rules{tools: deck, nCodes: len(codes)}
	for _, card := range deck.Cards() {
		if card.turnsDial() {
			r.numbers++
		}
	}
	if len(codes) > maxCodes {
		return nil, errs.Config("codes", "there are %d, and room for %d", len(codes), maxCodes)
	}
	for _, value := range codes {
		if err := errs.ConfigInRange("codes", value, 0, dialSize-1); err != nil {
			return nil, err
		}
		r.codes[value]++
	}
	return r, nil
}

func (cfg Config) rules() (*rules, error) {
	if cfg.Tools == nil && cfg.Codes == nil {
		return defaultRules, nil
	}
	if cfg.Tools == nil {
		cfg.Tools = DefaultTools()
	}
	if cfg.Codes == nil {
		cfg.Codes = DefaultCodes()
	}
	r, err := newRules(cfg.Tools, cfg.Codes)
	if err == nil && *r == *defaultRules {
		r = defaultRules
	}
	return r, err
}

// emptyTable checks cfg and returns a state with its options and no cards.
func (cfg Config) emptyTable() (State, error) {
	if err := errs.First(
		turns.CheckConfig(cfg.Players, maxPlayers, cfg.First, cfg.MaxTurns),
		errs.ConfigInRange("rounds", cfg.Rounds, 0, maxRounds),
	); err != nil {
		return State{}, err
	}
	r, err := cfg.rules()
	if err != nil {
		return State{}, err
	}
	if held := maxHand * cfg.Players; r.numbers <= held {
		return State{}, errs.Config("tools", "%d players need more than %d non-zero numbers, and there are %d", cfg.Players, held, r.numbers)
	}
	if need := rowSize(cfg.Players) * cfg.Players; r.nCodes < need {
		return State{}, errs.Config("codes", "%d players need %d, and there are %d", cfg.Players, need, r.nCodes)
	}
	return State{
		rules:   r,
		players: uint8(cfg.Players),
		first:   uint8(cfg.First),
		rounds:  uint16(max(cfg.Rounds, 1)),
		limit:   turns.Limit{Max: int32(cfg.MaxTurns)},
	}, nil
}

func rowSize(players int) int {
	switch {
	case players <= 3:
		return 5
	case players == 4:
		return 4
	}
	return 3
}

// Config returns the game's config. Numbers have their defaults filled in;
// a deck is nil if it is the default.
func (s State) Config() Config {
	if s.rules == nil {
		return Config{}
	}
	cfg := Config{Players: int(s.players), First: int(s.first), MaxTurns: int(s.limit.Max), Rounds: int(s.rounds)}
	if s.rules != defaultRules && s.rules.tools != defaultRules.tools {
		cfg.Tools = s.rules.tools.Counts()
	}
	if s.rules.codes != defaultRules.codes {
		cfg.Codes = s.rules.listCodes()
	}
	return cfg
}

func (r *rules) listCodes() []int {
	var list []int
	for value, n := range r.codes {
		list = append(list, slices.Repeat([]int{value}, int(n))...)
	}
	return list
}
