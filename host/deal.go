package host

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// deal is one match at a table, as its log has it. It changes only under the
// table's mutex.
type deal struct {
	header
	number   int // from 1
	match    catalog.Match
	realTime bool

	first      int   // the index at which the table took the match up
	settled    int   // the index of the latest play or undo
	undoneAt   int   // the index of the latest undo
	depth      int   // the plays since first that stand
	choices    []int // the depth before each that a person chose among several
	events     []int // by index, how many events there have been
	told       []int // the index of every entry but the ticks that a log leaves out
	reseatings int

	review reviewing // has a mutex of its own

	records int  // in the log
	unsure  bool // the last write failed
}

func dealOf(game catalog.Game, head header, number int) (*deal, error) {
	match, err := game.Load(head.Match)
	if err != nil {
		return nil, err
	}
	if len(head.Seats) != match.Players() {
		return nil, fmt.Errorf("%d players have %d seats", len(head.Seats), match.Players())
	}
	head.Match = nil
	d := &deal{header: head, number: number, match: match, first: match.Index(), settled: match.Index()}
	_, d.realTime = match.ClockAction(time.Second)
	for entry := range d.entries(heistgames.Spectator, 0, match.Index()) {
		// Play halts after the entry that reaches the limit, so the last may pass it.
		if d.eventsBefore(entry.Index) >= maxEvents {
			return nil, refuse(ErrTooLarge, "the record is over the limit of %d events", maxEvents)
		}
		d.count(entry)
	}
	return d, nil
}

func (d *deal) eventsBefore(index int) int {
	if index == 0 {
		return 0
	}
	return d.events[index-1]
}

func (d *deal) count(entry catalog.Entry) {
	d.events = append(d.events, d.eventsBefore(entry.Index)+len(entry.Events))
	isTick := entry.Action != "" && entry.Seat < 0
	if !isTick || strings.Join(entry.Texts, "") != "" {
		d.told = append(d.told, entry.Index)
	}
}

// entries returns a seat's entries from first to last. It needs no mutex.
func (d *deal) entries(seat, first, last int) iter.Seq[catalog.Entry] {
	return func(yield func(catalog.Entry) bool) {
		if first > last {
			return
		}
		for entry := range d.match.Watch(context.Background(), seat, first) {
			if !yield(entry) || entry.Index == last {
				return
			}
		}
	}
}

// apply makes a change that has been stored.
func (d *deal) apply(c change) (err error) {
	switch {
	case c.At != d.match.Index():
		return fmt.Errorf("it follows entry %d, and the match is at entry %d", c.At, d.match.Index())
	case c.Play != "":
		err = d.play(c)
	case c.Tick != "":
		err = d.match.Apply(c.Tick)
	case c.Undo && len(d.choices) > 0:
		err = d.undo()
	case len(c.Seats) == len(d.Seats):
		d.Seats = c.Seats
		d.reseatings++
	default:
		return errors.New("it is no change that this match can have")
	}
	for entry := range d.entries(heistgames.Spectator, c.At+1, d.match.Index()) {
		d.count(entry)
	}
	return err
}

func (d *deal) play(c change) error {
	if err := d.match.Play(d.match.ToMove(), c.At, c.Play); err != nil {
		return err
	}
	if c.Chosen {
		d.choices = append(d.choices, d.depth)
	}
	d.depth++
	d.settled = d.match.Index()
	return nil
}

// undo takes back the last choice, and all that followed it.
func (d *deal) undo() error {
	last := len(d.choices) - 1
	for ; d.depth > d.choices[last]; d.depth-- {
		if err := d.match.Undo(); err != nil {
			return err
		}
	}
	d.choices = d.choices[:last]
	d.settled, d.undoneAt = d.match.Index(), d.match.Index()
	return nil
}

// halted reports whether the match has reached a limit unfinished.
func (d *deal) halted() bool {
	index := d.match.Index()
	return (index >= maxEntries || d.events[index] >= maxEvents) && !d.match.Over()
}

// finished reports whether nobody can play on.
func (d *deal) finished() bool { return d.Replay || d.match.Over() || d.halted() }

func (d *deal) undoable() bool {
	return d.invited() == 1 && len(d.choices) > 0 && !d.finished() &&
		d.match.Index()+d.depth-d.choices[len(d.choices)-1] < maxEntries
}

// invited counts the seats that were set up for people.
func (d *deal) invited() int {
	return len(slices.DeleteFunc(slices.Clone(d.Seats), func(p sitter) bool { return p.Sits == SitsBot }))
}

// people returns the seats that no bot plays just now.
func (d *deal) people() []int {
	var seats []int
	for seat, p := range d.Seats {
		if p.Bot == "" {
			seats = append(seats, seat)
		}
	}
	return seats
}

// awaited returns the names of those for whom a game against time waits to start.
func (d *deal) awaited() []string {
	var names []string
	for _, p := range d.Seats {
		if d.WaitForAll && (d.realTime || d.turnTimer() > 0) && p.Bot == "" && !p.Joined {
			names = append(names, p.Name)
		}
	}
	return names
}

// tokenOf returns the token that plays a seat, or "" if none does.
func (d *deal) tokenOf(seat int) string {
	if d.Seats[seat].Sits == SitsHere {
		return d.Tokens.Here
	}
	return d.Tokens.Away[seat]
}

// grant is what a token may do at its table.
type grant struct {
	token string
	seats []int
	owner bool
}

func (g grant) holds(seat int) bool { return slices.Contains(g.seats, seat) }

func (d *deal) grantOf(token string) (grant, bool) {
	is := func(known string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(known)) == 1 }
	g := grant{token: token, seats: []int{}, owner: is(d.Tokens.Owner)}
	for seat := range d.Seats {
		if is(d.tokenOf(seat)) {
			g.seats = append(g.seats, seat)
		}
	}
	return g, g.owner || len(g.seats) > 0 || is(d.Tokens.Watch)
}
