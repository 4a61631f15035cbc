package breakthesafe

import (
	_ "embed" // the default board
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/heistgames/heistgames/internal/game/notation"
	"github.com/heistgames/heistgames/internal/game/strictjson"
)

// Layout is a board as plain data, for [Config].
type Layout struct {
	// Map has up to 64 rows of up to 64 cells, with at most 512 spaces. "." is
	// a corridor space, "#" a wall, a capital letter the floor of that room,
	// and a small letter a door, which opens onto each space beside it.
	Map []string `json:"map"`
	// Rooms describes each letter of the map.
	Rooms map[Place]RoomLayout `json:"rooms"`
	// OutOfJail is the space where freed agents stand. It is never in range.
	OutOfJail Place `json:"outOfJail"`
	// Guard lists the corners of a closed route of at most 4,096 steps.
	// The first is the Awake space, and straight corridor joins each to the next.
	Guard []Place `json:"guard"`
	Dog   []Place `json:"dog"` // as for Guard
}

// RoomLayout describes one room.
type RoomLayout struct {
	Name string   `json:"name"` // the user's text, at most 200 bytes: escape it for a page or a terminal
	Kind RoomKind `json:"kind"`
}

// RoomKind says what a room is for.
type RoomKind uint8

// The kinds of room, and how many of each a board has.
const (
	RoomStart   RoomKind = iota + 1 // one
	RoomSecret                      // eight, each with a trap and a secret
	RoomPassage                     // any number; joined by secret passages
	RoomRelease                     // any number; entering one frees all prisoners
	RoomPlain                       // any number
	RoomJail                        // one, with no door
	RoomDesk                        // one, with no door: the Guard's home
	RoomKennel                      // one, with no door: the Dog's home
)

var roomKindNames = notation.Names[RoomKind]{What: "room kind", Words: []string{
	"", "start", "secret", "passage", "release", "plain", "jail", "desk", "kennel",
}, Aliases: map[string]string{
	"start/finish": "start", "start/finish-room": "start", "top-secret": "secret", "secret-passage": "passage",
	"secret-passage-room": "passage", "jail-release": "release", "jail-release-room": "release",
	"guard-desk": "desk", "guard's-desk": "desk", "dog-kennel": "kennel",
}}

// hasDoor reports whether agents walk in. The zero kind, a space, counts.
func (k RoomKind) hasDoor() bool { return k != RoomJail && k != RoomDesk && k != RoomKennel }

// String returns the kind's name, such as "secret".
func (k RoomKind) String() string { return roomKindNames.String(k) }

// MarshalText returns the kind's name.
func (k RoomKind) MarshalText() ([]byte, error) { return roomKindNames.Marshal(k) }

// UnmarshalText reads the kind's name.
func (k *RoomKind) UnmarshalText(text []byte) error { return roomKindNames.Unmarshal(k, text) }

//go:embed board.json
var defaultBoardJSON []byte

// defaultBoard is built on first use, so that importing the package costs nothing.
var defaultBoard = sync.OnceValue(func() *Board {
	var layout Layout
	unreadable := strictjson.Decode(defaultBoardJSON, &layout)
	b, faulty := internBoard(&layout)
	if unreadable != nil || faulty != nil {
		panic("breakthesafe: the embedded board is broken: " + errors.Join(unreadable, faulty).Error())
	}
	return b
})

// DefaultLayout returns the stand-in board, which is this library's own design.
func DefaultLayout() *Layout { return defaultBoard().Layout() }

func (l *Layout) clone() *Layout {
	return &Layout{slices.Clone(l.Map), maps.Clone(l.Rooms), l.OutOfJail, slices.Clone(l.Guard), slices.Clone(l.Dog)}
}

// cleanRow undoes what an editor may do to a row of the map: blanks after it,
// and an ellipsis for three spaces of corridor.
func cleanRow(row string) string {
	return strings.ReplaceAll(strings.TrimRightFunc(row, unicode.IsSpace), "…", "...")
}

// key returns the layout's content. Each list and text has its length before
// it, so a layout with a fault never has the key of a good one.
func (l *Layout) key() string {
	key := make([]byte, 0, 2048)
	number := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	text := func(s string) {
		number(len(s))
		key = append(key, s...)
	}
	number(len(l.Map))
	for _, row := range l.Map {
		text(cleanRow(row))
	}
	number(len(l.Rooms))
	for letter := 'a'; letter <= 'z'; letter++ {
		room := l.Rooms[Room(letter)]
		number(int(room.Kind))
		text(room.Name)
	}
	number(int(l.OutOfJail))
	for _, corners := range [...][]Place{l.Guard, l.Dog} {
		number(len(corners))
		for _, corner := range corners {
			number(int(corner))
		}
	}
	return string(key)
}
