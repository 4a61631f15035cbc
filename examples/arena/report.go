package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/heistgames/heistgames/bot"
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
}

// rate is one bot's share of the games, with its 95% Wilson interval.
type rate struct {
	Bot  string  `json:"bot"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func (r report) write(out io.Writer, asJSON bool) error {
	r.Rates = make([]rate, len(r.Bots))
	for i, name := range r.Bots {
		share, low, high := r.Result.Rate(i)
		r.Rates[i] = rate{name, share, low, high}
	}
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	}
	_, err := io.WriteString(out, r.table())
	return err
}

func (r report) table() string {
	var b strings.Builder
	var cfg struct{ Players int }
	_ = json.Unmarshal(r.Config, &cfg) // the config has been checked
	fmt.Fprintf(&b, "%s, %d players, seeds %s\n\n", r.Game, cfg.Players, seedsText(r.Result.Seeds))
	columns := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "bot\twins\trate\t95% interval")
	for i, row := range r.Rates {
		fmt.Fprintf(columns, "%s\t%d\t%.1f%%\t%.1f%% to %.1f%%\n", row.Bot, r.Result.Wins[i], 100*row.Rate, 100*row.Low, 100*row.High)
	}
	_ = columns.Flush() // a Builder takes every write
	if len(r.Bots) == 1 {
		b.WriteString("One bot has every seat, so it wins whenever any seat does.\n")
	}
	fmt.Fprintf(&b, "\ngames: %d, won by nobody: %d, unfinished: %d, actions a game: %.1f\n",
		r.Result.Games, r.Result.NoWinner, r.Result.Unfinished, float64(r.Result.Actions)/float64(max(1, r.Result.Games)))
	return b.String()
}

func seedsText(ranges []bot.SeedRange) string {
	if len(ranges) == 0 {
		return "none"
	}
	var parts []string
	for _, span := range ranges {
		parts = append(parts, fmt.Sprintf("%d-%d", span.First, span.Last))
	}
	return strings.Join(parts, ", ")
}

// mergeFiles adds up result files of one tournament over different seeds.
func mergeFiles(paths []string) (report, error) {
	var sum report
	for i, path := range paths {
		data, err := readFile(path)
		if err != nil {
			return report{}, err
		}
		part, err := parseReport(data)
		if err != nil {
			return report{}, fmt.Errorf("%s is not a result file: %w", path, err)
		}
		if i == 0 {
			sum = part
		} else if err := sum.add(part); err != nil {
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

func parseReport(data []byte) (r report, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); errors.Is(err, io.EOF) {
		return r, errors.New("it is empty")
	} else if err != nil {
		return r, err
	}
	switch {
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return r, errors.New("more follows the first result")
	case r.Format != reportFormat:
		return r, fmt.Errorf("its format is %d; want %d", r.Format, reportFormat)
	case games[r.Game] == nil:
		return r, fmt.Errorf("unknown game %q", r.Game)
	}
	var players int
	if r.Config, players, err = games[r.Game].canonicalConfig(r.Config); err != nil {
		return r, err
	}
	if r.Bots, err = canonicalBots(r.Bots); err != nil {
		return r, err
	}
	if bots := len(r.Bots); bots != len(r.Result.Wins) || bots != 1 && bots != players {
		return r, fmt.Errorf("it has %d bots, %d counts of wins and %d seats", bots, len(r.Result.Wins), players)
	}
	r.Result, err = r.Result.Merge(bot.Result{}) // checks the counts
	return r, err
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFile+1))
	if len(data) > maxFile {
		return nil, fmt.Errorf("%s is over the limit of %d MiB", path, maxFile>>20)
	}
	return data, err
}
