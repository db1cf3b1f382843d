package bind

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// branch reads an optional branch. False stands for none, as it does in a field. So does a number or true, which
// scripts written for 1.0.0 may pass by accident, as the second result of a call.
func (c call) branch(i int) string {
	if kind := c.Get(i).Type(); kind == lua.LTNil || kind == lua.LTBool || kind == lua.LTNumber {
		return ""
	}
	return c.text(i)
}

// destination reads a depth and a branch that the hero can go to.
func destination(c call, i int) world.Address {
	at := world.Address{Depth: c.integerIn(i, 1, catalog.MaxDepth), Branch: c.branch(i + 1)}
	c.check(c.game().ExpectLevel(at))
	return at
}

func requestLevel(c call) int {
	c.writableGame().World.Request(destination(c, 1))
	return 0
}

func levelAt(c call) int {
	w, at := c.game().World, world.Address{Depth: c.integer(1), Branch: c.branch(2)}
	if at.Branch != "" && !w.HasBranch(at.Branch) {
		c.check(c.catalog().Expect(catalog.Branches, at.Branch))
	}
	return c.push(w.Level(at))
}

func listBranches(c call) int {
	all := &data.Table{}
	for id, branch := range c.catalog().Branches {
		c.Charge(tableSteps)
		spec := branch.Spec.Copy()
		spec.Set("name", branch.Name)
		all.Set(id, spec)
	}
	return c.push(constant{all})
}
