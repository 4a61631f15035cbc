package driver

import (
	"context"
	"time"
)

// grace is how long a bot has to notice that its context has ended.
const grace = 250 * time.Millisecond

// Patience returns a context that ends a moment after ctx does. A bot that is
// still at work by then is ignoring ctx, and is left behind.
func Patience(ctx context.Context) (context.Context, context.CancelFunc) {
	patience, end := context.WithCancel(context.Background())
	stop := context.AfterFunc(ctx, func() {
		last, cancel := context.WithTimeout(patience, grace)
		defer cancel()
		<-last.Done()
		end()
	})
	return patience, func() {
		stop()
		end()
	}
}
