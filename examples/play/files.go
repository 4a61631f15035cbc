package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
)

// The library's limits.
const (
	maxConfig = 1 << 20
	maxSave   = 64 << 20
)

// readFile reads one byte past limit at most, so that the library refuses a
// huge file without it all being read.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, errors.Join(err, file.Close())
}

// writeWhole replaces a file in one step, so that a failure leaves the old one.
func writeWhole(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%q is not a regular file", path)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".save-*")
	if err != nil {
		return fmt.Errorf("cannot write beside %q: %w", path, errors.Unwrap(err))
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// These only guess which parser to call; the parser has the last word.
var (
	gameField    = regexp.MustCompile(`"game"\s*:\s*"(\w+)"`)
	recordFields = regexp.MustCompile(`"(state|actions)"\s*:`)
)

// ascii lets the patterns match UTF-16 too.
func ascii(saved []byte) []byte { return bytes.ReplaceAll(saved, []byte{0}, nil) }

func gameOf(saved []byte) string {
	if found := gameField.FindSubmatch(ascii(saved)); found != nil {
		return string(found[1])
	}
	return ""
}

func isRecord(saved []byte) bool { return recordFields.Match(ascii(saved)) }
