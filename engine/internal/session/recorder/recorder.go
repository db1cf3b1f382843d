// Package recorder makes the replay of a run as it is played.
package recorder

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

const (
	// HashTurns is how far apart a replay's full hashes are. One takes as long as several turns.
	HashTurns = 100
	// Each snapshot in a replay costs some kilobytes and milliseconds. Past maxSnapshots a replay starts over, and
	// past scriptSnapshots a script that keeps changing the state is recorded only from where it saves.
	maxSnapshots    = 200
	scriptSnapshots = 20
)

// Mode says how much is recorded.
type Mode int

// The modes.
const (
	Off Mode = iota
	// Script is for a run that a script drives, which may change the state after every command.
	Script
	// Player records every command.
	Player
)

// Recorder holds the replay of the run so far. The replay only grows, so a copy serves as a checkpoint.
type Recorder struct {
	mode   Mode
	code   *code.Code
	replay save.Replay
	// at is the moment that the steps lead to. If the world has left it by other means, or stale is set, the next
	// step must be a snapshot.
	at    world.Mark
	stale bool
	// snapshots counts those taken in the whole session.
	snapshots int
}

// New returns a recorder with no run.
func New(mode Mode, c *code.Code) Recorder { return Recorder{mode: mode, code: c} }

// On reports whether it records at all.
func (r *Recorder) On() bool { return r.mode != Off }

// Started begins the replay of a new run.
func (r *Recorder) Started(current *run.Run, opening bind.Opening, settings *data.Table) {
	r.clear()
	if !r.On() || opening.Scene != nil || r.code.Declared() > 0 {
		return
	}
	start := &save.Start{Code: r.codeIndex(), Seed: opening.Seed, Depth: opening.Depth, Branch: opening.Branch, Profile: save.NewProfile(opening.Profile)}
	for id, value := range settings.Named() {
		start.Settings = append(start.Settings, save.Setting{ID: id, Value: value})
	}
	r.add(current.World, save.Step{Start: start}, true)
}

// Restored goes on with a saved run's replay, which may be nil, or starts another if that is not the run's.
// hash is that of the world as it was saved.
func (r *Recorder) Restored(current *run.Run, replay *save.Replay, saved *save.Save, hash string) {
	r.clear()
	switch {
	case replay == nil || saved.Steps < 1:
	case saved.Steps > len(replay.Steps):
		r.replay = *replay // its last write was lost, and a snapshot bridges the gap
	case replay.Steps[saved.Steps-1].Hash == hash:
		r.replay = *replay
		r.replay.Steps = slices.Clip(replay.Steps[:saved.Steps])
		r.at = current.World.Mark()
		r.stale = saved.Code != r.code.Fingerprint() || current.World.Hash() != hash
		if count := len(replay.Codes); count > 0 && replay.Codes[count-1].ShowsNames != r.showsNames() {
			r.stale = true
		}
	}
}

// showsNames reports whether the code in force is from a replay of format 1, under which the same scripts can differ.
func (r *Recorder) showsNames() bool { return r.code.Program.Mods[0].Entry().ShowsName }

func (r *Recorder) clear() {
	r.replay = save.Replay{}
	r.stale = true
}

// BeforeCommand brings the replay up to the present, and reports whether the next command is to be recorded.
func (r *Recorder) BeforeCommand(current *run.Run) bool {
	if !r.On() || r.mode == Script && r.snapshots >= scriptSnapshots && !r.leadsTo(current.World.Mark()) {
		return false
	}
	return r.catchUp(current) == nil // a state too large for a snapshot is reported when it is saved
}

// CommandDone records a command that BeforeCommand has agreed to.
func (r *Recorder) CommandDone(w *world.World, command turn.Command, result turn.Result) {
	switch {
	case result.Status == turn.Faulted && result.Fault.Kind == diag.Backstop:
		r.stale = true // the clock or the heap decided, which would not happen again
	case result.Status == turn.Refused && !result.Judged:
		r.at = w.Mark()
	default:
		last := r.replay.Steps[len(r.replay.Steps)-1]
		r.add(w, save.CommandStep(command), w.Turn()/HashTurns != last.Turn/HashTurns)
	}
}

// Skipped is told that only a message was added between two marks, which needs no step.
func (r *Recorder) Skipped(from, to world.Mark) {
	if r.leadsTo(from) {
		r.at = to
	}
}

// Undone is told that the world has gone back to a mark.
func (r *Recorder) Undone(to world.Mark) { r.stale = r.stale || to < r.at }

// Invalidate is told that the code or the state has changed in a way that the steps do not show.
func (r *Recorder) Invalidate() { r.stale = true }

// Replay returns the run so far, ending in a hash. It is nil if nothing is recorded, and once a script that is not in
// the replay has defined something.
func (r *Recorder) Replay(current *run.Run) *save.Replay {
	if !r.On() || r.code.Declared() > 0 && len(r.code.Entries()) == 0 || r.catchUp(current) != nil {
		return nil
	}
	if r.replay.Steps[len(r.replay.Steps)-1].Hash == "" {
		r.add(current.World, save.Step{}, true)
	}
	return new(r.replay)
}

// Length is the number of steps so far.
func (r *Recorder) Length() int { return len(r.replay.Steps) }

func (r *Recorder) leadsTo(mark world.Mark) bool { return !r.stale && r.at == mark }

// catchUp adds a snapshot if the steps so far do not lead to the present.
func (r *Recorder) catchUp(current *run.Run) error {
	current.Referee.Settle()
	if r.leadsTo(current.World.Mark()) {
		return nil
	}
	r.snapshots++
	if r.snapshots%maxSnapshots == 0 {
		r.replay = save.Replay{}
	}
	state, err := current.Capture().Encode()
	if err != nil {
		return err
	}
	r.add(current.World, save.Step{Resume: &save.Resume{Code: r.codeIndex(), Save: state}}, true)
	return nil
}

func (r *Recorder) add(w *world.World, step save.Step, hashed bool) {
	step.Turn, step.Pulse = w.Turn(), w.Pulse()
	if hashed {
		step.Hash = w.Hash()
	}
	r.replay.Steps = append(r.replay.Steps, step)
	r.at = w.Mark()
	r.stale = false
}

// codeIndex returns the index of the code in force, which it adds to the replay if need be.
func (r *Recorder) codeIndex() int {
	fingerprint := r.code.Fingerprint()
	same := func(c save.Code) bool { return c.Fingerprint == fingerprint && c.ShowsNames == r.showsNames() }
	if i := slices.IndexFunc(r.replay.Codes, same); i >= 0 {
		return i
	}
	added := save.Code{Fingerprint: fingerprint, Console: r.code.Entries(), ShowsNames: r.showsNames()}
	for _, mod := range r.code.Program.Mods {
		added.Mods = append(added.Mods, r.keep(mod))
	}
	if r.code.NeedsLibrary() {
		added.Library = new(r.keep(r.code.Program.Library))
	}
	r.replay.Codes = append(r.replay.Codes, added)
	return len(r.replay.Codes) - 1
}

// keep adds a mod's scripts to the replay's texts.
func (r *Recorder) keep(mod *mods.Mod) save.Mod {
	kept := save.Mod{Manifest: mod.Manifest}
	for _, file := range r.code.RuleFiles(mod) {
		kept.Scripts = append(kept.Scripts, save.Script{Path: file.Path, Name: file.Name, Text: r.textIndex(file.Text)})
	}
	return kept
}

func (r *Recorder) textIndex(text string) int {
	if i := slices.Index(r.replay.Texts, text); i >= 0 {
		return i
	}
	r.replay.Texts = append(r.replay.Texts, text)
	return len(r.replay.Texts) - 1
}
