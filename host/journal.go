package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/heistgames/heistgames/catalog"
)

// logFormat is the version of the records below. testdata pins each one.
const logFormat = 1

// header is the first record of a deal's log.
type header struct {
	Format     int             `json:"format"`
	Game       string          `json:"game"`
	Match      json.RawMessage `json:"match"`            // its record when the deal began
	Config     json.RawMessage `json:"config,omitempty"` // of a rematch
	Seats      []sitter        `json:"seats"`
	Tokens     Tokens          `json:"tokens"`
	Speed      Speed           `json:"speed,omitempty"`
	WaitForAll bool            `json:"waitForAll,omitempty"`
	Replay     bool            `json:"replay,omitempty"`

	WaitForMover  bool  `json:"waitForMover,omitempty"`
	TurnTimerMs   int64 `json:"turnTimerMs,omitempty"`
	PassFirstTurn bool  `json:"passFirstTurn,omitempty"`
}

func (h *header) turnTimer() time.Duration { return time.Duration(h.TurnTimerMs) * time.Millisecond }

// sitter is a player at a table.
type sitter struct {
	Player
	Joined bool `json:"joined,omitempty"`
}

// change is every later record. It has one of Play, Tick, Undo and Seats.
type change struct {
	At     int      `json:"at"` // the match's index before it
	Play   string   `json:"play,omitempty"`
	Chosen bool     `json:"chosen,omitempty"` // a person chose Play among several
	Tick   string   `json:"tick,omitempty"`
	Undo   bool     `json:"undo,omitempty"` // back to before the last chosen play
	Seats  []sitter `json:"seats,omitempty"`

	// Place is given after a write has failed, since that one may be in the log
	// after all. It counts the records that stand before this one.
	Place int `json:"place,omitempty"`

	timedOut bool // a bot chose Play for a person; a restart gives them their time again
}

// newDeal returns a deal that starts from match, and the first record of its
// log. The deal is read back from that record, so what starts can also restart.
func (h *Host) newDeal(head header, number int, match catalog.Match) (*deal, header, error) {
	if match.Index() > maxEntries {
		return nil, head, refuse(ErrTooLarge, "the record is over the limit of %d entries", maxEntries)
	}
	err := match.SetNames(namesOf(head.Seats)...)
	if err != nil {
		return nil, head, err
	}
	head.Format, head.Game = logFormat, match.Game().Name()
	head.Match, err = match.MarshalJSON()
	if err != nil {
		return nil, head, err
	}
	d, err := dealOf(match.Game(), head, number)
	return d, head, err
}

func namesOf(seats []sitter) []string {
	names := make([]string, len(seats))
	for seat, p := range seats {
		names[seat] = p.Name
	}
	return names
}

// write appends a record to a deal's log.
func (h *Host) write(s *slot, d *deal, record any, over bool) error {
	if c, isChange := record.(change); isChange && d.unsure {
		c.Place = d.records
		record = c
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	head := Head{Key: logKey(s.id, d.number), Changed: time.Now(), Over: over}
	err = h.opts.Store.Append(head, data)
	d.unsure = err != nil
	if err != nil {
		return refuse(ErrStore, "nothing has changed, since it could not be stored: %w", err)
	}
	d.records++
	h.mu.Lock()
	defer h.mu.Unlock()
	s.latest, s.changed, s.over = d.number, head.Changed, head.Over
	return nil
}

// readDeal replays a log. Whatever is wrong with it is left as it is.
func (h *Host) readDeal(id string, number int) (*deal, error) {
	records, err := h.opts.Store.Read(logKey(id, number))
	var d *deal
	if err == nil {
		d, err = h.replay(standing(records), number)
	}
	if err != nil {
		h.opts.Logger.Error("a table cannot be loaded", "log", logKey(id, number), "err", err)
		// The cause is not wrapped: a game's refusal here is no fault of the request.
		return nil, refuse(ErrStore, "this table cannot be loaded: %s", publicCause(err))
	}
	return d, nil
}

// damage is a record that does not replay. Its cause may name a secret.
type damage struct {
	record int
	cause  error
}

func (d damage) Error() string { return fmt.Sprintf("record %d is damaged: %v", d.record, d.cause) }

func publicCause(err error) string {
	if d := (damage{}); errors.As(err, &d) {
		return fmt.Sprintf("record %d is damaged", d.record)
	}
	return err.Error()
}

// standing drops the records of writes that failed and were then replaced.
func standing(records [][]byte) [][]byte {
	var kept [][]byte
	for _, record := range records {
		var r struct{ Format, Place int }
		_ = json.Unmarshal(record, &r) // replay names a record that cannot be read
		switch {
		case r.Format > 0: // a header
			kept = nil
		case r.Place > 0 && r.Place < len(kept):
			kept = kept[:r.Place]
		}
		kept = append(kept, record)
	}
	return kept
}

func (h *Host) replay(records [][]byte, number int) (*deal, error) {
	if len(records) == 0 {
		return nil, errors.New("its log is missing")
	}
	var head header
	err := json.Unmarshal(records[0], &head)
	if head.Format > logFormat {
		return nil, fmt.Errorf("its format, %d, is newer than this release reads (%d); upgrade heistgames", head.Format, logFormat)
	}
	if err != nil {
		return nil, damage{0, err}
	}
	game, err := catalog.List(h.opts.Games).Lookup(head.Game)
	if err != nil {
		return nil, err
	}
	d, err := dealOf(game, head, number)
	if err != nil {
		return nil, damage{0, err}
	}
	for i, record := range records[1:] {
		var c change
		err := json.Unmarshal(record, &c)
		if err == nil {
			err = d.apply(c)
		}
		if err != nil {
			return nil, damage{i + 1, err}
		}
	}
	d.records = len(records)
	for _, p := range d.Seats {
		if p.Bot != "" && !slices.Contains(game.Bots(), p.Bot) {
			return nil, fmt.Errorf("this host has no bot named %q for %s", p.Bot, game.Title())
		}
	}
	return d, nil
}
