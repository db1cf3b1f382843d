// Package apidoc writes the editor stubs and the reference page from the declarations of the Lua API.
package apidoc

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// luaType writes a shape in LuaCATS.
func luaType(shape *catalog.Shape) string {
	switch shape.Form {
	case catalog.Any, catalog.Plain:
		return "any"
	case catalog.Boolean, catalog.Number, catalog.Integer:
		return string(shape.Form)
	case catalog.Function:
		if shape.Signature == "" {
			return "function"
		}
		return "(" + shape.Signature + ")"
	case catalog.Choice:
		return "(" + union(shape.Choices) + ")"
	case catalog.List:
		if element := luaType(shape.Element); shape.Shorthand != "" {
			return element + "|" + element + "[]"
		}
		return luaType(shape.Element) + "[]"
	case catalog.Map:
		return "table<string, " + luaType(shape.Element) + ">"
	case catalog.Record:
		return recordType(shape)
	}
	return "string"
}

func recordType(shape *catalog.Shape) string {
	parts := make([]string, len(shape.Members))
	for i, member := range shape.Members {
		parts[i] = member.Name + "?: " + luaType(member.Shape)
	}
	record := "{ " + strings.Join(parts, ", ") + " }"
	if shape.Shorthand != "" {
		return luaType(shape.Member(shape.Shorthand).Shape) + "|" + record
	}
	return record
}

func union(choices []string) string {
	quoted := make([]string, len(choices))
	for i, choice := range choices {
		quoted[i] = fmt.Sprintf("%q", choice)
	}
	return strings.Join(quoted, "|")
}

// aliases returns the known values of each kind of string in the signatures.
func aliases(c *catalog.Catalog) map[string][]string {
	all := map[string][]string{"Slot": c.Slots, "Dice": nil}
	for _, direction := range grid.Directions() {
		all["Direction"] = append(all["Direction"], direction.String())
	}
	for name, registry := range bind.IDTypes {
		all[name] = c.IDs(registry)
	}
	return all
}

// returnedShapes are the tables that callbacks give to the engine.
func returnedShapes() []*bind.Shape {
	return []*bind.Shape{
		{Name: "Appearance", Doc: "What an `appearance` callback changes.", Fields: properties(catalog.AppearanceShape)},
		{Name: "ListenerSpec", Doc: "What `patch.listener` changes.", Fields: properties(catalog.ListenerShape)},
		{Name: "OverlayMark", Doc: "What an `overlay` draws on a cell.", Fields: properties(catalog.MarksShape.Element)},
		{Name: "Option", Doc: "An answer to a question, for when a plain string or entity is not enough.", Fields: properties(catalog.OptionShape)},
		{Name: "Row", Doc: "One row of a panel.", Fields: properties(catalog.RowsShape.Element)},
	}
}

func properties(shape *catalog.Shape) []bind.Property {
	all := make([]bind.Property, len(shape.Members))
	for i, member := range shape.Members {
		all[i] = bind.Property{Name: member.Name, Type: luaType(member.Shape) + "?", Doc: member.Doc}
	}
	return all
}

// typeMembers returns the keys that types may have, and the fields if wanted, but for the names in taken.
func typeMembers(c *catalog.Catalog, withFields bool, taken []string) []bind.Property {
	found := map[string]bind.Property{}
	for _, registry := range catalog.TypeRegistries {
		for _, member := range c.Schema[registry].Members {
			found[member.Name] = bind.Property{Name: member.Name, Type: luaType(member.Shape), Doc: member.Doc}
		}
	}
	for _, d := range c.All(catalog.Types) {
		for name, initial := range c.Types[d.ID].Fields.Named() {
			if _, known := found[name]; withFields && !known {
				found[name] = bind.Property{Name: name, Type: fieldType(initial), Doc: "A field of `" + d.ID + "`."}
			}
		}
	}
	var members []bind.Property
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if !slices.Contains(taken, name) {
			members = append(members, found[name])
		}
	}
	return members
}

func fieldType(initial any) string {
	if initial == false {
		return "any"
	}
	return data.TypeName(initial)
}
