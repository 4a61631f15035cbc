package safebot

import (
	"slices"
	"sync"

	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
)

func dieOdds(die []bts.Face, face bts.Face) float64 { return dice.Die[bts.Face](die).Odds(face) }

// beat is one patrol's lap, and the danger that it brings. A patrol's stage is
// its step, or the length of the lap while it sleeps.
type beat struct {
	lap int
	// danger has an entry for each space, worked out when first needed.
	danger []func() danger
}

// danger is the chance that a patrol catches an agent who stands on a space for one round of rolls.
type danger struct {
	byStage []float32
	usual   float64 // over all stages
}

// newBeat takes the chance that a roll wakes the patrol or sends it home.
func (a *atlas) newBeat(p bts.Patrol, toggle float64) beat {
	b := beat{lap: len(a.board.Route(p)), danger: make([]func() danger, a.spaces)}
	watched := make([][]bool, a.spaces)
	for space := range watched {
		watched[space] = make([]bool, b.lap)
		b.danger[space] = sync.OnceValue(func() danger { return a.dangerOf(watched[space], toggle) })
	}
	for step := range b.lap {
		for _, space := range a.board.Range(p, step) {
			watched[a.index[space]][step] = true
		}
	}
	return b
}

// dangerOf works backward through a round, for a space that is in range at the watched steps.
func (a *atlas) dangerOf(watched []bool, toggle float64) danger {
	die := a.config.PatrolDie
	if len(die) == 0 {
		die = bts.DefaultPatrolDie()
	}
	lap, pips := len(watched), chancesOf(die, len(die))
	caught := make([]float32, lap+1)
	for range a.config.Players {
		later := slices.Clone(caught)
		caught[lap] = float32(toggle)*later[0] + float32(1-toggle)*later[lap]
		for step := range lap {
			moving, at, seen := 0.0, step, false
			for _, c := range pips {
				for at < step+c.number {
					at++
					seen = watched[at%lap] || seen && a.config.Sweep
				}
				if seen {
					moving += c.odds
				} else {
					moving += c.odds * float64(later[at%lap])
				}
			}
			caught[step] = float32(toggle)*later[lap] + float32((1-toggle)*moving)
		}
	}
	d := danger{byStage: caught, usual: float64(caught[lap]) / 2}
	if toggle > 0 {
		for step, risk := range caught[:lap] {
			if !watched[step] {
				d.usual += float64(risk) / float64(2*lap)
			}
		}
	}
	return d
}

// danger returns the chance of being caught on a place before one moves again.
func (a *atlas) danger(place int, patrols [2]bts.PatrolState) float64 {
	if place >= a.spaces {
		return 0
	}
	safe := 1.0
	for i, p := range patrols {
		stage := a.beats[i].lap
		if p.Awake {
			stage = p.Step
		}
		safe *= 1 - float64(a.beats[i].danger[place]().byStage[stage])
	}
	return 1 - safe
}

// usualDanger is danger at a time when nobody knows where the patrols will be.
func (a *atlas) usualDanger(place int) float64 {
	if place >= a.spaces {
		return 0
	}
	return 1 - (1-a.beats[0].danger[place]().usual)*(1-a.beats[1].danger[place]().usual)
}
