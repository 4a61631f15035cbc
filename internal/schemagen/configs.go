package main

import (
	"encoding/json"
	"log"
	"maps"
	"slices"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/turns"
	"github.com/heistgames/heistgames/timebreaker"
)

// option is what a config's type does not say about a field. The tests hold
// each default and limit to what the game accepts.
type option struct {
	title       string
	standard    any    // nil for a switch, or where the default depends on the players
	values      [2]int // the range of a number, or of the numbers in a list or a deck
	length      [2]int // of a list
	uniqueItems bool
}

// options has the fields of all the games' configs. In a number's range, 0 gives the default.
var options = map[string]option{
	"players":  {title: "Players"},
	"first":    {title: "The seat that starts", standard: 0},
	"maxTurns": {title: "Limit on turns", standard: 0, values: [2]int{0, turns.MaxLimit}},

	"rounds":     {title: "Rounds, played for points", standard: 1, values: [2]int{0, 1000}},
	"handSize":   {title: "Cards in a hand", standard: 5, values: [2]int{0, 5}},
	"rowLength":  {title: "Codes in a row", values: [2]int{0, 12}},
	"mustMove":   {title: "Numbers that cancel out crack nothing"},
	"keepChoice": {title: "A row keeps its aim when it is passed"},
	"tools":      {title: "The Tool Cards", standard: heist.DefaultTools(), values: [2]int{0, cards.Capacity}},
	"codes":      {title: "The Code Cards", standard: heist.DefaultCodes(), values: [2]int{0, 9}, length: [2]int{2, 24}},

	"autoArrest":      {title: "Arrest without being asked"},
	"strictAdjacency": {title: "Only touching tiles are next to each other"},
	"lateDump":        {title: "Dumping is allowed after the action too"},
	"cards":           {title: "The deck", standard: timebreaker.DefaultCards(), values: [2]int{0, cards.Capacity}},
	"labels":          {title: "The gates' names", standard: timebreaker.DefaultLabels(), length: [2]int{24, 24}},
	"green": {
		title: "The green arrows", standard: timebreaker.DefaultGreen(), values: [2]int{1, 24}, length: [2]int{24, 24}, uniqueItems: true,
	},

	"minutes":     {title: "Minutes on the clock", values: [2]int{0, 10_000}},
	"turnSeconds": {title: "Seconds a turn costs, if not in real time", standard: 10, values: [2]int{0, 600_000}},
	"realTime":    {title: "The clock runs in real time"},
	"manualDice":  {title: "Players throw real dice"},
	"sweep":       {title: "Patrols catch at every step"},
	"stopShort":   {title: "Agents may stop short of their roll"},
	"agentDie":    {title: "The agent die", standard: breakthesafe.DefaultAgentDie(), length: [2]int{2, 100}},
	"patrolDie":   {title: "The patrol die", standard: breakthesafe.DefaultPatrolDie(), values: [2]int{1, 20}, length: [2]int{1, 100}},
	"board":       {title: "The board", standard: breakthesafe.DefaultLayout()},
}

// annotateConfig gives each field of a config its title, default and range.
func (g *generator) annotateConfig(game catalog.Game) {
	config := g.edit(game.Name() + ".Config")
	config.Description = "The options of a game of " + game.Title() + ". Any but `players` has its default if it is left out or 0."
	fewest, most := game.Players()
	for _, property := range config.Properties {
		s, o := property.value.(*schema), options[property.name]
		if o.title == "" {
			log.Fatalf("the option %q needs a title", property.name)
		}
		s.Title, s.Default, s.UniqueItems = o.title, o.standard, o.uniqueItems
		s.holding(o.length[0], o.length[1])
		switch count, isDeck := s.AdditionalProperties.(*schema); {
		case property.name == "players":
			s.within(fewest, most)
		case property.name == "first":
			s.within(0, most-1)
		case s.Type == "boolean":
			s.Default = false
		case s.Type == "integer":
			s.within(o.values[0], o.values[1])
		case isDeck:
			count.within(o.values[0], o.values[1])
		case s.Items != nil && s.Items.Type == "integer":
			s.Items.within(o.values[0], o.values[1])
		}
	}
	address := &schema{Title: "Schema", Description: "Where an editor finds this schema. The game passes over it.", Type: "string"}
	config.Properties = append(config.Properties, member{"$schema", address})
}

// filledIn is a config as a view has it, where some numbers are never left out.
func (g *generator) filledIn(game catalog.Game) *schema {
	config := g.named(game.Name() + ".Config")
	fewest, _ := game.Players()
	written := asJSON[map[string]any](json.RawMessage(must(game.New(nil, fewest, 0)).Config()))
	var numbers members
	for _, name := range slices.Sorted(maps.Keys(written)) {
		numbers = append(numbers, member{name, &schema{Type: "integer"}})
	}
	return narrowed(config, "The game's config. An option that is left out has its default.", numbers...)
}

// plainOptions returns the numbers and switches of a config, for the page.
func (g *generator) plainOptions(game catalog.Game) (plain members) {
	for _, property := range g.edit(game.Name() + ".Config").Properties {
		s := *property.value.(*schema)
		if s.Type == "integer" || s.Type == "boolean" {
			s.Description = ""
			plain = append(plain, member{property.name, s})
		}
	}
	return plain
}
