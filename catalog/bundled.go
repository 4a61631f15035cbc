package catalog

import (
	"errors"
	"fmt"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/timebreaker"
)

// Games returns Heist, Time Breaker and Break the Safe, in a new slice.
func Games() []Game { return []Game{must(heistGame()), must(timeBreakerGame()), must(safeGame())} }

func must(g Game, err error) Game {
	if err != nil {
		panic(err) // a fault in this file
	}
	return g
}

func heistGame() (Game, error) {
	return Define(Description[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
		Name: "heist", Title: "Heist", MinPlayers: 2, MaxPlayers: 6,
		Summary: "Play cards to turn the dial, and end your turn with it on your chosen code. " +
			"You draw one card a turn. The first to crack a whole row wins.",
		New: heist.New, ParseConfig: heist.ParseConfig, Actions: heist.Actions, Deal: heist.Deal,
		Progress: heist.State.Progress, AppendLegalIDs: (*heist.State).AppendLegalIDs,
		NewBelief: func() heistgames.Belief[heist.State, heist.Action, heist.Event, heist.View] {
			return new(heist.Belief)
		},
		Bots: map[string]bot.Entrant[heist.Action, heist.Event, heist.View]{
			"new":    bot.Enter[heist.Event](heistbot.New()),
			"expert": heistbot.ExpertAgent(),
		},
		Terms:  addTerms(map[string]Term{}, heist.Number(-9)),
		Timing: heistTiming,
	})
}

func timeBreakerGame() (Game, error) {
	return Define(Description[timebreaker.Config, timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
		Name: "timebreaker", Title: "Time Breaker", MinPlayers: 2, MaxPlayers: 5,
		Summary: "Reach the cube, arrest it, and bring it to the TRA. " +
			"Each turn follow an arrow, take the wormhole or play a card. Steps wrap at the edges.",
		New: timebreaker.New, ParseConfig: timebreaker.ParseConfig, Actions: timebreaker.Actions, Deal: timebreaker.Deal,
		Progress: timebreaker.State.Progress, AppendLegalIDs: (*timebreaker.State).AppendLegalIDs,
		NewBelief: func() heistgames.Belief[timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View] {
			return new(timebreaker.Belief)
		},
		Bots: map[string]bot.Entrant[timebreaker.Action, timebreaker.Event, timebreaker.View]{
			"new":    bot.Enter[timebreaker.Event](timebot.New()),
			"expert": timebot.ExpertAgent(),
		},
		Terms:  addTerms(map[string]Term{}, timebreaker.Jump(timebreaker.TRA)),
		Timing: timeBreakerTiming,
	})
}

func safeGame() (Game, error) {
	terms := map[string]Term{}
	addTerms(terms, breakthesafe.GasMask)
	addTerms(terms, breakthesafe.PoisonGas)
	addTerms(terms, breakthesafe.SecretKey)
	addTerms(terms, breakthesafe.RankRecruit)
	return Define(Description[breakthesafe.Config, breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]{
		Name: "breakthesafe", Title: "Break the Safe", MinPlayers: 2, MaxPlayers: 4, Cooperative: true,
		Summary: "Find four keys as a team and get everyone back to the start room before time is up. " +
			"In a secret room: flip its trap, disarm it, reveal its secret. Keep out of the patrols' range.",
		New: breakthesafe.New, ParseConfig: breakthesafe.ParseConfig, Actions: breakthesafe.Actions, Deal: breakthesafe.Deal,
		Progress: breakthesafe.State.Progress, AppendLegalIDs: (*breakthesafe.State).AppendLegalIDs,
		NewBelief: func() heistgames.Belief[breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View] {
			return new(breakthesafe.Belief)
		},
		Bots: map[string]bot.Entrant[breakthesafe.Action, breakthesafe.Event, breakthesafe.View]{
			"new":    bot.Enter[breakthesafe.Event](safebot.New()),
			"expert": safebot.ExpertAgent(),
		},
		Terms:  terms,
		Timing: safeTiming,
		ClockAction: func(_ breakthesafe.State, elapsed time.Duration) (breakthesafe.Action, bool) {
			return breakthesafe.Tick(elapsed), true // a state on the turn clock refuses it
		},
	})
}

// onTurnClock returns a real-time Break the Safe in which each turn from now on
// costs the config's turnSeconds. Other games have no such clock.
func onTurnClock[S any](s S) (S, error) {
	safe, ok := any(s).(breakthesafe.State)
	if !ok {
		return s, errs.Wrap(errs.ErrInvalidConfig, errors.New("a game in real time has no chances, since they depend on how fast its players are"))
	}
	snapshot := safe.Snapshot()
	snapshot.Config.RealTime = false
	safe, err := breakthesafe.Restore(snapshot)
	return any(safe).(S), err
}

// reviewBudget returns about how many choices a review lets its bot make, to
// weigh one decision. Heist's bot is much the quickest.
func reviewBudget(s any) int {
	if _, ok := s.(heist.State); ok {
		return 30_000
	}
	return 5000
}

// piece is a card, tool or tile.
type piece interface {
	~uint8
	fmt.Stringer
	Title() string
	Help() string
}

// addTerms adds all the pieces of a kind.
func addTerms[P piece](terms map[string]Term, first P) map[string]Term {
	for p := first; p.Title() != ""; p++ {
		terms[p.String()] = Term{Title: p.Title(), Help: p.Help()}
	}
	return terms
}

// gameWithFields names the bundled games whose config has all the fields of
// this one. It returns "" if the game that was meant has them too.
func gameWithFields(config []byte, meant string) string {
	fits := map[string]bool{
		"heist":        strictjson.DecodeConfig(config, new(heist.Config)) == nil,
		"timebreaker":  strictjson.DecodeConfig(config, new(timebreaker.Config)) == nil,
		"breakthesafe": strictjson.DecodeConfig(config, new(breakthesafe.Config)) == nil,
	}
	if meantFits, isBundled := fits[meant]; meantFits || !isBundled {
		return ""
	}
	var titles []string
	for _, g := range Games() {
		if fits[g.name] {
			titles = append(titles, g.title)
		}
	}
	return either(titles)
}
