package timebreaker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/timebreaker"
)

// parts lists an action's kind, card, steering card, direction, tile and seat.
func parts(a timebreaker.Action) string {
	return strings.Join([]string{
		a.Kind().String(), part(a.Card(), a.Card() != 0), part(a.SteeringCard(), a.SteeringCard() != 0),
		part(a.Direction()), part(a.Tile()), part(a.Seat()),
	}, "/")
}

func TestNotation(t *testing.T) {
	jump7 := timebreaker.Jump(7)
	for _, row := range []struct {
		action      timebreaker.Action
		text, parts string
	}{
		{timebreaker.Follow(), "follow", "follow/////"},
		{timebreaker.FollowToward(timebreaker.Up), "follow up", "follow///up//"},
		{timebreaker.Wormhole(), "wormhole", "wormhole/////"},
		{timebreaker.Play(jump7), "play jump-7", "play/jump-7////"},
		{timebreaker.Play(timebreaker.JoinMe), "play join-me", "play/join-me////"},
		{timebreaker.PlayToward(timebreaker.MoveH, timebreaker.Left), "play move-h left", "play/move-h//left//"},
		{timebreaker.PlayOnTile(jump7, timebreaker.TRA), "play jump-7 0", "play/jump-7///0/"},
		{timebreaker.PlayOnTile(timebreaker.ShutAndRun, 12), "play shut-and-run 12", "play/shut-and-run///12/"},
		{timebreaker.PlayOnSeat(timebreaker.ReturnToHQ, 0), "play return-to-hq 0", "play/return-to-hq////0"},
		{timebreaker.Steer(timebreaker.PlayToward(timebreaker.MoveAny, timebreaker.Down)), "play on-the-move move-any down", "play/on-the-move/move-any/down//"},
		{timebreaker.Steer(timebreaker.PlayOnTile(jump7, 12)), "play on-the-move jump-7 12", "play/on-the-move/jump-7//12/"},
		{timebreaker.Arrest(), "arrest", "arrest/////"},
		{timebreaker.Dump(jump7), "dump jump-7", "dump/jump-7////"},
		{timebreaker.Redraw(), "redraw", "redraw/////"},
		{timebreaker.Leap(timebreaker.MoveV), "leap move-v", "leap/move-v////"},
		{timebreaker.LeapNone(), "leap none", "leap/////"},
		{timebreaker.Decline(timebreaker.BackItUp), "decline back-it-up", "decline/back-it-up////"},
		{timebreaker.Stop(), "stop", "stop/////"},
		{timebreaker.Pass(), "pass", "pass/////"},
		{timebreaker.End(), "end", "end/////"},
	} {
		same(t, "the notation", row.text, row.action.String())
		same(t, "the marshalled action", row.text, string(must(row.action.MarshalText())))
		same(t, "the parts of "+row.text, row.parts, parts(row.action))
		var parsed timebreaker.Action
		if err := parsed.UnmarshalText([]byte(" " + strings.ToUpper(strings.ReplaceAll(row.text, " ", "  ")))); err != nil || !parsed.Equal(row.action) {
			t.Errorf("%q parses as %v: %v", row.text, parsed, err)
		}
	}
}

// part shows what an accessor returns, or nothing if it reports false.
func part[T any](value T, ok bool) string {
	if !ok {
		return ""
	}
	return fmt.Sprint(value)
}

func TestZeroAction(t *testing.T) {
	checkRefusal(t, play(t, "", ""), timebreaker.Action{}, "the zero Action")
	same(t, "the text", "no action", timebreaker.Action{}.String())
	if text, err := (timebreaker.Action{}).MarshalText(); err == nil {
		t.Errorf("the zero Action marshals as %q", text)
	}
}

func TestBadNotation(t *testing.T) {
	for text, words := range map[string]string{
		"": "action", "fly": "fly", "play": "card", "play jump-25": "jump-25", "play move-h": "direction",
		"follow north": "north", "play tag-along": "seat", "play crash-a-gate x": "tile", "end now": "now",
		"play on-the-move join-me": "only a Move or a Jump", "leap": "card", "dump": "card",
	} {
		_, err := timebreaker.ParseAction(text)
		refused(t, err, timebreaker.ErrSyntax, words)
	}
}

func TestActionsWithTheWrongTarget(t *testing.T) {
	s := play(t, "hand0=move-h tag-along join-me crash-a-gate on-the-move", "")
	for a, rule := range map[timebreaker.Action]string{
		timebreaker.Play(timebreaker.MoveH):                     "needs a direction",
		timebreaker.PlayToward(timebreaker.MoveH, 9):            "does not go",
		timebreaker.Play(timebreaker.TagAlong):                  "needs a seat",
		timebreaker.PlayOnSeat(timebreaker.TagAlong, -1):        "a seat from 0 to 1",
		timebreaker.PlayOnSeat(timebreaker.TagAlong, 1<<16+1):   "a seat from 0 to 1",
		timebreaker.PlayOnSeat(timebreaker.CrashAGate, 2):       "needs an open gate",
		timebreaker.PlayOnTile(timebreaker.CrashAGate, 256+2):   "is not one",
		timebreaker.PlayOnTile(timebreaker.JoinMe, 3):           "takes no target",
		timebreaker.Play(200):                                   "holds no",
		timebreaker.FollowToward(9):                             "four arrows",
		timebreaker.Steer(timebreaker.Play(timebreaker.JoinMe)): "only a Move or a Jump",
		timebreaker.Steer(timebreaker.Play(timebreaker.MoveH)):  "needs a direction",
		timebreaker.Steer(timebreaker.Follow()):                 "the zero Action",
	} {
		checkRefusal(t, s, a, rule)
	}
}

func TestCards(t *testing.T) {
	same(t, "Jumps", []string{"0", "24", "", ""}, []string{
		part(timebreaker.Jump(0).Jump()), part(timebreaker.Jump(24).Jump()), part(timebreaker.Jump(-1).Jump()), part(timebreaker.MoveH.Jump()),
	})
	same(t, "a cause", "tow", timebreaker.CauseTow.String())
}

func TestActionsListsAllThatIsLegal(t *testing.T) {
	same(t, "the actions of a small deck",
		"follow, follow up, follow down, follow left, follow right, wormhole, arrest, redraw, leap none, stop, pass, end, "+
			"play move-h left, play move-h right, play on-the-move move-h left, play on-the-move move-h right, decline move-h, play on-the-move",
		strings.Join(names(must(timebreaker.Actions(snapshotOf("padding=0; hand0=on-the-move stop-time; draw=move-h move-h move-h move-h move-h").Config))), ", "))
	forAllGames(t, func(r *run) {
		all := must(timebreaker.Actions(r.Config))
		for s := range r.steps {
			for _, a := range s.before.Legal() {
				if !slices.Contains(all, a) {
					r.Fatalf("%v is legal, but not among the Actions", a)
				}
			}
			r.reach("a decline", s.action.Kind() == timebreaker.ActionDecline)
		}
	})
}
