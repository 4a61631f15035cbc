package host

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/dice"
)

// Link is what one token may do: play some seats of one table, or only watch.
// It holds nothing open, so it may be kept for as long as its table is, and it
// is safe for concurrent use.
//
// A deal counts a table's matches from 1. A request names the deal and the
// entry that it answers, so a repeated one gives heistgames.ErrStale.
type Link struct {
	host  *Host
	token string
}

// Link returns the link of a token. If no table has it, each of its methods
// gives [ErrNotFound].
func (h *Host) Link(token string) Link { return Link{h, token} }

// String hides the token, which is a secret.
func (l Link) String() string { return "link to table " + tableID(l.token) }

// open returns the link's table, which the caller releases.
func (l Link) open() (*table, grant, error) {
	if l.host == nil {
		return nil, grant{}, errNoTable
	}
	t, err := l.host.acquire(l.token)
	if err != nil {
		return nil, grant{}, err
	}
	t.mu.Lock()
	g, known := t.deal.grantOf(l.token)
	t.mu.Unlock()
	if !known {
		l.host.release(t.slot)
		return nil, grant{}, errNoTable
	}
	return t, g, nil
}

// with calls do under the table's mutex.
func (l Link) with(do func(*table, grant) error) error {
	t, g, err := l.open()
	if err != nil {
		return err
	}
	defer l.host.release(t.slot)
	t.mu.Lock()
	defer t.mu.Unlock()
	return do(t, g)
}

var errSpectator = refuse(ErrForbidden, "a spectator can only watch")

func errNotHeld(seat int) error { return refuse(ErrForbidden, "this link does not play seat %d", seat) }

// Play takes a listed action for one of the link's seats, in answer to entry at.
// It returns once the move is stored. Among several people a pass in a
// [catalog.Window] is refused: the table makes it when the time is up.
func (l Link) Play(deal, seat, at int, action string) error {
	return l.with(func(t *table, g grant) error {
		if len(g.seats) == 0 {
			return errSpectator
		}
		if !g.holds(seat) {
			return errNotHeld(seat)
		}
		d, err := t.current(deal)
		if err != nil {
			return err
		}
		if d.halted() {
			return refuse(ErrNotNow, "the match has reached the limit of %d entries or %d events", maxEntries, maxEvents)
		}
		action, err := d.match.Check(seat, at, action)
		if err != nil {
			return err
		}
		legal := t.turn.asked.Legal
		switch {
		case d.Seats[seat].Bot != "":
			return refuse(ErrNotNow, "a bot is playing this seat")
		case d.awaited() != nil:
			return refuse(ErrNotNow, "the clock starts when everyone has joined; waiting for %s", strings.Join(d.awaited(), ", "))
		case t.turn.asked.Timing == catalog.Window && action == legal[len(legal)-1] && len(d.people()) > 1:
			return refuse(ErrNotNow, "a pass is made for you when the time is up, so that it gives nothing away")
		}
		if err := t.commit(change{Play: action, Chosen: len(legal) > 1}); err != nil {
			return err
		}
		t.hold("")
		return nil
	})
}

// Undo takes back the last choice of a table's only person, and all that
// followed it, time included. It is refused once the game is over.
func (l Link) Undo(deal, at int) error {
	return l.with(func(t *table, g grant) error {
		if len(g.seats) == 0 {
			return errSpectator
		}
		d, err := t.current(deal)
		switch {
		case err != nil:
			return err
		case d.invited() != 1:
			return refuse(ErrForbidden, "undo is for a table with one person")
		case d.match.Over(): // the record, with every secret, may have been given out
			return heistgames.ErrGameOver
		case at < d.undoneAt || at > d.match.Index():
			return fmt.Errorf("%w: it answers entry %d", heistgames.ErrStale, at)
		case len(d.choices) == 0:
			return heistgames.ErrNothingToUndo
		case !d.undoable():
			return refuse(ErrNotNow, "an undo would pass the limit of %d entries or %d events", maxEntries, maxEvents)
		}
		return t.commit(change{Undo: true})
	})
}

// Hold pauses the table's moves and its clock, or lets them go on with a full
// wait. It is for a link that is watching and has all the people's seats, so
// that nobody else waits. A hold ends with a play, or with any of the link's
// watches, since that may be the one that asked for it.
func (l Link) Hold(hold bool) error {
	return l.with(func(t *table, g grant) error {
		switch {
		case !hold && t.heldBy == g.token:
			t.hold("")
		case !hold:
		case !t.canHold(g):
			return refuse(ErrNotNow, "the table can pause only where nobody else would wait")
		case t.watchers[g.token] > 0:
			t.hold(g.token)
		}
		return nil
	})
}

func (t *table) canHold(g grant) bool {
	return len(g.seats) > 0 && !slices.ContainsFunc(t.deal.people(), func(seat int) bool { return !g.holds(seat) })
}

func (t *table) hold(token string) {
	if t.heldBy != token {
		t.rearrange(func() { t.heldBy = token })
	}
}

// SetBot lets the owner hand the seat of a person who is away to a bot, by a
// name from the game's Bots. The person gets it back by watching again, or
// when the owner or they name the bot "".
func (l Link) SetBot(seat int, bot string) error {
	return l.with(func(t *table, g grant) (err error) {
		d := t.deal
		switch {
		case !g.owner && (bot != "" || !g.holds(seat)):
			return refuse(ErrForbidden, "only whoever opened the table can hand over a seat")
		case seat < 0 || seat >= len(d.Seats) || d.Seats[seat].Sits != SitsAway:
			return refuse(ErrInvalidSetup, "seat %d is not that of a person with a link", seat)
		case bot != "" && t.present(seat):
			return refuse(ErrNotNow, "%s is at the table", d.Seats[seat].Name)
		case bot != "" && d.reseatings >= maxReseatings:
			return refuse(ErrNotNow, "seats have changed hands %d times in this match, which is the limit", maxReseatings)
		case bot != "":
			bot, err = botNamed(d.match.Game(), bot)
		}
		if err != nil {
			return err
		}
		seats := slices.Clone(d.Seats)
		seats[seat].Bot = bot
		t.rearrange(func() { err = t.reseat(seats) })
		return err
	})
}

// reseat changes who sits where, within rearrange. A hold ends if it would now
// keep someone else waiting.
func (t *table) reseat(seats []sitter) error {
	if slices.Equal(seats, t.deal.Seats) {
		return nil
	}
	err := t.commit(change{Seats: seats})
	if holder, _ := t.deal.grantOf(t.heldBy); t.heldBy != "" && !t.canHold(holder) {
		t.heldBy = ""
	}
	return err
}

// Tokens gives the owner the table's tokens again.
func (l Link) Tokens() (tokens Tokens, err error) {
	err = l.with(func(t *table, g grant) error {
		if !g.owner {
			return refuse(ErrForbidden, "only whoever opened the table can get its links")
		}
		tokens = t.deal.Tokens
		tokens.Away = maps.Clone(tokens.Away)
		return nil
	})
	return tokens, err
}

// Hint returns what the game's usual bot would do for the mover, who must be
// one of the link's seats.
func (l Link) Hint(ctx context.Context) (action string, err error) {
	var choose catalog.Bot
	err = l.with(func(t *table, g grant) (err error) {
		seat := t.turn.asked.ToMove
		if !g.holds(seat) {
			return heistgames.ErrNotYourTurn
		}
		choose, err = t.deal.match.Bot("", seat)
		return err
	})
	if err != nil {
		return "", err
	}
	rng := dice.New(secretSeed())
	_, action, err = choose(ctx, &rng)
	return action, err
}

// Record returns the record of the present deal or the one before, with the
// names. It holds every secret, so it waits until that match is over.
func (l Link) Record(deal int) (record []byte, err error) {
	err = l.with(func(t *table, _ grant) error {
		d, err := t.find(deal)
		if err != nil {
			return err
		}
		if !d.match.Over() && !d.Replay {
			return refuse(ErrForbidden, "the record holds every secret, so it waits until the match is over")
		}
		record, err = d.match.MarshalJSON()
		return err
	})
	return record, err
}
