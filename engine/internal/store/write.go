package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/waydown-game/waydown/engine/internal/save"
)

// Write replaces a claimed run's save, and keeps the one before. If it fails, both are as they were.
func (s Store) Write(name string, saved *save.Save) error {
	path := s.SavePath(name)
	old, err := readFile(path)
	if err == nil {
		err = save.Verify(old)
	}
	// A damaged save must not push out the good one before it.
	keepAs := path + previousSuffix
	switch {
	case errors.Is(err, save.ErrNewer):
		return FileError(path, err)
	case !exists(path):
		keepAs = ""
	case err != nil:
		keepAs = path + ".damaged"
	}
	return replace(path, saved, keepAs)
}

// WriteReplay replaces a claimed run's replay, unless a newer version wrote that.
func (s Store) WriteReplay(name string, replay *save.Replay) error {
	path := s.ReplayPath(name)
	if old, err := readFile(path); err == nil {
		if err := save.VerifyReplay(old); errors.Is(err, save.ErrNewer) {
			return FileError(path, err)
		}
	}
	return replace(path, replay, "")
}

// WriteScore adds a claimed run to the scores.
func (s Store) WriteScore(name string, score save.Score) error {
	for exists(s.scorePath(name)) {
		name += "+" // a save that a script named may be made, and finished, again
	}

	return replace(s.scorePath(name), score, "")
}

// replace writes the whole new file to the disk before it touches the old, which it moves to keepAs if that is set.
// A crash leaves the old file, the new one, or the old one at keepAs.
func replace(path string, content interface{ Encode() ([]byte, error) }, keepAs string) error {
	bytes, err := content.Encode()
	if err != nil {
		return FileError(path, err)
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// The run is claimed, so the name can be fixed, and crashes leave no growing litter.
	scratch := filepath.Join(folder, "."+filepath.Base(path)+".tmp")
	defer os.Remove(scratch)
	if err := writeSynced(scratch, bytes); err != nil {
		return FileError(path, cause(err))
	}
	if keepAs != "" {
		if err := os.Rename(path, keepAs); err != nil {
			return err
		}
	}
	if err := os.Rename(scratch, path); err != nil {
		return err
	}
	// Syncing the folder makes the renames last. Windows cannot, and needs not.
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		opened.Close()
	}
	return nil
}

func writeSynced(path string, bytes []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if _, err = file.Write(bytes); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		return closeErr
	}
	return err
}

// cause drops the name of the scratch file, which would only puzzle the player.
func cause(err error) error {
	var pathError *os.PathError
	if errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}
