package catalog

import (
	"slices"

	"github.com/waydown-game/waydown/engine/grid"
)

// Schema gives the keys of each registry. Checking, the editor stubs and the reference all read it.
type Schema map[Registry]*Shape

// RegistryDoc says what a registry is for.
type RegistryDoc struct {
	Registry Registry
	Doc      string
}

// Registries lists those that scripts define things in.
var Registries = []RegistryDoc{
	{Tiles, "A kind of terrain. Each cell has exactly one."},
	{Items, "A thing that lies on a cell or is carried."},
	{Monsters, "A creature. The hero is one too."},
	{Features, "A thing that stands on a cell and is not carried."},
	{Statuses, "A condition of an entity. It has modifiers and hooks, as a worn item does."},
	{Actions, "Something that the hero or a monster can do. Its key, prompts and help line follow from the definition."},
	{Routines, "Many commands for one key, such as exploring. It knows only what the hero knows, and ends at any key, refusal or question, or when the game's `interrupt` says so."},
	{Stats, "A number that is calculated on demand, from a base value and modifiers."},
	{Generators, "A way to make a level, as named stages that can be replaced one by one."},
	{Branches, "A line of levels beside the main one. A level is identified by its branch and its depth, so the depth still says how dangerous it is."},
	{Vaults, "A place drawn as text or in Tiled, for generators to build. `game.vaults` lists them."},
	{Messages, "The text for an event or a refusal. Defining a message also declares an event of the same id."},
	{Events, "A kind of event that has no message, or that has extra details."},
	{Sprites, "A picture that the window shows in place of a glyph. A type uses the sprite that has the same id. " +
		"Types that inherit from it do too, unless they set their own glyph."},
	{Sounds, "An effect or a piece of music, synthesised or from a file."},
	{Fonts, "A font for the characters that the built-in font lacks. The game's `font` can make it the main one."},
	{Panels, "A group of rows at the side of the map."},
	{Hints, "Advice for a player who has not finished a run yet. It is not repeated until the program is started again."},
	{Settings, "A value that the player chooses before a run."},
	{Migrations, "Updates a saved run for a newer version of the mod. It runs once, when a run that used an older version is continued or reloaded."},
	{Keys, "A new key for types, checked like the engine's own."},
	{Games, "All that the engine needs to know of a game. Only the game defines it; mods patch it."},
}

// Reserved are the members that every entity has. No field or key may take one of these names.
var Reserved = []string{
	"act", "active", "add_status", "after", "become", "cancel", "category", "exists", "fields", "give", "holder",
	"id", "in_slot", "is", "items", "level", "lineage", "move_into", "move_to", "remove", "slot", "stat", "status",
	"statuses", "time_left", "type", "worn", "x", "y",
}

var (
	anything = &Shape{Form: Any}
	boolean  = &Shape{Form: Boolean}
	number   = &Shape{Form: Number}
	text     = &Shape{Form: Text}
	color    = &Shape{Form: Color}
	glyph    = &Shape{Form: Glyph}
)

func callback(signature string) *Shape { return &Shape{Form: Function, Signature: signature} }
func idOf(registry Registry) *Shape    { return &Shape{Form: ID, Of: registry} }
func listOf(element *Shape) *Shape     { return &Shape{Form: List, Element: element} }
func record(members ...Member) *Shape  { return &Shape{Form: Record, Members: members} }
func oneOf(choices ...string) *Shape   { return &Shape{Form: Choice, Choices: choices} }

// query is a callback that may only read the game.
func query(signature string) *Shape {
	return &Shape{Form: Function, Signature: signature, ReadOnly: true}
}

func between(form Form, low, high float64) *Shape { return &Shape{Form: form, Min: low, Max: high} }

func mapOf(keys Registry, element *Shape) *Shape {
	return &Shape{Form: Map, Of: keys, Element: element}
}

func optional(name string, shape *Shape, doc string) Member {
	return Member{Name: name, Shape: shape, Doc: doc}
}

func required(name string, shape *Shape, doc string) Member {
	return Member{Name: name, Shape: shape, Doc: doc, Required: true}
}

func requiredWithoutFile(name string, shape *Shape, doc string) Member {
	return Member{Name: name, Shape: shape, Doc: doc, Required: true, Unless: "file"}
}

// ordered is a callback with a place in a sequence. The callback alone may stand for the whole.
func ordered(name string, function *Shape) *Shape {
	shape := record(
		optional("order", number, "Lower comes first; ties go by load order. Default 0."),
		required(name, function, ""),
	)
	shape.Shorthand = name
	return shape
}

// family holds the keys of every registry that can inherit.
func family(registry Registry) []Member {
	return []Member{
		{Name: "like", Shape: idOf(registry), Own: true, Doc: "The id of the definition to inherit from. " +
			"Tables merge by key, lists are replaced, and `false` removes a key."},
		{Name: "abstract", Shape: boolean, Own: true, Doc: "It exists only for other definitions to inherit from."},
		{Name: "disabled", Shape: boolean, Doc: "Leaves it, and everything that inherits from it, out of lists such as `game.types`. " +
			"A disabled action is refused."},
	}
}

var lookKeys = []Member{
	optional("name", text, "What the player calls it, without an article."),
	optional("article", text, `Replaces "a" or "an" before the name; "" for none.`),
	optional("proper", boolean, "The name never takes an article."),
	optional("description", text, "A sentence or two for the player."),
	optional("glyph", glyph, "The character that draws it."),
	optional("color", color, "The glyph's colour."),
	optional("sprite", idOf(Sprites), "Its sprite on the map. Default: the sprite with the same id. If there is none, the glyph is drawn."),
	optional("threat", boolean, "While it is in sight, the `tense` music plays, and aiming selects it first."),
}

var obstacleKeys = []Member{
	optional("passable", boolean, "Whether it can be walked onto. Default: true, but false for monsters."),
	optional("transparent", boolean, "Whether sight and light pass. Default true."),
}

// AppearanceShape is what an appearance callback may return.
var AppearanceShape = record(slices.Concat(lookKeys, []Member{
	optional("like", idOf(Types), "The type or tile that it is disguised as. The other members change that type's look."),
	optional("note", text, "A remark shown after the name in lists."),
	factsKey,
	optional("gauge", number, "From 0 to 1: a bar to show with it, as for health."),
	optional("badge", glyph, "A character to show at its corner, as for being asleep."),
	optional("variant", between(Integer, 1, 1e9), "Which of its sprite's drawings to show, from 1. Higher numbers wrap around."),
	optional("hidden", boolean, "The hero does not perceive it."),
})...)

// RowsShape is what a panel's rows callback returns.
var RowsShape = listOf(record(slices.Concat([]Member{
	optional("id", text, "The id for `view:row`."),
	optional("label", text, "The left part."),
	optional("value", &Shape{Form: Plain}, "The right part: a number or text."),
	optional("max", number, "With a number as the value, draws the row as a bar."),
	optional("text", text, "Shown in place of the value."),
	optional("color", color, "The colour of the bar or the text."),
	optional("detail", text, "A word or a number in a dimmer colour, before the value."),
	optional("icon", idOf(Sprites), "A picture before the label, in the window."),
	optional("short", text, "A short label for when space is tight. Beside the map, two consecutive rows with `short` share a line."),
	factsKey,
	optional("heading", boolean, "The label is a heading for the rows below."),
	optional("action", idOf(Actions), "The action to perform when the row is chosen on a screen, or clicked beside the map. "+
		"Beside the map, its key is shown after the label."),
}, choiceKeys)...))

var entityKeys = []Member{
	optional("fields", mapOf("", &Shape{Form: Plain}), "The saved values of each instance, with their defaults. "+
		"A field keeps the type of its default; one that defaults to `false` may hold anything. "+
		"If you add a field to another mod's type, start its name with your mod's id, as in `frost_chill`."),
	optional("rolls", mapOf("", callback("fun(self: Entity, given: table<string, any>): any")), "By field name, a function that returns the field's initial value. "+
		"It is called once at creation, unless the value was given. Inherited rolls run first."),
	optional("modifiers", mapOf(Stats, ordered("modify", query("fun(self: Entity, value: number, owner: Entity, context: any): number"))), "By stat, a function that changes that stat: for an item's wearer, a "+
		"status's holder, or a monster itself. It must not change state or roll dice."),
	optional("listens", mapOf(Events, callback("fun(self: Entity, event: Event)")), "Listeners by event id. They are active while it is on the current level. "+
		"An item must also be worn."),
	optional("callbacks", mapOf("", callback("fun(self: Entity, ...: any)")), "Functions that timers and questions call by name."),
	optional("slots", mapOf("", text), "Its equipment slots. Each maps to the text shown for an item in that slot."),
	optional("light", LightShape, "The light that it gives while it is on a cell, is worn, or is an active status."),
	optional("appearance", query("fun(self: Entity): Appearance?"), "How it looks to the hero now, where that differs from its type. "+
		"It must not change state or roll dice."),
	optional("card", callback("fun(self: Entity, hero: Entity): Row[]?"), "Rows for its card, which is shown when the player looks at it, unless it is "+
		"disguised as another type. It may make temporary changes, which are all undone. It must not roll dice."),
	overlayKey,
	optional("pitch", between(Number, 0.25, 4), "Multiplies the pitch of the sounds that are `voiced` by it. Default 1."),
	optional("on_create", callback("fun(self: Entity)"), "Called once it is in place and its rolls are made."),
	optional("on_turn", callback("fun(self: Entity, wearer: Entity)"), "Called after each turn of the monster or feature itself, or of the item's wearer or "+
		"the status's holder."),
}

var keysKey = Member{Name: "keys", Shape: listOf(&Shape{Form: Key}), Own: true, Doc: `Characters as typed, or names such as "space", "ctrl+x" and "alt+1".`}

var statsKey = optional("stats", mapOf(Stats, number), "Base values of its stats.")

func typeShape(registry Registry, keys ...[]Member) *Shape {
	return record(slices.Concat(family(registry), lookKeys, slices.Concat(keys...))...)
}

var targetShape = record(
	required("kind", oneOf("direction", "item", "cell", "entity", "function"), "An item is one that the actor carries; an entity is one on the level. "+
		"Only `on_act` and `:act` can pass a function, so such an action must be `hidden`. "+
		"They may pass it together with one other target, as `{ target, function }`."),
	optional("prompt", text, "The question to the player."),
	optional("accepts", query("fun(target: any, actor: Entity): boolean?"), "Whether a target is valid. Prompts offer only valid targets. "+
		"It must not change state."),
	optional("refusal", idOf(Messages), "The refusal for an invalid target."),
	optional("optional", boolean, "Scripts may give it or leave it out, and the player is not asked. Such targets come last."),
	optional("range", between(Integer, 1, grid.MaxSize), "The maximum distance to a cell or an entity, in steps."),
	areaKey,
	optional("flight", boolean, "Shows the line of flight as well as the `area`."),
)

var gameShape = record(
	required("name", text, "The title."),
	optional("headings", mapOf("", text), "By the outcome that `game.finish` was given, the heading of the last screen. Default: the outcome itself."),
	optional("pictures", mapOf("", idOf(Sprites)), "By outcome, a picture that fills the last screen, in a terminal too."),
	optional("pack_groups", listOf(record(
		required("title", text, ""),
		required("types", listOf(idOf(Items)), "Types or families."),
	)), "The groups in lists of carried items. An item goes in the first group that matches the type that it appears to be, or else at the end."),
	optional("wins", listOf(text), "The outcomes that `waydown sim` counts as wins. Any other is then a death. "+
		"Default: `won` is a win, `died` and `lost` are deaths, and others are counted separately."),
	optional("goal", text, "A few sentences for the help screen."),
	optional("logo", idOf(Sprites), "What the window's title screen shows in place of the name."),
	optional("backdrop", record(
		required("map", text, "`#` is wall, `.` floor and `@` the hero."),
		optional("legend", mapOf("", idOf(Types)), "The id for each other character."),
	), "A scene for the title screen."),
	required("hero", idOf(Monsters), "The hero's type."),
	required("floor", idOf(Tiles), "The tile for `.` in a scene."),
	required("wall", idOf(Tiles), "The tile for `#` in a scene."),
	required("generator", idOf(Generators), "Makes each level, unless `choose_generator` names another that works."),
	optional("choose_generator", callback("fun(depth: integer, branch: string?): string?"), "Picks the generator for a level, unless its branch has one."),
	optional("check_level", query("fun(level: Level, x: integer?, y: integer?): boolean, string?"), "Returns true to accept a new level, or false and a reason to generate "+
		"it again. It must not change state. `x` and `y` are where `arrive` will put the hero, or nil if `arrive` fails."),
	required("arrive", callback("fun(level: Level, from: integer?): integer, integer"), "Returns the cell where the hero arrives. "+
		"`from` is the previous depth, or nil in a new game. `game.hero.level` is still the previous level. "+
		"It is also called, and then undone, before a new level is checked."),
	optional("step_action", idOf(Actions), "The action that the direction keys perform."),
	optional("run_routine", idOf(Routines), "What a direction key does with Shift. It takes a direction."),
	optional("travel_routine", idOf(Routines), "What a click on a far cell does. It takes a cell. Without one, a click takes one step."),
	optional("interrupt", callback("fun(view: View, memory: table): string?"), "Called after each command of a routine or a held key. "+
		"Return a message to stop. It is also called before the first command, so that it can record the state in `memory`. "+
		"That result is ignored."),
	optional("music", record(
		optional("title", idOf(Sounds), ""), optional("calm", idOf(Sounds), ""), optional("tense", idOf(Sounds), ""),
	), "The music that loops on the title screen, in play, and while a `threat` is in sight."),
	optional("speed_stat", idOf(Stats), "The stat that sets how often an actor acts. Its default is ordinary speed."),
	optional("sight", between(Integer, 1, 128), "How far the hero sees lit cells. Default 30."),
	optional("families", record(
		optional("tile", idOf(Tiles), ""), optional("item", idOf(Items), ""), optional("monster", idOf(Monsters), ""),
		optional("feature", idOf(Features), ""), optional("status", idOf(Statuses), ""),
	), "By registry, the default `like` for a type that has none."),
	optional("bot", callback("fun(view: View, memory: table): string?, ...: any"), "Plays the hero for `waydown sim` and `dev.autoplay`: returns an action's "+
		"id and targets. `memory` is a table for the bot's own use during the run. It is not saved, and a reload clears it."),
	optional("score", query("fun(hero: Entity): number"), "The score of the run so far. It must not change state."),
)

// EngineSchema returns the engine's own keys.
func EngineSchema() Schema {
	registries := make([]string, len(TypeRegistries))
	for i, registry := range TypeRegistries {
		registries[i] = string(registry)
	}
	return Schema{
		Tiles: typeShape(Tiles, obstacleKeys, []Member{optional("background", color, "The colour behind the glyph.")}),
		Items: typeShape(Items, obstacleKeys, entityKeys, []Member{
			optional("worn_in", listOf(text), "The slots in which it counts as worn. Default: any."),
		}),
		Monsters: typeShape(Monsters, obstacleKeys, entityKeys, []Member{
			statsKey,
			optional("on_act", callback("fun(self: Entity): string?, ...: any"), "Decides its turn: returns an action's id and targets, or nothing to let the turn pass."),
		}),
		Features: typeShape(Features, obstacleKeys, entityKeys, []Member{statsKey}),
		Statuses: typeShape(Statuses, entityKeys, []Member{
			optional("on_end", callback("fun(self: Entity, bearer: Entity)"), "Called when its time is up, just before it is removed."),
		}),
		Actions: record(append(family(Actions),
			optional("name", text, "A word or two for menus."),
			optional("help", text, "Its line on the help screen."),
			keysKey, yieldsKey,
			optional("hidden", boolean, "It has no key, and does not appear in menus or in the help."),
			optional("targets", listOf(targetShape), "Its targets, in order."),
			optional("time", between(Number, 0, 100), "How many turns it takes at ordinary speed. Default 1."),
			optional("ready", query("fun(actor: Entity)"), "May refuse before the player is asked for any target. It must not change state."),
			required("perform", callback("fun(actor: Entity, ...: any)"), "Performs the action, or refuses."),
		)...),
		Routines: routineShape(),
		Stats: record(
			optional("name", text, "What the player calls it."),
			optional("default", number, "The base value for a type that gives none. Default 0."),
			optional("min", number, "The lowest result."),
			optional("max", number, "The highest result."),
		),
		Generators: record(append(family(Generators),
			requiredWithoutFile("width", between(Integer, 1, grid.MaxSize), "In cells."),
			requiredWithoutFile("height", between(Integer, 1, grid.MaxSize), "In cells."),
			required("fill", idOf(Tiles), "The tile that every cell starts as."),
			optional("attempts", between(Integer, 1, 100), "How often to try before falling back. Default 20."),
			optional("file", text, "A map from Tiled in the mod, as .tmx or .tmj. It gives the level its size, and is built before any stage runs."),
			optional("legend", mapOf("", anything), "The meaning of each class in the `file` that is not an id, as in a vault's legend."),
			requiredWithoutFile("stages", mapOf("", ordered("run", callback("fun(level: Level, plan: table): boolean?, string?"))), "The stages, by name. Each has its own dice. "+
				"`plan` is a scratch table that they share. A stage that returns `false` and a reason restarts the level's generation."),
		)...),
		Branches: branchShape,
		Vaults: record(append(family(Vaults),
			requiredWithoutFile("map", text, "The drawing. Common indentation is ignored, and a space marks a cell that is not part of the vault."),
			optional("file", text, "A map from Tiled in the mod, as .tmx or .tmj, in place of `map`. The class of each tile and object is an id, or a key of the legend."),
			requiredWithoutFile("legend", mapOf("", anything), "By character: an id, an id with fields as in `{ \"rat\", health = 1 }`, or a `function(level, x, y)`."),
			optional("weight", between(Number, 0, 1e9), "How common it is."),
			optional("from", between(Integer, 1, 1e6), "The first depth that has it."),
			optional("to", between(Integer, 1, 1e6), "The last depth that has it."),
			optional("rotate", boolean, "Whether it may be turned and mirrored."),
		)...),
		Messages: record(append([]Member{
			required("text", &Shape{Form: List, Element: text, Shorthand: "text"}, "A template, or a list of alternative templates. "+
				"`{key wait}` becomes the key of an action, a routine or a screen."),
			optional("color", color, "The colour of the text and of the animation."),
			optional("always", boolean, "Shown even if the hero perceives nobody in the event."),
		}, cueKeys...)...),
		Events: record(append([]Member{
			optional("description", text, "When it is emitted."),
			optional("details", listOf(text), "The names of its extra members, besides actor, target, helper, amount, x and y."),
			optional("color", color, "The colour of the animation."),
		}, cueKeys...)...),
		Sprites: spriteShape(),
		Sounds:  soundShape(),
		Fonts:   fontShape,
		Panels: record(append(family(Panels),
			optional("title", text, "A heading."),
			optional("order", number, "Lower is higher up. Default 0."),
			Member{Name: "keys", Shape: keysKey.Shape, Own: true, Doc: "Makes the panel a screen that these keys open. It is then not shown beside the map."},
			Member{Name: "slot_keys", Shape: keysKey.Shape, Own: true, Doc: "Makes the panel a bar of quick slots under the map. " +
				"The first key chooses the first row, and so on."},
			optional("ending", boolean, "Shows the panel on the end screen, instead of beside the map."),
			yieldsKey,
			optional("help", text, "A screen's line on the help screen."),
			required("rows", query("fun(hero: Entity): Row[]"), "What to show now. It must not change state or roll dice."),
		)...),
		Hints: record(append(family(Hints),
			required("text", text, "The advice. The id of an action, a routine or a screen in braces, as in `{wait}`, becomes its key."),
			required("when", callback("fun(view: View): boolean?"), "Whether to show the hint now."),
		)...),
		Settings: record(
			optional("description", text, "What it changes."),
			required("default", &Shape{Form: Plain}, "A boolean, a number or a string. A player's value must be of the same type."),
			optional("min", number, "The lowest value."),
			optional("max", number, "The highest value."),
			optional("choices", listOf(&Shape{Form: Plain}), "The only values allowed."),
			optional("offers", mapOf("", offerShape), "With this, the new-game screen asks for the setting. "+
				"It maps each choice, as a string, to how that choice is shown."),
		),
		Migrations: record(
			required("version", text, "The version of the mod that brought the change."),
			optional("renames", mapOf("", text), "Maps the old ids of tiles and entities to their new ids. They are applied before `run`."),
			optional("run", callback("fun(saved: table<Entity, table<string, any>>)"), "Gets every entity of the run with its fields as they were saved, including "+
				"fields that its type no longer has."),
		),
		Keys: record(
			required("of", &Shape{Form: List, Element: oneOf(registries...), Shorthand: "of"}, "The registry, or several, whose types may have it."),
			required("type", anything, `"boolean", "number", "integer", "string", "function", "color", "dice", "any" or a registry's name; with "[]" for a list; or a table of such by member.`),
			optional("keyed_by", oneOf(append(registries, string(Stats), string(Actions), string(Types))...), "Makes it a table from ids of this registry to values of `type`."),
			optional("switchable", boolean, "The function is switched off if it keeps failing. Set this if the game can continue without it."),
			optional("yields", boolean, "Lets a mod use the same name for a field or a key of its own. "+
				"Set this on a key that you add to a released game, so that no mod breaks."),
			optional("signature", text, "A function's type in LuaCATS, for editors."),
			optional("description", text, "What it means, for editors."),
		),
		Games:     record(slices.Concat(gameShape.Members, themeKeys())...),
		Listeners: ListenerShape,
	}
}
