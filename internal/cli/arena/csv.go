package arena

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/bot"
)

// unfinished stands for the ending of a game that was stopped.
const unfinished = "unfinished"

// gameFile is a CSV file with a row for each game. It is made at the first
// game, so that a tournament that is refused leaves none.
type gameFile struct {
	path string
	bots []string

	file *os.File
	rows *csv.Writer
}

// add writes whole seeds, so that the file has the games that the result counts.
func (f *gameFile) add(g bot.GameResult) error {
	if f.file == nil {
		err := f.create(len(g.Bots))
		if err != nil {
			return err
		}
	}
	ending := unfinished
	if g.Over {
		ending = string(g.Outcome.Reason)
	}
	row := []string{seedCell(g.Seed), strconv.Itoa(g.Rotation), strconv.Itoa(g.Actions), textCell(ending)}
	for seat, entrant := range g.Bots {
		won := "0"
		if g.Outcome.Winners.Has(seat) {
			won = "1"
		}
		row = append(row, strconv.Itoa(entrant), textCell(f.bots[entrant]), won)
	}
	_ = f.rows.Write(row) // Error reports it
	if g.Rotation == len(f.bots)-1 {
		f.rows.Flush()
	}
	return f.rows.Error()
}

// checkIsNew refuses a file with anything in it, which may be the first part of
// this very tournament. What else is wrong with the path, create reports.
func (f *gameFile) checkIsNew() error {
	info, err := os.Stat(f.path)
	if err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		return fmt.Errorf("%s exists; give -csv a new name, or remove the file", f.path)
	}
	return nil
}

func (f *gameFile) create(seats int) error {
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	f.file, f.rows = file, csv.NewWriter(file)
	header := []string{"seed", "rotation", "actions", "ending"}
	for seat := range seats {
		for _, column := range []string{"bot", "name", "won"} {
			header = append(header, fmt.Sprintf("seat%d_%s", seat, column))
		}
	}
	return f.rows.Write(header)
}

func (f *gameFile) close() error {
	if f.file == nil {
		return nil
	}
	return f.file.Close()
}

// seedCell groups the digits of a seed that a spreadsheet would round, and so
// keeps it as text. Python's int and the flag -seeds both read it.
func seedCell(seed uint64) string {
	const exactDigits = 15
	digits := strconv.FormatUint(seed, 10)
	if len(digits) <= exactDigits {
		return digits
	}
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "_" + digits[at:]
	}
	return digits
}

// textCell keeps a spreadsheet from running text as a formula.
func textCell(text string) string {
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
