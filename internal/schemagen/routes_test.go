package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/web"
)

type operation struct {
	OperationID string
	Parameters  []struct {
		Name, In string
		Required bool
	}
	Responses map[string]any
}

// client calls a real server by what openapi.json says, and checks both sides against it.
type client struct {
	*testing.T
	ctx   context.Context
	url   string
	paths map[string]map[string]operation
	met   map[string]bool // the operations that have succeeded, and the events that have come
}

// values are the parameters of a request, or its body.
type values = map[string]any

// prepare returns an operation, its URL, and its address in openapi.json.
func (c client) prepare(id string, given values) (op operation, method, target, address string) {
	for path, methods := range c.paths {
		for method, op := range methods {
			if op.OperationID != id {
				continue
			}
			target, query := strings.Replace(path, "{token}", fmt.Sprint(given["token"]), 1), url.Values{}
			for _, p := range op.Parameters {
				value, isGiven := given[p.Name]
				if p.In == "path" {
					target = strings.Replace(target, "{"+p.Name+"}", fmt.Sprint(value), 1)
				} else if isGiven || p.Required {
					query.Set(p.Name, fmt.Sprint(value))
				}
			}
			address := "openapi.json#/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + method
			return op, strings.ToUpper(method), c.url + target + "?" + query.Encode(), address
		}
	}
	c.Fatalf("there is no operation %s", id)
	return
}

func (c client) send(status int, mediaType, method, target string, body []byte) io.Reader {
	c.Helper()
	response, err := http.DefaultClient.Do(must(http.NewRequestWithContext(c.ctx, method, target, bytes.NewReader(body))))
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { _ = response.Body.Close() })
	if got := response.Header.Get("Content-Type"); response.StatusCode != status || got != mediaType {
		c.Fatalf("%s %s: status %d in %s, want %d: %s", target, body, response.StatusCode, got, status, must(io.ReadAll(response.Body)))
	}
	return response.Body
}

const jsonSchema = "/content/application~1json/schema"

func (c client) call(status int, id string, given values, body any) json.RawMessage {
	c.Helper()
	op, method, target, address := c.prepare(id, given)
	var sent []byte
	if body != nil {
		sent = must(json.Marshal(body))
		check(c.T, address+"/requestBody"+jsonSchema, sent)
	}
	answer := must(io.ReadAll(c.send(status, "application/json", method, target, sent)))
	if address += "/responses/" + strconv.Itoa(status); op.Responses[strconv.Itoa(status)] == nil {
		address = "openapi.json#/components/responses/refusal"
	}
	check(c.T, address+jsonSchema, answer)
	c.met[id] = c.met[id] || status == http.StatusOK
	return answer
}

type message struct {
	Event string          `json:"event"`
	Data  json.RawMessage `json:"data"`
}

// watch opens a "stream" or a "socket", and returns the way to its next message.
func (c client) watch(id, token string) func() message {
	_, _, target, address := c.prepare(id, values{"token": token})
	var receive func() []byte
	if id == "socket" {
		address += "/responses/101" + jsonSchema
		conn, _, err := websocket.Dial(c.ctx, target, nil) //nolint:bodyclose // Dial closes it
		must(conn, err).SetReadLimit(-1)
		c.Cleanup(func() { _ = conn.CloseNow() })
		receive = func() []byte {
			_, text, err := conn.Read(c.ctx)
			return must(text, err)
		}
	} else {
		address += "/responses/200/content/text~1event-stream/schema"
		lines := bufio.NewReader(c.send(http.StatusOK, "text/event-stream", http.MethodGet, target, nil))
		line := func(label string) string {
			return strings.TrimSpace(strings.TrimPrefix(must(lines.ReadString('\n')), label))
		}
		receive = func() []byte {
			event, data, _ := line("event:"), line("data:"), line("")
			return must(json.Marshal(message{event, json.RawMessage(data)}))
		}
	}
	return func() message {
		text := receive()
		check(c.T, address, text)
		m := asJSON[message](json.RawMessage(text))
		c.met[id], c.met["event "+m.Event] = true, true
		return m
	}
}

func (c client) open(setup values, sits ...string) host.Tokens {
	var players []values
	for _, who := range sits {
		players = append(players, values{"sits": who})
	}
	setup["players"] = players
	return asJSON[host.Tokens](c.call(200, "openTable", nil, setup))
}

type seenFrame struct {
	Index, ToMove int
	Legal         []string
	Forced        bool
	View          struct{ Phase string }
}

// playToTheEnd does just what the descriptions say, and so is never refused. It
// also answers each forced frame too late, which they say gets 409.
func (c client) playToTheEnd(game, token string, next func() message) {
	link, frames := values{"token": token}, "table.json#/$defs/"+homes[game].prefix+"Frame"
	var before seenFrame
	for before.ToMove >= 0 {
		m := next()
		if m.Event != "frame" {
			continue
		}
		check(c.T, frames, []byte(m.Data))
		if before.Forced {
			c.call(409, "play", link, values{"deal": 1, "at": before.Index, "seat": before.ToMove, "action": before.Legal[0]})
			c.met["a forced frame"] = true
		}
		f := asJSON[seenFrame](m.Data)
		if len(f.Legal) > 0 && !f.Forced && f.View.Phase != "window" {
			action := asJSON[struct{ Action string }](c.call(200, "getHint", link, nil)).Action
			c.call(200, "play", link, values{"deal": 1, "at": f.Index, "seat": f.ToMove, "action": action})
		}
		before = f
	}
}

// wholeMatch plays a game, and then uses every route that is for a finished one.
func (c client) wholeMatch(game, transport string, config values) {
	tokens := c.open(values{"game": game, "config": config}, "link", "bot")
	link := values{"token": tokens.Away[0], "deal": 1, "seat": 1, "index": 1}
	check(c.T, "table.json#/$defs/"+homes[game].prefix+"Info", c.call(200, "getInfo", link, nil))
	c.call(403, "getFrame", link, nil)
	c.call(403, "getRecord", link, nil)
	c.call(403, "getReview", link, nil)
	c.playToTheEnd(game, tokens.Away[0], c.watch(transport, tokens.Away[0]))
	for _, id := range []string{"getFrame", "getHistory", "getDeal"} {
		c.call(200, id, link, nil)
	}
	for review := (catalog.Review{}); !review.Done && len(review.Decisions) == 0; {
		review = asJSON[catalog.Review](c.call(200, "getReview", link, nil))
	}
	record := c.call(200, "getRecord", link, nil)
	check(c.T, of(game, "Record"), record)
	loaded := asJSON[host.Tokens](c.call(200, "loadFile", nil, record))
	c.call(200, "getInfo", values{"token": loaded.Watch}, nil)
	c.call(200, "rematch", link, values{"deal": 1})
	c.call(200, "deleteTable", values{"token": tokens.Owner}, values{})
	check(c.T, game+".json", c.call(200, "readConfig", values{"game": game, "players": 2}, config))
}

// ownersTable uses the other routes, and waits for the other events.
func (c client) ownersTable() {
	setup := values{"game": "heist", "config": values{"maxTurns": 2}, "turnTimerMs": 600_000, "speed": "slow"}
	alone := values{"token": c.open(setup, "here", "bot").Here}
	play := func(seat int, action string) values {
		return values{"deal": 1, "at": 0, "seat": seat, "action": action}
	}
	c.call(403, "play", alone, play(1, "choose 0"))
	c.call(422, "play", alone, play(0, "end"))
	c.call(422, "getWorth", values{"token": alone["token"], "deal": 1, "at": 0, "action": "end"}, nil)
	c.call(200, "getWorth", values{"token": alone["token"], "deal": 1, "at": 0, "action": "choose 0"}, nil)
	c.call(200, "play", alone, play(0, "choose 0"))
	c.call(200, "undo", alone, values{"deal": 1, "at": 1})
	c.call(200, "hold", alone, values{"hold": false})

	tokens := c.open(values{"game": "breakthesafe", "config": values{"realTime": true}, "turnTimerMs": 600_000}, "here", "link")
	owner, next := values{"token": tokens.Owner}, c.watch("socket", tokens.Owner)
	await := func(event string) {
		for m := next(); m.Event != event; {
			m = next()
		}
	}
	await("frame")
	c.call(200, "getInvites", owner, nil)
	c.call(200, "handOver", owner, values{"seat": 1, "bot": "new"})
	await("table")
	await("ping")
	c.call(200, "deleteTable", owner, values{})
	await("gone")
	c.call(404, "getInfo", owner, nil)
}

func TestTheRoutesMeetTheOpenAPIFile(t *testing.T) {
	h := must(host.New(host.Options{Pace: time.Millisecond, Wait: time.Millisecond, Logger: slog.New(slog.DiscardHandler)}))
	server := httptest.NewServer(must(web.New(h, web.Options{})))
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	defer h.Close()
	file := asJSON[struct {
		Paths map[string]map[string]operation
	}](json.RawMessage(read(root + "/schemas/openapi.json")))
	c := client{t, ctx, server.URL, file.Paths, map[string]bool{}}

	type listing struct {
		Name                   string
		MinPlayers, MaxPlayers int
	}
	for _, game := range asJSON[[]listing](c.call(200, "listGames", nil, nil)) {
		players := compiled(of(game.Name, "Config")).Properties["players"]
		if got, want := fmt.Sprint(game.MinPlayers, game.MaxPlayers), players.Minimum.RatString()+" "+players.Maximum.RatString(); got != want {
			t.Errorf("the lobby seats %s in %s, and the schema %s", got, game.Name, want)
		}
	}
	c.wholeMatch("heist", "stream", values{"rowLength": 2, "maxTurns": 40})
	c.wholeMatch("timebreaker", "socket", values{"maxTurns": 40})
	c.wholeMatch("breakthesafe", "stream", values{"minutes": 5})
	c.ownersTable()

	wanted := []string{"a forced frame"}
	for _, m := range compiled("table.json#/$defs/Message").OneOf {
		wanted = append(wanted, fmt.Sprint("event ", *m.Properties["event"].Const))
	}
	for _, methods := range file.Paths {
		for _, op := range methods {
			wanted = append(wanted, op.OperationID)
		}
	}
	for _, name := range wanted {
		if !c.met[name] {
			t.Errorf("%s was never checked", name)
		}
	}
}
