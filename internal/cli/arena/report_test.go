package arena

import (
	"encoding/binary"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/heistgames/heistgames/internal/results"
)

const hundredGames = `{"format": 1, "game": "heist", "config": {"players": 2}, "bots": ["new", "search"], "result":
	{"seeds": [{"first": 0, "last": 49}], "maxActions": 100000, "games": 100, "unfinished": 20, "noWinner": 30, "actions": 1250, "wins": [50, 0]}}`

func TestTable(t *testing.T) {
	want := `heist, 2 players, seeds 0-49

bot          wins  rate   95% interval
new          50    50.0%  40.4% to 59.6%
search:1000  0     0.0%   0.0% to 3.7%

games: 100, won by nobody: 30, unfinished: 20, actions a game: 12.5
`
	if diff := cmp.Diff(want, output(t, "-merge", file(t, hundredGames))); diff != "" {
		t.Error(diff)
	}
}

func TestMergedPartsEqualTheWhole(t *testing.T) {
	for _, game := range []string{"heist", "timebreaker", "breakthesafe"} {
		part := func(seeds string) string { return output(t, "-json -game "+game+" -seeds "+seeds) }
		ends := output(t, "-json -merge", file(t, part("4-5")), file(t, part("0-1")))
		if diff := cmp.Diff(part("6"), output(t, "-json -merge", file(t, ends), file(t, part("2-3")))); diff != "" {
			t.Errorf("%s: %s", game, diff)
		}
	}
}

func TestMergeRefuses(t *testing.T) {
	first := file(t, hundredGames)
	later := strings.Replace(hundredGames, `"first": 0, "last": 49`, `"first": 50, "last": 99`, 1)
	change := func(from, to string) string { return strings.Replace(later, from, to, 1) }
	output(t, "-merge", first, file(t, change(`"players": 2`, `"players": 2, "rounds": 1`))) // the default, spelled out
	for _, test := range []struct{ content, want string }{
		{hundredGames, "seed 0 is counted twice"},
		{change("heist", "timebreaker"), "its game is timebreaker"},
		{change(`"players": 2`, `"players": 2, "rounds": 5`), "config differs"},
		{change("search", "search:5"), "its bots are new,search:5"},
		{change("100000", "500"), "at 500 actions"},
		{change("heist", "chess"), `no game named "chess"`},
		{change("search", `\u001b[2J`), "unknown bot"},
		{change(`"new", `, ""), "1 bots"},
		{change(`"format": 1`, `"format": 2`), "format is 2"},
		{change("[50, 0]", "[51, 0]"), "51 wins"},
		{change("games", "gammes"), "gammes"},
		{change(`"games": 100`, `"games": 7, "Games": 100`), "duplicate"},
		{change(`"players": 2`, `"players": 3, "players": 2`), "duplicate"},
		{change(`"format": 1`, `"format": 2, "new": 0`), "format is 2"},
		{change(`{"players": 2}`, `{}`), "players"},
		{"[]", "want an object"},
		{later + later, "already ended"},
		{later[:50], "unexpected end"},
		{"", "empty"},
		{strings.Repeat(" ", maxFile+1), "limit"},
	} {
		second := file(t, test.content)
		status, out, errOut := command(t.Context(), "-merge", first, second)
		if status != statusFailed || out != "" || !strings.Contains(errOut, second) || !strings.Contains(errOut, test.want) {
			t.Errorf("status %d, %q, %q; want %q", status, out, errOut, test.want)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The plain files and their tables were written by an arena that kept no detail.
func TestPinnedFilesOpenAndMerge(t *testing.T) {
	for _, name := range []string{"heist", "timebreaker", "breakthesafe", "high"} {
		plain, detailed := "testdata/"+name+".plain.json", "testdata/"+name+".detailed.json"
		if diff := cmp.Diff(read(t, "testdata/"+name+".plain.txt"), output(t, "-merge", plain)); diff != "" {
			t.Errorf("%s: %s", plain, diff)
		}
		first, second := decode(t, read(t, plain)).Result, decode(t, read(t, detailed)).Result
		sum := decode(t, output(t, "-json -merge", plain, detailed)).Result
		if len(sum.Seeds) != 1 || sum.Seeds[0].First != first.Seeds[0].First || sum.Seeds[0].Last != second.Seeds[0].Last ||
			sum.Wins[0] != first.Wins[0]+second.Wins[0] || sum.Detail.Games != second.Games || !cmp.Equal(sum.Detail, second.Detail) {
			t.Errorf("%s: the sum is %+v", name, sum)
		}
		if got := output(t, "-merge", detailed, plain); !strings.Contains(got, "games only") {
			t.Errorf("%s: the table does not say that its detail is of a part:\n%s", name, got)
		}
	}
}

func TestFileSurvivesShellsAndTools(t *testing.T) {
	text := read(t, "testdata/high.detailed.json")
	want := output(t, "-json -merge", file(t, text))
	inUTF16 := func(order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	var floats any
	if err := json.Unmarshal([]byte(text), &floats); err != nil {
		t.Fatal(err)
	}
	rounded, _ := json.Marshal(floats)
	if !strings.Contains(string(rounded), `"last":9007199254741000`) {
		t.Fatalf("the seeds were not rounded: %s", rounded)
	}
	for name, content := range map[string]string{
		"a mark": "\ufeff" + text, "UTF-16LE": inUTF16(binary.LittleEndian), "UTF-16BE": inUTF16(binary.BigEndian), "rounded": string(rounded),
	} {
		if diff := cmp.Diff(want, output(t, "-json -merge", file(t, content))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

const detailedGames = `{"format": 1, "game": "heist", "config": {"players": 2}, "bots": ["new"], "result":
	{"seeds": [{"first": 0, "last": 99}], "maxActions": 5000, "games": 100, "unfinished": 1, "noWinner": 49, "actions": 9000, "wins": [50],
	"detail": {"games": 100, "seatWins": [50, 0], "endings": {"max-turns": 49, "\u001b[2J": 50},
		"lengths": {"25": 10, "40": 30, "59": 30, "110": 29, "5000": 1}, "botSeeds": [[50, 50]], "seatSeeds": [[50, 50], [100, 0]]}}}`

func TestDetailedTables(t *testing.T) {
	_, got, _ := strings.Cut(output(t, "-merge", file(t, detailedGames)), "actions a game: 90.0\n")
	want := `
seat  wins  rate   95% interval
0     50    50.0%  40.4% to 59.6%
1     0     0.0%   0.0% to 3.7%

ending      games  share
�[2J        50     50.0%
max-turns   49     49.0%
unfinished  1      1.0%

actions  games
20-29    10     ##########
30-39    0
40-49    30     ##############################
50-59    30     ##############################
60-69    0
70-79    0
80-89    0
90-99    0
100-109  0
110+     30     ##############################
shortest: 25, median: 59, 9 in 10 within: 110, longest: 5000
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzReport(f *testing.F) {
	f.Add(hundredGames)
	f.Add(detailedGames)
	f.Add(strings.ReplaceAll(detailedGames, "5000", "2147483647"))
	f.Fuzz(func(t *testing.T, text string) {
		r, err := results.Parse([]byte(text))
		if err != nil {
			return
		}
		var written strings.Builder
		if err := write(&written, r, true); err != nil {
			t.Fatal(err)
		}
		again, err := results.Parse([]byte(written.String()))
		if err != nil || tables(again) != tables(r) {
			t.Errorf("%s was written as %s: %v", text, written.String(), err)
		}
	})
}
