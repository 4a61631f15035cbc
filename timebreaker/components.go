package timebreaker

import (
	"fmt"

	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/intern"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// components is the make-up of a game's deck and gates.
type components struct {
	copies     cards.Copies
	green, red [tileCount]uint8
	labels     [gateCount]string
}

// rules holds the components and what follows from them. It never changes once
// built, and equal components share one, so that their states compare with ==.
type rules struct {
	components
	deck      cards.Deck[Card]
	stopTimes uint8

	playable             cards.Hand // one copy of each card but Stop Time
	jumps, moves, others cards.Hand // the same, by sort

	runStarts [maxPlayers - minPlayers + 1]runStarts // by the number of players
	compact   [maxPlayers + 1]compactLayout          // likewise
}

var (
	sharedRules     intern.Table[components, rules]
	defaultRules, _ = Config{}.findRules()
)

func (cfg Config) rules() (*rules, error) {
	if cfg.Cards == nil && cfg.Labels == nil && cfg.Green == nil {
		return defaultRules, nil
	}
	return cfg.findRules()
}

func (cfg Config) findRules() (*rules, error) {
	if cfg.Cards == nil {
		cfg.Cards = DefaultCards()
	}
	copies, err := cards.Count("cards", cfg.Cards, &cardNames)
	switch {
	case err != nil:
		return nil, err
	case cfg.Labels != nil && len(cfg.Labels) != gateCount:
		return nil, errs.Config("labels", "there are %d; want one for each of the %d gates", len(cfg.Labels), gateCount)
	case cfg.Green != nil && len(cfg.Green) != gateCount:
		return nil, errs.Config("green", "there are %d arrows; want one for each of the %d gates", len(cfg.Green), gateCount)
	}
	c := components{copies: copies}
	for gate := 1; gate <= gateCount; gate++ {
		to := cfg.GreenArrow(gate)
		if !allGates.hasNamed(to) {
			return nil, errs.Config("green", "gate %d leads to %d, which is not a gate from 1 to %d", gate, to, gateCount)
		}
		if c.red[to] != 0 {
			return nil, errs.Config("green", "gates %d and %d both lead to %d", c.red[to], gate, to)
		}
		c.green[gate], c.red[to] = uint8(to), uint8(gate)
		c.labels[gate-1] = cfg.Label(gate)
	}
	return sharedRules.Get(c, c.build)
}

func (c components) build() (*rules, error) {
	for i, label := range c.labels {
		err := notation.CheckLabel(label)
		if err != nil {
			return nil, errs.Config(fmt.Sprintf("labels[%d]", i), "%v", err)
		}
	}
	r := &rules{components: c, deck: cards.NewDeck[Card](c.copies)}
	for _, card := range r.deck.Cards() {
		one := r.deck.Add(0, card)
		switch {
		case card.isJump():
			r.jumps |= one
		case card.isMove():
			r.moves |= one
		case card == StopTime:
			r.stopTimes++
		default:
			r.others |= one
		}
	}
	r.playable = r.jumps | r.moves | r.others
	r.findRuns()
	r.layOutCompact()
	return r, nil
}
