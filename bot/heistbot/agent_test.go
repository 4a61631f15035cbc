package heistbot_test

import (
	"errors"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/heist"
)

func TestExpertAgentPlaysWholeGames(t *testing.T) {
	random := bot.Enter[heist.Event](bot.Random[heist.View]())
	result := must(bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2}, bot.TournamentOptions{Seeds: 3}, heistbot.ExpertAgent(), random))
	if result.Wins[0] < 5 {
		t.Errorf("won %d of 6 against a random player", result.Wins[0])
	}
}

func TestExpertAgentRefusesAViewThatItHasNotObserved(t *testing.T) {
	seen, other := must(heist.New(heist.Config{Players: 2}, 1)), must(heist.New(heist.Config{Players: 2}, 2))
	agent := heistbot.ExpertAgent()(0)
	if _, err := agent.Act(t.Context(), seen.View(0), seen.Legal(), nil); err == nil {
		t.Error("it acted before its first entry")
	}
	if err := agent.Observe(heistgames.Entry[heist.Action, heist.Event, heist.View]{View: seen.View(0), Legal: seen.Legal()}); err != nil {
		t.Fatal(err)
	}
	if _, err := agent.Act(t.Context(), seen.View(0), seen.Legal(), nil); err != nil {
		t.Errorf("the view that it observed gave %v", err)
	}
	if _, err := agent.Act(t.Context(), other.View(0), other.Legal(), nil); !errors.Is(err, heist.ErrInvalidState) {
		t.Errorf("another game's view gave %v", err)
	}
}

func TestTheGuideBeatsAnUnguidedSearch(t *testing.T) {
	opts := bot.SearchOptions{Simulations: 8}
	result := must(bot.Tournament(t.Context(), heist.New, heist.Config{Players: 2}, bot.TournamentOptions{Seeds: 15},
		bot.GuidedSearch(opts, heistbot.Guide()), bot.Search[heist.View](opts)))
	if result.Wins[0] < 2*result.Wins[1] {
		t.Errorf("won %d games, and lost %d", result.Wins[0], result.Wins[1])
	}
}
