package modkit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
)

const testsFolder = "tests"

// selection is the tests that some paths name: whole mods, or single files of their tests.
type selection struct {
	// mods has the paths to load, and whole those of them that were named themselves.
	mods, whole []string
	files       []os.FileInfo
}

func selectTests(paths []string) (s selection) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if folder := modAboveTests(path); err == nil && !info.IsDir() && folder != "" {
			s.files = append(s.files, info)
			path = folder
		} else {
			s.whole = append(s.whole, path)
		}
		if !slices.Contains(s.mods, path) {
			s.mods = append(s.mods, path)
		}
	}
	return s
}

// modAboveTests returns the path of the mod that has a script in its tests folder, or else nothing.
func modAboveTests(script string) string {
	if !strings.EqualFold(filepath.Ext(script), ".lua") {
		return ""
	}
	for folder := filepath.Dir(script); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if !strings.EqualFold(filepath.Base(folder), testsFolder) {
			continue
		}
		above := filepath.Dir(folder)
		if exists(filepath.Join(above, "mod.toml")) {
			return above
		}
		if name, kept := strings.CutSuffix(above, mods.KeptSuffix); kept {
			for _, file := range []string{name + ".lua", name + ".zip"} {
				if exists(file) {
					return file
				}
			}
		}
	}
	return ""
}

func (s selection) has(mod *mods.Mod, file mods.File) bool {
	if len(s.files) == 0 || slices.Contains(s.whole, mod.Origin) {
		return true
	}
	info, err := os.Stat(file.Name)
	return err == nil && slices.ContainsFunc(s.files, func(named os.FileInfo) bool { return os.SameFile(named, info) })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
