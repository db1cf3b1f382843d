// Package watch tells when the files of mods have changed and come to rest.
package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
)

const (
	// quiet outlasts the gaps in an editor's save: truncate and write, or write and rename.
	quiet = 40 * time.Millisecond
	// maxFolders spares the system's watches where a path is not really a mod.
	maxFolders = 2000
)

// perFile is set where watching a folder means opening each entry of it (kqueue). That stops at the first that cannot
// be opened, such as an editor's lock or a protected neighbour, so files there need watches of their own.
const perFile = runtime.GOOS == "darwin"

// Watcher watches folders, with all that is or comes to be in them, and single files.
type Watcher struct {
	// Changes gets a value after each burst of changes.
	Changes chan struct{}

	notify *fsnotify.Watcher
	roots  []string
}

// New starts watching.
func New(paths []string) (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{Changes: make(chan struct{}, 1), notify: notify}
	for _, path := range paths {
		path, err = filepath.Abs(path)
		if err != nil {
			notify.Close()
			return nil, err
		}
		w.roots = append(w.roots, path)
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			w.roots = append(w.roots, target)
		}
	}
	w.cover()
	go w.run()
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.notify.Close() }

// cover watches each root's parent too, since a save by rename replaces the very file that a watch would be on.
// A folder that cannot be watched may be in the middle of such a save, and is tried again after the next change.
func (w *Watcher) cover() {
	count := 0
	for _, root := range w.roots {
		_ = w.notify.Add(filepath.Dir(root))
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil //nolint:nilerr // see above
			}
			if !entry.IsDir() {
				if path == root || perFile && !mods.IsLitter(entry.Name()) {
					_ = w.notify.Add(path)
				}
				return nil
			}
			count++
			if count > maxFolders || path != root && mods.IsLitter(entry.Name()) {
				return fs.SkipDir
			}
			_ = w.notify.Add(path)
			return nil
		})
	}
}

func (w *Watcher) concerns(event fsnotify.Event) bool {
	if event.Op == fsnotify.Chmod {
		return false // indexers and backups cause these, and no content has changed
	}
	for _, root := range w.roots {
		if event.Name == root || strings.HasPrefix(event.Name, root+string(os.PathSeparator)) && !mods.IsLitter(filepath.Base(event.Name)) {
			return true
		}
	}
	return false
}

func (w *Watcher) run() {
	rested := time.NewTimer(quiet)
	rested.Stop()
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if w.concerns(event) {
				rested.Reset(quiet)
			}
		case _, open := <-w.notify.Errors:
			if !open {
				return
			}
			rested.Reset(quiet) // events were lost, so something may have changed
		case <-rested.C:
			w.cover()
			select {
			case w.Changes <- struct{}{}:
			default: // one is waiting already
			}
		}
	}
}
