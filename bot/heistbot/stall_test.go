package heistbot_test

import (
	"testing"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/internal/oracle"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/suite"
)

func TestNewFinishesWithOnesAlone(t *testing.T) {
	cfg := must(heist.ParseConfig([]byte(`{"players":2,"tools":{"+1":10,"-1":10}}`)))
	result := must(bot.Tournament(t.Context(), heist.New, cfg, bot.TournamentOptions{Seeds: 200, MaxActions: 5000}, heistbot.New()))
	if result.Unfinished > 0 {
		t.Errorf("%d of 200 games never ended", result.Unfinished)
	}
}

func TestBothFinishAsOftenAsRandomPlayers(t *testing.T) {
	for i, config := range []string{
		`{"players":2,"tools":{"+1":10,"-1":10}}`,
		`{"players":2,"tools":{"+1":12,"zeroed":1}}`,
		`{"players":2,"tools":{"+2":12,"wild":1}}`,
		`{"players":2,"tools":{"+5":12,"-3":1,"alarm":12},"keepChoice":true}`,
		`{"players":2,"tools":{"+3":6,"-3":6},"mustMove":true,"handSize":3,"rowLength":2}`,
		`{"players":5,"tools":{"+1":30}}`,
		`{"players":3,"tools":{"+1":16,"bamboozled":1},"rounds":2}`,
	} {
		for name, seeds := range map[string]int{"New": 10, "Expert": 1} {
			if name == "Expert" && i > 1 && !suite.Thorough() {
				continue
			}
			opts := bot.TournamentOptions{Seeds: seeds, MaxActions: 3000}
			if err := oracle.FinishesAsOften(heist.New, must(heist.ParseConfig([]byte(config))), players[name], opts); err != nil {
				t.Errorf("%s with %s: %v", name, config, err)
			}
		}
	}
}
