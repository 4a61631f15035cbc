// Package cli holds what the programs share. Its folders are the programs.
package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

// ReadFile reads a file of at most limit bytes, and no more than that of a larger one.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s is too large: the limit is %d MiB", path, limit>>20)
	}
	return data, err
}

// Plain keeps a message that repeats the user's text from controlling a terminal.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
