package modkit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/home"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// Setup says which game and mods a tool works on, and where it writes.
type Setup struct {
	// Packaged is the game to use unless GamePath names another.
	Packaged fs.FS
	GamePath string
	// Bundled, if set, is the game and its mods in place of both of those. Its files are kept in a folder of its own.
	Bundled *Bundle
	// ModPaths are folders, zips or single .lua files, all of which must load.
	ModPaths []string
	// Installed adds the mods and settings of the game's folder, and keeps its runs there.
	Installed bool
	// Settings are "id=value" each, and override the settings file.
	Settings []string
	// Out takes results and what scripts print; Err takes diagnostics.
	Out, Err io.Writer

	// supporting counts the ModPaths that are only there for the sake of those after them.
	supporting int
	isolated   bool
	// draft and draftPath are those of [PlayOptions].
	draft, draftPath func() string
	// debugger, if set, is given to the session, and onRead hears of the scripts each time that they are read.
	debugger session.Debugger
	onRead   func(code.Sources)
}

// remind catches someone who stands in a mod's folder and names no mod.
func (s Setup) remind(paths []string) {
	if _, err := os.Stat("mod.toml"); err == nil && len(paths)+len(s.ModPaths) == 0 && s.GamePath == "" {
		fmt.Fprintln(s.Err, `No mod was named, so this is about the packaged game. For the mod in this folder, add "."`)
	}
}

// about makes the mods at paths the subject of a tool. What is installed must not sway the result, so of the
// user's folder only the mods that they need are loaded.
func (s Setup) about(paths []string) Setup {
	if len(paths) > 0 {
		s.supporting, s.ModPaths = len(s.ModPaths), slices.Concat(s.ModPaths, paths)
	}
	s.isolated = true
	return s
}

// ErrFindings means that a tool ran to its end and found something wrong, which it has already written out.
var ErrFindings = errors.New("something is wrong; see above")

// UsageError is a mistake in how a tool was called, and not in a script.
type UsageError struct{ error }

// settings returns those of a bundle, then those of the game's folder, and then the setup's own.
func (s Setup) settings(folder home.Game) (settings []session.Setting, unreadable, err error) {
	if s.Bundled != nil {
		settings, err = parseSettings(s.Bundled.settings)
		if err != nil {
			return nil, nil, err
		}
	}
	if !s.isolated {
		var file home.Settings
		file, unreadable = folder.Settings()
		for _, value := range file.Values {
			settings = append(settings, session.Setting(value))
		}
	}
	given, err := parseSettings(s.Settings)
	return append(settings, given...), unreadable, err
}

func parseSettings(assignments []string) (settings []session.Setting, err error) {
	for _, assignment := range assignments {
		id, value, found := strings.Cut(assignment, "=")
		if !found {
			return nil, UsageError{fmt.Errorf("a setting is written id=value, not %q", assignment)}
		}
		settings = append(settings, session.Setting{ID: strings.TrimSpace(id), Value: value})
	}
	return settings, nil
}

// workspace is an open session with the mods that were named.
type workspace struct {
	*session.Session
	tools *devtools.Tools
	// subjects are the named mods, or the game if none was named.
	subjects []*mods.Mod
	// atHand are all that were read, whether or not they loaded.
	atHand []*mods.Mod
}

// open loads everything. If scripts fail to load, the workspace has no session but still has what was read.
func (s Setup) open(config session.Config) (*workspace, error) {
	w := &workspace{}
	// Which folder to use depends on the game, so the first reading comes before the session.
	first, readErr := w.read(s)
	var leftOut error
	if readErr == nil {
		leftOut = s.keepRuns(&config, first.Game.ID)
	}
	settings, unreadable, err := s.settings(config.Home)
	if err != nil {
		return nil, err
	}
	if readErr != nil {
		return w, notice.Explain(readErr)
	}
	config.Settings = settings
	config.Debugger = s.debugger
	config.Print = func(line string) { fmt.Fprintln(s.Out, phrase.Printable(line)) }
	config.Read = func() (code.Sources, error) {
		if w.Session == nil {
			return first, nil
		}
		return w.read(s)
	}
	w.tools, err = devtools.Open(context.Background(), config)
	var wrongSetting *session.SettingError
	if errors.As(err, &wrongSetting) {
		return nil, UsageError{err}
	}
	if err != nil {
		s.adviseOnFlags(first)
		return w, notice.Explain(err)
	}
	w.Session = w.tools.Session()
	if unreadable != nil {
		w.Notices.Warn(unreadable)
	}
	if leftOut != nil {
		w.Notices.Postf(notice.Storage, "%v", leftOut)
	}
	return w, nil
}

func (w *workspace) read(s Setup) (sources code.Sources, err error) {
	sources, w.subjects, err = s.read()
	if err == nil && s.onRead != nil {
		s.onRead(sources)
	}
	if err == nil && len(w.subjects) == 0 {
		w.subjects = []*mods.Mod{sources.Game}
	}
	w.subjects = slices.CompactFunc(w.subjects, func(a, b *mods.Mod) bool { return a.Origin == b.Origin })
	w.atHand = slices.Concat([]*mods.Mod{sources.Game}, sources.Required, sources.Extra)
	return sources, err
}

func (s Setup) printNotice(n notice.Notice) { fmt.Fprintln(s.Err, n.Error()) }

// explained is notice.Explain for an error that may have been explained already, or be one of usage.
func explained(err error) error {
	if errors.As(err, &UsageError{}) || errors.As(err, &notice.Notice{}) {
		return err
	}
	return notice.Explain(err)
}
