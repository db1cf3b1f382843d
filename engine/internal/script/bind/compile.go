package bind

import (
	"path/filepath"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

type compiled struct {
	text    string
	options sandbox.Options
	chunk   *sandbox.Chunk
}

// compile reuses what has not changed since the last load, and what another session has compiled of the same mod.
func (r *Runtime) compile(mod *mods.Mod, file mods.File, watch bool) (chunk *sandbox.Chunk, err error) {
	r.vm.Label(file.Name, labelOf(mod, file))
	options := sandbox.Options{Watch: watch, Debug: r.vm.Debugged()}
	fits := func(c compiled) bool { return c.chunk != nil && c.text == file.Text && c.options == options }
	if known := r.chunks[file.Name]; fits(known) {
		return known.chunk, nil
	}
	var known compiled
	if mod != nil {
		shared, _ := mod.Derived().Load(file.Name)
		known, _ = shared.(compiled)
	}
	if !fits(known) {
		chunk, err = sandbox.Compile(file.Name, file.Text, options)
		known = compiled{file.Text, options, chunk}
		if mod != nil {
			mod.Derived().Store(file.Name, known)
		}
	}
	r.chunks[file.Name] = known
	return known.chunk, err
}

// labelOf names a file in the errors that scripts catch, and may keep. It is the same wherever and however the mod is
// installed: "frost.lua" for its entry, and "frost.lib.dice.lua" for lib/dice.lua.
func labelOf(mod *mods.Mod, file mods.File) string {
	switch {
	case file.ShowsName:
		return file.Name
	case mod == nil:
		return filepath.Base(file.Name)
	case file.Path == mod.Entry().Path:
		return mod.ID + ".lua"
	}
	return mod.ID + "." + strings.ReplaceAll(file.Path, "/", ".")
}
