package bot

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

const (
	// Who wins after a long run of random actions says little about the move
	// before them. So a playout stops at a horizon, and a win loses half its
	// worth in every halfLife of the horizon. A guide's playouts say more.
	shortHorizon = 80
	longHorizon  = 1000
	halfLife     = 0.625

	// judgedHalfLife is in actions, under an evaluator: just enough that a win
	// now beats a win that is as sure later.
	judgedHalfLife = 2000

	// mobilityWeight times the logarithm of how many moves the searcher has on
	// its next turn is added to its reward. Random playouts squander whatever a
	// move has saved, so they cannot tell thrift from waste; this can.
	mobilityWeight = 0.02

	// maxForced ends a run of forced moves, which could be endless.
	maxForced = 100

	// A round won with halfPoints counts as half a win, and with more nears a
	// whole one. A random playout looks at the points after every stride actions.
	halfPoints = 2
	stride     = 8
)

var errStopped = errors.New("the search was stopped")

// simulation is one sampled game, played on from the root and then judged.
type simulation[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	root           S
	seat           int // the searcher's
	guide          Guide[S, A]
	horizon        int
	mobilityWeight float64                // 0 if the guide knows better
	score          heistgames.PointsState // of state; nil unless a round's end is as far as we look
	points         []int                  // at the root, by seat

	state    S
	cup      cup[A] // of state
	rng      dice.RNG
	legal    []A
	moves    []move[A]
	actions  int
	passed   bool      // another seat has had to move
	mobility int       // the searcher's moves when it first moved after that, or 0
	rewards  []float64 // by seat, once finished
}

func (m *simulation[S, A, E, V]) prepare(root S, guide Guide[S, A]) {
	m.root, m.state, m.seat = root, root, root.ToMove()
	m.guide, m.horizon = guide, guide.horizon()
	m.cup.chance = chanceOf[A](&m.state)
	m.rewards = make([]float64, root.Players())
	if guide.Evaluate != nil {
		return
	}
	if guide.Playout == nil {
		m.mobilityWeight = mobilityWeight
	}
	score, ok := any(&m.state).(heistgames.PointsState)
	for seat := 0; ok && seat < root.Players(); seat++ {
		points, counted := score.Points(seat)
		if !counted {
			return
		}
		m.score, m.points = score, append(m.points, points)
	}
}

// begin deals the secrets afresh.
func (m *simulation[S, A, E, V]) begin(seed uint64) (err error) {
	m.rng = dice.New(seed)
	m.actions, m.passed, m.mobility = 0, false, 0
	if m.guide.Sample == nil {
		m.state = m.root.Resample(m.seat, &m.rng)
		return nil
	}
	m.state, err = m.guide.Sample(&m.rng)
	if err != nil {
		return fmt.Errorf("the guide's Sample: %w", err)
	}
	return nil
}

func (m *simulation[S, A, E, V]) listMoves() {
	m.legal = m.state.AppendLegal(m.legal[:0])
	m.moves = m.cup.appendMoves(m.moves[:0], m.legal)
}

// play makes a move. Throws must have been listed.
func (m *simulation[S, A, E, V]) play(chosen move[A]) (err error) {
	if chosen.throws {
		chosen.action = m.cup.throw(&m.rng)
	}
	m.state, err = m.state.Next(chosen.action)
	m.actions++
	return err
}

// mover returns the seat to move, or -1 if the game or the round has ended.
func (m *simulation[S, A, E, V]) mover() int {
	if m.score != nil && m.roundWinners() != 0 {
		return -1
	}
	return m.state.ToMove()
}

// playForced plays on until a seat has a choice, and lists its moves. It reports
// false if none comes.
func (m *simulation[S, A, E, V]) playForced() (choice bool, err error) {
	for range maxForced {
		seat := m.mover()
		if seat < 0 {
			break
		}
		m.listMoves()
		if m.passTo(seat) {
			m.mobility = len(m.moves)
		}
		if len(m.moves) > 1 {
			return true, nil
		}
		err = m.play(m.moves[0])
		if err != nil {
			break
		}
	}
	return false, err
}

// passTo notes that seat is to move, and reports whether that begins the
// searcher's next turn.
func (m *simulation[S, A, E, V]) passTo(seat int) (nextTurn bool) {
	m.passed = m.passed || seat != m.seat
	return m.passed && seat == m.seat && m.mobility == 0
}

func (m *simulation[S, A, E, V]) mobilityBonus() float64 {
	return m.mobilityWeight * math.Log(float64(max(1, m.mobility)))
}

// finish plays out beyond the tree, and sets the rewards.
func (m *simulation[S, A, E, V]) finish(stopped func() bool) (err error) {
	switch {
	case m.horizon == 0:
		_, err = m.playForced() // spares the evaluator what is already decided
	case m.guide.Playout == nil:
		m.playAtRandom()
	default:
		err = m.playByPolicy(stopped)
	}
	switch {
	case err != nil:
		return err
	case m.guide.Evaluate != nil:
		return m.evaluate()
	}
	m.rewardWinners()
	return nil
}

// playAtRandom goes one action at a time until the searcher's next turn.
func (m *simulation[S, A, E, V]) playAtRandom() {
	left := m.horizon
	for left > 0 {
		seat := m.mover()
		if seat < 0 {
			return
		}
		if m.passTo(seat) {
			m.listMoves()
			m.mobility = len(m.moves)
		}
		steps := left
		if m.mobility == 0 {
			steps = 1
		} else if m.score != nil {
			steps = min(left, stride)
		}
		var played int
		m.state, played = m.state.Playout(&m.rng, steps)
		m.actions += played
		left -= steps
	}
}

func (m *simulation[S, A, E, V]) playByPolicy(stopped func() bool) error {
	for left := m.horizon; left > 0 && m.mover() >= 0; left-- {
		m.listMoves()
		chosen := m.moves[0]
		if len(m.moves) > 1 {
			if stopped() {
				return errStopped
			}
			a, err := m.guide.Playout(m.state, m.legal, &m.rng)
			if err != nil {
				return fmt.Errorf("the guide's Playout: %w", err)
			}
			if !slices.Contains(m.legal, a) {
				return fmt.Errorf("the guide's Playout chose %q: %w: it is not in the list", fmt.Sprint(a), heistgames.ErrIllegalAction)
			}
			chosen = move[A]{a, isThrow(m.cup.chance, a)}
		}
		err := m.play(chosen)
		if err != nil {
			return err
		}
	}
	return nil
}

// evaluate rewards each seat with its score, or else its chance by the guide.
func (m *simulation[S, A, E, V]) evaluate() error {
	for seat := range m.rewards {
		m.rewards[seat] = m.state.Score(seat)
	}
	if !m.state.Over() {
		clear(m.rewards)
		err := m.guide.Evaluate(m.state, m.rewards)
		if err != nil {
			return fmt.Errorf("the guide's Evaluate: %w", err)
		}
	}
	const rounding = 1e-6 // of a network's float32
	discount := math.Exp2(-float64(m.actions) / judgedHalfLife)
	for seat, chance := range m.rewards {
		if math.IsNaN(chance) || chance < -rounding || chance > 1+rounding {
			return fmt.Errorf("the guide's Evaluate gave seat %d a chance of %v; want 0 to 1", seat, chance)
		}
		m.rewards[seat] *= discount
	}
	return nil
}

// rewardWinners rewards those who have won the game, or else a round. What a
// winner gains, the losers share as a loss, so that they put off defeat.
func (m *simulation[S, A, E, V]) rewardWinners() {
	winners, win := m.state.Outcome().Winners, 1.0
	if m.score != nil && !m.state.Over() {
		winners = m.roundWinners()
		gain := 0
		for _, seat := range winners.List() {
			gain = max(gain, m.gain(seat))
		}
		win = float64(gain) / float64(gain+halfPoints)
	}
	clear(m.rewards)
	if winners == 0 {
		return
	}
	win *= math.Exp2(-float64(m.actions) / (halfLife * float64(m.horizon)))
	for seat := range m.rewards {
		if winners.Has(seat) {
			m.rewards[seat] = win
		} else {
			m.rewards[seat] = -win / float64(max(1, len(m.rewards)-1))
		}
	}
}

// roundWinners returns the seats that have gained points since the root.
func (m *simulation[S, A, E, V]) roundWinners() (winners heistgames.Seats) {
	for seat := range m.points {
		if m.gain(seat) > 0 {
			winners |= heistgames.SeatsOf(seat)
		}
	}
	return winners
}

func (m *simulation[S, A, E, V]) gain(seat int) int {
	points, _ := m.score.Points(seat)
	return points - m.points[seat]
}
