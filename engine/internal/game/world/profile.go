package world

import (
	"errors"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Profile is the run's copy of what outlasts it. Each version has a table for each mod, by its id.
type Profile struct {
	world      *World
	now, start *data.Table
}

// Start gives a new world a copy of a profile, whose tables must form a tree.
func (p *Profile) Start(kept *data.Table) {
	p.now, p.start = data.Clone(kept).(*data.Table), data.Clone(kept).(*data.Table)
	p.world.size.countProfile(p)
}

// Of returns a mod's table.
func (p *Profile) Of(mod string) *data.Table {
	// An empty table is the same as none, so making one needs no journal entry.
	if p.now.At(mod) == nil {
		t := &data.Table{}
		p.now.Set(mod, t)
		p.world.size.countStorage(t)
	}
	return data.Field[*data.Table](p.now, mod)
}

// Whole returns all mods' tables, as the run began with them and as they are now. The caller must change neither.
func (p *Profile) Whole() (start, now *data.Table) { return p.start, p.filled() }

// filled returns the mods' tables that are not empty.
func (p *Profile) filled() *data.Table {
	filled := &data.Table{}
	for mod, table := range p.now.Named() {
		if table.(*data.Table).Size() > 0 {
			filled.Set(mod, table)
		}
	}
	return filled
}

func holdsTables(t *data.Table) bool {
	return len(data.Values[*data.Table](t)) == t.Size() && len(t.Names()) == t.Size()
}

// FlattenProfile writes a profile as a Snapshot writes its Tables. The first is the profile itself.
func FlattenProfile(profile *data.Table) [][]any {
	if profile.Size() == 0 {
		return nil
	}
	var n numbering
	n.number(profile)
	return n.flatten()
}

// RestoreProfile reads what FlattenProfile wrote, from any file. Its tables may be shared or cyclic.
func RestoreProfile(tables [][]any) (*data.Table, error) {
	if len(tables) == 0 {
		return &data.Table{}, nil
	}
	var r restorer
	r.readTables(tables)
	if r.err == nil && !holdsTables(r.tables[0]) {
		return nil, errors.New("a mod's profile is not a table")
	}
	return r.tables[0], r.err
}
