package breakthesafe_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

var configs = rapid.Custom(func(t *rapid.T) bts.Config {
	cfg := bts.Config{
		Players:     rapid.IntRange(2, 4).Draw(t, "players"),
		Minutes:     rapid.SampledFrom([]int{0, 0, 1, 6, 100}).Draw(t, "minutes"),
		TurnSeconds: rapid.SampledFrom([]int{0, 0, 1, 7, 45}).Draw(t, "turnSeconds"),
		RealTime:    rapid.Bool().Draw(t, "realTime"),
		ManualDice:  rapid.Bool().Draw(t, "manualDice"),
		Sweep:       rapid.Bool().Draw(t, "sweep"),
		StopShort:   rapid.Bool().Draw(t, "stopShort"),
	}
	if rapid.Bool().Draw(t, "ownDice") {
		cfg.AgentDie = []bts.Face{bts.FaceUnlock}
		for _, n := range rapid.SliceOfN(rapid.IntRange(1, 20), 1, 5).Draw(t, "numbers") {
			cfg.AgentDie = append(cfg.AgentDie, bts.Number(n))
		}
		pictures := rapid.SampledFrom([]bts.Face{bts.FaceGuard, bts.FaceDog, bts.FaceUnlock})
		cfg.AgentDie = append(cfg.AgentDie, rapid.SliceOfN(pictures, 0, 3).Draw(t, "pictures")...)
		cfg.PatrolDie = rapid.SliceOfN(rapid.IntRange(1, 20), 1, 4).Draw(t, "patrolDie")
	}
	if rapid.IntRange(0, 2).Draw(t, "ownBoard") > 0 {
		cfg.Board = layouts.Draw(t, "board")
	}
	return cfg
})

// plan fixes one game: where it starts, and how its actions are chosen.
type plan struct {
	Config   bts.Config
	Seed     uint64
	Progress int // 0 starts at the deal; up to 3, ever later in a game
	Care     int // how many actions in ten are aimed at winning
	Length   int
}

func plans(longest int) *rapid.Generator[plan] {
	return rapid.Custom(func(t *rapid.T) plan {
		return plan{
			Config:   configs.Draw(t, "config"),
			Seed:     rapid.Uint64().Draw(t, "seed"),
			Progress: rapid.IntRange(0, 3).Draw(t, "progress"),
			Care:     rapid.SampledFrom([]int{9, 6, 0}).Draw(t, "care"),
			Length:   rapid.IntRange(1, 5).Draw(t, "length") * longest / 5,
		}
	})
}

// failer is what *testing.T and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkReaching checks a property with rapid, and then on further examples
// until it has noted every rare case, so that no seed can leave one out.
func checkReaching[V any](t *testing.T, gen *rapid.Generator[V], rare []string, property func(t failer, v V, note func(string))) {
	t.Helper()
	missing := slices.Clone(rare)
	note := func(reached string) {
		if i := slices.Index(missing, reached); i >= 0 {
			missing = slices.Delete(missing, i, i+1)
		}
	}
	rapid.Check(t, func(t *rapid.T) { property(t, gen.Draw(t, "case"), note) })
	for i := 0; len(missing) > 0 && !t.Failed(); i++ {
		if i == 2000 {
			t.Fatalf("never reached: %q", missing)
		}
		property(t, gen.Example(i), note)
	}
}

func names[T fmt.Stringer](values []T) []string {
	list := make([]string, len(values))
	for i, v := range values {
		list[i] = v.String()
	}
	return list
}

func sortedNames[T fmt.Stringer](values []T) []string {
	list := names(values)
	slices.Sort(list)
	return list
}

func modelBoardOf(layout *bts.Layout) *modelBoard {
	if layout == nil {
		layout = bts.DefaultLayout()
	}
	kinds := map[string]string{}
	for room, about := range layout.Rooms {
		kinds[room.String()] = about.Kind.String()
	}
	return newModelBoard(layout.Map, kinds, layout.OutOfJail.String(), names(layout.Guard), names(layout.Dog))
}

func positionOf(snap bts.Snapshot) position {
	p := position{
		Turn: snap.Turn, RemainingMs: snap.RemainingMs,
		Guard: modelPatrol(snap.Guard), Dog: modelPatrol(snap.Dog), Rooms: map[string]modelRoom{},
	}
	if snap.Roll != nil {
		p.Roll = &modelRoll{snap.Roll.Agent.String(), snap.Roll.Patrol}
	}
	for room, tiles := range snap.Rooms {
		p.Rooms[room.String()] = modelRoom{tiles.Trap.String(), tiles.Secret.String(), tiles.Flipped, tiles.Disarmed, tiles.Revealed}
	}
	for _, seat := range snap.Seats {
		p.Seats = append(p.Seats, modelSeat{seat.At.String(), sortedNames(seat.Tools), seat.Keys, seat.Stunned})
	}
	return p
}

// game is the engine and the model side by side.
type game struct {
	plan
	rng     *rand.Rand
	state   bts.State
	model   *model
	history []string
}

func (p plan) start(t failer, note func(string)) *game {
	t.Helper()
	state, err := bts.New(p.Config, p.Seed)
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	g := &game{plan: p, rng: rand.New(rand.NewPCG(p.Seed, uint64(p.Progress))), state: state}
	g.model = &model{board: modelBoardOf(p.Config.Board), stage: "before roll", note: note, modelConfig: modelConfig{
		turnSeconds: cmp.Or(p.Config.TurnSeconds, 10),
		realTime:    p.Config.RealTime, manualDice: p.Config.ManualDice, sweep: p.Config.Sweep, stopShort: p.Config.StopShort,
		agentDie:  strings.Fields("1 2 3 4 5 6 7 guard dog unlock"),
		patrolDie: []int{1, 2, 3, 4, 5, 6},
	}}
	if p.Config.AgentDie != nil {
		g.model.agentDie = names(p.Config.AgentDie)
	}
	if p.Config.PatrolDie != nil {
		g.model.patrolDie = p.Config.PatrolDie
	}
	if p.Progress > 0 {
		if g.state, err = bts.Restore(g.scatter(state.Snapshot())); err != nil {
			t.Fatalf("Restore: %v", err)
		}
	}
	g.model.position = positionOf(g.state.Snapshot())
	return g
}

// scatter turns a deal into a position from the middle of a game.
func (g *game) scatter(snap bts.Snapshot) bts.Snapshot {
	rng, board := g.rng, g.model.board
	snap.Turn = rng.IntN(len(snap.Seats))
	snap.RemainingMs = 1 + rng.IntN(snap.RemainingMs)
	for i, p := range []*bts.PatrolState{&snap.Guard, &snap.Dog} {
		if rng.IntN(4) > 0 {
			*p = bts.PatrolState{Awake: true, Step: rng.IntN(2) * rng.IntN(len(board.laps[patrolNames[i]]))}
		}
	}
	var spent []bts.Tool
	secretRooms := slices.Sorted(maps.Keys(snap.Rooms))
	for _, room := range secretRooms {
		tiles, stage := snap.Rooms[room], rng.IntN(4)
		if tiles.Secret == bts.SecretKey {
			stage += g.Progress - 1
		}
		tiles.Flipped, tiles.Disarmed, tiles.Revealed = stage > 0, stage > 1, stage > 2
		if tool, ok := tiles.Trap.Tool(); ok && tiles.Disarmed {
			spent = append(spent, tool)
		}
		if tiles.Revealed && tiles.Secret == bts.SecretKey {
			snap.Seats[rng.IntN(len(snap.Seats))].Keys++
		}
		snap.Rooms[room] = tiles
	}
	g.model.position = positionOf(snap)
	danger := g.model.danger()
	together, meeting := rng.IntN(3) == 0, pick(rng, secretRooms).String()
	for i := range snap.Seats {
		seat := &snap.Seats[i]
		seat.Tools = slices.DeleteFunc(seat.Tools, func(tool bts.Tool) bool { return slices.Contains(spent, tool) })
		at := pick(rng, []string{pick(rng, board.spaces), pick(rng, secretRooms).String(), board.roomsOf("jail")[0]})
		if together {
			at = meeting
		} else if danger[at] {
			at = board.outOfJail
		}
		seat.At = place(at)
	}
	for _, tiles := range snap.Rooms {
		if tiles.Secret == bts.SecretStun && tiles.Revealed {
			snap.Seats[(snap.Turn+1)%len(snap.Seats)].Stunned = rng.IntN(2) == 0
		}
	}
	return snap
}

// choose picks a tick or one of the legal actions.
func (g *game) choose(legal []string) string {
	if g.Config.RealTime && g.rng.IntN(8) == 0 {
		return fmt.Sprintf("tick %dms", 1+g.rng.IntN(pick(g.rng, []int{3, 2000, 2000, 90000})))
	}
	if g.rng.IntN(10) >= g.Care {
		verb, _, _ := strings.Cut(pick(g.rng, legal), " ")
		if g.rng.IntN(2) == 0 { // give each verb an even chance
			verb = pick(g.rng, slices.CompactFunc(slices.Clone(legal), func(a, b string) bool { return a[:3] == b[:3] }))[:3]
		}
		return pick(g.rng, slices.DeleteFunc(slices.Clone(legal), func(a string) bool { return !strings.HasPrefix(a, verb) }))
	}
	var best []string
	var bestWorth int
	var away map[string]int
	if slices.ContainsFunc(legal, isWalk) {
		away = g.model.board.distances(g.goal(), -1)
	}
	for _, action := range legal {
		switch worth := g.worth(action, away); {
		case best == nil || worth > bestWorth:
			best, bestWorth = []string{action}, worth
		case worth == bestWorth:
			best = append(best, action)
		}
	}
	return pick(g.rng, best)
}

func isWalk(action string) bool {
	return strings.HasPrefix(action, "move") || strings.HasPrefix(action, "enter")
}

// goal is the room that the mover should make for. It peeks at the tiles.
func (g *game) goal() string {
	m := g.model
	if rooms := m.board.roomsOf("release"); len(rooms) > 0 && m.agentsIn(m.board.roomsOf("jail")[0]) > 0 {
		return rooms[0]
	}
	for _, room := range m.board.roomsOf("secret") {
		tiles := m.Rooms[room]
		if m.keys() < 4 && !tiles.Revealed && (tiles.Disarmed || tiles.Trap == "weight" || m.holds(toolFor[tiles.Trap])) {
			return room
		}
	}
	return m.board.roomsOf("start")[0]
}

func (g *game) worth(action string, away map[string]int) int {
	verb, to, _ := strings.Cut(action, " ")
	switch verb {
	case "flip", "disarm", "reveal":
		return 1000
	case "move", "enter":
		if steps, ok := away[to]; ok && g.model.walks[to] && away[g.model.me().At] > 0 {
			return 900 - steps
		}
		return -1
	case "send", "passage":
		return -1
	case "use":
		if to == "radio-jammer" || to == "dog-whistle" {
			return 1
		}
	}
	return 0
}

// step is one action of a game, which the engine and the model have both taken.
type step struct {
	before, after bts.State
	action        bts.Action
	events        []bts.Event
}

// run plays the plan. Before each action it calls deciding with the model's
// legal list, and afterwards played. Either may be nil.
func (g *game) run(t failer, deciding func(legal []string), played func(step)) {
	t.Helper()
	for {
		legal := g.model.legal()
		if deciding != nil {
			deciding(legal)
		}
		if g.model.over() || len(g.history) == g.Length {
			return
		}
		text := g.choose(legal)
		s := step{before: g.state, action: action(text)}
		var err error
		if s.after, s.events, err = s.before.Apply(s.action); err != nil {
			t.Fatalf("after %q: %s: %v", g.history, text, err)
		}
		if text == "roll" {
			roll := s.after.Snapshot().Roll
			text = fmt.Sprint("roll ", roll.Agent, " ", roll.Patrol)
		}
		g.model.play(text)
		g.state, g.history = s.after, append(g.history, text)
		if played != nil {
			played(s)
		}
	}
}

// must is for values that a test spells out, where an error is a slip in the test.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func place(name string) bts.Place   { return must(bts.ParsePlace(name)) }
func action(text string) bts.Action { return must(bts.ParseAction(text)) }
