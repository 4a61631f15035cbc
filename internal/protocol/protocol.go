// Package protocol has the lines of JSON that pass between us and an outside
// bot, which docs/outside-bots.md describes.
//
// The bot writes a [Hello], and then an [Answer] to each [Act]. It reads a
// [Start], then any number of [Entry] and Act, and an [End] if the game is seen out.
// A format may gain fields and kinds of line, which a bot ignores.
package protocol

import (
	"encoding/json"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/catalog"
)

// Format is the protocol's version.
const Format = 1

// WordsMargin starts each line of a bot's standard error that an error quotes.
const WordsMargin = "\n  | "

// The kind of each line that a bot reads.
const (
	KindStart = "start"
	KindEntry = "entry"
	KindAct   = "act"
	KindEnd   = "end"
)

// Hello is the first line that a bot writes.
type Hello struct {
	Format          int  `json:"format"`                    // the version that it speaks
	Features        bool `json:"features,omitempty"`        // send features with each decision
	FullFeatures    bool `json:"fullFeatures,omitempty"`    // send the full ones instead
	CompactFeatures bool `json:"compactFeatures,omitempty"` // send the compact ones instead
	RelativeIDs     bool `json:"relativeIds,omitempty"`     // ids count seats from the bot's own
	SkipEntries     bool `json:"skipEntries,omitempty"`     // send no entries
}

// Start seats the bot at a game. It forgets any other.
type Start struct {
	Kind    string          `json:"kind"`    // "start"
	Format  int             `json:"format"`  // as in the bot's hello
	Game    string          `json:"game"`    // such as "heist"
	Config  json.RawMessage `json:"config"`  // with its defaults filled in
	Players int             `json:"players"` // the number of seats
	Seat    int             `json:"seat"`    // the bot's, from 0
	Actions []string        `json:"actions"` // the notation of each id
}

// Entry is the seat's next entry, from 0. It wants no answer.
type Entry struct {
	Kind  string        `json:"kind"`  // "entry"
	Entry catalog.Entry `json:"entry"` // as a match gives it to the seat
}

// Act asks for a decision. The answer need not be played: the entries tell.
type Act struct {
	Kind     string    `json:"kind"`               // "act"
	Index    int       `json:"index"`              // of the latest entry
	Legal    []string  `json:"legal"`              // the seat's actions
	IDs      []int32   `json:"ids"`                // the id of each
	Seed     uint32    `json:"seed"`               // for the bot's own random choices, so that a tournament repeats
	Features []float32 `json:"features,omitempty"` // of the seat's view, if the hello asks for them
}

// End says that the bot has no more to do in this game. It wants no answer.
type End struct {
	Kind    string             `json:"kind"`             // "end"
	Outcome heistgames.Outcome `json:"outcome,omitzero"` // left out if the game was stopped unfinished
}

// Answer is a bot's decision. It has either an action or an id.
type Answer struct {
	Index  *int   `json:"index"`            // that of the line which it answers
	Action string `json:"action,omitempty"` // notation
	ID     *int32 `json:"id,omitempty"`     // in place of the action
}
