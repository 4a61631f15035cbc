package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/dice"
)

// randomSeat returns a seat or the spectator.
func randomSeat(players int, rng *dice.RNG) int { return rng.IntN(players+1) - 1 }

// checkSecrecy compares s with a twin that differs only in one seat's unknowns:
// for the mover, and for one other.
func (k *kit[S, A, E, V]) checkSecrecy(s S, rng *dice.RNG) error {
	if encode(s.View(s.Players())) != encode(s.View(heistgames.Spectator)) {
		return errors.New("a seat out of range does not see what a spectator sees")
	}
	for _, seat := range []int{s.ToMove(), randomSeat(s.Players(), rng)} {
		twin := s.Resample(seat, rng)
		if err := errors.Join(k.sameTable(s, twin, seat), k.sameEvents(s, twin, seat, rng)); err != nil {
			return fmt.Errorf("with other secrets, for seat %d: %w", seat, err)
		}
	}
	return nil
}

func (k *kit[S, A, E, V]) sameTable(s, twin S, seat int) error {
	got, want := encode(twin.View(seat)), encode(s.View(seat))
	if got != want {
		return fmt.Errorf("the view %s becomes %s", want, got)
	}
	switch {
	case twin.ToMove() != s.ToMove():
		return errors.New("another seat is to move")
	case twin.String() != s.String() || logged(twin) != logged(s):
		return errors.New("the state prints or logs differently")
	case seat != s.ToMove():
		return nil
	case !slices.Equal(twin.Legal(), s.Legal()):
		return fmt.Errorf("the legal actions %v become %v", s.Legal(), twin.Legal())
	}
	for _, a := range k.all {
		_, want := s.Next(a)
		_, got := twin.Next(a)
		if errorText(got) != errorText(want) {
			return fmt.Errorf("the error %q becomes %q", errorText(want), errorText(got))
		}
	}
	return nil
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// logged returns what a JSON log would show of a state.
func logged(s any) string {
	if v := slog.AnyValue(s).Resolve(); v.Kind() != slog.KindAny {
		return v.String()
	}
	return encode(s)
}

// sameEvents requires that an action which leaves a seat the same view in both
// states tells it the same events. Order is ignored, since a hand has none.
func (k *kit[S, A, E, V]) sameEvents(s, twin S, seat int, rng *dice.RNG) error {
	shared := slices.DeleteFunc(s.Legal(), func(a A) bool { return !slices.Contains(twin.Legal(), a) })
	if len(shared) == 0 {
		return nil
	}
	a := shared[rng.IntN(len(shared))]
	after, events, _ := s.Apply(a)
	twinAfter, twinEvents, _ := twin.Apply(a)
	if slices.ContainsFunc(events, k.erases) || encode(after.View(seat)) != encode(twinAfter.View(seat)) {
		return nil
	}
	got, want := told(twinEvents, seat), told(events, seat)
	if !slices.Equal(got, want) {
		return fmt.Errorf("%s leaves the same view, but its events %v become %v", quote(a), want, got)
	}
	return nil
}

func (k *kit[S, A, E, V]) erases(e E) bool { return isOfKind(e, k.opts.Erasers) }

func told[E heistgames.Event[E]](events []E, seat int) []string {
	texts := make([]string, len(events))
	for i, e := range events {
		texts[i] = encode(e.For(seat)) + " " + e.For(seat).String()
	}
	slices.Sort(texts)
	return texts
}

func (k *kit[S, A, E, V]) checkSample(s S, rng *dice.RNG) error {
	seat := randomSeat(s.Players(), rng)
	twin := *rng
	resampled := s.Resample(seat, &twin)
	// A view has no secrets, so neither has anything equal to its sample.
	sampled, err := s.View(seat).Sample(rng)
	if err != nil {
		return fmt.Errorf("seat %d's view is refused: %w", seat, err)
	}
	if !sampled.Equal(resampled) || encode(sampled) != encode(resampled) {
		return fmt.Errorf("for seat %d, Resample gives %s and Sample gives %s", seat, encode(resampled), encode(sampled))
	}
	if _, err := reload(sampled); err != nil {
		return fmt.Errorf("a sample is not valid: %w", err)
	}
	// If one sample misses the truth, there is more than one possibility.
	first := position(sampled)
	if first == position(s) {
		return nil
	}
	for range 2000 {
		if position(s.Resample(seat, rng)) != first {
			return nil
		}
	}
	return fmt.Errorf("seat %d's samples are all the same wrong guess", seat)
}

// position returns a state's JSON without its generator.
func position(s any) string {
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(encode(s)), &fields) != nil {
		return encode(s)
	}
	delete(fields, "rng")
	return encode(fields)
}
