package belief

import "testing"

// NeverList makes beliefs walk whenever a card is in doubt, until t ends.
func NeverList(t *testing.T) {
	old := mostAccounts
	mostAccounts = func(int) int { return 0 }
	t.Cleanup(func() { mostAccounts = old })
}

// NeverWeigh makes every sample ignore the weights, until t ends.
func NeverWeigh(t *testing.T) {
	old := evenOdds
	evenOdds = 1
	t.Cleanup(func() { evenOdds = old })
}
