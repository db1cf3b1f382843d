package turn

import (
	"errors"
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// Migrator fits the state to code that has changed.
type Migrator struct {
	game *Game
	// missingMods are those that the run has known and that are not loaded.
	missingMods []string
}

// Adopt puts a catalog in force over the present state, and runs the migrations that the state has not had.
// versions has each loaded mod's. If one of a mod's migrations fails, all of them are undone, and they are tried
// again with the next code.
func (m *Migrator) Adopt(c *catalog.Catalog, versions *data.Table) {
	w, due := m.game.World, dueMigrations(c, m.game.World.Versions(), versions)
	var saved *data.Table
	if len(due) > 0 {
		saved = w.OldFields() // before those that do not fit their types take the defaults
	}
	m.Rebind(c, versions)

	stuck := map[string]bool{}
	for _, chain := range due {
		if err := m.game.atomically(func() error { return m.migrate(chain, saved) }); err != nil {
			stuck[chain[0].Place.Mod] = true
			if fault := (*diag.Error)(nil); errors.As(err, &fault) {
				m.game.Referee.reportFault(fault)
			}
		}
	}
	if len(stuck) > 0 {
		w.Shelve(saved)
	} else if len(due) > 0 {
		w.Shelve(nil)
	}
	for mod, version := range versions.Named() {
		// After going back to an older version, the state is still the newer one's.
		if reached := w.Versions().Get(mod); !stuck[mod] && (reached == nil || versionOf(reached).LessThan(versionOf(version))) {
			w.Store(w.Versions(), mod, version)
		}
	}
	m.game.Referee.Settle()
}

// Rebind is Adopt without the migrations, for a state that this catalog has adopted before.
func (m *Migrator) Rebind(c *catalog.Catalog, versions *data.Table) {
	m.game.World.Rebind(c)
	m.missingMods = slices.DeleteFunc(m.game.World.Versions().Names(), func(mod string) bool { return versions.Get(mod) != nil })
}

// MissingMods returns the ids of those that the run has known and that are not loaded, sorted.
func (m *Migrator) MissingMods() []string { return m.missingMods }

func versionOf(value any) *semver.Version {
	if version, err := semver.NewVersion(data.Text(value)); err == nil {
		return version
	}
	return semver.New(0, 0, 0, "", "")
}

// dueMigrations returns a chain, oldest first, for each mod that has moved on from the version that the run reached.
func dueMigrations(c *catalog.Catalog, reached, loaded *data.Table) (chains [][]*catalog.Migration) {
	for _, migration := range c.Migrations {
		mod := migration.Place.Mod
		// A mod that is new to the run has no old state.
		if reached.Get(mod) == nil || !versionOf(reached.Get(mod)).LessThan(migration.Version) || versionOf(loaded.Get(mod)).LessThan(migration.Version) {
			continue
		}
		if len(chains) == 0 || chains[len(chains)-1][0].Place.Mod != mod {
			chains = append(chains, nil)
		}
		chains[len(chains)-1] = append(chains[len(chains)-1], migration)
	}
	return chains
}

func (m *Migrator) migrate(chain []*catalog.Migration, saved *data.Table) error {
	// Renames lead to today's ids, so a thing takes only the first that names it.
	kinds := map[string]*catalog.Type{}
	for _, migration := range chain {
		for old, id := range migration.Renames.Named() {
			if kinds[old] == nil {
				kinds[old] = m.game.Catalog().Types[id.(string)]
			}
		}
	}
	m.game.World.Rename(kinds)
	start := m.game.World.RawFields()
	for _, migration := range chain {
		if migration.Run == nil {
			continue
		}
		_, err := m.game.call(migration.Run, "", 0, m.carriedOn(saved, start))
		if asRefusal(err) != nil {
			return faultIn(migration.Run, fmt.Errorf("migration %q cannot refuse", migration.ID))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// carriedOn returns the saved fields of each entity that exists, with the changes made since start. A migration so
// sees the same whether the one before it ran just now or in an earlier session.
func (m *Migrator) carriedOn(saved, start *data.Table) *data.Table {
	all := &data.Table{}
	for _, entry := range m.game.World.RawFields().Entries() {
		if m.game.World.Entity(entry.Key.(data.Ref)) == nil {
			continue
		}
		old, _ := saved.Get(entry.Key).(*data.Table)
		atStart, _ := start.Get(entry.Key).(*data.Table)
		fields := old.Copy()
		for name, value := range entry.Value.(*data.Table).Named() {
			if old == nil || value != atStart.Get(name) {
				fields.Set(name, value)
			}
		}
		all.Set(entry.Key, fields)
	}
	return all
}
