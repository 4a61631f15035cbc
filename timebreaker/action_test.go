package timebreaker_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/internal/testing/harness"
	"github.com/heistgames/heistgames/timebreaker"
)

// parts lists an action's kind, card, steering card, direction, tile and seat.
func parts(a timebreaker.Action) string {
	return strings.Join([]string{
		a.Kind().String(), harness.Part(a.Card(), a.Card() != 0), harness.Part(a.SteeringCard(), a.SteeringCard() != 0),
		harness.Part(a.Direction()), harness.Part(a.Tile()), harness.Part(a.Seat()),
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
		game.CheckNotation(t, row.action, row.text)
		same(t, "the parts of "+row.text, row.parts, parts(row.action))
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
		harness.Part(timebreaker.Jump(0).Jump()), harness.Part(timebreaker.Jump(24).Jump()), harness.Part(timebreaker.Jump(-1).Jump()), harness.Part(timebreaker.MoveH.Jump()),
	})
	same(t, "a cause", "tow", timebreaker.CauseTow.String())
}

func TestActionsListsAllThatIsLegal(t *testing.T) {
	same(t, "the actions of a small deck",
		"follow, follow up, follow down, follow left, follow right, wormhole, arrest, redraw, leap none, stop, pass, end, "+
			"play move-h left, play move-h right, play on-the-move move-h left, play on-the-move move-h right, decline move-h, play on-the-move",
		strings.Join(names(must(timebreaker.Actions(snapshotOf("padding=0; hand0=on-the-move stop-time; draw=move-h move-h move-h move-h move-h").Config))), ", "))
	rare := names(must(timebreaker.Actions(snapshotOf("hand0=jump-0 crash-a-gate").Config)))
	for text, listed := range map[string]bool{
		"dump jump-24": true, "play crash-a-gate 1": true, "decline crash-a-gate": true,
		"dump jump-0": false, "play crash-a-gate 0": false, "play on-the-move jump-24": false,
	} {
		same(t, "whether there is an id for "+text, listed, slices.Contains(rare, text))
	}
	forAllGames(t, func(r *run) {
		all := must(timebreaker.Actions(r.Config))
		for s := range r.Steps {
			for _, a := range s.Before.Legal() {
				if !slices.Contains(all, a) {
					r.Fatalf("%v is legal, but not among the Actions", a)
				}
			}
			r.Reach("a decline", s.Action.Kind() == timebreaker.ActionDecline)
		}
	})
}
