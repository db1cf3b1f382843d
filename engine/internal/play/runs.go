package play

import (
	"time"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/internal/files/home"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/schedule"
)

// maxListed bounds the saves that are read to make a list.
const maxListed = 30

// Runs begins and ends runs, and lists those in the user's folder.
type Runs struct{ session *session.Session }

// SavedRun is a run that waits in the user's folder.
type SavedRun struct {
	Name        string
	Depth, Turn int
	// Branch is the name of the level's branch; empty on the main line.
	Branch string
	Saved  time.Time
	// Trial is set if a developer tool has been used on it.
	Trial bool
	// Problem is why it cannot be continued, if it cannot.
	Problem error
}

// Start begins a new run at depth 1. The one before is saved first, and stays if this fails.
func (r *Runs) Start(seed uint64) error {
	return r.session.Runs.Start(bind.Opening{Seed: seed, Depth: 1})
}

// Offers returns a setting's choices for the new-game screen, locked or not by the player's profile.
func (r *Runs) Offers(setting *catalog.Setting) []catalog.Offer {
	return r.session.Runs.Offers(setting)
}

// Continue takes up a saved run, which no other copy of the game can then have. No run may be under way.
func (r *Runs) Continue(name string) error { return r.session.Runs.Continue(name) }

// Encode returns the run as a save file.
func (r *Runs) Encode() ([]byte, error) { return r.session.Runs.Encode() }

// Switch saves the run, and replaces it with the one in a save file.
func (r *Runs) Switch(file []byte) error { return r.session.Runs.Switch(file) }

// Flush saves the run, or writes its end, and waits for that.
func (r *Runs) Flush() error { return r.session.Runs.Flush() }

// SaveNow is Flush for a run that stays on screen. A failure is a notice.
func (r *Runs) SaveNow() { r.session.Runs.SaveNow() }

// SaveQuickly is SaveNow that leaves the replay of a run that goes on for later.
func (r *Runs) SaveQuickly() { r.session.Runs.SaveQuickly() }

// SaveInBackground starts to save a run that has changed since its last save. Poll tells of a failure.
func (r *Runs) SaveInBackground() { r.session.Runs.SaveInBackground() }

// Wait returns once no save is being written.
func (r *Runs) Wait() { r.session.Runs.Wait() }

// Poll takes in the result of a save in the background, and reports whether saving has changed the notices.
func (r *Runs) Poll() bool { return r.session.Runs.Poll() }

// Leave saves the run and lets go of it, even if saving fails.
func (r *Runs) Leave() error { return r.session.Runs.Leave() }

// Scored is false once a developer tool has been used on the run.
func (r *Runs) Scored() bool { return !r.session.Run().Touched }

// Kept reports whether runs are saved by themselves.
func (r *Runs) Kept() bool { return r.session.Config.Autosave }

// Folder returns the game's folder, which is empty if runs are not kept.
func (r *Runs) Folder() home.Game {
	if !r.Kept() {
		return home.Game{}
	}
	return r.session.Config.Home
}

// Saved lists this game's runs, the one saved last first.
func (r *Runs) Saved() (runs []SavedRun) {
	if !r.Kept() {
		return nil
	}
	files := r.session.Config.Store
	for _, name := range files.Names() {
		run, ours := SavedRun{Name: name}, true
		_, run.Problem = files.Read(name, func(saved *save.Save) error {
			w := saved.World
			run = SavedRun{Name: name, Depth: w.Depth, Turn: int(w.Now / schedule.Turn), Saved: saved.Saved, Trial: saved.Touched}
			run.Branch = r.session.Code().Catalog.BranchName(w.Branch)
			ours = saved.Game == r.session.Code().GameID()
			return nil
		})
		if ours {
			runs = append(runs, run)
		}
		if len(runs) == maxListed {
			break
		}
	}
	return runs
}

// Discard deletes a saved run that no copy of the game is playing.
func (r *Runs) Discard(name string) error {
	files := r.session.Config.Store
	unlock, err := files.Claim(name)
	if err != nil {
		return err
	}
	defer unlock()
	return files.Remove(name)
}

// Scores returns this game's finished runs, best first.
func (r *Runs) Scores() []save.Score {
	if !r.Kept() {
		return nil
	}
	r.session.Runs.Wait()
	scores, unreadable := r.session.Config.Store.Scores(r.session.Code().GameID())
	for _, err := range unreadable {
		r.session.Notices.Postf(notice.Storage, "%v; this score is left out", err)
	}
	return scores
}

// Backdrop returns the game's scene for the title screen. It is nil if there is none, and during a run.
func (r *Runs) Backdrop() *view.View {
	c := r.session.Code().Catalog
	spec := data.Field[*data.Table](c.Game.Spec, "backdrop")
	if spec == nil || r.session.Run() != nil {
		return nil
	}
	legend := map[rune]turn.Prop{}
	for mark, id := range data.Field[*data.Table](spec, "legend").Named() {
		character, _ := utf8.DecodeRuneInString(mark)
		legend[character] = turn.Prop{Type: c.Types[data.Text(id)]}
	}
	var shown *view.View
	scene, err := turn.ParseScene(data.Field[string](spec, "map"), legend)
	if err == nil {
		shown, err = r.session.Runs.Preview(scene)
	}
	if err != nil {
		r.session.Notices.Warn(catalog.Problems{{Place: c.Game.Place, Message: "the game's backdrop: " + err.Error()}})
	}
	return shown
}
