package strictjson

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

// Limits on the size of a document, in bytes.
const (
	MaxDocument = 1 << 20  // a config, state, view or event
	MaxRecord   = 64 << 20 // a match record
)

// validText returns data as well-formed JSON in UTF-8.
func validText(data []byte, limit int) ([]byte, error) {
	text, err := plainText(data, limit)
	if err != nil {
		return nil, err
	}
	if !json.Valid(text) {
		return nil, syntaxFault(text, text)
	}
	return text, nil
}

// Plain returns a document of at most limit bytes as well-formed JSON in UTF-8,
// for another decoder. It refuses a key that any object has twice, in any
// letter case.
func Plain(data []byte, limit int) ([]byte, error) {
	text, err := validText(data, limit)
	if err != nil {
		return nil, err
	}
	d := decoder{reader: reader{text: text}}
	err = d.checkKeys()
	if err != nil {
		return nil, err
	}
	return text, nil
}

// checkKeys takes the next value, and refuses a repeated key anywhere in it.
func (d *decoder) checkKeys() error {
	opening := d.peek()
	if opening != '{' && opening != '[' {
		d.raw()
		return nil
	}
	seen := map[string]bool{}
	for d.at++; d.more(); {
		if opening == '{' {
			at := d.at
			key := string(d.unquoted())
			folded := strings.ToLower(strings.ToUpper(key))
			if seen[folded] {
				return d.fail(at, "duplicate field %s", notation.Quote(key))
			}
			seen[folded] = true
		}
		err := d.checkKeys()
		if err != nil {
			return err
		}
	}
	return nil
}

// plainText returns data in UTF-8.
func plainText(data []byte, limit int) ([]byte, error) {
	if len(data) > limit {
		return nil, fmt.Errorf("the input is too large: the limit is %d MiB", limit>>20)
	}
	text, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		return nil, errs.Syntaxf("%s: the text is not UTF-8 or UTF-16; save it as UTF-8", position(text, firstInvalid(text)))
	}
	return text, nil
}

// toUTF8 drops a byte-order mark and converts UTF-16. JSON starts with an
// ASCII character, so a zero byte gives away UTF-16 that has no mark.
func toUTF8(data []byte) ([]byte, error) {
	var order binary.ByteOrder
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	}
	if order != nil {
		if len(data)%2 != 0 {
			return nil, errs.Syntaxf("the UTF-16 text ends in the middle of a character")
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
}

func firstInvalid(text []byte) int {
	at := 0
	for at < len(text) {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		at += size
	}
	return at
}

// position names a byte offset as an editor would.
func position(text []byte, offset int) string {
	before := text[:max(0, min(offset, len(text)))]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("line %d, column %d", line, column)
}
