package bind

import (
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Controls do what a driver asks: a test, a script or the console.
type Controls interface {
	// Declare adds a driver's definition to the running game. With replace, it may take the place of an earlier one.
	Declare(d *catalog.Declaration, replace bool) error
	// Start begins a new game on a generated level or on a scene.
	Start(Opening) error
	Do(turn.Command) (turn.Result, error)
	// PassOpening answers the questions that the run opened with, up to one of a mod that keeps is true of.
	PassOpening(keeps func(mod string) bool) (passed bool, err error)
	RunRoutine(routine *catalog.Action, targets []any, beforeStep func()) (reason string, commands int, err error)
	Route(routine *catalog.Action, targets []any) ([]grid.Direction, error)
	HintIsDue(hint *catalog.Hint, firstEvent int) (bool, error)
	// PlayBot lets the game's bot give one command.
	PlayBot() error
	Rewind(commands int) error
	Again() (differences []string, err error)
	Reload() error
	Slowest() string
	// Trace is of the turn so many before the last. It is narrowed to a mod and to an entity if they are not zero.
	Trace(back int, mod string, entity data.Ref) (string, error)
	Why(entity *world.Entity) string
	Hearers(id string) (string, error)
	// KeepTest and KeepVault return the path of the file. They choose the mod if it is empty.
	KeepTest(name, mod string) (string, error)
	KeepVault(name, mod string, area grid.Rect) (string, error)
	Save(name string) error
	Load(name string) error
	Restore(file []byte) error
	// CatchFaults runs work, and returns the faults during it in place of reporting them.
	CatchFaults(work func()) []turn.Notice
}

// Opening is how a game begins.
type Opening struct {
	Seed   uint64
	Depth  int
	Branch string
	// Scene, if any, takes the place of a generated level.
	Scene *turn.Scene
	// Settings override the player's.
	Settings *data.Table
	// Profile, if any, takes the place of the one that is kept.
	Profile *data.Table
}

// SetControls must be called before any driver runs.
func (r *Runtime) SetControls(controls Controls) { r.controls = controls }
