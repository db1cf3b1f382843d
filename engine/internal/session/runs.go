package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session/history"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/session/run"
)

// Runs starts, saves, restores and leaves the session's run. An operation that fails leaves the run as it was.
type Runs struct{ s *Session }

// Start begins a new run. The one before is saved first.
func (rs *Runs) Start(opening bind.Opening) error {
	s := rs.s
	settings, err := s.Settings.forRun(opening.Settings)
	if err != nil {
		return err
	}
	s.saver.TryFlush(s.run)
	if opening.Profile == nil {
		opening.Profile = rs.nextProfile()
	}
	r, err := s.makeRun(opening, settings)
	if err != nil {
		return err
	}
	rs.begin(r)
	r.World.Forget(r.World.Mark())
	s.recorder.Started(r, opening, settings)
	s.saver.Started(r)
	s.reportNotes()
	s.Runtime.Tidy()
	return nil
}

// Offers returns a setting's offers as the player's profile unlocks them. The value in force is never locked,
// since the command line or the settings file may have given it.
func (rs *Runs) Offers(setting *catalog.Setting) []catalog.Offer {
	s := rs.s
	s.saver.TryFlush(s.run) // a run that has just ended may have unlocked one
	offers := setting.OffersTo(rs.nextProfile(), s.code.GameID())
	for i := range offers {
		if offers[i].Value == s.Settings.Get(setting.ID) {
			offers[i].Locked = ""
		}
	}
	return offers
}

func (rs *Runs) nextProfile() *data.Table {
	return rs.ofLoadedMods(rs.s.saver.Profile(rs.s.code.GameID(), rs.s.run))
}

// ofLoadedMods keeps what other mods have in a profile out of the run, and so out of its replay.
func (rs *Runs) ofLoadedMods(whole *data.Table) *data.Table {
	loaded := whole.Copy()
	for mod := range whole.Named() {
		if !rs.s.code.Has(mod) && mod != bind.ScriptID {
			loaded.Set(mod, nil)
		}
	}
	return loaded
}

// create makes a run and its first level. Scripts see it as the session's only meanwhile.
func (rs *Runs) create(opening bind.Opening, settings *data.Table) (r *run.Run, err error) {
	s := rs.s
	r = run.New(rs.gameOf(world.New(s.code.Catalog, opening.Seed, settings)), s.code)
	defer s.setRun(s.setRun(r))
	r.World.Profile.Start(opening.Profile)
	r.CatalogChanged()
	if opening.Scene != nil {
		err = r.StartScene(opening.Scene)
	} else {
		err = r.Start(world.Address{Depth: opening.Depth, Branch: opening.Branch})
	}
	return r, cmp.Or(s.Cancellation(), err)
}

func (rs *Runs) gameOf(w *world.World) *turn.Game {
	return turn.New(w, rs.s.Runtime, rs.s.report)
}

// begin makes a run the session's, with no past. It may be nil.
func (rs *Runs) begin(r *run.Run) {
	s := rs.s
	s.setRun(r)
	s.history = history.New(s.Config.History)
	s.epoch++
	if slices.ContainsFunc(s.checkpoints, func(c *Checkpoint) bool { return c.scope == toolUse }) {
		r.Touched = true // at once, since the tool may save it
	}
}

// Preview shows a scene under the default settings, in a world of its own that is then dropped.
func (rs *Runs) Preview(scene *turn.Scene) (*view.View, error) {
	settings := &data.Table{}
	for _, setting := range rs.s.Settings.All() {
		settings.Set(setting.ID, setting.Default)
	}
	r, err := rs.create(bind.Opening{Seed: 1, Scene: scene}, settings)
	if err != nil {
		return nil, err
	}
	defer rs.s.setRun(rs.s.setRun(r))
	return view.Glance(r.Game), nil
}

// Encode returns the run as a save file.
func (rs *Runs) Encode() ([]byte, error) {
	rs.s.run.Referee.Settle()
	return rs.s.run.Capture().Encode()
}

// Restore puts the state of a save file in the place of the run's. It goes on under the same file name.
func (rs *Runs) Restore(file []byte) error {
	saved, err := save.Decode(file)
	if err != nil {
		return err
	}
	return rs.restore(saved, nil)
}

// Switch saves the run, and replaces it with the one in a save file, which gets files of its own.
func (rs *Runs) Switch(file []byte) error {
	return rs.replace(func() error { return rs.Restore(file) })
}

func (rs *Runs) replace(load func() error) error {
	rs.s.saver.TryFlush(rs.s.run)
	err := load()
	if err == nil {
		rs.s.saver.Release()
	}
	return err
}

// restore puts a saved run under the code in force. replay, which may be nil, is the one saved beside it.
func (rs *Runs) restore(saved *save.Save, replay *save.Replay) error {
	s := rs.s
	if saved.Game != s.code.GameID() {
		return fmt.Errorf("it is a run of the game %q, not of %q", saved.Game, s.code.GameID())
	}
	w, err := world.Restore(saved.World, s.code.Catalog)
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	hash := w.Hash()
	r := run.New(rs.gameOf(w), s.code)
	r.Touched, r.Letters = saved.Touched, saved.Letters
	rs.begin(r)
	r.Migrate(saved.Code)
	s.reportMissing()
	s.reportNotes()
	s.recorder.Restored(r, replay, saved, hash)
	return nil
}

// Continue takes up a saved run, which no other copy of the game can then have. No run may be under way.
func (rs *Runs) Continue(name string) error {
	return rs.s.saver.Continue(name, func() (*run.Run, error) {
		err := rs.read(name)
		return rs.s.run, err
	})
}

// Load replaces the run with a copy of a named save.
func (rs *Runs) Load(name string) error {
	if err := rs.checkName(name); err != nil {
		return err
	}
	if name == rs.s.saver.Name() {
		rs.s.saver.Wait()
		return rs.read(name)
	}
	return rs.replace(func() error { return rs.read(name) })
}

func (rs *Runs) read(name string) error {
	s := rs.s
	replay, unreadable := s.Config.Store.RunReplay(name)
	damage, err := s.Config.Store.Read(name, func(saved *save.Save) error { return rs.restore(saved, replay) })
	if damage != nil {
		s.Notices.Postf(notice.Storage, "the previous save, of turn %d, is used in place of %v", s.run.World.Turn(), damage)
	}
	if err == nil && unreadable != nil && s.recorder.On() {
		s.Notices.Postf(notice.Storage, "the run goes on, but without its replay so far: %v", unreadable)
	}
	return err
}

// SaveAs writes the run and its replay under a name.
func (rs *Runs) SaveAs(name string) error {
	if err := rs.checkName(name); err != nil {
		return err
	}
	err := rs.s.saver.SaveAs(rs.s.run, name)
	if config := rs.s.Config; err == nil && config.Home.Shared != "" && !config.Autosave {
		err = config.Store.ShareReplay(store.Store(config.Home.Shared), name, rs.s.code.GameID())
	}
	return err
}

func (rs *Runs) checkName(name string) error {
	if rs.s.Config.Store == "" {
		return errors.New("this game has no folder for saves")
	}
	return store.CheckName(name)
}

// Flush saves the run now, or writes its end, and waits for that. A run in which nothing was done is not kept.
func (rs *Runs) Flush() error { return rs.s.saver.Flush(rs.s.run) }

// SaveNow is Flush for a run that stays on screen. A failure is a notice.
func (rs *Runs) SaveNow() { rs.s.saver.SaveNow(rs.s.run) }

// SaveQuickly is SaveNow that leaves the replay of a run that goes on for later.
func (rs *Runs) SaveQuickly() { rs.s.saver.SaveQuickly(rs.s.run) }

// SaveInBackground starts to save a run that has changed since its last save.
func (rs *Runs) SaveInBackground() { rs.s.saver.SaveInBackground(rs.s.run) }

// Wait returns once no save is being written.
func (rs *Runs) Wait() { rs.s.saver.Wait() }

// Poll takes in the result of a save in the background, and reports whether saving has changed the notices.
func (rs *Runs) Poll() (news bool) { return rs.s.saver.Poll() }

// Leave saves the run and lets go of it, even if saving fails.
func (rs *Runs) Leave() error {
	err := rs.Flush()
	rs.s.saver.Release()
	rs.begin(nil)
	return err
}
