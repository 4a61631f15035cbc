package bot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// SeedRange is the seeds from First to Last, both included.
//
// Many JSON tools round a number from 2^53 up. So a range that reaches that far
// is written with one more field, such as "exact": "9007199254740993-9007199254740999",
// which is read in preference to the numbers.
type SeedRange struct {
	First uint64 `json:"first"`
	Last  uint64 `json:"last"`
}

type seedRangeJSON[N any] struct {
	First N      `json:"first"`
	Last  N      `json:"last"`
	Exact string `json:"exact,omitempty"`
}

// MarshalJSON writes the range so that it survives a tool that rounds.
func (r SeedRange) MarshalJSON() ([]byte, error) {
	written := seedRangeJSON[uint64]{First: r.First, Last: r.Last}
	if max(r.First, r.Last) >= 1<<53 {
		written.Exact = fmt.Sprintf("%d-%d", r.First, r.Last)
	}
	return json.Marshal(written)
}

// UnmarshalJSON reads a range. It refuses one whose numbers differ from its
// exact text by more than rounding.
func (r *SeedRange) UnmarshalJSON(data []byte) error {
	var rough seedRangeJSON[float64]
	err := json.Unmarshal(data, &rough)
	if err != nil {
		return err
	}
	if rough.Exact == "" {
		type plain SeedRange
		return json.Unmarshal(data, (*plain)(r))
	}
	from, to, _ := strings.Cut(rough.Exact, "-")
	first, firstErr := strconv.ParseUint(from, 10, 64)
	last, lastErr := strconv.ParseUint(to, 10, 64)
	if firstErr != nil || lastErr != nil || !roundsTo(first, rough.First) || !roundsTo(last, rough.Last) {
		return fmt.Errorf("the exact seeds %.50q are not those from %.0f to %.0f", rough.Exact, rough.First, rough.Last)
	}
	*r = SeedRange{first, last}
	return nil
}

// roundsTo allows for a tool that keeps only 15 digits.
func roundsTo(seed uint64, rough float64) bool { return math.Abs(float64(seed)-rough) <= 1e-14*rough }

// joinRanges sorts ranges and joins those that touch.
func joinRanges(ranges []SeedRange) ([]SeedRange, error) {
	slices.SortFunc(ranges, func(a, b SeedRange) int { return cmp.Compare(a.First, b.First) })
	joined := []SeedRange{}
	for _, next := range ranges {
		switch end := len(joined) - 1; {
		case end >= 0 && next.First <= joined[end].Last:
			return nil, fmt.Errorf("seed %d is counted twice", next.First)
		case end >= 0 && next.First == joined[end].Last+1:
			joined[end].Last = next.Last
		default:
			joined = append(joined, next)
		}
	}
	return joined, nil
}
