package session_test

import (
	"context"
	"fmt"
	"slices"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/scripts"
)

// script makes a single-file mod.
func script(t require.TestingT, id, source string) *mods.Mod {
	mod, err := mods.ReadScript([]byte(source), id+".lua")
	require.NoError(t, err)
	return mod
}

// folder makes a mod from names and texts in turn.
func folder(t require.TestingT, id, manifest string, files ...string) *mods.Mod {
	fsys := fstest.MapFS{"mod.toml": {Data: fmt.Appendf(nil, "id = %q\n%s", id, manifest)}}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	mod, err := mods.Read(fsys, id)
	require.NoError(t, err)
	return mod
}

// bench is a session of the packaged game whose mods a test can change.
type bench struct {
	*session.Session
	tools   *devtools.Tools
	play    *play.Game
	bot     *play.Bot
	sources code.Sources
	printed []string
}

func (b *bench) open(config session.Config) (err error) {
	b.tools, err = devtools.Open(context.Background(), config)
	if err != nil {
		return err
	}
	b.Session, b.play, b.bot = b.tools.Session(), b.tools.Game(), play.NewBot(b.tools.Game())
	return nil
}

func load(t require.TestingT, sources code.Sources) (b *bench, err error) {
	b = &bench{sources: sources}
	if b.sources.Game == nil {
		b.sources.Game, err = mods.Read(scripts.Base, "base")
		require.NoError(t, err)
	}
	err = b.open(session.Config{
		Dev:   true,
		Read:  func() (code.Sources, error) { return b.sources, nil },
		Print: func(line string) { b.printed = append(b.printed, line) },
	})
	return b, err
}

func start(t require.TestingT, required ...*mods.Mod) *bench {
	b, err := load(t, code.Sources{Required: required})
	require.NoError(t, err)
	require.NoError(t, b.Runs.Start(bind.Opening{Seed: 1, Depth: 1}))
	return b
}

func (b *bench) hash() string { return b.Game().World.Hash() }

func (b *bench) do(t require.TestingT, action string, targets ...any) turn.Result {
	result, err := b.Do(turn.Command{Action: action, Targets: targets})
	require.NoError(t, err)
	return result
}

// run drives the game with a line of Lua, and returns what it printed.
func (b *bench) run(t require.TestingT, source string) []string {
	b.printed = nil
	require.NoError(t, b.Runtime.NewDriver(nil).Run(mods.File{Name: "driver.lua", Text: source}, 0))
	return b.printed
}

func (b *bench) notices() (texts []string) {
	for _, notice := range b.Notices.All() {
		texts = append(texts, notice.Summary())
	}
	return texts
}

// chaosMod makes random play reach everything: it hands out items, summons monsters and changes level.
const chaosMod = `-- id: chaos
define.status("chaos:haste", {
  modifiers = { speed = function(_, value) return value * 1.5 end },
  light = { radius = 2 },
  overlay = function(haste) return { { x = haste.holder.x, y = haste.holder.y, glyph = game.turn % 7 == 0 and roll("1d9") .. "" or "~" } } end,
})
patch.monster("hero", { callbacks = { chaos_hear = function(_, answer) storage.heard = { answer, storage.heard } end } })
local function ask(hero)
  local item = hero:items()[1]
  local question = { title = "Turn " .. game.turn, prompt = "A\nB", from = hero, callback = "chaos_hear", optional = true }
  if math.random(2) == 1 then
    question.default, question.suggestions = "é", { "a", "b" }
    return game.request_text(question)
  end
  question.options = {
    { label = "a", value = { item, 1 }, detail = "b", about = item },
    { label = "b", value = true, about = "rat" },
    { label = "c", disabled = "No." },
    { label = "d", action = "throw", targets = { item } },
  }
  game.request_choice(question)
end
define.branch("chaos:rift", { to = 3 })
define.action("chaos:stir", { perform = function(hero)
  local items, monsters = game.types("item"), game.types("monster")
  hero:give(items[math.random(#items)].id)
  hero:add_status("chaos:haste", roll("1d5"))
  hero.health = hero.health + 5
  local x, y = hero.x + math.random(-2, 2), hero.y + math.random(-2, 2)
  local kind = monsters[math.random(#monsters)]
  if kind.spawn and game.level:passable(x, y) and not game.level:blocker(x, y) then game.level:spawn(kind.id, x, y) end
  storage.log = storage.log or {}
  table.insert(storage.log, { hero:items()[1], storage.log, game.turn })
  local lit = game.level:near(hero.x, hero.y, 3)
  lit[math.random(#lit)].light = ({ false, { radius = math.random(0, 9) } })[math.random(3)]
  profile[math.random(3)] = math.random(3) > 1 and { game.level:light_at(x, y) } or nil
  if math.random(6) == 1 then game.request_level(math.random(3), math.random(2) == 1 and "chaos:rift") end
  if math.random(3) == 1 then ask(hero) end
  if math.random(8) == 1 then refuse("bad_target") end
  if math.random(8) == 1 then error("chaos") end
end })
on("turn", function() assert(math.random(3) > 1, "chaos") end)
`

// randomCommand draws a command that makes sense, though it may well be refused.
func (b *bench) randomCommand(t *rapid.T) turn.Command {
	view := b.play.View()
	if view.Question != nil {
		return turn.Command{Action: catalog.Answer, Targets: randomAnswer(t, view)}
	}
	actions := b.Code().Catalog.Offered(catalog.Actions)
	for range len(actions) / 3 {
		actions = append(actions, b.Code().Catalog.Actions["move"], b.Code().Catalog.Actions["chaos:stir"])
	}
	// rapid favours small numbers, and play should not favour the first actions.
	pick := func(n int) int { return int(rapid.Uint32().Draw(t, "pick")*2654435761>>8) % n }
	action := actions[pick(len(actions))]
	command := turn.Command{Action: action.ID}
	for _, target := range action.Targets {
		things := append(slices.Clip(view.Pack), view.Hero)
		command.Targets = append(command.Targets, map[catalog.TargetKind]any{
			catalog.TargetDirection: grid.Direction(pick(8)),
			catalog.TargetCell:      view.Hero.At.Add(grid.Pt(pick(7)-3, pick(7)-3)),
			catalog.TargetItem:      things[pick(len(things))].ID,
			catalog.TargetEntity:    view.Things[pick(len(view.Things))].ID,
		}[target.Kind])
	}
	return command
}

func randomAnswer(t *rapid.T, v *view.View) []any {
	number := rapid.IntRange(1, len(v.Question.Options)).Draw(t, "answer")
	switch option := v.Question.Options[number-1]; {
	case v.Question.Typed && number == 1:
		return []any{string(rapid.SliceOfN(rapid.Byte(), 0, 20).Draw(t, "text"))}
	case option.Action != "":
		return []any{number, v.Hero.At.Add(grid.Pt(rapid.IntRange(-2, 2).Draw(t, "aim"), 1))}
	case option.About != nil && option.About.Type == "rat":
		return []any{true}
	}
	return []any{number}
}
