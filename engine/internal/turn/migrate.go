package turn

import (
	"github.com/Masterminds/semver/v3"

	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/data"
)

// Adopt puts a catalog in force over the present state, and runs the migrations that the state has not had.
// versions has each loaded mod's. A migration that faults is undone, and is tried again with the next code.
func (g *Game) Adopt(c *catalog.Catalog, versions *data.Table) {
	w := g.World
	var due []*catalog.Migration
	for _, migration := range c.Migrations {
		// A mod that is new to the run has no old state.
		if reached := w.Versions().Get(migration.Place.Mod); reached != nil && versionOf(reached).LessThan(migration.Version) &&
			!versionOf(versions.Get(migration.Place.Mod)).LessThan(migration.Version) {
			due = append(due, migration)
		}
	}
	var saved *data.Table
	if len(due) > 0 {
		saved = w.RawFields() // before those that do not fit their types take the defaults
	}
	w.Rebind(c)

	stuck := map[string]bool{}
	for _, migration := range due {
		if mod := migration.Place.Mod; !stuck[mod] {
			err := g.atomically(func() error { return g.migrate(migration, saved) })
			_ = g.absorb(err)
			stuck[mod] = err != nil
		}
	}
	for mod, version := range versions.Named() {
		// After going back to an older version, the state is still the newer one's.
		if reached := w.Versions().Get(mod); !stuck[mod] && (reached == nil || versionOf(reached).LessThan(versionOf(version))) {
			w.Store(w.Versions(), mod, version)
		}
	}
	g.Settle()
}

func versionOf(value any) *semver.Version {
	if version, err := semver.NewVersion(data.Text(value)); err == nil {
		return version
	}
	return semver.New(0, 0, 0, "", "")
}

func (g *Game) migrate(migration *catalog.Migration, saved *data.Table) error {
	for old, id := range migration.Renames.Named() {
		g.World.Rename(old, g.Catalog().Types[id.(string)])
	}
	g.World.Store(g.World.Versions(), migration.Place.Mod, migration.Version.String())
	if migration.Run == nil {
		return nil
	}
	living := &data.Table{}
	for _, entry := range saved.Entries() {
		if g.World.Entity(entry.Key.(data.Ref)) != nil {
			living.Set(entry.Key, entry.Value)
		}
	}
	_, err := g.call(migration.Run, "", 0, living)
	return err
}
