package breakthesafe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heistgames/heistgames/internal/game/notation"
)

// String shows the table. On the map a digit is an agent in a corridor, "&"
// several, "!" the Guard, "%" the Dog, and "*" a space in range.
func (v View) String() string {
	b, err := NewBoard(v.Config.Board)
	if err != nil || len(v.Seats) == 0 {
		return "Break the Safe: no game"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "Break the Safe: %v left", v.Display)
	if v.Roll != nil {
		fmt.Fprintf(&out, ", last roll %v and %d", v.Roll.Agent, v.Roll.Patrol)
	}
	marks := map[Place]string{}
	guard, dog := v.markPatrol(marks, b, Guard, v.Guard), v.markPatrol(marks, b, Dog, v.Dog)
	for i, seat := range v.Seats {
		marks[seat.At] = strconv.Itoa(i)
		if slices.ContainsFunc(v.Seats[:i], func(s SeatView) bool { return s.At == seat.At }) {
			marks[seat.At] = "&"
		}
	}
	fmt.Fprintf(&out, "\n%sguard (!): %s | dog (%%): %s | * is in range\n", drawMap(b, marks), guard, dog)
	for _, p := range b.Rooms() {
		t, hasTiles := v.Rooms[p]
		if hasTiles {
			fmt.Fprintf(&out, "%s: %s\n", describe(b, p), t.text())
		}
	}
	for i, seat := range v.Seats {
		fmt.Fprintf(&out, "seat %d: %s | %s | %s", i, describe(b, seat.At), notation.Count(seat.Keys, "key"), notation.List(seat.Tools))
		if seat.Stunned {
			out.WriteString(" | stunned")
		}
		out.WriteByte('\n')
	}
	out.WriteString(notation.Status(v.ToMove, v.Outcome))
	if v.Rank != 0 {
		out.WriteString(", rank " + v.Rank.String())
	}
	return out.String()
}

// markPatrol marks a patrol and its range, and says where it is.
func (v View) markPatrol(marks map[Place]string, b *Board, p Patrol, state PatrolState) string {
	if !state.Awake {
		return "asleep"
	}
	for _, space := range b.Range(p, state.Step) {
		if marks[space] == "" {
			marks[space] = "*"
		}
	}
	r := b.routeOf(p)
	at := r.places[r.wrap(state.Step)]
	marks[at] = [...]string{Guard: "!", Dog: "%"}[p]
	return "at " + at.String()
}

func drawMap(b *Board, marks map[Place]string) string {
	var out strings.Builder
	columns, _ := b.Size()
	width := len(columnName(columns-1)) + 1
	out.WriteString("  ")
	for column := range columns {
		fmt.Fprintf(&out, "%*s", width, columnName(column))
	}
	for row, cells := range b.layout.Map {
		fmt.Fprintf(&out, "\n%2d", row+1)
		for column, cell := range cells {
			mark, ok := marks[Space(column, row)]
			if !ok {
				mark = string(cell)
			}
			fmt.Fprintf(&out, "%*s", width, mark)
		}
	}
	return out.String() + "\n"
}

func describe(b *Board, p Place) string {
	if !p.isRoom() {
		return p.String()
	}
	room := b.Room(p)
	return fmt.Sprintf("room %v (%s, %v)", p, notation.Printable(room.Name), room.Kind)
}

func (t Tiles) text() string {
	tool, ok := t.Trap.Tool()
	switch {
	case t.Revealed:
		return "revealed: " + t.Secret.String()
	case t.Disarmed:
		return "disarmed"
	case !t.Flipped:
		return "face down"
	case ok:
		return fmt.Sprintf("%v, needs the %v", t.Trap, tool)
	}
	return t.Trap.String() + ", needs two agents"
}
