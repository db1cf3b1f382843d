package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/waydown-game/waydown/engine/internal/files/held"
	"github.com/waydown-game/waydown/engine/internal/files/save"
)

// Write replaces a claimed run's save, and keeps the one before. If it fails, the save is as it was.
func (s Store) Write(name string, saved *save.Save) error {
	path := s.SavePath(name)
	if err := condition(path+previousSuffix, save.Verify); errors.Is(err, save.ErrNewer) {
		return err
	}
	return succeed(path, saved, save.Verify, path+previousSuffix)
}

// WriteReplay replaces a claimed run's replay.
func (s Store) WriteReplay(name string, replay *save.Replay) error {
	return succeed(s.ReplayPath(name), replay, save.VerifyReplay, "")
}

func condition(path string, verify func([]byte) error) error {
	file, err := readFile(path)
	if err == nil {
		err = verify(file)
	}
	if err != nil {
		return FileError(path, err)
	}
	return nil
}

// succeed is replace, but it leaves a newer version's file alone, and sets a damaged one aside so that it does not
// push out a good one at keepAs.
func succeed(path string, content encoder, verify func([]byte) error, keepAs string) error {
	switch err := condition(path, verify); {
	case errors.Is(err, save.ErrNewer):
		return err
	case !exists(path):
		keepAs = ""
	case err != nil:
		keepAs = path + ".damaged"
	}
	return replace(path, content, keepAs)
}

type encoder interface{ Encode() ([]byte, error) }

// WriteScore adds a claimed run to the scores.
func (s Store) WriteScore(name string, score save.Score) error {
	for exists(s.scorePath(name)) {
		name += "+" // a save that a script named may be made, and finished, again
	}
	return replace(s.scorePath(name), score, "")
}

// replace writes the whole new file to the disk before it touches the old, which it moves to keepAs if that is set.
// A crash leaves the old file, the new one, or the old one at keepAs.
func replace(path string, content encoder, keepAs string) error {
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
	if err := swap(scratch, path, keepAs); err != nil {
		return FileError(path, cause(err))
	}
	// Syncing the folder makes the renames last. Windows cannot, and needs not.
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		opened.Close()
	}
	return nil
}

// swap puts fresh at path. If that fails, the old file is at path again.
func swap(fresh, path, keepAs string) error {
	if keepAs == "" {
		return rename(fresh, path)
	}
	if err := rename(path, keepAs); err != nil {
		return err
	}
	err := rename(fresh, path)
	if err != nil {
		_ = rename(keepAs, path) // if this fails too, Read finds the old save at keepAs
	}
	return err
}

func rename(from, to string) error {
	return held.Retry(func() error { return os.Rename(from, to) })
}

func writeSynced(path string, bytes []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(bytes)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		return closeErr
	}
	return err
}

// cause drops the name of the scratch file, which would only puzzle the player.
func cause(err error) error {
	if pathError, ok := errors.AsType[*os.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
