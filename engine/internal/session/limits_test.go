package session_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
)

func unrecorded(c *session.Config) { c.Record = false }

func (l *lab) said() string { return strings.Join(l.notices(), "\n") }

// stepsOf returns what a line costs, given a string `long` of a megabyte and whatever setup makes.
func stepsOf(t *testing.T, top, setup, line string) int64 {
	steps := func(line string) int64 {
		l := newLab(t, top+"\n"+labAction(`local long = ("x"):rep(1e6) `+setup+"\n"+line), unrecorded)
		before := l.Runtime.Used()
		require.Equal(t, turn.Done, l.do(t, "lab:act").Status, l.said())
		return l.Runtime.Used() - before
	}
	return steps(line) - steps("")
}

func TestLargeInputsAreChargedBySize(t *testing.T) {
	const list = `local t = {} for i = 1, 5e4 do t[i] = i end `
	eachCase(t, map[string]struct{ top, setup, line string }{
		"a value":         {line: `storage.a = long`},
		"a value within":  {line: `storage.a = { { long } }`},
		"a key to write":  {line: `storage[long] = 1`},
		"a key to read":   {line: `local _ = storage[long]`},
		"a key to pass":   {line: `next(storage, long)`},
		"a copy":          {top: `define.event("lab:e", {})`, setup: `storage.a = long`, line: `pcall(emit, "lab:e", storage)`},
		"an id":           {line: `pcall(game.type, long)`},
		"a member":        {line: `pcall(function() return hero[long] end)`},
		"a module":        {line: `pcall(require, long .. ":x")`},
		"gaps":            {setup: `local t = { [5e5] = 1 }`, line: `storage.a = t`},
		"a table dropped": {setup: list + `storage.a = t`, line: `storage.a = nil`},
		"a table back":    {setup: list + `storage.a = t storage.a = nil`, line: `storage.a = t`},
		"a result": {
			top:  list + `define.item("lab:x", { fields = { v = false }, rolls = { v = function() return t end } })`,
			line: `hero:give("lab:x")`,
		},
		"hooks":        {top: `for _ = 1, 3000 do before("wait", type) end`, line: `hero:act("wait")`},
		"listeners":    {top: `for _ = 1, 3000 do on("ping", type) end`, line: `emit("ping")`},
		"a suggestion": {top: `for i = 1, 3000 do define.item("lab:blade_" .. i, {}) end`, line: `pcall(game.type, "lab:blade1")`},
	}, func(t *testing.T, c struct{ top, setup, line string }) {
		assert.Greater(t, stepsOf(t, c.top, c.setup, c.line), int64(15_000))
	})
}

func TestWhatCouldNotBeSavedIsRefusedWhenWritten(t *testing.T) {
	const top = `define.item("lab:x", { fields = { v = false }, callbacks = { f = print } })
		define.item("lab:heavy", { fields = { v = ("x"):rep(1e6) } })
		`
	eachCase(t, map[string]string{
		"storage":    `storage[i] = long`,
		"keys":       `storage[i] = { [long] = true }`,
		"level data": `game.level.data[i] = long`,
		"fields":     `hero:give("lab:x").v = long`,
		"given":      `hero:give("lab:x", { v = long })`,
		"defaults":   `hero:give("lab:heavy")`,
		"become":     `hero:give("thing"):become("lab:heavy")`,
		"timers":     `hero:give("lab:x"):after(9, "f", long)`,
		"questions": `game.request_choice {
			prompt = long, options = { long, long, long }, data = long, from = hero:give("lab:x"), callback = "f" }`,
	}, func(t *testing.T, write string) {
		l := newLab(t, top+labAction(`local long = ("x"):rep(1e6)
			for i = 1, 99 do
				local ok, problem = pcall(function() `+write+` end)
				if not ok then return print(problem) end
			end`), unrecorded)
		require.Equal(t, turn.Done, l.do(t, "lab:act").Status, l.said())
		require.Len(t, l.printed, 1)
		assert.Regexp(t, `^lab.lua:5: .*too large to save`, l.printed[0])
		assert.InDelta(t, world.MaxSize-6<<20, l.Game().World.Size(), 6<<20)
		require.NoError(t, l.Game().World.Verify())
	})
}

func TestEveryTextOfAQuestionIsCounted(t *testing.T) {
	sizeWith := func(t *testing.T, request string, length int) int {
		l := newLab(t, `define.item("lab:x", { callbacks = { f = function() end } })`+labAction(fmt.Sprintf(`
			local text, question = ("x"):rep(%d), { prompt = "?", from = hero:give("lab:x"), callback = "f" }
			%s
			;(question.options and game.request_choice or game.request_text)(question)`, length, request)), unrecorded)
		require.Equal(t, turn.Done, l.do(t, "lab:act").Status, l.said())
		return l.Game().World.Size()
	}
	for _, request := range []string{
		`question.title = text`,
		`question.prompt = text`,
		`question.default, question.suggestions = text, { "a" }`,
		`question.suggestions = { text }`,
		`question.options = { { label = text } }`,
		`question.options = { { label = "a", id = text } }`,
		`question.options = { { label = "a", detail = text } }`,
		`question.options = { { label = "a", disabled = text } }`,
		`question.options = { { label = "a", value = { text } } }`,
	} {
		assert.Equal(t, data.TextBytes(strings.Repeat("x", 100)), sizeWith(t, request, 101)-sizeWith(t, request, 1), request)
	}
}

func TestRoomComesBackWithWhatIsDropped(t *testing.T) {
	l := newLab(t, labAction(`local long, ring = ("x"):rep(1e6), {}
		for i = 1, 30 do ring[i] = long end
		ring.itself = ring
		storage.ring = nil
		storage.ring = ring`), unrecorded)
	for range 5 {
		require.Equal(t, turn.Done, l.do(t, "lab:act").Status, l.said())
	}
}

func TestTheGameGoesOnInARunThatAModHasFilled(t *testing.T) {
	b := start(t, script(t, "hog", `on("started", function()
		for _, length in ipairs { 1e6, 1e4, 1 } do
			local text = ("x"):rep(length)
			while pcall(table.insert, storage, text) do end
		end
	end)`))
	require.InDelta(t, world.MaxSize, b.Game().World.Size(), 100_000)
	b.run(t, `game.request_level(2) assert(dev.act("wait")) assert(game.depth == 2)`)
	assert.Empty(t, b.notices())
}

func TestTheSizeOfTheStateIsCountedExactly(t *testing.T) {
	b := start(t, script(t, "chaos", chaosMod))
	b.run(t, `for _ = 1, 20 do dev.act("chaos:stir") dev.autoplay(5) end dev.rewind(30) dev.regenerate() dev.autoplay(10)`)
	w := b.Game().World
	restored, err := world.Restore(w.Snapshot(), w.Catalog())
	require.NoError(t, err)
	assert.Equal(t, restored.Size(), w.Size())
}

func TestTheLogIsBoundedInBytes(t *testing.T) {
	l := newLab(t, `define.item("lab:x", { name = ("x"):rep(1e5) }) define.message("lab:m", { text = "{a target}" })`+
		labAction(`local x = hero:give("lab:x") for _ = 1, 100 do emit("lab:m", { target = x }) end`), unrecorded)
	require.Equal(t, turn.Done, l.do(t, "lab:act").Status, l.said())
	assert.Len(t, l.Game().World.Log.Since(0), 20)
}

func TestTheJournalKnowsItsBytes(t *testing.T) {
	l := newLab(t, labAction(`storage.a = ("x"):rep(1e5) .. game.turn`), unrecorded)
	w := l.Game().World
	l.do(t, "lab:act")
	mark := w.Mark()
	assert.Zero(t, w.BytesSince(mark))
	l.do(t, "lab:act")
	assert.InDelta(t, 160_000, w.BytesSince(mark), 60_000, "it holds the old string")
	w.Undo(mark)
	assert.Zero(t, w.BytesSince(mark))
}

func TestAModsCallbacksAreBoundedTogether(t *testing.T) {
	small := func(c *session.Config) { c.Limits.Steps = 100_000 }
	l := newLab(t, `for _ = 1, 100 do on("turn", function() print() for _ = 1, 9e4 do end end) end`, small)
	for range 2 {
		l.printed = nil
		require.Equal(t, turn.Done, l.do(t, "wait").Status)
		assert.Len(t, l.printed, 9)
	}
	assert.Contains(t, l.said(), `lab.lua:1: the callbacks of "lab" together took over 800000 steps in one command`)
}

func TestAModThatGathersMemoryIsStopped(t *testing.T) {
	eachCase(t, map[string]string{
		"strings":        `kept[#kept + 1] = ("x"):rep(1e6)`,
		"dropped tables": `local t = { ("x"):rep(1e6) } storage.t = t kept[#kept + 1] = t`,
	}, func(t *testing.T, keep string) {
		l := newLab(t, `local kept = {} on("turn", function() for _ = 1, 20 do `+keep+` end end)`, unrecorded)
		for range 12 {
			require.Equal(t, turn.Done, l.do(t, "wait").Status)
		}
		assert.Contains(t, l.said(), `mod "lab" has gathered over 96 MB`)
		assert.Contains(t, l.said(), "switched off")
	})
}

func TestALevelHasBoundedLight(t *testing.T) {
	l := newLab(t, `define.item("lab:sun", { light = { radius = 64 } })`+
		labAction(`for i = 1, 3000 do game.level:spawn("lab:sun", hero.x + i % 2, hero.y + i % 3 % 2) end`), unrecorded)
	require.Equal(t, turn.Faulted, l.do(t, "lab:act").Status)
	assert.Contains(t, l.said(), "too much light")
}

func TestBuildingTheCatalogIsBounded(t *testing.T) {
	eachCase(t, map[string]struct{ source, want string }{
		"typos": {
			`for i = 1, 3000 do define.item("m:blade_" .. i, { like = "daggre" }) end`,
			`^(.*did you mean "dagger".*\n){100}.*more problems.*$`,
		},
		"heirs": {
			`local f = {} for i = 1, 5e4 do f[i] = i end define.item("m:p", { fields = { list = f } })
			for i = 1, 1e4 do define.item("m:h" .. i, { like = "m:p" }) end`,
			`m.lua:2: all definitions together`,
		},
		"many of patch.each": {
			`for i = 1, 3000 do patch.each("status", function(kind) return kind.id == "slowed" and { name = "x" } end) end`,
			`m.lua:1: all definitions together`,
		},
		"patch.each": {
			`patch.each("item", function() local long = ("x"):rep(1e6) for _ = 1, 250 do game.has_mod(long) end end)`,
			`m.lua:1: .*all calls of patch.each together`,
		},
	}, func(t *testing.T, c struct{ source, want string }) {
		_, err := load(t, code.Sources{Required: []*mods.Mod{script(t, "m", c.source)}})
		require.Error(t, err)
		assert.Regexp(t, c.want, err.Error())
	})
}

func TestTheGameCopesWithGreatNumbers(t *testing.T) {
	b := start(t, script(t, "m", `for i = 1, 7000 do define.item("m:s" .. i, { like = "scroll_identify" }) end`))
	b.run(t, `
		local titles = {}
		for _, i in ipairs { 1, 2744, 2745, 5000, 6999, 7000 } do
			local title = dev.label(game.hero:give("m:s" .. i))
			assert(title:find("titled") and not titles[title], title)
			titles[title] = true
		end
		dev.go(1000)`)
	before := b.Runtime.Used()
	b.run(t, `for _ = 1, 900 do game.level:spawn("gold", game.hero.x, game.hero.y) end dev.act("wait")`)
	assert.Less(t, b.Runtime.Used()-before, int64(900*3000), "an item of a pile costs little more than a lone one")
	assert.Empty(t, b.notices())
}

func TestScriptsSeeNoPathInAnError(t *testing.T) {
	const source = `local lib = require "lib.dice"
		for _, fails in ipairs {
			function() error("x") end,
			function() return nil + 1 end,
			function() on(1) end,
			function() assert(false) end,
			function() require "lib.broken" end,
			lib.fail,
		} do
			print((select(2, pcall(fails)):match("^%S+")))
		end
		on("turn", lib.fail)`
	b := start(t, folder(t, "m", "", "init.lua", source, "lib/dice.lua", `return { fail = function() error("x") end }`, "lib/broken.lua", "="))
	assert.Equal(t, []string{"m.lua:3:", "m.lua:4:", "m.lua:5:", "m.lua:6:", "m.lib.broken.lua:1:", "m.lib.dice.lua:1:"}, b.printed)
	b.do(t, "wait")
	assert.Equal(t, "m/lib/dice.lua", b.Notices.All()[0].File, "the modder gets the real file")

	hashes := map[string]bool{}
	for _, path := range []string{"keep.lua", "a/b/keep.lua"} {
		mod, err := mods.ReadScript([]byte(`on("turn", function() storage.e = select(2, pcall(function() error("x") end)) end)`), path)
		require.NoError(t, err)
		b := start(t, mod)
		b.do(t, "wait")
		hashes[b.hash()] = true
	}
	assert.Len(t, hashes, 1)
}

func TestAReplayOfFormat1SeesItsPathsInErrors(t *testing.T) {
	file, err := os.ReadFile("testdata/v1/error-text.replay")
	require.NoError(t, err)
	for range 2 { // as it was stored, and once written again
		replay, err := save.DecodeReplay(file)
		require.NoError(t, err)
		playback, err := devtools.OpenReplay(replay, session.Config{})
		require.NoError(t, err)
		for !playback.Done() {
			require.NoError(t, playback.Step())
			require.NoError(t, playback.Check())
		}
		assert.Equal(t, "mods/keep.lua:1: x", playback.Tools.Session().Game().World.Storage("keep").Get("last"))
		file, err = replay.Encode()
		require.NoError(t, err)
	}
}
