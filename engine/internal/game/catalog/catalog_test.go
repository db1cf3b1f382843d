package catalog_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/script/scratch"
	"github.com/waydown-game/waydown/engine/internal/script/scratch/scratchtest"
)

// build makes the catalog of a tiny game with the sources as its mods a, b and so on.
func build(t *testing.T, sources ...string) *catalog.Catalog {
	t.Helper()
	return scratchtest.Load(t, sources...).Catalog()
}

const gems = `
patch.monster("hero", { slots = { neck = "on the neck", ear = "in an ear" } })
define.item("a:gem", { abstract = true, glyph = "g", fields = { cut = 1, size = 2 }, worn_in = { "hand", "neck" }, light = { radius = 1 } })
define.item("a:opal", { like = "a:gem", fields = { size = 5 }, worn_in = { "ear" }, light = false })
define.item("a:ruby", { like = "a:gem", on_use = function() end })`

func TestAnHeirMergesTablesReplacesListsAndRemovesWithFalse(t *testing.T) {
	c := build(t, gems)
	opal := c.Types["a:opal"]
	assert.Equal(t, []string{"a:opal", "a:gem"}, opal.Lineage)
	assert.Equal(t, []any{1.0, 5.0}, []any{opal.Fields.Get("cut"), opal.Fields.Get("size")})
	assert.Equal(t, []string{"ear"}, opal.WornIn)
	assert.Nil(t, opal.Light)
	assert.False(t, opal.Abstract)
	assert.EqualValues(t, 2, c.Types["a:ruby"].Fields.Get("size"), "one heir does not change the family")
}

func TestAPatchReachesHeirsThatDoNotOverrideIt(t *testing.T) {
	c := build(t, `patch.item("a:gem", { fields = { size = 9 } })`+gems)
	assert.EqualValues(t, 9, c.Types["a:ruby"].Fields.Get("size"), "even from before the definition")
	assert.EqualValues(t, 5, c.Types["a:opal"].Fields.Get("size"))
}

func TestUsableTypesAreInLoadOrderWithoutFamiliesOrTheDisabled(t *testing.T) {
	usable := func(c *catalog.Catalog) (ids []string) {
		for _, kind := range c.Usable[catalog.Items] {
			ids = append(ids, kind.ID)
		}
		return ids
	}
	assert.Equal(t, []string{"stone", "torch", "a:opal", "a:ruby"}, usable(build(t, gems)))
	assert.Equal(t, []string{"stone", "torch"}, usable(build(t, gems, `patch.item("a:gem", { disabled = true })`)))
}

func TestWrapsStackInLoadOrder(t *testing.T) {
	const wrap = `patch.item("a:ruby", { on_use = wrap(function() end) })`
	c := build(t, gems, wrap, wrap)
	fn, err := c.Types["a:ruby"].Callback("on_use")
	require.NoError(t, err)
	var owners []string
	for ; fn != nil; fn = fn.Previous {
		owners = append(owners, fn.Place.Mod)
	}
	assert.Equal(t, []string{"c", "b", "a"}, owners)
	assert.Empty(t, c.Warnings)
}

func TestTwoModsThatSetOneKeyAreWarnedUnlessOneKnowsTheOther(t *testing.T) {
	const first, second = `patch.item("stone", { name = "rock" })`, `patch.item("stone", { name = "pebble" })`
	c := build(t, first, second)
	assert.Equal(t, "pebble", c.Types["stone"].Look.Name)
	require.Len(t, c.Warnings, 1)
	assert.Contains(t, c.Warnings[0].Message, `mods "a" and "b" both set name`)
	assert.Empty(t, build(t, first, "-- depends: a\n"+second).Warnings)
}

func TestAMistakeIsPlacedAndExplained(t *testing.T) {
	for source, want := range map[string]string{
		`define.item("gem", {})`:                                                                `must carry the mod's id: write "a:gem"`,
		`define.item("a:x", {}) define.tile("a:x", {})`:                                         "already defined at a.lua:2",
		`define.item("a:x", { glpyh = "x" })`:                                                   `unknown key "glpyh" (did you mean "glyph"?)`,
		`define.item("a:x", { glyph = "xy" })`:                                                  "must be one printable character",
		`define.item("a:x", { light = { radius = 65 } })`:                                       "light.radius must be from 0 to 64",
		`define.item("a:x", { like = "rat" })`:                                                  "it is among the monsters",
		`define.item("a:x", { like = "a:x" })`:                                                  "goes round in a circle",
		`define.item("a:x", { fields = { holder = 1 } })`:                                       `the name "holder" is taken`,
		`define.item("a:x", { fields = { f = print } })`:                                        "cannot be a function",
		`define.action("a:x", {})`:                                                              "needs perform",
		`define.message("a:x", { text = "{atcor}" })`:                                           `unknown placeholder "atcor"`,
		`define.message("a:x", { text = "{quarry}" })`:                                          `declare it with define.event("a:x", { details = { "quarry" } })`,
		`define.monster("a:x", { might = 1 })`:                                                  "write stats = { might = ... }",
		`patch.item("stnoe", {})`:                                                               `(did you mean "stone"?)`,
		`patch.item("stone", { fields = { cut = 1 } })`:                                         "write a_cut",
		`patch.generator("hall", { stages = { crave = print } })`:                               `has no stage "crave" (did you mean "carve"?)`,
		`on("pnig", print)`:                                                                     `unknown event "pnig"`,
		`define.key("a_k", { of = "item", type = "dice" }) patch.item("stone", { a_k = "2x" })`: "a_k is wrong",
	} {
		_, err := scratch.Load(scratchtest.Mods(t, "\n"+source), mods.BuiltInLibrary())
		var problems catalog.Problems
		if assert.ErrorAs(t, err, &problems, source) && assert.Len(t, problems, 1, source) {
			assert.Equal(t, "a.lua:2", problems[0].Place.String(), source)
			assert.Contains(t, problems[0].Message, want)
		}
	}
}

func TestADeclaredKeyStaysInItsOwnCatalog(t *testing.T) {
	c := build(t, `define.key("a_k", { of = "item", type = "number" })`)
	assert.NotNil(t, c.Schema[catalog.Items].Member("a_k"))
	assert.Nil(t, c.Schema[catalog.Monsters].Member("a_k"))
	assert.Nil(t, build(t).Schema[catalog.Items].Member("a_k"))
}

func TestAFieldKeepsTheTypeOfItsDefault(t *testing.T) {
	kind := build(t, `define.item("a:x", { fields = { n = 0, any = false } })`).Types["a:x"]
	_, err := kind.CheckField("n", "text")
	require.ErrorContains(t, err, "must be a number")
	_, err = kind.CheckField("any", "text")
	require.NoError(t, err)
	cleared, err := kind.CheckField("any", nil)
	require.NoError(t, err)
	assert.Equal(t, false, cleared)
}

func TestCallbacksListsEachOnceWithItsSignature(t *testing.T) {
	var listed []string
	for _, callback := range build(t, `
on("ping", function() end, { id = "a:named" })
before("wait", function() end)
patch.monster("hero", { listens = { bumps = function() end } })`).Callbacks() {
		if callback.Place.Mod == "a" {
			listed = append(listed, callback.Key+" "+callback.Signature)
		}
	}
	assert.Equal(t, []string{"ping fun(event: Event)", "wait fun(act: Act)", "bumps fun(self: Entity, event: Event)"}, listed)
}
