package main

import (
	"slices"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/timebreaker"
)

// addTable defines what the routes take and give.
func (g *generator) addTable() {
	info := g.edit("web.info")
	due := info.Properties.index("due") // the routes send dueMs instead
	info.Properties = slices.Delete(info.Properties, due, due+1)
	info.field("game").Description = "The game's name."
	sits := g.edit("host.Presence").field("sits")
	*sits = schema{Description: "Empty at a table that shows a loaded file.", OneOf: []*schema{g.named("host.Sits"), {Const: ""}}}
	for _, name := range []string{"web.timeBreakerChoice", "web.pendingPlay"} {
		g.edit(name).field("ends").Enum = []any{timebreaker.ReasonDelivered, timebreaker.ReasonSurrender}
	}
	g.edit("web.safeDetail").field("inRange").Type = []string{"array", "null"}

	g.edit("web.setup").Required = []string{"players"}
	g.edit("host.Player").Required = []string{"sits"}
	fields := fieldsOf(g.lookup("web.move"))
	move := object("")
	for _, f := range fields {
		property := g.of(f.Type())
		property.Description = g.describe(f, fields)
		move.Properties = append(move.Properties, member{f.key, property})
	}
	g.define("table.json", "Play", move.pick("Takes a legal action.", "deal", "at", "seat", "action"))
	g.define("table.json", "Undo", move.pick("Takes back the last choice.", "deal", "at"))
	g.define("table.json", "Rematch", move.pick("Deals again.", "deal"))
	g.define("table.json", "Deal", object("A finished match.", member{"info", g.named("web.info")}, member{"history", listOf(g.named("web.moment"))}))

	message := func(event, description string, data *schema) *schema {
		return object("", member{"event", &schema{Description: description, Const: event}}, member{"data", data})
	}
	g.define("table.json", "Message", &schema{Description: "News of a table. Ignore an event that you do not know.", OneOf: []*schema{
		message("start", "A connection or a rematch has begun. Forget the frames that you had.", g.named("web.start")),
		message("frame", "The next entry. None is skipped.", g.named("web.frame")),
		message("table", "Someone came or went, or a hold or a fault began or ended. Only a WebSocket sends it.", g.named("web.info")),
		message("ping", "The connection is alive. The data is the index of the latest frame.", &schema{Type: "integer"}),
		message("gone", "The table was deleted or has expired. The stream ends: do not connect again.", object("")),
	}})
}

// addFrame defines a game's frame and info, which say what the general ones leave open.
func (g *generator) addFrame(game catalog.Game, documents *schema) {
	var scene, board *schema
	switch game.Name() {
	case "heist":
		scene, board = g.named("web.heistDetail"), &schema{Type: "null"}
	case "timebreaker":
		scene, board = g.named("web.timeBreakerDetail"), listOf(g.named("web.gate"))
		board.Description = "By tile. Tile 0 is the TRA."
	case "breakthesafe":
		scene, board = g.named("web.safeDetail"), g.named("web.floorPlan")
	}
	prefix := homes[game.Name()].prefix
	g.define("table.json", prefix+"Frame", narrowed(g.named("web.frame"), "A frame of "+game.Title()+".",
		member{"view", documents.field("view")}, member{"events", listOf(documents.field("event"))}, member{"scene", scene}))
	g.define("table.json", prefix+"Info", narrowed(g.named("web.info"), "The info of a table of "+game.Title()+".",
		member{"game", &schema{Const: game.Name()}}, member{"board", board}))
}
