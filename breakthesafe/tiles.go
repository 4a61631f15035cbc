package breakthesafe

import (
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/notation"
)

const (
	secretRooms = 8
	keyCount    = 4
)

// Trap is the tile that guards a secret. The zero Trap is a face-down one.
type Trap uint8

// The traps.
const (
	PoisonGas Trap = iota + 1
	KillerBees
	HeatSensor
	BarbedWire
	LaserWeb
	GlassCase
	RingOfFire
	Weight
)

var trapNames = notation.Names[Trap]{What: "trap", Words: []string{
	"", "poison-gas", "killer-bees", "heat-sensor", "barbed-wire", "laser-web", "glass-case", "ring-of-fire", "weight",
}, Aliases: map[string]string{"500-pound-weight": "weight", "500-lb-weight": "weight"}}

// Tool returns the tool that beats the trap. It reports false for the Weight,
// which takes two agents instead.
func (t Trap) Tool() (Tool, bool) {
	if int(t) >= len(beatenBy) {
		return 0, false
	}
	return beatenBy[t], beatenBy[t] != 0
}

var beatenBy = [...]Tool{
	PoisonGas: GasMask, KillerBees: BugSpray, HeatSensor: IceSuit, BarbedWire: WireCutters,
	LaserWeb: DeflectionMirror, GlassCase: GlassCutter, RingOfFire: Robot,
}

// String returns the trap's name, such as "poison-gas".
func (t Trap) String() string { return trapNames.String(t) }

// MarshalText returns the trap's name.
func (t Trap) MarshalText() ([]byte, error) { return trapNames.Marshal(t) }

// UnmarshalText reads the trap's name.
func (t *Trap) UnmarshalText(text []byte) error { return trapNames.Unmarshal(t, text) }

// Secret is the tile under a trap. The zero Secret is a face-down one.
type Secret uint8

// The secrets: four keys, two passages, and one each of the others.
const (
	SecretKey Secret = iota + 1
	SecretPassage
	SecretStun
	SecretEmpty
)

var secretNames = notation.Names[Secret]{
	What:    "secret",
	Words:   []string{"", "key", "passage", "stun", "empty"},
	Aliases: map[string]string{"secret-passage": "passage", "empty-box": "empty"},
}

// String returns the secret's name, such as "key".
func (s Secret) String() string { return secretNames.String(s) }

// MarshalText returns the secret's name.
func (s Secret) MarshalText() ([]byte, error) { return secretNames.Marshal(s) }

// UnmarshalText reads the secret's name.
func (s *Secret) UnmarshalText(text []byte) error { return secretNames.Unmarshal(s, text) }

var (
	allTraps   = [secretRooms]Trap{PoisonGas, KillerBees, HeatSensor, BarbedWire, LaserWeb, GlassCase, RingOfFire, Weight}
	allSecrets = [secretRooms]Secret{SecretKey, SecretKey, SecretKey, SecretKey, SecretPassage, SecretPassage, SecretStun, SecretEmpty}
)

// stage is how far the agents have got in a secret room.
type stage uint8

const (
	untouched stage = iota
	flipped
	disarmed
	revealed
)

// tiles holds the tiles of the secret rooms, in the order of their letters.
type tiles struct {
	traps   [secretRooms]Trap
	secrets [secretRooms]Secret
	stages  [secretRooms]stage
}

// deal lays at random every tile that is not face up.
func (t *tiles) deal(rng *dice.RNG) {
	dealFaceDown(rng, &t.traps, allTraps, &t.stages, flipped)
	dealFaceDown(rng, &t.secrets, allSecrets, &t.stages, revealed)
}

func dealFaceDown[T comparable](rng *dice.RNG, laid *[secretRooms]T, all [secretRooms]T, stages *[secretRooms]stage, faceUp stage) {
	pile := all[:]
	for i, tile := range laid {
		if stages[i] >= faceUp {
			pile, _ = take(pile, tile)
		}
	}
	dice.Shuffle(rng, pile)
	for i := range laid {
		if stages[i] < faceUp {
			laid[i], pile, _ = dice.Draw(pile)
		}
	}
}

// take removes one copy of tile from pile, and reports whether there was one.
func take[T comparable](pile []T, tile T) ([]T, bool) {
	for i := range pile {
		if pile[i] == tile {
			return append(pile[:i], pile[i+1:]...), true
		}
	}
	return pile, false
}

// tileAction returns the one action that the tiles in the mover's room allow, or 0.
func (s *State) tileAction() ActionKind {
	if s.rules.board.nodes[s.at[s.turn]].kind != RoomSecret {
		return 0
	}
	return s.secretRoomAction()
}

func (s *State) secretRoomAction() ActionKind {
	room := s.secretRoom()
	switch s.tiles.stages[room] {
	case untouched:
		return ActionFlip
	case flipped:
		if s.canBeat(s.tiles.traps[room]) {
			return ActionDisarm
		}
	case disarmed:
		return ActionReveal
	}
	return 0
}

func (s *State) canBeat(trap Trap) bool {
	tool, needsTool := trap.Tool()
	if needsTool {
		return s.holds(tool)
	}
	return s.agentsIn(s.at[s.turn]) >= 2
}

func (s *State) checkTileAction(kind ActionKind) error {
	if s.tileAction() == kind {
		return nil
	}
	room := s.rules.board.nodes[s.at[s.turn]]
	if room.kind != RoomSecret {
		return errs.Illegal("seat %d is not in a secret room", s.turn)
	}
	stage, trap := s.tiles.stages[room.secret], s.tiles.traps[room.secret]
	switch {
	case stage == untouched:
		return errs.Illegal("the trap in room %v must be flipped first", room.place)
	case stage == revealed:
		return errs.Illegal("the secret of room %v is already revealed", room.place)
	case stage == disarmed:
		return errs.Illegal("the trap in room %v is already disarmed", room.place)
	case kind == ActionFlip:
		return errs.Illegal("the trap in room %v is already face up", room.place)
	case kind == ActionReveal:
		return errs.Illegal("the trap in room %v must be disarmed first", room.place)
	case trap == Weight:
		return errs.Illegal("the weight needs two agents in the room")
	default:
		return errs.Illegal("%v needs the %v, which seat %d does not hold", trap, beatenBy[trap], s.turn)
	}
}

// secretRoom returns which of the secret rooms the mover is in.
func (s *State) secretRoom() int { return int(s.rules.board.nodes[s.at[s.turn]].secret) }

func (s *State) flip(log *eventLog) {
	room := s.secretRoom()
	if log.hasDealer() {
		stackTile(s, &trapKind, &s.tiles.traps, room, flipped, log.desk)
	}
	s.tiles.stages[room] = flipped
	s.flippedTrap = true
	log.add(Event{Kind: EventFlipped, Seat: int(s.turn), Place: s.placeOf(s.turn), Trap: s.tiles.traps[room]})
}

func (s *State) disarm(log *eventLog) {
	room := s.secretRoom()
	trap := s.tiles.traps[room]
	tool, needsTool := trap.Tool()
	if needsTool {
		s.spend(tool, log)
	}
	s.tiles.stages[room] = disarmed
	log.add(Event{Kind: EventDisarmed, Seat: int(s.turn), Place: s.placeOf(s.turn), Trap: trap})
}

func (s *State) reveal(log *eventLog) {
	room := s.secretRoom()
	if log.hasDealer() {
		stackTile(s, &secretKind, &s.tiles.secrets, room, revealed, log.desk)
	}
	secret := s.tiles.secrets[room]
	s.tiles.stages[room] = revealed
	log.add(Event{Kind: EventRevealed, Seat: int(s.turn), Place: s.placeOf(s.turn), Secret: secret})
	s.takeSecret(secret, log)
}

func (s *State) takeSecret(secret Secret, log *eventLog) {
	switch secret {
	case SecretKey:
		s.keys[s.turn]++
	case SecretStun:
		for seat := range s.players {
			if s.at[seat] == s.at[s.turn] {
				s.stunned[seat] = true
				log.seat(EventStunned, seat)
			}
		}
	}
}

// hasPassage reports whether a secret passage leads from n.
func (s *State) hasPassage(n node) bool {
	room := s.rules.board.nodes[n]
	return room.kind == RoomPassage ||
		room.kind == RoomSecret && s.tiles.stages[room.secret] == revealed && s.tiles.secrets[room.secret] == SecretPassage
}
