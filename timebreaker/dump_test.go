package timebreaker_test

import "testing"

func TestLateDump(t *testing.T) {
	const late = "option=lateDump; at=6 0; crashed=3 4; draw=move-h move-v; hand0=jump-3 jump-4; "
	runScenarios(t, []scenario{
		{"after the action", late, `follow; phase=late; legal=dump jump-3, dump jump-4, end; follow ! action is spent;
			dump jump-3; phase=late-dumping; legal=dump jump-4, redraw; end ! must redraw;
			dump jump-4; redraw; hand0=move-h move-v; discard=jump-4 jump-3; turn=1`},
		{"declined", late, "follow; end; hand0=jump-3 jump-4; turn=1"},
		{"once a turn", late, "dump jump-3; redraw; follow; turn=1"},
		{"again in the next turn", late, "dump jump-3; redraw; follow; follow up; end; follow; legal=dump jump-4, end"},
		{"asked whatever the hand holds", late + "hand0=move-any", "follow; legal=end; dump jump-3 ! holds no"},
		{"not without a card", late + "hand0=", "follow; turn=1"},
		{"not without a crash", late + "crashed=", "follow; turn=1"},
		{"a gate that the action crashed", late + "crashed=; hand0=crash-a-gate jump-9",
			"play crash-a-gate 9; dump jump-9; table=crash-a-gate; redraw; discard=crash-a-gate jump-9"},
		{"an arrest leaves the dump", late + "cube=7", "follow; legal=arrest, dump jump-3, dump jump-4, end; arrest; dump jump-3; redraw; turn=1"},
		{"an arrest between dumps", late + "cube=7", "follow; dump jump-3; arrest; legal=dump jump-4, redraw"},
		{"a dump leaves the arrest", late + "cube=7", "follow; dump jump-3; redraw; legal=arrest, end; arrest; turn=1; custody=0"},
		{"not while a card is owed", late, "wormhole; dump jump-3 ! owes"},
		{"off", late + "option=", "follow; turn=1"},
	})
}

func TestLateDumpAddsToTheFeatures(t *testing.T) {
	for script, want := range map[string][]float32{
		"":                    {0, 0, 0},
		"dump jump-3":         {0, 0, 1},
		"follow":              {1, 0, 0},
		"follow; dump jump-3": {0, 1, 1},
	} {
		const position = "at=6 0; crashed=3; hand0=jump-3"
		released := len(play(t, position, "").AppendFeatures(nil, 0))
		same(t, script, want, play(t, "option=lateDump;"+position, script).AppendFeatures(nil, 0)[released:])
	}
}
