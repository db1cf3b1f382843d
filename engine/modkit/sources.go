package modkit

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox/syntax"
	"github.com/waydown-game/waydown/engine/internal/session/code"
)

// packagedOrigin is the folder that diagnostics name for the packaged game's files.
const packagedOrigin = "base"

// checkoutLibrary is where a checkout of the project has the standard library.
var checkoutLibrary = filepath.Join("scripts", mods.LibraryID)

func inCheckout() bool {
	_, err := os.Stat(filepath.Join(checkoutLibrary, mods.LibraryMarker))
	return err == nil
}

// read reads the game and the mods. given has those of ModPaths in order, with the game for a path that is its own.
func (s Setup) read() (sources code.Sources, given []*mods.Mod, err error) {
	sources, given, err = s.readNamed()
	if err != nil {
		return sources, nil, err
	}
	if err := cmp.Or(s.addDraftPath(&sources), s.addDraft(&sources)); err != nil {
		return sources, nil, err
	}
	s.addInstalled(&sources)
	if s.isolated {
		sources.Extra, sources.Unreadable = mods.Needed(sources.Required, sources.Extra), nil
	}
	return sources, given[s.supporting:], nil
}

// readNamed reads what the setup itself names.
func (s Setup) readNamed() (sources code.Sources, given []*mods.Mod, err error) {
	switch {
	case s.Bundled != nil:
		sources.Game, sources.Required = s.Bundled.mods[0], slices.Clone(s.Bundled.mods[1:])
	case s.GamePath != "":
		sources.Game, err = mods.Open(s.GamePath)
	default:
		sources.Game, err = mods.Read(s.Packaged, packagedOrigin)
	}
	if err != nil {
		return sources, nil, err
	}
	for i, path := range s.ModPaths {
		mod, err := mods.Open(path)
		if err != nil {
			return sources, nil, err
		}
		given = append(given, mod)
		// Naming the game's own folder, as in `waydown test scripts/base`, means that copy of the game.
		isCopy := mod.ID == sources.Game.ID && len(mod.Exports) > 0 || mod.Origin == sources.Game.Origin
		if isCopy || s.isolated && i >= s.supporting && s.GamePath == "" && isGame(mod) {
			sources.Game = mod
		} else {
			sources.Required = append(sources.Required, mod)
		}
	}
	// The program's own game goes with the program's own library.
	if s.Bundled == nil && sources.Game.Origin != packagedOrigin && inCheckout() {
		sources.Library, err = mods.ReadLibrary(os.DirFS(checkoutLibrary), checkoutLibrary)
	}
	return sources, given, err
}

// adviseOnFlags says which flag would mend a failure to load. The errors do not, since an exported game lacks these flags.
func (s Setup) adviseOnFlags(sources code.Sources) {
	mentionsGame := func(file mods.File) bool { return strings.Contains(file.Text, "define.game") }
	if s.GamePath != "" && !slices.ContainsFunc(sources.Game.Scripts(), mentionsGame) {
		fmt.Fprintf(s.Err, "%s has no define.game. If it is a mod, load it with --mod.\n", phrase.Line(s.GamePath))
	}
	loaded := slices.Concat(sources.Required, sources.Extra, []*mods.Mod{sources.Game})
	for _, mod := range sources.Required {
		if !slices.Contains(s.ModPaths, mod.Origin) {
			continue
		}
		if isGame(mod) {
			fmt.Fprintf(s.Err, "%s is a whole game. Load it with --game.\n", phrase.Line(mod.Origin))
		}
		for _, needed := range mod.Depends {
			if !slices.ContainsFunc(loaded, func(other *mods.Mod) bool { return other.ID == needed.ID }) {
				fmt.Fprintf(s.Err, "The mod %q is not installed. You can also load it with --mod.\n", needed.ID)
			}
		}
	}
}

// isGame reports whether a script calls define.game at its top level, which no mod may do.
func isGame(mod *mods.Mod) bool {
	return !mod.Needs(packagedOrigin) && slices.ContainsFunc(mod.Scripts(), func(file mods.File) bool {
		if !strings.Contains(file.Text, "define.game") {
			return false
		}
		statements, mistake := syntax.Parse(file.Text)
		return mistake != nil || slices.ContainsFunc(statements, definesGame)
	})
}

func definesGame(statement ast.Stmt) bool {
	called, ok := statement.(*ast.FuncCallStmt)
	if !ok {
		return false
	}
	member, ok := called.Expr.(*ast.FuncCallExpr).Func.(*ast.AttrGetExpr)
	if !ok {
		return false
	}
	table, isName := member.Object.(*ast.IdentExpr)
	key, isText := member.Key.(*ast.StringExpr)
	return isName && isText && table.Value == "define" && key.Value == "game"
}

func (s Setup) addInstalled(sources *code.Sources) {
	for _, installed := range s.usedFolder(sources.Game.ID).Installed() {
		switch {
		case installed.Disabled:
		case installed.Err != nil:
			sources.Unreadable = append(sources.Unreadable, installed.Err)
		default:
			sources.Extra = append(sources.Extra, installed.Mod)
		}
	}
}
