package breakthesafe_test

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

func TestARetypedConfigReadsAsTheCleanOne(t *testing.T) {
	board := strings.NewReplacer(
		"...", "…", `"kind": "start"`, `“Kind”: “Start/Finish Room”`, `"kennel"`, `'Dog Kennel'`, `"passage"`, `"Secret Passage"`,
		`"outOfJail"`, `"Out of Jail"`, `"t12"]`, `"T12",], # the end`,
	).Replace(string(must(os.ReadFile("board.json"))))
	typed := "// Our box\n{“players”:\u00a0\"3\", \"turn_seconds\": 7.0, \"sweep\": True, /* worn */\n" +
		`"agentDie": [1, 2.0, "3", "The Guard", "Unlock",], "patrolDie": ["1", 2], "board": ` + board + ",\n}"
	want := bts.Config{
		Players: 3, TurnSeconds: 7, Sweep: true, Board: bts.DefaultLayout(),
		AgentDie: []bts.Face{1, 2, 3, bts.FaceGuard, bts.FaceUnlock}, PatrolDie: []int{1, 2},
	}
	if d := diff(want, must(bts.ParseConfig([]byte(typed)))); d != "" {
		t.Error(d)
	}
}

func TestWhatHasTwoMeaningsIsRefusedWhereItWasTyped(t *testing.T) {
	for typed, want := range map[string]string{
		`/* é */ {“players”: 2, “minutes”: 1.000}`:           "minutes (line 1, column 35): the point in 1.000 may mark decimals or thousands",
		`{"players": 2, "minutes": "1,5"}`:                   `want a whole number, not the string "1,5"`,
		`{"players": 2, "agentDie": [1.5, "unlock"]}`:        "agentDie[0] (line 1, column 29): want a name or a whole number, not 1.5",
		`{"players": 2, "agentDie": [21, "unlock"]}`:         `unknown face "21"`,
		`{"players": 2, "sweep": "yes"}`:                     "want true or false",
		`{"players": 2, "stop short": true, "stopShort": 1}`: `duplicate field "stopShort"`,
	} {
		_, err := bts.ParseConfig([]byte(typed))
		if !errors.Is(err, bts.ErrInvalidConfig) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", typed, err, want)
		}
	}
}

func TestASaveIsStrictOutsideItsConfig(t *testing.T) {
	s := must(bts.New(bts.Config{Players: 2}, 1))
	edited := func(from, to string) (bts.State, error) {
		return bts.ParseState([]byte(strings.Replace(string(must(json.Marshal(s))), from, to, 1)))
	}
	if got, err := edited(`"players":2`, `"players":"2"`); got != s {
		t.Errorf("a typed config gives another state; error: %v", err)
	}
	if _, err := edited(`"turn":0`, `"turn":"0"`); !errors.Is(err, bts.ErrInvalidState) {
		t.Errorf("got %v", err)
	}
}

func TestPrintedNames(t *testing.T) {
	for _, c := range []struct {
		into          encoding.TextUnmarshaler
		printed, want string
	}{
		{
			new(bts.Tool),
			"The Gas Mask,Bug Spray,Ice Suit,Wire Cutters,Deflection Mirror,Glass Cutter,Robot card,Telephone,Bone,Radio Jammer,Dog Whistle,Jet Board,Lock Pick",
			"gas-mask bug-spray ice-suit wire-cutters deflection-mirror glass-cutter robot telephone bone radio-jammer dog-whistle jet-board lock-pick",
		},
		{
			new(bts.Trap),
			"Killer Bees,Barbed Wire,Glass Case,Laser Web,Ring of Fire,Heat Sensor,Poison Gas,500-Pound Weight",
			"killer-bees barbed-wire glass-case laser-web ring-of-fire heat-sensor poison-gas weight",
		},
		{new(bts.Secret), "Key Tile,Secret Passage Tiles,Stun Tile,Empty Box", "key passage stun empty"},
		{
			new(bts.RoomKind),
			"Start/Finish Room,Secret Passage,Jail,Jail Release,Jail Release room,Desk,Guard’s Desk,Dog Kennel",
			"start passage jail release release desk desk kennel",
		},
	} {
		var got []string
		for name := range strings.SplitSeq(c.printed, ",") {
			err := c.into.UnmarshalText([]byte(name))
			got = append(got, fmt.Sprint(must(c.into, err)))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("got %v, want %s", got, c.want)
		}
	}
}
