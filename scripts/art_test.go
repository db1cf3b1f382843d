package scripts_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/scripts"
)

// easel stands under the hero and passes for each tile and feature in turn, but for the secret ones, which never show.
const easel = `
define.feature("easel:easel", { appearance = function() return { like = storage.shown } end })
on("started", function()
  game.level:spawn("easel:easel", game.hero.x, game.hero.y)
  storage.queue = {}
  for _, category in ipairs { "tile", "feature" } do
    for _, kind in ipairs(game.types(category)) do
      if kind.id ~= "easel:easel" and not (category == "feature" and kind.secret) then
        table.insert(storage.queue, kind.id)
        print(kind.id)
      end
    end
  end
end)
define.action("easel:next", { time = 0, perform = function() storage.shown = table.remove(storage.queue, 1) end })
`

// Scripts cannot read a tile's sprite, so this is not with the tests of monsters and items in base/tests/art.lua.
func TestEveryTileAndFeatureHasASprite(t *testing.T) {
	t.Parallel()
	mod := fstest.MapFS{
		"mod.toml": {Data: []byte("id = 'easel'\nname = 'Easel'\nversion = '1.0.0'\napi = 1\n")},
		"init.lua": {Data: []byte(easel)},
	}
	var ids []string
	game, err := engine.New(engine.Options{
		Game: scripts.Base, Mods: []fs.FS{mod}, Seed: 1, Print: func(id string) { ids = append(ids, id) },
	})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, game.Close()) })
	require.NotEmpty(t, ids)

	for _, id := range ids {
		_, err := game.Do(engine.Command{Action: "easel:next"})
		require.NoError(t, err)
		view := game.View()
		look := view.Cell(view.Hero.At).Tile
		for _, thing := range view.Things {
			if thing.Type == id {
				look = thing.Look
			}
		}
		require.Equal(t, id, look.Type)
		assert.NotEmpty(t, look.Sprite, "%s has no sprite", id)
	}
}
