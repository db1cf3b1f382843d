package bind

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// compiler turns files into chunks, and keeps them for the next load.
type compiler struct {
	vm     *sandbox.VM
	chunks map[string]compiled
	// watch makes a mod's code report state that it hides in Lua variables.
	watch bool
}

type compiled struct {
	text    string
	options sandbox.Options
	chunk   *sandbox.Chunk
}

// compile reuses what has not changed since the last load, and what another session has compiled of the same mod.
func (c *compiler) compile(mod *mods.Mod, file mods.File, watch bool) (chunk *sandbox.Chunk, err error) {
	c.vm.Label(file.Name, labelOf(mod, file))
	options := sandbox.Options{Watch: watch, Debug: c.vm.Debugged()}
	fits := func(old compiled) bool { return old.chunk != nil && old.text == file.Text && old.options == options }
	if known := c.chunks[file.Name]; fits(known) {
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
	c.chunks[file.Name] = known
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

// hasOwnProfile reports whether a mod has a global of its own called profile. It must then find none there before
// it, as in `profile = profile or {}`.
func (c *compiler) hasOwnProfile(mod *mods.Mod) bool {
	return slices.ContainsFunc(mod.Scripts(), func(file mods.File) bool {
		if !strings.Contains(file.Text, profileName) {
			return false
		}
		chunk, err := c.compile(mod, file, c.watch)
		return err == nil && chunk.AssignsGlobal(profileName)
	})
}
