package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames/internal/testing/harness"
)

// See snapshotOf for the defaults, and scenario for the clauses.
const (
	inSetup   = "phase=setup; row0=1 2; row1=3 4; hand0=0 0 0 0 0; hand1=0 0 0 0 0;"
	threeRows = "players=3; row0=[1] 2 7x; row1=[3] 4; row2=5 [6] 8 8;"
	lastCode  = "row0=4x [3]; hand0=+3;"
)

func TestSetup(t *testing.T) {
	runScenarios(t, []scenario{
		{"rulebook: an opening -3 starts the dial at 7", inSetup + "draw=-3", `
			legal=choose 0, choose 1; choose 1; dial=0; discard=; choose 0; dial=7; discard=-3; toMove=0; row0=1 [2]; row1=[3] 4;
			log=Player 2 aims at the 1st code in the row. The card turned up is -3, which starts the dial. The dial turns to 7. It is Player 1's turn.`},
		{"rulebook: an opening +4 starts the dial at 4", inSetup + "draw=+4", "choose 0; choose 0; dial=4"},
		{"specials and 0 are turned up to no effect", inSetup + "draw=reverse skip 0 alarm wild bamboozled zeroed +2",
			"choose 0; choose 0; dial=2; direction=1; skips=0 0; row0=[1] 2; discard=+2 zeroed bamboozled wild alarm 0 skip reverse"},
		{"choices go clockwise from the first seat", inSetup + "players=3; first=1; turn=1; row2=5 6; hand2=0 0 0 0 0",
			"toMove=1; choose 0; toMove=2; turn=1; choose 0; toMove=0; choose 0; toMove=1"},
		{"the opening card cracks nothing", inSetup + "draw=+1", "choose 0; choose 0; row0=[1] 2; legal=play 0"},
	})
}

func TestToolCards(t *testing.T) {
	runScenarios(t, []scenario{
		{"numbers wrap both ways", "dial=8; hand0=+3 -5 0 -9", "play +3; dial=1; play -5; dial=6; play 0; dial=6; play -9; dial=7; discard=-9 0 -5 +3"},
		{"a Wild turns by one or two", "hand0=wild wild", "legal=play wild -2, play wild -1, play wild +1, play wild +2; play wild -2; dial=8; play wild +1; dial=9"},
		{"Zeroed sets the dial to 0", "dial=6; hand0=zeroed", "play zeroed; dial=0"},
		{"Reverse reverses the turns", "players=3; hand0=reverse", "play reverse; direction=-1; end; turn=2; play +9; end; turn=1"},
		{"two Reverses undo each other", "players=3; hand0=reverse reverse", "play reverse; play reverse; end; turn=1"},
		{"Reverse with two thieves", "hand0=reverse", "play reverse; end; direction=-1; turn=1"},
		{"a Skip waits, then costs a turn", "players=3; hand0=skip",
			"legal=play skip 1, play skip 2; play skip 2; end; skips=0 0 1; discard=; turn=1; play +9; end; turn=0; skips=0 0 0; discard=skip +9"},
		{"Skips stack", "hand0=skip skip", "play skip 1; play skip 1; end; turn=0; skips=0 1; play +9; end; turn=0; skips=0 0; play +9; end; turn=1"},
		{"Skips in a row are all served", "players=4; skips=0 1 2 0", "play +9; end; turn=3; skips=0 0 1 0; discard=skip skip +9"},
		{"Skips follow the order of turns", "players=3; direction=-1; skips=0 0 1", "play +9; end; turn=1; skips=0 0 0"},
		{"a Skip is discarded after the draw", "padding=discard; hand0=skip", "play skip 1; end; hand0=+9; discard=skip"},
		{"Bamboozled adds the top spare and keeps the choice", threeRows + "spares=0 7; hand0=bamboozled bamboozled", `
			legal=play bamboozled 0, play bamboozled 1, play bamboozled 2; play bamboozled 1; row1=[3] 4 0; row2=5 [6] 8 8;
			view0=1 2 7x | ? ? ? | ? ? ? ?; view1=? ? 7x | 3 4 0 | ? ? ? ?; play bamboozled 0; row0=[1] 2 7x 7`},
		{"Bamboozled without a spare does nothing", "spares=none; row0=[1] 2 3 4 5; row1=[1] 2 3 4 5; hand0=bamboozled",
			"play bamboozled 1; log=Player 1 plays Bamboozled. There is no spare code for Player 2.; row1=[1] 2 3 4 5; legal=end"},
		{"Bamboozled on oneself puts off the win", lastCode + "hand0=+3 bamboozled", "play +3; play bamboozled 0; end; row0=4x 3x [9]; turn=1"},
		{"Alarm Bells left passes to the next higher seat", threeRows + "hand0=alarm", "play alarm left; row0=5 6 8 8; row1=1 2 7x; row2=3 4"},
		{"Alarm Bells right", threeRows + "hand0=alarm", "play alarm right; row0=3 4; row1=5 6 8 8; row2=1 2 7x"},
		{"Alarm Bells ignores the order of turns", threeRows + "direction=-1; turn=1; hand1=alarm +2; skips=1 0 0", `
			play alarm left; row1=1 2 7x; toMove=1; legal=choose 0, choose 1; choose 1; toMove=2; turn=1; choose 0; toMove=0; choose 3;
			toMove=1; legal=play +2, end; skips=1 0 0; play +2; end; row1=[1] 2x 7x`},
		{"Alarm Bells chooses a last code unasked", "row0=[1] 2; row1=3x [4]; hand0=alarm", "play alarm left; row0=3x [4]; toMove=1"},
		{"Alarm Bells may ask nobody", "dial=4; row0=[1] 2x; row1=3x [4]; hand0=alarm", "play alarm right; toMove=0; legal=end; end; scores=1 0"},
		{"thieves remember the rows that they passed on", threeRows + "hand0=alarm alarm", `
			play alarm left; view0=5 6 8 8 | 1 2 7x | ? ?; view1=? ? ? ? | 1 2 7x | 3 4; view-1=? ? ? ? | ? ? 7x | ? ?;
			choose 0; choose 0; choose 0; play alarm left; view0=3 4 | 5 6 8 8 | 1 2 7x`},
		{"a code added to a passed row is not remembered", "row1=[3] 4; hand0=alarm bamboozled",
			"play alarm left; choose 0; choose 0; play bamboozled 1; view0=3 4 | 1 2 ?; view1=3 4 | 1 2 9"},
	})
}

func TestTurns(t *testing.T) {
	runScenarios(t, []scenario{
		{"a crack, a choice, then one draw", "row0=[3] 5 6; hand0=+1 +2 0; draw=-4",
			"play +1; play +2; row0=[3] 5 6; end; row0=3x 5 6; hand0=0; legal=choose 1, choose 2; choose 2; hand0=-4 0; turn=1"},
		{"the last code is chosen unasked", "hand0=+1", `play +1; end; row0=1x [2];
			log=Player 1 cracks code 1! Player 1 aims at the 2nd code in the row. Player 1 draws +9. Player 1's turn ends. It is Player 2's turn.`},
		{"only the final position counts", "hand0=+1 +3", "play +1; play +3; end; row0=[1] 2"},
		{"only the chosen code counts", "hand0=+2", "play +2; end; row0=[1] 2"},
		{"only one code a turn", "row0=[1] 1; hand0=+1", "play +1; end; row0=1x [1]; outcome=not over"},
		{"rulebook: another thief's dial cracks nothing", "row0=[5] 2; hand0=+1", "play +1; end; row1=[1] 2; play +9; end; row1=[1] 2"},
		{"cards that cancel out count as played", "dial=1; hand0=+3 -3", "play +3; play -3; end; row0=1x [2]"},
		{"rulebook: a 0 counts as played", "dial=1; hand0=0", "play 0; log=Player 1 plays 0. The dial stays at 1.; end; row0=1x [2]"},
		{"a special counts as played", "dial=1; hand0=skip", "play skip 1; end; row0=1x [2]"},
		{"code 0 can be cracked", "dial=4; row0=[0] 2; hand0=zeroed", "play zeroed; end; row0=0x [2]"},
		{"an empty hand is still asked, and draws one", "hand0=0 0 0 0 0", "play 0; play 0; play 0; play 0; play 0; legal=end; end; hand0=+9"},
		{"an empty pile takes all the discards", "padding=discard", "play +9; end; discard=; drawCount=11; hand0=+9"},
		{"the last code wins at once, without a draw or points", lastCode, "play +3; end; outcome=seat 0 wins (cracked); scores=1 0; hand0=; points=0 0; toMove=-1; legal="},
		{"at MaxTurns the thief draws and nobody wins", "maxTurns=1; skips=0 1", "play +9; end; outcome=nobody wins (max-turns); scores=0 0; hand0=+9; turn=0; skips=0 1"},
		{"a skipped turn does not count toward MaxTurns", "maxTurns=2; skips=0 1", "play +9; end; outcome=not over; play +9; end; outcome=nobody wins (max-turns)"},
		{"a win on the last allowed turn stands", lastCode + "maxTurns=1", "play +3; end; outcome=seat 0 wins (cracked)"},
	})
}

func TestAlternatePlay(t *testing.T) {
	runScenarios(t, []scenario{
		{"the winner scores the opponents' uncracked codes, and setup starts afresh", threeRows + lastCode + "row1=[3] 4 5x; rounds=5; direction=-1; skips=0 1 0",
			"play +3; end; points=6 0 0; round=2; dial=0; direction=1; skips=0 0 0; discard=; turn=1; toMove=1; view-1=? ? ? ? ? | ? ? ? ? ? | ? ? ? ? ?"},
		{"the starting seat moves on from the first", lastCode + "players=3; first=2; rounds=5; round=3", "play +3; end; round=4; turn=2"},
		{"the highest total wins, not the last round", lastCode + "rounds=5; round=5; points=1 4", "play +3; end; points=3 4; outcome=seat 1 wins (points); scores=0 1"},
		{"a tie shares the win", lastCode + "players=3; rounds=2; round=2; points=0 0 4", "play +3; end; outcome=seats 0 and 2 win (points); scores=1 0 1"},
		{"a round won on the last allowed turn scores, and ends the game", lastCode + "rounds=2; maxTurns=1", "play +3; end; points=2 0; round=1; outcome=nobody wins (max-turns)"},
		{"the last round won on the last allowed turn", lastCode + "rounds=2; round=2; maxTurns=1", "play +3; end; outcome=seat 0 wins (points)"},
		{"a winning turn counts toward MaxTurns", lastCode + "rounds=2; maxTurns=2", "play +3; end; round=2; turns=1"},
		{"the most points that restore still save after a win", lastCode + "rounds=2; round=2; points=48 0", "play +3; end; points=50 0"},
	})
}

func TestRefusals(t *testing.T) {
	runScenarios(t, []scenario{
		{"there is no passing", "turn=1; dial=1", "end ! seat 1 has played no card yet"},
		{"a card that is not held", "hand1=+3", "play +3 ! seat 0 holds no +3; play wild +1 ! holds no wild"},
		{"a chosen code stays", "", "choose 1 ! keeps its chosen code; play +9; choose 1 ! keeps its chosen code"},
		{"targets", "hand0=skip bamboozled", "play skip 0 ! before an opponent; play skip 2 ! a seat from 0 to 1; play bamboozled 2 ! a seat from 0 to 1"},
		{"in setup", inSetup, "play 0 ! seat 0 must choose a code first; choose 0; end ! seat 1 must choose; choose 2 ! slots 0 to 1"},
		{"after a crack", "row0=[1] 2 3; hand0=+1 0", "play +1; end; choose 0 ! already cracked; play 0 ! must choose a code first"},
		{"after the end", lastCode, "play +3; end; end ! over"},
	})
}

func TestPoints(t *testing.T) {
	s := play(t, "rounds=3; round=2; points=0 4", "")
	got := []string{harness.Part(s.Points(-1)), harness.Part(s.Points(0)), harness.Part(s.Points(1)), harness.Part(s.Points(2))}
	same(t, "the points of seats -1 to 2", []string{"", "0", "4", ""}, got)
	same(t, "the points in a single round", "", harness.Part(play(t, "", "").Points(0)))
}
