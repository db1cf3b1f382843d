// Package run is one run of a game, kept fitted to the code in force.
package run

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/profile"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session/code"
)

// Run is a game in progress, with what its save holds besides the world.
type Run struct {
	*turn.Game
	// Touched is set once a developer tool has been used on the run, which is then not scored.
	Touched bool
	// Letters has the item for each letter of the inventory. A player who continues a run goes by habit.
	Letters []data.Ref

	code *code.Code
	// adopted is when the run was last fitted to a catalog. Undoing past it takes that back, so it is done again.
	// reloaded is the same for the mods' code alone, which also gives every callback a fresh start.
	adopted, reloaded world.Mark
}

// New returns a run that has yet to be fitted to the code, by CatalogChanged or by Migrate.
func New(game *turn.Game, c *code.Code) *Run { return &Run{Game: game, code: c} }

// Migrate fits a restored run to the code in force, given the fingerprint of the code that saved it.
func (r *Run) Migrate(fingerprint string) {
	if fingerprint != r.code.Fingerprint() {
		r.Referee.ClearFaults()
		r.CatalogChanged()
		return
	}
	// This code has migrated the run before. A second time could make it differ from a run that was never saved.
	r.Migrator.Rebind(r.code.Catalog, r.code.ModVersions())
	r.adopted = r.World.Mark()
}

// CatalogChanged fits the run to the definitions in force.
func (r *Run) CatalogChanged() {
	r.Migrator.Adopt(r.code.Catalog, r.code.ModVersions())
	r.adopted = r.World.Mark()
}

// CodeChanged is CatalogChanged after a reload, which also switches failing callbacks on again.
func (r *Run) CodeChanged() {
	r.Referee.ClearFaults()
	r.CatalogChanged()
	r.reloaded = r.World.Mark()
}

// Undo takes the state back to a mark. The code stays.
func (r *Run) Undo(to world.Mark) {
	r.World.Undo(to)
	switch {
	case to < r.reloaded:
		r.CodeChanged()
	case to < r.adopted:
		r.CatalogChanged()
	}
}

// Copy returns a run of its own, with no past, that is as this one was at a mark. Fit must come before its use.
func (r *Run) Copy(mark world.Mark) (*Run, error) {
	w, err := world.Restore(r.World.SnapshotAt(mark), r.code.Catalog)
	if err != nil {
		return nil, err
	}
	return New(r.Twin(w), r.code), nil
}

// Clone returns the run of another session, given its game on a copy of this one's world, and its copy of the code.
func (r *Run) Clone(game *turn.Game, c *code.Code) *Run {
	game.Inherit(r.Game)
	return &Run{Game: game, code: c, Touched: r.Touched, Letters: slices.Clone(r.Letters)}
}

// Fit fits a Copy from a mark to the code in force, as Undo to that mark would fit this run.
func (r *Run) Fit(copied *Run, mark world.Mark) {
	switch {
	case mark < r.reloaded:
		copied.CodeChanged()
	case mark < r.adopted:
		copied.CatalogChanged()
	default:
		copied.Migrate(r.code.Fingerprint())
	}
}

// RecodedSince reports whether definitions have changed since a mark.
func (r *Run) RecodedSince(mark world.Mark) bool { return mark < r.adopted }

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.World.Outcome() != nil }

// ProfileChange copies the profile as the run began with it, and as it is now. A mod's part that cannot be kept is left
// as it began.
func (r *Run) ProfileChange() (start, end *data.Table) {
	start, end = r.World.Profile.Whole()
	if profile.CheckAll(start) != nil {
		return nil, nil // only a forged save has such
	}
	end, _ = profile.Apply(start, start, end)
	return data.Clone(start).(*data.Table), data.Clone(end).(*data.Table)
}

// Capture copies the run. The copy may be encoded on another goroutine.
func (r *Run) Capture() *save.Save {
	return &save.Save{
		Game: r.code.GameID(), Touched: r.Touched, Code: r.code.Fingerprint(),
		Letters: slices.Clone(r.Letters), World: r.World.Snapshot(),
	}
}
