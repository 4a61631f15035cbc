package host

import (
	"iter"
	"time"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// Info describes a table to one link.
type Info struct {
	Game    catalog.Game `json:"game"`    // in JSON, its name
	Deal    int          `json:"deal"`    // counts the table's matches from 1
	Players []Presence   `json:"players"` // by seat
	Seats   []int        `json:"seats"`   // those that the link plays
	Watch   string       `json:"watch"`   // the token for spectators
	Owner   bool         `json:"owner"`   // the link is the owner's

	Replay  bool `json:"replay"`  // the table shows a loaded file, and nobody plays
	Over    bool `json:"over"`    // the game has ended
	Waiting bool `json:"waiting"` // the game waits for people to join, and refuses a play
	Held    bool `json:"held"`    // the table's moves and its clock are paused; see [Link.Hold]
	CanHold bool `json:"canHold"` // the link has all the people's seats, so it may pause the table
	// RealTime says that the game has a real-time clock. It stands while the
	// mover is a person who has joined and is not present.
	RealTime bool `json:"realTime"`
	Crowded  bool `json:"crowded"` // the link has all the watches that it may

	Pace time.Duration `json:"-"` // the host's, at the table's speed
	Wait time.Duration `json:"-"` // likewise
	// Due is when the table will act for the person to move. It is zero if it
	// will not, and for other links unless the wait is a [catalog.Window] or
	// the turn timer.
	Due time.Time `json:"due,omitzero"`
	// Fault says why nothing can be stored just now, or is empty.
	Fault string `json:"fault,omitempty"`
}

// Presence is a player, and whether they are there. Bot is also set while a
// bot stands in for a person.
type Presence struct {
	Player
	Joined  bool `json:"joined"`  // they have watched since the game began to wait for them
	Present bool `json:"present"` // they are watching
}

// Frame is an entry of a table's match, with what the table adds to it.
type Frame struct {
	catalog.Entry
	Deal     int       `json:"deal"`
	Forced   bool      `json:"forced"`       // the one legal action will be played unasked
	Undoable bool      `json:"undoable"`     // the link could undo when the frame was made
	Halted   bool      `json:"halted"`       // the match has reached its limit, and can only be dealt again
	Since    time.Time `json:"since"`        // when the table began to wait for the present mover
	Due      time.Time `json:"due,omitzero"` // as in [Info], if this entry's decision is still open

	// These too are set only while the entry's decision is open.
	Timed   bool `json:"timed"`   // a person is choosing against the turn timer
	Overdue bool `json:"overdue"` // the mover's time has run out, and a bot is finishing their turn
}

// snapshot is one moment of a table as one link sees it. It needs no mutex.
type snapshot struct {
	info     Info
	deal     *deal
	index    int // the latest
	settled  int
	undoable bool
	halted   bool
	since    time.Time
	timed    bool
	overdue  bool
}

func (t *table) snapshot(d *deal, g grant) snapshot {
	info := Info{
		Game: d.match.Game(), Deal: d.number, Seats: append([]int{}, g.seats...), Watch: d.Tokens.Watch, Owner: g.owner,
		Replay: d.Replay, Over: d.match.Over(), Waiting: d.awaited() != nil, Held: t.heldBy != "", CanHold: t.canHold(g),
		RealTime: d.realTime, Crowded: t.watchers[g.token] >= maxWatchers, Pace: t.pace, Wait: t.wait,
	}
	if t.fault != nil {
		info.Fault = t.fault.Error()
	}
	for seat, p := range d.Seats {
		info.Players = append(info.Players, Presence{p.Player, p.Joined, t.present(seat)})
	}
	s := snapshot{
		info: info, deal: d, index: d.match.Index(), settled: d.settled,
		undoable: len(g.seats) > 0 && d.undoable(), halted: d.halted(), since: t.turn.since,
	}
	asked := t.turn.asked
	if d != t.deal || d.finished() || d.Seats[asked.ToMove].Bot != "" {
		return s
	}
	s.overdue = asked.ToMove == t.overdue && asked.Timing != catalog.Window
	s.timed = d.turnTimer() > 0 && d.timing(asked) == catalog.Choice && !s.overdue
	planned, moves := t.plan()
	if moves && (g.holds(asked.ToMove) || asked.Timing == catalog.Window || s.timed) {
		s.info.Due = t.turn.since.Add(planned.delay)
	}
	return s
}

func (s snapshot) frame(entry catalog.Entry) Frame {
	timing := s.deal.timing(entry)
	f := Frame{
		Entry: entry, Deal: s.info.Deal, Forced: timing == catalog.Forced || timing == catalog.Opening,
		Undoable: s.undoable, Halted: s.halted && entry.Index == s.index, Since: s.since,
	}
	if entry.Index >= s.settled {
		f.Due, f.Timed, f.Overdue = s.info.Due, s.timed, s.overdue
	}
	return f
}

// snapshotOf returns a moment of the present deal or the one before.
func (l Link) snapshotOf(deal int) (s snapshot, g grant, err error) {
	err = l.with(func(t *table, granted grant) error {
		d, err := t.find(deal)
		if err == nil {
			s, g = t.snapshot(d, granted), granted
		}
		return err
	})
	return s, g, err
}

// Info describes the table as it is now.
func (l Link) Info() (info Info, err error) {
	err = l.with(func(t *table, g grant) error {
		info = t.snapshot(t.deal, g).info
		return nil
	})
	return info, err
}

// Frame returns one frame of the present deal or the one before, for a seat or
// a spectator (-1). Another link's seat is refused until that match is over.
func (l Link) Frame(deal, seat, index int) (Frame, error) {
	s, g, err := l.snapshotOf(deal)
	if err != nil {
		return Frame{}, err
	}
	if seat != heistgames.Spectator && !g.holds(seat) && !s.info.Replay && !s.info.Over {
		return Frame{}, errNotHeld(seat)
	}
	entry, ok := s.deal.match.Entry(seat, index)
	if !ok || index > s.index {
		return Frame{}, refuse(ErrNotFound, "the table has no entry %d of deal %d", index, deal)
	}
	return s.frame(entry), nil
}

// History describes the present deal or the one before, and returns its
// entries so far as a spectator saw them. Each is made when it is asked for.
func (l Link) History(deal int) (Info, iter.Seq[catalog.Entry], error) {
	s, _, err := l.snapshotOf(deal)
	if err != nil {
		return Info{}, nil, err
	}
	return s.info, s.deal.entries(heistgames.Spectator, 0, s.index), nil
}
