package breakthesafe_test

import (
	"slices"
	"strconv"
	"strings"
)

// modelBoard is the map of the reference model: strings and plain searches,
// written from the rules and sharing no code with the engine.
type modelBoard struct {
	rows      []string
	kinds     map[string]string // by room letter
	outOfJail string
	laps      map[string][]string // "guard" and "dog": the space of each step
	spaces    []string            // in reading order
	beside    map[string][]string // the places one step from each place
}

type cell struct{ x, y int }

var compass = []cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

func (c cell) plus(d cell) cell { return cell{c.x + d.x, c.y + d.y} }

func (c cell) name() string {
	column := string(rune('a' + c.x%26))
	if c.x >= 26 {
		column = string(rune('a'+c.x/26-1)) + column
	}
	return column + strconv.Itoa(c.y+1)
}

func cellNamed(name string) cell {
	digits := strings.IndexAny(name, "0123456789")
	x := 0
	for _, letter := range name[:digits] {
		x = x*26 + int(letter-'a') + 1
	}
	return cell{x - 1, number(name[digits:]) - 1}
}

// number is the value of a numeral, or 0 for any other text.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func isRoom(place string) bool { return len(place) == 1 }

func newModelBoard(rows []string, kinds map[string]string, outOfJail string, guard, dog []string) *modelBoard {
	b := &modelBoard{
		rows: rows, kinds: kinds, outOfJail: outOfJail,
		laps:   map[string][]string{"guard": lapOf(guard), "dog": lapOf(dog)},
		beside: map[string][]string{},
	}
	for y, row := range rows {
		for x := range row {
			here := cell{x, y}
			if b.at(here) != '.' {
				continue
			}
			b.spaces = append(b.spaces, here.name())
			for _, d := range compass {
				switch other := b.at(here.plus(d)); {
				case other == '.':
					b.join(here.name(), here.plus(d).name())
				case other >= 'a' && other <= 'z':
					b.join(here.name(), string(other))
					b.join(string(other), here.name())
				}
			}
		}
	}
	return b
}

func (b *modelBoard) join(from, to string) {
	if !slices.Contains(b.beside[from], to) {
		b.beside[from] = append(b.beside[from], to)
	}
}

func (b *modelBoard) at(c cell) rune {
	if c.y < 0 || c.y >= len(b.rows) || c.x < 0 || c.x >= len(b.rows[c.y]) {
		return '#'
	}
	return rune(b.rows[c.y][c.x])
}

func lapOf(corners []string) []string {
	var lap []string
	for i, corner := range corners {
		here, next := cellNamed(corner), cellNamed(corners[(i+1)%len(corners)])
		for here != next {
			lap = append(lap, here.name())
			here = here.plus(cell{max(-1, min(1, next.x-here.x)), max(-1, min(1, next.y-here.y))})
		}
	}
	return lap
}

// roomsOf returns the rooms of a kind, by letter.
func (b *modelBoard) roomsOf(kind string) []string {
	var rooms []string
	for room := range b.kinds {
		if b.kinds[room] == kind {
			rooms = append(rooms, room)
		}
	}
	slices.Sort(rooms)
	return rooms
}

// distances gives the fewest steps from a place to each one that can be
// reached within limit, through no room.
func (b *modelBoard) distances(from string, limit int) map[string]int {
	steps := map[string]int{from: 0}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if steps[here] == limit || here != from && isRoom(here) {
			continue
		}
		for _, next := range b.beside[here] {
			if _, seen := steps[next]; !seen {
				steps[next] = steps[here] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// rangeAt returns the spaces that an awake patrol covers from a step of its lap.
func (b *modelBoard) rangeAt(patrol string, step int) map[string]bool {
	covered := map[string]bool{}
	stands := b.laps[patrol][step]
	if stands == b.laps[patrol][0] {
		return covered
	}
	if patrol == "guard" {
		for _, d := range compass {
			for c := cellNamed(stands); b.at(c) == '.'; c = c.plus(d) {
				covered[c.name()] = true
			}
		}
	} else {
		for place := range b.distances(stands, 6) {
			if !isRoom(place) {
				covered[place] = true
			}
		}
	}
	delete(covered, b.outOfJail)
	return covered
}

// destinations maps each place where a walk can end to whether some walk there
// avoids danger. It follows every walk, and merges those whose futures are alike.
func (b *modelBoard) destinations(start string, steps int, stopShort bool, danger map[string]bool) map[string]bool {
	type lastStep struct{ from, to string }
	ends := map[string]bool{}
	walks := map[lastStep]bool{{"", start}: true}
	for taken := 1; taken <= steps; taken++ {
		longer := map[lastStep]bool{}
		for last, safe := range walks {
			for _, next := range b.beside[last.to] {
				if next == last.from {
					continue
				}
				stillSafe := safe && !danger[next]
				if next != start && (isRoom(next) || taken == steps || stopShort) {
					ends[next] = ends[next] || stillSafe
				}
				if step := (lastStep{last.to, next}); !isRoom(next) {
					longer[step] = longer[step] || stillSafe
				}
			}
		}
		walks = longer
	}
	return ends
}
