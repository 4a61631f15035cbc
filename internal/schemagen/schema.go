package main

import (
	"encoding/json"
	"fmt"
	"log"
	"slices"
)

// schema is as much of JSON Schema 2020-12 as we write, in the order in which it reads best.
type schema struct {
	Dialect     string `json:"$schema,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Ref         string `json:"$ref,omitempty"`

	Type    any    `json:"type,omitempty"` // a name, or a list of them
	Const   any    `json:"const,omitempty"`
	Enum    []any  `json:"enum,omitempty"`
	Pattern string `json:"pattern,omitempty"`
	Minimum *int   `json:"minimum,omitempty"`
	Maximum *int   `json:"maximum,omitempty"`

	Items       *schema `json:"items,omitempty"`
	MinItems    int     `json:"minItems,omitempty"`
	MaxItems    int     `json:"maxItems,omitempty"`
	UniqueItems bool    `json:"uniqueItems,omitempty"`

	Properties           members  `json:"properties,omitempty"`
	Required             []string `json:"required,omitempty"`
	PropertyNames        *schema  `json:"propertyNames,omitempty"`
	AdditionalProperties any      `json:"additionalProperties,omitempty"` // false, or a schema

	AllOf   []*schema `json:"allOf,omitempty"`
	OneOf   []*schema `json:"oneOf,omitempty"`
	Default any       `json:"default,omitempty"`
	Defs    members   `json:"$defs,omitempty"`
}

// members is a JSON object that keeps its order.
type members []member

type member struct {
	name  string
	value any
}

func (m members) MarshalJSON() ([]byte, error) {
	out := []byte("{")
	for i, each := range m {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%q:%s", each.name, must(json.Marshal(each.value)))
	}
	return append(out, '}'), nil
}

func (m members) index(name string) int {
	return slices.IndexFunc(m, func(each member) bool { return each.name == name })
}

// field returns a property, which must be there.
func (s *schema) field(name string) *schema {
	i := s.Properties.index(name)
	if i < 0 {
		log.Fatalf("no field %q in the type described as %q", name, s.Description)
	}
	return s.Properties[i].value.(*schema)
}

// object has just these fields, and needs them all.
func object(description string, fields ...member) *schema {
	s := &schema{Description: description, Type: "object", Properties: fields, AdditionalProperties: false}
	for _, f := range fields {
		s.Required = append(s.Required, f.name)
	}
	return s
}

// pick is an object of some of another's fields.
func (s *schema) pick(description string, names ...string) *schema {
	var fields members
	for _, name := range names {
		fields = append(fields, member{name, s.field(name)})
	}
	return object(description, fields...)
}

// narrowed is an object whose named fields must also meet a closer schema.
func narrowed(base *schema, description string, fields ...member) *schema {
	closer := object("", fields...)
	closer.AdditionalProperties = nil
	return &schema{Description: description, AllOf: []*schema{closer, base}}
}

func listOf(item *schema) *schema { return &schema{Type: "array", Items: item} }

func (s *schema) within(least, most int) { s.Minimum, s.Maximum = &least, &most }

func (s *schema) holding(fewest, most int) { s.MinItems, s.MaxItems = fewest, most }

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
