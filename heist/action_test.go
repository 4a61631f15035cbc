package heist_test

import (
	"strings"
	"testing"

	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/testing/harness"
)

// parts lists an action's kind, card, slot, amount, seat and direction.
func parts(a heist.Action) string {
	return strings.Join([]string{
		a.Kind().String(), harness.Part(a.Card(), a.Card() != 0), harness.Part(a.Slot()), harness.Part(a.Amount()), harness.Part(a.Seat()), harness.Part(a.Direction()),
	}, "/")
}

func TestNotation(t *testing.T) {
	for _, row := range []struct {
		action      heist.Action
		text, parts string
	}{
		{heist.Choose(0), "choose 0", "choose//0///"},
		{heist.Play(heist.Number(3)), "play +3", "play/+3//3//"},
		{heist.Play(heist.Number(-9)), "play -9", "play/-9//-9//"},
		{heist.Play(heist.Number(0)), "play 0", "play/0//0//"},
		{heist.PlayWild(-2), "play wild -2", "play/wild//-2//"},
		{heist.PlayWild(1), "play wild +1", "play/wild//1//"},
		{heist.Play(heist.Zeroed), "play zeroed", "play/zeroed////"},
		{heist.Play(heist.Reverse), "play reverse", "play/reverse////"},
		{heist.PlaySkip(0), "play skip 0", "play/skip///0/"},
		{heist.PlayBamboozled(5), "play bamboozled 5", "play/bamboozled///5/"},
		{heist.PlayAlarm(heist.Left), "play alarm left", "play/alarm////left"},
		{heist.PlayAlarm(heist.Right), "play alarm right", "play/alarm////right"},
		{heist.End(), "end", "end/////"},
	} {
		game.CheckNotation(t, row.action, row.text)
		same(t, "the parts of "+row.text, row.parts, parts(row.action))
	}
}

func TestBadNotation(t *testing.T) {
	for text, words := range map[string]string{
		"": "action", "fly": "fly", "play": "card", "play +10": "+10", "choose": "slot", "play skip": "seat",
		"play wild": "-2, -1, +1 or +2", "play wild +3": "-2, -1, +1 or +2", "play alarm up": "left or right", "end now": "now",
	} {
		_, err := heist.ParseAction(text)
		refused(t, err, heist.ErrSyntax, words)
	}
}

func TestActionsWithTheWrongTarget(t *testing.T) {
	s := play(t, "turn=1; hand1=wild alarm skip bamboozled", "")
	for a, rule := range map[heist.Action]string{
		heist.Play(heist.Wild):       "-2, -1, +1 or +2",
		heist.PlayWild(0):            "-2, -1, +1 or +2",
		heist.PlayWild(3):            "-2, -1, +1 or +2",
		heist.PlayWild(-3):           "-2, -1, +1 or +2",
		heist.Play(heist.Alarm):      "left or right",
		heist.PlayAlarm(0):           "left or right",
		heist.Play(heist.Skip):       "needs a seat",
		heist.PlaySkip(1 << 16):      "needs a seat",
		heist.Play(heist.Bamboozled): "needs a seat",
		heist.PlayBamboozled(-1):     "needs a seat",
		heist.Play(200):              "holds no",
	} {
		checkRefusal(t, s, a, rule)
	}
	checkRefusal(t, play(t, inSetup, ""), heist.Choose(-1), "slots 0 to 1")
}

func TestActionsListsEverySlotAndTarget(t *testing.T) {
	same(t, "the actions",
		"choose 0, choose 1, choose 2, choose 3, choose 4, choose 5, choose 6, choose 7, choose 8, play +9, "+
			"play wild -2, play wild -1, play wild +1, play wild +2, play alarm left, play alarm right, play skip 0, play skip 1, end",
		strings.Join(names(must(heist.Actions(snapshotOf("row0=[1]; row1=[1]; hand0=wild alarm skip").Config))), ", "))
}
