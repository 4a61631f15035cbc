package env

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// job is the work on game i.
type job func(i int) error

// crew does one job for each index, on the caller's goroutine and on helpers
// that last only for the run. So there is nothing to close.
type crew struct {
	size    int
	share   int    // how many indexes a worker takes at a time
	helpers int    // how many
	help    func() // made once, so that starting a helper allocates nothing

	job     job
	taken   atomic.Int64
	running sync.WaitGroup

	mu      sync.Mutex
	failed  int
	failure error
}

func (c *crew) hire(workers, size int) {
	const sharesEach = 4 // so that one slow bot does not leave the others idle
	c.size = size
	c.share = max(1, size/(workers*sharesEach))
	c.helpers = workers - 1
	c.help = func() {
		defer c.running.Done()
		c.work()
	}
}

// run returns the failure with the lowest index, whichever worker met it.
func (c *crew) run(job job) (int, error) {
	c.job, c.failure = job, nil
	c.taken.Store(0)
	c.running.Add(c.helpers)
	for range c.helpers {
		go c.help()
	}
	c.work()
	c.running.Wait()
	return c.failed, c.failure
}

// work takes shares until none is left, or a job fails.
func (c *crew) work() {
	var i int
	defer func() {
		cause := recover()
		if cause != nil {
			c.fail(i, fmt.Errorf("panic: %v", cause))
		}
	}()
	for {
		end := int(c.taken.Add(int64(c.share)))
		if end-c.share >= c.size {
			return
		}
		for i = end - c.share; i < min(end, c.size); i++ {
			err := c.job(i)
			if err != nil {
				c.fail(i, err)
				return
			}
		}
	}
}

func (c *crew) fail(i int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failure == nil || i < c.failed {
		c.failed, c.failure = i, err
	}
}
