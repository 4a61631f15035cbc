package breakthesafe_test

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// ringLayout is the board of the scenarios: a loop of 22 spaces and a dead end.
//
// The Guard's lap is the loop: k5 at step 0, f5 at 5, c5 at 8, c2 at 11, k2 at
// 19 and k4 at 21. The Dog paces the top row: l2 at step 0, m2 at 1, l2 again
// at 2, k2 at 3, b2 at 12 and k2 again at 21.
func ringLayout() *bts.Layout {
	layout := &bts.Layout{
		Map: []string{
			"#abcdefgh#####",
			"s............p",
			"##.#######.###",
			"#r.#######.q##",
			"##.........###",
			"JKL##.########",
			"#####.########",
		},
		Rooms:     map[bts.Place]bts.RoomLayout{},
		OutOfJail: place("f6"),
		Guard:     places("k5 c5 c2 k2"),
		Dog:       places("l2 m2 b2"),
	}
	for kind, letters := range map[bts.RoomKind]string{
		bts.RoomSecret: "abcdefgh", bts.RoomStart: "s", bts.RoomPassage: "pq", bts.RoomRelease: "r",
		bts.RoomJail: "j", bts.RoomDesk: "k", bts.RoomKennel: "l",
	} {
		for _, letter := range letters {
			layout.Rooms[bts.Room(letter)] = bts.RoomLayout{Name: "Room " + string(letter), Kind: kind}
		}
	}
	return layout
}

func places(list string) []bts.Place {
	all := []bts.Place{}
	for name := range strings.FieldsSeq(list) {
		all = append(all, place(name))
	}
	return all
}

var ringTiles = map[string]bts.Tiles{
	"a": {Trap: bts.PoisonGas, Secret: bts.SecretKey},
	"b": {Trap: bts.KillerBees, Secret: bts.SecretKey},
	"c": {Trap: bts.HeatSensor, Secret: bts.SecretKey},
	"d": {Trap: bts.BarbedWire, Secret: bts.SecretKey},
	"e": {Trap: bts.LaserWeb, Secret: bts.SecretPassage},
	"f": {Trap: bts.GlassCase, Secret: bts.SecretPassage},
	"g": {Trap: bts.RingOfFire, Secret: bts.SecretStun},
	"h": {Trap: bts.Weight, Secret: bts.SecretEmpty},
}

// allKeys is the facts of a team that has found every key.
const allKeys = "a=revealed b=revealed c=revealed d=revealed keys0=3 keys1=1 "

// ringSnapshot starts from three empty-handed agents in the start room, with
// manual dice and 22 minutes, and then makes each of the facts true. They are
// options ("sweep", "face=12") and the pairs that factsOf returns ("at0=c2").
func ringSnapshot(facts string) bts.Snapshot {
	snap := bts.Snapshot{
		Format: 1, Game: "breakthesafe", RNG: "1", RemainingMs: 22 * 60_000,
		Config: bts.Config{Players: 3, ManualDice: true, Board: ringLayout()},
		Rooms:  map[bts.Place]bts.Tiles{},
		Seats:  slices.Repeat([]bts.SeatSnapshot{{At: place("s")}}, 3),
	}
	for room, tiles := range ringTiles {
		snap.Rooms[place(room)] = tiles
	}
	for fact := range strings.FieldsSeq(facts) {
		key, value, _ := strings.Cut(fact, "=")
		name := strings.TrimRight(key, "012")
		seat := &snap.Seats[number(key[len(name):])]
		switch name {
		case "sweep":
			snap.Config.Sweep = true
		case "stopShort":
			snap.Config.StopShort = true
		case "realTime":
			snap.Config.RealTime = true
		case "autoDice":
			snap.Config.ManualDice = false
		case "face":
			snap.Config.AgentDie = append(bts.DefaultAgentDie(), bts.Number(number(value)))
		case "minutes":
			snap.Config.Minutes = number(value)
		case "turnSeconds":
			snap.Config.TurnSeconds = number(value)
		case "turn":
			snap.Turn = number(value)
		case "clock":
			snap.RemainingMs = number(value)
		case "guard":
			snap.Guard = bts.PatrolState{Awake: true, Step: number(value)}
		case "dog":
			snap.Dog = bts.PatrolState{Awake: true, Step: number(value)}
		case "at":
			seat.At = place(value)
		case "keys":
			seat.Keys = number(value)
		case "stunned":
			seat.Stunned = value == "true"
		case "tools":
			for tool := range strings.SplitSeq(value, ",") {
				seat.Tools = append(seat.Tools, action("use "+tool).Tool())
			}
		default:
			tiles, stage := ringTiles[name], slices.Index(stageNames, value)
			tiles.Flipped, tiles.Disarmed, tiles.Revealed = stage > 0, stage > 1, stage > 2
			snap.Rooms[place(name)] = tiles
		}
	}
	return snap
}

var stageNames = []string{"untouched", "flipped", "disarmed", "revealed"}

// ring returns the position with those facts, after a script of actions that
// semicolons separate.
func ring(facts, script string) bts.State {
	s, _ := play(must(bts.Restore(ringSnapshot(facts))), script)
	return s
}

// play also returns the events of the last action.
func play(s bts.State, script string) (_ bts.State, events []bts.Event) {
	for _, text := range strings.FieldsFunc(script, func(r rune) bool { return r == ';' }) {
		var err error
		if s, events, err = s.Apply(action(text)); err != nil {
			panic(fmt.Sprintf("%s: %v", text, err))
		}
	}
	return s, events
}

// failOnPanic, deferred, lets the rest of a table run when one row cannot be set up or played.
func failOnPanic(t *testing.T) {
	if r := recover(); r != nil {
		t.Errorf("%v\n%s", r, debug.Stack())
	}
}

// factsOf describes a position, all but the roll.
func factsOf(s bts.State) map[string]string {
	p := positionOf(s.Snapshot())
	facts := map[string]string{
		"turn": fmt.Sprint(p.Turn), "clock": fmt.Sprint(p.RemainingMs), "ending": string(s.Outcome().Reason),
	}
	for name, patrol := range map[string]modelPatrol{"guard": p.Guard, "dog": p.Dog} {
		if facts[name] = fmt.Sprint(patrol.Step); patrol == (modelPatrol{}) {
			facts[name] = "asleep"
		}
	}
	for name, room := range p.Rooms {
		facts[name] = stageNames[slices.Index([]bool{room.Flipped, room.Disarmed, room.Revealed, false}, false)]
	}
	for i, seat := range p.Seats {
		facts[fmt.Sprint("at", i)] = seat.At
		facts[fmt.Sprint("tools", i)] = strings.Join(seat.Tools, ",")
		facts[fmt.Sprint("keys", i)] = fmt.Sprint(seat.Keys)
		facts[fmt.Sprint("stunned", i)] = fmt.Sprint(seat.Stunned)
	}
	return facts
}
