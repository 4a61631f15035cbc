package timebot_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/dice"
	tb "github.com/heistgames/heistgames/timebreaker"
)

func TestExpertAgentPlaysWholeGames(t *testing.T) {
	random := bot.Enter[tb.Event](bot.Random[tb.View]())
	result := must(bot.AgentTournament(t.Context(), tb.New, tb.Config{Players: 2}, bot.TournamentOptions{Seeds: 3}, timebot.ExpertAgent(), random))
	if result.Wins[0] < 5 {
		t.Errorf("won %d of 6 against a random player", result.Wins[0])
	}
}

// Both seats have custody, so Return to HQ wins for either. By the view alone a
// wormhole most likely turns one up. But the pile has just been made of Tag
// Alongs, so the rival holds them all, and seat 0 must tow the cube away.
func TestExpertAgentRemembersAReshuffle(t *testing.T) {
	tag, home := []tb.Card{tb.TagAlong}, slices.Repeat([]tb.Card{tb.ReturnToHQ}, 12)
	cfg := tb.Config{Players: 2, Cards: map[tb.Card]int{tb.TagAlong: 3, tb.ReturnToHQ: 12}}
	match := heistgames.NewMatch(must(tb.Arrange(cfg, 1, tb.Position{
		Turn: 1, Breaker: 7, Custody: map[int]bool{0: true, 1: true},
		Hands: map[int][]tb.Card{0: tag, 1: slices.Concat(tag, home)}, Discard: tag,
	})))
	must(0, match.Apply(must(tb.ParseAction("play tag-along 0"))))
	agent := timebot.ExpertAgent()(0)
	for i := range match.Index() + 1 {
		entry, _ := match.Entry(0, i)
		must(0, agent.Observe(entry))
	}
	view, legal := match.State().View(0), match.State().Legal()
	for seed := range uint64(3) {
		rng := dice.New(seed)
		if got := must(agent.Act(t.Context(), view, legal, &rng)); got != tb.Follow() {
			t.Errorf("seed %d: it chose %v, want follow", seed, got)
		}
		if got := must(timebot.Expert()(t.Context(), view, legal, &rng)); got != tb.Wormhole() {
			t.Errorf("seed %d: with no memory the expert chose %v, want wormhole", seed, got)
		}
	}
}

func TestExpertAgentRefusesAViewThatItHasNotObserved(t *testing.T) {
	seen, other := must(tb.New(tb.Config{Players: 2}, 1)), must(tb.New(tb.Config{Players: 2}, 2))
	agent := timebot.ExpertAgent()(0)
	if _, err := agent.Act(t.Context(), seen.View(0), seen.Legal(), nil); err == nil {
		t.Error("it acted before its first entry")
	}
	if err := agent.Observe(heistgames.Entry[tb.Action, tb.Event, tb.View]{View: seen.View(0), Legal: seen.Legal()}); err != nil {
		t.Fatal(err)
	}
	if _, err := agent.Act(t.Context(), seen.View(0), seen.Legal(), nil); err != nil {
		t.Errorf("the view that it observed gave %v", err)
	}
	if _, err := agent.Act(t.Context(), other.View(0), other.Legal(), nil); !errors.Is(err, tb.ErrInvalidState) {
		t.Errorf("another game's view gave %v", err)
	}
}

func TestTheGuideBeatsAnUnguidedSearch(t *testing.T) {
	opts := bot.SearchOptions{Simulations: 8}
	result := must(bot.Tournament(t.Context(), tb.New, tb.Config{Players: 2}, bot.TournamentOptions{Seeds: 15},
		bot.GuidedSearch(opts, timebot.Guide()), bot.Search[tb.View](opts)))
	if result.Wins[0] < 2*result.Wins[1] {
		t.Errorf("won %d games, and lost %d", result.Wins[0], result.Wins[1])
	}
}
