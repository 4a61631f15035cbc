package strictjson

import (
	"bytes"
	"encoding/json"
)

// reader walks text that is known to be well-formed JSON.
type reader struct {
	text []byte
	at   int
}

// peek moves to the next value, key or closing bracket and returns its first byte.
func (r *reader) peek() byte {
	for {
		c := r.text[r.at]
		switch c {
		case ' ', '\t', '\r', '\n', ',', ':':
			r.at++
		default:
			return c
		}
	}
}

// more reports whether the open object or list has another member, and
// closes it if not.
func (r *reader) more() bool {
	c := r.peek()
	if c == '}' || c == ']' {
		r.at++
		return false
	}
	return true
}

// raw takes the next value whole.
func (r *reader) raw() []byte {
	first := r.peek()
	start := r.at
	switch first {
	case '{', '[':
		for r.at++; r.more(); {
			r.raw()
		}
	case '"':
		for r.at++; r.text[r.at] != '"'; r.at++ {
			if r.text[r.at] == '\\' {
				r.at++
			}
		}
		r.at++
	default:
		n := bytes.IndexAny(r.text[r.at:], " \t\r\n,]}")
		if n >= 0 {
			r.at += n
		} else {
			r.at = len(r.text)
		}
	}
	return r.text[start:r.at]
}

// unquoted takes the next value, which must be a string, and returns its content.
func (r *reader) unquoted() []byte {
	quoted := r.raw()
	var s string
	if bytes.IndexByte(quoted, '\\') >= 0 && json.Unmarshal(quoted, &s) == nil {
		return []byte(s)
	}
	return quoted[1 : len(quoted)-1]
}
