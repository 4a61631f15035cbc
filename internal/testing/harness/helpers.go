// Package harness is what the tests of the two card games share: generated
// games that must reach their rare cases, positions with scripts, and the checks
// that read alike for both. Only tests import it.
package harness

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Failer is a *testing.T, a *rapid.T or a [Run].
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Same fails unless want and got are equal. An empty list equals a nil one.
func Same[T any](t Failer, what string, want, got T) {
	t.Helper()
	if reflect.DeepEqual(want, got) { // go-cmp is too slow for every step of every game
		return
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// Refused checks that err matches kind and has those words.
func Refused(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %q; want %q with %q", err, kind, words)
	}
}

// Names returns the notation of each item.
func Names[T fmt.Stringer](items []T) (words []string) {
	for _, item := range items {
		words = append(words, item.String())
	}
	return words
}

// Parse reads the names in text, such as those of cards.
func Parse[T any](text string) (items []T) {
	for name := range strings.FieldsSeq(text) {
		var item T
		err := any(&item).(encoding.TextUnmarshaler).UnmarshalText([]byte(name))
		items = append(items, Must(item, err))
	}
	return items
}

// Number reads a whole number.
func Number(word string) int { return Must(strconv.Atoi(word)) }

// Numbers reads the whole numbers in text.
func Numbers(text string) (list []int) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, Number(word))
	}
	return list
}

// Spaced writes items with spaces between them.
func Spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

// Sorted returns a sorted copy of words.
func Sorted(words []string) []string { return slices.Sorted(slices.Values(words)) }

// Part shows what an accessor returns, or nothing if it reports false.
func Part[T any](value T, ok bool) string {
	if !ok {
		return ""
	}
	return fmt.Sprint(value)
}

// Ones returns n features that are 0, but 1 more at each of the places.
func Ones(n int, places ...int) []float32 {
	features := make([]float32, n)
	for _, at := range places {
		features[at]++
	}
	return features
}
