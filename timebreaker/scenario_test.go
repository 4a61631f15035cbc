package timebreaker_test

import (
	"testing"

	"github.com/heistgames/heistgames/internal/testing/harness"
)

// See snapshotOf for the grid, and scenario for the clauses.
const (
	inCustody = "at=7 0; cube=7; custody=0;"
	shared    = "at=7 7; cube=7; custody=0 1;"
	// Gate 1 leads to itself, and 2, 4 and 3 form a ring.
	oddArrows = "green=1 4 2 3 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 5;"
)

func TestMoving(t *testing.T) {
	runScenarios(t, []scenario{
		{"a green arrow leads to the next gate", "at=7 0", `legal=follow, wormhole; follow; at=8 0; turn=1; hand1=jump-24;
			log=Player 1 chooses the green arrow. Player 1 follows the green arrow to gate 8. Player 1's turn ends. It is Player 2's turn. Player 2 draws Jump to gate 24.`},
		{"gate 24 leads to gate 1", "at=24 0; cube=5", "follow; at=1 0"},
		{"the TRA has four arrows", "at=0 0 0 0", "follow up; follow down; follow left; follow right; at=8 17 12 13; turn=0"},
		{"a TRA arrow into a crashed cell stays home", "crashed=8", "follow up; at=0 0; turn=1"},
		{"an arrow into a crashed gate lands on the TRA", "at=7 0; crashed=8", "follow; at=0 0"},
		{"a follow cannot be stopped", "at=7 0; hand1=stop-time", "follow; turn=1; at=8 0"},
		{"custom green arrows", oddArrows + "at=2 1; cube=9", "follow; follow; at=4 1"},
		{"red is the inverse of green", oddArrows + "at=2 0; hand0=back-it-up", "play back-it-up; at=3 0"},
		{"each Move has its directions", "at=7 0; hand0=move-h move-v", `
			legal=follow, wormhole, play move-h left, play move-h right, play move-v up, play move-v down;
			play move-v down; at=12 0; hand0=move-h; discard=move-v`},
		{"a step wraps at each edge", "at=6 10 3 22; hand0=move-h; hand1=move-any; hand2=move-v; hand3=move-any",
			"play move-h left; play move-any right; play move-v up; play move-any down; at=10 6 22 3"},
		{"a step skips gaps", "at=7 0; crashed=6 10; hand0=move-h", "play move-h left; at=9 0"},
		{"a step enters the TRA", "at=12 0; hand0=move-h", "play move-h right; at=0 0; outcome=not over"},
		{"a Jump goes to its tile", "hand0=jump-19", "play jump-19; at=19 0"},
		{"the TRA has a Jump", "at=5 0; hand0=jump-0", "play jump-0; at=0 0"},
		{"a Jump from its own tile goes anywhere", "at=7 0; hand0=jump-7; hand1=jump-0", "play jump-7 tra; play jump-0 20; at=0 20"},
		{"a Jump into a crashed gate lands on the TRA", "at=5 0; crashed=9; hand0=jump-9", `play jump-9; at=0 0;
			log=Player 1 plays Jump to gate 9. Player 1's Jump to gate 9 works. The way leads to the TRA, since gate 9 has crashed.
			Player 1 goes to the TRA. Player 1's turn ends. It is Player 2's turn. Player 2 draws Jump to gate 24.`},
	})
}

func TestCustody(t *testing.T) {
	runScenarios(t, []scenario{
		{"an arrest is free", "at=7 0; cube=7", "arrest; custody=0; toMove=0; legal=follow, wormhole; follow; at=8 0; cube=8"},
		{"no tow without an arrest", "at=7 0; cube=7", "follow; at=8 0; cube=7"},
		{"the last decision: arrest", "at=6 0; cube=7", "follow; legal=arrest, end; arrest; custody=0; turn=1"},
		{"the last decision: end", "at=6 0; cube=7", "follow; end; custody=; turn=1"},
		{"a last decision follows a cancel", "at=7 0; cube=7; hand0=jump-3; hand1=stop-time", "play jump-3; stop; legal=arrest, end"},
		{"an arrest fits in dumping, leaping and owing", "at=7 0; cube=7; crashed=9; hand0=jump-9 quantum-leap", `
			dump jump-9; legal=arrest, redraw; redraw; play quantum-leap; legal=arrest, leap jump-24;
			leap jump-24; legal=arrest, play jump-24; arrest; phase=owed; play jump-24; cube=24`},
		{"an arrest while dumping keeps the redraw", "at=7 0; cube=7; crashed=9; hand0=jump-9", "dump jump-9; arrest; legal=redraw"},
		{"an arrest after the redraw keeps the action", "at=7 0; cube=7; crashed=9; hand0=jump-9", "dump jump-9; redraw; arrest; phase=redrawn; follow; cube=8"},
		{"an arrest in Quantum Leap keeps the leap", "at=7 0; cube=7; hand0=quantum-leap jump-3", "play quantum-leap; arrest; legal=leap jump-3"},
		{"two seats share custody, and the first to leave tows", "at=7 7; cube=7; custody=1", "arrest; custody=0 1; follow; cube=8; custody=0; at=8 7"},
		{"a tow to the TRA wins", "at=12 0; cube=12; custody=0; hand0=move-h",
			"play move-h right; outcome=seat 0 wins (delivered); scores=1 0; toMove=-1; legal=; table=move-h"},
		{"a tow through a crashed gate wins", inCustody + "crashed=8", "follow; outcome=seat 0 wins (delivered)"},
		{"a later seat wins", "at=0 0 7; cube=7; custody=2; turn=2; hand2=jump-0", "play jump-0; scores=0 0 1"},
		{"AutoArrest needs no decision", "option=autoArrest; at=6 0; cube=7", "follow; custody=0; turn=1"},
		{"AutoArrest takes in pawns that are brought", inCustody + "option=autoArrest; hand0=join-me", "play join-me; custody=0 1"},
		{"AutoArrest takes in pawns that the cube meets", "option=autoArrest; at=0 2; hand0=on-the-move", "play on-the-move; custody=1"},
		{"AutoArrest wins nothing on a surrender", "option=autoArrest; cube=8; hand0=shut-and-run", "play shut-and-run 0; outcome=nobody wins (surrender)"},
	})
}

func TestActionCards(t *testing.T) {
	runScenarios(t, []scenario{
		{"rulebook: Return to HQ on oneself wins", inCustody + "hand0=return-to-hq", `play return-to-hq 0; outcome=seat 0 wins (delivered);
			log=Player 1 plays Return to HQ on Player 1. Player 1's Return to HQ works. Player 1 goes to the TRA.
			Player 1 takes the Time Breaker along to the TRA. Player 1 wins the game.`},
		{"rulebook: Return to HQ on an opponent leaves the cube", inCustody + "turn=1; hand1=return-to-hq",
			"play return-to-hq 0; at=0 0; cube=7; custody=; outcome=not over"},
		{"Return to HQ on a rival keeps one's own custody", shared + "hand0=return-to-hq", "play return-to-hq 1; at=7 0; custody=0"},
		{"Join Me brings everyone but the cube", "at=3 7 9; cube=7; custody=1; hand0=join-me", "play join-me; at=3 3 3; cube=7; custody="},
		{"Join Me on the TRA wins nothing", inCustody + "turn=1; hand1=join-me", "play join-me; at=0 0; cube=7; outcome=not over"},
		{"Join Me keeps the custody of those who stay", shared + "hand0=join-me", "play join-me; custody=0 1"},
		{"Tag Along goes to another pawn", "at=3 7 9; hand0=tag-along", "play tag-along 2; at=9 7 9"},
		{"Tag Along to the TRA wins", inCustody + "hand0=tag-along", "play tag-along 1; scores=1 0"},
		{"Tag Along may change nothing", shared + "hand0=tag-along", "play tag-along 1; custody=0 1; turn=1"},
		{"Desperate Grab costs the hand at once", "hand0=desperate-grab jump-3 move-h",
			"play desperate-grab; at=1 0; hand0=; discard=move-h jump-3; table=desperate-grab; legal=arrest, end"},
		{"Desperate Grab with an empty hand", "hand0=desperate-grab", "play desperate-grab; at=1 0"},
		{"a cancelled Desperate Grab keeps the hand", "hand0=desperate-grab jump-3; hand1=stop-time", "play desperate-grab; stop; hand0=jump-3; at=0 0"},
		{"Near Yet Far wraps and skips", "at=9 0; crashed=2; hand0=near-yet-far", `
			legal=follow, wormhole, play near-yet-far 3, play near-yet-far 5, play near-yet-far 6, play near-yet-far 20; play near-yet-far 20; at=20 0`},
		{"strict adjacency counts open cells that touch", "option=strictAdjacency; at=9 0; crashed=2; hand0=near-yet-far shut-and-run",
			"legal=follow, wormhole, play near-yet-far 6, play shut-and-run 6"},
		{"Near Yet Far tows, to the TRA too", "at=8 0; cube=8; custody=0; hand0=near-yet-far", "play near-yet-far 0; scores=1 0"},
		{"Back It Up follows the red arrow", "at=1 7; cube=9; hand0=back-it-up; hand1=back-it-up", "play back-it-up; play back-it-up; at=24 6"},
		{"a red arrow into a crashed gate lands on the TRA", inCustody + "crashed=6; hand0=back-it-up", "play back-it-up; scores=1 0"},
		{"Double Time follows twice, with an arrest between", "at=6 0; cube=7; hand0=double-time",
			"play double-time; legal=follow; follow; legal=arrest, follow; arrest; follow; at=8 0; cube=8; turn=1"},
		{"Double Time goes on after a bounce", "at=6 0; crashed=7; hand0=double-time", "play double-time; follow; at=0 0; follow down; at=17 0; turn=1"},
		{"a win cuts Double Time short", inCustody + "crashed=8; hand0=double-time", "play double-time; follow; scores=1 0; legal="},
		{"Quantum Leap owes two cards, in any order", "hand0=quantum-leap jump-3 stop-time; draw=jump-9", `
			play quantum-leap; legal=leap jump-3; leap jump-3; owed=jump-3 jump-9; play jump-9; at=9 0;
			table=jump-9 quantum-leap; play jump-3; at=3 0; discard=jump-3 jump-9 quantum-leap`},
		{"Quantum Leap with Stop Times alone", "hand0=quantum-leap stop-time; draw=jump-9", `play quantum-leap; legal=leap none; leap none;
			log=Player 1 has no card to set out. Player 1 turns up Jump to gate 9, to be played this turn. Player 1 is to play an owed card.`},
		{"Quantum Leap does not ask an empty hand", "hand0=quantum-leap; draw=jump-9", "play quantum-leap; legal=play jump-9"},
		{"Quantum Leap keeps a Stop Time", "hand0=quantum-leap jump-3; draw=stop-time", "play quantum-leap; leap jump-3; owed=jump-3; hand0=stop-time; shown0=stop-time"},
		{"Quantum Leap with nothing to turn up", "padding=0; hand0=quantum-leap jump-3; hand1=jump-4 jump-5 jump-6 jump-7", "play quantum-leap; leap jump-3; owed=jump-3"},
		{"a second Quantum Leap adds to the pool", "hand0=quantum-leap jump-3 jump-4; draw=quantum-leap jump-9",
			"play quantum-leap; leap jump-3; play quantum-leap; leap jump-4; owed=jump-3 jump-4 jump-9"},
		{"Double Time is finished before the next owed card", "at=6 0; hand0=quantum-leap double-time; draw=jump-3",
			"play quantum-leap; leap double-time; play double-time; follow; legal=follow; follow; legal=play jump-3"},
		{"a win leaves a card owed", inCustody + "hand0=quantum-leap jump-0", "play quantum-leap; leap jump-0; play jump-0; scores=1 0; owed=jump-24"},
	})
}

func TestBreakerCards(t *testing.T) {
	runScenarios(t, []scenario{
		{"Crash a Gate throws its pawns home", "at=9 9 3; hand0=crash-a-gate", "play crash-a-gate 9; crashed=9; at=0 0 3"},
		{"Shut and Run moves the cube, then crashes the gate", "at=7 7 2; cube=7; custody=0 1; hand0=shut-and-run",
			"play shut-and-run 2; cube=2; crashed=7; at=0 0 2; custody=; outcome=not over"},
		{"rulebook: Shut and Run to the TRA is a surrender, even from custody", "at=8 3; cube=8; custody=0; hand0=shut-and-run", `
			play shut-and-run 0; outcome=nobody wins (surrender); scores=0 0; crashed=8; at=0 3; custody=;
			log=Player 1 plays Shut and Run, heading for the TRA. Player 1's Shut and Run works. Player 1 loses custody of the Time Breaker.
			The Time Breaker flees to the TRA. A crash closes gate 8! Player 1 is thrown back to the TRA.
			The Time Breaker surrenders. Nobody wins the game.`},
		{"On the Move follows the cube's arrow and ends all custody", shared + "hand0=on-the-move", "play on-the-move; cube=8; at=7 7; custody="},
		{"On the Move ends custody though the cube stays", oddArrows + "at=1 1; custody=0 1; hand0=on-the-move", "play on-the-move; cube=1; custody=; legal=arrest, end"},
		{"On the Move into a crashed gate is a surrender", "crashed=2; hand0=on-the-move", "play on-the-move; outcome=nobody wins (surrender); crashed=2"},
		{"a Move steers from the cube's tile", "hand0=on-the-move move-h", "play on-the-move move-h left; cube=5; at=0 0; hand0=; discard=move-h on-the-move"},
		{"a Jump steers", "at=9 0; hand0=on-the-move jump-9", "play on-the-move jump-9; cube=9; legal=arrest, end"},
		{"the cube's own Jump steers anywhere", "hand0=on-the-move jump-1", "play on-the-move jump-1 12; cube=12"},
		{"a Jump to a crashed gate steers to a surrender", inCustody + "crashed=9; hand0=on-the-move jump-9", "play on-the-move jump-9; outcome=nobody wins (surrender)"},
		{"the hand steers an owed On the Move", "hand0=jump-9; draw=on-the-move", "wormhole; legal=play on-the-move, play on-the-move jump-9"},
	})
}

func TestTurns(t *testing.T) {
	const noPiles = "at=7 0; padding=0; hand0=jump-1; hand1=jump-2 jump-3 jump-4 jump-5 jump-6;"
	runScenarios(t, []scenario{
		{"dumping draws as many, and keeps the action", "crashed=3 4; hand0=jump-3 jump-4; draw=jump-8 jump-9", `
			dump jump-4; discard=jump-4; legal=dump jump-3, redraw; dump jump-3; redraw; hand0=jump-8 jump-9; turn=0; play jump-9; at=9 0`},
		{"a dumped card can be drawn again", noPiles + "crashed=1; cube=9", "dump jump-1; redraw; hand0=jump-1; legal=follow, play jump-1"},
		{"a wormhole owes the top card", "hand0=jump-3; draw=jump-9", "wormhole; hand0=jump-3; legal=play jump-9; play jump-9; at=9 0; turn=1"},
		{"a wormhole keeps a Stop Time and spends the action", "draw=stop-time", "wormhole; hand0=stop-time; shown0=stop-time; turn=1"},
		{"a wormhole reshuffles", noPiles + "discard=jump-9", "wormhole; owed=jump-9; discard="},
		{"an owed card with no play is declined", "draw=back-it-up", "wormhole; legal=decline back-it-up; decline back-it-up; discard=back-it-up; turn=1"},
		{"a declined card stays on the table", "hand0=quantum-leap back-it-up", "play quantum-leap; leap back-it-up; decline back-it-up; table=back-it-up quantum-leap"},
		{"a walled-in card is declined", "option=strictAdjacency; crashed=2 6; draw=shut-and-run", "wormhole; legal=decline shut-and-run"},
		{"Crash a Gate is declined when only the cube's is open", "crashed=" + harness.Spaced(span(2, 24)) + "; draw=crash-a-gate",
			"wormhole; legal=decline crash-a-gate"},
		{"an owed Desperate Grab may be declined", "hand0=jump-3; draw=desperate-grab",
			"wormhole; legal=play desperate-grab, decline desperate-grab; decline desperate-grab; hand0=jump-3; at=0 0"},
		{"with both piles empty nothing is drawn", noPiles, "follow; hand1=jump-2 jump-3 jump-4 jump-5 jump-6"},
		{"the table is discarded before the next draw", noPiles + "cube=9", "play jump-1; hand1=jump-1 jump-2 jump-3 jump-4 jump-5 jump-6; discard="},
		{"at MaxTurns the table is discarded and nobody draws", "maxTurns=2; hand1=jump-9",
			"follow up; outcome=not over; play jump-9; outcome=nobody wins (max-turns); table=; discard=jump-9; hand0=; drawCount=14; turn=1"},
		{"a win on the last allowed turn stands", inCustody + "maxTurns=1; crashed=8", "follow; scores=1 0"},
	})
}

func TestStopTime(t *testing.T) {
	runScenarios(t, []scenario{
		{"every seat with a card is asked, clockwise", "at=0 0 0 0; turn=2; hand0=stop-time; hand2=jump-9 jump-5; hand3=jump-3",
			"play jump-9; toMove=3; turn=2; legal=pass; pass; toMove=0; legal=stop, pass; at=0 0 0 0; pass; at=0 0 9 0; turn=3"},
		{"rulebook: a stop ends the turn", "hand0=jump-9; hand1=stop-time", "play jump-9; stop; at=0 0; turn=1; discard=stop-time jump-9"},
		{"a stop opens a window from its seat, the player included", "at=0 0 0; hand0=jump-9 jump-5; hand1=stop-time jump-4; hand2=jump-3; draw=stop-time",
			"play jump-9; stop; toMove=2; pass; toMove=0; pass; at=0 0 0; turn=1"},
		{"rulebook: a stopped Stop Time lets the card work", "hand0=jump-9 stop-time; hand1=stop-time", "play jump-9; stop; stop; at=9 0"},
		{"three stops cancel", "hand0=jump-9 stop-time; hand1=stop-time stop-time", "play jump-9; stop; stop; stop; at=0 0; turn=1"},
		{"no window while every Stop Time is face up", "hand0=jump-9; hand1=jump-3; discard=stop-time", "play jump-9; at=9 0"},
		{"a window while a Stop Time is in the draw pile", "hand0=jump-9; hand1=jump-3; draw=stop-time", "play jump-9; toMove=1; legal=pass"},
		{"a reshuffle brings windows back", "padding=0; hand1=jump-2 jump-3 jump-4 jump-5 jump-6; hand0=jump-7; discard=stop-time", "follow up; play jump-2; phase=window"},
		{"a Stop Time on the table stays face up through a reshuffle",
			"padding=0; hand0=quantum-leap quantum-leap jump-3; hand1=stop-time jump-4; draw=jump-9; discard=jump-5", `
			play quantum-leap; pass; leap quantum-leap; play jump-9; stop; play quantum-leap; leap jump-3;
			owed=jump-3 jump-5; play jump-3; phase=owed; at=3 0`},
		{"a Stop Time lost to Desperate Grab is face up", "hand0=desperate-grab stop-time; hand1=jump-3; at=0 0 0; hand2=jump-4",
			"play desperate-grab; pass; pass; end; play jump-3; at=1 3 0"},
		{"rulebook: a stop halts Quantum Leap", "hand0=quantum-leap jump-3; hand1=stop-time", "play quantum-leap; stop; hand0=jump-3; owed=; turn=1"},
		{"rulebook: a later stop cancels one of Quantum Leap's cards", "hand0=quantum-leap jump-3; hand1=stop-time; draw=jump-9",
			"play quantum-leap; pass; leap jump-3; play jump-3; stop; at=0 0; legal=play jump-9; play jump-9; at=9 0"},
		{"rulebook: a steering card returns on a cancel", inCustody + "hand0=on-the-move move-h; hand1=stop-time", `
			play on-the-move move-h left; hand0=; table=move-h on-the-move; stop;
			cube=7; custody=0; hand0=move-h; shown0=move-h; discard=stop-time on-the-move`},
		{"a shown card is forgotten when one of its name leaves", "hand0=stop-time; hand1=jump-3; draw=stop-time",
			"wormhole; hand0=stop-time stop-time; shown0=stop-time; play jump-3; stop; pass; hand0=jump-24 stop-time; shown0="},
		{"a card shown twice is remembered once", "hand0=on-the-move on-the-move jump-9; hand1=stop-time stop-time", `
			play on-the-move jump-9; stop; pass; follow up; play on-the-move jump-9; shown0=; stop; shown0=jump-9`},
	})
}

func TestRefusals(t *testing.T) {
	runScenarios(t, []scenario{
		{"at the start of a turn", "hand0=stop-time back-it-up", `
			end ! it must follow an arrow; redraw ! it must follow an arrow; pass ! no Stop Time window is open; stop ! no Stop Time window is open;
			leap none ! cannot leap; decline back-it-up ! cannot decline; play jump-3 ! seat 0 holds no jump-3;
			play stop-time ! never a turn's action; play back-it-up ! the TRA has no red arrow; follow ! the TRA has four arrows;
			arrest ! seat 0 is on tile 0 and the cube is on tile 1`},
		{"on a gate", inCustody, "follow up ! takes no direction; arrest ! already has custody"},
		{"Moves", "at=7 0; crashed=6 8 9 10; hand0=move-h move-v", "play move-h up ! does not go up; play move-v left ! does not go left; play move-h left ! leads back to tile 7"},
		{"Jumps", "at=7 0; crashed=9; hand0=jump-7 jump-3", `
			play jump-7 ! needs another open tile; play jump-7 7 ! tile 7 is not one; play jump-7 9 ! tile 9 is not one;
			play jump-7 25 ! tile 25 is not one; play jump-3 4 ! only when played from its own`},
		{"seats", "hand0=tag-along return-to-hq", "play tag-along 0 ! another player's seat; play tag-along 2 ! a seat from 0 to 1; play return-to-hq 2 ! a seat from 0 to 1"},
		{"tiles", "crashed=2; hand0=crash-a-gate near-yet-far shut-and-run", `
			play crash-a-gate 0 ! an open gate; play crash-a-gate 1 ! that the cube is not on; play crash-a-gate 2 ! an open gate;
			play near-yet-far 1 ! adjacent to the cube; play near-yet-far 7 ! adjacent to the cube; play shut-and-run 2 ! an open tile`},
		{"dumping", "crashed=3 4 5; hand0=jump-3 jump-4 jump-6 move-h", `
			dump jump-6 ! only a Jump to a crashed gate; dump move-h ! only a Jump; dump jump-5 ! holds no jump-5;
			dump jump-3; follow up ! must redraw; wormhole ! must redraw; redraw; dump jump-4 ! has dumped once`},
		{"a wormhole without cards", "padding=0; hand1=jump-1 jump-2 jump-3 jump-4 jump-5 jump-6", "wormhole ! both piles are empty"},
		{"in a window", "at=1 1; hand0=jump-3 stop-time; hand1=jump-4", "play jump-3; stop ! seat 1 holds no stop-time; arrest ! only stop or pass; play jump-4 ! only stop or pass"},
		{"in Double Time", "hand0=double-time jump-3", "play double-time; play jump-3 ! Double Time makes it follow; end ! Double Time"},
		{"in Quantum Leap", "hand0=quantum-leap on-the-move jump-3 stop-time; draw=move-h", `
			play quantum-leap; leap stop-time ! cannot be set out; leap none ! holds a card that it can set out;
			leap jump-4 ! holds no jump-4; play jump-3 ! set out a card; leap on-the-move;
			play on-the-move move-h left ! a steering card comes from the hand; play jump-3 ! jump-3 is not one;
			decline move-h ! must be played; decline jump-3 ! jump-3 is not one; follow up ! must play the cards that it owes`},
		{"at the last decision", "hand0=jump-1 jump-3", "play jump-1; play jump-3 ! only arrest or end"},
		{"after the end", "maxTurns=1", "follow up; follow up ! over"},
	})
}
