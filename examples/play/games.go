package main

import (
	"fmt"
	"io"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/heistbot"
	"github.com/heistgames/heistgames/bot/safebot"
	"github.com/heistgames/heistgames/bot/timebot"
	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// game is all that differs between the games.
type game[C any, S heistgames.State[S, A, E, V], A comparable, E heistgames.Event[E], V heistgames.View[S]] struct {
	rules       string
	parseConfig func([]byte) (C, error)
	parseState  func([]byte) (S, error)
	parseAction func(string) (A, error)
	newGame     func(C, uint64) (S, error)
	players     func(*C) *int
	bot         bot.Bot[V, A]

	routine func(E) bool                     // whether to leave an event out of the log
	note    func(S, A) string                // what to say beside an action in the menu; may be nil
	tick    func(S, time.Duration) (A, bool) // the action for time spent thinking; may be nil
}

var games = map[string]interface {
	play(options, io.Reader, io.Writer) error
}{
	"heist": game[heist.Config, heist.State, heist.Action, heist.Event, heist.View]{
		rules: "Play cards to turn the dial, and end your turn with it on your chosen code, shown in [ ].\n" +
			"You draw one card a turn. The first to crack a whole row wins. Slots count from 0.",
		parseConfig: heist.ParseConfig, parseState: heist.ParseState, parseAction: heist.ParseAction,
		newGame: heist.New, bot: heistbot.New(),
		players: func(cfg *heist.Config) *int { return &cfg.Players },
		routine: func(e heist.Event) bool { return e.Kind == heist.EventAsked || e.Kind == heist.EventTurnEnded },
	},
	"timebreaker": game[timebreaker.Config, timebreaker.State, timebreaker.Action, timebreaker.Event, timebreaker.View]{
		rules: "Reach the cube (*), arrest it, and bring it to the TRA. Your pawn is @0.\n" +
			"Each turn follow an arrow, take the wormhole or play a card. Steps wrap at the edges.",
		parseConfig: timebreaker.ParseConfig, parseState: timebreaker.ParseState, parseAction: timebreaker.ParseAction,
		newGame: timebreaker.New, bot: timebot.New(),
		players: func(cfg *timebreaker.Config) *int { return &cfg.Players },
		routine: func(e timebreaker.Event) bool {
			return e.Kind == timebreaker.EventAsked || e.Kind == timebreaker.EventPassed ||
				e.Kind == timebreaker.EventWorked || e.Kind == timebreaker.EventTurnEnded
		},
		note: func(s timebreaker.State, a timebreaker.Action) string {
			if tile, ok := s.Destination(a); ok {
				return fmt.Sprintf(" (to %d)", tile)
			}
			return ""
		},
	},
	"breakthesafe": game[breakthesafe.Config, breakthesafe.State, breakthesafe.Action, breakthesafe.Event, breakthesafe.View]{
		rules: "Find four keys as a team and get everyone back to the start room before time is up.\n" +
			"In a secret room: flip its trap, disarm it, reveal its secret. Keep out of range (*).",
		parseConfig: breakthesafe.ParseConfig, parseState: breakthesafe.ParseState, parseAction: breakthesafe.ParseAction,
		newGame: breakthesafe.New, bot: safebot.New(),
		players: func(cfg *breakthesafe.Config) *int { return &cfg.Players },
		routine: func(e breakthesafe.Event) bool {
			return e.Kind == breakthesafe.EventAsked || e.Kind == breakthesafe.EventTurnEnded ||
				e.Kind == breakthesafe.EventClockRan || e.Kind == breakthesafe.EventBeeped && e.RemainingMs%60_000 != 0
		},
		note: func(s breakthesafe.State, a breakthesafe.Action) string {
			if walk, err := s.Walk(a); err == nil && !walk.Safe {
				return " (caught!)"
			}
			return ""
		},
		tick: func(s breakthesafe.State, d time.Duration) (breakthesafe.Action, bool) {
			return breakthesafe.Tick(d.Truncate(time.Millisecond)), d >= time.Millisecond && s.Config().RealTime
		},
	},
}

// open deals a new match, or loads one.
func (g game[C, S, A, E, V]) open(opts options) (*heistgames.Match[S, A, E, V], error) {
	if opts.saved != nil {
		m, err := g.load(opts.saved)
		if err == nil && opts.playersSet && m.State().Players() != opts.players {
			return nil, fmt.Errorf("the saved game has %d players, not %d", m.State().Players(), opts.players)
		}
		return m, err
	}
	var cfg C
	if opts.config != nil {
		var err error
		if cfg, err = g.parseConfig(opts.config); err != nil {
			return nil, err
		}
	}
	if opts.config == nil || opts.playersSet {
		*g.players(&cfg) = opts.players
	}
	s, err := g.newGame(cfg, opts.seed)
	return heistgames.NewMatch(s), err
}

func (g game[C, S, A, E, V]) load(saved []byte) (*heistgames.Match[S, A, E, V], error) {
	if isRecord(saved) {
		return heistgames.LoadMatch[S](saved)
	}
	s, err := g.parseState(saved)
	return heistgames.NewMatch(s), err
}
