package devtools

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
)

// maxNamesakes bounds the search for a name that is free.
const maxNamesakes = 1000

// keptFolder is where a mod's kept files go.
type keptFolder struct {
	// folder is empty if there is none.
	folder  string
	receive func(path, text string) error
}

// shelf falls back on the user's folder for a game that is built into the program.
func (k *Keeper) keptFolder(mod *mods.Mod) keptFolder {
	folder, home := mod.KeptFolder(), string(k.session.Config.Home.Folder)
	if folder == "" && home != "" {
		folder = filepath.Join(home, "kept")
	}
	return keptFolder{folder, k.Receive}
}

// put writes a new script, and returns its path. If the name is taken it adds a number. text is given the name, and is
// false if it will not do.
func (s keptFolder) put(subfolder, name string, text func(name string) (string, bool)) (string, error) {
	for n := 1; n <= maxNamesakes; n++ {
		stem := name
		if n > 1 {
			stem = fmt.Sprintf("%s_%d", name, n)
		}
		content, free := text(stem)
		if !free {
			continue
		}
		written, err := s.write(path.Join(subfolder, stem+".lua"), content)
		if !errors.Is(err, fs.ErrExist) {
			return written, err
		}
	}
	return "", fmt.Errorf("%d files are called %s already; choose another name", maxNamesakes, name)
}

func (s keptFolder) write(name, text string) (string, error) {
	if s.receive != nil {
		return name, s.receive(name, text)
	}
	if s.folder == "" {
		return "", errors.New("there is no folder to write to, since the mod is not on disk")
	}
	name = filepath.Join(s.folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return "", fmt.Errorf("nothing was written: %s", err.Error()) // a file in the way is no reason to try another name
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", fmt.Errorf("nothing was written: %w", err)
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(name) // half a script would keep the mod from loading
		return "", fmt.Errorf("nothing was written: %w", err)
	}
	return name, nil
}
