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

// info is a [host.Info] with what a page needs. Times are in milliseconds from
// now, since a browser's clock may be wrong.
type info struct {
	host.Info
	Title   string                  `json:"title"`
	Summary string                  `json:"summary"`
	StepMs  int64                   `json:"stepMs"`
	WaitMs  int64                   `json:"waitMs"`
	DueMs   *int64                  `json:"dueMs,omitempty"`
	Board   any                     `json:"board"`
	Terms   map[string]catalog.Term `json:"terms"`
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

// frame is the JSON of a [host.Frame], with what a page needs to draw it.
type frame struct {
	catalog.Entry
	Scene    any    `json:"scene"`
	Table    string `json:"table,omitempty"` // the view as text, for a game that has no scene
	Forced   bool   `json:"forced"`
	Undoable bool   `json:"undoable"`
	Halted   bool   `json:"halted"`
	Timed    bool   `json:"timed"`
	Overdue  bool   `json:"overdue"`
	AgeMs    int64  `json:"ageMs"`
	DueMs    *int64 `json:"dueMs,omitempty"`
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
	Index  int      `json:"index"`
	Undo   bool     `json:"undo,omitempty"`
	Events []any    `json:"events"`
	Texts  []string `json:"texts"`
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
