package arena

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func rowsOf(t *testing.T, path string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(read(t, path))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestRowsAddUpToTheResult(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.csv")
	rep := decode(t, output(t, "-json -bots new,random,search:5 -seeds 4-13 -max-actions 80 -csv", path))
	rows := rowsOf(t, path)
	const header = "seed,rotation,actions,ending,seat0_bot,seat0_name,seat0_won,seat1_bot,seat1_name,seat1_won,seat2_bot,seat2_name,seat2_won"
	if strings.Join(rows[0], ",") != header || len(rows) != 1+30 {
		t.Fatalf("%d rows under %v", len(rows)-1, rows[0])
	}
	number := func(cell string) int64 {
		n, err := strconv.ParseInt(cell, 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	var actions int64
	wins, seatWins, endings := make([]int64, 3), make([]int64, 3), map[string]int64{}
	for i, row := range rows[1:] {
		if number(row[0]) != int64(4+i/3) || number(row[1]) != int64(i%3) {
			t.Errorf("row %d is %v", i, row)
		}
		actions += number(row[2])
		endings[row[3]]++
		for seat := range 3 {
			cells := row[4+3*seat:]
			if cells[1] != rep.Bots[number(cells[0])] {
				t.Errorf("row %d is %v", i, row)
			}
			wins[number(cells[0])] += number(cells[2])
			seatWins[seat] += number(cells[2])
		}
	}
	r := rep.Result
	want := []any{r.Actions, r.Wins, r.Detail.SeatWins, map[string]int64{"cracked": 30 - r.Unfinished, "unfinished": r.Unfinished}}
	if diff := cmp.Diff(want, []any{actions, wins, seatWins, endings}); diff != "" {
		t.Error(diff)
	}
}

func TestCellsSurviveASpreadsheet(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.csv")
	output(t, "-bots new -seeds 999_999_999_999_999-1_000_000_000_000_000 -csv", path)
	rows := rowsOf(t, path)
	got := []string{rows[1][0], rows[2][0], textCell("=1+1"), textCell("-x"), textCell("time-up"), textCell("")}
	if diff := cmp.Diff([]string{"999999999999999", "1_000_000_000_000_000", "'=1+1", "'-x", "time-up", ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestCSVLosesNothingAndLeavesNothing(t *testing.T) {
	kept := file(t, `{"players": 2}`)
	status, out, errOut := command(t.Context(), "-seeds 1 -csv", kept)
	if status != statusFailed || out != "" || !strings.Contains(errOut, "exists") || read(t, kept) != `{"players": 2}` {
		t.Errorf("status %d, %q, %q", status, out, errOut)
	}

	dir := t.TempDir()
	status, _, _ = command(t.Context(), "-players 3 -bots new,new -csv", filepath.Join(dir, "games.csv"))
	if left, _ := os.ReadDir(dir); status != statusFailed || len(left) > 0 {
		t.Errorf("a refused tournament gave status %d, and left %v", status, left)
	}

	missing := filepath.Join(dir, "missing", "games.csv")
	status, _, errOut = command(t.Context(), "-csv", missing)
	if status != statusFailed || !strings.Contains(errOut, missing) {
		t.Errorf("status %d, %q", status, errOut)
	}
}
