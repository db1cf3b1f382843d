package catalog

import (
	"cmp"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// Game is all that the engine knows of a game.
type Game struct {
	*Definition
	Name, Goal, Logo                                string
	Hero, Floor, Wall, Generator                    string
	StepAction, SpeedStat                           string
	Sight                                           int
	ChooseGenerator, CheckLevel, Arrive, Score, Bot *Func
	// Run and Travel are routines, and may be nil like Interrupt.
	Run, Travel *Action
	Interrupt   *Func
	Music       Music
	Theme       *Theme
	PackGroups  []PackGroup
	// OwnGenerator is the game's default generator without any mod's patches, to fall back on.
	OwnGenerator *Generator
}

// Music has the ids of sounds, any of which may be empty.
type Music struct{ Title, Calm, Tense string }

// Stat is a number folded through modifiers.
type Stat struct {
	*Definition
	Default, Min, Max float64
}

// Generator makes levels.
type Generator struct {
	*Definition
	Width, Height, Attempts int
	Fill                    string
	Stages                  []Step
	// Drawn, if any, is built before the stages run.
	Drawn *DrawnLevel
}

func (b *builder) compileTypes() {
	for _, registry := range TypeRegistries {
		for _, name := range b.Schema[registry].MemberNames() {
			b.members[name] = true
		}
	}
	b.Types = compileEach(b, Types, b.compileType)
}

// compile turns the other resolved specs into the structs that the engine reads.
func (b *builder) compile() {
	b.listTypes()
	b.compileListeners()
	b.Actions = compileEach(b, Actions, compileAction)
	b.Routines = compileEach(b, Routines, compileAction)
	b.Stats = compileEach(b, Stats, compileStat)
	b.Generators = compileEach(b, Generators, b.compileGenerator)
	b.Branches = compileEach(b, Branches, b.compileBranch)
	b.Sprites = compileEach(b, Sprites, b.compileSprite)
	b.Sounds = compileEach(b, Sounds, b.compileSound)
	b.Fonts = compileEach(b, Fonts, b.compileFont)
	b.Settings = compileEach(b, Settings, b.compileSetting)
	b.Events = compileEach(b, Events, b.compileEvent)
	b.Messages = compileEach(b, Messages, b.compileMessage)
	b.compileMigrations()
	b.compileVaults()
	b.Game = b.compileGame(b.Definition(Games, string(Games)))
	b.claimKeys()
	b.compilePanels()
	b.compileHints()
}

// maxTiles leaves room in a grid's numbering for dormant ones.
const maxTiles = 10_000

func (b *builder) listTypes() {
	if tiles := b.All(Tiles); len(tiles) > maxTiles {
		b.problem(tiles[maxTiles].Place, "", "all mods together may define at most %d tiles", maxTiles)
	}
	b.Usable, b.Slots = map[Registry][]*Type{}, nil
	for _, d := range b.All(Types) {
		b.Slots = append(b.Slots, b.Types[d.ID].Slots.Names()...)
		if !d.Abstract && !d.Disabled {
			b.Usable[d.Registry] = append(b.Usable[d.Registry], b.Types[d.ID])
		}
	}
	slices.Sort(b.Slots)
	b.Slots = slices.Compact(b.Slots)
	for _, d := range b.All(Items) {
		for _, slot := range b.Types[d.ID].WornIn {
			if !b.HasSlot(slot) {
				b.problem(d.Place, "worn_in", "item %q: worn_in: %v", d.ID, suggest.Unknown("slot", slot, b.Slots))
			}
		}
	}
}

func compileEach[T any](b *builder, registry Registry, compile func(*Definition) T) map[string]T {
	compiled := map[string]T{}
	for _, d := range b.All(registry) {
		compiled[d.ID] = compile(d)
	}
	return compiled
}

func (b *builder) compileGame(d *Definition) *Game {
	text := func(name string) string { return data.Field[string](d.Spec, name) }
	fn := func(name string) *Func { return data.Field[*Func](d.Spec, name) }
	game := &Game{
		Definition: d,
		Name:       text("name"), Goal: text("goal"), Logo: text("logo"),
		Hero: text("hero"), Floor: text("floor"), Wall: text("wall"), Generator: text("generator"),
		StepAction: text("step_action"), SpeedStat: text("speed_stat"),
		Sight:           int(data.FieldOr(d.Spec, "sight", 30.0)),
		ChooseGenerator: fn("choose_generator"), CheckLevel: fn("check_level"), Arrive: fn("arrive"), Score: fn("score"), Bot: fn("bot"),
	}
	if step := b.Actions[game.StepAction]; step != nil && (len(step.Targets) != 1 || step.Targets[0].Kind != TargetDirection) {
		b.problem(d.Place, "step_action", "the game: step_action %q must take one target, a direction", step.ID)
	}
	music := data.Field[*data.Table](d.Spec, "music")
	game.Music = Music{data.Field[string](music, "title"), data.Field[string](music, "calm"), data.Field[string](music, "tense")}
	game.Run, game.Travel = b.gameRoutine(d, "run_routine", TargetDirection), b.gameRoutine(d, "travel_routine", TargetCell)
	game.Interrupt = fn("interrupt")
	game.PackGroups = compilePackGroups(d)
	game.Theme = b.compileTheme(d)
	if speed := b.Stats[game.SpeedStat]; speed != nil && speed.Default <= 0 {
		b.problem(speed.Place, "default", "stat %q needs a default above 0, which is ordinary speed", speed.ID)
	}
	own := *b.Definition(Generators, data.FieldOr(b.layers[d][0].spec, "generator", game.Generator))
	own.Spec = b.unpatched(&own)
	game.OwnGenerator = b.compileGenerator(&own)
	if own.Abstract || b.Generators[game.Generator].Abstract {
		b.problem(d.Place, "generator", "the game: its generator cannot be abstract")
	}
	return game
}

// unpatched resolves a definition again, from its own mod's declarations alone.
func (b *builder) unpatched(d *Definition) *data.Table {
	spec := &data.Table{}
	for _, id := range slices.Backward(d.Lineage) {
		for _, layer := range b.layers[b.Definition(d.Registry, id)] {
			if layer.Place.Mod == d.Place.Mod && !layer.Driver {
				spec = merge(spec, layer.spec, b.Schema[d.Registry], layer.Verb == Patch).(*data.Table)
			}
		}
	}
	return spec
}

// statLimit keeps results finite where a stat gives no bounds.
const statLimit = 1e15

func compileStat(d *Definition) *Stat {
	return &Stat{d, data.Field[float64](d.Spec, "default"), data.FieldOr(d.Spec, "min", -statLimit), data.FieldOr(d.Spec, "max", statLimit)}
}

func (b *builder) compileGenerator(d *Definition) *Generator {
	generator := &Generator{
		Definition: d,
		Width:      int(data.Field[float64](d.Spec, "width")),
		Height:     int(data.Field[float64](d.Spec, "height")),
		Attempts:   int(data.FieldOr(d.Spec, "attempts", 20.0)),
		Fill:       data.Field[string](d.Spec, "fill"),
		Stages:     steps(data.Field[*data.Table](d.Spec, "stages"), "run"),
	}
	b.checkLegend(d)
	if m := b.maps.read(d); m != nil {
		generator.Width, generator.Height, generator.Drawn = m.Width, m.Height, b.maps.level(d, m)
	}
	return generator
}

// steps reads a table of ordered callbacks, first to last.
func steps(t *data.Table, member string) []Step {
	var all []Step
	for name, value := range t.Named() {
		if fn := data.Field[*Func](value.(*data.Table), member); fn != nil {
			all = append(all, Step{name, data.Field[float64](value.(*data.Table), "order"), fn})
		}
	}
	slices.SortStableFunc(all, CompareSteps)
	return all
}

// CompareSteps orders by the declared order, then by load order, then as written in the file.
func CompareSteps(a, b Step) int {
	first, second := a.Func.original(), b.Func.original()
	return cmp.Or(cmp.Compare(a.Order, b.Order), first.Serial-second.Serial, first.Place.Line-second.Place.Line)
}

// original looks through wraps and replacements, which do not move a step.
func (f *Func) original() *Func {
	for f.Previous != nil {
		f = f.Previous
	}
	return f
}

// Heading is what the last screen says of an outcome.
func (g *Game) Heading(outcome string) string {
	return data.FieldOr(data.Field[*data.Table](g.Spec, "headings"), outcome, outcome)
}
