package arena

import (
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/internal/cli"
)

const (
	mostBins   = 10
	tallest    = 30   // characters
	binnedUpTo = 0.99 // of the games; longer ones join the last bin, so as not to flatten the rest
)

var trailingSpaces = regexp.MustCompile(`(?m) +$`)

// tables returns a report as people read it.
func tables(r report) string {
	var b strings.Builder
	out := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	result := r.Result
	fmt.Fprintf(out, "%s, %d players, seeds %s\n\n", r.Game, r.Players, seedsText(result.Seeds))
	fmt.Fprintln(out, "bot\twins\trate\t95% interval")
	for i, name := range r.Bots {
		fmt.Fprintf(out, "%s\t%d\t%s\n", name, result.Wins[i], rateText(result.Rate(i)))
	}
	if len(r.Bots) == 1 {
		fmt.Fprintln(out, "One bot has every seat, so it wins whenever any seat does.")
	}
	fmt.Fprintf(out, "\ngames: %d, won by nobody: %d, unfinished: %d, actions a game: %.1f\n",
		result.Games, result.NoWinner, result.Unfinished, float64(result.Actions)/float64(max(1, result.Games)))

	if result.Detail.Games > 0 {
		if result.Detail.Games < result.Games {
			fmt.Fprintf(out, "\nThe rest is of %d games only: the files say no more of the others.\n", result.Detail.Games)
		}
		if !r.Cooperative {
			writeSeats(out, result.Detail)
		}
		writeEndings(out, result.Detail)
		writeLengths(out, result.Detail)
	}
	_ = out.Flush() // a Builder takes every write
	return trailingSpaces.ReplaceAllString(b.String(), "")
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

func rateText(rate, low, high float64) string {
	return fmt.Sprintf("%.1f%%\t%.1f%% to %.1f%%", 100*rate, 100*low, 100*high)
}

func writeSeats(out io.Writer, d bot.Detail) {
	fmt.Fprintln(out, "\nseat\twins\trate\t95% interval")
	for seat, wins := range d.SeatWins {
		fmt.Fprintf(out, "%d\t%d\t%s\n", seat, wins, rateText(d.SeatRate(seat)))
	}
}

func writeEndings(out io.Writer, d bot.Detail) {
	row := func(ending string, games int64) {
		fmt.Fprintf(out, "%s\t%d\t%.1f%%\n", cli.Plain(ending), games, 100*float64(games)/float64(d.Games))
	}
	fmt.Fprintln(out, "\nending\tgames\tshare")
	stopped := d.Games
	for _, reason := range slices.Sorted(maps.Keys(d.Endings)) {
		row(string(reason), d.Endings[reason])
		stopped -= d.Endings[reason]
	}
	if stopped > 0 {
		row(unfinished, stopped)
	}
}

func writeLengths(out io.Writer, d bot.Detail) {
	shortest, last := d.Length(0), d.Length(binnedUpTo)
	width := binWidth(shortest, last)
	first := shortest / width
	bins := make([]int64, last/width-first+1)
	for actions, games := range d.Lengths {
		bins[min(actions/width-first, len(bins)-1)] += games
	}
	fmt.Fprintln(out, "\nactions\tgames\t")
	for i, games := range bins {
		from := (first + i) * width
		label := fmt.Sprintf("%d-%d", from, from+width-1)
		if i == len(bins)-1 {
			label = fmt.Sprintf("%d+", from)
		}
		bar := strings.Repeat("#", int(math.Ceil(tallest*float64(games)/float64(slices.Max(bins)))))
		fmt.Fprintf(out, "%s\t%d\t%s\n", label, games, bar)
	}
	fmt.Fprintf(out, "shortest: %d, median: %d, 9 in 10 within: %d, longest: %d\n", shortest, d.Length(0.5), d.Length(0.9), d.Length(1))
}

// binWidth returns the least round width that spans the lengths in a few bins,
// and is no finer than the three digits that they are kept to.
func binWidth(shortest, longest int) int {
	unit := 1
	for longest/unit >= 1000 {
		unit *= 10
	}
	for ; ; unit *= 10 {
		for _, width := range []int{unit, 2 * unit, 5 * unit} {
			if longest/width-shortest/width < mostBins {
				return width
			}
		}
	}
}
