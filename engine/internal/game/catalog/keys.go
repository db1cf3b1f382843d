package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// declareKeys adds what scripts declared with define.key to the schema.
func (c *collector) declareKeys() {
	for _, d := range slices.Concat(c.yieldedKeys, c.b.All(Keys)) {
		before := len(c.b.problems)
		c.b.resolve(d, nil)
		if len(c.b.problems) > before {
			continue
		}
		shape, err := parseShape(d.Spec.Get("type"))
		if err != nil {
			c.b.problem(d.Place, "type", "key %q: %v", d.ID, err)
			continue
		}
		shape.Signature = data.Field[string](d.Spec, "signature")
		if keyedBy := data.Field[string](d.Spec, "keyed_by"); keyedBy != "" {
			shape = mapOf(Registry(keyedBy), shape)
		}
		for _, registry := range data.Values[string](data.Field[*data.Table](d.Spec, "of")) {
			keys := c.b.Schema[Registry(registry)]
			if keys == nil {
				continue // reported as a wrong choice already
			}
			isShared := keys.Member(d.ID) != nil && slices.ContainsFunc(c.yieldedKeys, func(y *Definition) bool { return y.ID == d.ID })
			keys.Members = slices.DeleteFunc(keys.Members, func(m Member) bool { return m.Yields && m.Name == d.ID })
			if keys.Member(d.ID) != nil || slices.Contains(Reserved, d.ID) {
				c.b.problem(d.Place, "", "key %q is the engine's own; choose another name", d.ID)
			}
			member := optional(d.ID, shape, data.Field[string](d.Spec, "description"))
			if isShared {
				member.Shape = anything // the game's types and the mod's each keep their own kind of value
			}
			member.Essential = !data.Field[bool](d.Spec, "switchable")
			member.Yields = data.Field[bool](d.Spec, "yields")
			keys.Members = append(keys.Members, member)
		}
	}
}

var declarableForms = []Form{Any, Boolean, Number, Integer, Text, Function, Color, Dice}

// parseShape reads the type of a declared key.
func parseShape(notation any) (*Shape, error) {
	switch notation := notation.(type) {
	case *data.Table:
		shape := record()
		for name, inner := range notation.Named() {
			member, err := parseShape(inner)
			if err != nil {
				return nil, err
			}
			shape.Members = append(shape.Members, optional(name, member, ""))
		}
		return shape, nil
	case string:
		if element, isList := strings.CutSuffix(notation, "[]"); isList && !strings.HasSuffix(element, "[]") {
			inner, err := parseShape(element)
			return listOf(inner), err
		}
		return namedShape(notation)
	}
	return nil, fmt.Errorf("type must be a string or a table, not %s", data.Describe(notation))
}

func namedShape(name string) (*Shape, error) {
	var known []string
	for _, form := range declarableForms {
		if name == string(form) {
			return &Shape{Form: form}, nil
		}
		known = append(known, string(form))
	}
	for _, entry := range append([]RegistryDoc{{Registry: Types}}, Registries...) {
		if name == string(entry.Registry) {
			return idOf(entry.Registry), nil
		}
		known = append(known, string(entry.Registry))
	}
	return nil, suggest.Unknown("type", name, known)
}
