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

func TestNamesAsTheyArePrinted(t *testing.T) {
	names := notation.Names[uint8]{
		What:    "card",
		Words:   []string{"", "+1", "-1", "12", "skip", "gas-mask", "jump-3", "jump-12"},
		Aliases: map[string]string{"skip-a-thief": "skip"},
	}
	for text, want := range map[string]string{
		"+ 1": "+1", "−1": "-1", "-1 card": "-1", "Skip-A-Thief": "skip", "skip a thief!": "skip", "SkipAThief": "skip",
		"The Gas\u00a0Mask": "gas-mask", "gas_mask": "gas-mask", "ＳＫＩＰ": "skip", "skip.": "skip", "Jump 3 cards": "jump-3",
		"": "", "the ": "", "1": "", "1-2": "", "1 2": "", "jump 1-2": "", "+-1": "", "--1": "", "-skip": "", "skip a": "",
	} {
		var got uint8
		err := names.Unmarshal(&got, []byte(text))
		if names.Words[got] != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v; want %q", text, names.Words[got], err, want)
		}
	}
}

func TestRelativeCountsOnlyAmongThePlayers(t *testing.T) {
	for _, c := range []struct{ seat, from, players, want int }{
		{2, 2, 4, 0}, {3, 2, 4, 1}, {1, 2, 4, 3},
		{4, 2, 4, 4}, {-1, 2, 4, -1}, {1, 4, 4, 1}, {1, -1, 4, 1}, {1, 0, 0, 1},
	} {
		if got := notation.Relative(c.seat, c.from, c.players); int(got) != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
