package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/words"
)

const (
	mostColumns  = 10
	mostMistakes = 5 // shown for a seat
)

// report puts a review, or the start of one, in words.
func report(match catalog.Match, review catalog.Review) string {
	var out strings.Builder
	end, _ := match.StateAt(match.Index())
	fmt.Fprintf(&out, "%s. %s\n", match.Game().Title(), end.OutcomeText(match.Names()))
	if len(review.Decisions) == 0 {
		return out.String() + "No decision was weighed.\n"
	}
	fmt.Fprintf(&out, "\nThe chance of winning, by what each player knew, had the bot %q played on for all:\n", review.Bot)
	writeChances(&out, match, review.Decisions)
	fmt.Fprintln(&out, "\nThe costliest decisions, each followed by a better move:")
	for seat := range match.Players() {
		writeMistakes(&out, words.Name(match.Names(), seat), of(seat, review.Decisions))
	}
	return out.String()
}

func of(seat int, all []catalog.Decision) []catalog.Decision {
	return slices.DeleteFunc(slices.Clone(all), func(d catalog.Decision) bool { return d.Seat != seat })
}

// writeChances has a row for each seat or team, and a column for some of the
// entries. A seat's chance stands until its next decision.
func writeChances(out *strings.Builder, match catalog.Match, all []catalog.Decision) {
	columns := make([]int, min(mostColumns, len(all)))
	for i := range columns {
		columns[i] = all[(i+1)*len(all)/len(columns)-1].Index
		fmt.Fprintf(out, "%6d", columns[i])
	}
	fmt.Fprintln(out, "  entry")
	row := func(name string, decisions []catalog.Decision) {
		for _, index := range columns {
			cell := "-"
			for _, d := range decisions {
				if d.Index <= index {
					cell = percent(d.Chance)
				}
			}
			fmt.Fprintf(out, "%6s", cell)
		}
		fmt.Fprintf(out, "  %s\n", name)
	}
	if match.Game().Cooperative() {
		row("the team", all)
	} else {
		for seat := range match.Players() {
			row(words.Name(match.Names(), seat), of(seat, all))
		}
	}
	widest := slices.MaxFunc(all, func(a, b catalog.Decision) int { return cmp.Compare(a.Error, b.Error) })
	fmt.Fprintf(out, "A chance may be off by up to about %.0f points. A greater -effort lessens that.\n", 2*100*widest.Error)
}

func writeMistakes(out *strings.Builder, name string, decisions []catalog.Decision) {
	made := len(decisions)
	mistakes := slices.DeleteFunc(decisions, func(d catalog.Decision) bool { return !d.Mistake })
	slices.SortStableFunc(mistakes, func(a, b catalog.Decision) int { return cmp.Compare(b.BestChance-b.Chance, a.BestChance-a.Chance) })
	fmt.Fprintf(out, "%s: %s in %s\n", name, notation.Count(len(mistakes), "clear mistake"), notation.Count(made, "decision"))
	for _, d := range mistakes[:min(len(mistakes), mostMistakes)] {
		fmt.Fprintf(out, "  Entry %d. %s: %s; %s: %s\n", d.Index, cli.Plain(d.Label), percent(d.Chance), cli.Plain(d.BestLabel), percent(d.BestChance))
	}
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }
