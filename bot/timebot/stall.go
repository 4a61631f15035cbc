package timebot

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/luck"
	tb "github.com/heistgames/heistgames/timebreaker"
)

const (
	mostRestless  = 0.5 // the highest chance of a random action
	nearlyWon     = 0.9 // a rating that no random action overrules
	surrenderOdds = 16  // one in how many random surrenders is played
)

// unstick now and then returns a random action, on a deck of few kinds of card.
// There, sensible play can go on for ever: with Return to HQ alone, whoever
// reaches the cube is always sent back. Some decks can end only by a surrender.
//
// It also strikes off the list any play that strands the cube. Where the cube is
// stranded already, it ends the game by a surrender if it can.
func (d *decision) unstick() (tb.Action, bool) {
	restlessness := min(d.game.deck.sameness()-defaultSameness, mostRestless)
	if restlessness <= 0 {
		return tb.Action{}, false
	}
	r, names := d.game.rater(&d.View), d.game.deck.names()
	surrenders := func(a tb.Action) bool { return a.Kind() == tb.ActionPlay && r.now.after(r.me, a).surrendered }
	strands := func(a tb.Action) bool { return a.Kind() == tb.ActionPlay && r.now.after(r.me, a).stranded(names) }
	stranded, wayOut := r.now.stranded(names), slices.IndexFunc(d.Legal, surrenders)
	if stranded && wayOut >= 0 {
		return d.Legal[wayOut], true
	}
	others := slices.DeleteFunc(slices.Clone(d.Legal), strands)
	if len(others) > 0 && !stranded {
		d.Legal = others
	}
	draw := luck.Fraction(d.RNG)
	if draw >= restlessness {
		return tb.Action{}, false
	}
	_, best := r.choose(d.Legal, d.RNG)
	a := d.Legal[d.RNG.IntN(len(d.Legal))]
	if surrenders(a) {
		return a, best < nearlyWon && draw < restlessness/surrenderOdds
	}
	return a, best < nearlyWon
}

// stranded reports whether crashes have cut the cube off from the TRA, where a
// crash can send any pawn: no arrows and no cards of a deck lead to it.
func (p position) stranded(cards cardSet) bool {
	if p.crashed == 0 {
		return false
	}
	reached, visited := tra.set(), tileSet(0)
	for reached != visited && !reached.has(p.cube) {
		from := (reached &^ visited).first()
		visited |= from.set()
		p.pawns = [maxSeats]tile{from}
		reached |= p.arrows(from)
		for rest := cards; rest != 0; rest = rest.rest() {
			reached |= p.reach(0, rest.first())
		}
	}
	return !reached.has(p.cube)
}

var defaultSameness = defaultDeck.sameness()

// sameness returns the chance that two draws, each from the whole deck, have the same name.
func (d *deck) sameness() float64 {
	cards, pairs := 0, 0
	for _, n := range d {
		cards += int(n)
		pairs += int(n) * int(n)
	}
	return float64(pairs) / float64(cards*cards)
}
