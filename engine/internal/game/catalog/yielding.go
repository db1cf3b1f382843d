package catalog

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

var yieldsKey = Member{
	Name: "yields", Shape: boolean, Own: true,
	Doc: "If another command uses one of its keys, that command gets the key. Set this on a command that you add to a released game, so that no mod breaks.",
}

func wantedKeys(d *Definition) []string {
	return data.Values[string](data.Field[*data.Table](d.Spec, "keys"))
}

// claimKeys notes the keys of the commands that do not yield.
func (b *builder) claimKeys() {
	b.claimedKeys = map[string]bool{}
	claim := func(keys []string) {
		for _, key := range keys {
			b.claimedKeys[key] = true
		}
	}
	for _, d := range slices.Concat(b.usable(Actions), b.usable(Routines), b.usable(Panels)) {
		if !data.Field[bool](d.Spec, yieldsKey.Name) {
			claim(wantedKeys(d))
			claim(slotKeys(d))
		}
	}
	for _, keys := range b.Game.Theme.Keys {
		claim(keys)
	}
	for _, actions := range []map[string]*Action{b.Actions, b.Routines} {
		for _, action := range actions {
			action.Keys = b.keptKeys(action.Definition, action.Keys)
		}
	}
}

// keptKeys returns those of some keys that a definition does not yield.
func (c *Catalog) keptKeys(d *Definition, keys []string) []string {
	if !data.Field[bool](d.Spec, yieldsKey.Name) {
		return keys
	}
	return slices.DeleteFunc(keys, func(key string) bool { return c.claimedKeys[key] })
}
