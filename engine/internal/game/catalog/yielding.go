package catalog

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

var yieldsKey = Member{
	Name: "yields", Shape: boolean, Own: true,
	Doc: "If another command uses one of its keys, that command gets the key. Set this on a command that you add to a released game, so that no mod breaks.",
}

// yieldKey frees the id of a key that yields, if a mod declares a key with that id too.
func (b *builder) yieldKey(d *Declaration, declarations []*Declaration) {
	earlier := b.Definition(Keys, d.ID)
	if d.Registry != Keys || earlier == nil || earlier.Place.Mod == d.Place.Mod {
		return
	}
	if data.Field[bool](declarations[earlier.Serial].Spec, yieldsKey.Name) {
		b.yieldedKeys = append(b.yieldedKeys, earlier)
		delete(b.definitions[Keys], d.ID)
	}
}

// yieldedKey returns the definition that a declaration made, if that is a key which has yielded its id.
func (b *builder) yieldedKey(serial int) *Definition {
	for _, d := range b.yieldedKeys {
		if d.Serial == serial {
			return d
		}
	}
	return nil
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
