package main

import (
	"go/ast"
	"log"
	"regexp"
	"slices"
	"strings"
)

// route is one operation. A word in braces in its path is a parameter.
type route struct {
	id, address  string
	summary      string
	query        []string
	takes, gives *schema
	refusals     members // the statuses that a client should expect, with what to do
}

const link = " /api/links/{token}"

func (g *generator) routes() []route {
	done := object("")
	return []route{
		{id: "listGames", address: "GET /api/games", summary: "Lists the games.", gives: listOf(g.named("web.listing"))},
		{
			id: "readConfig", address: "POST /api/configs/{game}", query: []string{"players"},
			summary: "Checks a config file as its owner typed it, and gives it as plain JSON.",
			takes:   &schema{Description: "The file, of at most 1 MiB."}, gives: &schema{Description: "The game's config.", Type: "object"},
		},
		{id: "openTable", address: "POST /api/tables", summary: "Opens a table.", takes: g.named("web.setup"), gives: g.named("host.Tokens")},
		{
			id: "loadFile", address: "POST /api/replays", summary: "Loads a file, to step through or to play on from. Its token is `watch`.",
			takes: &schema{Description: "A record or a save, of at most 1 MiB."}, gives: g.named("host.Tokens"),
		},
		{id: "getInfo", address: "GET" + link, summary: "Describes the table.", gives: g.named("web.info")},
		{
			id: "stream", address: "GET" + link + "/stream", gives: g.ref("Message"),
			summary: "Watches by server-sent events. Each is a message, as an `event:` line and a `data:` line of JSON. A ping comes every 15 s.",
		},
		{
			id: "socket", address: "GET" + link + "/socket", gives: g.ref("Message"),
			summary: "Watches by WebSocket. Each text is a message in JSON, and the client sends none. A ping comes within 2 s.",
		},
		{
			id: "getFrame", address: "GET" + link + "/entries/{index}", query: []string{"deal", "seat"}, gives: g.named("web.frame"),
			summary:  "Gives one frame for a seat. A link with several seats gets its legal actions here.",
			refusals: members{{"403", "The seat is another link's, and the match is not over."}},
		},
		{id: "getHistory", address: "GET" + link + "/history", summary: "Gives the events so far, as a spectator saw them.", gives: listOf(g.named("web.moment"))},
		{id: "getDeal", address: "GET" + link + "/deals/{deal}", summary: "Gives a finished match, to step through.", gives: g.ref("Deal")},
		{id: "getRecord", address: "GET" + link + "/record", query: []string{"deal"}, summary: "Gives the record of a finished match.", gives: g.named("heistgames.record")},
		{id: "getHint", address: "GET" + link + "/hint", summary: "Asks a bot for the link's move.", gives: g.named("web.hint")},
		{
			id: "getWorth", address: "GET" + link + "/worth", query: []string{"deal", "at", "action"}, gives: g.named("bot.Worth"),
			summary: "Gives the chance of winning after an action, by what its seat knew.",
			refusals: members{
				{"409", "The link does not play the seat that was to move, or the chance takes too long to work out."},
				{"422", "The action is not legal."},
			},
		},
		{
			id: "getReview", address: "GET" + link + "/review", query: []string{"deal", "skip"}, gives: g.named("catalog.Review"),
			summary:  "Gives the review of a finished match as far as it has got. Ask again until it is `done`: the work pauses when nobody asks.",
			refusals: members{{"403", "The match is not over."}},
		},
		{id: "getInvites", address: "GET" + link + "/invites", summary: "Gives the owner the tokens again.", gives: g.named("host.Tokens")},
		{
			id: "play", address: "POST" + link + "/play", takes: g.ref("Play"), gives: done,
			summary: "Plays an action. What it did comes in the next frame. A repeated request plays once.",
			refusals: members{
				{"403", "The link does not play that seat."},
				{"409", "Nothing was played: wait for the next frame. Either the table has moved on, as it does after a forced frame, " +
					"or the seat is not to move, a bot plays it, the table waits for people, the match is over or halted, " +
					"or this is a pass that the table will make itself."},
				{"422", "The action is not legal."},
			},
		},
		{id: "undo", address: "POST" + link + "/undo", summary: "Takes back the last choice of a table's only person, and all that followed.", takes: g.ref("Undo"), gives: done},
		{id: "rematch", address: "POST" + link + "/rematch", summary: "Follows a finished or halted match with another, for the same links.", takes: g.ref("Rematch"), gives: done},
		{id: "hold", address: "POST" + link + "/hold", summary: "Pauses the table for a watching link that `canHold`. A play ends the pause.", takes: g.named("web.pause"), gives: done},
		{id: "handOver", address: "POST" + link + "/seat", summary: "Lets the owner hand an absent person's seat to a bot.", takes: g.named("web.handover"), gives: done},
		{id: "deleteTable", address: "POST" + link + "/delete", summary: "Lets the owner delete the table and its matches for good.", takes: done, gives: done},
	}
}

var parameters = map[string]struct {
	kind, description string
	optional          bool
}{
	"token":   {"string", "One of the table's tokens. It is the only key to its seats.", false},
	"game":    {"string", "A game's name or title.", false},
	"players": {"integer", "The number of seats, if the file gives none. With it, the answer keeps the options that the file sets to false or 0.", true},
	"deal":    {"integer", "The present deal, or the one before.", false},
	"seat":    {"integer", "A seat, or -1 for a spectator.", false},
	"index":   {"integer", "The index of an entry.", false},
	"at":      {"integer", "The index of the entry that the action answers.", false},
	"action":  {"string", "One of that entry's legal actions.", false},
	"skip":    {"integer", "How many of the first decisions to leave out.", true},
}

const (
	overview = "To play, open a table and watch a token's stream or socket. A `start` gives the info, with the deal and the link's seats. " +
		"Answer the latest `frame` with a play if it has `legal` actions, unless it is `forced` or `halted`. " +
		"In Time Breaker's phase `window`, send nothing to pass. " +
		"A link with one seat gets that seat's frames, and any other gets a spectator's. While nobody watches, the bots and the clock wait.\n\n" +
		"A request with an unknown or repeated field is refused, and so is one from another origin. A client should ignore fields that it does not know. " +
		"In table.json, definitions such as HeistFrame and HeistInfo give each bundled game's view, events, scene and board."
	refusals = "The request is refused: 400 it is malformed, 403 the link may not, 404 there is no such table or entry, 409 not now, " +
		"413 it is too large, 429 the link has too many watchers, 503 the server is full or cannot store it."
)

func (g *generator) openAPI() members {
	var paths members
	var addresses []string
	for _, r := range g.routes() {
		method, path, _ := strings.Cut(r.address, " ")
		paths = append(paths, member{path, members{{strings.ToLower(method), g.operation(r)}}})
		addresses = append(addresses, r.address)
	}
	slices.Sort(addresses)
	if served := g.servedRoutes(); !slices.Equal(addresses, served) {
		log.Fatalf("the server has the routes\n%q\nand openapi.go describes\n%q", served, addresses)
	}
	return members{
		{"openapi", "3.1.0"},
		{"info", members{{"title", "The heistgames table"}, {"version", "1"}, {"description", overview}}},
		{"paths", paths},
		{"components", members{
			{"parameters", members{{"token", parameter("token", "path")}}},
			{"responses", members{{"refusal", body(refusals, "application/json", g.named("web.problem"))}}},
		}},
	}
}

func parameter(name, in string) members {
	p := parameters[name]
	return members{{"name", name}, {"in", in}, {"required", !p.optional}, {"description", p.description}, {"schema", schema{Type: p.kind}}}
}

var inBraces = regexp.MustCompile(`\{(\w+)\}`)

func (g *generator) operation(r route) members {
	given := []members{}
	for _, found := range inBraces.FindAllStringSubmatch(r.address, -1) {
		if found[1] == "token" {
			given = append(given, members{{"$ref", "#/components/parameters/token"}})
		} else {
			given = append(given, parameter(found[1], "path"))
		}
	}
	for _, name := range r.query {
		given = append(given, parameter(name, "query"))
	}
	responses := members{{"200", body("Done.", "application/json", r.gives)}}
	switch r.id {
	case "stream":
		responses = members{{"200", body("The schema is that of each event.", "text/event-stream", r.gives)}}
	case "socket":
		responses = members{{"101", body("The schema is that of each text.", "application/json", r.gives)}}
	}
	for _, refusal := range r.refusals {
		responses = append(responses, member{refusal.name, body(refusal.value.(string), "application/json", g.named("web.problem"))})
	}
	responses = append(responses, member{"default", members{{"$ref", "#/components/responses/refusal"}}})
	operation := members{{"operationId", r.id}, {"description", r.summary}, {"parameters", given}}
	if r.takes != nil {
		operation = append(operation, member{"requestBody", members{{"required", true}, content("application/json", r.takes)}})
	}
	return append(operation, member{"responses", responses})
}

func content(mediaType string, s *schema) member {
	return member{"content", members{{mediaType, members{{"schema", s}}}}}
}

func body(description, mediaType string, s *schema) members {
	return members{{"description", description}, content(mediaType, s)}
}

var routeLiteral = regexp.MustCompile(`^"([A-Z]+ /api/.*)"$`)

// servedRoutes returns the routes that the server's code names, sorted.
func (g *generator) servedRoutes() (served []string) {
	for _, file := range g.packages["web"].Syntax {
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && routeLiteral.MatchString(literal.Value) {
				served = append(served, strings.Trim(literal.Value, `"`))
			}
		}
	}
	slices.Sort(served)
	return served
}
