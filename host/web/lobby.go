package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// listing is a game that the server offers.
type listing struct {
	Name       string                  `json:"name"`       // as a request names the game
	Title      string                  `json:"title"`      // its name for people
	Summary    string                  `json:"summary"`    // how to play, in a line or two
	MinPlayers int                     `json:"minPlayers"` // the fewest seats
	MaxPlayers int                     `json:"maxPlayers"` // the most seats
	Bots       []string                `json:"bots"`       // the bots that can take a seat, the usual one first
	Terms      map[string]catalog.Term `json:"terms"`      // the cards and other pieces, by their notation
}

func (s *server) serveGames(w http.ResponseWriter, _ *http.Request) error {
	var games []listing
	for _, g := range s.host.Games() {
		fewest, most := g.Players()
		games = append(games, listing{g.Name(), g.Title(), g.Summary(), fewest, most, g.Bots(), termsOf(g)})
	}
	return writeJSON(w, games)
}

// serveConfig has the library read a file as its owner saved it, and answers with plain JSON.
func (s *server) serveConfig(w http.ResponseWriter, r *http.Request) error {
	game, err := catalog.List(s.host.Games()).Lookup(r.PathValue("game"))
	if err != nil {
		return err
	}
	players, err := numbers(cmp.Or(r.URL.Query().Get("players"), "0"))
	if err != nil {
		return err
	}
	file, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	config, err := inTurn(s, r, func() (json.RawMessage, error) {
		config, seats, err := game.ReadConfig(file, players[0])
		if err != nil || players[0] == 0 {
			return config, err
		}
		return withZeros(game, config, file, seats)
	})
	if err != nil {
		return err
	}
	return writeJSON(w, config)
}

// withZeros puts back the switches and numbers that a file sets and its plain
// config leaves out, so that no option of the lobby takes their place. What the
// file means by "false" or 0.0 is for the game alone to say.
func withZeros(game catalog.Game, config, file []byte, players int) ([]byte, error) {
	var typed, plain map[string]json.RawMessage
	clean, _ := strictjson.Clean(file)
	if json.Unmarshal(clean, &typed) != nil || json.Unmarshal(config, &plain) != nil {
		return config, nil
	}
	for key := range typed {
		for set, zero := range map[string]string{"true": "false", "1": "0"} {
			// Setting the field shows how the game spells it.
			probe, _, _ := game.ReadConfig(fmt.Appendf(nil, "{%q:%s}", key, set), players)
			var spelled map[string]json.RawMessage
			_ = json.Unmarshal(probe, &spelled)
			for name, value := range spelled {
				if string(value) == set && plain[name] == nil {
					plain[name] = json.RawMessage(zero)
				}
			}
		}
	}
	return json.Marshal(plain)
}

// setup asks for a table.
type setup struct {
	Game       string          `json:"game"`                 // its name or title
	Config     json.RawMessage `json:"config,omitempty"`     // the game's config; it need not give the players
	Players    []host.Player   `json:"players"`              // by seat
	Speed      host.Speed      `json:"speed"`                // by default normal
	WaitForAll bool            `json:"waitForAll,omitempty"` // with a real-time clock or a turn timer, start only when every person has joined
	From       string          `json:"from,omitempty"`       // the token of a loaded file to play on from, in place of Game and Config

	WaitForMover  bool  `json:"waitForMover,omitempty"`  // a person opens their own turn, even where there is only one way to
	TurnTimerMs   int32 `json:"turnTimerMs,omitempty"`   // a person's time for each choice, from a second to a day, before a bot steps in; 0 is no limit
	PassFirstTurn bool  `json:"passFirstTurn,omitempty"` // the next seat starts each rematch
}

func (s *server) serveNewTable(w http.ResponseWriter, r *http.Request) error {
	var asked setup
	if err := readJSON(w, r, maxSetupBytes, &asked); err != nil {
		return err
	}
	tokens, err := inTurn(s, r, func() (host.Tokens, error) {
		from, err := s.loadedFile(asked.From)
		if err != nil {
			return host.Tokens{}, err
		}
		return s.host.Open(host.Setup{
			Game: asked.Game, Config: asked.Config, Players: asked.Players, Speed: asked.Speed,
			WaitForAll: asked.WaitForAll, From: from,
			WaitForMover: asked.WaitForMover, TurnTimer: time.Duration(asked.TurnTimerMs) * time.Millisecond, PassFirstTurn: asked.PassFirstTurn,
		})
	})
	if err != nil {
		return err
	}
	return writeJSON(w, tokens)
}

// loadedFile returns the record behind a token, or nil for none.
func (s *server) loadedFile(token string) ([]byte, error) {
	if token == "" {
		return nil, nil
	}
	return s.host.Link(token).Record(1) // that of a match still being played is refused
}

func (s *server) serveNewReplay(w http.ResponseWriter, r *http.Request) error {
	file, err := readBody(w, r, maxFileBytes)
	if err != nil {
		return err
	}
	tokens, err := inTurn(s, r, func() (host.Tokens, error) { return s.host.Load(file) })
	if err != nil {
		return err
	}
	return writeJSON(w, tokens)
}
