package turn

import (
	"errors"
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Start begins a new world on a level.
func (g *Game) Start(at world.Address) error {
	if err := g.ExpectLevel(at); err != nil {
		return err
	}
	return g.begin(func() error { return g.enter(at, nil) }, nil)
}

// ExpectLevel returns nil if the hero can go to a level: it has been made, or it can be.
func (g *Game) ExpectLevel(at world.Address) error {
	if g.World.Level(at) != nil {
		return nil
	}
	return g.Catalog().ExpectLevel(at.Depth, at.Branch)
}

// begin makes the hero, lets place put it on a level, and announces the game. prune, if any, has the last word.
func (g *Game) begin(place func() error, prune func()) error {
	defer g.Referee.Settle()
	g.Questions.opening = true
	defer func() { g.Questions.opening = false }()
	hero, err := g.World.Create(g.Catalog().Types[g.Catalog().Game.Hero])
	if err != nil {
		return err
	}
	g.World.SetHero(hero)
	if err := place(); err != nil {
		return err
	}
	if err := g.Referee.require(func() error { return g.initialize(hero, nil) }); err != nil {
		return err
	}
	if err := g.announce(catalog.EventStarted, hero, "", nil); err != nil {
		return err
	}
	if prune != nil {
		prune()
	}
	return g.Sight.remember()
}

// changeLevel takes the hero to another level.
func (g *Game) changeLevel(to world.Address) error {
	from := g.World.Current().Address()
	g.World.Request(world.Address{})
	if to == from {
		return nil
	}
	if err := g.announceTravel(catalog.EventLeaves, "to", to); err != nil {
		return err
	}
	if err := g.enter(to, float64(from.Depth)); err != nil {
		return err
	}
	return g.announceTravel(catalog.EventArrived, "from", from)
}

func (g *Game) announceTravel(kind, detail string, other world.Address) error {
	details := &data.Table{}
	details.Set(detail, float64(other.Depth))
	details.Set(detail+"_branch", other.BranchValue())
	return g.Emit(Occurrence{Kind: kind, Actor: g.World.Hero(), Details: details})
}

// enter puts the hero on a level, which is made first if it is new. from is a depth or nil.
func (g *Game) enter(at world.Address, from any) (err error) {
	level := g.World.Level(at)
	if level == nil {
		err = world.Observe(g.World, Making{at}, func() error {
			level, err = g.levels.generate(at, from)
			return err
		})
		if err != nil {
			return err
		}
	}
	g.World.Enter(level)
	arrive := func() error {
		cell, err := g.landing(level, from)
		if err != nil {
			return err
		}
		return g.World.Move(g.World.Hero(), world.Place{Level: level, At: cell})
	}
	if from == nil {
		return g.Referee.require(arrive)
	}
	return g.Referee.persist(arrive) // a refusal keeps the hero on the level that it came from
}

// landing asks the game where on a level the hero arrives.
func (g *Game) landing(level *world.Level, from any) (cell grid.Point, err error) {
	err = g.Referee.Supervise(g.Catalog().Game.Arrive, "", func(fn *catalog.Func) error {
		answer, err := g.scripts.Call(fn, 2, level, from)
		if err != nil {
			return err
		}
		x, okX := whole(answer[0])
		y, okY := whole(answer[1])
		if !okX || !okY {
			return faultIn(fn, errors.New("arrive must return the x and y of a cell"))
		}
		cell = grid.Pt(x, y)
		if err := world.CheckPlace(g.World.Hero(), world.Place{Level: level, At: cell}); err != nil {
			return faultIn(fn, fmt.Errorf("the hero cannot arrive: %w", err))
		}
		return nil
	})
	return cell, err
}
