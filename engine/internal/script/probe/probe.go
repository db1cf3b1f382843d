// Package probe calls each callback of a mod a few times in a scratch game, for the watch on hidden state to see.
//
// The arguments are made up from the callback's signature, so most faults mean nothing and are dropped.
package probe

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/script/lint"
	"github.com/waydown-game/waydown/engine/internal/script/scratch"
)

const (
	// heirsTried is for how many definitions one function is called.
	heirsTried = 3
	// repeats and repeatSteps bound the calls with one cast.
	repeats, repeatSteps = 30, 5_000
	// budgetsInAll bounds the whole probe, in budgets of one call.
	budgetsInAll = 4
)

const arena = `
#########
#.......#
#.......#
#...@...#
#.......#
#.......#
#########`

// certainFaults are in the messages of those that no arguments could excuse.
var certainFaults = []string{"globals are read-only after loading", "are fixed once mods have loaded"}

// setsMetamethod matches a constructor's `self.__index = self`, which is the same each time and so no state.
var setsMetamethod = regexp.MustCompile(`\.__\w+\s*=[^=]`)

// Run loads a program afresh, and calls the callbacks that the subjects among its mods supplied. It returns
// what is wrong by line, in any of the mods.
func Run(program *bind.Program, subjects []*mods.Mod) (map[diag.Position]lint.Finding, error) {
	host, err := scratch.Load(program.Mods, program.Library)
	if err != nil {
		return nil, err
	}
	wrong := map[diag.Position]lint.Finding{}
	host.Report = func(n turn.Notice) {
		at := diag.Position{File: n.File, Line: n.Line}
		switch {
		case slices.ContainsFunc(certainFaults, func(text string) bool { return strings.Contains(n.Message, text) }):
			wrong[at] = lint.Finding{Position: at, Message: "this fails during play: " + n.Message}
		case strings.Contains(n.Message, turn.ReadOnlyRule):
			// Only a warning, since a real game may never reach a write that fills in what is missing.
			wrong[at] = lint.Finding{Position: at, Message: n.Message, Warning: true}
		}
	}
	// A level's stages need each other's work, so they get a real start. The scene does not depend on its success.
	_ = host.NewGame().Start(world.Address{Depth: 1})
	scene, err := turn.ParseScene(arena, nil)
	if err != nil {
		return nil, err
	}
	if host.NewGame().StartScene(scene) == nil {
		callAll(host, subjects)
	}
	for at, what := range host.Changed {
		if !setsMetamethod.MatchString(lineAt(program, at)) {
			wrong[at] = lint.Finding{Position: at, Message: what + " " + bind.HiddenStateAdvice}
		}
	}
	return wrong, nil
}

func lineAt(program *bind.Program, at diag.Position) string {
	for _, mod := range append(slices.Clip(program.Mods), program.Library) {
		for _, file := range mod.Scripts() {
			if file.Name == at.File {
				lines := strings.Split(file.Text, "\n")
				return lines[min(max(at.Line, 1), len(lines))-1]
			}
		}
	}
	return ""
}

func callAll(host *scratch.Host, subjects []*mods.Mod) {
	runtime, game := host.Runtime, host.Game()
	limit := runtime.Used() + budgetsInAll*runtime.Budget()
	tried := map[*lua.LFunction]int{}
	for _, callback := range game.Catalog().Callbacks() {
		own := ownPart(callback.Func, subjects)
		if own == nil || callback.Of != nil && callback.Of.Abstract || tried[own.Lua] >= heirsTried && callback.Of != nil {
			continue
		}
		tried[own.Lua]++
		for variant := 0; variant < variants && runtime.Used() < limit; variant++ {
			fault, _ := errors.AsType[*diag.Error](rehearse(runtime, game, callback, variant))
			if fault == nil {
				continue
			}
			host.Report(game.Referee.NoticeOf(fault))
			if fault.Kind != diag.Runtime {
				tried[own.Lua] = heirsTried
				break
			}
		}
	}
}

// ownPart returns the function that one of the mods supplied: this one, or one that it wraps.
func ownPart(fn *catalog.Func, subjects []*mods.Mod) *catalog.Func {
	for fn != nil && !slices.ContainsFunc(subjects, func(mod *mods.Mod) bool { return mod.ID == fn.Place.Mod }) {
		fn = fn.Previous
	}
	return fn
}

// rehearse calls a callback for as long as that may bring something new, and then takes everything back.
func rehearse(runtime *bind.Runtime, game *turn.Game, callback catalog.Callback, variant int) error {
	defer runtime.Tidy()
	defer game.Referee.ClearFaults()
	defer game.World.Undo(game.World.Mark())
	game.World.Dice.Swap(dice.Derive(uint64(variant), callback.Name))
	cast, err := newCast(runtime, game, callback, variant)
	enough := runtime.Used() + repeatSteps
	for i := 0; i < repeats && err == nil && cast.self.Exists() && runtime.Used() < enough; i++ {
		before := game.World.Revision()
		err = cast.call()
		if game.World.Revision() == before {
			break // it rolled no dice and changed nothing, so it would do the same again
		}
	}
	return err
}
