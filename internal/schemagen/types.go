package main

import (
	"cmp"
	"encoding"
	"fmt"
	"go/constant"
	"go/types"
	"log"
	"reflect"
	"strings"
	"unicode"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

// homes gives the file of each package's types, and how their names start.
var homes = map[string]struct{ file, prefix string }{
	"heistgames": {"common.json", ""}, "catalog": {"common.json", ""}, "bot": {"common.json", ""},
	"heist":        {"heist.json", "Heist"},
	"timebreaker":  {"timebreaker.json", "TimeBreaker"},
	"breakthesafe": {"breakthesafe.json", "BreakTheSafe"},
	"host":         {"table.json", ""}, "web": {"table.json", ""},
	"protocol": {"protocol.json", "Bot"},
}

// renamed has the types whose names in Go would clash or say too little.
var renamed = map[string]string{
	"heistgames.record": "MatchRecord", "heistgames.Entry": "BareEntry",
	"web.heistDetail": "HeistScene", "web.timeBreakerDetail": "TimeBreakerScene", "web.safeDetail": "BreakTheSafeScene",
	"web.safeChoice": "BreakTheSafeChoice", "web.floorPlan": "BreakTheSafeBoard", "web.cell": "BreakTheSafeCell",
	"web.gate": "TimeBreakerTile", "web.pendingPlay": "TimeBreakerPending",
}

// words has the text of each value of the types that marshal as one of some words.
var words = map[string][]string{
	"heist.Card": wordsOf[heist.Card](), "heist.Phase": wordsOf[heist.Phase](),
	"timebreaker.Card": wordsOf[timebreaker.Card](), "timebreaker.Phase": wordsOf[timebreaker.Phase](),
	"timebreaker.Cause":  wordsOf[timebreaker.Cause](),
	"breakthesafe.Phase": wordsOf[breakthesafe.Phase](), "breakthesafe.Face": wordsOf[breakthesafe.Face](),
	"breakthesafe.Patrol": wordsOf[breakthesafe.Patrol](), "breakthesafe.Tool": wordsOf[breakthesafe.Tool](),
	"breakthesafe.Trap": wordsOf[breakthesafe.Trap](), "breakthesafe.Secret": wordsOf[breakthesafe.Secret](),
	"breakthesafe.Cause": wordsOf[breakthesafe.Cause](), "breakthesafe.Rank": wordsOf[breakthesafe.Rank](),
	"breakthesafe.RoomKind": wordsOf[breakthesafe.RoomKind](),
}

func wordsOf[T interface {
	~uint8
	encoding.TextMarshaler
}]() []string {
	byValue := make([]string, 256)
	for value := range byValue {
		text, _ := T(value).MarshalText() // empty if there is no such value
		byValue[value] = string(text)
	}
	return byValue
}

// generator collects definitions. Each has one name, in every file and in TypeScript.
type generator struct {
	source
	defs  members
	files map[string]string // by definition
}

// define adds a definition, and returns a reference to it.
func (g *generator) define(file, name string, s *schema) *schema {
	if g.files[name] != "" {
		log.Fatalf("two definitions are named %s", name)
	}
	g.files[name] = file
	g.defs = append(g.defs, member{name, s})
	return g.ref(name)
}

func (g *generator) ref(name string) *schema { return &schema{Ref: g.files[name] + "#/$defs/" + name} }

// target returns the definition behind a reference.
func (g *generator) target(ref *schema) *schema {
	return g.defs[g.defs.index(ref.Ref[strings.LastIndex(ref.Ref, "/")+1:])].value.(*schema)
}

// named returns the schema of a type such as "heist.View". It is a reference, unless the type is a mere string.
func (g *generator) named(name string) *schema { return g.of(g.lookup(name)) }

// edit returns the definition of a type, for what Go's types cannot say.
func (g *generator) edit(name string) *schema { return g.target(g.named(name)) }

func (g *generator) of(t types.Type) *schema {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return g.ofNamed(t.Origin())
	case *types.Pointer:
		return g.of(t.Elem())
	case *types.Slice:
		return listOf(g.of(t.Elem()))
	case *types.Map:
		s := &schema{Type: "object", AdditionalProperties: g.of(t.Elem())}
		if key := g.of(t.Key()); key.Ref != "" {
			s.PropertyNames = key
		}
		return s
	case *types.Interface:
		return &schema{}
	case *types.TypeParam:
		if t.Obj().Name() == "A" { // an action, whose JSON is its notation
			return &schema{Type: "string"}
		}
		return &schema{}
	case *types.Basic:
		for kind, name := range map[types.BasicInfo]string{
			types.IsBoolean: "boolean", types.IsInteger: "integer", types.IsFloat: "number", types.IsString: "string",
		} {
			if t.Info()&kind != 0 {
				return &schema{Type: name}
			}
		}
	}
	log.Fatalf("%v has no schema", t)
	return nil
}

func (g *generator) ofNamed(t *types.Named) *schema {
	switch nameOf(t) {
	case "json.RawMessage", "jsontext.Value":
		return &schema{}
	case "heist.Action", "timebreaker.Action", "breakthesafe.Action", "catalog.Game", "heistgames.Reason":
		return &schema{Type: "string"}
	case "time.Time":
		return &schema{Type: "string"}
	case "heistgames.Seats":
		return &schema{Type: "array", Items: &schema{Type: "integer"}, UniqueItems: true}
	case "breakthesafe.Path":
		return listOf(g.named("breakthesafe.Place"))
	}
	home := homes[t.Obj().Pkg().Name()]
	name := home.prefix + strings.Replace(withFirst(unicode.ToUpper, t.Obj().Name()), "Snapshot", "Save", 1)
	name = cmp.Or(renamed[nameOf(t)], name)
	if g.files[name] == "" {
		s := &schema{}
		g.define(home.file, name, s) // before the types that it holds
		*s = *g.definitionOf(t)
	}
	return g.ref(name)
}

func (g *generator) definitionOf(t *types.Named) *schema {
	if nameOf(t) == "breakthesafe.Place" {
		return &schema{Description: g.describe(t.Obj(), nil), Type: "string", Pattern: "^([a-z]|[a-z]{1,2}[1-9][0-9]?)$"}
	}
	marshals := func(method string) bool {
		return types.NewMethodSet(types.NewPointer(t)).Lookup(nil, method) != nil
	}
	if marshals("MarshalJSON") || marshals("MarshalText") && words[nameOf(t)] == nil {
		log.Fatalf("%s writes its own JSON, so tell the generator what that is", nameOf(t))
	}
	if _, isStruct := t.Underlying().(*types.Struct); !isStruct {
		return g.enumOf(t)
	}
	fields := fieldsOf(t)
	s := object(g.describe(t.Obj(), fields))
	for _, f := range fields {
		property := g.of(f.Type())
		property.Description = g.describe(f, fields)
		s.Properties = append(s.Properties, member{f.key, property})
		if !f.optional {
			s.Required = append(s.Required, f.key)
		}
	}
	return s
}

// enumOf lists a type's words, or else its constants, and says what each constant means.
func (g *generator) enumOf(t *types.Named) *schema {
	s := &schema{Description: g.describe(t.Obj(), nil)}
	spelled := words[nameOf(t)]
	for _, word := range spelled {
		if word != "" {
			s.Enum = append(s.Enum, word)
		}
	}
	for _, c := range constants(t) {
		value := constant.Val(c.Val())
		if spelled == nil {
			s.Enum = append(s.Enum, value)
		} else {
			value = spelled[value.(int64)]
		}
		if meaning := g.describe(c, nil); meaning != "" {
			s.Description += fmt.Sprintf("\n- `%v`: %s", value, meaning)
		}
	}
	if s.Enum == nil {
		log.Fatalf("%s has no constants", nameOf(t))
	}
	return s
}

// field is a field of a struct as encoding/json sees it.
type field struct {
	*types.Var
	key      string
	optional bool
}

func fieldsOf(t types.Type) (fields []field) {
	s := t.Underlying().(*types.Struct)
	for i := range s.NumFields() {
		f := s.Field(i)
		key, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		if f.Embedded() {
			fields = append(fields, fieldsOf(f.Type())...)
		} else if f.Exported() && key != "-" {
			fields = append(fields, field{f, cmp.Or(key, f.Name()), strings.Contains(options, "omit")})
		}
	}
	return fields
}
