package web

import (
	"fmt"
	"time"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/timebreaker"
)

// info describes a table to one link. Times are in milliseconds from now, since
// a browser's clock may be wrong.
type info struct {
	host.Info
	Title   string                  `json:"title"`           // the game's name for people
	Summary string                  `json:"summary"`         // how to play, in a line or two
	StepMs  int64                   `json:"stepMs"`          // how long a bot or a forced action takes
	WaitMs  int64                   `json:"waitMs"`          // how long a person has to interrupt, or to open a turn that is forced
	DueMs   *int64                  `json:"dueMs,omitempty"` // as in a frame
	Board   any                     `json:"board"`           // what play never changes, for drawing; null if the game has none
	Terms   map[string]catalog.Term `json:"terms"`           // the cards and other pieces, by their notation
}

// infoOf takes any view of the deal, for its board.
func infoOf(t host.Info, view any) (info, error) {
	board, err := boardOf(view)
	described := info{
		Info: t, Title: t.Game.Title(), Summary: t.Game.Summary(), Board: board, Terms: termsOf(t.Game),
		StepMs: t.Pace.Milliseconds(), WaitMs: t.Wait.Milliseconds(), DueMs: msUntil(t.Due),
	}
	described.Due = time.Time{}
	return described, err
}

func termsOf(g catalog.Game) map[string]catalog.Term {
	if terms := g.Terms(); terms != nil {
		return terms
	}
	return map[string]catalog.Term{}
}

func msUntil(due time.Time) *int64 {
	return optional(max(0, time.Until(due).Milliseconds()), !due.IsZero())
}

// frame is an entry of a table's match, with what the table adds to it. Answer
// only the latest, and only if it has legal actions and is not forced or halted.
type frame struct {
	catalog.Entry
	// Scene has each legal action taken apart, with what it would do, so that a
	// client needs no rules. It is null for a game that is not bundled.
	Scene any `json:"scene"`
	// Table is the view as text, to show for a game that has no scene.
	Table string `json:"table,omitempty"`
	// Forced says that the table will play the one legal action itself, after the
	// info's stepMs, or its waitMs if the action opens a turn. Send nothing, and wait
	// for the next frame. Playing it sooner is allowed, but gets 409 if the table was first.
	Forced bool `json:"forced"`
	// Undoable says that this link could undo when the frame was made. Offer an undo only then.
	Undoable bool `json:"undoable"`
	// Halted says that the match has reached its limit of entries or events. Every
	// play gets 409, so offer a rematch.
	Halted bool `json:"halted"`
	// Timed says that a person is choosing against the turn timer. Answer within DueMs,
	// or a bot plays the rest of the turn.
	Timed bool `json:"timed"`
	// Overdue says that the mover's time has run out, and a bot is finishing their
	// turn. Send nothing: a play races with the bot, and gets 409 if it loses.
	Overdue bool `json:"overdue"`
	// AgeMs is how long the table has waited for the present mover. With DueMs it
	// gives the whole length of a countdown.
	AgeMs int64 `json:"ageMs"`
	// DueMs is how long until the table acts for the person to move: show a countdown.
	// It is absent if the table will not, or if this link may not know. When the view's
	// phase is "window", play a Stop Time before then, or send nothing to pass: among
	// several people a pass gets 409.
	DueMs *int64 `json:"dueMs,omitempty"`
}

func frameOf(from host.Frame) (frame, error) {
	scene, err := sceneOf(from.Entry)
	f := frame{
		Entry: from.Entry, Scene: scene, Forced: from.Forced, Undoable: from.Undoable, Halted: from.Halted,
		Timed: from.Timed, Overdue: from.Overdue, AgeMs: time.Since(from.Since).Milliseconds(), DueMs: msUntil(from.Due),
	}
	if scene == nil {
		f.Table = fmt.Sprint(from.View)
	}
	return f, err
}

// moment is an entry without its view: enough for a log.
type moment struct {
	Index  int      `json:"index"`          // 0 for the opening view
	Undo   bool     `json:"undo,omitempty"` // the last listed action was taken back
	Events []any    `json:"events"`         // as in an entry
	Texts  []string `json:"texts"`          // a sentence for each event; empty for one that a log leaves out
}

func momentOf(e catalog.Entry) moment { return moment{e.Index, e.Undo, e.Events, e.Texts} }

// boardOf returns what the page draws and play never changes. It is public.
func boardOf(view any) (any, error) {
	switch view := view.(type) {
	case timebreaker.View:
		return timeBreakerBoard(view)
	case breakthesafe.View:
		return safeBoard(view)
	}
	return nil, nil
}

// sceneOf returns what the page needs beside a view, such as where each action
// leads. It has only a seat's entry to go on, so it cannot give a secret away.
func sceneOf(entry catalog.Entry) (any, error) {
	switch view := entry.View.(type) {
	case heist.View:
		return typedScene(view, entry.Legal, heist.ParseAction, heistScene)
	case timebreaker.View:
		return typedScene(view, entry.Legal, timebreaker.ParseAction, timeBreakerScene)
	case breakthesafe.View:
		return typedScene(view, entry.Legal, breakthesafe.ParseAction, safeScene)
	}
	return nil, nil
}

func typedScene[V, A any](view V, legal []string, parse func(string) (A, error), scene func(V, []A) (any, error)) (any, error) {
	actions := make([]A, len(legal))
	for i, text := range legal {
		a, err := parse(text)
		if err != nil {
			return nil, err
		}
		actions[i] = a
	}
	return scene(view, actions)
}

// optional turns an accessor's results into a field that JSON can leave out.
func optional[T any](value T, ok bool) *T {
	if !ok {
		return nil
	}
	return &value
}
