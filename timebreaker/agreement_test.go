package timebreaker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// deckOf lists a config's cards, from the rules' own counts if it is the default.
func deckOf(cfg timebreaker.Config) (deck []string) {
	for card, n := range cfg.Cards {
		deck = append(deck, slices.Repeat([]string{card.String()}, n)...)
	}
	if deck != nil {
		return sorted(deck)
	}
	for tile := range 25 {
		deck = append(deck, fmt.Sprint("jump-", tile))
	}
	return sorted(append(deck, strings.Fields(
		strings.Repeat("move-h move-v move-any ", 4)+
			"return-to-hq join-me tag-along desperate-grab near-yet-far back-it-up double-time quantum-leap "+
			strings.Repeat("crash-a-gate on-the-move stop-time ", 3)+"shut-and-run shut-and-run")...))
}

// dealModel sets up the model with the engine's two shuffles.
func dealModel(r *run) *model {
	cfg, snap := r.Config, r.Start.Snapshot()
	m := &model{
		autoArrest: cfg.AutoArrest, strict: cfg.StrictAdjacency, lateDump: cfg.LateDump, maxTurns: cfg.MaxTurns,
		stopTimes: count(deckOf(cfg), "stop-time"), green: cfg.Green,
		grid: snap.Grid, cube: snap.Grid[0], turn: cfg.First, draw: names(snap.Draw),
	}
	if m.green == nil {
		m.green = append(span(2, 24), 1)
	}
	same(r, "tiles", span(0, 24), slices.Sorted(slices.Values(m.grid)))
	same(r, "the middle tile", 0, m.grid[12])
	dealt := names(snap.Draw)
	for seat := range cfg.Players {
		hand, size := names(snap.Seats[seat].Hand), 3
		if seat == cfg.First && len(deckOf(cfg)) > 3*cfg.Players {
			size = 4
		}
		same(r, "cards dealt", size, len(hand))
		m.seats, dealt = append(m.seats, modelSeat{Hand: hand}), append(dealt, hand...)
	}
	same(r, "the deck", deckOf(cfg), sorted(dealt))
	return m
}

// position is all that the model and the engine must agree on.
type position struct {
	ToMove, Turn, Breaker             int
	Legal, Draw, Discard, Table, Owed []string
	Grid, Crashed, Winners            []int
	Seats                             []modelSeat
	Reason                            string
}

func tidy[T any](list []T) []T { return append([]T(nil), list...) }

func (m *model) position() position {
	p := position{
		ToMove: m.toMove(), Turn: m.turn, Breaker: m.cube, Legal: m.legal(),
		Draw: tidy(m.draw), Discard: tidy(m.discard), Table: tidy(m.table), Owed: sorted(m.owe),
		Grid: m.grid, Crashed: slices.Sorted(slices.Values(m.crashed)), Winners: m.winners, Reason: m.reason,
	}
	for _, seat := range m.seats {
		p.Seats = append(p.Seats, modelSeat{sorted(seat.Hand), sorted(seat.Shown), seat.Tile, seat.Custody})
	}
	return p
}

func positionOf(s timebreaker.State, snap timebreaker.Snapshot) position {
	p := position{
		ToMove: s.ToMove(), Turn: snap.Turn, Breaker: snap.Breaker, Legal: sorted(names(s.Legal())),
		Draw: names(snap.Draw), Discard: names(snap.Discard), Table: names(snap.Table), Owed: sorted(names(snap.Owed)),
		Grid: snap.Grid, Crashed: tidy(snap.Crashed),
		Winners: tidy(s.Outcome().Winners.List()), Reason: string(s.Outcome().Reason),
	}
	for _, seat := range snap.Seats {
		p.Seats = append(p.Seats, modelSeat{sorted(names(seat.Hand)), sorted(names(seat.Shown)), seat.Tile, seat.Custody})
	}
	return p
}

func (m *model) follow(r *run, s step) {
	defer func() {
		if problem := recover(); problem != nil {
			r.Fatalf("the model cannot follow the engine: %v", problem)
		}
	}()
	m.future, m.grabbed = nil, nil
	for _, e := range s.Events {
		switch e.Kind {
		case timebreaker.EventDrew, timebreaker.EventTurnedUp, timebreaker.EventKept:
			m.future = append(m.future, e.Card.String())
		case timebreaker.EventDiscarded:
			m.grabbed = append(m.grabbed, e.Card.String())
		}
	}
	m.future = append(m.future, names(s.Now.Draw)...)
	m.apply(s.Action.String())
}

func TestEngineAgreesWithModel(t *testing.T) {
	forAllGames(t, func(r *run) {
		m := dealModel(r)
		same(r, "the opening", m.position(), positionOf(r.Start, r.Start.Snapshot()))
		for s := range r.Steps {
			m.follow(r, s)
			same(r, "the position", m.position(), positionOf(s.After, s.Now))
			reachRareCases(r, s)
		}
	})
}

var playerCounts = []string{2: "2 players", 3: "3 players", 4: "4 players", 5: "5 players"}

func reachRareCases(r *run, s step) {
	for players := 2; players <= 5; players++ {
		r.Reach(playerCounts[players], r.Config.Players == players)
	}
	for kind := timebreaker.EventTurnBegan; kind <= timebreaker.EventGameOver; kind++ {
		r.Reach(kind.String(), s.Has(kind))
	}
	for card := timebreaker.MoveH; card < timebreaker.StopTime; card++ {
		r.Reach(card.String(), worked(s) == card)
	}
	reason, cancelled := s.After.Outcome().Reason, s.Has(timebreaker.EventCancelled)
	r.Reach("the default deck", r.Config.Cards == nil)
	r.Reach("shared custody", holders(s.Now) > 1)
	r.Reach("a win with AutoArrest", r.Config.AutoArrest && reason == timebreaker.ReasonDelivered)
	r.Reach("a surrender with AutoArrest", r.Config.AutoArrest && reason == timebreaker.ReasonSurrender)
	r.Reach("a surrender from custody", holders(s.Was) > 0 && reason == timebreaker.ReasonSurrender)
	r.Reach("a strict Shut and Run", r.Config.StrictAdjacency && worked(s) == timebreaker.ShutAndRun)
	r.Reach("a stopped Stop Time", stopsOf(s) >= 2 && worked(s) != 0)
	r.Reach("a cancel with a card still owed", cancelled && len(s.Now.Owed) > 0)
	r.Reach("an arrest in Double Time", s.Was.Phase == timebreaker.PhaseFollow && s.Action == timebreaker.Arrest())
	r.Reach("a late dump", s.Was.Phase == timebreaker.PhaseLateDumping && s.Action == timebreaker.Redraw())
	r.Reach("an arrest before a late dump", s.Was.Phase == timebreaker.PhaseLate && s.Action == timebreaker.Arrest())
	r.Reach("a turn ends after an early dump", s.Was.HasDumped && worked(s) != 0 && s.Has(timebreaker.EventTurnEnded))
	r.Reach("three owed cards", len(s.Now.Owed) >= 3)
	r.Reach("nothing to draw", s.Has(timebreaker.EventTurnBegan) && !s.Has(timebreaker.EventDrew))
}

func holders(snap timebreaker.Snapshot) (n int) {
	for _, seat := range snap.Seats {
		if seat.Custody {
			n++
		}
	}
	return n
}

// worked returns the card that worked in this step, if any.
func worked(s step) timebreaker.Card {
	for _, e := range s.Events {
		if e.Kind == timebreaker.EventWorked {
			return e.Card
		}
	}
	return 0
}

// stopsOf counts the Stop Times played against the latest card, this step's included.
func stopsOf(s step) int {
	if s.Was.Window == nil {
		return 0
	}
	return s.Was.Window.Stops + s.Count(timebreaker.EventStopped)
}
