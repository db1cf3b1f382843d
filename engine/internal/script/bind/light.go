package bind

import (
	"cmp"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

func lightAtMethod() Function {
	return Function{
		Name: "light_at", Params: oneCell, Returns: "number", noted: true,
		Doc: "How lit a cell is, seen or not: 0 when dark or outside. Each light adds 1 at its source, falling to 0.2 at its edge, whatever its colour.",
		run: func(c call) int {
			level := litLevel(c)
			c.Charge(noted(c, level, (*world.Level).Lights))
			return c.push(noted(c, c.point(2), level.Brightness))
		},
	}
}

func lightProperty() Property {
	return Property{
		Name: "light", Type: "{ radius?: integer, color?: string, flicker?: number, corners?: boolean }|false?",
		Doc: "The light that it gives, or nil. Assign a table to change the light of this entity only. Keys that you omit keep their values. " +
			"`false` turns the light off. Assigning `nil`, or calling `become`, restores its type's light.",
		noted: true, get: getLight, set: setLight,
	}
}

func getLight(c call) any {
	e := c.entity(1)
	switch {
	case noted(c, e, (*world.Entity).Light) == nil:
		return nil
	case noted(c, e, (*world.Entity).HasOwnLight):
		c.Charge(tableSteps)
		return constant{e.Light().Spec()}
	}
	return constant{e.Type().Spec.At("light")}
}

func setLight(c call) {
	e, w := c.entity(1), c.writableGame().World
	switch value := c.convert(c.Get(3), copying, func(int) string { return "light" }, 0); value {
	case nil:
		w.SetLight(e, nil)
	case false:
		w.SetLight(e, &world.OwnLight{})
	default:
		c.check(c.catalog().Conform(value, catalog.LightShape, "light"))
		spec, old := value.(*data.Table), cmp.Or(e.Light(), e.Type().Light)
		if old == nil && spec.Get("radius") == nil {
			c.failf("light needs a radius, since %s has no light", e)
		}
		w.SetLight(e, &world.OwnLight{Light: old.With(spec)})
	}
}
