package main

import (
	"encoding/json"
	"go/constant"
	"maps"
	"reflect"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/internal/game/strictjson"
	"github.com/heistgames/heistgames/timebreaker"
)

// fullEvents has for each game an event whose every field can be written.
var fullEvents = map[string]any{
	"heist":       heist.Event{Card: heist.Wild, Phase: heist.PhaseStart},
	"timebreaker": timebreaker.Event{Card: timebreaker.StopTime, Phase: 1, Cause: 1, Action: timebreaker.Pass()},
	"breakthesafe": breakthesafe.Event{
		Phase: 1, Face: 1, Patrol: 1, Tool: 1, Trap: 1, Secret: 1, Cause: 1, Rank: 1, From: 'a', Place: 'a',
	},
}

// addCommon defines what is the same in every game.
func (g *generator) addCommon() {
	g.edit("catalog.Entry").Description = "One step of a match as one seat sees it, with its words. It is safe to send to that seat whole."
	g.edit("heistgames.Entry").Description = "An entry without words, as the Match of a game's own Go package gives it."
	record := g.edit("heistgames.record")
	record.field("format").Const = strictjson.Format
	record.field("actions").Type, record.field("actions").Items = "array", &schema{Type: "string"}
	definedAs := &schema{Description: "The game's name, where its save does not give it.", Type: "string"}
	record.Properties = append(record.Properties, member{"definedAs", definedAs})
}

// addGame defines a game's documents, and returns them by their short names.
func (g *generator) addGame(game catalog.Game) *schema {
	name, home := game.Name(), homes[game.Name()]
	g.annotateConfig(game)
	view, save := g.named(name+".View"), g.named(name+".Snapshot")
	g.target(save).field("format").Const = strictjson.Format
	g.target(save).field("game").Const = name
	g.target(save).field("phase").Description = "Without it and the optional fields after it, the position is the start of `turn`'s turn."
	g.target(view).Required = append(g.target(view).Required, "phase") // only the view of no game lacks it
	*g.target(view).field("config") = *g.filledIn(game)
	event := g.define(home.file, home.prefix+"Event", g.eventsOf(name))
	entry := narrowed(g.named("catalog.Entry"), "An entry of "+game.Title()+".", member{"view", view}, member{"events", listOf(event)})
	record := narrowed(g.named("heistgames.record"), "A whole match of "+game.Title()+".", member{"state", save})
	return object("",
		member{"config", g.named(name + ".Config")}, member{"save", save}, member{"view", view}, member{"event", event},
		member{"entry", g.define(home.file, home.prefix+"Entry", entry)},
		member{"record", g.define(home.file, home.prefix+"Record", record)},
	)
}

// eventsOf asks the game which fields it writes for each kind of event, and
// which of those it can read an event without.
func (g *generator) eventsOf(game string) *schema {
	union := &schema{Description: "One thing that happened. Its `kind` says which fields it has. An effect follows the event that caused it."}
	fields := fieldsOf(g.lookup(game + ".Event"))
	event := reflect.New(reflect.TypeOf(fullEvents[game]))
	for _, kind := range constants(g.lookup(game + ".EventKind")) {
		event.Elem().Set(reflect.ValueOf(fullEvents[game]))
		event.Elem().FieldByName("Kind").SetUint(uint64(constant.Val(kind.Val()).(int64)))
		written := asJSON[map[string]any](event.Interface())
		s := object("", member{"kind", &schema{Description: g.describe(kind, fields), Const: written["kind"]}})
		for _, f := range fields {
			if f.key == "kind" || written[f.key] == nil {
				continue
			}
			property := g.of(f.Type())
			s.Properties = append(s.Properties, member{f.key, property})
			without := maps.Clone(written)
			delete(without, f.key)
			if json.Unmarshal(must(json.Marshal(without)), event.Interface()) != nil {
				s.Required = append(s.Required, f.key)
			} else {
				property.Description = "Left out if it is hidden, or if there is none."
			}
		}
		union.OneOf = append(union.OneOf, s)
	}
	return union
}

// asJSON reads a value's JSON into another type.
func asJSON[T any](value any) (read T) {
	err := json.Unmarshal(must(json.Marshal(value)), &read)
	return must(read, err)
}
