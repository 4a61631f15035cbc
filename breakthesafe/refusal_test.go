package breakthesafe_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	bts "github.com/heistgames/heistgames/breakthesafe"
)

// wantError checks that err matches a sentinel and has each of the phrases.
func wantError(t *testing.T, err, sentinel error, phrases ...string) {
	t.Helper()
	if !errors.Is(err, sentinel) {
		t.Fatalf("error %v, want %v about %q", err, sentinel, phrases)
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("error %q lacks %q", err, phrase)
		}
	}
}

func wantRefusal(t *testing.T, s bts.State, a bts.Action, sentinel error, rule string) {
	t.Helper()
	after, events, err := s.Apply(a)
	wantError(t, err, sentinel, rule)
	next, err := s.Next(a)
	wantError(t, err, sentinel, rule)
	_, err = s.Walk(a)
	wantError(t, err, sentinel, rule)
	if after != s || next != s || len(events) > 0 {
		t.Errorf("the refusal changed the state, or told %v", events)
	}
}

func TestRefusalsGiveTheRule(t *testing.T) {
	for _, c := range []struct{ given, play, refused, rule string }{
		{"", "", "end", "has not rolled"},
		{"", "", "move b2", "has not rolled"},
		{"", "", "patrol", "no patrol is waiting"},
		{"", "", "roll", "names both dice"},
		{"", "", "roll 8 1", "cannot show 8 and 1"},
		{"", "", "roll 1 7", "cannot show 1 and 7"},
		{"autoDice", "", "roll 1 1", "needs manualDice"},
		{"", "", "tick 1s", "needs realTime"},
		{"", "roll 1 1", "roll 1 1", "already rolled"},

		{"", "roll dog 1", "move b2", "needs a number"},
		{"at0=p", "roll unlock 1", "passage q", "needs a number"},
		{"", "roll 1 1; move b2", "move c2", "already moved"},
		{"at0=p", "roll 1 1; passage q", "move k4", "already moved"},
		{"at0=a", "roll 1 1; flip", "move b2", "flipped a trap"},
		{"", "roll 2 1", "move b2", "exactly 2"},
		{"", "roll 2 1", "move d2", "exactly 2"},
		{"stopShort", "roll 2 1", "move d2", "at most 2"},
		{"", "roll 2 1", "enter b", "at most 2"},
		{"", "roll 7 1", "enter j", "at most 7"},
		{"tools0=jet-board", "roll 2 1; use jet-board", "move c2", "exactly 4"},
		{"face=11 at0=c3 tools0=jet-board", "roll 11 1; use jet-board", "move c3", "where it began"},
		{"", "roll 2 1", "enter s", "where it began"},
		{"at0=p", "roll 2 1", "passage p", "where it began"},
		{"", "roll 2 1", "move a1", "not a corridor space"},
		{"", "roll 2 1", "enter z", "not a room"},
		{"", "roll 2 1", "passage p", "no secret passage"},
		{"at0=p e=disarmed", "roll 2 1", "passage e", "no secret passage"},

		{"", "", "flip", "not in a secret room"},
		{"at0=b2", "", "reveal", "not in a secret room"},
		{"at0=a tools0=gas-mask", "", "disarm", "flipped first"},
		{"at0=a a=flipped", "", "flip", "already face up"},
		{"at0=a a=flipped", "", "reveal", "disarmed first"},
		{"at0=a a=flipped tools0=robot", "", "disarm", "needs the gas-mask"},
		{"at0=h h=flipped", "", "disarm", "two agents"},
		{"at0=h h=disarmed", "", "disarm", "already disarmed"},
		{"at0=h h=revealed", "", "reveal", "already revealed"},

		{"guard=1", "", "use telephone", "holds no telephone"},
		{"dog=3 tools0=telephone", "", "use telephone", "Guard is asleep"},
		{"guard=1 tools0=bone", "", "use bone", "Dog is asleep"},
		{"guard=1 tools0=radio-jammer", "", "use radio-jammer", "about to move"},
		{"dog=3 tools0=dog-whistle", "roll 1 1; patrol", "use dog-whistle", "about to move"},
		{"tools0=jet-board", "", "use jet-board", "has not rolled"},
		{"at1=j tools0=lock-pick", "roll 1 1", "use lock-pick", "inside the jail"},
		{"at0=a a=flipped tools0=gas-mask", "", "use gas-mask", "disarming"},

		{"tools1=robot", "", "send 2", "does not hold the robot"},
		{"tools0=robot", "", "send 0", "another seat"},
		{"tools0=robot", "", "send 3", "another seat"},
		{"tools0=robot at1=j", "", "send 1", "in jail"},
		{"tools0=robot", "", "send 1 robot", "carry itself"},
		{"tools0=robot", "", "send 1 bone", "holds no bone"},

		{"guard=1 tools0=telephone", "roll 1 1", "end", "patrols are about to move"},
		{"guard=1 tools0=telephone,robot", "roll 1 1", "send 1 telephone", "patrols are about to move"},
		{"guard=1 tools0=telephone,bone", "roll dog 1", "use bone", "one that is due"},
		{"at0=j tools0=lock-pick", "", "use lock-pick", "can only roll"},
		{"at0=j tools0=robot", "", "send 1", "can only roll"},
		{"at0=j tools0=lock-pick", "roll 1 1", "move f6", "lock-pick or end"},
	} {
		t.Run(c.refused+" "+c.rule, func(t *testing.T) {
			defer failOnPanic(t)
			wantRefusal(t, ring(c.given, c.play), action(c.refused), bts.ErrIllegalAction, c.rule)
		})
	}
}

func TestActionsWithoutNotationAreRefused(t *testing.T) {
	s := ring("realTime tools0=robot", "roll 2 1")
	for a, rule := range map[bts.Action]string{
		{}:                                "zero Action",
		bts.Tick(0):                       "above zero",
		bts.Tick(1500 * time.Microsecond): "whole number of milliseconds",
		bts.Move(place("a")):              "not a corridor space",
		bts.Move(60000):                   "not a corridor space",
		bts.Enter(place("c2")):            "not a room",
		bts.Passage(0):                    "not a room",
		bts.Use(0):                        "holds no",
		bts.Use(200):                      "holds no",
		bts.Send(-1):                      "another seat",
		bts.Send(1<<16 + 1):               "another seat",
		bts.SendWith(1, 200):              "holds no",
	} {
		wantRefusal(t, s, a, bts.ErrIllegalAction, rule)
		if text, err := a.MarshalText(); err == nil {
			t.Errorf("an action with no notation marshals as %q", text)
		}
	}
}

func TestNothingFollowsTheEnd(t *testing.T) {
	for _, s := range []bts.State{{}, ring("realTime", "tick 1h"), ring(allKeys+"realTime at0=b2", "roll 1 1; enter s")} {
		for _, text := range []string{"end", "roll 1 1", "tick 1s"} {
			wantRefusal(t, s, action(text), bts.ErrGameOver, "over")
		}
		if len(s.Legal()) > 0 || s.ToMove() != -1 {
			t.Errorf("seat %d may still %v", s.ToMove(), s.Legal())
		}
	}
}
