package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

const (
	reportFormat = 1
	maxFile      = 4 << 20
)

// report is a result with what it is a result of. Its JSON is a result file.
type report struct {
	Format int             `json:"format"`
	Game   string          `json:"game"`
	Config json.RawMessage `json:"config"`
	Bots   []string        `json:"bots"`
	Result bot.Result      `json:"result"`
	Rates  []rate          `json:"rates"` // follows from the rest, so -merge ignores it

	players     int
	cooperative bool
}

// rate is one bot's share of the games, with its 95% interval.
type rate struct {
	Bot  string  `json:"bot"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func (r report) write(out io.Writer, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(out, r.tables())
		return err
	}
	r.Rates = make([]rate, len(r.Bots))
	for i, name := range r.Bots {
		share, low, high := r.Result.Rate(i)
		r.Rates[i] = rate{name, share, low, high}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// mergeFiles adds up result files of one tournament over different seeds.
func mergeFiles(paths []string) (report, error) {
	var sum report
	for i, path := range paths {
		data, err := cli.ReadFile(path, maxFile)
		if err != nil {
			return report{}, err
		}
		part, err := parseReport(data)
		if err != nil {
			return report{}, fmt.Errorf("%s is not a result file: %w", path, err)
		}
		if i == 0 {
			sum = part
			continue
		}
		err = sum.add(part)
		if err != nil {
			return report{}, fmt.Errorf("%s does not go with the files before it: %w", path, err)
		}
	}
	return sum, nil
}

func (r *report) add(part report) (err error) {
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

func parseReport(data []byte) (report, error) {
	r, err := decodeReport(data)
	if err != nil {
		return r, err
	}
	game, err := catalog.Lookup(r.Game)
	if err != nil {
		return r, err
	}
	r.Game, r.cooperative = game.Name(), game.Cooperative()
	r.Config, r.players, err = game.ReadConfig(r.Config, 0)
	if err != nil {
		return r, err
	}
	r.Config, err = canonicalConfig(game, r.Config, r.players)
	if err != nil {
		return r, err
	}
	r.Bots, err = canonicalBots(game, r.Bots)
	if err != nil {
		return r, err
	}
	bots, seats := len(r.Bots), len(r.Result.Detail.SeatWins)
	switch {
	case bots != len(r.Result.Wins) || bots != 1 && bots != r.players:
		return r, fmt.Errorf("it has %d bots, %d counts of wins and %d seats", bots, len(r.Result.Wins), r.players)
	case r.Result.Detail.Games != 0 && seats != r.players:
		return r, fmt.Errorf("it has wins for %d of %d seats", seats, r.players)
	}
	r.Result, err = r.Result.Merge(bot.Result{}) // checks the counts
	return r, err
}

func decodeReport(data []byte) (r report, err error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return r, errors.New("it is empty")
	}
	data, err = strictjson.Plain(data, maxFile)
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
