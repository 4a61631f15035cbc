package host

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/heistgames/heistgames/catalog"
)

// Setup asks for a table. Its seed comes from crypto/rand.
type Setup struct {
	Game    string   // a name or a title
	Config  []byte   // JSON, or nil; it need not give the players
	Players []Player // by seat
	Speed   Speed

	// From is a save or a record to play on from, in place of Game and Config.
	From []byte
	// WaitForAll holds a game with a real-time clock or a TurnTimer until every
	// person has joined. On a real-time clock a rematch waits for them again.
	WaitForAll bool
	// WaitForMover leaves it to a person to open their turn, even where there is
	// only one way to. Otherwise the table does so after the host's Wait.
	WaitForMover bool
	// TurnTimer is how long a person has for each choice, from a second to a day,
	// or 0 for no limit. The game's usual bot then plays the rest of their turn.
	TurnTimer time.Duration
	// PassFirstTurn has the next seat start each rematch, in a game whose config
	// names that seat as "first".
	PassFirstTurn bool
}

// Player is who takes a seat.
type Player struct {
	Name string `json:"name"` // at most 20 characters; by default "Player 1" and so on
	Sits Sits   `json:"sits"`
	// Bot names the bot that plays the seat, from the game's Bots. For
	// [SitsBot] it is by default the first of them. A bot that fails is logged,
	// and plays its last legal action.
	Bot string `json:"bot,omitempty"`
}

// Sits says how a seat is played.
type Sits string

// The ways to take a seat.
const (
	SitsHere Sits = "here" // a person at the screen that opened the table, with which they share a link
	SitsAway Sits = "link" // a person with a link of their own
	SitsBot  Sits = "bot"
)

// Speed scales the host's Pace and Wait for one table. The zero Speed is Normal.
type Speed string

// The speeds.
const (
	Slow   Speed = "slow" // twice the pace and the wait
	Normal Speed = "normal"
	Fast   Speed = "fast" // half the pace, and three quarters of the wait
)

// Tokens are a table's keys, for [Host.Link]. Whoever has one has its rights.
type Tokens struct {
	Here  string         `json:"here,omitempty"` // plays all the seats that sit here
	Away  map[int]string `json:"away"`           // each plays one seat
	Watch string         `json:"watch"`          // for spectators
	// Owner may get the tokens again and hand a seat to a bot. It is Here if
	// anyone sits here, and otherwise plays no seat.
	Owner string `json:"owner"`
}

// LogValue keeps the tokens out of structured logs.
func (t Tokens) LogValue() slog.Value { return slog.StringValue("tokens of table " + tableID(t.Watch)) }

func tableID(token string) string { return token[:min(len(token), idLength)] }

// idLength is how much of a token names its table. The rest is the secret.
const idLength = 10

// Open deals a table. Besides the host's errors it gives those of the catalog,
// for a game, config or file that is refused.
func (h *Host) Open(setup Setup) (Tokens, error) {
	if !slices.Contains([]Speed{"", Slow, Normal, Fast}, setup.Speed) {
		return Tokens{}, refuse(ErrInvalidSetup, "speed must be slow, normal or fast")
	}
	if setup.TurnTimer != 0 && (setup.TurnTimer < time.Second || setup.TurnTimer > 24*time.Hour) {
		return Tokens{}, refuse(ErrInvalidSetup, "a turn timer must be from 1s to 24h, not %v", setup.TurnTimer)
	}
	match, config, err := h.firstMatch(setup)
	if err != nil {
		return Tokens{}, err
	}
	if match.Players() != len(setup.Players) {
		return Tokens{}, refuse(ErrInvalidSetup, "the game is set up for %d players, not %d", match.Players(), len(setup.Players))
	}
	head := header{
		Config: config, Speed: setup.Speed, WaitForAll: setup.WaitForAll,
		WaitForMover: setup.WaitForMover, TurnTimerMs: setup.TurnTimer.Milliseconds(), PassFirstTurn: setup.PassFirstTurn,
	}
	for seat, p := range setup.Players {
		p, err := p.tidy(seat, match.Game())
		if err != nil {
			return Tokens{}, err
		}
		head.Seats = append(head.Seats, sitter{Player: p})
	}
	return h.add(head, match)
}

// firstMatch also returns the config of a rematch.
func (h *Host) firstMatch(setup Setup) (catalog.Match, []byte, error) {
	games := catalog.List(h.opts.Games)
	if setup.From != nil {
		match, err := games.Load(setup.From)
		switch {
		case err != nil:
			return nil, nil, err
		case setup.Config != nil:
			return nil, nil, refuse(ErrInvalidSetup, "a saved game has its own config")
		case match.Over():
			return nil, nil, refuse(ErrInvalidSetup, "this match is over, so it can only be stepped through")
		}
		return match, match.Config(), nil
	}
	game, err := games.Lookup(setup.Game)
	if err != nil {
		return nil, nil, err
	}
	config, _, err := game.ReadConfig(setup.Config, len(setup.Players))
	if err != nil {
		return nil, nil, err
	}
	match, err := game.New(config, 0, secretSeed())
	return match, config, err
}

// Load opens a table at which nobody plays, and every seat's entries of a
// record or a save can be read.
func (h *Host) Load(file []byte) (Tokens, error) {
	match, err := catalog.List(h.opts.Games).Load(file)
	if err != nil {
		return Tokens{}, err
	}
	head := header{Replay: true}
	names := append(match.Names(), make([]string, match.Players())...)
	for seat := range match.Players() {
		name, err := tidyName(names[seat], seat)
		if err != nil {
			name = defaultName(seat)
		}
		head.Seats = append(head.Seats, sitter{Player: Player{Name: name}})
	}
	return h.add(head, match)
}

// add stores a new table. It is loaded when a link is used.
func (h *Host) add(head header, match catalog.Match) (Tokens, error) {
	id := rand.Text()[:idLength]
	head.Tokens = newTokens(id, head.Seats)
	d, record, err := h.newDeal(head, 1, match)
	if err != nil {
		return Tokens{}, err
	}
	s, err := h.reserve(id)
	if err != nil {
		return Tokens{}, err
	}
	defer h.release(s)
	if err := h.write(s, d, record, d.finished()); err != nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.slots, id)
		return Tokens{}, err
	}
	return head.Tokens, nil
}

func newTokens(id string, seats []sitter) Tokens {
	tokens := Tokens{Away: map[int]string{}, Watch: id + rand.Text(), Owner: id + rand.Text()}
	for seat, p := range seats {
		switch p.Sits {
		case SitsHere:
			tokens.Here = tokens.Owner
		case SitsAway:
			tokens.Away[seat] = id + rand.Text()
		}
	}
	return tokens
}

// tidy checks a player, and fills in the defaults.
func (p Player) tidy(seat int, game catalog.Game) (_ Player, err error) {
	switch {
	case p.Sits == SitsBot:
		p.Bot, err = botNamed(game, cmp.Or(p.Bot, game.Bots()[0]))
	case p.Sits != SitsHere && p.Sits != SitsAway:
		err = refuse(ErrInvalidSetup, "players[%d].sits must be %q, %q or %q", seat, SitsHere, SitsAway, SitsBot)
	case p.Bot != "":
		err = refuse(ErrInvalidSetup, "players[%d] is a person, so it names no bot", seat)
	}
	if err != nil {
		return p, err
	}
	p.Name, err = tidyName(p.Name, seat)
	return p, err
}

// botNamed takes only the bots that a game lists, whose cost is known.
func botNamed(game catalog.Game, name string) (string, error) {
	spelling := strings.ToLower(strings.TrimSpace(name))
	if !slices.Contains(game.Bots(), spelling) {
		return "", refuse(ErrInvalidSetup, "%w %.40q; want one of %s", catalog.ErrUnknownBot, name, strings.Join(game.Bots(), ", "))
	}
	return spelling, nil
}

func tidyName(name string, seat int) (string, error) {
	name = strings.TrimSpace(strings.ToValidUTF8(name, "\ufffd"))
	switch {
	case utf8.RuneCountInString(name) > maxNameRunes:
		return "", refuse(ErrInvalidSetup, "the name of player %d is over %d characters", seat+1, maxNameRunes)
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		return "", refuse(ErrInvalidSetup, "the name of player %d has a control character", seat+1)
	}
	return cmp.Or(name, defaultName(seat)), nil
}

func defaultName(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

// secretSeed returns a seed that no player can guess.
func secretSeed() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return binary.LittleEndian.Uint64(b[:])
}
