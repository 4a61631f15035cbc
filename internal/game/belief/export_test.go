package belief

import "testing"

// NeverList makes beliefs walk whenever a card is in doubt, until t ends.
func NeverList(t *testing.T) {
	old := mostAccounts
	mostAccounts = func(int) int { return 0 }
	t.Cleanup(func() { mostAccounts = old })
}
