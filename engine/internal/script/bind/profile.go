package bind

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/profile"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

const profileName = "profile"

// checkLasting fails at the line of the mistake. What is put deeper in the profile is checked as the run ends.
func checkLasting(c call, key, value any) {
	entry := data.FromEntries([]data.Entry{{Key: key, Value: value}})
	if err := profile.Check(entry); err != nil {
		c.Charge(profile.MaxSize / 8)
		c.failf("profile cannot keep this value: it %v", err)
	}
	c.Charge(data.Weight(entry) / 8)
}

func givenProfile(c call, opening *data.Table) *data.Table {
	given := data.Field[*data.Table](opening, "profile")
	known := []string{ScriptID}
	for _, mod := range c.r.host.Program().Mods {
		known = append(known, mod.ID)
	}
	for _, entry := range given.Entries() {
		if _, isTable := entry.Value.(*data.Table); !isTable {
			c.failf("profile has a table for each mod, as in { %s = { ... } }", c.r.declarer().id)
		}
		if !slices.Contains(known, data.Text(entry.Key)) {
			c.check(suggest.Unknown("mod", data.Text(entry.Key), known))
		}
	}
	c.check(profile.CheckAll(given))
	return given
}
