package notation_test

import (
	"strings"
	"testing"

	"github.com/heistgames/heistgames/internal/game/notation"
)

func TestUsersText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{notation.Fold("\ufeff PLAY\u00a0 Wild\t\u22122 "), "play wild -2"},
		{notation.Fold("Move\u2013H"), "move-h"},
		{notation.Printable("Café 👨\u200d💻 <b>"), "Café 👨\u200d💻 <b>"},
		{notation.Printable("\x1b[2J\n\u009b\u202e"), `\x1b[2J\n\u009b\u202e`},
		{notation.Quote("a" + strings.Repeat("é", 30)), `"a` + strings.Repeat("é", 19) + `"...`},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
