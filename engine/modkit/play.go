package modkit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/files/watch"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// PlayOptions say how a player's game begins.
type PlayOptions struct {
	// Seed starts a run at once. Without one, the front end shows its title screen.
	Seed *uint64
	// Dev reloads mods when their files are saved, and opens the console, rewinding and the workbench.
	Dev bool

	// Draft, if set, is asked at each load for the text of a one-file mod, which must load. Its errors name the file
	// "draft.lua". Blank text is no mod.
	Draft func() string
	// Notify, if set, hears of each notice once until the next reload, as Setup.Err does.
	Notify func(engine.Notice)
	// Yield, if set, is called every few thousand steps of a script. A web page can take its events there, as long as
	// nothing uses the game meanwhile.
	Yield func()
}

// PageOptions are PlayOptions with what a web page needs besides.
type PageOptions struct {
	PlayOptions
	// Continue takes up the saved run of this name at once, unless there is a Seed.
	Continue string
	// DraftPath is like Draft, but gives the path of a mod, or "" for none. A game there takes the place of the setup's.
	// Since drafts come and go, there is no notice of the mods that a run has had and lacks.
	DraftPath func() string
	// Keep, if set, receives the tests and vaults that a modder keeps, in place of the disk. path is from the top of the
	// mod, as in "tests/use_potion.lua". An error is shown to the modder, but [io/fs.ErrExist] makes the game try another name.
	Keep func(path, text string) error
}

const inBrowser = runtime.GOOS == "js"

// Play loads everything for a front end to show. If [Setup.Installed] is set, its runs are saved and recorded in the
// user's folder, and closing the game saves the one that is under way. Otherwise it writes no file.
func (s Setup) Play(options PlayOptions) (*engine.Game, error) {
	return s.PlayInPage(PageOptions{PlayOptions: options})
}

// PlayInPage is [Setup.Play] for a web page.
func (s Setup) PlayInPage(options PageOptions) (*engine.Game, error) {
	s.draft, s.draftPath = options.Draft, options.DraftPath
	config := session.Config{Dev: options.Dev, Autosave: true, Yield: options.Yield, ModsComeAndGo: options.DraftPath != nil}
	if s.Bundled != nil {
		config.ExportedID, config.Version = s.Bundled.ID, s.Bundled.Version
	}
	if options.Notify != nil {
		config.Notify = func(n notice.Notice) {
			s.printNotice(n)
			options.Notify(engine.Notice{
				Kind: engine.NoticeKind(n.Kind.Public()), Mod: n.Mod, File: n.File, Line: n.Line, Message: n.Message, Traceback: slices.Clone(n.Traceback),
			})
		}
	}
	w, err := s.openToPlay(config, options.Seed)
	if err != nil {
		return nil, err
	}
	w.tools.Keeper().Receive = options.Keep
	game := (*engine.Game)(w.tools)
	if options.Seed != nil || options.Continue == "" {
		return game, nil
	}
	err = store.CheckName(options.Continue)
	if err == nil {
		err = w.tools.Game().Runs.Continue(options.Continue)
	}
	if err != nil {
		return nil, errors.Join(explained(err), game.Close())
	}
	return game, nil
}

// Checkpoint saves a game of [Setup.Play] at once if it has changed, for a host that may be ended without warning.
// A failure is a notice. It does nothing during another call to the game.
func Checkpoint(game *engine.Game) { withRuns(game, (*play.Runs).SaveNow) }

// QuickSave is [Checkpoint] for after every turn. It leaves the replay, which is much larger, to the next other save.
func QuickSave(game *engine.Game) { withRuns(game, (*play.Runs).SaveQuickly) }

func withRuns(game *engine.Game, use func(*play.Runs)) {
	g := (*devtools.Tools)(game).Game()
	if g.Enter(context.Background()) == nil {
		defer g.Exit()
		use(g.Runs)
	}
}

func (s Setup) addDraftPath(sources *code.Sources) error {
	if s.draftPath == nil {
		return nil
	}
	path := s.draftPath()
	if path == "" {
		return nil
	}
	mod, err := mods.Open(path)
	switch {
	case err != nil:
		return err
	case isGame(mod):
		sources.Game = mod
	default:
		sources.Required = append(sources.Required, mod)
	}
	return nil
}

func (s Setup) addDraft(sources *code.Sources) error {
	if s.draft == nil {
		return nil
	}
	text := s.draft()
	if strings.TrimSpace(text) == "" {
		return nil
	}
	mod, err := mods.ReadScript([]byte(text), "draft.lua")
	if err == nil {
		sources.Required = append(sources.Required, mod)
	}
	return err
}

func (s Setup) openToPlay(config session.Config, seed *uint64) (*workspace, error) {
	config.Record = !inBrowser || s.Bundled == nil // an exported page has no way to hand a replay out
	if config.Notify == nil {
		config.Notify = s.printNotice
	}
	if config.Dev && !inBrowser {
		if s.Bundled == nil {
			s = s.fromCheckout()
		}
		watcher, err := watch.New(s.watched())
		if err != nil {
			return nil, fmt.Errorf("cannot watch the mods' files: %w", err)
		}
		config.Changes, config.Stop = watcher.Changes, func() { watcher.Close() }
	}
	w, err := s.open(config)
	if err == nil && seed != nil {
		err = w.tools.Game().Runs.Start(*seed)
	}
	if err != nil {
		if config.Stop != nil {
			config.Stop()
		}
		return nil, explained(err)
	}
	return w, nil
}

// fromCheckout uses the packaged game's own files, so that they can be edited, when run in or above their folder.
func (s Setup) fromCheckout() Setup {
	for _, folder := range []string{filepath.Join("scripts", packagedOrigin), "."} {
		if _, err := os.Stat(filepath.Join(folder, "mod.toml")); s.GamePath != "" || err != nil {
			continue
		}
		if mod, err := mods.Open(folder); err == nil && mod.ID == packagedOrigin {
			s.GamePath = folder
			fmt.Fprintf(s.Err, "Using the game in %s\n", folder)
		}
	}
	return s
}

func (s Setup) watched() (paths []string) {
	for _, path := range append([]string{s.GamePath}, s.ModPaths...) {
		// The path of a mod's init.lua or mod.toml means its folder.
		if mod, err := mods.Open(path); path != "" && err == nil {
			paths = append(paths, mod.Origin)
		}
	}
	if inCheckout() {
		paths = append(paths, checkoutLibrary)
	}
	if folder, err := s.folder(); s.Installed && err == nil {
		_ = os.MkdirAll(folder.ModsDir(), 0o777) // so that the first mod to be installed is noticed too
		paths = append(paths, folder.ModsDir())
		for _, installed := range folder.Installed() {
			paths = append(paths, installed.Path) // it may be a link
		}
	}
	return paths
}
