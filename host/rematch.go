package host

import (
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Rematch follows a finished deal with another, for the same links. A spectator
// may ask only at a table of bots.
func (l Link) Rematch(deal int) error {
	return l.with(func(t *table, g grant) error {
		if len(g.seats) == 0 && !g.owner && t.deal.invited() > 0 {
			return errSpectator
		}
		d, err := t.current(deal)
		if err != nil {
			return err
		}
		if !d.finished() {
			return refuse(ErrNotNow, "the match is not over")
		}
		match, err := d.dealAgain()
		if err != nil {
			return err
		}
		next, record, err := t.host.newDeal(t.nextHeader(), deal+1, match)
		if err != nil {
			return err
		}
		if err := t.write(next, record, next.finished()); err != nil {
			return err
		}
		t.previous, t.deal = d, next
		t.restartTurn()
		t.announce()
		t.host.keepLast(t.slot, 2)
		return nil
	})
}

func (d *deal) dealAgain() (catalog.Match, error) {
	game, players := d.match.Game(), len(d.Seats)
	if d.PassFirstTurn {
		opening, _ := d.match.Entry(heistgames.Spectator, 0)
		config, _ := strictjson.WithField(d.Config, "first", (opening.ToMove+1)%players, true)
		if match, err := game.New(config, players, secretSeed()); config != nil && err == nil {
			return match, nil // a game that has no such field refuses it
		}
	}
	return game.New(d.Config, players, secretSeed())
}

// nextHeader has a real-time game wait again for those who are not there.
func (t *table) nextHeader() header {
	head := t.deal.header
	if head.WaitForAll && t.deal.realTime {
		head.Seats = slices.Clone(head.Seats)
		for seat := range head.Seats {
			head.Seats[seat].Joined = t.present(seat)
		}
	}
	return head
}
