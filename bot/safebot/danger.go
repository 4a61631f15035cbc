package safebot

import (
	"sync/atomic"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// beat is one patrol's lap, and the danger that it brings. A patrol's stage is
// its step, or the length of the lap while it sleeps.
type beat struct {
	patrol bts.Patrol
	lap    int
	toggle float64  // the chance that a roll wakes it or sends it home
	pips   []chance // of the patrol die
	sweep  bool
	rolls  int // from one move of an agent to its next

	// A survey fills these in.
	watched atomic.Pointer[[][]bool] // by space and stage
	dangers []atomic.Pointer[danger] // by space
}

// danger is the chance that a patrol catches an agent who stays in a place for one round.
type danger struct {
	byStage []float32
	usual   float64 // over all stages
}

func newBeat(cfg bts.Config, board *bts.Board, p bts.Patrol, toggle float64) *beat {
	die := cfg.PatrolDie
	if len(die) == 0 {
		die = bts.DefaultPatrolDie()
	}
	return &beat{
		patrol: p, lap: len(board.Route(p)), toggle: toggle, pips: chancesOf(die, len(die)),
		sweep: cfg.Sweep, rolls: cfg.Players, dangers: make([]atomic.Pointer[danger], len(board.Spaces())),
	}
}

func (b *beat) stage(p bts.PatrolState) int {
	if p.Awake {
		return p.Step
	}
	return b.lap
}

// rewind takes what it costs to be in a place at each stage, and replaces that
// with what it is expected to cost one round earlier. spare is as long as costs.
func (b *beat) rewind(watched []bool, costs, spare []float32, caught float32) {
	toggle, later := float32(b.toggle), spare
	for range b.rolls {
		copy(later, costs)
		costs[b.lap] = toggle*later[0] + (1-toggle)*later[b.lap]
		for step := range b.lap {
			at, taken, seen, moving := step, 0, false, float32(0)
			for _, c := range b.pips {
				for ; taken < c.number; taken++ {
					at++
					if at == b.lap {
						at = 0
					}
					seen = watched[at] || seen && b.sweep
				}
				if seen {
					moving += float32(c.odds) * caught
				} else {
					moving += float32(c.odds) * later[at]
				}
			}
			costs[step] = toggle*later[b.lap] + (1-toggle)*moving
		}
	}
}

func (b *beat) dangerOf(place int) *danger {
	d, watched := &danger{byStage: make([]float32, b.lap+1)}, (*b.watched.Load())[place]
	b.rewind(watched, d.byStage, make([]float32, b.lap+1), 1)
	if b.toggle == 0 {
		return d
	}
	// A patrol sleeps half the time, and nobody stops where it is looking.
	sum, weight := float64(d.byStage[b.lap])*float64(b.lap), b.lap
	for step, risk := range d.byStage[:b.lap] {
		if !watched[step] {
			sum, weight = sum+float64(risk), weight+1
		}
	}
	d.usual = sum / float64(weight)
	return d
}

// danger returns the chance of being caught in a place before one moves again.
func (t *team) danger(place int, patrols [2]bts.PatrolState) float64 {
	if place >= t.spaces || t.hurried {
		return 0
	}
	safe := 1.0
	for i, b := range t.beats {
		safe *= 1 - float64(b.dangers[place].Load().byStage[b.stage(patrols[i])])
	}
	return 1 - safe
}

// usualDanger is danger at a time when nobody knows where the patrols will be.
func (a *atlas) usualDanger(place int) float64 {
	if place >= a.spaces {
		return 0
	}
	guard, dog := a.beats[0].dangers[place].Load(), a.beats[1].dangers[place].Load()
	return 1 - (1-guard.usual)*(1-dog.usual)
}
