package safebot

import (
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

const (
	secretRooms = 8
	// never is the cost of what cannot be done. It is finite so that costs still add and compare.
	never = 1e4
)

// atlas is what the players work out once for a config: how many turns lie
// between places, and how dangerous each is. Places go by their index in places.
type atlas struct {
	config bts.Config
	board  *bts.Board
	places []bts.Place // the spaces, then the rooms
	index  map[bts.Place]int
	spaces int

	start, jail, outOfJail int
	secrets                [secretRooms]int
	passages, releases     []int

	numbers []chance // of the agent die, in rising order
	unlock  float64  // the chance of that face
	beats   [2]*beat
	// routes has the turns from every place to a goal, for each set of secret
	// rooms whose passage is open. Each is worked out when first needed.
	routes [1 << secretRooms]func() routes
}

// chance is how likely a die is to show a number.
type chance struct {
	number int
	odds   float64
}

func chancesOf(numbers []int, faces int) []chance {
	var list []chance
	for _, n := range slices.Sorted(slices.Values(numbers)) {
		if len(list) == 0 || list[len(list)-1].number != n {
			list = append(list, chance{number: n})
		}
		list[len(list)-1].odds += 1 / float64(faces)
	}
	return list
}

// shelf keeps the atlases of the configs that a bot has met most recently.
type shelf struct{ recent atomic.Pointer[[]*atlas] }

const shelfSize = 4

func (sh *shelf) atlasOf(s bts.State) *atlas {
	cfg := s.Config()
	cfg.Minutes, cfg.TurnSeconds, cfg.RealTime, cfg.ManualDice, cfg.StopShort = 0, 0, false, false, false
	var recent []*atlas
	if p := sh.recent.Load(); p != nil {
		recent = *p
	}
	for _, a := range recent {
		if reflect.DeepEqual(&a.config, &cfg) {
			return a
		}
	}
	a := newAtlas(cfg, s.Board())
	recent = append([]*atlas{a}, recent[:min(len(recent), shelfSize-1)]...)
	sh.recent.Store(&recent)
	return a
}

func newAtlas(cfg bts.Config, board *bts.Board) *atlas {
	a := &atlas{config: cfg, board: board, places: board.Spaces(), index: map[bts.Place]int{}}
	a.spaces, a.places = len(a.places), append(a.places, board.Rooms()...)
	secrets := a.secrets[:0]
	for i, p := range a.places {
		switch a.index[p] = i; board.Room(p).Kind {
		case bts.RoomStart:
			a.start = i
		case bts.RoomJail:
			a.jail = i
		case bts.RoomSecret:
			secrets = append(secrets, i)
		case bts.RoomPassage:
			a.passages = append(a.passages, i)
		case bts.RoomRelease:
			a.releases = append(a.releases, i)
		}
	}
	a.outOfJail = a.index[board.OutOfJail()]

	die := cfg.AgentDie
	if len(die) == 0 {
		die = bts.DefaultAgentDie()
	}
	var numbers []int
	for _, face := range die {
		if n, ok := face.Number(); ok {
			numbers = append(numbers, n)
		}
	}
	odds := dice.Die[bts.Face](die).Odds
	a.numbers, a.unlock = chancesOf(numbers, len(die)), odds(bts.FaceUnlock)
	a.beats = [2]*beat{a.newBeat(bts.Guard, odds(bts.FaceGuard)), a.newBeat(bts.Dog, odds(bts.FaceDog))}
	for open := range a.routes {
		a.routes[open] = sync.OnceValue(func() routes { return a.newRoutes(roomSet(open)) })
	}
	return a
}

// routes has the way to each room that can be a goal, by its place.
type routes []route

type route struct {
	turns   []float64 // by place: what an agent usually needs
	lastLeg float64   // the fewest of those from another room
}

func (a *atlas) newRoutes(open roomSet) routes {
	passages := slices.Clone(a.passages)
	for room := range open.all {
		passages = append(passages, a.secrets[room])
	}
	r := make(routes, len(a.places))
	for _, goal := range slices.Concat(a.secrets[:], a.releases, []int{a.start}) {
		// What being caught costs depends on the way from jail, so a first pass finds that.
		turns := a.turnsTo(goal, passages, 0)
		turns = a.turnsTo(goal, passages, jailTurns+turns[a.outOfJail])
		r[goal] = route{turns, slices.Min(slices.Concat(turns[a.spaces:goal], turns[goal+1:]))}
	}
	return r
}

// turnsTo settles the places from the goal outward, as Dijkstra's search does.
// With each number an agent goes to the best settled place within that many
// steps, and pays for the usual danger there. With none in reach, it waits.
func (a *atlas) turnsTo(goal int, passages []int, caught float64) []float64 {
	type tally struct {
		settled    bool
		unserved   int     // how many of the lowest numbers reach no settled place yet
		odds, cost float64 // of the other numbers
	}
	turns, tallies := make([]float64, len(a.places)), make([]tally, len(a.places))
	for i := range turns {
		turns[i], tallies[i].unserved = never, len(a.numbers)
	}
	turns[goal] = 0
	for {
		to, lowest := -1, float64(never)
		for i, t := range turns {
			if t < lowest && !tallies[i].settled {
				to, lowest = i, t
			}
		}
		if to < 0 {
			return turns
		}
		tallies[to].settled = true
		hasPassage := slices.Contains(passages, to)
		for from := range turns {
			t := &tallies[from]
			steps, ok := a.board.Distance(a.places[from], a.places[to])
			if hasPassage && slices.Contains(passages, from) {
				steps, ok = 1, true
			}
			for ok && !t.settled && t.unserved > 0 && a.numbers[t.unserved-1].number >= steps {
				t.unserved--
				t.odds += a.numbers[t.unserved].odds
				t.cost += a.numbers[t.unserved].odds * lowest
				risk := a.usualDanger(from) * usualShare
				turns[from] = min(turns[from], (1+risk*max(caught-lowest, 0)+t.cost)/t.odds)
			}
		}
	}
}
