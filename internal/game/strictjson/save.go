package strictjson

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Format is the version of every save and record that this release writes.
const Format = 1

// DecodeSave reads a snapshot of the given game. The values of its config are
// read as [DecodeConfig] reads them.
func DecodeSave(data []byte, game string, dst any) error {
	return errs.Wrap(errs.ErrInvalidState, decodeVersioned(data, MaxDocument, game, dst))
}

// DecodeRecord reads a match record.
func DecodeRecord(data []byte, dst any) error {
	return errs.Wrap(errs.ErrInvalidState, decodeVersioned(data, MaxRecord, "", dst))
}

// EachString visits a list of strings, taken from a document that has been
// decoded. It stops at the first error, and says which string that was for.
func EachString(list []byte, visit func(string) error) error {
	r := reader{text: list}
	if r.peek() != '[' {
		return fmt.Errorf("want a list, not %s", describe(r.raw()))
	}
	for r.at++; r.more(); {
		if r.peek() != '"' {
			return fmt.Errorf("want a string, not %s", describe(r.raw()))
		}
		text := string(r.unquoted())
		err := visit(text)
		if err != nil {
			return fmt.Errorf("%s: %w", notation.Quote(text), err)
		}
	}
	return nil
}

// decodeVersioned looks at the format and game first, since another version's
// or game's fields would otherwise be reported as unknown.
func decodeVersioned(data []byte, limit int, game string, dst any) error {
	text, err := validText(data, limit)
	if err != nil {
		return err
	}
	_, text = cutString(text, definedAs)
	r := reader{text: text}
	if r.peek() == '{' {
		for r.at++; r.more() && err == nil; {
			key := strings.ToLower(string(r.unquoted()))
			switch {
			case key == "format":
				format, unreadable := strconv.Atoi(string(r.raw()))
				if unreadable == nil {
					err = CheckFormat(format)
				}
			case key == "game" && game != "" && r.peek() == '"':
				err = checkGame(string(r.unquoted()), game)
			case key == "game" && game == "":
				err = errs.State("game", "this is a state, not a match record; read it with ParseState")
			case key == "actions" && game != "":
				err = errs.State("actions", "this is a match record, not a state; read it with LoadMatch")
			default:
				r.raw()
			}
		}
	}
	if err != nil {
		return err
	}
	d := decoder{reader: reader{text: text}, typedField: "config"}
	return d.document(dst)
}

// CheckFormat refuses a format that this release cannot read.
func CheckFormat(format int) error {
	switch {
	case format > Format:
		return errs.State("format", "%d is newer than this release reads (%d); upgrade heistgames", format, Format)
	case format < 1:
		return errs.State("format", "is missing or below 1; want %d", Format)
	}
	return nil
}

func checkGame(got, want string) error {
	switch got {
	case want:
		return nil
	case "":
		return errs.State("game", "is missing; want %q", want)
	}
	return errs.State("game", "this is a save of %s, not of %q", notation.Quote(got), want)
}

// OpenSave checks the fields that every snapshot starts with, and returns its generator.
func OpenSave(format int, gotGame, game, rngText string) (dice.RNG, error) {
	var rng dice.RNG
	if err := errs.First(CheckFormat(format), checkGame(gotGame, game)); err != nil {
		return rng, err
	}
	if rng.UnmarshalText([]byte(rngText)) != nil {
		return rng, errs.State("rng", `want a seed such as "7", or the text that a save gave`)
	}
	return rng, nil
}

// RNGText returns a generator as a snapshot holds it.
func RNGText(rng dice.RNG) string {
	text, _ := rng.MarshalText() // the standard PCG never fails to marshal
	return string(text)
}

// Identify tells a save from a record, reading them as [DecodeSave] and
// [DecodeRecord] do, and returns the game that it names, or "". Its errors
// match errs.ErrInvalidState.
func Identify(data []byte) (game string, isRecord bool, err error) {
	text, err := validText(data, MaxRecord)
	if err != nil {
		return "", false, errs.Wrap(errs.ErrInvalidState, err)
	}
	d := decoder{reader: reader{text: text}}
	if d.peek() != '{' {
		return "", false, errs.Wrap(errs.ErrInvalidState, d.wrongType("an object"))
	}
	members := membersOf(text, "format", "game", "state", "actions")
	format, _ := strconv.Atoi(string(members["format"]))
	if format > Format {
		return "", false, CheckFormat(format)
	}
	isRecord = members["state"] != nil || members["actions"] != nil
	if game, _ = cutString(text, definedAs); game != "" {
		return game, isRecord, nil
	}
	if members["state"] != nil {
		members = membersOf(members["state"], "game")
	}
	name := reader{text: members["game"]}
	if name.text != nil && name.peek() == '"' {
		game = string(name.unquoted())
	}
	return game, isRecord, nil
}

// membersOf returns the values that an object has for some names. Any other value has none.
func membersOf(value []byte, names ...string) map[string][]byte {
	members := map[string][]byte{}
	r := reader{text: value}
	if r.peek() != '{' {
		return members
	}
	for r.at++; r.more(); {
		key := string(r.unquoted())
		member := r.raw()
		for _, name := range names {
			if strings.EqualFold(name, key) && members[name] == nil {
				members[name] = member
			}
		}
	}
	return members
}
