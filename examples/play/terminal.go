package main

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	screenWidth = 80
	maxLine     = 8192 // more than any action or path
)

// readLine returns the next line without the space round it. It drops the end
// of one that is too long to mean anything.
func readLine(in *bufio.Reader) (string, error) {
	var line []byte
	for more := true; more; {
		part, isPrefix, err := in.ReadLine()
		if err != nil {
			return "", err
		}
		if more = isPrefix; len(line) < maxLine {
			line = append(line, part...)
		}
	}
	return strings.TrimSpace(strings.NewReplacer("\ufeff", "", "\t", " ").Replace(string(line))), nil
}

// plain keeps a message that repeats the user's text from controlling the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, text)
}

// columns lays items out in rows that fit the screen.
func columns(items []string) string {
	width := 1
	for _, item := range items {
		width = max(width, len(item)+1)
	}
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
