package features

import (
	"fmt"
	"slices"

	"github.com/heistgames/heistgames"
)

// Table builds a layout part by part. Each method returns where its part starts.
type Table struct {
	Layout heistgames.FeatureLayout
	Size   int
}

// Counts adds one feature for each greatest value. That is given as 1 or more,
// so that a learner may divide by it.
func (t *Table) Counts(name string, greatest []int, help string) (start int) {
	part := heistgames.FeaturePart{Name: name, Start: t.Size, Size: len(greatest), High: make([]float32, len(greatest)), Help: help}
	for i, n := range greatest {
		part.High[i] = float32(max(n, 1))
	}
	t.Layout = append(t.Layout, part)
	t.Size += part.Size
	return part.Start
}

// Count adds one feature.
func (t *Table) Count(name string, greatest int, help string) (start int) {
	return t.Counts(name, []int{greatest}, help)
}

// Flags adds n features from 0 to 1.
func (t *Table) Flags(name string, n int, help string) (start int) {
	return t.Counts(name, Each(n, 1), help)
}

// Seats adds the parts that [Vector.HotSeats] writes.
func (t *Table) Seats(players int) {
	t.Flags("viewer", players, "One-hot: the viewer's seat")
	t.Flags("to_move", players, "One-hot: the seat to move")
	t.Flags("turn", players, "One-hot: the seat whose turn it is")
}

// Each returns n equal greatest values.
func Each(n, greatest int) []int { return slices.Repeat([]int{greatest}, n) }

// Copies returns a deck's copies of each card as greatest values.
func Copies(copies []uint8) []int {
	greatest := make([]int, len(copies))
	for i, n := range copies {
		greatest[i] = int(n)
	}
	return greatest
}

// OfSeat returns the name of one seat's part, such as "seat2_skips".
func OfSeat(seat int, name string) string { return fmt.Sprintf("seat%d_%s", seat, name) }
