package host

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/heistgames/heistgames/catalog"
)

const (
	maxThinking  = 2 * time.Second // of one core, that one call may cause
	maxReviewing = 2               // reviews at work at once

	reviewWait = 300 * time.Millisecond // for which a call waits for the end of a review
	restEvery  = 30 * time.Millisecond  // in a browser
)

// Review returns the review of a finished deal as far as it has got, without its
// first skip decisions. Any link may ask, since by then it may see every hand.
//
// It waits only a moment, so call it until the review is Done. The work is shared
// by all who ask, and pauses 2 s after the last call. A host works on two reviews
// at once, each on one core, and the others wait.
func (l Link) Review(ctx context.Context, deal, skip int) (catalog.Review, error) {
	var r *reviewing
	var stopped <-chan struct{}
	err := l.with(func(t *table, _ grant) error {
		d, err := t.find(deal)
		if err != nil {
			return err
		}
		if !d.match.Over() {
			return refuse(ErrForbidden, "a review shows what everyone held, so it waits until the match is over")
		}
		r = &d.review
		stopped = r.keepGoing(t, d.match)
		return nil
	})
	if err != nil {
		return catalog.Review{}, err
	}
	select {
	case <-stopped:
	case <-time.After(reviewWait):
	case <-ctx.Done():
		return catalog.Review{}, ctx.Err()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	review := r.review
	skip = min(max(skip, 0), len(review.Decisions))
	review.Decisions = append([]catalog.Decision{}, review.Decisions[skip:]...)
	return review, r.err
}

// reviewing is the review of one deal, which is worked out while someone asks for it.
type reviewing struct {
	mu      sync.Mutex // taken after the table's
	review  catalog.Review
	err     error
	lease   *time.Timer   // stops the worker; nil while there is none
	stopped chan struct{} // closed when the latest worker has stopped
}

// leaseTime is how long a review goes on unasked. A browser takes no request while a
// deal is played out, so a slow phone would otherwise start one decision again for ever.
func leaseTime() time.Duration {
	if runtime.GOOS == "js" {
		return 10 * maxThinking
	}
	return maxThinking
}

// keepGoing starts a worker if one is needed, or gives the present one more time.
func (r *reviewing) keepGoing(t *table, match catalog.Match) (stopped <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lease != nil {
		r.lease.Reset(leaseTime())
	}
	if r.lease != nil || r.review.Done || r.err != nil {
		return r.stopped
	}
	if r.stopped == nil {
		r.review = unbegun(match)
	}
	ctx, cancel := context.WithCancel(t.ctx)
	r.lease, r.stopped = time.AfterFunc(leaseTime(), cancel), make(chan struct{})
	done := len(r.review.Decisions)
	go func() { // which stores nothing, so Close need not wait for it
		defer cancel()
		err := r.work(ctx, t.host, match, done)
		r.mu.Lock()
		defer r.mu.Unlock()
		if ctx.Err() == nil {
			r.err = err
		}
		r.lease.Stop()
		r.lease = nil
		close(r.stopped)
	}()
	return r.stopped
}

// unbegun returns a review before any work, for those who wait for their turn.
func unbegun(match catalog.Match) catalog.Review {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	review, _ := match.Review(ended, catalog.ReviewOptions{})
	return review
}

// work goes on after the decisions that are done.
func (r *reviewing) work(ctx context.Context, h *Host, match catalog.Match, done int) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // one bot must not end every match
			err = fmt.Errorf("the review failed: panic: %v", cause)
		}
	}()
	select {
	case h.reviewing <- struct{}{}:
		defer func() { <-h.reviewing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	publish := func(rest catalog.Review) {
		r.mu.Lock()
		defer r.mu.Unlock()
		known := r.review.Decisions
		rest.Decisions = append(known, rest.Decisions[len(known)-done:]...)
		r.review = rest
	}
	rested := time.Now()
	rest, err := match.Review(ctx, catalog.ReviewOptions{Workers: 1, Skip: done, Progress: func(rest catalog.Review) {
		publish(rest)
		if runtime.GOOS == "js" && time.Since(rested) > restEvery {
			time.Sleep(time.Millisecond) // a browser delivers other requests only while all goroutines wait
			rested = time.Now()
		}
	}})
	if err == nil {
		publish(rest)
	}
	return err
}
