package breakthesafe_test

import (
	"slices"
	"strings"
	"testing"
)

// scenario is played on ringLayout.
type scenario struct {
	name  string
	given string // facts, as for ringSnapshot
	play  string
	want  string // every fact that changes; the clock is checked only if it is named
	legal string // if given, the sorted legal list at the end, with "roll" for all rolls
}

var patrolScenarios = []scenario{
	{name: "a guard face wakes the Guard, who neither moves nor sees", given: "at0=h5", play: "roll guard 3", want: "guard=0", legal: "end"},
	{name: "a dog face wakes the Dog, which neither moves nor smells", given: "at0=l2", play: "roll dog 3", want: "dog=0", legal: "end"},
	{name: "a guard face sends the Guard home, and the Dog still moves", given: "guard=4 dog=3", play: "roll guard 2", want: "guard=asleep dog=5"},
	{name: "a dog face sends the Dog home, and the Guard still moves", given: "guard=4 dog=3", play: "roll dog 2", want: "guard=6 dog=asleep"},
	{name: "both patrols move by the one die", given: "guard=1 dog=3", play: "roll 1 4", want: "guard=5 dog=7"},
	{name: "a lap wraps round", given: "guard=20", play: "roll 1 5", want: "guard=3"},
	{name: "the Guard sees to the end of a straight corridor", given: "guard=10 at1=m2 at2=b2", play: "roll 1 1", want: "guard=11 at1=j at2=j"},
	{name: "a corner hides from the Guard", given: "guard=10 at1=k3 at2=d5", play: "roll 1 1", want: "guard=11"},
	{name: "a corner does not hide from the Dog", given: "dog=0 at1=k5", play: "roll 1 3", want: "dog=3 at1=j"},
	{name: "the Dog smells six steps and not seven", given: "dog=0 at1=g2 at2=f2", play: "roll 1 1", want: "dog=1 at1=j"},
	{name: "a room is never in range", given: "guard=10 dog=10 at1=b at2=r", play: "roll 1 1", want: "guard=11 dog=11"},
	{name: "sight carries past Out of Jail, which is safe", given: "guard=0 at1=f6 at2=f7", play: "roll 1 5", want: "guard=5 at2=j"},
	{name: "a patrol that ends its lap on the Awake space has no range", given: "guard=19 at1=h5", play: "roll 1 3", want: "guard=0"},
	{name: "nor has one that crosses it in mid-lap", given: "dog=0 at1=k2", play: "roll 1 2", want: "dog=2"},
	{name: "range counts only where a patrol stops", given: "guard=0 at1=f7", play: "roll 1 6", want: "guard=6"},
	{name: "with sweep it counts from every step", given: "sweep guard=0 at1=f7", play: "roll 1 6", want: "guard=6 at1=j"},
	{name: "with sweep it counts from the first step", given: "sweep guard=4 at1=f7", play: "roll 1 3", want: "guard=7 at1=j"},
	{name: "a mover caught by a patrol loses the rest of the turn, Lock Pick or not", given: "guard=0 at0=h5 tools0=lock-pick", play: "roll 4 1", want: "guard=1 at0=j turn=1 clock=1310000"},
	{name: "a mover caught on an unlock face stays in jail", given: "guard=0 at0=h5", play: "roll unlock 1", want: "guard=1 at0=j turn=1"},

	{name: "the cards for due patrols are all there is to decide", given: "guard=1 dog=3 at0=a tools0=bone,dog-whistle,jet-board,radio-jammer,robot,telephone", play: "roll 1 2", legal: "patrol, use bone, use dog-whistle, use radio-jammer, use telephone"},
	{name: "a card for a patrol that has just woken is no decision", given: "dog=3 tools0=radio-jammer,telephone", play: "roll guard 2", want: "guard=0 dog=5", legal: "end, use telephone"},
	{name: "another agent's card is no decision", given: "guard=1 tools1=telephone", play: "roll unlock 2", want: "guard=3", legal: "end"},
	{name: "patrol declines the cards", given: "guard=1 tools0=radio-jammer", play: "roll unlock 2; patrol", want: "guard=3", legal: "end"},
	{name: "the Telephone stops a due Guard, and the Dog then moves unasked", given: "guard=0 dog=0 at0=d5 tools0=telephone", play: "roll unlock 1; use telephone", want: "guard=asleep dog=1 tools0=", legal: "end"},
	{name: "the Bone stops a due Dog", given: "dog=0 at0=k2 tools0=bone", play: "roll unlock 1; use bone", want: "dog=asleep tools0="},
	{name: "the Telephone works before the roll", given: "guard=4 tools0=telephone", play: "use telephone", want: "guard=asleep tools0=", legal: "roll"},
	{name: "the Bone works after the patrols have moved", given: "dog=3 tools0=bone", play: "roll unlock 1; patrol; use bone", want: "dog=asleep tools0="},
	{name: "the Radio Jammer reverses the Guard alone, round the lap", given: "guard=1 dog=3 tools0=radio-jammer", play: "roll 1 3; use radio-jammer", want: "guard=20 dog=6 tools0="},
	{name: "the Dog Whistle reverses the Dog, this once", given: "dog=8 tools0=dog-whistle", play: "roll 1 3; use dog-whistle; end; roll 1 1", want: "dog=6 tools0= turn=1"},
	{name: "nobody moves until the deciding is done", given: "guard=4 dog=8 tools0=bone,radio-jammer", play: "roll 1 3; use radio-jammer", want: "tools0=bone", legal: "patrol, use bone"},
	{name: "a reversed patrol can still be sent home, and wakes facing forward", given: "guard=4 tools0=radio-jammer,telephone", play: "roll 1 3; use radio-jammer; use telephone; end; roll guard 1; end; roll 1 2", want: "guard=2 tools0= turn=2"},
	{name: "a patrol sent home cannot be reversed", given: "guard=4 tools0=radio-jammer,telephone", play: "roll unlock 3; use telephone", want: "guard=asleep tools0=radio-jammer", legal: "end"},
	{name: "a sweep goes backward too", given: "sweep guard=6 at1=f7 tools0=radio-jammer", play: "roll 1 3; use radio-jammer", want: "guard=3 at1=j tools0="},
}

var jailScenarios = []scenario{
	{name: "a prisoner can only roll", given: "guard=1 at0=j tools0=lock-pick,robot,telephone", legal: "roll"},
	{name: "a prisoner is not asked about patrols, and its turn ends unasked", given: "guard=1 at0=j tools0=telephone", play: "roll 4 2", want: "guard=3 turn=1"},
	{name: "unlock frees every prisoner, and saves the Lock Pick", given: "at0=j at2=j tools0=lock-pick", play: "roll unlock 1", want: "at0=f6 at2=f6 turn=1"},
	{name: "unlock also frees whom the patrols have just caught", given: "guard=0 at0=j at1=h5", play: "roll unlock 1", want: "guard=1 at0=f6 at1=f6 turn=1"},
	{name: "a free agent's unlock frees nobody", given: "at1=j", play: "roll unlock 1", legal: "end"},
	{name: "the Lock Pick is offered after the roll", given: "at0=j tools0=jet-board,lock-pick", play: "roll 3 1", legal: "end, use lock-pick"},
	{name: "the Lock Pick frees every prisoner and ends the turn", given: "at0=j at1=j tools0=lock-pick", play: "roll 3 1; use lock-pick", want: "at0=f6 at1=f6 tools0= turn=1"},
	{name: "the Lock Pick can be kept", given: "at0=j tools0=lock-pick", play: "roll 3 1; end", want: "turn=1"},
	{name: "entering a release room frees every prisoner", given: "at0=c4 at1=j at2=j", play: "roll 3 1; enter r", want: "at0=r at1=f6 at2=f6", legal: "end"},
	{name: "waiting in a release room frees nobody", given: "at0=r at1=j", play: "roll 3 1; end", want: "turn=1"},
	{name: "being caught short of a release room frees nobody", given: "guard=8 at0=d2 at1=j", play: "roll 4 1; enter r", want: "guard=9 at0=j turn=1"},
	{name: "prisoners keep keys and tools, and a team all in jail plays on", given: allKeys + "guard=0 at0=h5 at1=j at2=j tools0=bone", play: "roll 1 1", want: "guard=1 at0=j turn=1", legal: "roll"},
}

var moveScenarios = []scenario{
	{name: "a door is one step, and a room may be nearer than the roll", play: "roll 3 1", legal: "end, enter a, enter b, move c3, move d2"},
	{name: "stopShort allows fewer steps", given: "stopShort", play: "roll 2 1", legal: "end, enter a, move b2, move c2"},
	{name: "a walk never turns straight back, even in a dead end", given: "at0=f5", play: "roll 3 1", legal: "end, move c5, move i5"},
	{name: "agents do not block one another", given: "at1=b2 at2=c2", play: "roll 2 1; move c2", want: "at0=c2", legal: "end"},
	{name: "a picture gives no move", given: "at0=p tools0=jet-board", play: "roll unlock 1", legal: "end"},
	{name: "moving is optional", play: "roll 2 1; end", want: "turn=1 clock=1310000"},
	{name: "the Jet Board doubles the number", given: "tools0=jet-board", play: "roll 1 1; use jet-board", want: "tools0=", legal: "end, enter a, move c2"},
	{name: "the Jet Board lasts one turn", given: "tools0=jet-board", play: "roll 1 1; use jet-board; end; roll 1 1", want: "tools0= turn=1", legal: "end, move b2"},
	{name: "the Jet Board is no use after moving", given: "tools0=jet-board", play: "roll 1 1; move b2", want: "at0=b2", legal: "end"},
	{name: "a walk into range is legal, and ends the turn in jail", given: "guard=8", play: "roll 2 1; move c2", want: "guard=9 at0=j turn=1"},
	{name: "an agent who must cross range never arrives", given: "guard=8", play: "roll 3 1; move d2", want: "guard=9 at0=j turn=1"},
	{name: "of two walks, the safe one is taken", given: "guard=4 at0=c4 tools0=jet-board", play: "roll 7 1; use jet-board; enter q", want: "guard=5 at0=q tools0="},
	{name: "a safe walk that is too long does not help", given: "guard=4 at0=c4 tools0=jet-board", play: "roll 6 1; use jet-board; enter q", want: "guard=5 at0=j tools0= turn=1"},
	{name: "a walk may go round a loop, past where it began", given: "face=12 at0=c3 tools0=jet-board", play: "roll 12 1; use jet-board; move c5", want: "at0=c5 tools0="},
	{name: "passage rooms are joined, past any patrol", given: "guard=18 at0=p", play: "roll 1 1; passage q", want: "guard=19 at0=q", legal: "end"},
	{name: "only face-up passage tiles join them", given: "at0=p e=revealed f=disarmed h=revealed", play: "roll 1 1", legal: "end, move m2, passage e, passage q"},
	{name: "a passage can be taken in the turn that reveals it", given: "at0=e e=disarmed", play: "roll 1 1; reveal; passage p", want: "at0=p e=revealed"},
}

var roomScenarios = []scenario{
	{name: "the Gas Mask beats Poison Gas, for a key", given: "at0=a tools0=bone,gas-mask", play: "flip; disarm; reveal", want: "a=revealed keys0=1 tools0=bone", legal: "roll"},
	{name: "Bug Spray beats Killer Bees", given: "at0=b tools0=bug-spray", play: "flip; disarm", want: "b=disarmed tools0=", legal: "reveal, roll"},
	{name: "the Ice Suit beats the Heat Sensor", given: "at0=c tools0=ice-suit", play: "flip; disarm", want: "c=disarmed tools0="},
	{name: "Wire Cutters beat Barbed Wire", given: "at0=d tools0=wire-cutters", play: "flip; disarm", want: "d=disarmed tools0="},
	{name: "the Deflection Mirror beats the Laser Web", given: "at0=e tools0=deflection-mirror", play: "flip; disarm; reveal", want: "e=revealed tools0="},
	{name: "the Glass Cutter beats the Glass Case", given: "at0=f tools0=glass-cutter", play: "flip; disarm", want: "f=disarmed tools0="},
	{name: "the Robot is spent on the Ring of Fire", given: "at0=g tools0=robot", play: "flip; disarm", want: "g=disarmed tools0="},
	{name: "two agents beat the Weight, stunned or not, and the room is empty", given: "at0=h at2=h stunned2=true g=revealed", play: "flip; disarm; reveal", want: "h=revealed"},
	{name: "so do three", given: "at0=h at1=h at2=h", play: "flip; disarm", want: "h=disarmed"},
	{name: "one agent cannot beat the Weight", given: "at0=h at1=i2", play: "flip", want: "h=flipped", legal: "roll"},
	{name: "a tool in another agent's hand beats nothing", given: "at0=a at1=a tools0=bug-spray tools1=gas-mask", play: "flip", want: "a=flipped", legal: "roll"},
	{name: "anyone may reveal a disarmed room", given: "turn=1 at1=a a=disarmed", play: "reveal", want: "a=revealed keys1=1"},
	{name: "an agent may enter and search in one turn", given: "tools0=gas-mask", play: "roll 2 1; enter a; flip; disarm; reveal", want: "at0=a a=revealed keys0=1 tools0=", legal: "end"},
	{name: "a flip before the roll forbids the move", given: "at0=a tools0=jet-board", play: "flip; roll 2 1", want: "a=flipped", legal: "end"},
	{name: "a flip binds only its own turn", given: "at0=a", play: "roll 1 1; flip; end; roll 1 1", want: "a=flipped turn=1", legal: "end, move b2"},
	{name: "disarming and revealing leave the move", given: "at0=a a=flipped tools0=gas-mask", play: "roll 1 1; disarm; reveal; move b2", want: "a=revealed keys0=1 tools0= at0=b2"},

	{name: "stun hits everyone in the room, and the turn goes on", given: "at0=g at2=g g=disarmed", play: "reveal; roll 1 1; move h2", want: "g=revealed stunned0=true stunned2=true at0=h2"},
	{name: "a stunned turn is skipped for free, patrols and all", given: "guard=1 at0=g at2=g g=disarmed", play: "reveal; roll 1 1; end; roll 1 1; end", want: "g=revealed guard=3 turn=1 clock=1300000"},
	{name: "a whole team can be stunned", given: "at0=g at1=g at2=g g=disarmed", play: "reveal; roll 1 1; end", want: "g=revealed turn=1 clock=1310000"},
	{name: "a stunned prisoner is skipped and cured", given: "at1=j stunned1=true g=revealed", play: "roll 1 1; end", want: "stunned1=false turn=2"},
	{name: "stun works once", given: "at0=h2 g=revealed", play: "roll 1 1; enter g", want: "at0=g", legal: "end"},

	{name: "the Robot goes to any other free agent", given: "at1=j at2=p tools0=bone,robot", legal: "roll, send 2, send 2 bone"},
	{name: "the Robot goes alone and stays", given: "tools0=bone,robot", play: "send 1", want: "tools0=bone tools1=robot", legal: "roll"},
	{name: "the Robot carries one tool, and can be sent on", given: "tools0=bone,ice-suit,robot", play: "roll 1 1; send 1 bone; end; send 2 bone", want: "tools0=ice-suit tools2=bone,robot turn=1"},
	{name: "sharing a room moves no card", given: "tools0=bone tools1=robot", legal: "roll"},
}

var endScenarios = []scenario{
	{name: "the last agent home wins at once, at no cost", given: allKeys + "at0=b2 clock=1", play: "roll 5 1; enter s", want: "at0=s ending=escaped clock=1"},
	{name: "three keys do not win", given: "a=revealed b=revealed c=revealed keys0=3 at0=b2", play: "roll 5 1; enter s", want: "at0=s"},
	{name: "an agent without a key must come home too", given: allKeys + "at0=b2 at2=j", play: "roll 5 1; enter s", want: "at0=s"},
	{name: "a turn costs turnSeconds", given: "turnSeconds=45 clock=45001", play: "roll 1 1; end", want: "turn=1 clock=1"},
	{name: "the team loses when the clock reaches zero", given: "clock=10000", play: "roll 1 1; end", want: "clock=0 ending=time-up"},
	{name: "the clock stops at zero, and cures no stun", given: "clock=3 stunned1=true g=revealed", play: "roll 1 1; end", want: "clock=0 ending=time-up"},
	{name: "in real time turns are free", given: "realTime clock=5000", play: "roll 1 1; end", want: "turn=1 clock=5000"},
	{name: "a tick runs the clock in any phase, and is not listed", given: "realTime guard=1 tools0=telephone clock=5000", play: "tick 1ms; roll 1 1; tick 1.5s", want: "clock=3499", legal: "patrol, use telephone"},
	{name: "a tick can end the game in mid-turn", given: "realTime", play: "roll 1 1; move b2; tick 2000h", want: "at0=b2 clock=0 ending=time-up"},
}

func TestScenarios(t *testing.T) {
	for _, sc := range slices.Concat(patrolScenarios, jailScenarios, moveScenarios, roomScenarios, endScenarios) {
		t.Run(sc.name, func(t *testing.T) {
			defer failOnPanic(t)
			start := ring(sc.given, "")
			end, _ := play(start, sc.play)
			want, got := factsOf(start), factsOf(end)
			want["clock"] = got["clock"]
			for fact := range strings.FieldsSeq(sc.want) {
				key, value, _ := strings.Cut(fact, "=")
				want[key] = value
			}
			if d := diff(want, got); d != "" {
				t.Errorf("(-want +got):\n%s", d)
			}
			legal := sortedNames(end.Legal())
			for i, text := range legal {
				if strings.HasPrefix(text, "roll") {
					legal[i] = "roll"
				}
			}
			if got := strings.Join(slices.Compact(legal), ", "); sc.legal != "" && got != sc.legal {
				t.Errorf("legal: %s\n want: %s", got, sc.legal)
			}
		})
	}
}
