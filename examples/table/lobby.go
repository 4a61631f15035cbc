package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf8"
)

// Who sits in a seat.
const (
	sitsHere = "here" // a person at the screen that opened the table
	sitsAway = "link" // a person with a link of their own
	sitsBot  = "bot"
)

type player struct {
	Name string `json:"name"`
	Sits string `json:"sits"`
}

// setup asks for a table.
type setup struct {
	Game    string          `json:"game"`
	Config  json.RawMessage `json:"config"`
	Players []player        `json:"players"`
	Speed   string          `json:"speed"`
}

// tokens are a new table's links. They are given out once, to whoever opened it.
type tokens struct {
	Here  string         `json:"here,omitempty"` // for all who sit here
	Away  map[int]string `json:"away"`           // by seat
	Watch string         `json:"watch"`
}

// link is what a token grants: some seats of one table, or none to a spectator.
type link struct {
	table    anyTable
	seats    []int
	watch    string // the table's token for spectators
	watchers atomic.Int32
}

func (l *link) holds(seat int) bool { return slices.Contains(l.seats, seat) }

// lobby keeps the open tables, in memory.
type lobby struct {
	ctx  context.Context
	pace pace

	mu     sync.Mutex
	tables []anyTable
	links  map[string]*link
}

func newLobby(ctx context.Context, p pace) *lobby {
	lb := &lobby{ctx: ctx, pace: p, links: map[string]*link{}}
	go every(ctx, time.Minute, lb.expire)
	return lb
}

func (lb *lobby) find(token string) (*link, error) {
	lb.mu.Lock()
	defer lb.mu.Unlock()
	if l, ok := lb.links[token]; ok {
		return l, nil
	}
	return nil, refuse(http.StatusNotFound, "no table has this link: it is mistyped, or the match has expired")
}

// open deals a match.
func (lb *lobby) open(s setup) (tokens, error) {
	g, err := gameNamed(s.Game)
	if err != nil {
		return tokens{}, err
	}
	p, err := lb.pace.at(s.Speed)
	if err != nil {
		return tokens{}, err
	}
	for seat := range s.Players {
		if err := s.Players[seat].tidy(seat); err != nil {
			return tokens{}, err
		}
	}
	t, err := g.open(lb.ctx, s, p)
	if err != nil {
		return tokens{}, err
	}
	return lb.add(t, s.Players)
}

// gameField only picks the parser for a record; the parser has the last word.
var gameField = regexp.MustCompile(`"game"\s*:\s*"(\w+)"`)

// load opens a table at which a record can be stepped through.
func (lb *lobby) load(record []byte) (tokens, error) {
	found := gameField.FindSubmatch(bytes.ReplaceAll(record, []byte{0}, nil)) // UTF-16 too
	if found == nil {
		return tokens{}, refuse(http.StatusBadRequest, "this is not the record of a match: it names none of the games")
	}
	g, err := gameNamed(string(found[1]))
	if err != nil {
		return tokens{}, err
	}
	t, err := g.load(lb.ctx, record, lb.pace)
	if err != nil {
		return tokens{}, err
	}
	return lb.add(t, nil)
}

func (lb *lobby) add(t anyTable, players []player) (tokens, error) {
	lb.mu.Lock()
	defer lb.mu.Unlock()
	if len(lb.tables) >= maxTables {
		t.close()
		return tokens{}, refuse(http.StatusServiceUnavailable, "all %d tables are in use; try again later", maxTables)
	}
	lb.tables = append(lb.tables, t)

	made := tokens{Away: map[int]string{}, Watch: rand.Text()}
	lb.links[made.Watch] = &link{table: t, seats: []int{}, watch: made.Watch}
	grant := func(seats ...int) string {
		token := rand.Text()
		lb.links[token] = &link{table: t, seats: seats, watch: made.Watch}
		return token
	}
	var here []int
	for seat, p := range players {
		switch p.Sits {
		case sitsHere:
			here = append(here, seat)
		case sitsAway:
			made.Away[seat] = grant(seat)
		}
	}
	if here != nil {
		made.Here = grant(here...)
	}
	return made, nil
}

// expire closes the tables that have been idle too long.
func (lb *lobby) expire() {
	lb.mu.Lock()
	defer lb.mu.Unlock()
	lb.tables = slices.DeleteFunc(lb.tables, func(t anyTable) bool {
		if t.idle() < maxIdle {
			return false
		}
		t.close()
		maps.DeleteFunc(lb.links, func(_ string, l *link) bool { return l.table == t })
		return true
	})
}

// tidy checks a player, and names one who has no name.
func (p *player) tidy(seat int) error {
	if p.Name = strings.TrimSpace(p.Name); p.Name == "" {
		p.Name = defaultName(seat)
	}
	switch {
	case p.Sits != sitsHere && p.Sits != sitsAway && p.Sits != sitsBot:
		return refuse(http.StatusBadRequest, "players[%d].sits must be %q, %q or %q", seat, sitsHere, sitsAway, sitsBot)
	case utf8.RuneCountInString(p.Name) > maxNameRunes:
		return refuse(http.StatusBadRequest, "the name of player %d is over %d characters", seat+1, maxNameRunes)
	case strings.ContainsFunc(p.Name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		return refuse(http.StatusBadRequest, "the name of player %d has a control character", seat+1)
	}
	return nil
}

func defaultName(seat int) string { return fmt.Sprintf("Player %d", seat+1) }
