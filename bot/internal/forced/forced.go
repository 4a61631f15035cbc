// Package forced searches for a win that the mover can force.
package forced

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

const (
	// OwnActions is how many of its own actions the mover looks ahead.
	OwnActions = 4
	// A line is first tried in quickDeals deals of the secrets against one random
	// reply at a time, which cheaply refutes most. It must then win against every
	// reply in proofDeals more. One that wins whatever the secrets always passes;
	// one that fails in a deal in fifty passes once in 175 tries.
	quickDeals = 16
	proofDeals = 256
	// maxSteps bounds each of the two stages, for each first action. A line that
	// is still winning when the second runs out is taken as proved.
	maxSteps = 1 << 14
)

// Shortcuts is what a game knows about lines that cannot win. Each may be nil.
type Shortcuts[S, A any] struct {
	// Useless reports whether an action of the mover's is no part of any win.
	Useless func(a A) bool
	// Spoils reports whether another seat with these actions can stop any win.
	Spoils func(legal []A) bool
	// Needs returns no more than the own actions that a win takes from s, in which
	// any seat may be to move.
	Needs func(s S, legal []A) int
}

// Win returns the first action of a line by which the mover of s wins
// within four of its own actions, whatever it cannot see and whatever the other
// seats do. It takes the shortest line, so that asking again makes progress, and
// of those the one that begins earliest in first.
//
// Whether an action wins on the spot must not depend on a secret.
func Win[S heistgames.State[S, A, E, V], A comparable, E, V any](s S, first []A, known Shortcuts[S, A], rng *dice.RNG) (A, bool) {
	p := prover[S, A, E, V]{Shortcuts: known, seat: s.ToMove(), rng: rng, stack: make([]A, 0, 64), line: make([]A, 0, OwnActions)}
	for _, a := range first {
		next, err := s.Next(a)
		if err == nil && next.Score(p.seat) == 1 {
			return a, true
		}
	}
	var best A
	shortest := OwnActions + 1
	for _, a := range first {
		length := p.length(s, a, shortest)
		if length < shortest {
			best, shortest = a, length
		}
	}
	return best, shortest <= OwnActions
}

// EachLine shows visit the mover's lines of up to four actions in the one deal s,
// shortest first, until it returns true or some steps are spent. It is for a
// caller with a proof of its own. A line ends where another seat is to move.
func EachLine[S heistgames.State[S, A, E, V], A comparable, E, V any](s S, first []A, useless func(A) bool, steps int, visit func(line []A, end S) bool) {
	anyone := func([]A) bool { return true }
	p := prover[S, A, E, V]{Shortcuts: Shortcuts[S, A]{Useless: useless, Spoils: anyone}, seat: s.ToMove(), visit: visit, steps: maxSteps - steps}
	for length := 1; length <= OwnActions && !p.winsBySome(s, first, length); length++ {
	}
}

// prover searches deals, one at a time and with their secrets in the open.
type prover[S heistgames.State[S, A, E, V], A comparable, E, V any] struct {
	Shortcuts[S, A]
	seat       int
	rng        *dice.RNG
	everyReply bool // or else one at random, unless there are just two
	stack      []A  // the legal actions of each state on the way down
	line       []A  // the seat's own actions on the way down
	steps      int

	visit func(line []A, end S) bool // judges a whole line in place of the game's end, unless nil
}

// length returns how many actions a win that begins with a takes in the worst
// deal. It gives up at limit, and returns that.
func (p *prover[S, A, E, V]) length(s S, a A, limit int) int {
	p.everyReply, p.steps = false, 0
	hopeful := limit > 1 && p.winsBy(s, a, limit-1)
	if !hopeful {
		return limit
	}
	length := 1
	for deal := 0; deal < quickDeals+proofDeals && length < limit; {
		if deal == quickDeals && !p.everyReply {
			p.everyReply, p.steps = true, 0
		}
		wins := p.winsBy(s, a, length)
		switch {
		case wins:
			s = s.Resample(p.seat, p.rng)
			deal++
		case p.steps < maxSteps:
			length++
		case p.everyReply:
			return length
		default:
			deal = quickDeals
		}
	}
	return length
}

// winsBy reports whether the seat wins by a, and at most left-1 actions after it.
func (p *prover[S, A, E, V]) winsBy(s S, a A, left int) bool {
	if p.Useless != nil && p.Useless(a) {
		return false
	}
	p.line = append(p.line, a)
	wins := p.winsAfter(s, a, left-1)
	p.line = p.line[:len(p.line)-1]
	return wins
}

// winsAfter reports whether the seat wins with left actions, once anyone has played a.
func (p *prover[S, A, E, V]) winsAfter(s S, a A, left int) bool {
	p.steps++
	s, err := s.Next(a)
	if err != nil || p.steps >= maxSteps {
		return false
	}
	if p.visit != nil && left == 0 {
		return p.visit(p.line, s)
	}
	mover := s.ToMove()
	if mover < 0 {
		return p.visit == nil && s.Score(p.seat) == 1
	}
	if mover == p.seat && left == 0 {
		return false
	}
	base := len(p.stack)
	p.stack = s.AppendLegal(p.stack)
	var wins bool
	switch {
	case p.Needs != nil && p.Needs(s, p.stack[base:]) > left:
	case mover == p.seat:
		wins = p.winsBySome(s, p.stack[base:], left)
	default:
		wins = p.winsAfterReplies(s, p.stack[base:], left)
	}
	p.stack = p.stack[:base]
	return wins
}

func (p *prover[S, A, E, V]) winsBySome(s S, legal []A, left int) bool {
	return slices.ContainsFunc(legal, func(a A) bool { return p.winsBy(s, a, left) })
}

func (p *prover[S, A, E, V]) winsAfterReplies(s S, replies []A, left int) bool {
	if p.Spoils != nil && p.Spoils(replies) {
		return false
	}
	if !p.everyReply && len(replies) > 2 {
		return p.winsAfter(s, replies[p.rng.IntN(len(replies))], left)
	}
	return !slices.ContainsFunc(replies, func(a A) bool { return !p.winsAfter(s, a, left) })
}
