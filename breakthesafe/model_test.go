package breakthesafe_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// position is the snapshot fields that the rules name.
type position struct {
	Turn        int
	RemainingMs int
	Roll        *modelRoll
	Guard, Dog  modelPatrol
	Rooms       map[string]modelRoom
	Seats       []modelSeat
}

type modelRoll struct {
	Agent  string
	Patrol int
}

type modelPatrol struct {
	Awake bool
	Step  int
}

type modelRoom struct {
	Trap, Secret                string
	Flipped, Disarmed, Revealed bool
}

type modelSeat struct {
	At      string
	Tools   []string // sorted
	Keys    int
	Stunned bool
}

type modelConfig struct {
	turnSeconds                            int
	realTime, manualDice, sweep, stopShort bool
	agentDie                               []string
	patrolDie                              []int
}

// model is a naive second implementation of the rules. Actions are notation.
type model struct {
	position
	modelConfig
	board *modelBoard

	stage                   string // "before roll", "deciding", "in jail", "after roll", "won" or "lost"
	beganInJail             bool
	moved, flipped, doubled bool
	due, backward           map[string]bool
	walks                   map[string]bool // the last result of legal: see destinations

	note func(rare string) // told of each case that a test wants to have reached
}

var (
	toolFor = map[string]string{
		"poison-gas": "gas-mask", "killer-bees": "bug-spray", "heat-sensor": "ice-suit", "barbed-wire": "wire-cutters",
		"laser-web": "deflection-mirror", "glass-case": "glass-cutter", "ring-of-fire": "robot",
	}
	patrolNames = []string{"guard", "dog"}
	homeCard    = map[string]string{"guard": "telephone", "dog": "bone"}
	reverseCard = map[string]string{"guard": "radio-jammer", "dog": "dog-whistle"}
)

func (m *model) over() bool     { return m.stage == "won" || m.stage == "lost" }
func (m *model) me() *modelSeat { return &m.Seats[m.Turn] }

func (m *model) toMove() int {
	if m.over() {
		return -1
	}
	return m.Turn
}

func (m *model) holds(tool string) bool { return slices.Contains(m.me().Tools, tool) }
func (m *model) jailed(seat int) bool   { return m.board.kinds[m.Seats[seat].At] == "jail" }

func (m *model) giveUp(tool string) {
	m.me().Tools = slices.DeleteFunc(m.me().Tools, func(held string) bool { return held == tool })
}

func (m *model) patrol(name string) *modelPatrol {
	if name == "guard" {
		return &m.Guard
	}
	return &m.Dog
}

func (m *model) danger() map[string]bool {
	spaces := map[string]bool{}
	for _, name := range patrolNames {
		if p := m.patrol(name); p.Awake {
			maps.Copy(spaces, m.board.rangeAt(name, p.Step))
		}
	}
	return spaces
}

func (m *model) agentsIn(place string) (n int) {
	for _, seat := range m.Seats {
		if seat.At == place {
			n++
		}
	}
	return n
}

func (m *model) keys() (n int) {
	for _, seat := range m.Seats {
		n += seat.Keys
	}
	return n
}

func (m *model) hasPassage(place string) bool {
	return m.board.kinds[place] == "passage" || m.Rooms[place].Revealed && m.Rooms[place].Secret == "passage"
}

func (m *model) stepsRolled() int {
	if m.doubled {
		return 2 * number(m.Roll.Agent)
	}
	return number(m.Roll.Agent)
}

// legal returns the mover's actions, sorted.
func (m *model) legal() []string {
	var list []string
	switch m.stage {
	case "before roll":
		list = m.rolls()
		if !m.jailed(m.Turn) {
			list = append(list, m.tableActions()...)
		}
	case "deciding":
		list = append(m.patrolCards(), "patrol")
	case "in jail":
		list = []string{"use lock-pick", "end"}
	case "after roll":
		list = slices.Concat(m.tableActions(), m.moves(), []string{"end"})
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func (m *model) rolls() (list []string) {
	if !m.manualDice {
		return []string{"roll"}
	}
	for _, agent := range m.agentDie {
		for _, patrol := range m.patrolDie {
			list = append(list, fmt.Sprint("roll ", agent, " ", patrol))
		}
	}
	return list
}

func (m *model) patrolCards() (list []string) {
	for _, name := range patrolNames {
		for _, card := range []string{homeCard[name], reverseCard[name]} {
			if m.due[name] && m.holds(card) && !m.beganInJail {
				list = append(list, "use "+card)
			}
		}
	}
	return list
}

func (m *model) tableActions() (list []string) {
	here := m.me().At
	switch room, secret := m.Rooms[here]; {
	case !secret:
	case !room.Flipped:
		list = append(list, "flip")
	case !room.Disarmed:
		if m.holds(toolFor[room.Trap]) || room.Trap == "weight" && m.agentsIn(here) >= 2 {
			list = append(list, "disarm")
		}
	case !room.Revealed:
		list = append(list, "reveal")
	}
	for seat := range m.Seats {
		if seat == m.Turn || m.jailed(seat) || !m.holds("robot") {
			continue
		}
		for _, tool := range m.me().Tools {
			list = append(list, strings.TrimSuffix(fmt.Sprint("send ", seat, " ", tool), " robot"))
		}
	}
	for _, name := range patrolNames {
		if m.patrol(name).Awake && m.holds(homeCard[name]) {
			list = append(list, "use "+homeCard[name])
		}
	}
	return list
}

func (m *model) moves() (list []string) {
	if m.stepsRolled() == 0 || m.moved || m.flipped {
		return nil
	}
	here := m.me().At
	m.walks = m.board.destinations(here, m.stepsRolled(), m.stopShort, m.danger())
	for place := range m.walks {
		if isRoom(place) {
			list = append(list, "enter "+place)
		} else {
			list = append(list, "move "+place)
		}
	}
	for room := range m.board.kinds {
		if room != here && m.hasPassage(here) && m.hasPassage(room) {
			list = append(list, "passage "+room)
		}
	}
	if m.holds("jet-board") {
		list = append(list, "use jet-board")
	}
	return list
}

// play takes a tick, or an action that legal has just listed. A roll gives its dice.
func (m *model) play(action string) {
	switch words := strings.Fields(action); words[0] {
	case "roll":
		m.roll(words[1], number(words[2]))
	case "patrol":
		m.movePatrols()
	case "move", "enter":
		m.walk(words[1])
	case "passage":
		m.note("passage from a " + m.board.kinds[m.me().At] + " room")
		m.me().At, m.moved = words[1], true
	case "flip", "disarm", "reveal":
		m.search(words[0])
	case "use":
		m.use(words[1])
	case "send":
		to := &m.Seats[number(words[1])]
		for _, tool := range append(words[2:], "robot") {
			m.giveUp(tool)
			to.Tools = append(to.Tools, tool)
		}
		slices.Sort(to.Tools)
		m.note(fmt.Sprint("send of ", len(words)-1))
	case "end":
		m.endTurn()
	case "tick":
		d, _ := time.ParseDuration(words[1])
		m.runClock(int(d.Milliseconds()), "tick")
	}
}

func (m *model) roll(face string, patrolDie int) {
	m.Roll = &modelRoll{face, patrolDie}
	m.beganInJail = m.jailed(m.Turn)
	m.due, m.backward = map[string]bool{}, map[string]bool{}
	for _, name := range patrolNames {
		p := m.patrol(name)
		wasAwake := p.Awake
		if face == name {
			*p = modelPatrol{Awake: !wasAwake}
		}
		m.due[name] = wasAwake && p.Awake
	}
	m.decideOrMovePatrols()
}

func (m *model) decideOrMovePatrols() {
	m.stage = "deciding"
	if len(m.patrolCards()) == 0 {
		m.movePatrols()
	}
}

func (m *model) movePatrols() {
	swept := map[string]bool{}
	for _, name := range patrolNames {
		if !m.due[name] {
			continue
		}
		p, lap := m.patrol(name), m.board.laps[name]
		for range m.Roll.Patrol {
			if m.backward[name] {
				m.noteIf(p.Step == 0, "backward past the Awake space")
				p.Step = (p.Step + len(lap) - 1) % len(lap)
			} else {
				p.Step = (p.Step + 1) % len(lap)
			}
			if m.sweep {
				maps.Copy(swept, m.board.rangeAt(name, p.Step))
			}
		}
		m.noteIf(p.Step != 0 && lap[p.Step] == lap[0], "stop on the Awake space in mid-lap")
	}
	danger := m.danger()
	for seat := range m.Seats {
		if at := m.Seats[seat].At; danger[at] || swept[at] {
			m.noteIf(!danger[at], "caught by the sweep alone")
			m.noteIf(seat == m.Turn, "mover caught by a patrol")
			m.Seats[seat].At = m.board.roomsOf("jail")[0]
		}
	}
	switch {
	case m.beganInJail && m.Roll.Agent == "unlock":
		m.release("unlock")
		m.endTurn()
	case m.beganInJail && m.holds("lock-pick"):
		m.stage = "in jail"
	case m.jailed(m.Turn):
		m.endTurn()
	default:
		m.stage = "after roll"
	}
}

func (m *model) release(cause string) {
	for seat := range m.Seats {
		if m.jailed(seat) {
			m.noteIf(seat != m.Turn, "another freed by "+cause)
			m.Seats[seat].At = m.board.outOfJail
		}
	}
}

func (m *model) walk(to string) {
	m.moved = true
	if !m.walks[to] {
		m.noteIf(!m.danger()[to], "caught on the way")
		m.me().At = m.board.roomsOf("jail")[0]
		m.endTurn()
		return
	}
	m.me().At = to
	if m.board.kinds[to] == "release" {
		m.release("a room")
	}
	if m.board.kinds[to] == "start" && m.keys() == 4 && m.agentsIn(to) == len(m.Seats) {
		m.note("win")
		m.stage = "won"
	}
}

func (m *model) search(verb string) {
	here := m.me().At
	room := m.Rooms[here]
	switch verb {
	case "flip":
		room.Flipped, m.flipped = true, true
	case "disarm":
		m.note("disarm " + room.Trap)
		m.noteIf(room.Trap == "weight" && m.agentsIn(here) > 2, "three on the weight")
		room.Disarmed = true
		m.giveUp(toolFor[room.Trap])
	case "reveal":
		m.note("reveal " + room.Secret)
		room.Revealed = true
		if room.Secret == "key" {
			m.me().Keys++
			m.noteIf(m.keys() == 4, "last key")
		}
		for seat := range m.Seats {
			if room.Secret == "stun" && m.Seats[seat].At == here {
				m.noteIf(seat != m.Turn, "another stunned")
				m.Seats[seat].Stunned = true
			}
		}
	}
	m.Rooms[here] = room
}

func (m *model) use(tool string) {
	m.note(tool + " " + m.stage)
	m.giveUp(tool)
	for _, name := range patrolNames {
		if tool == homeCard[name] {
			m.noteIf(m.stage == "deciding" && m.backward[name], "reversed patrol sent home")
			*m.patrol(name) = modelPatrol{}
			delete(m.due, name)
		}
		if tool == reverseCard[name] {
			m.backward[name] = true
		}
	}
	switch {
	case tool == "jet-board":
		m.doubled = true
	case tool == "lock-pick":
		m.release("lock-pick")
		m.endTurn()
	case m.stage == "deciding":
		m.decideOrMovePatrols()
	}
}

func (m *model) endTurn() {
	if !m.realTime {
		if m.runClock(m.turnSeconds*1000, "turn"); m.over() {
			return
		}
	}
	m.stage, m.moved, m.flipped, m.doubled = "before roll", false, false, false
	for m.Turn = (m.Turn + 1) % len(m.Seats); m.me().Stunned; m.Turn = (m.Turn + 1) % len(m.Seats) {
		m.note("skipped")
		m.noteIf(m.jailed(m.Turn), "skipped in jail")
		m.me().Stunned = false
	}
}

func (m *model) runClock(ms int, cause string) {
	if m.RemainingMs = max(0, m.RemainingMs-ms); m.RemainingMs == 0 {
		m.note("time up by a " + cause)
		m.stage = "lost"
	}
}

func (m *model) noteIf(reached bool, rare string) {
	if reached {
		m.note(rare)
	}
}
