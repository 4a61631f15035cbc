package heistbot_test

import (
	"errors"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/heist"
)

func TestExpertAgentPlaysWholeGames(t *testing.T) {
	random := bot.Enter[heist.Event](bot.Random[heist.View]())
	result := must(bot.AgentTournament(t.Context(), heist.New, heist.Config{Players: 2}, bot.TournamentOptions{Seeds: 3}, heistbot.ExpertAgent(), random))
	if result.Wins[0] < 5 {
		t.Errorf("won %d of 6 against a random player", result.Wins[0])
	}
}

// The rival holds +1 +1 and has just missed on 3, so its code is a 7.
// Only a dial left at 2 is out of its reach. By the view alone the code is more
// likely a 3, and 2 is the worst place for the dial.
func TestExpertAgentRemembersAMissedCrack(t *testing.T) {
	one, two, three, back := heist.Number(1), heist.Number(2), heist.Number(3), heist.Number(-1)
	cfg := heist.Config{
		Players: 2, HandSize: 2, RowLength: 1,
		Codes: []int{3, 3, 3, 7, 7}, Tools: map[heist.Card]int{one: 10, two: 1, three: 1, back: 1},
	}
	match := heistgames.NewMatch(must(heist.Arrange(cfg, 1, heist.Position{
		Turn: 1, Dial: 2, Codes: map[int][]int{0: {7}, 1: {7}},
		Hands: map[int][]heist.Card{0: {back, three}}, Discard: []heist.Card{two},
	})))
	must(0, errors.Join(match.Apply(heist.Play(one)), match.Apply(heist.End())))
	agent := heistbot.ExpertAgent()(0)
	for i := range match.Index() + 1 {
		entry, _ := match.Entry(0, i)
		must(0, agent.Observe(entry))
	}
	view, legal, rng := match.State().View(0), match.State().Legal(), dice.New(1)
	remembering, forgetful := map[heist.Action]int{}, map[heist.Action]int{}
	for range 10 { // now and then a thief plays on a whim
		remembering[must(agent.Act(t.Context(), view, legal, &rng))]++
		forgetful[must(heistbot.Expert()(t.Context(), view, legal, &rng))]++
	}
	if remembering[heist.Play(back)] < 8 || forgetful[heist.Play(three)] < 8 {
		t.Errorf("it chose %v, want -1; with no memory the expert chose %v, want +3", remembering, forgetful)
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
