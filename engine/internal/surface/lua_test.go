package surface

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/words"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/scripts"
)

// luaNames lists the engine's Lua API, and what mods can name of the packaged game.
func luaNames(t *testing.T) (names []string) {
	for _, class := range bind.Classes() {
		for _, member := range class.Members() {
			names = append(names, "lua "+cmp.Or(class.Name, "_G")+"."+member)
		}
	}
	for _, shape := range bind.Shapes() {
		for _, field := range shape.Fields {
			names = append(names, "lua "+shape.Name+"."+field.Name)
		}
	}
	for registry, shape := range catalog.EngineSchema() {
		names = append(names, keysOf("lua define."+string(registry), shape)...)
	}
	names = append(append(names, keysOf("lua Appearance", catalog.AppearanceShape)...), keysOf("lua Row", catalog.RowsShape)...)
	names = append(append(names, keysOf("lua Option", catalog.OptionShape)...), keysOf("lua OverlayMark", catalog.MarksShape)...)

	game, err := engine.New(engine.Options{Game: scripts.Base})
	require.NoError(t, err)
	s := (*devtools.Tools)(game).Session()
	for _, module := range s.Code().Program.Mods[0].Exports {
		members := s.Runtime.ModuleMembers("base", module)
		require.NotEmpty(t, members, module)
		for _, member := range members {
			names = append(names, "module base:"+module+"."+member)
		}
	}
	for _, module := range s.Code().Program.Library.Exports {
		_, err := game.Eval(t.Context(), `local _ = require "std:`+module+`"`)
		require.NoError(t, err)
		members := s.Runtime.ModuleMembers("base", "std:"+module)
		require.NotEmpty(t, members, module)
		for _, member := range members {
			names = append(names, "module std:"+module+"."+member)
		}
	}
	for _, id := range catalog.InterfaceCommands {
		names = append(names, "file settings.toml keys."+id)
	}
	for _, word := range words.All() {
		names = append(names, "word "+word.ID+"("+strings.Join(word.Parameters, ", ")+")")
	}
	return slices.Concat(names, contentNames(s.Code().Catalog), shownNames(t, game, s.Code().Catalog))
}

func keysOf(path string, shape *catalog.Shape) (names []string) {
	if shape.Element != nil {
		return keysOf(path, shape.Element)
	}
	for _, choice := range shape.Choices {
		names = append(names, path+" = "+choice)
	}
	for _, member := range shape.Members {
		names = append(append(names, path+"."+member.Name), keysOf(path+"."+member.Name, member.Shape)...)
	}
	return names
}

func contentNames(c *catalog.Catalog) (names []string) {
	for _, entry := range catalog.Registries {
		for _, d := range c.All(entry.Registry) {
			names = append(names, "id "+string(entry.Registry)+" "+d.ID)
		}
	}
	for _, d := range c.All(catalog.Listeners) {
		names = append(names, "id listener "+d.ID)
	}
	for id, setting := range c.Settings {
		for _, choice := range setting.Choices {
			names = append(names, fmt.Sprint("id setting ", id, " = ", choice))
		}
	}
	for id, kind := range c.Types {
		for field := range kind.Fields.Named() {
			if len(kind.Lineage) == 1 || c.Types[kind.Lineage[1]].Fields.Get(field) == nil {
				names = append(names, "field "+id+"."+field)
			}
		}
	}
	for id, generator := range c.Generators {
		for _, stage := range generator.Stages {
			names = append(names, "stage "+id+"."+stage.Name)
		}
	}
	for id, event := range c.Events {
		for _, detail := range event.Details {
			names = append(names, "detail "+id+"."+detail)
		}
	}
	return names
}
