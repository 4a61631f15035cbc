package main

import (
	"strings"

	"github.com/heistgames/heistgames/internal/protocol"
)

// addProtocol defines the lines that an outside bot reads and writes.
func (g *generator) addProtocol() {
	reads := &schema{Description: "A line that a bot reads. It should ignore a kind or a field that it does not know."}
	for _, name := range []string{"Start", "Entry", "Act", "End"} {
		kind := g.edit("protocol." + name).field("kind")
		*kind = schema{Const: strings.ToLower(name)}
		reads.OneOf = append(reads.OneOf, g.named("protocol."+name))
	}
	g.define("protocol.json", "BotInput", reads)

	g.edit("protocol.Hello").field("format").Const = protocol.Format
	answer := g.edit("protocol.Answer")
	needing := func(name string) *schema {
		return &schema{Type: "object", Properties: members{{name, &schema{Type: answer.field(name).Type}}}, Required: []string{name}}
	}
	fields := *answer
	fields.Description = ""
	*answer = schema{Description: answer.Description, AllOf: []*schema{&fields, {OneOf: []*schema{needing("action"), needing("id")}}}}
	writes := []*schema{g.named("protocol.Hello"), g.named("protocol.Answer")}
	g.define("protocol.json", "BotOutput", &schema{Description: "A line that a bot writes.", OneOf: writes})
}
