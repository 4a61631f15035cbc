package breakthesafe

import (
	"math/bits"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// Tool is one of the 13 tool cards. Each works once. The zero Tool is none.
type Tool uint8

// The tools. The first seven each beat one [Trap].
const (
	GasMask Tool = iota + 1
	BugSpray
	IceSuit
	WireCutters
	DeflectionMirror
	GlassCutter
	Robot       // also carries a tool to another agent, without being spent
	Telephone   // sends the Guard home
	Bone        // sends the Dog home
	RadioJammer // moves the Guard backward, once
	DogWhistle  // moves the Dog backward, once
	JetBoard    // doubles the number rolled
	LockPick    // frees all prisoners, from inside the jail
)

var toolNames = notation.Names[Tool]{What: "tool", Words: []string{
	"", "gas-mask", "bug-spray", "ice-suit", "wire-cutters", "deflection-mirror", "glass-cutter", "robot",
	"telephone", "bone", "radio-jammer", "dog-whistle", "jet-board", "lock-pick",
}}

// String returns the tool's name, such as "gas-mask".
func (t Tool) String() string { return toolNames.String(t) }

// MarshalText returns the tool's name.
func (t Tool) MarshalText() ([]byte, error) { return toolNames.Marshal(t) }

// UnmarshalText reads the tool's name.
func (t *Tool) UnmarshalText(text []byte) error { return toolNames.Unmarshal(t, text) }

// toolSet is the tools of one agent.
type toolSet uint16

func toolsOf(tools ...Tool) (set toolSet) {
	for _, tool := range tools {
		set = set.with(tool)
	}
	return set
}

func (s toolSet) has(t Tool) bool         { return s>>t&1 != 0 }
func (s toolSet) with(t Tool) toolSet     { return s | 1<<t }
func (s toolSet) without(t Tool) toolSet  { return s &^ (1 << t) }
func (s toolSet) among(t toolSet) toolSet { return s & t }

// first and rest walk a set in the order of the constants.
func (s toolSet) first() Tool   { return Tool(bits.TrailingZeros16(uint16(s))) }
func (s toolSet) rest() toolSet { return s & (s - 1) }

func (s toolSet) list() []Tool {
	list := make([]Tool, 0, bits.OnesCount16(uint16(s)))
	for ; s != 0; s = s.rest() {
		list = append(list, s.first())
	}
	return list
}
