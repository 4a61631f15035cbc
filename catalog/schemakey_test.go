package catalog_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/heist"
)

func TestAConfigMayNameItsSchema(t *testing.T) {
	const named = `"$schema": "https://games.example/heist.json#"`
	outside := must(catalog.Define(heistDescription{Name: "mine", MinPlayers: 2, MaxPlayers: 6, New: heist.New}))
	for _, g := range append(catalog.Games(), outside) {
		for _, form := range []string{`{%s, "players": 3}`, "{\"players\": 3, // ours\n%s,}", `{%s}`} {
			file := fmt.Appendf(nil, form, named)
			config, _, err := g.ReadConfig(file, 3)
			if err != nil || string(config) != `{"players":3}` {
				t.Errorf("%v reads %s as %s, %v", g, file, config, err)
			}
		}
		for _, file := range []string{`{"$schema": 1}`, `{"schema": "a"}`, `{"board": {"$schema": "a"}}`} {
			if _, _, err := g.ReadConfig([]byte(file), 3); err == nil || !strings.Contains(err.Error(), "unknown field") {
				t.Errorf("%v: %s gives %v", g, file, err)
			}
		}
		save := string(must(must(g.NewState(nil, 3, 1)).MarshalJSON()))
		if _, err := g.Load([]byte(strings.Replace(save, `"config":{`, `"config":{`+named+",", 1))); err != nil {
			t.Errorf("%v refuses a save with such a config: %v", g, err)
		}
	}
}
