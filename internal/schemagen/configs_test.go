package main

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/heistgames/heistgames/catalog"
)

type config = map[string]any

// limits is what a test reads of an option's schema.
type limits struct {
	Title                       string
	Default                     any
	Minimum, Maximum            *int
	MinItems, MaxItems          int
	Items, AdditionalProperties *limits
}

func eachOption(t *testing.T, visit func(t *testing.T, game catalog.Game, name string, option limits)) {
	for _, game := range catalog.Games() {
		file := asJSON[struct {
			Defs map[string]json.RawMessage `json:"$defs"`
		}](json.RawMessage(read(root + "/schemas/" + game.Name() + ".json")))
		options := asJSON[struct{ Properties map[string]limits }](file.Defs[homes[game.Name()].prefix+"Config"]).Properties
		if len(options) < 9 {
			t.Fatalf("%v has %d options", game, len(options))
		}
		for name, option := range options {
			t.Run(game.Name()+"/"+name, func(t *testing.T) { visit(t, game, name, option) })
		}
	}
}

func TestADefaultGivesTheDefaultGame(t *testing.T) {
	eachOption(t, func(t *testing.T, game catalog.Game, name string, option limits) {
		if option.Title == "" {
			t.Error("it has no title")
		}
		if option.Default == nil {
			if !slices.Contains([]string{"$schema", "players", "rowLength", "minutes"}, name) {
				t.Error("it has no default")
			}
			return
		}
		check(t, game.Name()+".json", config{"players": 2, name: option.Default})
		fewest, most := game.Players()
		for players := fewest; players <= most; players++ {
			state, err := game.NewState(must(json.Marshal(config{name: option.Default})), players, 1)
			if err != nil || !state.Equal(must(game.NewState(nil, players, 1))) {
				t.Errorf("with %d players it gives another game; error: %v", players, err)
			}
		}
	})
}

// roomFor has what else a config needs for an option to reach its limits.
var roomFor = map[string]func(game catalog.Game) config{
	"first": func(game catalog.Game) config {
		_, most := game.Players()
		return config{"players": most}
	},
	"rowLength": func(catalog.Game) config { return config{"codes": make([]int, 24)} },
	"codes":     func(catalog.Game) config { return config{"rowLength": 1} },
}

func TestTheSchemaAndTheGameAgreeAtEachLimit(t *testing.T) {
	eachOption(t, func(t *testing.T, game catalog.Game, name string, option limits) {
		try := func(value any, fits bool) {
			cfg := config{"players": 2}
			if room := roomFor[name]; room != nil {
				maps.Copy(cfg, room(game))
			}
			cfg[name] = value
			_, _, byGame := game.ReadConfig(must(json.Marshal(cfg)), 0)
			bySchema := validate(game.Name()+".json", cfg)
			if (byGame == nil) != fits || (bySchema == nil) != fits {
				t.Errorf("%v should fit: %t\nthe game: %v\nthe schema: %v", value, fits, byGame, bySchema)
			}
		}
		tryRange := func(least, most int, value func(n int) any) {
			try(value(least-1), false)
			try(value(least), true)
			try(value(most), true)
			try(value(most+1), false)
		}
		if option.Minimum != nil {
			tryRange(*option.Minimum, *option.Maximum, func(n int) any { return n })
		}
		if count := option.AdditionalProperties; count != nil {
			filler, other := "+1", "wild"
			if name == "cards" {
				filler, other = "move-h", "stop-time"
			}
			tryRange(*count.Minimum, *count.Maximum, func(n int) any {
				if n > 0 {
					return config{filler: n}
				}
				return config{filler: 20, other: n}
			})
		}
		if option.Items == nil {
			return
		}
		list := option.Default.([]any)
		tryRange(option.MinItems, option.MaxItems, func(n int) any { // the default's last item, which is the unlock, and then round it
			return slices.Repeat(list, n+2)[len(list)-1:][:n]
		})
		if option.Items.Minimum != nil {
			tryRange(*option.Items.Minimum, *option.Items.Maximum, func(n int) any {
				if slices.Contains(list, any(float64(n))) {
					return list
				}
				return append([]any{n}, list[1:]...)
			})
		}
	})
}
