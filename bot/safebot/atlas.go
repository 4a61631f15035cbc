package safebot

import (
	"runtime"
	"slices"
	"sync/atomic"
	"weak"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/intern"
)

const (
	secretRooms = 8
	// never is the cost of what cannot be done. It is finite so that costs still add and compare.
	never = 1e4
	// maxLastingCells is the most dangers, by space and stage, that an idle game
	// keeps: about 1 MiB. The largest board has sixteen times as many.
	maxLastingCells = 1 << 18
)

// atlas is what the players work out once for a config: how many turns lie
// between places, and how dangerous each is. Places go by their index in places.
// It must not point to its board, or neither would ever be collected.
type atlas struct {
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
	// rooms whose passage is open, once a survey has found them. drafts has what
	// a survey left unfinished.
	routes, drafts [1 << secretRooms]atomic.Pointer[routes]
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

// atlasKey is all that an atlas depends on. Equal boards are one pointer.
type atlasKey struct {
	board               weak.Pointer[bts.Board]
	agentDie, patrolDie string
	players             int
	sweep               bool
}

var atlases intern.Table[atlasKey, atlas]

// atlasOf returns the one atlas of a config and its board.
//
// No bot holds an atlas between decisions. It lives as long as its board, which
// is as long as any game on it. But a huge one lives only while it is in use, as
// does one for custom dice on the default board, which never goes.
func atlasOf(cfg bts.Config, board *bts.Board) *atlas {
	key := atlasKey{weak.Make(board), facesText(cfg.AgentDie), facesText(cfg.PatrolDie), cfg.Players, cfg.Sweep}
	a, _ := atlases.Get(key, func() (*atlas, error) {
		a := newAtlas(cfg, board)
		huge := a.spaces*(a.beats[0].lap+a.beats[1].lap) > maxLastingCells
		if !huge && (cfg.Board != nil || key.agentDie+key.patrolDie == "") {
			runtime.AddCleanup(board, func(*atlas) {}, a)
		}
		return a, nil
	})
	return a
}

func facesText[F bts.Face | int](die []F) string {
	text := make([]byte, len(die))
	for i, face := range die {
		text[i] = byte(face)
	}
	return string(text)
}

func newAtlas(cfg bts.Config, board *bts.Board) *atlas {
	a := &atlas{places: board.Spaces(), index: map[bts.Place]int{}}
	a.spaces, a.places = len(a.places), append(a.places, board.Rooms()...)
	secrets := a.secrets[:0]
	for i, p := range a.places {
		a.index[p] = i
		switch board.Room(p).Kind {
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
	a.beats = [2]*beat{newBeat(cfg, board, bts.Guard, odds(bts.FaceGuard)), newBeat(cfg, board, bts.Dog, odds(bts.FaceDog))}
	return a
}
