package breakthesafe

import (
	_ "embed" // the default board
	"maps"
	"slices"
	"sync"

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
	// Guard and Dog list the corners of a closed route of at most 4,096 steps.
	// The first is the Awake space, and straight corridor joins each to the next.
	Guard []Place `json:"guard"`
	Dog   []Place `json:"dog"`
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
}}

func (k RoomKind) hasDoor() bool { return k < RoomJail }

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
	err := strictjson.Decode(defaultBoardJSON, &layout)
	if err == nil {
		var b *Board
		if b, err = buildBoard(&layout); err == nil {
			return b
		}
	}
	panic("breakthesafe: the embedded board is broken: " + err.Error())
})

// DefaultLayout returns the stand-in board, which is this library's own design.
func DefaultLayout() *Layout { return defaultBoard().Layout() }

func (l *Layout) clone() *Layout {
	return &Layout{slices.Clone(l.Map), maps.Clone(l.Rooms), l.OutOfJail, slices.Clone(l.Guard), slices.Clone(l.Dog)}
}

func (l *Layout) equal(m *Layout) bool {
	return slices.Equal(l.Map, m.Map) && maps.Equal(l.Rooms, m.Rooms) && l.OutOfJail == m.OutOfJail &&
		slices.Equal(l.Guard, m.Guard) && slices.Equal(l.Dog, m.Dog)
}
