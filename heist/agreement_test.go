package heist_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/heist"
)

// decksOf lists a config's cards, from the rules' own counts for a default deck.
func decksOf(cfg heist.Config) (tools []string, codes []int) {
	for card, n := range cfg.Tools {
		tools = append(tools, slices.Repeat([]string{card.String()}, n)...)
	}
	if tools == nil {
		tools = strings.Fields(strings.Repeat("+1 +2 +3 +4 +5 -1 -2 -3 -4 -5 wild ", 4) +
			strings.Repeat("0 zeroed alarm bamboozled ", 2) + strings.Repeat("reverse skip ", 3))
	}
	codes = cfg.Codes
	if codes == nil {
		codes = slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7, 8, 9}, 2)
	}
	return sorted(tools), slices.Sorted(slices.Values(codes))
}

// checkCards fails unless every card of the decks is in exactly one place.
func checkCards(r *run, snap heist.Snapshot) {
	tools, codes := names(slices.Concat(snap.Draw, snap.Discard)), slices.Clone(snap.SpareCodes)
	for _, seat := range snap.Seats {
		tools = append(append(tools, names(seat.Hand)...), slices.Repeat([]string{"skip"}, seat.Skips)...)
		for _, code := range seat.Codes {
			codes = append(codes, code.Value)
		}
	}
	wantTools, wantCodes := decksOf(r.Config)
	same(r, "the Tool Cards", wantTools, sorted(tools))
	same(r, "the Code Cards", wantCodes, slices.Sorted(slices.Values(codes)))
}

// dealFrom gives the model the engine's two shuffles.
func (m *model) dealFrom(r *run, snap heist.Snapshot) {
	checkCards(r, snap)
	turnedUp := slices.Clone(snap.Discard) // with rows of one, the dial is open already
	slices.Reverse(turnedUp)
	m.draw, m.spares = names(slices.Concat(turnedUp, snap.Draw)), snap.SpareCodes
	m.future = m.draw
	for i, seat := range snap.Seats {
		same(r, "tools dealt", handSizeOf(r.Config), len(seat.Hand))
		same(r, "codes dealt", rowLengthOf(r.Config), len(seat.Codes))
		m.seats[i].Hand, m.seats[i].Codes = names(seat.Hand), nil
		for _, code := range seat.Codes {
			m.seats[i].Codes = append(m.seats[i].Codes, modelCode{Value: code.Value})
		}
	}
}

// position is all that the model and the engine must agree on.
type position struct {
	ToMove, Dial, Turn, Direction, Round int
	Legal, Draw, Discard                 []string
	Spares, Winners                      []int
	Seats                                []modelSeat
	Reason                               string
}

func tidy[T any](list []T) []T { return append([]T(nil), list...) }

func (m *model) position() position {
	p := position{
		ToMove: m.toMove(), Dial: m.dial, Turn: m.turn, Direction: m.direction, Round: m.round,
		Legal: m.legal(), Draw: tidy(m.draw), Discard: tidy(m.discard),
		Spares: tidy(m.spares), Winners: m.winners, Reason: m.reason,
	}
	for _, seat := range m.seats {
		seat.Hand, seat.Codes = sorted(seat.Hand), slices.Clone(seat.Codes)
		for slot, code := range seat.Codes {
			for viewer := range m.seats {
				seat.Codes[slot].Known[viewer] = code.Known[viewer] || code.Cracked
			}
		}
		p.Seats = append(p.Seats, seat)
	}
	return p
}

func positionOf(s heist.State, snap heist.Snapshot) position {
	p := position{
		ToMove: s.ToMove(), Dial: snap.Dial, Turn: snap.Turn, Direction: int(snap.Direction), Round: snap.Round,
		Legal: sorted(names(s.Legal())), Draw: names(snap.Draw), Discard: names(snap.Discard),
		Spares: tidy(snap.SpareCodes), Winners: tidy(s.Outcome().Winners.List()), Reason: string(s.Outcome().Reason),
	}
	for _, seat := range snap.Seats {
		var codes []modelCode
		for _, code := range seat.Codes {
			codes = append(codes, modelCode{Value: code.Value, Cracked: code.Cracked})
		}
		p.Seats = append(p.Seats, modelSeat{sorted(names(seat.Hand)), codes, seat.Chosen, seat.Skips, seat.Points})
	}
	for viewer := range snap.Seats {
		for i, seat := range s.View(viewer).Seats {
			for slot, code := range seat.Codes {
				p.Seats[i].Codes[slot].Known[viewer] = code.Value != heist.Hidden
			}
		}
	}
	return p
}

func (m *model) follow(r *run, s step) {
	defer func() {
		if problem := recover(); problem != nil {
			r.Fatalf("the model cannot follow the engine: %v", problem)
		}
	}()
	m.future, m.deal = nil, func() { m.dealFrom(r, s.Now) }
	for _, e := range s.Events {
		if e.Kind == heist.EventDrew || e.Kind == heist.EventTurnedUp {
			m.future = append(m.future, e.Card.String())
		}
	}
	m.future = append(m.future, names(s.Now.Draw)...)
	m.apply(s.Action.String())
}

func TestEngineAgreesWithModel(t *testing.T) {
	forAllGames(t, func(r *run) {
		cfg := r.Config
		m := &model{
			first: cfg.First, maxTurns: cfg.MaxTurns, rounds: cfg.Rounds, mustMove: cfg.MustMove, keepChoice: cfg.KeepChoice,
			seats: make([]modelSeat, cfg.Players),
		}
		m.deal = func() { m.dealFrom(r, r.Start.Snapshot()) }
		m.beginRound()
		same(r, "the opening", m.position(), positionOf(r.Start, r.Start.Snapshot()))
		for s := range r.Steps {
			m.follow(r, s)
			same(r, "the position", m.position(), positionOf(s.After, s.Now))
			reachRareCases(r, s)
		}
	})
}

var playerCounts = []string{2: "2 players", 3: "3 players", 4: "4 players", 5: "5 players", 6: "6 players"}

func reachRareCases(r *run, s step) {
	for players := 2; players <= 6; players++ {
		r.Reach(playerCounts[players], r.Config.Players == players)
	}
	for kind := heist.EventRoundBegan; kind <= heist.EventGameOver; kind++ {
		r.Reach(kind.String(), s.Has(kind))
	}
	for card := heist.Wild; card <= heist.Bamboozled; card++ {
		r.Reach(card.String(), s.Action.Card() == card)
	}
	reason := s.After.Outcome().Reason
	r.Reach("the default decks", r.Config.Tools == nil)
	r.Reach("a single round won", reason == heist.ReasonCracked)
	r.Reach("a win on points", reason == heist.ReasonPoints)
	r.Reach("a crack in a later round", s.Now.Round > 1 && s.Has(heist.EventCracked))
	r.Reach("stacked Skips", slices.ContainsFunc(s.Now.Seats, func(seat heist.SeatSnapshot) bool { return seat.Skips > 1 }))
	r.Reach("two turns skipped at once", s.Count(heist.EventSkipped) > 1)
	r.Reach("Alarm Bells passes a last code", s.Has(heist.EventRowsPassed) && s.Has(heist.EventChose))
	r.Reach("Alarm Bells against the clock", s.Has(heist.EventRowsPassed) && s.Now.Direction == heist.Right)
	r.Reach("a later round with rows of one", s.Has(heist.EventRoundBegan) && s.Has(heist.EventTurnedUp))
	r.Reach("hands of one", r.Config.HandSize == 1)
	r.Reach("kept choices pass", r.Config.KeepChoice && s.Has(heist.EventRowsPassed) && s.Was.Seats[0].Chosen != s.Now.Seats[0].Chosen)
	r.Reach("MustMove denies a crack", s.Action == heist.End() && onCode(s) && !s.Has(heist.EventCracked))
	r.Reach("a crack under MustMove", r.Config.MustMove && s.Has(heist.EventCracked))
	r.Reach("several opening cards", s.Count(heist.EventTurnedUp) > 1)
}
