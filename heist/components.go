package heist

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/intern"
)

// components is the make-up of a game's two decks.
type components struct {
	copies cards.Copies    // how many there are of each tool
	codes  [dialSize]uint8 // how many there are of each value
}

// rules holds the components and what follows from them. It never changes once
// built, and equal components share one, so that their states compare with ==.
type rules struct {
	components
	tools   cards.Deck[Card]
	numbers int // how many tools are non-zero numbers
	nCodes  int

	runStarts [maxPlayers + 1][cards.Limit]uint8 // by the number of players: the id that starts each run of Actions
	compact   [maxPlayers + 1]compactLayout      // likewise
}

var (
	sharedRules     intern.Table[components, rules]
	defaultRules, _ = rulesOf(DefaultTools(), DefaultCodes())
)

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
	return rulesOf(cfg.Tools, cfg.Codes)
}

func rulesOf(tools map[Card]int, codes []int) (*rules, error) {
	copies, err := cards.Count("tools", tools, &cardNames)
	if err != nil {
		return nil, err
	}
	if len(codes) > maxCodes {
		return nil, errs.Config("codes", "there are %d, and room for %d", len(codes), maxCodes)
	}
	c := components{copies: copies}
	for _, value := range codes {
		err := errs.ConfigInRange("codes", value, 0, dialSize-1)
		if err != nil {
			return nil, err
		}
		c.codes[value]++
	}
	return sharedRules.Get(c, c.build)
}

func (c components) build() (*rules, error) {
	r := &rules{components: c, tools: cards.NewDeck[Card](c.copies), nCodes: len(c.listCodes())}
	for _, card := range r.tools.Cards() {
		if card.turnsDial() {
			r.numbers++
		}
	}
	r.findRuns()
	r.layOutCompact()
	return r, nil
}

func (c *components) listCodes() []int {
	var list []int
	for value, n := range c.codes {
		list = append(list, slices.Repeat([]int{value}, int(n))...)
	}
	return list
}
