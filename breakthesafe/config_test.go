package breakthesafe_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

func TestSetup(t *testing.T) {
	wantTools := strings.Fields(`bone bug-spray deflection-mirror dog-whistle gas-mask glass-cutter
		ice-suit jet-board lock-pick radio-jammer robot telephone wire-cutters`)
	wantTiles := strings.Fields(`barbed-wire empty glass-case heat-sensor key key key key
		killer-bees laser-web passage passage poison-gas ring-of-fire stun weight`)
	for players, minutes := range map[int]int{2: 15, 3: 22, 4: 30} {
		firstHands, firstRooms := map[string]bool{}, map[modelRoom]bool{}
		for seed := range uint64(50) {
			got := positionOf(must(bts.New(bts.Config{Players: players}, seed)).Snapshot())
			want := position{RemainingMs: minutes * 60_000, Rooms: map[string]modelRoom{}}
			var tools, tiles []string
			for i, seat := range got.Seats {
				want.Seats, tools = append(want.Seats, modelSeat{At: "s", Tools: seat.Tools}), append(tools, seat.Tools...)
				if hand := without(slices.Clone(seat.Tools), "robot"); len(hand) != 12/players || (len(hand) < len(seat.Tools)) != (i == players-1) {
					t.Errorf("seat %d of %d is dealt %v", i, players, seat.Tools)
				}
			}
			for _, name := range strings.Fields("a b c e f g h i") {
				room := got.Rooms[name]
				want.Rooms[name], tiles = modelRoom{Trap: room.Trap, Secret: room.Secret}, append(tiles, room.Trap, room.Secret)
			}
			slices.Sort(tools)
			slices.Sort(tiles)
			if d := diff(want, got) + diff(wantTools, tools) + diff(wantTiles, tiles); d != "" {
				t.Fatalf("%d agents (-want +got):\n%s", players, d)
			}
			firstHands[fmt.Sprint(got.Seats[0].Tools)], firstRooms[got.Rooms["a"]] = true, true
		}
		if len(firstHands) < 25 || len(firstRooms) < 12 {
			t.Errorf("50 deals gave only %d hands and %d pairs of tiles", len(firstHands), len(firstRooms))
		}
	}
}

func TestConfigFillsInDefaultsAndSharesNothing(t *testing.T) {
	spelt := bts.Config{Players: 3, AgentDie: bts.DefaultAgentDie(), PatrolDie: bts.DefaultPatrolDie(), Board: bts.DefaultLayout()}
	if d := diff(bts.Config{Players: 3, Minutes: 22, TurnSeconds: 10}, must(bts.New(spelt, 1)).Config()); d != "" {
		t.Errorf("defaults (-want +got):\n%s", d)
	}
	custom := func() bts.Config {
		return bts.Config{
			Players: 2, Minutes: 10_000, TurnSeconds: 600_000, RealTime: true, ManualDice: true, Sweep: true, StopShort: true,
			AgentDie: []bts.Face{bts.Number(20), bts.FaceUnlock}, PatrolDie: []int{20}, Board: ringLayout(),
		}
	}
	given := custom()
	s := must(bts.New(given, 1))
	for _, cfg := range []bts.Config{given, s.Config()} {
		cfg.AgentDie[0], cfg.PatrolDie[0], cfg.Board.Map[0], cfg.Board.Guard[0], cfg.Board.Dog[0] = 0, 0, "", 0, 0
		clear(cfg.Board.Rooms)
	}
	if d := diff(custom(), s.Config()) + diff(custom(), must(bts.ParseConfig(must(json.Marshal(custom()))))); d != "" {
		t.Errorf("custom (-want +got):\n%s", d)
	}
	other := custom()
	if other.Board.OutOfJail = place("f7"); !s.Equal(must(bts.New(custom(), 1))) || s.Equal(must(bts.New(other, 1))) {
		t.Errorf("Equal does not go by the content of the board")
	}
}

func TestBoardAsPeopleTypeIt(t *testing.T) {
	want := bts.Config{Players: 2, Board: ringLayout()}
	typed := "\ufeff" + strings.NewReplacer(
		"\n", "\r\n", `"secret"`, `" Secret "`, `"f6"`, `"F 6"`, `"k5"`, `" K5"`, `"a":`, `"A":`, `p",`, `p ",`,
	).Replace(string(must(json.MarshalIndent(want, "", " "))))
	typed = strings.Replace(typed, "Room p ", "Room p", 1)
	got, err := bts.ParseConfig([]byte(typed))
	if d := diff(want, got); err != nil || d != "" {
		t.Errorf("%v (-want +got):\n%s", err, d)
	}
}

func TestBadConfigsAreRefusedByField(t *testing.T) {
	for fields, phrase := range map[string]string{
		`"players": 1`:                                                       "players: 1",
		`"players": 5`:                                                       "players: 5",
		`"players": 2, "players": 3`:                                         "players",
		`"players": 2, "first": 1`:                                           "first",
		`"players": 2,, "sweep": true`:                                       "line 1, column 15",
		`"players": 2, "minutes": -1`:                                        "minutes: -1",
		`"players": 2, "minutes": 10001`:                                     "minutes: 10001",
		`"players": 2, "turnSeconds": -1`:                                    "turnSeconds: -1",
		`"players": 2, "turnSeconds": 600001`:                                "turnSeconds: 600001",
		`"players": 2, "agentDie": []`:                                       "agentDie: needs an unlock",
		`"players": 2, "agentDie": ["1", "dog"]`:                             "agentDie: needs an unlock",
		`"players": 2, "agentDie": ["unlock", "dog"]`:                        "agentDie: needs a number",
		`"players": 2, "agentDie": ["unlock", "21"]`:                         "agentDie[1]",
		`"players": 2, "agentDie": ["unlock", "0"]`:                          "agentDie[1]",
		`"players": 2, "patrolDie": []`:                                      "patrolDie: has 0 faces",
		`"players": 2, "patrolDie": [1, 0]`:                                  "patrolDie: 0",
		`"players": 2, "patrolDie": [21, 1]`:                                 "patrolDie: 21",
		`"players": 2, "board": {}`:                                          "board.map",
		`"players": 2, "board": {"guard": ["a0"]}`:                           "board.guard[0]",
		`"players": 2, "board": {"rooms": {"a": {"kind": "attic"}}}`:         "attic",
		`"players": 2, "patrolDie": [` + strings.Repeat("1,", 100) + `1]`:    "patrolDie: has 101 faces",
		`"players": 2, "agentDie": [` + strings.Repeat(`"1",`, 100) + `"1"]`: "agentDie: has 101 faces",
	} {
		_, err := bts.ParseConfig([]byte("{" + fields + "}"))
		wantError(t, err, bts.ErrInvalidConfig, phrase)
	}
	bad := bts.Config{Players: 2, AgentDie: []bts.Face{bts.FaceUnlock, bts.Number(1), bts.Number(21)}}
	_, err := bts.New(bad, 1)
	wantError(t, err, bts.ErrInvalidConfig, "agentDie")
	_, err = bts.Actions(bad)
	wantError(t, err, bts.ErrInvalidConfig, "agentDie")
}

func TestBadBoardsAreRefusedByRowAndColumn(t *testing.T) {
	type edit = func(*bts.Layout)
	draw := func(name, symbols string) edit {
		return func(l *bts.Layout) {
			c := cellNamed(name)
			l.Map[c.y] = l.Map[c.y][:c.x] + symbols + l.Map[c.y][c.x+1:]
		}
	}
	room := func(letter, name string, kind bts.RoomKind) edit {
		return func(l *bts.Layout) { l.Rooms[place(letter)] = bts.RoomLayout{Name: name, Kind: kind} }
	}
	guard := func(corners string) edit { return func(l *bts.Layout) { l.Guard = places(corners) } }
	for _, c := range []struct {
		edit        edit
		where, what string
	}{
		{func(l *bts.Layout) { l.Map = nil }, "board.map", "0 rows"},
		{func(l *bts.Layout) { l.Map = slices.Repeat(l.Map[:1], 65) }, "board.map", "65 rows"},
		{draw("a1", strings.Repeat("#", 52)), "board.map: row 1, column 65", "at most 64"},
		{func(l *bts.Layout) { l.Map = slices.Repeat([]string{strings.Repeat(".", 64)}, 9) }, "board.map: row 9, column 1", "512"},
		{draw("a3", ""), "board.map: row 3, column 14", "13 cells"},
		{draw("a3", "##"), "board.map: row 3, column 15", "15 cells"},
		{draw("e3", "?"), "board.map: row 3, column 5", "'?'"},
		{draw("e3", "é"), "board.map: row 3, column 5", "'é'"},
		{draw("e3", "Z"), "board.map: row 3, column 5", "room z is not in rooms"},
		{draw("e3", "j"), "board.map: row 3, column 5", "jail has no door"},
		{draw("e3", "k"), "board.map: row 3, column 5", "desk has no door"},
		{draw("e3", "l"), "board.map: row 3, column 5", "kennel has no door"},
		{draw("m7", "."), "board.map: row 7, column 13", "cannot be reached"},
		{draw("b4", "R"), "board.map: row 4, column 2", "no door onto a corridor"},
		{func(l *bts.Layout) { draw("a1", "z")(l); room("z", "", bts.RoomPlain)(l) }, "board.map: row 1, column 1", "no door onto a corridor"},
		{room("z", "", bts.RoomPlain), "board.rooms.z", "not the letter of a room"},
		{room("c2", "", bts.RoomPlain), "board.rooms.c2", "not the letter of a room"},
		{room("r", "", 0), "board.rooms.r.kind: row 4, column 2", "no kind"},
		{room("r", "", bts.RoomSecret), "board.rooms.r.kind: row 4, column 2", "too many"},
		{room("r", "", bts.RoomStart), "board.rooms.s.kind: row 2, column 1", "too many"},
		{room("a", "", bts.RoomPlain), "board.rooms", "7 are of kind secret"},
		{room("s", "", bts.RoomPlain), "board.rooms", "0 are of kind start"},
		{room("r", strings.Repeat("x", 201), bts.RoomPlain), "board.rooms.r.name: row 4, column 2", "201 bytes"},
		{room("r", "\xff", bts.RoomPlain), "board.rooms.r.name: row 4, column 2", "UTF-8"},
		{func(l *bts.Layout) { l.OutOfJail = place("e3") }, "board.outOfJail: row 3, column 5", "not a corridor"},
		{func(l *bts.Layout) { l.OutOfJail = place("r") }, "board.outOfJail: row 4, column 2", "not a corridor"},
		{func(l *bts.Layout) { l.OutOfJail = 0 }, "board.outOfJail", "is missing"},
		{func(l *bts.Layout) { l.Dog = places("c2") }, "board.dog", "two corners"},
		{guard("c2 e3"), "board.guard: row 3, column 5", "not a corridor"},
		{guard("c4 r"), "board.guard: row 4, column 2", "not a corridor"},
		{guard("c2 k2 k5"), "board.guard: row 2, column 3", "not a straight line"},
		{guard("c2 k2 c2"), "board.guard: row 2, column 3", "twice in a row"},
		{guard("e2 e5"), "board.guard: row 3, column 5", "leaves the corridor"},
		{guard(strings.Repeat("c2 d2 ", 2049)), "board.guard: row 2, column 3", "4096"},
	} {
		layout := ringLayout()
		c.edit(layout)
		_, err := bts.NewBoard(layout)
		wantError(t, err, bts.ErrInvalidConfig, c.where, c.what)
		_, err = bts.New(bts.Config{Players: 2, Board: layout}, 1)
		wantError(t, err, bts.ErrInvalidConfig, c.where, c.what)
	}
}

// An open hall at every limit at once has more walks than could ever be listed.
func TestLargestBoardAgreesWithModel(t *testing.T) {
	layout := ringLayout()
	layout.Map = slices.Concat(
		[]string{"abcdefghspqrJKL" + strings.Repeat("#", 49)},
		slices.Repeat([]string{strings.Repeat(".", 64)}, 8),
		slices.Repeat([]string{strings.Repeat("#", 64)}, 55),
	)
	layout.Guard, layout.Dog = places(strings.Repeat("t5 u5 ", 2048)), places("bl9 a9 a2 bl2")
	cfg := bts.Config{Players: 4, Board: layout, AgentDie: []bts.Face{bts.FaceUnlock, bts.Number(20), bts.Number(19)}}
	for _, cfg.StopShort = range []bool{false, true} {
		g := plan{Config: cfg, Seed: 3, Progress: 1, Length: 25}.start(t, func(string) {})
		g.run(t, func(legal []string) { g.compare(t, legal) }, nil)
	}
}

func TestActionsListsEveryDecisionOnce(t *testing.T) {
	want := strings.Split("end,patrol,flip,disarm,reveal,use telephone,use bone,use radio-jammer,use dog-whistle,use jet-board,use lock-pick", ",")
	for seat := range 2 {
		want = append(want, fmt.Sprint("send ", seat))
		for _, tool := range slices.Concat(slices.Collect(maps.Values(toolFor)), strings.Fields("telephone bone radio-jammer dog-whistle jet-board lock-pick")) {
			if tool != "robot" {
				want = append(want, fmt.Sprint("send ", seat, " ", tool))
			}
		}
	}
	for _, space := range modelBoardOf(ringLayout()).spaces {
		want = append(want, "move "+space)
	}
	for _, room := range strings.Fields("a b c d e f g h p q") {
		want = append(want, "enter "+room, "passage "+room)
	}
	want = append(want, "enter r", "enter s")
	for manual, rolls := range map[bool][]string{false: {"roll"}, true: {"roll 2 3", "roll unlock 3"}} {
		all := must(bts.Actions(bts.Config{
			Players: 2, ManualDice: manual, Board: ringLayout(), AgentDie: []bts.Face{bts.FaceUnlock, bts.Number(2)}, PatrolDie: []int{3, 3},
		}))
		if d := diff(slices.Sorted(slices.Values(slices.Concat(want, rolls))), sortedNames(all)); d != "" {
			t.Errorf("(-want +got):\n%s", d)
		}
	}
}
