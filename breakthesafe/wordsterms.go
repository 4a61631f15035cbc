package breakthesafe

import (
	"cmp"

	"github.com/heistgames/heistgames/internal/game/words"
)

var toolTerms = map[Tool]words.Term{
	GasMask:          {Title: "Gas Mask", Help: "Disarms the Poison Gas."},
	BugSpray:         {Title: "Bug Spray", Help: "Disarms the Killer Bees."},
	IceSuit:          {Title: "Ice Suit", Help: "Disarms the Heat Sensor."},
	WireCutters:      {Title: "Wire Cutters", Help: "Disarms the Barbed Wire."},
	DeflectionMirror: {Title: "Deflection Mirror", Help: "Disarms the Laser Web."},
	GlassCutter:      {Title: "Glass Cutter", Help: "Disarms the Glass Case."},
	Robot:            {Title: "Robot", Help: "Carries a tool to a teammate, or is used up to disarm the Ring of Fire."},
	Telephone:        {Title: "Telephone", Help: "Puts the Guard to sleep at his desk."},
	Bone:             {Title: "Bone", Help: "Puts the Dog to sleep in its kennel."},
	RadioJammer:      {Title: "Radio Jammer", Help: "When the Guard is about to move, he goes backward instead."},
	DogWhistle:       {Title: "Dog Whistle", Help: "When the Dog is about to move, it goes backward instead."},
	JetBoard:         {Title: "Jet Board", Help: "Doubles the number that you rolled, before you move."},
	LockPick:         {Title: "Lock Pick", Help: "Frees every prisoner, if you are in jail yourself."},
}

// toolEffects end a menu's line.
var toolEffects = map[Tool]string{
	Telephone:   ": send the Guard home",
	Bone:        ": send the Dog home",
	RadioJammer: ": turn the Guard back",
	DogWhistle:  ": turn the Dog back",
	JetBoard:    ": double the roll",
	LockPick:    ": free every prisoner",
}

// Title returns the tool's printed name, such as "Gas Mask", or "" for no tool.
func (t Tool) Title() string { return toolTerms[t].Title }

// Help says in one line what the tool does. It is "" for no tool.
func (t Tool) Help() string { return toolTerms[t].Help }

func (t Tool) phrase() string { return "the " + cmp.Or(t.Title(), "tool") }

var trapTitles = map[Trap]string{
	PoisonGas:  "Poison Gas",
	KillerBees: "Killer Bees",
	HeatSensor: "Heat Sensor",
	BarbedWire: "Barbed Wire",
	LaserWeb:   "Laser Web",
	GlassCase:  "Glass Case",
	RingOfFire: "Ring of Fire",
	Weight:     "500-Pound Weight",
}

// Title returns the trap's printed name, such as "Ring of Fire", or "" for a face-down one.
func (t Trap) Title() string { return trapTitles[t] }

// Help says in one line how to disarm the trap. It is "" for a face-down one.
func (t Trap) Help() string {
	tool, needsTool := t.Tool()
	if needsTool {
		return "An agent in the room needs " + tool.phrase() + " to disarm it."
	}
	if t == Weight {
		return "Two agents in the room can disarm it, with no tool."
	}
	return ""
}

func (t Trap) phrase() string { return "the " + cmp.Or(t.Title(), "trap") }

var secretTerms = map[Secret]words.Term{
	SecretKey:     {Title: "Key", Help: "Find all four, then get every agent back to the start room."},
	SecretPassage: {Title: "Secret Passage", Help: "Roll any number to go from here to any other room with a passage."},
	SecretStun:    {Title: "Stun", Help: "Everyone who is in the room when it is revealed loses a turn."},
	SecretEmpty:   {Title: "Empty Box", Help: "There is nothing here."},
}

// Title returns the secret's printed name, such as "Empty Box", or "" for a face-down one.
func (s Secret) Title() string { return secretTerms[s].Title }

// Help says in one line what the secret does. It is "" for a face-down one.
func (s Secret) Help() string { return secretTerms[s].Help }

func (s Secret) phrase() string {
	switch s {
	case SecretKey, SecretPassage:
		return "a " + s.Title()
	case SecretStun:
		return "the Stun tile"
	}
	return "the " + cmp.Or(s.Title(), "secret")
}

// A rank goes by the minutes left, rounded up, so 24:01 is a Legend's.
var rankTerms = map[Rank]words.Term{
	RankRecruit:      {Title: "Recruit", Help: "A win with at most 4 minutes left."},
	RankTrainee:      {Title: "Trainee", Help: "A win with over 4 minutes left, and at most 9."},
	RankSpecialAgent: {Title: "Special Agent", Help: "A win with over 9 minutes left, and at most 14."},
	RankInstructor:   {Title: "Instructor", Help: "A win with over 14 minutes left, and at most 24."},
	RankLegend:       {Title: "Legend", Help: "A win with over 24 minutes left."},
}

// Title returns the rank's printed name, such as "Special Agent", or "" for no rank.
func (r Rank) Title() string { return rankTerms[r].Title }

// Help says in one line what earns the rank. It is "" for no rank.
func (r Rank) Help() string { return rankTerms[r].Help }

func (p Patrol) title() string {
	switch p {
	case Guard:
		return "Guard"
	case Dog:
		return "Dog"
	}
	return "patrol"
}

func (f Face) phrase() string {
	switch f {
	case FaceGuard:
		return "the Guard"
	case FaceDog:
		return "the Dog"
	case FaceUnlock:
		return "the open lock"
	}
	return f.String()
}
