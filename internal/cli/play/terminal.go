package play

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/internal/game/words"
)

const (
	screenWidth = 80
	maxLine     = 8192 // more than any action or path
)

// readLine returns the next line without the space round it. It drops the end
// of one that is too long to mean anything.
func readLine(in *bufio.Reader) (string, error) {
	var line []byte
	for {
		part, more, err := in.ReadLine()
		if err != nil {
			return "", err
		}
		if len(line) < maxLine {
			line = append(line, part...)
		}
		if !more {
			return strings.TrimSpace(strings.NewReplacer("\ufeff", "", "\t", " ").Replace(string(line))), nil
		}
	}
}

func (s *session) name(seat int) string { return words.Name(s.match.Names(), seat) }

func (s *session) rules() string {
	return strings.ReplaceAll(s.match.Game().Summary(), ". ", ".\n") + "\n" + legend
}

func (s *session) logLatest() {
	for _, text := range latest(s.match).Texts {
		if text != "" {
			fmt.Fprintln(s.out, " ", text)
		}
	}
}

// table is your view, with the player's name after each seat's line.
func (s *session) table() string {
	lines := strings.Split(fmt.Sprint(latest(s.match).View), "\n")
	for i, line := range lines {
		for seat := range s.match.Players() {
			if strings.HasPrefix(line, fmt.Sprintf("seat %d:", seat)) {
				lines[i] += " | " + s.name(seat)
			}
		}
	}
	return strings.Join(lines, "\n")
}

// menu lists each action's number, its notation and its words.
func menu(entry catalog.Entry) string {
	items := make([]string, len(entry.Legal))
	width := widest(entry.Legal)
	for i, action := range entry.Legal {
		items[i] = fmt.Sprintf("%3d) %-*s  %s", i+1, width, action, entry.Labels[i])
	}
	return columns(items)
}

func widest(items []string) int {
	width := 0
	for _, item := range items {
		width = max(width, utf8.RuneCountInString(item))
	}
	return width
}

// columns lays items out in rows that fit the screen.
func columns(items []string) string {
	width := widest(items) + 1
	var out strings.Builder
	for row := range slices.Chunk(items, max(1, screenWidth/width)) {
		line := ""
		for _, item := range row {
			line += fmt.Sprintf("%-*s", width, item)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}
