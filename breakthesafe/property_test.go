package breakthesafe_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// TestInvariants checks the engine's states and events. It takes only geometry
// from the model.
func TestInvariants(t *testing.T) {
	rare := []string{
		"jailed from range", "jailed from swept range", "jailed by a move", "several freed", "tool spent",
		"last key", "win", "time up by a tick", "another freed by unlock", "another freed by lock-pick", "another freed by a room",
	}
	checkReaching(t, plans(100), rare, func(t failer, p plan, note func(string)) {
		g := p.start(t, note)
		before := positionOf(g.state.Snapshot())
		g.run(t, nil, func(s step) {
			after := positionOf(s.after.Snapshot())
			for _, check := range []func(s step, before, after position) string{
				g.nobodyInRange, g.jailedOnlyByRule, g.toolsAndKeysAddUp, g.releaseFreesAll,
			} {
				if fault := check(s, before, after); fault != "" {
					t.Fatalf("after %q: %s\n%v", g.history, fault, s.after)
				}
			}
			if after.RemainingMs > before.RemainingMs || after.RemainingMs < 0 {
				t.Fatalf("after %q: the clock went from %d to %d", g.history, before.RemainingMs, after.RemainingMs)
			}
			before = after
		})
	})
}

func (g *game) dangerIn(p position) map[string]bool {
	return (&model{position: p, board: g.model.board}).danger()
}

func (g *game) nobodyInRange(s step, _, after position) string {
	danger := g.dangerIn(after)
	inRange := s.after.InRange()
	if !slices.Equal(sortedNames(inRange), slices.Sorted(maps.Keys(danger))) || !slices.IsSorted(inRange) {
		return "InRange differs from a search of the map"
	}
	if slices.ContainsFunc(after.Seats, func(seat modelSeat) bool { return danger[seat.At] }) {
		return "a free agent is in range"
	}
	return ""
}

func (g *game) jailedOnlyByRule(s step, before, after position) string {
	board := g.model.board
	jail := board.roomsOf("jail")[0]
	for i, seat := range before.Seats {
		if seat.At == jail || after.Seats[i].At != jail {
			continue
		}
		to, isMove := s.action.Place()
		switch {
		case g.dangerIn(after)[seat.At]:
			g.model.note("jailed from range")
		case g.Config.Sweep && g.swept(s, before)[seat.At]:
			g.model.note("jailed from swept range")
		case isMove && i == before.Turn && !board.destinations(seat.At, stepsOf(s.before), g.Config.StopShort, g.dangerIn(before))[to.String()]:
			g.model.note("jailed by a move")
		default:
			return "an agent is in jail for no reason"
		}
	}
	return ""
}

func stepsOf(s bts.State) int {
	snap := s.Snapshot()
	n, _ := snap.Roll.Agent.Number()
	if snap.Doubled {
		return 2 * n
	}
	return n
}

func (g *game) swept(s step, before position) map[string]bool {
	spaces := map[string]bool{}
	for _, e := range s.events {
		if e.Kind != bts.EventPatrolled {
			continue
		}
		name := e.Patrol.String()
		from, lap := (&model{position: before}).patrol(name).Step, len(g.model.board.laps[name])
		for i := min(e.Amount, 1); i <= max(e.Amount, -1); i++ {
			maps.Copy(spaces, g.model.board.rangeAt(name, (from+i+20*lap)%lap))
		}
	}
	return spaces
}

func (g *game) toolsAndKeysAddUp(s step, before, after position) string {
	var was, is []string
	keys := 0
	for i, seat := range after.Seats {
		was, is = append(was, before.Seats[i].Tools...), append(is, seat.Tools...)
		if keys += seat.Keys; seat.Keys < before.Seats[i].Keys {
			return "an agent lost a key"
		}
	}
	for _, e := range s.events {
		if e.Kind == bts.EventUsed {
			g.model.note("tool spent")
			is = append(is, e.Tool.String())
		}
	}
	slices.Sort(was)
	slices.Sort(is)
	if !slices.Equal(was, is) || len(slices.Compact(is)) != len(was) {
		return "a tool is not in exactly one hand or the discards"
	}
	for _, room := range after.Rooms {
		if room.Revealed && room.Secret == "key" {
			keys--
		}
	}
	if keys != 0 {
		return "keys held differ from keys revealed"
	}
	return ""
}

func (g *game) releaseFreesAll(_ step, before, after position) string {
	jail, freed, left := g.model.board.roomsOf("jail")[0], 0, 0
	for i, seat := range after.Seats {
		switch {
		case seat.At == jail:
			left++
		case before.Seats[i].At != jail:
		case seat.At == g.model.board.outOfJail:
			freed++
		default:
			return "a freed agent is not on the Out of Jail space"
		}
	}
	if g.model.noteIf(freed > 1, "several freed"); freed > 0 && left > 0 {
		return "a release left a prisoner behind"
	}
	return ""
}

func TestGeometryEqualsANaiveSearch(t *testing.T) {
	rare := []string{
		"six steps smelt", "seven steps not smelt", "corner hides from the Guard", "corner does not hide from the Dog",
		"Awake space in mid-lap", "range carries past Out of Jail", "column past z", "no walk but through a room",
	}
	checkReaching(t, layouts, rare, func(t failer, layout *bts.Layout, note func(string)) {
		board, err := bts.NewBoard(layout)
		if err != nil {
			t.Fatalf("%v", err)
		}
		naive := modelBoardOf(layout)
		if d := diff(naive.spaces, names(board.Spaces())); d != "" {
			t.Fatalf("spaces (-naive +engine):\n%s", d)
		}
		checkRange(t, board, naive, bts.Guard, note)
		checkRange(t, board, naive, bts.Dog, note)
		checkDistances(t, board, naive, note)
	})
}

func TestDefaultBoardEqualsANaiveSearch(t *testing.T) {
	board, naive := must(bts.NewBoard(nil)), modelBoardOf(nil)
	checkRange(t, board, naive, bts.Guard, func(string) {})
	checkRange(t, board, naive, bts.Dog, func(string) {})
	checkDistances(t, board, naive, func(string) {})
}

func checkRange(t failer, board *bts.Board, naive *modelBoard, p bts.Patrol, note func(string)) {
	t.Helper()
	lap := naive.laps[p.String()]
	if d := diff(lap, names(board.Route(p))); d != "" {
		t.Fatalf("route of the %v (-naive +engine):\n%s", p, d)
	}
	for step, stands := range lap {
		got := sortedNames(board.Range(p, step))
		if want := slices.Sorted(maps.Keys(naive.rangeAt(p.String(), step))); !slices.Equal(want, got) {
			t.Fatalf("the %v at %s covers %v, want %v", p, stands, got, want)
		}
		if stands == lap[0] {
			if step > 0 {
				note("Awake space in mid-lap")
			}
			continue
		}
		for space, steps := range naive.distances(stands, 7) {
			if isRoom(space) || space == naive.outOfJail {
				continue
			}
			a, b := cellNamed(stands), cellNamed(space)
			straight, caught := a.x == b.x || a.y == b.y, slices.Contains(got, space)
			switch {
			case p == bts.Dog && caught != (steps <= 6), p == bts.Guard && caught && !straight:
				t.Fatalf("the %v at %s, %d steps from %s: caught is %v", p, stands, steps, space, caught)
			case p == bts.Dog && steps == 7:
				note("seven steps not smelt")
			case p == bts.Dog && steps == 6:
				note("six steps smelt")
			case p == bts.Dog && !straight:
				note("corner does not hide from the Dog")
			case !straight:
				note("corner hides from the Guard")
			case caught && steps == 2 && (cell{(a.x + b.x) / 2, (a.y + b.y) / 2}).name() == naive.outOfJail:
				note("range carries past Out of Jail")
			case caught && b.x >= 26:
				note("column past z")
			}
		}
	}
}

func checkDistances(t failer, board *bts.Board, naive *modelBoard, note func(string)) {
	t.Helper()
	all := append(board.Spaces(), board.Rooms()...)
	allNames := names(all)
	for i, from := range all {
		want := naive.distances(allNames[i], -1)
		for j, to := range all {
			steps, ok := board.Distance(from, to)
			if wantSteps, wantOK := want[allNames[j]]; steps != wantSteps || ok != wantOK {
				t.Fatalf("%v to %v is %d, %v; want %d, %v", from, to, steps, ok, wantSteps, wantOK)
			}
			if !ok && !isRoom(allNames[i]) && !isRoom(allNames[j]) {
				note("no walk but through a room")
			}
		}
		if got := sortedNames(board.Neighbours(from)); !slices.Equal(got, slices.Sorted(slices.Values(naive.beside[allNames[i]]))) {
			t.Fatalf("%v is beside %v, want %v", from, got, naive.beside[allNames[i]])
		}
	}
}

// walkPlans starts in mid-game with manual dice that have a high number.
var walkPlans = rapid.Custom(func(t *rapid.T) plan {
	p := plans(0).Draw(t, "plan")
	p.Progress, p.Config.ManualDice = 1, true
	p.Config.AgentDie = []bts.Face{bts.FaceUnlock, bts.Number(rapid.SampledFrom([]int{2, 3, 5, 6, 9, 13, 20}).Draw(t, "face"))}
	p.Config.PatrolDie = []int{1}
	return p
})

func TestWalkIsValidAndSafeIfAnyIs(t *testing.T) {
	rare := []string{"detour", "longer detour", "caught on the way", "caught at the end", "loop", "forty steps", "passage"}
	checkReaching(t, walkPlans, rare, func(t failer, p plan, note func(string)) {
		g := p.start(t, note)
		snap := g.state.Snapshot()
		snap.Phase, snap.Roll = bts.PhaseRolled, &bts.Dice{Agent: p.Config.AgentDie[1], Patrol: 1}
		mover := &snap.Seats[snap.Turn]
		mover.Tools, snap.Doubled = nil, g.rng.IntN(2) == 0
		for _, from := range g.safePlaces(g.rng, 3) {
			mover.At = place(from)
			s, err := bts.Restore(snap)
			if err != nil {
				t.Fatalf("%v", err)
			}
			calm := snap
			calm.Guard, calm.Dog = bts.PatrolState{}, bts.PatrolState{}
			g.checkWalks(t, s, must(bts.Restore(calm)), from)
		}
	})
}

func (g *game) safePlaces(rng *rand.Rand, n int) []string {
	danger := g.model.danger()
	safe := slices.DeleteFunc(slices.Sorted(maps.Keys(g.model.board.beside)), func(p string) bool { return danger[p] })
	rng.Shuffle(len(safe), func(i, j int) { safe[i], safe[j] = safe[j], safe[i] })
	return safe[:n]
}

// checkWalks tries every move of s. Calm is s with the patrols asleep.
func (g *game) checkWalks(t failer, s, calm bts.State, from string) {
	t.Helper()
	board, note, danger, rolled := g.model.board, g.model.noteIf, g.model.danger(), stepsOf(s)
	safeTo := board.destinations(from, rolled, g.Config.StopShort, danger)
	for _, a := range s.Legal() {
		to, isMove := a.Place()
		walk, err := s.Walk(a)
		if (err == nil) != isMove {
			t.Fatalf("the walk of %v: %v", a, err)
		}
		if !isMove {
			continue
		}
		steps := names(walk.Steps)
		if a.Kind() == bts.ActionPassage {
			if note(true, "passage"); !walk.Safe || !slices.Equal(walk.Steps, []bts.Place{to}) {
				t.Fatalf("%v walks %v", a, walk)
			}
			continue
		}
		exact := a.Kind() == bts.ActionMove && !g.Config.StopShort
		if !board.isWalk(append([]string{from}, steps...)) || steps[len(steps)-1] != to.String() || len(steps) > rolled || exact && len(steps) < rolled {
			t.Fatalf("%v from %s with %d: %v is no such walk", a, from, rolled, steps)
		}
		spotted := slices.IndexFunc(steps, func(p string) bool { return danger[p] })
		if walk.Safe != safeTo[to.String()] || walk.Safe != (spotted < 0) {
			t.Fatalf("%v from %s with %d: %v, but a safe walk exists: %v\n%v", a, from, rolled, walk, safeTo[to.String()], s)
		}
		wantKind, wantPath := bts.EventWalked, steps
		if !walk.Safe {
			wantKind, wantPath = bts.EventIntercepted, steps[:spotted+1]
		}
		after, events, _ := s.Apply(a)
		if e := events[0]; e.Kind != wantKind || !slices.Equal(names(e.Path.Places()), wantPath) || after != must(s.Next(a)) {
			t.Fatalf("%v walks %v, but Apply tells %v along %v, or Next differs", a, walk, e, e.Path)
		}
		direct := must(calm.Walk(a)).Steps
		note(walk.Safe && !slices.Equal(direct, walk.Steps), "detour")
		note(walk.Safe && len(direct) < len(steps), "longer detour")
		note(!walk.Safe && !danger[to.String()], "caught on the way")
		note(spotted == len(steps)-1, "caught at the end")
		note(slices.Contains(steps, from), "loop")
		note(len(steps) == 40, "forty steps")
	}
}

// isWalk reports whether each place is beside the one before, with no step
// straight back and no room on the way.
func (b *modelBoard) isWalk(walk []string) bool {
	for i := 1; i < len(walk); i++ {
		if !slices.Contains(b.beside[walk[i-1]], walk[i]) || i > 1 && (walk[i] == walk[i-2] || isRoom(walk[i-1])) {
			return false
		}
	}
	return len(walk) > 1 && walk[0] != walk[len(walk)-1]
}
