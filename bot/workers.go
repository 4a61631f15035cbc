package bot

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// sideBySide runs some jobs at once, until all are done. They should give up
// once stopped, which is when ctx ends or one of them fails. A job's panic
// reaches the caller.
func sideBySide(ctx context.Context, jobs int, job func(i int, stopped func() bool) error) error {
	var failed atomic.Bool
	stopped := func() bool {
		if runtime.GOARCH == "wasm" && ctx.Done() != nil {
			runtime.Gosched() // nothing preempts here, so the context's timer would never fire
		}
		return failed.Load() || ctx.Err() != nil
	}
	errs, panics := make([]error, jobs), make([]any, jobs)
	run := func(i int) {
		errs[i] = errGoexit
		defer func() {
			if errs[i] != nil {
				failed.Store(true)
			}
		}()
		errs[i] = job(i, stopped)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	for i := 1; i < jobs; i++ {
		workers.Go(func() {
			defer func() { panics[i] = recover() }()
			run(i)
		})
	}
	run(0)
	workers.Wait()
	for _, cause := range panics {
		if cause != nil {
			panic(cause)
		}
	}
	for _, err := range errs {
		// A job that gives up as the context ends has not failed.
		if err != nil && !errors.Is(err, ctx.Err()) {
			return err
		}
	}
	return nil
}
