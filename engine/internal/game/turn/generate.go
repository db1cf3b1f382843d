package turn

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// levelMaker runs generators.
type levelMaker struct {
	game *Game
	// building is the level being generated, which scripts then see as the game's.
	building *world.Level
	// generator is what makes that level.
	generator *catalog.Generator
	// arrival is how the hero will come to that level.
	arrival arrival
	// afterStage, if set, is shown the level after each stage.
	afterStage func(level *world.Level, attempt int, stage string)
}

// rejection is why one attempt at a level will not do.
type rejection struct {
	by     *catalog.Func
	reason string
}

func (r *rejection) Error() string { return r.reason }

// arrival is what the game's arrive will be called with.
type arrival struct {
	from any
	dice dice.Stream
}

// generate makes the level at an address from streams that depend on nothing but the seed and the address.
// If mods' stages keep failing, it falls back to the game's own. If those fail too, it switches off what is in the way.
func (m *levelMaker) generate(at world.Address, from any) (*world.Level, error) {
	play := m.game.World.Dice.Swap(dice.Derive(m.game.World.Seed(), at.String()))
	defer func() { m.game.World.Dice.Swap(play) }()
	m.arrival = arrival{from, play}
	chosen, err := m.chooseGenerator(at)
	if err != nil {
		return nil, err
	}
	level, err := m.tryBoth(chosen, at, m.game.atomically)
	if err == nil || isBackstop(err) {
		return level, err
	}
	clear(m.game.Referee.spent) // what is about to be switched off may have used up the game's own share
	// The inner insist deals with what fails within an attempt, and the outer with what rejects every one.
	err = m.game.Referee.insist(func() (err error) {
		level, err = m.tryBoth(chosen, at, m.game.Referee.insist)
		return err
	})
	return level, err
}

// tryBoth tries a generator, and then the game's own. transaction runs one attempt.
func (m *levelMaker) tryBoth(chosen *catalog.Generator, at world.Address, transaction func(func() error) error) (*world.Level, error) {
	level, err := m.try(chosen, at, transaction)
	own := m.game.Catalog().Game.OwnGenerator
	if err == nil || isBackstop(err) || sameRecipe(chosen, own) {
		return level, err
	}
	fault, _ := errors.AsType[*diag.Error](err)
	level, err = m.try(own, at, transaction)
	if err == nil {
		m.game.report(Notice{Position: fault.Position, Fault: true, Message: fault.Message + "; the game's own stages are used instead"})
	}
	return level, err
}

func isBackstop(err error) bool {
	var fault *diag.Error
	return errors.As(err, &fault) && fault.Kind == diag.Backstop
}

func (m *levelMaker) chooseGenerator(at world.Address) (*catalog.Generator, error) {
	c := m.game.Catalog()
	if branch := c.Branches[at.Branch]; branch != nil && branch.Generator != nil && !branch.Generator.Disabled {
		return branch.Generator, nil
	}
	chosen := c.Generators[c.Game.Generator]
	if !m.game.Referee.live(c.Game.ChooseGenerator, "") {
		return chosen, nil
	}
	err := m.game.Referee.contain(func() error {
		return m.game.Referee.Supervise(c.Game.ChooseGenerator, "", func(fn *catalog.Func) error {
			answer, err := m.game.scripts.Call(fn, 1, float64(at.Depth), at.BranchValue())
			if err != nil || answer[0] == nil {
				return err
			}
			id := data.Text(answer[0])
			if err := c.Expect(catalog.Generators, id); err != nil {
				return faultIn(fn, err)
			}
			if generator := c.Generators[id]; !generator.Abstract && !generator.Disabled {
				chosen = generator
			}
			return nil
		})
	})
	return chosen, err
}

func sameRecipe(a, b *catalog.Generator) bool {
	return a.Width == b.Width && a.Height == b.Height && a.Fill == b.Fill && a.Attempts == b.Attempts &&
		a.Spec.Get("file") == b.Spec.Get("file") &&
		slices.EqualFunc(a.Stages, b.Stages, func(a, b catalog.Step) bool { return a.Func.Lua == b.Func.Lua })
}

// try runs a generator until an attempt passes. Its error is always a *diag.Error.
func (m *levelMaker) try(generator *catalog.Generator, at world.Address, transaction func(func() error) error) (level *world.Level, err error) {
	for attempt := range generator.Attempts {
		err = transaction(func() (err error) {
			level, err = m.attempt(generator, at, attempt)
			return err
		})
		if err == nil {
			return level, nil
		}
		if m.game.Referee.absorb(err) != nil {
			return nil, err
		}
	}
	fault := &diag.Error{Kind: diag.Runtime, Position: generator.Place, Message: fmt.Sprintf(
		"generator %q failed %d times to make %s (last: %s)", generator.ID, generator.Attempts, at, err)}
	if rejected, ok := errors.AsType[*rejection](err); ok {
		fault.Position = m.suspect(generator, rejected.by).Place
		// What a mod has added may not keep the hero from a level for good.
		if rejected.by.Previous != nil || rejected.by.Place.Mod != m.game.Catalog().Game.Place.Mod {
			m.game.Referee.noteObstacle(fault, rejected.by, "")
		}
	}
	return nil, fault
}

// suspect returns what is most likely to have made levels fail: the first stage that another mod supplied, or else
// what rejected them.
func (m *levelMaker) suspect(generator *catalog.Generator, rejecter *catalog.Func) *catalog.Func {
	for _, stage := range generator.Stages {
		if mod := stage.Func.Place.Mod; mod != rejecter.Place.Mod && mod != m.game.Catalog().Game.Place.Mod {
			return stage.Func
		}
	}
	return rejecter
}

// HasOwnStage reports whether a generator gets a stage from the game, and not from a mod. Nil stands for the one that is
// making a level now.
func (g *Game) HasOwnStage(generator *catalog.Generator, name string) bool {
	generator = cmp.Or(generator, g.levels.generator)
	return generator != nil && slices.ContainsFunc(generator.Stages, func(stage catalog.Step) bool {
		return stage.Name == name && stage.Func.Place.Mod == g.Catalog().Game.Place.Mod
	})
}

func (m *levelMaker) attempt(generator *catalog.Generator, at world.Address, attempt int) (*world.Level, error) {
	level, err := m.game.World.NewLevel(at, generator.Width, generator.Height, m.game.Catalog().Types[generator.Fill])
	if err != nil {
		return nil, err
	}
	m.building, m.generator = level, generator
	defer func() { m.building, m.generator = nil, nil }()
	if generator.Drawn != nil {
		m.game.World.Dice.Swap(dice.Derive(m.game.World.Seed(), fmt.Sprintf("%s attempt %d file", at, attempt)))
		if err := m.build(level, generator); err != nil {
			return nil, err
		}
		if m.afterStage != nil {
			m.afterStage(level, attempt+1, generator.Drawn.Path)
		}
	}
	plan := m.game.scripts.Scratch()
	for _, stage := range generator.Stages {
		if !m.game.Referee.live(stage.Func, "") {
			continue
		}
		m.game.World.Dice.Swap(dice.Derive(m.game.World.Seed(), fmt.Sprintf("%s attempt %d stage %s", at, attempt, stage.Name)))
		verdict, err := m.game.call(stage.Func, "", 2, level, plan)
		if err != nil {
			return nil, err
		}
		if m.afterStage != nil {
			m.afterStage(level, attempt+1, stage.Name)
		}
		if verdict[0] == false {
			return nil, &rejection{by: stage.Func, reason: fmt.Sprintf("stage %s: %s", stage.Name, data.Text(verdict[1]))}
		}
	}
	return level, m.checkLevel(level)
}

// checkLevel asks the game whether a new level will do for a hero who lands where its arrive says.
func (m *levelMaker) checkLevel(level *world.Level) error {
	check, arrive := m.game.Catalog().Game.CheckLevel, m.game.Referee.standIn(m.game.Catalog().Game.Arrive, "")
	if !m.game.Referee.live(check, "") {
		return nil
	}
	q, args := question{what: "check_level", fn: check, results: 2}, []any{level}
	m.game.rehearse(func() {
		m.game.World.Dice.Swap(m.arrival.dice)
		cell, err := m.game.landing(level, m.arrival.from)
		if err == nil {
			args = append(args, float64(cell.X), float64(cell.Y))
		}
	})
	verdict, err := m.game.ask(q, args...)
	if err != nil || truthy(verdict[0]) {
		return err
	}
	rejected := &rejection{by: m.game.Referee.standIn(check, ""), reason: data.Text(verdict[1])}
	if arrive.Previous != nil {
		// A mod's arrive is to blame if the level will do but for the landing.
		m.game.rehearse(func() { verdict, err = m.game.ask(q, level) })
		if err == nil && truthy(verdict[0]) {
			rejected.by = arrive
		}
	}
	return rejected
}
