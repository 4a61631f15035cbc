package breakthesafe

import (
	"cmp"
	"slices"

	"github.com/heistgames/heistgames/internal/game/errs"
	"github.com/heistgames/heistgames/internal/game/turns"
)

// restore fills an empty table from a snapshot, and checks every invariant.
func (s *State) restore(snap Snapshot) error {
	s.phase = cmp.Or(snap.Phase, PhaseStart)
	err := errs.First(
		turns.CheckSeats(len(snap.Seats), int(s.players)),
		errs.InRange("phase", int(s.phase), int(PhaseStart), int(PhaseOver)),
		errs.InRange("turn", snap.Turn, 0, int(s.players)-1),
		errs.InRange("remainingMs", snap.RemainingMs, 0, int(s.minutes)*minute),
		s.restoreRoll(snap.Roll),
		s.restorePatrol(Guard, snap.Guard),
		s.restorePatrol(Dog, snap.Dog),
		s.restoreRooms(snap.Rooms),
	)
	if err != nil {
		return err
	}
	s.turn, s.remaining = uint8(snap.Turn), uint32(snap.RemainingMs)
	for seat := range s.players {
		err := s.restoreSeat(seat, snap.Seats[seat])
		if err != nil {
			return err
		}
	}
	return errs.First(s.checkKeys(), s.restoreEnding(snap.Phase), s.restoreTurn(snap), s.checkPhase())
}

func (s *State) restoreRoll(roll *Dice) error {
	if roll == nil {
		return nil
	}
	if s.rules.odds(*roll) == 0 {
		return errs.State("roll", "this game's dice cannot show %v and %d", roll.Agent, roll.Patrol)
	}
	s.face, s.pips = roll.Agent, uint8(roll.Patrol)
	return nil
}

func (s *State) restorePatrol(p Patrol, from PatrolState) error {
	if !from.Awake && from.Step != 0 {
		return errs.State(p.String()+".step", "is %d, but it is 0 when asleep", from.Step)
	}
	s.patrolSteps[p.index()] = uint16(from.Step)
	if from.Awake {
		s.awake = s.awake.with(p)
	}
	return errs.InRange(p.String()+".step", from.Step, 0, len(s.rules.board.routeOf(p).places)-1)
}

func (s *State) restoreRooms(rooms map[Place]Tiles) error {
	trapDeck, secretDeck := allTraps, allSecrets
	traps, secrets := trapDeck[:], secretDeck[:]
	for i, n := range s.rules.board.secrets {
		p := s.rules.board.nodes[n].place
		t, listed := rooms[p]
		var trapOK, secretOK bool
		traps, trapOK = take(traps, t.Trap)
		secrets, secretOK = take(secrets, t.Secret)
		switch {
		case !listed:
			return errs.State("rooms", "the secret room %v is missing", p)
		case t.Trap == 0:
			return errs.State("rooms."+p.String()+".trap", "is missing; a snapshot names it, face down or not")
		case t.Secret == 0:
			return errs.State("rooms."+p.String()+".secret", "is missing; a snapshot names it, face down or not")
		case !trapOK:
			return errs.State("rooms."+p.String()+".trap", "%v is no trap, or is in another room too", t.Trap)
		case !secretOK:
			return errs.State("rooms."+p.String()+".secret", "%v is no secret, or one too many", t.Secret)
		case t.Revealed && !t.Disarmed || t.Disarmed && !t.Flipped:
			return errs.State("rooms."+p.String(), "a room is flipped before it is disarmed, and disarmed before it is revealed")
		}
		s.tiles.traps[i], s.tiles.secrets[i], s.tiles.stages[i] = t.Trap, t.Secret, t.stage()
	}
	if len(rooms) > secretRooms {
		return errs.State("rooms", "has %d entries, and only the %d secret rooms belong", len(rooms), secretRooms)
	}
	return nil
}

func (s *State) restoreSeat(seat uint8, from SeatSnapshot) error {
	field := func(name string) string { return errs.Seat(int(seat), name) }
	b := s.rules.board
	at, ok := b.find(from.At)
	switch {
	case !ok || !b.nodes[at].kind.hasDoor() && at != b.jail:
		return errs.State(field("at"), "an agent cannot be at %v on this board", from.At)
	case s.watcher(at) != 0:
		return errs.State(field("at"), "%v is in range of the %v, so the agent would be in jail", from.At, s.watcher(at))
	case from.Keys < 0 || from.Keys > keyCount:
		return errs.InRange(field("keys"), from.Keys, 0, keyCount)
	}
	s.at[seat], s.keys[seat], s.stunned[seat] = at, uint8(from.Keys), from.Stunned
	for _, tool := range from.Tools {
		if !toolNames.Has(tool) {
			return errs.State(field("tools"), "%v is no tool", tool)
		}
		holder := slices.IndexFunc(s.tools[:], func(held toolSet) bool { return held.has(tool) })
		if holder >= 0 {
			return errs.State(field("tools"), "%v is held twice: seat %d already has it", tool, holder)
		}
		s.tools[seat] = s.tools[seat].with(tool)
	}
	return nil
}

func (s *State) checkKeys() error {
	found := 0
	for i, secret := range s.tiles.secrets {
		if secret == SecretKey && s.tiles.stages[i] == revealed {
			found++
		}
	}
	if found != s.keysHeld() {
		return errs.State("seats", "they hold %d keys, and the rooms have revealed %d", s.keysHeld(), found)
	}
	return nil
}

// restoreEnding takes a stopped clock or an escape as the end, with or without the phase.
func (s *State) restoreEnding(given Phase) error {
	ended := s.remaining == 0 || s.escaped()
	switch {
	case s.remaining == 0 && s.escaped():
		return errs.State("remainingMs", "is 0, but the team has escaped, which stops the clock")
	case ended && (given == 0 || given == PhaseOver):
		s.phase = PhaseOver
	case ended:
		return errs.State("phase", "is %v, but the clock is at 0 or the team has escaped", given)
	case given == PhaseOver:
		return errs.State("phase", "is over, but time remains and the team has not escaped")
	}
	return nil
}

func (s *State) restoreTurn(snap Snapshot) error {
	s.moved, s.flippedTrap, s.doubled = snap.Moved, snap.FlippedTrap, snap.Doubled
	hasNumber := s.phase == PhaseRolled && s.face.isNumber()
	switch {
	case s.moved && !hasNumber:
		return errs.State("moved", "needs phase rolled and a number")
	case s.doubled && (!hasNumber || s.holds(JetBoard)):
		return errs.State("doubled", "needs phase rolled, a number and a spent jet-board")
	case s.flippedTrap && (s.phase == PhaseOver || s.inJail(s.turn)):
		return errs.State("flippedTrap", "needs a free mover")
	}
	for _, p := range snap.Reversed {
		if !s.canHaveReversed(p) || s.reversed.has(p) {
			return errs.State("reversed", "%v is repeated, or is not a due patrol whose card was used in phase patrol", p)
		}
		s.reversed = s.reversed.with(p)
	}
	return nil
}

func (s *State) canHaveReversed(p Patrol) bool {
	if s.phase != PhasePatrol || !s.due().has(p) {
		return false
	}
	card := reversalTools[patrolSet(0).with(p)]
	return s.tools[s.turn].among(card) == 0
}

func (s *State) checkPhase() error {
	switch {
	case s.phase == PhaseStart || s.phase == PhaseOver:
		return nil
	case s.face == 0:
		return errs.State("roll", "is missing, but phase %v follows a roll", s.phase)
	case s.inJail(s.turn) != (s.phase == PhaseJail):
		return errs.State("phase", "is %v; after the roll it is jail exactly when the mover is a prisoner", s.phase)
	case s.phase == PhaseJail && (!s.holds(LockPick) || s.face == FaceUnlock):
		return errs.State("phase", "is jail, but seat %d has nothing to decide", s.turn)
	case s.phase == PhasePatrol && s.patrolTools() == 0:
		return errs.State("phase", "is patrol, but seat %d holds no card for a due patrol", s.turn)
	}
	return nil
}
