package timebreaker

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	maxPlayers = 5
	dealSize   = 3
)

// Config chooses a game. The zero value of every field but Players gives the
// default.
type Config struct {
	Players  int `json:"players"`            // 2 to 5
	First    int `json:"first,omitempty"`    // the seat that starts
	MaxTurns int `json:"maxTurns,omitempty"` // after this many turns nobody wins; 0 is no limit

	// AutoArrest gives custody to every pawn that is with the cube, at once.
	AutoArrest bool `json:"autoArrest,omitempty"`
	// StrictAdjacency makes Near Yet Far and Shut and Run count only the open
	// cells that touch, without wrapping or skipping.
	StrictAdjacency bool `json:"strictAdjacency,omitempty"`
	// LateDump lets a seat that has not dumped this turn do so after its action.
	LateDump bool `json:"lateDump,omitempty"`

	// Cards replaces [DefaultCards] whole. It has at most 64 cards, and at
	// least 3 for each seat that are not Stop Times.
	Cards map[Card]int `json:"cards,omitzero"`
	// Labels replaces [DefaultLabels]. It names gates 1 to 24, each in at most 200 bytes.
	Labels []string `json:"labels,omitzero"`
	// Green replaces [DefaultGreen]. It says where the green arrows of gates 1
	// to 24 lead, each gate once. The red arrows are its inverse.
	Green []int `json:"green,omitzero"`
}

// DefaultCards returns the stand-in deck of 56 cards.
func DefaultCards() map[Card]int {
	deck := map[Card]int{MoveH: 4, MoveV: 4, MoveAny: 4, CrashAGate: 3, OnTheMove: 3, ShutAndRun: 2, StopTime: 3}
	for tile := range tileCount {
		deck[Jump(tile)] = 1
	}
	for card := ReturnToHQ; card <= QuantumLeap; card++ {
		deck[card] = 1
	}
	return deck
}

// DefaultLabels returns the stand-in names of gates 1 to 24.
func DefaultLabels() []string { return slices.Clone(defaultLabels[:]) }

// DefaultGreen returns where gates 1 to 24 lead: each to the next, and 24 to 1.
func DefaultGreen() []int { return listTiles(defaultRules.green[1:]) }

var defaultLabels = [gateCount]string{
	"First Life", "Dinosaurs", "Taming Fire", "Cave Paintings", "First Harvest", "The Wheel",
	"Great Pyramid", "First Olympics", "Silk Road", "Vesuvius", "Viking Voyages", "Magna Carta",
	"Printing Press", "Mona Lisa", "Telescope", "Steam Engine", "Hot-Air Balloon", "Railways",
	"Telephone", "First Flight", "Penicillin", "Everest", "Moon Landing", "The Web",
}

// Label returns the name of a tile, or "" if there is no such tile. It is the
// user's text: escape it for a page or a terminal.
func (cfg Config) Label(tile int) string {
	switch {
	case tile == TRA:
		return "TRA"
	case !allGates.hasNamed(tile):
		return ""
	case len(cfg.Labels) == gateCount:
		return cfg.Labels[tile-1]
	}
	return defaultLabels[tile-1]
}

// GreenArrow returns the gate to which a gate's green arrow leads, crashed or
// not. It returns 0 for anything but a gate.
func (cfg Config) GreenArrow(gate int) int {
	switch {
	case !allGates.hasNamed(gate):
		return 0
	case len(cfg.Green) == gateCount:
		return cfg.Green[gate-1]
	}
	return gate%gateCount + 1
}

// RedArrow is the inverse of [Config.GreenArrow].
func (cfg Config) RedArrow(gate int) int {
	for from := 1; from <= gateCount; from++ {
		if cfg.GreenArrow(from) == gate {
			return from
		}
	}
	return 0
}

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
	err := turns.CheckConfig(cfg.Players, maxPlayers, cfg.First, cfg.MaxTurns)
	if err != nil {
		return State{}, err
	}
	r, err := cfg.rules()
	if err != nil {
		return State{}, err
	}
	have, need := len(r.deck.Cards())-int(r.stopTimes), dealSize*cfg.Players
	if have < need {
		return State{}, errs.Config("cards", "%d players need %d cards that are not Stop Times, and there are %d", cfg.Players, need, have)
	}
	return State{
		rules:      r,
		players:    uint8(cfg.Players),
		first:      uint8(cfg.First),
		limit:      turns.Limit{Max: int32(cfg.MaxTurns)},
		autoArrest: cfg.AutoArrest,
		grid:       grid{strict: cfg.StrictAdjacency},
		lateDump:   cfg.LateDump,
	}, nil
}

// Config returns the game's config. The cards, labels and arrows are each nil
// if they are the default.
func (s State) Config() Config {
	cfg := Config{
		Players: int(s.players), First: int(s.first), MaxTurns: int(s.limit.Max),
		AutoArrest: s.autoArrest, StrictAdjacency: s.grid.strict, LateDump: s.lateDump,
	}
	if s.rules == nil || s.rules == defaultRules {
		return cfg
	}
	if s.rules.copies != defaultRules.copies {
		cfg.Cards = s.rules.deck.Counts()
	}
	if s.rules.labels != defaultRules.labels {
		cfg.Labels = slices.Clone(s.rules.labels[:])
	}
	if s.rules.green != defaultRules.green {
		cfg.Green = listTiles(s.rules.green[1:])
	}
	return cfg
}

func listTiles(tiles []uint8) []int {
	list := make([]int, len(tiles))
	for i, tile := range tiles {
		list[i] = int(tile)
	}
	return list
}
