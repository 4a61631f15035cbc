package belief

import (
	"slices"

	"github.com/heistgames/heistgames/internal/game/cards"
)

// chapterLength is how many positions are put away, or brought back, at a time.
const chapterLength = 256

// Past is what a viewer knows now, and what it needs to know again what it knew
// at each earlier position. It is for games without ticks, where an undo goes
// back one entry. The zero Past has had no entry, and no Past ever changes.
//
// Only the present has its stories, which can be large. The latest positions
// have all else, and older ones only their news, which an undo tells again.
type Past[C ~uint8] struct {
	deck   *cards.Deck[C]
	now    *solution
	recent []*position[C] // the last is the present
	older  *chapter[C]
}

type position[C ~uint8] struct {
	knowledge
	news News[C] // that led here
}

// chapter is one position, and the news that leads from it to the next ones.
type chapter[C ~uint8] struct {
	before *chapter[C]
	first  *position[C]
	news   News[C]
}

func (p *Past[C]) present() *position[C] { return p.recent[len(p.recent)-1] }

// Misses returns what is known of the codes now.
func (p *Past[C]) Misses() *Misses { return &p.present().misses }

// Then returns the past after an entry, or an error if its news does not lead
// to what it shows. The first news must be an opening.
func (p Past[C]) Then(news News[C], shown *Shown[C]) (Past[C], error) {
	p.deck, p.recent = shown.Deck, slices.Clip(p.recent)
	err := p.add(append(news, shown.ending()), shown)
	if len(p.recent) > 2*chapterLength {
		p.putAway()
	}
	return p, err
}

// add takes in one entry. shown is nil if the news has been checked before.
func (p *Past[C]) add(news News[C], shown *Shown[C]) error {
	r := reader[C]{deck: p.deck, doubt: &doubt{}}
	if p.now != nil {
		r.knowledge, r.doubt = p.present().knowledge, &p.now.doubt
	}
	for _, f := range news {
		r.read(f)
	}
	if shown != nil {
		r.compare(shown)
	}
	if r.fault == "" && r.doubt == r.told {
		var ok bool
		p.now, ok = solve(r.told, len(p.deck.Cards()))
		r.require(ok, "no deal has the cards where they show up")
	}
	if r.fault != "" {
		return Misfit(r.fault)
	}
	p.recent = append(p.recent, &position[C]{r.knowledge, news})
	return nil
}

func (p *Past[C]) putAway() {
	var news News[C]
	for _, later := range p.recent[1:chapterLength] {
		news = append(news, later.news...)
	}
	p.older = &chapter[C]{before: p.older, first: p.recent[0], news: slices.Clone(news)}
	p.recent = slices.Clone(p.recent[chapterLength:])
}

// Undo returns the past after an undo. If that goes back beyond the first
// entry, it knows only what is shown.
func (p Past[C]) Undo(shown *Shown[C]) (Past[C], error) {
	switch {
	case len(p.recent) > 1:
		p.returnTo(p.recent[:len(p.recent)-1])
	case p.older != nil:
		p.bringBack()
	default:
		return Past[C]{}.Then(shown.Opening(), shown)
	}
	r := reader[C]{deck: p.deck, knowledge: p.present().knowledge, doubt: &p.now.doubt}
	r.compare(shown)
	if r.fault != "" || !slices.Contains(p.present().news, shown.ending()) {
		return p, Misfit("the undo leads to a position that the seat was not shown")
	}
	return p, nil
}

func (p *Past[C]) returnTo(recent []*position[C]) {
	if told := recent[len(recent)-1].told; told != p.present().told {
		p.now, _ = solve(told, len(p.deck.Cards())) // solved once, so solved again
	}
	p.recent = recent
}

func (p *Past[C]) bringBack() {
	p.returnTo([]*position[C]{p.older.first})
	for news := p.older.news; len(news) > 0; {
		end := 1 + slices.IndexFunc(news, func(f fact) bool { return f.verb == ended })
		_ = p.add(news[:end], nil) // accepted once, so accepted again
		news = news[end:]
	}
	p.older = p.older.before
}
