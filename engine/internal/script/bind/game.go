package bind

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

func init() {
	*gameClass = Class{Name: "game", Global: true, Doc: "The running game.", Properties: []Property{
		{Name: "hero", Type: "Entity", noted: true, get: func(c call) any { return noted(c, c.game().World, (*world.World).Hero) }},
		{Name: "level", Type: "Level", Doc: "The hero's level, or the one that is being generated.", noted: true, get: func(c call) any { return gameLevel(c) }},
		{Name: "depth", Type: "integer", Doc: "That level's depth, from 1.", noted: true, get: func(c call) any {
			if level := gameLevel(c); level != nil {
				return level.Depth()
			}
			return nil
		}},
		{Name: "branch", Type: "string?", Doc: "The id of that level's branch; nil on the main line.", noted: true, get: func(c call) any {
			return gameLevel(c).Address().BranchValue()
		}},
		{
			Name: "missing_mods", Type: "string[]", Doc: "The sorted ids of the mods that this run has used, but that are not loaded now.",
			get: missingMods,
		},
		{Name: "seed", Type: "integer", Doc: "The run's random seed.", noted: true, get: func(c call) any { return float64(c.game().World.Seed()) }},
		{Name: "turn", Type: "integer", Doc: "The number of world turns so far. An action at normal speed takes one.", noted: true, get: func(c call) any {
			return noted(c, c.game().World, (*world.World).Turn)
		}},
		{Name: "outcome", Type: "string?", Doc: "The outcome passed to `game.finish`; nil until the run ends.", noted: true, get: func(c call) any {
			return outcomePart(c, func(o *world.Outcome) string { return o.Result })
		}},
		{Name: "cause", Type: "string?", Doc: "The cause passed to `game.finish`.", noted: true, get: func(c call) any {
			return outcomePart(c, func(o *world.Outcome) string { return o.Cause })
		}},
	}, Functions: []Function{
		{
			Name: "request_level", Params: "depth: integer, branch?: BranchId", run: requestLevel,
			Doc: "Moves the hero to another level after the current action. Omit `branch` for the main line. " +
				"If the hero's own action calls this, no monster moves in that turn.",
		},
		{
			Name: "level_at", Params: "depth: integer, branch?: BranchId", Returns: "Level?", run: levelAt,
			Doc: "The level at a depth, or nil if it has not been generated. Omit `branch` for the main line.",
		},
		{
			Name: "branches", Returns: "table<string, { name: string, generator: string?, from: integer?, to: integer? }>", run: listBranches, noted: true,
			Doc: "Every branch by its id. A level's branch is missing here if the mod that defined it is gone.",
		},
		{
			Name: "request_choice", Params: "question: Question", run: requestChoice,
			Doc: "Asks the player. The current action completes first. The answer is the next command, and takes no time.",
		},
		{
			Name: "request_text", Params: "question: TextQuestion", run: requestText,
			Doc: "Asks the player for a line of up to 200 characters, as `request_choice` asks for an option.",
		},
		{
			Name: "finish", Params: "outcome: string, cause?: string", run: finish,
			Doc: "Ends the run, and emits `finished`. The outcome is the heading of the last screen, such as \"died\" or \"won\", and the cause is the line under it.",
		},
		{Name: "say", Params: "text: string", run: say, Doc: "Shows the player a line of text, unchanged. " +
			"Prefer an event with a message if other mods may want to listen for it or reword it."},
		{
			Name: "type", Params: "id: TypeId", Returns: "Type", Doc: "The definition of a tile or an entity.", noted: true,
			run: func(c call) int { return c.push(c.kind(1, catalog.Types)) },
		},
		{
			Name: "types", Params: "category: string", Returns: "Type[]", run: listTypes, noted: true,
			Doc: "Every tile, item, monster, feature or status that is neither abstract nor disabled, in load order.",
		},
		{
			Name: "vaults", Returns: "table[]", run: listVaults,
			Doc: "Every vault that is neither abstract nor disabled: its keys, with `id`, `width`, `height`, and `rows`, a list of lists of characters. " +
				"One from a file also has `extras`, a list of `{ x, y, mark }` from 0, for the things on its tiles.",
		},
		{Name: "setting", Params: "id: SettingId", Returns: "any", run: setting, noted: true, Doc: "A setting's value in this run. " +
			"Bots, routines and hints can call this too."},
		{Name: "has_mod", Params: "id: string", Returns: "boolean", run: hasMod, noted: true, Doc: "Whether a mod is loaded. It works while loading too, for optional dependencies."},
		{
			Name: "has_own_stage", Params: "name: string, generator?: string", Returns: "boolean", run: hasOwnStage,
			Doc: "Whether a generator gets that stage from the game, with no mod replacing or wrapping it. The default is the one that is making a level now.",
		},
		{
			Name: "lot", Params: "name: string, count: integer", Returns: "integer", run: lot, noted: true,
			Doc: "A pseudo-random number from 1 to `count` that depends only on the run's seed and `name`. It rolls no dice, so read-only callbacks can call it.",
		},
		{Name: "hash", Returns: "string", run: hash, Doc: "A digest of all the state that rules can read."},
	}}
}

func gameLevel(c call) *world.Level { return noted(c, c.game(), (*turn.Game).Level) }

func outcomePart(c call, part func(*world.Outcome) string) any {
	if outcome := noted(c, c.game().World, (*world.World).Outcome); outcome != nil {
		return part(outcome)
	}
	return nil
}

func missingMods(c call) any {
	mods := c.game().Migrator.MissingMods()
	c.Charge(tableSteps + len(mods))
	list := sandbox.NewTable(len(mods), 0)
	for _, id := range mods {
		list.Append(c.r.toLua(id))
	}
	return list.Value()
}

func finish(c call) int {
	outcome := world.Outcome{Result: c.text(1)}
	if c.has(2) {
		outcome.Cause = c.text(2)
	}
	c.check(c.writableGame().Finish(outcome))
	return 0
}

func say(c call) int {
	game := c.writableGame()
	text := phrase.Escape(phrase.Line(c.r.vm.ToString(c.LState, c.Get(1))))
	c.Charge(eventSteps + len(text))
	c.check(game.Emit(turn.Occurrence{Kind: catalog.EventSays, Details: data.FromEntries([]data.Entry{{Key: "text", Value: text}})}))
	return 0
}

func listTypes(c call) int { return pushList(c, c.catalog().Usable[c.category(1)]) }

// category reads the name of a registry of types.
func (c call) category(i int) catalog.Registry {
	registry := catalog.Registry(c.text(i))
	if !slices.Contains(catalog.TypeRegistries, registry) {
		var names []string
		for _, known := range catalog.TypeRegistries {
			names = append(names, string(known))
		}
		c.check(suggest.Unknown("category", string(registry), names))
	}
	return registry
}

func listVaults(c call) int {
	var vaults []constant
	for _, vault := range c.catalog().Vaults {
		vaults = append(vaults, constant{vault})
	}
	return pushList(c, vaults)
}

func setting(c call) int {
	game := c.r.host.Game()
	// A setting belongs to a run. The player chose it, so it is no secret from a bot.
	if !c.r.deciding() {
		game = c.game()
	}
	definition := c.catalog().Settings[c.id(1, catalog.Settings)]
	// A run that began before the setting existed, or before its range changed, has the default.
	value, err := definition.Accept(noted(c, definition.ID, game.World.Setting))
	if err != nil {
		value = definition.Default
	}
	return c.push(value)
}

func hasMod(c call) int {
	program, id := c.r.host.Program(), c.text(1)
	if c.r.loading != nil {
		program = c.r.loading.program
	}
	return c.push(slices.ContainsFunc(program.Mods, func(mod *mods.Mod) bool { return mod.ID == id }))
}

func hasOwnStage(c call) int {
	var generator *catalog.Generator
	if c.Get(2) != lua.LNil {
		c.check(c.catalog().Expect(catalog.Generators, c.text(2)))
		generator = c.catalog().Generators[c.text(2)]
	}
	return c.push(c.game().HasOwnStage(generator, c.text(1)))
}

func lot(c call) int {
	c.Charge(len(c.text(1)) / 8)
	stream := dice.Derive(c.game().World.Seed(), "lot "+c.text(1))
	return c.push(1 + dice.Below(stream.Next(), c.integerIn(2, 1, 1e9)))
}

func hash(c call) int {
	sum, size := c.game().World.Digest()
	c.Charge(size)
	return c.push(sum)
}
