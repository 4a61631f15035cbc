package breakthesafe

import (
	"cmp"
	"slices"
	"sync"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/intern"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const (
	maxPlayers         = 4
	maxMinutes         = 10_000
	maxTurnSeconds     = maxMinutes * 60
	defaultTurnSeconds = 10
)

var defaultMinutes = [maxPlayers + 1]int{2: 15, 3: 22, 4: 30}

// Config chooses a game. The zero value of every field but Players gives the
// default.
type Config struct {
	Players     int `json:"players"`               // 2 to 4
	Minutes     int `json:"minutes,omitempty"`     // up to 10,000; by default 15, 22 or 30 for 2, 3 or 4 agents
	TurnSeconds int `json:"turnSeconds,omitempty"` // what a turn costs, up to 600,000; by default 10

	// RealTime makes turns free. The host runs the clock with [Tick].
	RealTime bool `json:"realTime,omitempty"`
	// ManualDice replaces [Roll] with a [RollOf] for each outcome.
	ManualDice bool `json:"manualDice,omitempty"`
	// Sweep counts range from every space that a patrol steps on.
	Sweep bool `json:"sweep,omitempty"`
	// StopShort lets a walk be shorter than the number rolled.
	StopShort bool `json:"stopShort,omitempty"`

	// AgentDie replaces [DefaultAgentDie]. It has at most 100 faces, among them
	// an unlock and a number.
	AgentDie []Face `json:"agentDie,omitzero"`
	// PatrolDie replaces [DefaultPatrolDie]. It has at most 100 faces from 1 to 20.
	PatrolDie []int `json:"patrolDie,omitzero"`
	// Board replaces [DefaultLayout].
	Board *Layout `json:"board,omitempty"`
}

// ParseConfig reads a config of at most 1 MiB from JSON as people type it, with
// comments, trailing commas and the like, and checks it as New does. Unlike
// json.Unmarshal, it refuses an unknown or repeated field.
func ParseConfig(json []byte) (Config, error) {
	var cfg Config
	err := strictjson.DecodeConfig(json, &cfg)
	if err != nil {
		return Config{}, err
	}
	s, err := cfg.emptyTable()
	if err != nil {
		return Config{}, err
	}
	if cfg.Board != nil {
		cfg.Board = s.rules.board.Layout() // with its rows cleaned
	}
	return cfg, nil
}

// rules holds a game's components. It never changes once built, and games with
// equal components share one, so that their states compare with ==.
type rules struct {
	board     *Board
	reach     *reachTable
	agentDie  dice.Die[Face]
	patrolDie dice.Die[int]
	moves     []Action            // by node: the action that goes there
	walks     []Action            // those of them that can be legal
	rolls     []Action            // every RollOf
	throws    []heistgames.Option // the same, as a dealer is offered them

	compact  [maxPlayers + 1]compactLayout // by the number of players
	outlooks []outlook                     // by node
}

// components is what tells one set of rules from another. No face is zero.
type components struct {
	board               *Board
	agentDie, patrolDie [maxFaces]uint8
}

var rulesInUse intern.Table[components, rules]

var defaultRules = sync.OnceValue(func() *rules {
	return internRules(defaultBoard(), DefaultAgentDie(), DefaultPatrolDie())
})

// internRules returns the rules for a board and for dice that have been checked.
func internRules(b *Board, agentDie []Face, patrolDie []int) *rules {
	key := components{board: b}
	for i, face := range agentDie {
		key.agentDie[i] = uint8(face)
	}
	for i, pips := range patrolDie {
		key.patrolDie[i] = uint8(pips)
	}
	r, _ := rulesInUse.Get(key, func() (*rules, error) { return newRules(b, agentDie, patrolDie), nil })
	return r
}

func newRules(b *Board, agentDie []Face, patrolDie []int) *rules {
	r := &rules{board: b, agentDie: slices.Clone(agentDie), patrolDie: slices.Clone(patrolDie)}
	highest := 0
	for _, face := range distinct(r.agentDie) {
		n, _ := face.Number()
		highest = max(highest, n)
		for _, pips := range distinct(r.patrolDie) {
			roll := RollOf(face, pips)
			r.rolls = append(r.rolls, roll)
			r.throws = append(r.throws, heistgames.Option{Name: roll.String(), Odds: r.odds(Dice{face, pips})})
		}
	}
	r.reach = b.reachUpTo(2 * highest) // the Jet Board doubles a number
	for _, n := range b.nodes {
		walk := Enter(n.place)
		if n.place.isSpace() {
			walk = Move(n.place)
		}
		r.moves = append(r.moves, walk)
		if n.kind.hasDoor() {
			r.walks = append(r.walks, walk)
		}
	}
	r.layOutCompact()
	return r
}

func (cfg Config) rules() (*rules, error) {
	standard := defaultRules()
	if cfg.AgentDie == nil && cfg.PatrolDie == nil && cfg.Board == nil {
		return standard, nil
	}
	if cfg.AgentDie == nil {
		cfg.AgentDie = standard.agentDie
	}
	if cfg.PatrolDie == nil {
		cfg.PatrolDie = standard.patrolDie
	}
	err := checkDice(cfg.AgentDie, cfg.PatrolDie)
	if err != nil {
		return nil, err
	}
	b, err := NewBoard(cfg.Board)
	if err != nil {
		return nil, err
	}
	return internRules(b, cfg.AgentDie, cfg.PatrolDie), nil
}

// emptyTable checks cfg and returns a state with its options and no pieces.
func (cfg Config) emptyTable() (State, error) {
	err := errs.First(
		errs.ConfigInRange("players", cfg.Players, 2, maxPlayers),
		errs.ConfigInRange("minutes", cfg.Minutes, 0, maxMinutes),
		errs.ConfigInRange("turnSeconds", cfg.TurnSeconds, 0, maxTurnSeconds),
	)
	if err != nil {
		return State{}, err
	}
	r, err := cfg.rules()
	if err != nil {
		return State{}, err
	}
	return State{
		rules:       r,
		players:     uint8(cfg.Players),
		minutes:     uint16(cmp.Or(cfg.Minutes, defaultMinutes[cfg.Players])),
		turnSeconds: uint32(cmp.Or(cfg.TurnSeconds, defaultTurnSeconds)),
		realTime:    cfg.RealTime,
		manualDice:  cfg.ManualDice,
		sweep:       cfg.Sweep,
		stopShort:   cfg.StopShort,
	}, nil
}

// Config returns the game's config. Numbers have their defaults filled in;
// the dice and the board are each nil if they are the default.
func (s State) Config() Config {
	cfg := Config{
		Players: int(s.players), Minutes: int(s.minutes), TurnSeconds: int(s.turnSeconds),
		RealTime: s.realTime, ManualDice: s.manualDice, Sweep: s.sweep, StopShort: s.stopShort,
	}
	r, standard := s.rules, defaultRules()
	if r == nil || r == standard {
		return cfg
	}
	if !slices.Equal(r.agentDie, standard.agentDie) {
		cfg.AgentDie = slices.Clone(r.agentDie)
	}
	if !slices.Equal(r.patrolDie, standard.patrolDie) {
		cfg.PatrolDie = slices.Clone(r.patrolDie)
	}
	if r.board != standard.board {
		cfg.Board = r.board.Layout()
	}
	return cfg
}

// Board returns the game's board. The zero State has an empty one.
func (s State) Board() *Board {
	if s.rules == nil {
		return &Board{}
	}
	return s.rules.board
}
