// Package results holds a tournament's result file, which the arena and the
// Python package both write and merge.
package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/driver"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const reportFormat = 1

// MaxFile is the most bytes in a result file.
const MaxFile = 4 << 20

// Report is a result with what it is a result of. Its JSON is a result file.
type Report struct {
	Format  int             `json:"format"`
	Game    string          `json:"game"`
	Config  json.RawMessage `json:"config"`
	Bots    []string        `json:"bots"`
	Outside []string        `json:"outside,omitempty"` // those of the bots that are the user's own, sorted
	Result  bot.Result      `json:"result"`
	Rates   []Rate          `json:"rates"` // follows from the rest, so a merge ignores it

	Players     int  `json:"-"`
	Cooperative bool `json:"-"`
}

// Rate is one bot's share of the games, with its 95% interval.
type Rate struct {
	Bot  string  `json:"bot"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// New returns the report of a tournament that is yet to be played. It spells the
// config and the bots in just one way, so that the parts of one tournament agree.
func New(game catalog.Game, config []byte, players int, bots, outside []string) (Report, error) {
	r := Report{Format: reportFormat, Bots: bots, Outside: outside}
	err := r.spell(game, config, players)
	if r.Cooperative && len(r.Bots) > 1 && slices.Equal(r.Bots, slices.Repeat(r.Bots[:1], r.Players)) {
		r.Bots = r.Bots[:1] // rotating a team of equals would only play each deal again
	}
	return r, err
}

func (r *Report) spell(game catalog.Game, config []byte, players int) error {
	first, err := game.NewState(config, players, 0)
	if err != nil {
		return err
	}
	r.Game, r.Cooperative, r.Config, r.Players = game.Name(), game.Cooperative(), first.Config(), first.Players()
	r.Bots, err = BotNames(game, r.Bots, r.Outside)
	r.Outside = slices.DeleteFunc(slices.Sorted(slices.Values(r.Outside)), func(name string) bool { return !slices.Contains(r.Bots, name) })
	return err
}

// BotNames checks the names of a game's bots or of outside ones, and returns
// the one spelling of each.
func BotNames(game catalog.Game, names, outside []string) (spelled []string, err error) {
	for _, given := range names {
		name := strings.ToLower(strings.TrimSpace(given))
		switch {
		case name == "": // a stray comma, not a wish for the usual bot
			err = fmt.Errorf("%w: a name is empty", catalog.ErrUnknownBot)
		case slices.Contains(outside, name):
			err = driver.CheckGuestName(name)
		default:
			name, err = game.BotName(given)
			if err != nil && len(outside) > 0 {
				err = fmt.Errorf("%w, or your own %s", err, notation.Printable(strings.Join(outside, ", ")))
			}
		}
		if err != nil {
			return nil, err
		}
		spelled = append(spelled, name)
	}
	return spelled, nil
}

// Rated returns r with its Rates.
func (r Report) Rated() Report {
	r.Rates = make([]Rate, len(r.Bots))
	for i, name := range r.Bots {
		share, low, high := r.Result.Rate(i)
		r.Rates[i] = Rate{name, share, low, high}
	}
	return r
}

// Add merges in the same tournament over other seeds.
func (r *Report) Add(part Report) (err error) {
	switch {
	case part.Game != r.Game:
		return fmt.Errorf("its game is %s, not %s", part.Game, r.Game)
	case !bytes.Equal(part.Config, r.Config):
		return errors.New("its config differs")
	case !slices.Equal(part.Bots, r.Bots):
		return fmt.Errorf("its bots are %s, not %s", strings.Join(part.Bots, ","), strings.Join(r.Bots, ","))
	}
	r.Result, err = r.Result.Merge(part.Result)
	return err
}

// Parse reads and checks a result file.
func Parse(data []byte) (Report, error) {
	r, err := decodeReport(data)
	if err != nil {
		return r, err
	}
	game, err := catalog.Lookup(r.Game)
	if err != nil {
		return r, err
	}
	config, _, err := game.ReadConfig(r.Config, 0)
	if err == nil {
		err = r.spell(game, config, 0)
	}
	if err != nil {
		return r, err
	}
	bots, seats := len(r.Bots), len(r.Result.Detail.SeatWins)
	switch {
	case bots != len(r.Result.Wins) || bots != 1 && bots != r.Players:
		return r, fmt.Errorf("it has %d bots, %d counts of wins and %d seats", bots, len(r.Result.Wins), r.Players)
	case r.Result.Detail.Games != 0 && seats != r.Players:
		return r, fmt.Errorf("it has wins for %d of %d seats", seats, r.Players)
	}
	r.Result, err = r.Result.Merge(bot.Result{}) // checks the counts
	return r, err
}

func decodeReport(data []byte) (r Report, err error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return r, errors.New("it is empty")
	}
	data, err = strictjson.Plain(data, MaxFile)
	if err != nil {
		return r, err
	}
	// The format comes first, since it explains any field that is unknown.
	var header struct{ Format int }
	err = json.Unmarshal(data, &header)
	switch {
	case err != nil:
		return r, errors.New(`want an object with a number for "format"`)
	case header.Format != reportFormat:
		return r, fmt.Errorf("its format is %d; want %d", header.Format, reportFormat)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&r)
	return r, err
}
