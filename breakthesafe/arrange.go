package breakthesafe

import (
	"cmp"
	"maps"
	"slices"

	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/errs"
)

// Position names the parts of a game that [Arrange] does not leave to the seed.
// The maps with int keys are by seat.
type Position struct {
	Turn        int             // the seat whose turn it is
	Rolled      Face            // what it has rolled, with the patrols done moving; if zero, its turn starts
	RemainingMs int             // if 0, the clock is full
	Guard, Dog  Place           // where its route first comes to this space; if zero, asleep
	At          map[int]Place   // an agent's place; the others are in the start room
	Tools       map[int][]Tool  // whole hands; the others keep the rest of their deal
	Keys        map[int]int     // keys held; rooms that are not named are revealed to match
	Rooms       map[Place]Tiles // the seed picks a zero Trap or Secret; a flag implies the earlier ones
}

// Arrange sets up a position, and deals the other tools and tiles from the seed.
// It refuses what [New] or [Restore] would, a seat that is not in the game, a
// patrol off its route, and a revealed room whose secret is not named.
func Arrange(cfg Config, seed uint64, p Position) (State, error) {
	s, err := New(cfg, seed)
	if err != nil {
		return State{}, err
	}
	snap, rng, board := s.Snapshot(), dice.New(^seed), s.Board()
	err = errs.First(
		cards.Seated("at", p.At, cfg.Players),
		cards.Seated("tools", p.Tools, cfg.Players),
		cards.Seated("keys", p.Keys, cfg.Players),
		snap.Guard.standOn(board, Guard, p.Guard),
		snap.Dog.standOn(board, Dog, p.Dog),
		p.layRooms(snap.Rooms, &rng),
	)
	if err != nil {
		return State{}, err
	}
	snap.Turn, snap.RemainingMs = p.Turn, cmp.Or(p.RemainingMs, snap.RemainingMs)
	if p.Rolled != 0 {
		snap.Phase, snap.Roll = PhaseRolled, &Dice{Agent: p.Rolled, Patrol: s.rules.patrolDie.Roll(&rng)}
	}
	named := slices.Concat(slices.Collect(maps.Values(p.Tools))...)
	for seat, dealt := range snap.Seats {
		tools, given := p.Tools[seat]
		if !given {
			tools = cards.Rest(&rng, dealt.Tools, named)
		}
		snap.Seats[seat] = SeatSnapshot{At: cmp.Or(p.At[seat], dealt.At), Tools: tools, Keys: p.Keys[seat]}
	}
	return Restore(snap)
}

func (state *PatrolState) standOn(board *Board, p Patrol, space Place) error {
	if space == 0 {
		return nil
	}
	*state = PatrolState{Awake: true, Step: slices.Index(board.Route(p), space)}
	if state.Step < 0 {
		return errs.State(p.String(), "%v is not on its route", space)
	}
	return nil
}

// layRooms replaces the tiles in rooms with those that p names or needs for its
// keys, and lays the other tiles at random.
func (p Position) layRooms(rooms map[Place]Tiles, rng *dice.RNG) error {
	order := cards.Rest(rng, slices.Sorted(maps.Keys(rooms)), nil)
	maps.Copy(rooms, p.Rooms) // Restore refuses any that is no secret room
	keysToFind := min(p.keysFromOtherRooms(), keyCount)
	var traps []Trap
	var secrets []Secret
	for _, room := range order {
		t, named := p.Rooms[room]
		if t.Revealed && t.Secret == 0 {
			return errs.State("rooms."+room.String()+".secret", "must be named, since the room is revealed")
		}
		if !named && keysToFind > 0 {
			t = Tiles{Secret: SecretKey, Revealed: true}
			keysToFind--
		}
		rooms[room], traps, secrets = t, append(traps, t.Trap), append(secrets, t.Secret)
	}
	traps, secrets = cards.Rest(rng, allTraps[:], traps), cards.Rest(rng, allSecrets[:], secrets)
	for _, room := range order {
		t := rooms[room]
		t.Flipped, t.Disarmed = t.stage() >= flipped, t.stage() >= disarmed
		if t.Trap == 0 {
			t.Trap, traps, _ = dice.Draw(traps)
		}
		if t.Secret == 0 {
			t.Secret, secrets, _ = dice.Draw(secrets)
		}
		rooms[room] = t
	}
	return nil
}

// keysFromOtherRooms counts the keys held, less those that the named rooms have given up.
func (p Position) keysFromOtherRooms() int {
	keys := 0
	for _, held := range p.Keys {
		keys += held
	}
	for _, t := range p.Rooms {
		if t.Revealed && t.Secret == SecretKey {
			keys--
		}
	}
	return keys
}
